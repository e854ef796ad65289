"""The fly locomotor: an aircraft climbs, swings round to its course, and creeps in to land."""

from typing import Final

from opents_cli.core.angles import angle_toward, eastward, facing_of, southward
from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import (
    CELL,
    NO_CELL,
    cell_text,
    cell_under,
    center_x,
    center_y,
    length,
)
from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue.object_missions import UNLOAD
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.movement.journey import (
    arrive,
    come_to_rest,
    give_up,
    head_for_instead,
    off_the_map,
)
from opents_cli.sim.movement.position import (
    give_up_ground,
    glide,
    move_to,
    set_altitude,
    take_ground,
)
from opents_cli.sim.movement.room import is_free_for, nearby_for
from opents_cli.sim.movement.turning import steer, swing
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE, ON_THE_GROUND
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_TAKING_OFF: Final = 1
_CRUISING: Final = 2
_LANDING: Final = 3
_SETTLING: Final = 4

_ACCELERATION: Final = 0.1
_CREEP: Final = 0.1
"""Shares of its top speed."""
_OVERHEAD: Final = CELL // 3
# Leptons a turn.
_CLIMB: Final = 20
_LOADED_CLIMB: Final = 10
_DROPSHIP_CLIMB: Final = 16
_DROPSHIP_GLIDE: Final = 6
_DRIFT: Final = 5
_SLOWEST: Final = 2
"""Any slower, and rounding would hold it still."""
_LOOK_AGAIN: Final = 30


def cruising_altitude(world: World, actor: Actor) -> int:
    own = actor.type.mobility.flight_level
    return max(world.rules.movement.flight_level if own < 0 else own, 1)


def fly(world: World, actor: Actor) -> int:
    """Returns the turn on which it next needs to move."""
    motion, destination = actor.motion, actor.destination
    if destination is not None and world.terrain.area_of(destination.cell) == OUTSIDE:
        give_up(world, actor, off_the_map(destination))
    elif motion.stage == _SETTLING:
        if world.turn >= motion.stage_ends:
            _touch_down(world, actor)
    elif destination is None:
        come_to_rest(actor)
        if actor.altitude == 0 or not _wants_to_land(world, actor, None):
            motion.moving = False
            return NEVER if actor.altitude == 0 else world.turn + _LOOK_AGAIN
        _land(world, actor)
    elif not _is_over(actor, destination):
        _fly_toward(world, actor, destination)
    elif actor.altitude == 0:
        arrive(world, actor)
    elif motion.stage == _LANDING and _wants_to_land(world, actor, destination):
        _land(world, actor)
    else:
        _fly_toward(world, actor, destination)
    return world.turn + 1


def _is_over(actor: Actor, place: Place) -> bool:
    return actor.cell == cell_under(place.x, place.y) or actor.flat_distance(place) <= _OVERHEAD


def _fly_toward(world: World, actor: Actor, destination: Place) -> None:
    motion, mobility = actor.motion, actor.type.mobility
    cruising = cruising_altitude(world, actor)
    if motion.stage != _TAKING_OFF and motion.stage != _CRUISING:
        if motion.stage == ON_THE_GROUND:
            motion.course = motion.wanted_course = actor.facing << 8
        motion.stage = _CRUISING if actor.altitude >= cruising else _TAKING_OFF
        give_up_ground(world, actor)
    motion.moving = True
    swing(motion, mobility.turn_rate)
    actor.facing = facing_of(motion.course)
    pace = motion.pace = int(mobility.speed * motion.throttle)
    if pace > 0:
        x, y = eastward(motion.course, pace), southward(motion.course, pace)
        move_to(world, actor, actor.x + x, actor.y + y)
    if not actor.in_play():
        return
    dx, dy = destination.x - actor.x, destination.y - actor.y
    gap = length(dx, dy)
    _keep_height(world, actor, destination, cruising, gap)
    if motion.stage == _CRUISING or actor.altitude * 2 >= cruising:
        _work_throttle(actor, gap)
    if actor.altitude >= cruising:
        motion.stage = _CRUISING
    if motion.stage == _CRUISING or cruising < actor.altitude * 2 <= cruising * 4 // 3:
        steer(motion, angle_toward(dx, dy), mobility.turn_rate)
    if motion.stage == _CRUISING and gap <= _OVERHEAD:
        _come_overhead(world, actor, destination)


def _work_throttle(actor: Actor, gap: int) -> None:
    """Within SlowdownDistance its speed falls with the distance."""
    motion = actor.motion
    wanted = min(gap / max(actor.type.mobility.slowdown_distance, 1), 1.0)
    wanted = max(wanted, _CREEP, _SLOWEST / max(actor.type.mobility.speed, _SLOWEST))
    if motion.throttle < wanted:
        motion.throttle = min(motion.throttle + _ACCELERATION, wanted)
    else:
        motion.throttle = max(motion.throttle - _ACCELERATION, wanted)


def _keep_height(world: World, actor: Actor, destination: Place, cruising: int, gap: int) -> None:
    """A dropship sinks as it slows."""
    mobility = actor.type.mobility
    slows = actor.motion.stage == _CRUISING and gap < mobility.slowdown_distance
    if mobility.is_dropship and slows:
        if actor.altitude > cruising // 3:
            set_altitude(world, actor, max(actor.altitude - _DROPSHIP_GLIDE, 1))
            glide(world, actor, destination, _DRIFT)
    elif actor.altitude < cruising:
        rate = _LOADED_CLIMB if actor.passengers else _CLIMB
        rate = _DROPSHIP_CLIMB if mobility.is_dropship else rate
        set_altitude(world, actor, min(actor.altitude + rate, cruising))
        actor.motion.last_step = world.turn


def _come_overhead(world: World, actor: Actor, destination: Place) -> None:
    motion = actor.motion
    if not _wants_to_land(world, actor, destination):
        move_to(world, actor, destination.x, destination.y)
        motion.moving = False
        arrive(world, actor)
    elif actor.flat_distance(destination) * 10 < max(actor.type.mobility.slowdown_distance, 10):
        motion.stage = _LANDING
        come_to_rest(actor)


def _wants_to_land(world: World, actor: Actor, destination: Place | None) -> bool:
    if isinstance(destination, Actor) and destination.kind != STRUCTURE:
        return False
    if destination is None and world.terrain.area[actor.cell] != PLAYABLE:
        return False
    return (actor.type.mobility.landable or actor.mission == UNLOAD) and actor.target is None


def _land(world: World, actor: Actor) -> None:
    """The destination, if it has one, stays until it touches down."""
    motion, mobility = actor.motion, actor.type.mobility
    if motion.held == NO_NODE and not _claim_ground(world, actor):
        return
    motion.stage, motion.moving = _LANDING, True
    motion.last_step = world.turn
    share = actor.altitude // 20
    rate = min(share + 10, 48) if mobility.is_dropship else min(max(share, 20), 50)
    set_altitude(world, actor, max(actor.altitude - rate, 0))
    glide(world, actor, world.spot(actor.cell), _DRIFT)
    if actor.altitude == 0:
        motion.stage, motion.stage_ends = _SETTLING, world.turn + mobility.levelling_turns
        if mobility.levelling_turns == 0:
            _touch_down(world, actor)


def _claim_ground(world: World, actor: Actor) -> bool:
    """Where it cannot, it heads for a cell nearby."""
    destination = actor.destination
    if destination is not None and actor.cell != cell_under(destination.x, destination.y):
        move_to(world, actor, destination.x, destination.y)
    if _can_land_here(world, actor):
        take_ground(world, actor)
        return True
    cell, here = nearby_for(world, actor, actor.cell), cell_text(actor.cell)
    actor.motion.stage = _CRUISING
    if cell == NO_CELL:
        actor.motion.moving = False
        give_up(world, actor, Reason("no-room", "finds nowhere to land near {}", here))
    else:
        why = f"cannot land on {here}, so it heads for {cell_text(cell)}"
        head_for_instead(world, actor, cell, why)
    return False


def _can_land_here(world: World, actor: Actor) -> bool:
    if world.terrain.area[actor.cell] != PLAYABLE:
        return True
    pad = world.space.structures.get(actor.cell)
    if pad is not None and actor.destination is pad and pad.house.is_ally(actor.house):
        return actor.cell * 2 not in world.space.holders and actor.type.mobility.landable
    return is_free_for(world, actor, actor.cell)


def _touch_down(world: World, actor: Actor) -> None:
    motion, destination = actor.motion, actor.destination
    motion.stage, motion.moving = ON_THE_GROUND, False
    is_there = destination is None or _is_over(actor, destination)
    actor.x, actor.y = center_x(actor.cell), center_y(actor.cell)
    world.stir(actor)
    world.hooks.entered_cell(world, actor)
    if is_there and actor.in_play() and actor.destination is destination:
        arrive(world, actor)
