"""The keys of a scenario file, as structs. They drive both decoding and the JSON Schema."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Final, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType, field

from opents_cli.core import limits
from opents_cli.core.clock import CLOCK_PATTERN
from opents_cli.core.geometry import STRIDE
from opents_cli.core.problems import NOWHERE, Position
from opents_cli.defs.setup import START_POSITIONS

if TYPE_CHECKING:  # A bare map has no need to import PyYAML.
    from opents_cli.load.scenario.yaml_nodes import Node

SCENARIO_FORMAT: Final = 1
LARGEST: Final = 2**31 - 1

Whole: TypeAlias = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST)]
Coordinate: TypeAlias = Annotated[int, Meta(ge=0, le=STRIDE - 1)]
Point: TypeAlias = Annotated[tuple[Coordinate, Coordinate], Meta(title="a cell [x, y]")]
OR_CLOCK: Final = {"pattern": CLOCK_PATTERN}
"""Marks a number of turns, which can also be written as m:ss."""
Turn: TypeAlias = Annotated[int, Meta(ge=0, le=LARGEST, extra_json_schema=OR_CLOCK)]
Span: TypeAlias = Annotated[tuple[Turn, Turn], Meta(title="two turns [first, last]")]
Cells: TypeAlias = Annotated[float, Meta(ge=0, le=LARGEST)]
Texts: TypeAlias = str | list[str]
Difficulty: TypeAlias = Literal["easy", "normal", "hard"]
UnitCount: TypeAlias = Annotated[int, Meta(ge=0, le=limits.UNIT_COUNT)]


def _doc(text: str) -> Meta:
    return Meta(description=text)


class Entry(Struct, kw_only=True, forbid_unknown_fields=True, dict=True):
    """A mapping that remembers how and where it was written."""

    def written_as(self, node: "Node") -> None:
        self.__dict__["node"] = node

    def given(self) -> dict[str, "Node"]:
        """The keys that were written, in order."""
        node = self.__dict__.get("node")
        return node.value if node and node.value else {}

    def at(self, key: str = "") -> Position:
        """Where a key is written, or else where the mapping is."""
        node = self.given().get(key) or self.__dict__.get("node")
        return node.position if node else NOWHERE


@dataclass(frozen=True)
class Waypoint:
    """The cell of a waypoint."""

    waypoint: Count


OR_WAYPOINT: Final = {"or": "waypoint"}
"""Marks a cell, which can also be written as {waypoint: N}."""
if TYPE_CHECKING:
    Cell: TypeAlias = Point | Waypoint
else:  # msgspec allows one mapping in a union, and a Place has the Selector.
    Cell = Annotated[Point, Meta(extra_json_schema=OR_WAYPOINT)]


class Selector(Entry):
    """The objects that match every key given."""

    type: str | None = None
    house: str | None = None
    tag: str | None = None
    team: str | None = None
    cell: Cell | None = None


Objects: TypeAlias = str | Selector
Place: TypeAlias = str | Selector | Cell


class Range(Entry):
    """An inclusive range."""

    min: Whole | None = None
    max: Whole | None = None


Number: TypeAlias = Whole | Range


class Distance(Entry):
    """In cells, between cell centers."""

    to: Place
    min: Cells | None = None
    max: Cells | None = None


class Conditions(Entry):
    """One subject, and conditions that must hold together."""

    object: Annotated[Objects, _doc("Subject: an object's id, or a selector.")] | UnsetType = UNSET
    team: Annotated[str | None, _doc("Subject: a team. Or an object's team.")] | UnsetType = UNSET
    trigger: Annotated[str, _doc("Subject: a trigger.")] | UnsetType = UNSET
    ai_trigger: Annotated[str, _doc("Subject: an AI trigger.")] | UnsetType = UNSET
    global_: Annotated[str, _doc("Subject: a global variable.")] | UnsetType = field(
        default=UNSET, name="global"
    )
    local: Annotated[str, _doc("Subject: a local variable.")] | UnsetType = UNSET
    house: Annotated[str, _doc("Subject: a house. Or the subject's house.")] | UnsetType = UNSET
    outcome: Literal["win", "lose", "none"] | UnsetType = UNSET
    crash: Annotated[bool, _doc("Subject: whether the game has crashed or hung.")] | UnsetType = (
        UNSET
    )

    state: (
        Literal[
            "absent",
            "forming",
            "regrouping",
            "running",
            "suspended",
            "ended",
            "active",
            "inside",
            "tunnel",
            "gone",
        ]
        | UnsetType
    ) = UNSET
    script_line: Annotated[Number | None, _doc("From 0; null before the first.")] | UnsetType = (
        UNSET
    )
    mission: Annotated[str | Range | None, _doc("Its name or number.")] | UnsetType = UNSET
    script: Annotated[str | None, _doc("The team's ScriptType.")] | UnsetType = UNSET
    members: Annotated[Number, _doc("How many the team has.")] | UnsetType = UNSET
    center: Annotated[Place | None, _doc("An object, a cell or null.")] | UnsetType = UNSET
    target: Annotated[Place | None, _doc("An object, a cell or null.")] | UnsetType = UNSET
    destination: Annotated[Place | None, _doc("An object, a cell or null.")] | UnsetType = UNSET
    cell: Cell | UnsetType = UNSET
    health: Annotated[Number, _doc("A percentage.")] | UnsetType = UNSET
    facing: Annotated[Number, _doc("0 is north and 64 east.")] | UnsetType = UNSET
    type: Annotated[str, _doc("The object's type.")] | UnsetType = UNSET
    distance: Distance | UnsetType = UNSET
    fired: Annotated[Number, _doc("How many times so far.")] | UnsetType = UNSET
    eligible: Annotated[bool, _doc("The AI trigger passed its gates.")] | UnsetType = UNSET
    set: Annotated[bool, _doc("The variable is set.")] | UnsetType = UNSET
    credits: Annotated[Number, _doc("The house's money.")] | UnsetType = UNSET
    enemy: Annotated[str | None, _doc("The house's chosen enemy.")] | UnsetType = UNSET
    verdict: (
        Literal[
            "finished", "disbanded", "unformed", "looping", "holding", "stalled", "running", "crash"
        ]
        | UnsetType
    ) = UNSET
    not_: "Conditions | None" = field(default=None, name="not")


class Expectation(Conditions):
    """One subject, an optional time, and conditions. With no time, it is about the last turn."""

    turn: Annotated[Turn | None, _doc("At the end of this turn.")] = None
    by: Annotated[Turn | None, _doc("On some turn up to this one.")] = None
    between: Annotated[Span | None, _doc("On some turn from the first to the last.")] = None
    during: Annotated[Span | None, _doc("On every turn from the first to the last.")] = None
    never: Annotated[Conditions | None, _doc("Conditions that hold on no turn.")] = None
    name: Annotated[str | None, _doc("For another expectation's `after`.")] = None
    after: Annotated[str | None, _doc("Turns count from when this one first held.")] = None


class ScenarioEvent(Entry):
    """One act at the start of a turn, before triggers and teams."""

    turn: Turn | None = None
    when: Annotated[Conditions | None, _doc("In place of `turn`: once this has held.")] = None
    delay: Annotated[Turn, _doc("Turns from the one on which `when` held.")] = 0
    optional: Annotated[bool, _doc("The run can pass though its time never comes.")] = False

    order: Annotated[Objects | None, _doc("With move, attack, enter or mission.")] = None
    damage: Annotated[Objects | None, _doc("With amount, and optionally attacker.")] = None
    destroy: Annotated[Objects | None, _doc("Optionally with attacker.")] = None
    set_global: str | None = None
    clear_global: str | None = None
    set_local: str | None = None
    clear_local: str | None = None
    force_trigger: Annotated[str | None, _doc("Runs a trigger's actions.")] = None
    build: Annotated[str | None, _doc("A type to pay for and put at `cell`.")] = None
    place: Annotated[Objects | None, _doc("Puts it at `cell`, which it enters.")] = None
    capture: Annotated[Objects | None, _doc("A structure for `house` to take.")] = None
    select: Annotated[Objects | None, _doc("The player clicks on it.")] = None
    sell: Annotated[Objects | None, _doc("A structure that its house sells.")] = None
    deploy: Annotated[Objects | None, _doc("Deploys a vehicle or packs up a structure.")] = None
    reveal: Annotated[Place | None, _doc("The player sees `radius` cells round it.")] = None
    spotlight: Annotated[Objects | None, _doc("A structure whose spotlight finds an intruder.")] = (
        None
    )
    credits: Annotated[Whole | None, _doc("Money to add to `house`'s, or to take.")] = None
    destroy_bridge: Annotated[Cell | None, _doc("A cell of the span that falls.")] = None
    repair_bridge: Annotated[Cell | None, _doc("A cell of the bridge that is rebuilt.")] = None

    move: Place | None = None
    attack: Place | None = None
    enter: Objects | None = None
    mission: Annotated[str | None, _doc("An object mission, such as Hunt.")] = None
    amount: Annotated[Count | None, _doc("Hit points, not scaled by armor.")] = None
    attacker: Annotated[Objects | None, _doc("Makes it count as an attack.")] = None
    engineer: Annotated[Objects | None, _doc("Who captures, and is used up.")] = None
    cell: Cell | None = None
    house: Annotated[str | None, _doc("The player's by default.")] = None
    id: Annotated[str | None, _doc("A name for what is built.")] = None
    radius: Annotated[Coordinate, _doc("In cells.")] = 5


class ObjectEntry(Entry):
    """An object to place, or with `find` a name for one that exists."""

    type: str | None = None
    house: str | None = None
    cell: Annotated[Cell | None, _doc("For a structure, its top-left cell.")] = None
    turn: Annotated[Turn, _doc("When it appears, or is looked for.")] = 0
    mission: str = "Guard"
    health: Annotated[int, Meta(ge=1, le=100, description="A percentage.")] = 100
    facing: Annotated[int, Meta(ge=0, le=255, description="0 is north and 64 east.")] = 0
    group: Annotated[Whole, _doc("The Group that teams recruit by.")] = -1
    tag: Annotated[str | None, _doc("A [Tags] entry.")] = None
    inside: Annotated[str | None, _doc("The id of the transport that it rides in.")] = None
    find: Annotated[Selector | None, _doc("Must match exactly one object.")] = None


class TeamEntry(Entry):
    """A team to raise."""

    type: Annotated[str, _doc("A TeamType.")]
    turn: Turn = 0
    via: Annotated[Literal["create", "reinforce"], _doc("Recruited, or delivered.")] = "create"
    waypoint: Annotated[Count | None, _doc("Where a reinforcement arrives.")] = None
    house: Annotated[str | None, _doc("Its owner in place of House=, as for an AI trigger.")] = None


class HouseEntry(Entry):
    """What differs from the map and the rules."""

    allies: Annotated[Texts | None, _doc("One-way, and in place of the map's Allies=.")] = None
    credits: Annotated[Count | None, _doc("In money.")] = None
    acts_like: Annotated[str | None, _doc("The house whose types it builds.")] = None
    tech_level: Whole | None = None
    enemy: str | None = None
    ai_triggers: Annotated[bool | None, _doc("Its AI trigger switch at the start.")] = None


class SeatEntry(Entry):
    """One player of a skirmish."""

    side: Annotated[str | None, _doc("A country, such as GDI.")] = None
    difficulty: Annotated[Difficulty | None, _doc("How hard this computer plays.")] = None
    start: Annotated[
        Annotated[int, Meta(ge=1, le=START_POSITIONS)] | None,
        _doc("From 1, as the client counts. Start 3 is waypoint 2, and its house is Spawn3."),
    ] = None
    allies: Annotated[Texts, _doc("Other seats, by start or by house. It holds both ways.")] = []
    human: Annotated[bool, _doc("A further player, who stays idle.")] = False


class LobbyEntry(Entry):
    """What a player chooses in the CnCNet client."""

    seats: Annotated[list[SeatEntry], _doc("Up to eight. The first is the player's.")] = []
    computers: Annotated[
        Annotated[int, Meta(ge=0, le=START_POSITIONS)] | Literal["all"] | None,
        _doc("In place of `seats`, how many computers play. `all` fills the map."),
    ] = None
    side: Annotated[str | None, _doc("The country of every computer.")] = None
    credits: Annotated[Count | None, _doc("Each house's money.")] = None
    tech_level: Count | None = None
    unit_count: Annotated[UnitCount | None, _doc("1 is the base unit alone.")] = None
    bases: Annotated[bool | None, _doc("Each house starts with a base unit.")] = None
    short_game: bool | None = None
    firestorm: Annotated[bool | None, _doc("Play with Firestorm's rules and AI.")] = None
    game_mode: Annotated[str | None, _doc("The map's first by default.")] = None
    options: Annotated[Texts, _doc("Names of files in INI/Game Options.")] = []
    client: Annotated[bool, _doc("false merges none of the client's files.")] = True


class TunnelEntry(Entry):
    """A straight, two-way tunnel between two mouths."""

    from_: Cell = field(name="from")
    to: Cell


class ScenarioFile(Entry):
    """An opents scenario. It needs one of `map` and `grid`. Paths are relative to the file."""

    format: Annotated[Count, _doc("The version of the scenario format.")] = SCENARIO_FORMAT
    description: Annotated[str | None, _doc("What the scenario shows.")] = None
    game: Annotated[Texts, _doc("The game's folder. In a list, later folders win.")] = []
    rules: Annotated[Texts, _doc("Rules files. One with a game file's name replaces it.")] = []
    ai: Annotated[Texts, _doc("Files of teams, task forces, scripts and AI triggers.")] = []
    art: Annotated[Texts, _doc("Art files. One with a game file's name replaces it.")] = []
    map: Annotated[str | None, _doc("A map file.")] = None
    grid: Annotated[
        str | None, _doc("Rows of . Clear, # Rock, ~ Water, = Road, `,` Rough and t Tiberium.")
    ] = None
    heights: Annotated[str | None, _doc("One digit for each cell of the grid.")] = None
    tunnels: Annotated[list[TunnelEntry], _doc("Tunnels under the grid.")] = []
    ini: Annotated[str, _doc("INI text, read last as a map's own sections are.")] = ""
    engine: Annotated[
        Literal["opents", "vinifera", "ts-patches"], _doc("Whose additions are not faults.")
    ] = "opents"
    terrain: Annotated[
        Literal["exact", "approximate"], _doc("`approximate` lets a test pass without tiles.")
    ] = "exact"
    mode: Annotated[Literal["campaign", "skirmish"] | None, _doc("The map's by default.")] = None
    player: Annotated[str | None, _doc("The human house, or none. The map's by default.")] = None
    difficulty: Annotated[Difficulty, _doc("The player's.")] = "normal"
    lobby: Annotated[LobbyEntry | None, _doc("The seats and options of a map's game.")] = None
    seed: Annotated[Count, _doc("Starts the random generator.")] = 0
    turns: Annotated[
        Annotated[int, Meta(ge=1, le=limits.TURNS, extra_json_schema=OR_CLOCK)] | None,
        _doc("Logic frames, 15 to the second. 900 on a grid and 27000 on a map by default."),
    ] = None
    past_outcome: Annotated[bool, _doc("Go on after a win or a loss.")] = False
    triggers: Annotated[bool, _doc("false leaves out all triggers and AI triggers.")] = True
    trace: Annotated[
        Literal["story", "transitions", "steps", "everything"], _doc("What its golden holds.")
    ] = "transitions"
    globals: Annotated[list[str], _doc("Global variables that are set at the start.")] = []
    houses: Annotated[dict[str, HouseEntry], _doc("Houses by name.")] = {}
    waypoints: Annotated[dict[Count, Point], _doc("Cells by waypoint number.")] = {}
    objects: Annotated[dict[str, ObjectEntry], _doc("Objects by id, placed in this order.")] = {}
    teams: Annotated[dict[str, TeamEntry], _doc("Teams by id.")] = {}
    events: Annotated[list[ScenarioEvent], _doc("What-ifs, and the player's part.")] = []
    expect: Annotated[list[Expectation], _doc("What must be true.")] = []
