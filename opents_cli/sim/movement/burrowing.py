"""A turn of travel under the ground."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, cell_distance, cell_text, facing_toward, ring
from opents_cli.core.reasons import Reason
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.movement.ending import arrive, give_up
from opents_cli.sim.movement.position import give_up_ground, glide, set_altitude, take_ground
from opents_cli.sim.movement.room import is_free_for
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.world import World

DEPTH: Final = -256
_PACE: Final = 19
"""Leptons a turn under the ground, whatever the type's Speed."""
_SLOWEST_DIG: Final = 5
_SURFACING_RADIUS: Final = 16


def can_dig(world: World, cell: int) -> bool:
    """Outside the playable area the game says yes without looking."""
    terrain = world.terrain
    if terrain.area_of(cell) != PLAYABLE:
        return terrain.area_of(cell) != OUTSIDE
    return not (terrain.no_burrow[cell] or terrain.ramp[cell] or world.ground.deck[cell])


def travel_underground(world: World, actor: Actor) -> int:
    """Digs in, crosses in a straight line, and surfaces. Returns the turn of its next move."""
    motion = actor.motion
    motion.moving = True
    motion.route = []
    destination = actor.destination
    if destination is not None and world.terrain.area_of(destination.cell) == OUTSIDE:
        give_up(
            world,
            actor,
            Reason("off-map", "cannot reach {}: it is off the map", destination.label()),
        )
    elif destination is None or (destination.x == actor.x and destination.y == actor.y):
        _surface(world, actor)
    elif actor.altitude > DEPTH:
        set_altitude(world, actor, max(actor.altitude - _dig_rate(world, actor), DEPTH))
        actor.facing = facing_toward(destination.x - actor.x, destination.y - actor.y)
        motion.last_step = world.turn
    else:
        give_up_ground(world, actor)
        glide(world, actor, destination, _PACE)
    return world.turn + 1


def _surface(world: World, actor: Actor) -> None:
    if actor.motion.held == NO_NODE:
        cell = surfacing_cell(world, actor, actor.cell)
        if cell == NO_CELL:
            actor.motion.setback = Reason(
                "no-room", "finds nowhere to surface near {}", cell_text(actor.cell)
            )
            return
        spot = world.spot(cell)
        if spot.x != actor.x or spot.y != actor.y:
            actor.destination = spot
            world.stir(actor)
            return
        take_ground(world, actor)
    set_altitude(world, actor, min(actor.altitude + _dig_rate(world, actor), 0))
    actor.motion.last_step = world.turn
    if actor.altitude == 0:
        actor.motion.moving = False
        arrive(world, actor)
        world.hooks.entered_cell(world, actor)


def surfacing_cell(world: World, actor: Actor, near: int) -> int:
    area = world.terrain.area_of(near)
    for radius in range(_SURFACING_RADIUS):
        best = NO_CELL
        for cell in ring(near, radius):
            closer = best == NO_CELL or cell_distance(cell, near) < cell_distance(best, near)
            usable = world.terrain.area_of(cell) >= area and can_dig(world, cell)
            if closer and usable and is_free_for(world, actor, cell):
                best = cell
        if best != NO_CELL:
            return best
    return NO_CELL


def _dig_rate(world: World, actor: Actor) -> int:
    return max(int(actor.type.mobility.speed * world.rules.movement.tunnel_speed), _SLOWEST_DIG)
