"""The hover locomotor: it slews toward each cell in turn, and eases off while it points away."""

from typing import Final

from opents_cli.core.angles import (
    EIGHTH,
    angle_toward,
    eastward,
    facing_of,
    southward,
    sweep_between,
)
from opents_cli.core.geometry import CELL, STEP_X, STEP_Y, cell_under, length, turned
from opents_cli.sim.movement.blocking import next_node
from opents_cli.sim.movement.footing import THROUGH_TUNNEL
from opents_cli.sim.movement.planning import shorten_chase
from opents_cli.sim.movement.position import let_go_behind, move_to
from opents_cli.sim.movement.steps import begin_step, finish_step
from opents_cli.sim.movement.turning import steer, swing
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.world import World

_APPROACH: Final = 0.5
"""The throttle within a cell of where it will stop."""


def hover(world: World, actor: Actor) -> None:
    motion = actor.motion
    if motion.moving:
        _work_controls(world, actor)
    elif motion.goal is None or not _set_off(world, actor):
        return
    pace = motion.pace = int(motion.top_speed * motion.cushion)
    if pace >= length(motion.to_x - actor.x, motion.to_y - actor.y):
        if cell_under(actor.x, actor.y) != motion.step_to >> 1:
            actor.x, actor.y = motion.to_x, motion.to_y
        finish_step(world, actor)
        if actor.state != ACTIVE:
            return
        if motion.goal is None:
            world.space.post(actor, actor.cell)
        elif not _set_off(world, actor):
            return
    if pace > 0:
        x, y = actor.x + eastward(motion.course, pace), actor.y + southward(motion.course, pace)
        if motion.moving:
            let_go_behind(world, actor)
        if motion.moving or cell_under(x, y) == actor.cell:
            move_to(world, actor, x, y)


def _set_off(world: World, actor: Actor) -> bool:
    motion = actor.motion
    shorten_chase(actor)
    route = motion.route
    node = next_node(world, actor)
    if motion.route and motion.route is not route:
        motion.wait_until = max(motion.wait_until, world.turn + world.rules.movement.path_delay)
    if node == NO_NODE:
        motion.pace = 0
        return False
    motion.route.pop()
    world.space.post(actor, actor.cell)  # Only now does the game count it as having come here.
    begin_step(world, actor, node)
    return True


def _work_controls(world: World, actor: Actor) -> None:
    motion, rules = actor.motion, world.rules.movement
    route, rate = motion.route, 2 * actor.type.mobility.turn_rate
    dx, dy = motion.to_x - actor.x, motion.to_y - actor.y
    angle = angle_toward(dx, dy)
    swing(motion, rate)
    steer(motion, angle, rate)
    wanted = 0.0
    if abs(sweep_between(motion.course, angle)) <= EIGHTH:
        goal = motion.goal
        left = length(dx, dy, rules.hover_height) if goal is None else actor.distance(goal)
        wanted = _APPROACH if left < CELL else 1.0
        if len(route) > 1 and route[-1] == route[-2]:
            wanted = min(wanted * rules.hover_boost, 1.0)
        if route and route[-1] != THROUGH_TUNNEL:
            dx, dy = dx + STEP_X[route[-1]] * CELL, dy + STEP_Y[route[-1]] * CELL
        actor.facing = turned(actor.facing, facing_of(angle_toward(dx, dy)), rate // 2)
    if motion.cushion < wanted:
        motion.cushion = min(motion.cushion + rules.hover_acceleration, wanted)
    elif motion.cushion > wanted:
        motion.cushion = max(motion.cushion - rules.hover_braking, 0.0)
