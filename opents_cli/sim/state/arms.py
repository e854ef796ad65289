"""What combat keeps for each object and for the world."""

from opents_cli.defs.object_type import ObjectType


class Arms:
    def __init__(self, of_type: ObjectType) -> None:
        self.ammo = of_type.combat.ammo
        self.veterancy = 0
        """In hundredths of a rank."""
        self.cloaked = False
        self.busy = False
        """`fight` needs its turn although it has no target: it is healing, reloading, cloaking."""
        self.last_shot = -1
        """The turn on which it last fired."""
        self.last_hurt = -1
        """The turn on which it last lost health."""


class Battle:
    """Shots in flight."""
