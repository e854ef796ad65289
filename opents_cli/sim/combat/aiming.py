"""Pointing a turret, or a whole vehicle or soldier, at a target.

A turret's facing is brought up to date only when its object tries to fire.
"""

from typing import Final

from opents_cli.core.angles import angle_toward, facing_of
from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import turned
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.movement.turning import face, turn_to
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_LONGEST_WAIT: Final = SECOND
"""An object with a target looks at it at least this often."""
_TOLERANCE: Final = 8
"""By how much of a facing a gun may be off. A homing weapon may be off by twice that."""


def rest_turret(world: World, actor: Actor) -> None:
    """With no target, a vehicle's turret has been turning to where it is going, or to its front."""
    state = actor.combat
    if state.turret < 0:
        state.turret = actor.facing
    elif actor.kind != STRUCTURE and state.turret_at + _LONGEST_WAIT < world.turn:
        ahead = actor.facing if actor.destination is None else _bearing(actor, actor.destination)
        _swing(actor, ahead, world.turn - state.turret_at - _LONGEST_WAIT)
    state.turret_at = world.turn


def swing_turret(world: World, actor: Actor, target: Place) -> None:
    """Turns it as far as it has had time to since it was last looked at."""
    if _has_turret(actor):
        _swing(actor, _bearing(actor, target), world.turn - actor.combat.turret_at)
    actor.combat.turret_at = world.turn


def is_aimed(actor: Actor, weapon: Weapon, target: Place) -> bool:
    turret = _has_turret(actor)
    if actor.type.combat.visceroid or (actor.kind == STRUCTURE and not turret):
        return True
    gun = actor.combat.turret if turret else actor.facing
    error = abs(((_bearing(actor, target) - gun + 128) & 255) - 128)
    if weapon.projectile.steering > 0:
        return error <= 2 * _TOLERANCE
    # A vehicle holds an unguided shot until its turret has stopped turning.
    return error == 0 if turret and actor.kind == VEHICLE else error <= _TOLERANCE


def turn_to_face(world: World, actor: Actor, target: Place) -> None:
    """A soldier turns at once. A vehicle with no turret starts to, unless it is on its way."""
    bearing, motion = _bearing(actor, target), actor.motion
    if actor.kind == INFANTRY:
        face(world, actor, bearing)
    elif not _has_turret(actor) and actor.destination is None and not motion.moving:
        turn_to(world, actor, bearing)


def _has_turret(actor: Actor) -> bool:
    return actor.type.combat.turret or actor.kind == AIRCRAFT


def _bearing(actor: Actor, place: Place) -> int:
    return facing_of(angle_toward(place.x - actor.x, place.y - actor.y))


def _swing(actor: Actor, goal: int, turns: int) -> None:
    if turns > 0:
        rate = actor.type.mobility.turn_rate * turns
        actor.combat.turret = turned(actor.combat.turret, goal, rate)
