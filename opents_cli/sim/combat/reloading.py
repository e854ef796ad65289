"""Letting off a shot: bursts, ammunition and the wait for the next."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.combat import ROF
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.armament import has_ability, rouse, secondary
from opents_cli.sim.combat.shots import shoot
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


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
    if actor.kind != AIRCRAFT:
        spend_round(world, actor)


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


def spend_round(world: World, actor: Actor) -> None:
    combat = actor.combat
    if combat.ammo <= 0:
        return
    combat.ammo -= 1
    if actor.kind == STRUCTURE:
        combat.ammo = combat.ammo or actor.type.combat.ammo
    else:
        rouse(actor)
        world.stir(actor, "" if combat.ammo else "is out of ammunition")
