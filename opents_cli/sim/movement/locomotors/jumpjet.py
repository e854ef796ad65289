"""The jump jet locomotor. Its wearer walks a short way, and flies any other."""

from typing import Final

from opents_cli.core.angles import CIRCLE, angle_toward, eastward, facing_of, southward
from opents_cli.core.geometry import CELL, NO_CELL, cell_text, center_x, center_y, length
from opents_cli.core.reasons import Reason
from opents_cli.defs.kinds import INFANTRY
from opents_cli.defs.mobility import INFANTRY_ZONE
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.movement.corridors import is_short_walk
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.journey import arrive, give_up, head_for_instead, host_of, off_the_map
from opents_cli.sim.movement.locomotors.walk import take_place
from opents_cli.sim.movement.nearby import nearby_cell
from opents_cli.sim.movement.position import give_up_ground, move_to, set_altitude, take_ground
from opents_cli.sim.movement.room import is_free_for
from opents_cli.sim.movement.turning import steer, swing
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE, ON_THE_GROUND
from opents_cli.sim.state.world import World

_CLIMBING: Final = 1
_HOVERING: Final = 2
_CRUISING: Final = 3
_DESCENDING: Final = 4

_THERE: Final = 20
_BRAKING: Final = 1.5
"""As a multiple of its acceleration."""
_LOW_DRAG: Final = 0.9
"""What it keeps of its speed on each turn below half its height, and again below a quarter."""


def choose_to_jet(world: World, actor: Actor) -> bool:
    """It chooses once for each destination, while it stands."""
    motion = actor.motion
    goal = motion.goal
    if not motion.choosing or motion.moving or goal is None:
        return False
    if (
        world.ion_storm
        or is_short_walk(world, INFANTRY_ZONE, actor.cell, goal.cell)
        or (host_of(actor) is not None and actor.flat_distance(goal) < 4 * CELL)
    ):
        motion.choosing = False
    return motion.choosing


def jet(world: World, actor: Actor) -> None:
    motion, rules = actor.motion, world.rules.movement
    if motion.choosing or motion.stage == ON_THE_GROUND:
        _aim(world, actor)
    if motion.stage == ON_THE_GROUND:
        # It sets off on the course of its last flight, or north, whichever way it stands facing.
        motion.throttle = motion.wanted_throttle = 0.0
        motion.flight_level = rules.jumpjet_height
        motion.stage = _CLIMBING
        return
    _fly(world, actor)
    if not actor.in_play():
        return
    dx, dy = motion.to_x - actor.x, motion.to_y - actor.y
    if motion.stage == _DESCENDING:
        _descend(world, actor)
    elif motion.stage == _CRUISING:
        steer(motion, angle_toward(dx, dy), rules.jumpjet_turn_rate)
        _close_in(world, actor, length(dx, dy))
    elif motion.stage == _HOVERING:
        if dx or dy:
            steer(motion, angle_toward(dx, dy), rules.jumpjet_turn_rate)
            motion.stage = _CRUISING
        elif actor.target is None:
            motion.stage = _DESCENDING
            motion.moving = True
        elif motion.moving:
            motion.moving = False
            arrive(world, actor)
    elif actor.altitude >= motion.flight_level:
        motion.stage = _HOVERING
    elif actor.altitude > motion.flight_level // 4:
        motion.wanted_throttle = float(rules.jumpjet_speed)
        steer(motion, angle_toward(dx, dy), rules.jumpjet_turn_rate)


def _aim(world: World, actor: Actor) -> None:
    """Picks a place to come down on: at its goal, or where it is if it has none."""
    motion = actor.motion
    motion.choosing = False
    goal = motion.goal
    if goal is not None and world.terrain.area_of(goal.cell) == OUTSIDE:
        give_up(world, actor, off_the_map(goal))
        goal = None
    if goal is None and motion.stage != ON_THE_GROUND and not motion.moving:
        return
    if actor.altitude > 0:
        give_up_ground(world, actor)
    cell = actor.cell if goal is None else goal.cell
    if world.terrain.area[cell] == PLAYABLE:
        clear = nearby_cell(world, actor.type, cell)
        cell = cell if clear == NO_CELL else clear
    if goal is not None and host_of(actor) is None:
        head_for_instead(world, actor, cell)
    motion.moving = True
    motion.step_to = node_of(world.spot(cell))
    motion.to_x, motion.to_y = center_x(cell), center_y(cell)
    if actor.kind == INFANTRY:
        take_place(world, actor, motion.step_to, 0, 0)
    if motion.stage == _DESCENDING:
        motion.stage = _CLIMBING
        motion.flight_level = world.rules.movement.jumpjet_height


def _fly(world: World, actor: Actor) -> None:
    """Its throttle is in leptons a turn."""
    motion, rules = actor.motion, world.rules.movement
    speed = motion.throttle
    if speed < motion.wanted_throttle:
        speed = min(speed + rules.jumpjet_acceleration, float(rules.jumpjet_speed))
    if speed > motion.wanted_throttle:
        speed = max(speed - rules.jumpjet_acceleration * _BRAKING, 0.0)
    aloft = motion.stage in (_HOVERING, _CRUISING)
    motion.wobble = (motion.wobble + rules.jumpjet_wobble_rate) % CIRCLE if aloft else 0
    height = actor.altitude
    wanted = motion.flight_level + eastward(motion.wobble, rules.jumpjet_wobble)
    if height < wanted:
        give_up_ground(world, actor)
        set_altitude(world, actor, height + rules.jumpjet_climb)
        motion.last_step = world.turn
    elif height > wanted:
        lowest = 0 if motion.stage == _DESCENDING else 1
        set_altitude(world, actor, max(height - rules.jumpjet_climb, lowest))
    if actor.cell != motion.step_to >> 1:
        for share in (2, 4):
            if height < wanted // share:
                speed *= _LOW_DRAG
    motion.throttle, motion.pace = speed, int(speed)
    swing(motion, rules.jumpjet_turn_rate)
    if motion.pace > 0:
        actor.facing = facing_of(motion.course)
        x, y = eastward(motion.course, motion.pace), southward(motion.course, motion.pace)
        move_to(world, actor, actor.x + x, actor.y + y)


def _close_in(world: World, actor: Actor, gap: int) -> None:
    motion, rules = actor.motion, world.rules.movement
    if gap < max(_THERE, motion.pace):
        motion.throttle = motion.wanted_throttle = 0.0
        move_to(world, actor, motion.to_x, motion.to_y)
        motion.stage = _HOVERING if actor.target is not None else _DESCENDING
        if actor.target is None:
            motion.flight_level = 0
    elif gap < CELL:
        motion.wanted_throttle = rules.jumpjet_speed * 0.3
        if actor.target is None:
            motion.flight_level = rules.jumpjet_height * 3 // 4
    elif gap < 2 * CELL:
        motion.wanted_throttle = rules.jumpjet_speed * 0.5
    else:
        motion.wanted_throttle = float(rules.jumpjet_speed)
        motion.flight_level = rules.jumpjet_height


def _descend(world: World, actor: Actor) -> None:
    motion = actor.motion
    if motion.held == NO_NODE:
        if world.terrain.area[actor.cell] == PLAYABLE and not is_free_for(world, actor, actor.cell):
            taken = cell_text(actor.cell)
            motion.setback = Reason("no-room", "finds nowhere to land near {}", taken)
            _aim(world, actor)
            return
        take_ground(world, actor)
    motion.flight_level = 0
    motion.last_step = world.turn
    if actor.altitude == 0:
        motion.stage = ON_THE_GROUND
        motion.moving = False
        if host_of(actor) is None:
            arrive(world, actor)
        world.stir(actor)
        world.hooks.entered_cell(world, actor)
