"""What differs between the engines: limits, catalogues and named quirks.

Code asks a `Dialect` for the difference that it cares about, and never compares engine names.
"""

from dataclasses import dataclass, field
from typing import Final

from opents_cli.defs.catalogue import actions, comparisons, events
from opents_cli.defs.catalogue.actions import ActionKind
from opents_cli.defs.catalogue.events import EventKind


@dataclass(frozen=True, eq=False)
class Dialect:
    """The defaults are those of OpenTS."""

    name: str
    marker_files: tuple[str, ...] = ()
    """In lower case, files of a game folder that show that it runs on this engine."""

    waypoint_slots: int = 101
    waypoint_letters: int = 2
    """How many letters of a waypoint's label it reads."""
    variable_slots: int = 50
    """How many globals there are, and how many locals."""
    cuts_long_lines: bool = False
    last_ini_format: int = 4
    adds_content: bool = False
    """Mods for it bring theaters and speeches of their own."""

    own_events: dict[int, EventKind] = field(default_factory=dict)
    own_actions: dict[int, ActionKind | None] = field(default_factory=dict)
    """Where it departs from the catalogue. None is an action that it lacks."""
    added_quarries: tuple[int, ...] = ()
    unmodelled_events: tuple[int, ...] = ()
    unmodelled_actions: tuple[int, ...] = ()
    simulated_keys: tuple[str, ...] = ()
    """Rules keys that it adds and that are simulated."""
    unmodelled_keys: tuple[str, ...] = ()
    """Rules keys that it adds, which can change a result and are not simulated."""
    unmodelled_weapon_keys: tuple[tuple[str, str], ...] = ()
    """The same for keys that other sections have anyway: the list of sections, and the key."""
    unmodelled_sections: tuple[str, ...] = ()

    cash_period: int = 0
    """If not 0, ProduceCashAmount is paid this often, and the other ProduceCash keys are unread."""
    compounds_factories: bool = False
    """Each further factory multiplies the build time by MultipleFactory."""
    fire_sale_spares_one: bool = False
    """A house with forces enough for a last attack keeps its oldest structure."""
    lift_forbidden_by: tuple[str, bool] = ("Totable", False)
    """The key, and its value, that keeps carryalls from lifting a vehicle."""
    squares_recruit_distance: bool = False
    """So the 50 cells that count against a recruit of another group come to next to nothing."""
    recruits_across_lines: bool = False
    """The search for one TaskForce line takes a soldier or an aircraft that any line wants."""
    regroups_on_the_spot: bool = False
    """A team that falls under strength finds no structure to go back to."""

    has_long_events: bool = False
    """An event's second field can announce two to five arguments."""
    reads_theaters_ini: bool = False
    has_dummy_base_unit: bool = False
    """`BaseUnit` may name a dummy, with the real ones after the harvesters."""
    heeds_difficulty_in_campaign: bool = True
    heeds_difficulty_in_skirmish: bool = True
    """Whether a trigger's easy, normal and hard fields count."""
    empty_seat_is_neutral: bool = False
    retries_failed_routes: bool = True
    """As the CloseEnough page says. The released game gives up after one search."""
    releases_stopped_members: bool = True
    """As that page's last paragraph says."""

    rounds_toward_zero: bool = False
    """As the original program does, so that a percentage of damage can come out a point short."""
    adds_armors: bool = False
    computer_sees_disguise: bool = False
    charges_on_low_power: bool = False
    pulse_immunity_key: str = "ImmuneToEMP"
    self_heal_step_key: str = "SelfHealStep"

    def added_keys(self) -> tuple[str, ...]:
        return self.simulated_keys + self.unmodelled_keys

    def event_kind(self, number: int) -> EventKind | None:
        return self.own_events.get(number) or events.event_kind(number)

    def action_kind(self, number: int) -> ActionKind | None:
        if number in self.own_actions:
            return self.own_actions[number]
        return actions.action_kind(number)

    def has_event(self, number: int) -> bool:
        return self.event_kind(number) is not None or number in self.unmodelled_events

    def has_action(self, number: int) -> bool:
        return self.action_kind(number) is not None or number in self.unmodelled_actions


OPENTS: Final = Dialect("opents", simulated_keys=("Totable",), marker_files=("opents.ini",))

TS_PATCHES: Final = Dialect(
    "ts-patches",
    cash_period=180,
    compounds_factories=True,
    fire_sale_spares_one=True,
    lift_forbidden_by=("TooBigForCarryalls", True),
    squares_recruit_distance=True,
    recruits_across_lines=True,
    regroups_on_the_spot=True,
    marker_files=("ts-spawn.exe", "resources/clientdefinitions.ini"),
    cuts_long_lines=True,
    adds_content=True,
    own_actions={
        actions.CREATE_STRUCTURE: ActionKind(
            actions.CREATE_STRUCTURE, "Print Difficulty", "Shows the difficulty.", cue="text"
        ),
        actions.MAKE_ENEMY_ONE_WAY: None,
    },
    simulated_keys=("EMPImmune", "Mechanic", "TooBigForCarryalls", "UnitSelfHealRepairStep"),
    unmodelled_keys=(),
    unmodelled_sections=("AINormal", "BrutallyEasy", "ExtremelyEasy", "UltimatelyEasy", "VeryEasy"),
    has_dummy_base_unit=True,
    heeds_difficulty_in_campaign=False,
    heeds_difficulty_in_skirmish=False,
    empty_seat_is_neutral=True,
    rounds_toward_zero=True,
    computer_sees_disguise=True,
    charges_on_low_power=True,
    pulse_immunity_key="EMPImmune",
    self_heal_step_key="UnitSelfHealRepairStep",
    retries_failed_routes=False,
    releases_stopped_members=False,
)

VINIFERA: Final = Dialect(
    "vinifera",
    compounds_factories=True,
    fire_sale_spares_one=True,
    squares_recruit_distance=True,
    recruits_across_lines=True,
    regroups_on_the_spot=True,
    marker_files=("vinifera.dll", "launchvinifera.exe", "launchvinifera.dat"),
    waypoint_slots=32767,
    waypoint_letters=4,
    variable_slots=500,
    cuts_long_lines=True,
    last_ini_format=5,
    adds_content=True,
    own_events=comparisons.EVENTS,
    added_quarries=(10,),
    # Its versions disagree on the order of the arguments of these comparisons.
    unmodelled_events=(56, 57, 58, 68, 69, 70, 80),
    unmodelled_actions=(*range(119, 140), *range(501, 512)),
    simulated_keys=("BaseArmor", "ImmuneToEMP", "Mechanic", "OmniHealer", "Totable"),
    unmodelled_keys=(
        "AffectsAllies",
        "AILegalTarget",
        "AircraftModifier",
        "BuildingModifier",
        "BuildTimeMultiplier",
        "BuiltAt",
        "CanPassiveAcquire",
        "CanRetaliate",
        "CellSpread",
        "CrewCount",
        "DecloakToFire",
        "ForbiddenHouses",
        "InfantryModifier",
        "MissileSpawn",
        "Naval",
        "OmniFire",
        "OpportunityFire",
        "PercentAtMax",
        "RequiredHouses",
        "Soylent",
        "SpawnsNumber",
        "TargetZoneScan",
        "TerrainModifier",
        "VehicleModifier",
        "WaterTunnel",
    ),
    unmodelled_weapon_keys=(("Warheads", "MinDamage"), ("Weapons", "Suicide")),
    unmodelled_sections=TS_PATCHES.unmodelled_sections,
    retries_failed_routes=False,
    releases_stopped_members=False,
    has_long_events=True,
    reads_theaters_ini=True,
    rounds_toward_zero=True,
    adds_armors=True,
    has_dummy_base_unit=True,
    heeds_difficulty_in_skirmish=False,
)

DIALECTS: Final = {dialect.name: dialect for dialect in (OPENTS, VINIFERA, TS_PATCHES)}
