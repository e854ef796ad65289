"""Hiding, being found, and the fields of cloak generators and sensor arrays."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.core.geometry import CELL, HALF_CELL
from opents_cli.defs.combat import CLOAK, SENSORS
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.defs.mobility import JUMPJET
from opents_cli.sim.combat.armament import (
    has_ability,
    is_airborne,
    is_critical,
    is_stunned,
    lacks_power,
    rouse,
)
from opents_cli.sim.combat.reach import in_range
from opents_cli.sim.movement.room import is_beside
from opents_cli.sim.orders.aims import release_teams, set_target
from opents_cli.sim.orders.idle import scatter
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World

_STRUCTURE_FADE: Final = 15
_NEIGHBOURING: Final = CELL + HALF_CELL
_LARGEST_STRUCTURE: Final = 5 * CELL


def is_hidden_from(world: World, actor: Actor, house: House) -> bool:
    if not actor.combat.cloaked or actor.house is house:
        return False
    for array in world.combat.sensor_arrays:
        if array.house is house and _in_field(array, actor):
            return False
    return True


def uncloak(world: World, actor: Actor) -> None:
    """Starts the fade back into view, during which it cannot fire."""
    combat = actor.combat
    if combat.cloaked or combat.hidden_at != NEVER:
        combat.cloaked = False
        combat.hidden_at = NEVER
        combat.visible_at = world.turn + _fade_turns(actor, world.rules.combat.cloak_stages - 1)
        combat.may_cloak_at = combat.visible_at + world.rules.combat.cloak_delay
        rouse(actor)


def tend_cloak(world: World, actor: Actor) -> int:
    """Starts, finishes or drops the object's cloak. Returns the turn to look again."""
    combat = actor.combat
    own_cloak = has_ability(actor, CLOAK) and not is_stunned(world, actor)
    if not own_cloak and not is_covered(world, actor):
        uncloak(world, actor)
        return combat.stunned_until if is_stunned(world, actor) else NEVER
    if world.turn >= combat.hidden_at:
        _vanish(world, actor)
    if combat.cloaked:
        return NEVER
    if combat.hidden_at == NEVER:
        wait = _wait_to_cloak(world, actor, own_cloak)
        if wait > 0:
            return world.turn + wait
        combat.hidden_at = world.turn + _fade_turns(
            actor, (world.rules.combat.cloak_stages + 1) // 2
        )
        _shake_off_attackers(world, actor)
    return combat.hidden_at


def review_fields(world: World) -> None:
    """Has everything in a field look at its cloak when the field rises, falls or changes hands."""
    fields = world.combat.fields
    for generator in world.combat.generators:
        hides = generator.house.bit if _is_working(world, generator) else 0
        if hides != fields.get(generator.serial, 0):
            fields[generator.serial] = hides
            radius = generator.type.combat.field_radius
            for actor in world.space.near(generator.x, generator.y, radius, ANY_HOUSE):
                rouse(actor)


def is_covered(world: World, actor: Actor) -> bool:
    for generator in world.combat.generators:
        if (
            generator.house is actor.house
            and _in_field(generator, actor)
            and _is_working(world, generator)
        ):
            return True
    return False


def detect_on_arrival(world: World, actor: Actor) -> None:
    """A hidden object that steps beside a detector is found, and so is what a detector nears."""
    if actor.combat.cloaked and _has_detector_beside(world, actor):
        uncloak(world, actor)
    if actor.type.mobility.locomotor == JUMPJET and is_airborne(actor):
        radius = world.rules.combat.jumpjet_detection * CELL + HALF_CELL
        for other in world.space.near(actor.x, actor.y, radius, ANY_HOUSE):
            uncloak(world, other)
    elif has_ability(actor, SENSORS):
        for other in world.space.near(actor.x, actor.y, _LARGEST_STRUCTURE, ~actor.house.allies):
            if other.kind == STRUCTURE and other.combat.cloaked and is_beside(world, actor, other):
                uncloak(world, other)


def _wait_to_cloak(world: World, actor: Actor, own_cloak: bool) -> int:
    combat = actor.combat
    wait = max(combat.may_cloak_at, combat.ready_at) - world.turn
    if wait > 0:
        return wait
    if (
        (actor.target is not None and in_range(world, actor, actor.target))
        or (own_cloak and actor.type.combat.cloaks_only_at_rest and actor.motion.moving)
        or (actor.kind == STRUCTURE and _has_detector_beside(world, actor))
    ):
        return SECOND // 3
    return 1 if own_cloak and is_critical(world, actor) and not world.chance.percent(4) else 0


def _vanish(world: World, actor: Actor) -> None:
    actor.combat.cloaked = world.combat.any_cloaked = True
    actor.combat.hidden_at = NEVER
    _shake_off_attackers(world, actor)
    if actor.kind == VEHICLE and not actor.house.human:
        scatter(world, actor, None, True)


def _shake_off_attackers(world: World, actor: Actor) -> None:
    was_cloaked, actor.combat.cloaked = actor.combat.cloaked, True
    for pursuer in actor.pursuers.values():
        if pursuer.target is actor and is_hidden_from(world, actor, pursuer.house):
            set_target(world, pursuer, None, f"{actor.id} cloaked")
    actor.combat.cloaked = was_cloaked
    release_teams(world, actor)


def _has_detector_beside(world: World, actor: Actor) -> bool:
    radius = _LARGEST_STRUCTURE if actor.kind == STRUCTURE else _NEIGHBOURING + CELL
    for other in world.space.near(actor.x, actor.y, radius, ~actor.house.bit):
        if (
            has_ability(other, SENSORS)
            and not other.house.is_ally(actor.house)
            and not is_airborne(other)
            and is_beside(world, other, actor)
        ):
            return True
    return False


def _in_field(source: Actor, actor: Actor) -> bool:
    return source.state == ACTIVE and source.flat_distance(actor) < source.type.combat.field_radius


def _is_working(world: World, generator: Actor) -> bool:
    standing = generator.state == ACTIVE
    return standing and not lacks_power(generator) and not is_stunned(world, generator)


def _fade_turns(actor: Actor, stages: int) -> int:
    if actor.kind == STRUCTURE:
        return _STRUCTURE_FADE
    return max(stages * actor.type.combat.cloaking_speed, 1)
