"""A turn of travel through the air: aircraft and jump jets."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import (
    CELL,
    NO_CELL,
    cell_text,
    center_x,
    center_y,
    facing_toward,
    turned,
)
from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue.object_missions import UNLOAD
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import JUMPJET
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.movement.journey import arrive, give_up
from opents_cli.sim.movement.position import give_up_ground, glide, set_altitude, take_ground
from opents_cli.sim.movement.room import is_free_for, nearby_for
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_CLIMB: Final = 20
"""Leptons a turn, for aircraft."""
_LOOK_AGAIN: Final = 30


def cruising_altitude(world: World, actor: Actor) -> int:
    rules, mobility = world.rules.movement, actor.type.mobility
    if mobility.locomotor == JUMPJET:
        return max(rules.jumpjet_height, 1)
    return max(rules.flight_level if mobility.flight_level < 0 else mobility.flight_level, 1)


def fly(world: World, actor: Actor) -> int:
    """Returns the turn on which it next needs to move."""
    destination = actor.destination
    if destination is None:
        if actor.altitude > 0 and _wants_to_land(world, actor, None):
            return _land(world, actor)
        actor.motion.moving = False
        return NEVER if actor.altitude == 0 else world.turn + _LOOK_AGAIN
    if world.terrain.area_of(destination.cell) == OUTSIDE:
        give_up(
            world,
            actor,
            Reason("off-map", "cannot reach {}: it is off the map", destination.label()),
        )
    elif destination.x != actor.x or destination.y != actor.y:
        _fly_toward(world, actor, destination)
    elif actor.altitude > 0 and _wants_to_land(world, actor, destination):
        return _land(world, actor)
    else:
        actor.motion.moving = False
        arrive(world, actor)
    return world.turn + 1


def _fly_toward(world: World, actor: Actor, destination: Place) -> None:
    motion = actor.motion
    motion.moving = True
    motion.route = []
    if motion.held != NO_NODE:
        give_up_ground(world, actor)
    cruising = cruising_altitude(world, actor)
    if actor.altitude < cruising:
        set_altitude(world, actor, min(actor.altitude + _climb_rate(world, actor), cruising))
        if actor.altitude * 2 < cruising:
            return
    heading = facing_toward(destination.x - actor.x, destination.y - actor.y)
    if actor.facing != heading:
        actor.facing = turned(actor.facing, heading, actor.type.mobility.turn_rate)
        world.note(actor)
    glide(world, actor, destination, _airspeed(world, actor, destination))


def _airspeed(world: World, actor: Actor, destination: Place) -> int:
    mobility = actor.type.mobility
    if mobility.locomotor == JUMPJET:
        return world.rules.movement.jumpjet_speed
    close = actor.flat_distance(destination) < max(mobility.slowdown_distance, CELL)
    return (mobility.speed + 1) // 2 if close and actor.target is None else mobility.speed


def _climb_rate(world: World, actor: Actor) -> int:
    if actor.type.mobility.locomotor == JUMPJET:
        return max(int(world.rules.movement.jumpjet_climb), 1)
    return _CLIMB


def _wants_to_land(world: World, actor: Actor, destination: Place | None) -> bool:
    mobility = actor.type.mobility
    if isinstance(destination, Actor) and destination.kind != STRUCTURE:
        return False
    if destination is None and world.terrain.area[actor.cell] != PLAYABLE:
        return False
    lands = mobility.landable or mobility.locomotor == JUMPJET or actor.mission == UNLOAD
    return lands and actor.target is None


def _land(world: World, actor: Actor) -> int:
    """The destination, if it has one, stays until it touches down."""
    if actor.motion.held == NO_NODE and not _can_land_here(world, actor):
        cell = nearby_for(world, actor, actor.cell)
        if cell == NO_CELL:
            actor.motion.moving = False
            give_up(
                world,
                actor,
                Reason("no-room", "finds nowhere to land near {}", cell_text(actor.cell)),
            )
            return world.turn + _LOOK_AGAIN
        why = f"cannot land on {cell_text(actor.cell)}, so it heads for {cell_text(cell)}"
        actor.destination = world.spot(cell)
        world.stir(actor, why)
        return world.turn + 1
    if _descend(world, actor, _climb_rate(world, actor)) and actor.in_play():
        arrive(world, actor)
    return world.turn + 1


def _can_land_here(world: World, actor: Actor) -> bool:
    if world.terrain.area[actor.cell] != PLAYABLE:
        return True
    pad = world.space.structures.get(actor.cell)
    if pad is not None and actor.destination is pad and pad.house.is_ally(actor.house):
        return actor.cell * 2 not in world.space.holders and actor.type.mobility.landable
    return is_free_for(world, actor, actor.cell)


def _descend(world: World, actor: Actor, rate: int) -> bool:
    take_ground(world, actor)
    set_altitude(world, actor, max(actor.altitude - rate, 0))
    actor.motion.moving = actor.altitude > 0
    actor.motion.last_step = world.turn
    if actor.altitude > 0:
        return False
    # It may have stopped anywhere over the cell, and steps on the ground run between centers.
    actor.x, actor.y = center_x(actor.cell), center_y(actor.cell)
    world.stir(actor)
    world.hooks.entered_cell(world, actor)
    return True
