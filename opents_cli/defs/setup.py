"""The houses and objects that a run starts with, and the options it runs under."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from opents_cli.core.problems import NOWHERE, Position
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.dialects import DIALECTS, Dialect
from opents_cli.defs.object_type import ObjectType
from opents_cli.formats.ini_stack import Section

ENGINES: Final = tuple(DIALECTS)
DIFFICULTIES: Final = ("easy", "normal", "hard")
EDGES: Final = ("North", "East", "South", "West")
START_POSITIONS: Final = 8
SPAWN_NUMBERS: Final = (50, 4475)
"""Adding a start position to either gives the number of the house that starts there."""


@dataclass(frozen=True)
class GameOptions:
    dialect: Dialect
    campaign: bool
    """Otherwise a skirmish."""
    difficulty: int
    """The player's choice, as a position in DIFFICULTIES."""
    firestorm: bool
    bases: bool = True
    """In a skirmish, each house starts with a base unit."""
    unit_count: int = 1
    """In a skirmish, the worth of each house's starting forces, in objects of average price."""


@dataclass(frozen=True)
class HouseSetup:
    id: str
    name: str
    """Its `Name=`, by which a TeamType can name it too."""
    number: int
    """The number by which scripts and triggers name it."""
    acts_like: int
    """The number of the house whose `Owner=` entries it builds by."""
    side: str
    allies: tuple[str, ...]
    """IDs, spelled as those houses spell them."""
    credits: int
    tech_level: int
    iq: int
    edge: int
    color: str
    human: bool
    """The player's own house."""
    player_control: bool
    passive: bool
    enemy: str
    ai_triggers: bool | None
    """Whether a scenario switches its AI triggers on or off. None leaves it to the game."""
    section: Section
    """The map's section for it over the rules' own, for everything else."""
    acted_side: str = ""
    """The side of the house that it acts like."""
    country: str = ""
    """In a skirmish, the rules' house that this one plays as."""
    start: int = -1
    """In a skirmish, its start position, which is also the number of that waypoint."""
    difficulty: int | None = None
    """How hard this computer plays, in place of the options' difficulty."""


def find_house(houses: list[HouseSetup], name: str) -> HouseSetup | None:
    """By ID, else by `Name=`, country or start position, in any letter case."""
    wanted = name.lower()
    for house in houses:
        if house.id.lower() == wanted:
            return house
    for house in houses:
        at_start = f"<player @ {chr(ord('a') + house.start)}>"
        if wanted and wanted in (house.name.lower(), house.country.lower(), at_start):
            return house
    return None


class Placement(NamedTuple):
    """An object that a map or a scenario puts down."""

    type: ObjectType
    house: str
    cell: int
    id: str = ""
    """A scenario's name for it."""
    health: int = 256
    """In 256ths of its strength, as maps write it."""
    facing: int = 0
    spot: int = 0
    """Where in its cell a soldier stands, as maps number the places."""
    mission: int = GUARD
    tag: str = ""
    group: int = -1
    veterancy: int = 0
    """In hundredths of a rank."""
    on_bridge: bool = False
    recruitable: bool = True
    autocreate_recruitable: bool = True
    follower: int = -1
    """For a train car, which of the map's placements is coupled behind it."""
    switched_on: bool = True
    sellable: bool = True
    spotlight: int = 1
    """How its beam behaves, if it has one."""
    repairs: bool = False
    """A computer house repairs this structure."""
    upgrades: tuple[ObjectType, ...] = ()
    position: Position = NOWHERE
