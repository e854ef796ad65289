"""The 56 trigger events."""

from typing import Final, NamedTuple

from opents_cli.defs.catalogue.arguments import Argument

# What an event lets its tag ride on, and which lists it puts the tag on.
ON_CELL: Final = 1
ON_OBJECT: Final = 2
ZONE_LIST: Final = 4
HOUSE_LIST: Final = 8
GENERAL_LIST: Final = 16

# How an event holds.
STANDING: Final = 0
"""It tests the world, on any offer."""
MOMENT: Final = 1
"""It needs an offer that names it. A remembering offer marks it as met for good."""
FLEETING: Final = 2
"""A moment that is never remembered."""
RECORDED: Final = 3
"""It tests the world on any offer, and is remembered like a moment."""
UNREACHABLE: Final = 4
"""A moment that nothing in the game offers."""

NO_EVENT: Final = 0
ENTERED_BY: Final = 1
DISCOVERED: Final = 4
HOUSE_DISCOVERED: Final = 5
ATTACKED: Final = 6
DESTROYED_BY_A_HOUSE: Final = 7
ANY_EVENT: Final = 8
ALL_UNITS_DESTROYED: Final = 9
ALL_STRUCTURES_DESTROYED: Final = 10
ALL_DESTROYED: Final = 11
CREDITS_EXCEED: Final = 12
ELAPSED_TIME: Final = 13
TIMER_EXPIRED: Final = 14
STRUCTURES_LOST: Final = 15
UNITS_LOST: Final = 16
NO_FACTORIES: Final = 17
BUILD_STRUCTURE: Final = 19
BUILD_VEHICLE: Final = 20
BUILD_INFANTRY: Final = 21
BUILD_AIRCRAFT: Final = 22
LEAVES_MAP: Final = 23
ZONE_ENTRY: Final = 24
CROSSES_ROW: Final = 25
CROSSES_COLUMN: Final = 26
GLOBAL_SET: Final = 27
GLOBAL_CLEAR: Final = 28
DESTROYED_NOT_INFILTRATING: Final = 29
LOW_POWER: Final = 30
BRIDGE_DESTROYED: Final = 31
STRUCTURE_EXISTS: Final = 32
SELECTED: Final = 33
NEAR_WAYPOINT: Final = 34
IN_SPOTLIGHT: Final = 35
LOCAL_SET: Final = 36
LOCAL_CLEAR: Final = 37
FIRST_DAMAGED_IN_COMBAT: Final = 38
HALF_HEALTH_IN_COMBAT: Final = 39
QUARTER_HEALTH_IN_COMBAT: Final = 40
FIRST_DAMAGED: Final = 41
HALF_HEALTH: Final = 42
QUARTER_HEALTH: Final = 43
ATTACKED_BY: Final = 44
LIGHT_AT_MOST: Final = 45
LIGHT_AT_LEAST: Final = 46
SCENARIO_TIME: Final = 47
DESTROYED: Final = 48
CRATE_PICKED_UP: Final = 49
ANY_CRATE_PICKED_UP: Final = 50
RANDOM_DELAY: Final = 51
CREDITS_BELOW: Final = 52
PARALYZED: Final = 53
IN_SPOTLIGHT_REPEATING: Final = 54
LIMPED: Final = 55


class EventKind(NamedTuple):
    number: int
    name: str
    """As map editors show it."""
    summary: str
    attaches: int
    holds: int
    argument: Argument | None = None
    starts_remembering: bool = False
    """Meeting it makes the offer a remembering one, whatever the tag's persistence."""


_HOUSE: Final = Argument.HOUSE
_NUMBER: Final = Argument.NUMBER

# fmt: off
EVENTS: Final = (
    EventKind(NO_EVENT, "No Event", "Never met, so the trigger fires only when it is forced.",
              ON_CELL | ON_OBJECT, STANDING),
    EventKind(ENTERED_BY, "Entered by",
              "The house's infantry or vehicle steps on the tagged cell, its infantry goes into "
              "the tagged object, or that object is taken from it. -1 is any house.",
              ON_CELL | ON_OBJECT, FLEETING, _HOUSE, True),
    EventKind(2, "Spied upon", "Never met: the game does not report spies to tags.",
              ON_OBJECT, UNREACHABLE),
    EventKind(3, "Thieved by", "Never met: the game does not report thefts to tags.",
              HOUSE_LIST, UNREACHABLE, _HOUSE),
    EventKind(DISCOVERED, "Discovered by player",
              "The player first sees the tagged object, or an attacker kills it.",
              ON_CELL | ON_OBJECT, MOMENT),
    EventKind(HOUSE_DISCOVERED, "House Discovered",
              "The player has at some time seen an object of the house.",
              HOUSE_LIST, STANDING, _HOUSE),
    EventKind(ATTACKED, "Attacked by any house",
              "An attacker, friend or foe, hurts the tagged object.", ON_OBJECT, FLEETING),
    EventKind(DESTROYED_BY_A_HOUSE, "Destroyed by any house",
              "An attacker, friend or foe, kills the tagged object.", ON_OBJECT, MOMENT),
    EventKind(ANY_EVENT, "Any Event", "Always met. It puts its tag on every list.",
              ON_CELL | ON_OBJECT | ZONE_LIST | HOUSE_LIST | GENERAL_LIST, STANDING),
    EventKind(ALL_UNITS_DESTROYED, "Destroyed, Units, All",
              "The house has no vehicle or infantry, Insignificant ones aside.",
              HOUSE_LIST, STANDING, _HOUSE),
    EventKind(ALL_STRUCTURES_DESTROYED, "Destroyed, Buildings, All",
              "The house has no structure, Insignificant ones and deployed vehicles aside.",
              HOUSE_LIST, STANDING, _HOUSE),
    EventKind(ALL_DESTROYED, "Destroyed, All",
              "The house has nothing but aircraft and Insignificant objects.",
              HOUSE_LIST, STANDING, _HOUSE),
    EventKind(CREDITS_EXCEED, "Credits exceed", "The trigger's house has this much money or more.",
              HOUSE_LIST, STANDING, _NUMBER),
    EventKind(ELAPSED_TIME, "Elapsed Time",
              "The trigger's countdown has run out. Enabling the trigger, or changing a variable "
              "that it tests, winds it up again.", GENERAL_LIST, STANDING, Argument.SECONDS),
    EventKind(TIMER_EXPIRED, "Mission Timer Expired",
              "Met for the one turn on which the running mission timer is at zero.",
              GENERAL_LIST, STANDING),
    EventKind(STRUCTURES_LOST, "Destroyed, Buildings, #",
              "The trigger's house has lost this many structures. Sold ones do not count.",
              HOUSE_LIST, STANDING, _NUMBER),
    EventKind(UNITS_LOST, "Destroyed, Units, #",
              "The trigger's house has lost this many infantry, vehicles and aircraft.",
              HOUSE_LIST, STANDING, _NUMBER),
    EventKind(NO_FACTORIES, "No Factories left",
              "The trigger's house has no structure that builds anything.", HOUSE_LIST, STANDING),
    EventKind(18, "Civilians Evacuated", "Never met: the game does not report evacuations to tags.",
              HOUSE_LIST, UNREACHABLE),
    EventKind(BUILD_STRUCTURE, "Build Building Type",
              "This is the last structure of the trigger's house to be built or first seen.",
              HOUSE_LIST, RECORDED, Argument.STRUCTURE, True),
    EventKind(BUILD_VEHICLE, "Build Unit Type",
              "This is the last vehicle that the trigger's house produced.",
              HOUSE_LIST, RECORDED, Argument.VEHICLE, True),
    EventKind(BUILD_INFANTRY, "Build Infantry Type",
              "This is the last infantry that the trigger's house produced.",
              HOUSE_LIST, RECORDED, Argument.INFANTRY, True),
    EventKind(BUILD_AIRCRAFT, "Build Aircraft Type",
              "This is the last aircraft that the trigger's house produced.",
              HOUSE_LIST, RECORDED, Argument.AIRCRAFT, True),
    EventKind(LEAVES_MAP, "Leaves map (team)",
              "The last member of such a team leaves the map. A team with infantry also counts "
              "when it is wiped out.", GENERAL_LIST, MOMENT, Argument.TEAM, True),
    EventKind(ZONE_ENTRY, "Zone Entry by",
              "The house's infantry or vehicle takes a step on ground joined to the tagged cell.",
              ON_CELL | ZONE_LIST, MOMENT, _HOUSE, True),
    EventKind(CROSSES_ROW, "Crosses Horizontal Line",
              "The house's infantry or vehicle steps on any cell with the tagged cell's y.",
              ON_CELL, MOMENT, _HOUSE, True),
    EventKind(CROSSES_COLUMN, "Crosses Vertical Line",
              "The house's infantry or vehicle steps on any cell with the tagged cell's x.",
              ON_CELL, MOMENT, _HOUSE, True),
    EventKind(GLOBAL_SET, "Global is set", "Met for as long as the global variable is set.",
              GENERAL_LIST, STANDING, Argument.GLOBAL),
    EventKind(GLOBAL_CLEAR, "Global is clear", "Met for as long as the global variable is clear.",
              GENERAL_LIST, STANDING, Argument.GLOBAL),
    EventKind(DESTROYED_NOT_INFILTRATING, "Destroyed by anything [not infiltrate]",
              "The tagged object dies, is sold or changes hands.", ON_OBJECT, MOMENT),
    EventKind(LOW_POWER, "Power Low", "The house drains more power than it makes.",
              HOUSE_LIST, STANDING, _HOUSE),
    EventKind(BRIDGE_DESTROYED, "Bridge destroyed",
              "A span falls on or beside the tagged cell.", ON_CELL, MOMENT),
    EventKind(STRUCTURE_EXISTS, "Building exists",
              "The trigger's house owns such a structure, unless it is Insignificant.",
              HOUSE_LIST, STANDING, Argument.STRUCTURE, True),
    EventKind(SELECTED, "Selected by player", "The player selects the tagged object.",
              ON_OBJECT, MOMENT),
    EventKind(NEAR_WAYPOINT, "Comes near waypoint",
              "The tagged object is within five cells of the waypoint.",
              ON_OBJECT, MOMENT, Argument.WAYPOINT),
    EventKind(IN_SPOTLIGHT, "Enemy In Spotlight",
              "The tagged structure's beam finds infantry or a vehicle that is not an ally.",
              ON_OBJECT, MOMENT),
    EventKind(LOCAL_SET, "Local is set", "Met for as long as the local variable is set.",
              GENERAL_LIST, STANDING, Argument.LOCAL),
    EventKind(LOCAL_CLEAR, "Local is clear", "Met for as long as the local variable is clear.",
              GENERAL_LIST, STANDING, Argument.LOCAL),
    EventKind(FIRST_DAMAGED_IN_COMBAT, "First damaged (combat only)",
              "An attacker hurts the tagged object while it is at full health.", ON_OBJECT, MOMENT),
    EventKind(HALF_HEALTH_IN_COMBAT, "Half health (combat only)",
              "An attacker's hit takes the tagged object below half, but not past ConditionRed.",
              ON_OBJECT, MOMENT),
    EventKind(QUARTER_HEALTH_IN_COMBAT, "Quarter health (combat only)",
              "An attacker's hit takes the tagged object past ConditionRed.", ON_OBJECT, MOMENT),
    EventKind(FIRST_DAMAGED, "First damaged (any source)",
              "Anything hurts the tagged object while it is at full health.", ON_OBJECT, MOMENT),
    EventKind(HALF_HEALTH, "Half health (any source)",
              "One hit takes the tagged object below half, but not past ConditionRed.",
              ON_OBJECT, MOMENT),
    EventKind(QUARTER_HEALTH, "Quarter health (any source)",
              "One hit takes the tagged object past ConditionRed.", ON_OBJECT, MOMENT),
    EventKind(ATTACKED_BY, "Attacked by (house)",
              "An object of the house hurts the tagged object without killing it.",
              ON_OBJECT, FLEETING, _HOUSE),
    EventKind(LIGHT_AT_MOST, "Ambient light <=", "The light is this dim or dimmer.",
              GENERAL_LIST, STANDING, Argument.PERCENT),
    EventKind(LIGHT_AT_LEAST, "Ambient light >=", "The light is this bright or brighter.",
              GENERAL_LIST, STANDING, Argument.PERCENT),
    EventKind(SCENARIO_TIME, "Elapsed Scenario Time", "The mission has run this long or longer.",
              GENERAL_LIST, STANDING, Argument.SECONDS),
    EventKind(DESTROYED, "Destroyed by anything",
              "The tagged object dies, is sold, changes hands or is used up entering a structure.",
              ON_OBJECT, MOMENT),
    EventKind(CRATE_PICKED_UP, "Pickup Crate", "The tagged object collects a crate.",
              ON_OBJECT, MOMENT),
    EventKind(ANY_CRATE_PICKED_UP, "Pickup Crate (any)", "Any object collects a crate.",
              GENERAL_LIST, MOMENT),
    EventKind(RANDOM_DELAY, "Random delay",
              "As Elapsed Time, with a countdown of half to one and a half times the figure.",
              GENERAL_LIST, STANDING, Argument.SECONDS),
    EventKind(CREDITS_BELOW, "Credits below", "The trigger's house has this much money or less.",
              HOUSE_LIST, STANDING, _NUMBER),
    EventKind(PARALYZED, "Paralyzed", "An EM pulse or a web catches the tagged object.",
              ON_OBJECT, FLEETING),
    EventKind(IN_SPOTLIGHT_REPEATING, "Enemy In Spotlight (repeating)",
              "As Enemy In Spotlight, but never remembered.", ON_OBJECT, FLEETING),
    EventKind(LIMPED, "Limped", "A limpet drone fastens on the tagged object.", ON_OBJECT, MOMENT),
)
# fmt: on


def event_kind(number: int) -> EventKind | None:
    return EVENTS[number] if 0 <= number < len(EVENTS) else None
