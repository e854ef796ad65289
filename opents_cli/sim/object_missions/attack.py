"""The Attack mission. Like every object mission, it returns the turns until it runs again."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.sim.combat.approach import approach
from opents_cli.sim.combat.armament import lacks_power
from opents_cli.sim.combat.firing import can_fire_at
from opents_cli.sim.combat.reach import choose_weapon, in_range
from opents_cli.sim.object_missions.air_attack import attack_from_the_air
from opents_cli.sim.object_missions.capture import walk_in
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_CLOSE_WATCH: Final = 4
"""A structure looks at its target all the time; this is often enough."""


def attack(world: World, actor: Actor) -> int:
    if actor.kind == STRUCTURE:
        return _attack_as_structure(world, actor)
    if actor.kind == AIRCRAFT:
        return attack_from_the_air(world, actor)
    if actor.target is None:
        go_idle(world, actor)
    elif not walk_in(world, actor):
        approach(world, actor)
    return usual_delay(world, actor)


def _attack_as_structure(world: World, structure: Actor) -> int:
    """It keeps a target only while it can hit it, or is merely short of power."""
    target = structure.target
    within = target is not None and in_range(world, structure, target)
    if within and (lacks_power(structure) or _can_fire(world, structure)):
        return _CLOSE_WATCH
    structure.combat.charged_at = NEVER
    structure.suspended_target = None
    set_target(world, structure, None)
    set_mission(world, structure, GUARD)
    return 1


def _can_fire(world: World, actor: Actor) -> bool:
    target = actor.target
    if target is None:
        return False
    weapon = choose_weapon(world, actor, target)
    return weapon is not None and can_fire_at(world, actor, weapon, target)
