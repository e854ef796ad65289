"""The tunnel locomotor. A subterranean vehicle drives a short way, and digs for any other."""

from typing import Final

from opents_cli.core.angles import angle_toward, eastward, facing_of, southward
from opents_cli.core.geometry import LEVEL, NO_CELL, cell_text, center_x, center_y, length
from opents_cli.core.reasons import Reason
from opents_cli.defs.mobility import NORMAL_ZONE
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.movement.corridors import is_short_walk
from opents_cli.sim.movement.journey import arrive, give_up, host_of, off_the_map
from opents_cli.sim.movement.nearby import Wanted, can_dig, nearby_cell
from opents_cli.sim.movement.position import give_up_ground, move_to, set_altitude, take_ground
from opents_cli.sim.movement.room import is_free_for
from opents_cli.sim.movement.steps import top_speed
from opents_cli.sim.movement.turning import turn_to
from opents_cli.sim.movement.zones import zone_of
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import ON_THE_GROUND
from opents_cli.sim.state.world import World

DEPTH: Final = -256
"""Below level 0, so that it takes longer to dig down from high ground."""

_LINING_UP: Final = 1
_NOSING_DOWN: Final = 2
_SINKING: Final = 3
_TUNNELLING: Final = 4
_RISING: Final = 5
_LEVELLING: Final = 6

_PACE: Final = 19
"""Leptons a turn under the ground, whatever the type's Speed."""
_SLOWEST_DIG: Final = 5
_RIGHT_ANGLE: Final = 64


def choose_to_dig(world: World, actor: Actor) -> bool:
    """It chooses once for each destination, while it stands.

    Where it cannot dig at one end, it drives between that end and soft ground nearby.
    """
    motion = actor.motion
    goal = motion.goal
    if not motion.choosing or motion.moving or goal is None:
        return False
    motion.choosing = False
    if world.terrain.area_of(goal.cell) == OUTSIDE or is_short_walk(
        world, NORMAL_ZONE, actor.cell, goal.cell
    ):
        return False
    digs_here = can_dig(world, actor.cell)
    if digs_here and can_dig(world, goal.cell) and host_of(actor) is None:
        return True
    soft = _soft_ground_near(world, actor, goal.cell if digs_here else actor.cell)
    if soft == NO_CELL or is_short_walk(world, NORMAL_ZONE, actor.cell, soft) == digs_here:
        return False
    motion.goal, motion.stops_over = world.spot(soft), True
    return digs_here


def burrow(world: World, actor: Actor) -> None:
    motion = actor.motion
    if motion.stage == ON_THE_GROUND:
        motion.stage = _LINING_UP if actor.altitude == 0 else _TUNNELLING
        motion.moving = motion.choosing = actor.altitude != 0
        motion.heading = -1
        _aim(actor, actor.cell if motion.goal is None else motion.goal.cell)
    if motion.choosing and motion.stage <= _TUNNELLING:
        _change_course(world, actor)
    stage = motion.stage
    if stage == _LINING_UP:
        _line_up(world, actor)
    elif stage == _NOSING_DOWN and world.turn >= motion.stage_ends:
        motion.stage = _SINKING
    elif stage == _SINKING:
        bottom = _bottom(world, actor)
        if actor.altitude <= bottom:
            give_up_ground(world, actor)
            motion.stage = _TUNNELLING
        set_altitude(world, actor, max(actor.altitude - _dig_rate(world, actor), bottom))
    elif stage == _TUNNELLING:
        _tunnel(world, actor)
        return
    elif stage == _RISING:
        if actor.altitude == 0:
            motion.stage, motion.stage_ends = _LEVELLING, world.turn + _tilt_turns(actor, 1.0)
        set_altitude(world, actor, min(actor.altitude + _dig_rate(world, actor), 0))
    elif stage == _LEVELLING and world.turn >= motion.stage_ends:
        motion.stage, motion.moving = ON_THE_GROUND, False
        if not motion.choosing:
            arrive(world, actor)
        world.stir(actor)
        world.hooks.entered_cell(world, actor)
    motion.last_step = world.turn


def _change_course(world: World, actor: Actor) -> None:
    """With no destination left, it comes up as soon as it can."""
    motion = actor.motion
    goal = motion.goal
    if goal is not None and world.terrain.area_of(goal.cell) == OUTSIDE:
        give_up(world, actor, off_the_map(goal))
        goal = None
    motion.choosing = False
    if goal is not None:
        motion.stops_over = not can_dig(world, goal.cell) or host_of(actor) is not None
        _aim(actor, goal.cell)
    elif motion.stage != _TUNNELLING:
        motion.stage = _RISING
    elif length(motion.to_x - actor.x, motion.to_y - actor.y) > 362:
        _aim(actor, actor.cell)


def _aim(actor: Actor, cell: int) -> None:
    motion = actor.motion
    motion.step_to, motion.to_x, motion.to_y = cell * 2, center_x(cell), center_y(cell)


def _line_up(world: World, actor: Actor) -> None:
    motion = actor.motion
    facing = facing_of(angle_toward(motion.to_x - actor.x, motion.to_y - actor.y))
    if motion.turning:
        return
    if motion.heading != facing:
        turn_to(world, actor, facing)
        return
    motion.stage, motion.moving = _NOSING_DOWN, True
    motion.stage_ends = world.turn + _tilt_turns(actor, world.rules.movement.tunnel_speed)


def _tunnel(world: World, actor: Actor) -> None:
    motion = actor.motion
    dx, dy = motion.to_x - actor.x, motion.to_y - actor.y
    if length(dx, dy) > _PACE:
        angle = angle_toward(dx, dy)
        motion.pace = _PACE
        move_to(world, actor, actor.x + eastward(angle, _PACE), actor.y + southward(angle, _PACE))
        return
    motion.pace = 0
    move_to(world, actor, motion.to_x, motion.to_y)
    cell = actor.cell
    if world.terrain.area[cell] != PLAYABLE or (
        can_dig(world, cell) and is_free_for(world, actor, cell)
    ):
        take_ground(world, actor)
        set_altitude(world, actor, _bottom(world, actor))
        motion.stage = _RISING
        return
    soft = _soft_ground_near(world, actor, cell)
    if soft == NO_CELL:
        motion.setback = Reason("no-room", "finds nowhere to surface near {}", cell_text(cell))
    else:
        _aim(actor, soft)


def _soft_ground_near(world: World, actor: Actor, cell: int) -> int:
    wanted = Wanted()
    wanted.diggable = True
    wanted.zone = zone_of(world, NORMAL_ZONE, cell, True)
    found = nearby_cell(world, actor.type, cell, wanted)
    wanted.zone = 0
    return nearby_cell(world, actor.type, cell, wanted) if found == NO_CELL else found


def _bottom(world: World, actor: Actor) -> int:
    return DEPTH - world.terrain.height[actor.cell] * LEVEL


def _tilt_turns(actor: Actor, haste: float) -> int:
    rate = actor.type.mobility.turn_rate * haste
    return int(_RIGHT_ANGLE / rate) if rate > 0 else 0


def _dig_rate(world: World, actor: Actor) -> int:
    return max(int(top_speed(world, actor) * world.rules.movement.tunnel_speed), _SLOWEST_DIG)
