"""The two passes that the game makes over a finished route. Both can move it to other ground."""

from typing import Final

from opents_cli.core.geometry import STEP_X, STEP_Y, direction_of, facing_toward
from opents_cli.sim.movement.footing import THROUGH_TUNNEL, follow, gait_for, step_from
from opents_cli.sim.movement.obstacles import FREE, obstruction
from opents_cli.sim.movement.routes import Search
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.world import World

_EXAMINED: Final = 20
"""The second pass looks at no more steps than this."""
_DROPPED: Final = -1
"""Holds the place of a step that is no longer needed."""


def straightened(world: World, terms: Search, start: int, steps: list[int]) -> list[int]:
    """Routes are given as directions, first to last."""
    if len(steps) < 2:
        return steps
    _cut_corners(world, terms, start, steps)
    _trim_wandering(world, terms, start, steps)
    return [step for step in steps if step != _DROPPED]


def _cut_corners(world: World, terms: Search, start: int, steps: list[int]) -> None:
    """Where two diagonal runs meet at a right angle, as much as fits becomes one straight run."""
    settled = 0
    for corner in range(1, len(steps)):
        before, after = steps[corner - 1], steps[corner]
        if corner <= settled or not before & after & 1 or (before - after) & 3 != 2:
            continue
        size = 1
        while (
            corner - size > settled
            and corner + size < len(steps)
            and (steps[corner - size - 1], steps[corner + size]) == (before, after)
        ):
            size += 1
        across = _direction(STEP_X[before] + STEP_X[after], STEP_Y[before] + STEP_Y[after])
        settled = corner
        for half in range(size, 0, -1):
            run = [across] * (2 * half)
            if _is_clear(world, terms, _node_after(world, start, steps, corner - half), run):
                steps[corner - half : corner + half] = run
                settled = corner + half
                break


def _trim_wandering(world: World, terms: Search, start: int, steps: list[int]) -> None:
    """Replots the tail wherever a step takes the route no farther than it has already been.

    A leg ends where the route doubles back along either axis, and distance is measured from the
    start of the leg before. The game carries that distance over with its sign reversed.
    """
    origin = leg = farthest = x = y = leg_x = leg_y = 0
    has_doubled_back = False
    count = min(len(steps), _EXAMINED)
    for index in range(count):
        step = steps[index]
        if step == THROUGH_TUNNEL:
            origin = leg = index + 1
            farthest = x = y = leg_x = leg_y = 0
            has_doubled_back = False
            continue
        dx, dy = STEP_X[step], STEP_Y[step]
        if dx * leg_x < 0 or dy * leg_y < 0:
            if has_doubled_back:
                origin, x, y = leg, -leg_x, -leg_y
                farthest = max(abs(x), abs(y))
            has_doubled_back = True
            leg, leg_x, leg_y = index, 0, 0
        x, y, leg_x, leg_y = x + dx, y + dy, leg_x + dx, leg_y + dy
        reach = max(abs(x), abs(y))
        if reach > farthest:
            farthest = reach
        else:
            _replot_tail(world, terms, start, steps, origin, index + 1)
    if has_doubled_back and count - leg - 1 > max(abs(leg_x), abs(leg_y)):
        _replot_tail(world, terms, start, steps, leg, count)


def _replot_tail(
    world: World, terms: Search, start: int, steps: list[int], earliest: int, stop: int
) -> None:
    """The tail reaches back over the latest steps that gained nothing. It becomes two legs."""
    first, x, y, farthest = stop, 0, 0, 0
    has_wandered = False
    while first > earliest:
        step = steps[first - 1]
        if step != _DROPPED:
            reach = max(abs(x + STEP_X[step]), abs(y + STEP_Y[step]))
            if reach > farthest and has_wandered:
                break
            has_wandered = has_wandered or reach <= farthest
            x, y, farthest = x + STEP_X[step], y + STEP_Y[step], max(reach, farthest)
        first -= 1
    shorter, longer = min(abs(x), abs(y)), max(abs(x), abs(y))
    diagonal = [_direction(1 if x > 0 else -1, 1 if y > 0 else -1)] * shorter
    straight = [_direction(x, 0) if abs(x) > abs(y) else _direction(0, y)] * (longer - shorter)
    node = _node_after(world, start, steps, first)
    for run in (diagonal + straight, straight + diagonal):
        if run and _is_clear(world, terms, node, run):
            steps[first:stop] = run + [_DROPPED] * (stop - first - len(run))
            return


def _direction(dx: int, dy: int) -> int:
    return direction_of(facing_toward(dx, dy))


def _node_after(world: World, start: int, steps: list[int], count: int) -> int:
    nodes = follow(world, start, [step for step in steps[:count] if step != _DROPPED])
    return nodes[-1] if nodes else start


def _is_clear(world: World, terms: Search, node: int, run: list[int]) -> bool:
    gait = gait_for(world, terms.mover)
    for direction in run:
        node = step_from(world, gait, node, direction)
        if node == NO_NODE or node >> 1 in terms.contested:
            return False
        if terms.threats is not None and terms.threats.at(node >> 1) > 0:
            return False
        if world.space.clutter[node >> 1] and obstruction(world, terms.mover, node) != FREE:
            return False
    return True
