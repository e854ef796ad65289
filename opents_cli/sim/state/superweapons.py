"""The superweapons that a house holds, and its missiles in the air."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.defs.superweapons import SuperweaponType
from opents_cli.defs.weapons import Weapon


class Superweapon:
    def __init__(self, of_type: SuperweaponType) -> None:
        self.type: Final = of_type
        self.ready_at = NEVER
        """NEVER while its countdown is stopped."""
        self.turns_left = of_type.recharge
        """What the countdown stood at when it was stopped."""
        self.suspended = False
        self.needs_structure = True
        self.one_time = False


class Missile:
    def __init__(self, weapon: Weapon, damage: int, cell: int, lands: int) -> None:
        self.weapon: Final = weapon
        self.damage: Final = damage
        self.cell: Final = cell
        self.lands: Final = lands


class Superweapons:
    def __init__(self) -> None:
        self.held: Final[dict[str, Superweapon]] = {}
        self.missiles: Final[list[Missile]] = []
        self.weed = 0
        """Units of veins in its pool."""
        self.firestorm_up = False
        self.firestorm_drains = NEVER
        """The turn on which the player's wall runs out of charge."""
