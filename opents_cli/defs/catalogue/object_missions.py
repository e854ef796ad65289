"""The 25 mission states of an object, numbered as scripts and maps number them."""

from typing import Final

NO_MISSION: Final = -1
SLEEP: Final = 0
ATTACK: Final = 1
MOVE: Final = 2
QMOVE: Final = 3
RETREAT: Final = 4
GUARD: Final = 5
STICKY: Final = 6
ENTER: Final = 7
CAPTURE: Final = 8
HARVEST: Final = 9
AREA_GUARD: Final = 10
RETURN: Final = 11
STOP: Final = 12
AMBUSH: Final = 13
HUNT: Final = 14
UNLOAD: Final = 15
SABOTAGE: Final = 16
CONSTRUCTION: Final = 17
SELLING: Final = 18
REPAIR: Final = 19
RESCUE: Final = 20
MISSILE: Final = 21
HARMLESS: Final = 22
OPEN: Final = 23
PATROL: Final = 24

MISSION_NAMES: Final = (
    "Sleep",
    "Attack",
    "Move",
    "QMove",
    "Retreat",
    "Guard",
    "Sticky",
    "Enter",
    "Capture",
    "Harvest",
    "Area Guard",
    "Return",
    "Stop",
    "Ambush",
    "Hunt",
    "Unload",
    "Sabotage",
    "Construction",
    "Selling",
    "Repair",
    "Rescue",
    "Missile",
    "Harmless",
    "Open",
    "Patrol",
)
"""As INI files spell them."""

_NUMBERS: Final = {name.lower(): number for number, name in enumerate(MISSION_NAMES)}


def mission_named(name: str) -> int:
    """The mission that the game reads from this INI name, or NO_MISSION."""
    return _NUMBERS.get(name.lower(), NO_MISSION)


def mission_name(number: int) -> str:
    if 0 <= number < len(MISSION_NAMES):
        return MISSION_NAMES[number]
    return "None" if number == NO_MISSION else f"mission {number}"
