"""Letting off a shot: bursts, an aircraft's passes, ammunition and the wait for the next."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import CELL, cell_under
from opents_cli.defs.combat import ROF
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.armament import has_ability, rouse, secondary
from opents_cli.sim.combat.shots import shoot
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_SHOTS_OF_A_PASS: Final = 2
_SHOTS_OF_A_STRAFE: Final = 5
_STRAFE_OVERSHOOT: Final = 4 * CELL


def fire(world: World, actor: Actor, weapon: Weapon, target: Place) -> None:
    """A shot that no arc would carry to its target is not fired, and costs nothing."""
    if not shoot(world, actor, weapon, target):
        return
    if actor.upgrades and secondary(actor) is weapon:
        shoot(world, actor, weapon, target)
    combat = actor.combat
    combat.burst += 1
    combat.ready_at = world.turn + max(_reload_turns(world, actor, weapon), 1)
    combat.burst %= weapon.burst
    if weapon.is_laser and combat.ammo <= 1:
        combat.charged_at = NEVER
    if combat.ammo > 0:
        _spend_round(world, actor)


def fire_from_the_air(world: World, actor: Actor, weapon: Weapon, target: Place) -> None:
    """One round of ammunition pays for a whole pass."""
    combat = actor.combat
    strafing = weapon.projectile.steering <= 1 and not weapon.projectile.instant
    bombing = strafing and weapon.projectile.steering == 0
    shoot(world, actor, weapon, _bomb_site(world, actor, weapon, target) if bombing else target)
    combat.burst += 1
    delay = weapon.reload if strafing else _reload_turns(world, actor, weapon)
    if combat.burst >= (_SHOTS_OF_A_STRAFE if strafing else _SHOTS_OF_A_PASS):
        combat.burst = 0
        if strafing:
            delay = 2 * (weapon.range + _STRAFE_OVERSHOOT) // max(actor.type.mobility.speed, 1)
        if combat.ammo > 0:
            _spend_round(world, actor)
    combat.ready_at = world.turn + max(delay, 1)


def _bomb_site(world: World, actor: Actor, weapon: Weapon, target: Place) -> Place:
    """A stick of bombs falls along the line of flight, with its middle one on the target."""
    along = (
        (actor.combat.burst - _SHOTS_OF_A_STRAFE // 2) * actor.type.mobility.speed * weapon.reload
    )
    span = max(actor.flat_distance(target), 1)
    x = target.x + (target.x - actor.x) * along // span
    y = target.y + (target.y - actor.y) * along // span
    cell = cell_under(max(x, 0), max(y, 0))
    return target if along == 0 or world.terrain.area_of(cell) == OUTSIDE else world.spot(cell)


def _reload_turns(world: World, actor: Actor, weapon: Weapon) -> int:
    combat = actor.combat
    if actor.kind == STRUCTURE and combat.ammo > 1:
        return 1
    if weapon.fixed_reload:
        return weapon.reload
    if combat.burst < weapon.burst:
        gaps = weapon.burst_delays
        written = gaps[combat.burst - 1] if combat.burst <= len(gaps) else -1
        return world.chance.between(3, 5) if written == -1 else written
    turns = int(weapon.reload * actor.house.biases.rate_of_fire) + world.chance.between(0, 2)
    return (
        int(turns / world.rules.combat.veteran_rate_of_fire) if has_ability(actor, ROF) else turns
    )


def _spend_round(world: World, actor: Actor) -> None:
    combat = actor.combat
    combat.ammo -= 1
    if actor.kind == STRUCTURE:
        combat.ammo = combat.ammo or actor.type.combat.ammo
    else:
        rouse(actor)
        world.stir(actor, "" if combat.ammo else "is out of ammunition")
