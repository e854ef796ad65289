"""What weapons have in the air: projectiles, sonic waves and flames."""

from typing import Final

from opents_cli.core.angles import angle_toward
from opents_cli.defs.weapons import FlameStream, Warhead, Weapon
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, point

FINE: Final = 256
"""Parts of a lepton, in which a projectile's position and velocity are kept."""


class Shot:
    """A projectile."""

    __slots__ = (
        "age", "attacker", "bounces", "damage", "dx", "dy", "dz", "flown", "fuse", "fuse_gap",
        "heading", "speed", "target", "weapon", "x", "y", "z",
    )  # fmt: skip

    def __init__(
        self, attacker: Actor | None, target: Place, weapon: Weapon, damage: int, start: Place
    ) -> None:
        self.attacker: Final = attacker
        """None for a superweapon."""
        self.target: Final = target
        self.weapon: Final = weapon
        self.damage = damage
        self.x = start.x * FINE
        self.y = start.y * FINE
        self.z = start.z * FINE
        self.age = 0
        self.flown = 0

        self.dx = 0
        self.dy = 0
        self.dz = 0
        """A shell's velocity."""
        self.bounces = 0

        self.speed = 1
        """A missile's, in leptons a turn."""
        self.heading = angle_toward(target.x - start.x, target.y - start.y)
        self.fuse: Final = point(target.x, target.y, target.z)
        """Where the target stood when it was fired at."""
        self.fuse_gap = start.distance(target)


class Wave:
    """A sonic wave. Its two ends are counted in twentieths of the way to the target."""

    def __init__(self, attacker: Actor, target: Place) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.start: Place = attacker
        self.end = target
        self.age = 0
        self.front = 0
        self.back = 0


class Flame:
    """One particle of a flamethrower's stream, which leaves the muzzle on turn `lit_at`."""

    def __init__(
        self, attacker: Actor, target: Place, stream: FlameStream, start: Place, lit_at: int
    ) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.stream: Final = stream
        self.start: Final = start
        self.end: Final = point(target.x, target.y, target.z)
        self.lit_at: Final = lit_at
        self.burns_until = lit_at


class Explosion:
    """The blast of something that has been destroyed."""

    def __init__(
        self, attacker: Actor | None, cell: int, damage: int, warhead: Warhead, radius: int
    ) -> None:
        self.attacker: Final = attacker
        self.cell: Final = cell
        self.damage: Final = damage
        self.warhead: Final = warhead
        self.radius: Final = radius


class GroundBlast:
    """Tiberium or an explosive overlay going off. With `spreads`, it can set off more."""

    def __init__(self, cell: int, damage: int, spreads: bool) -> None:
        self.cell: Final = cell
        self.damage: Final = damage
        self.spreads: Final = spreads
