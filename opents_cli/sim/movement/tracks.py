"""The lines that a driven vehicle follows: straight across one cell, or round a bend across two.

A track is a row of points about 11 leptons apart. Reaching the next costs 7 of the vehicle's pace,
which is why it outruns a walker of the same Speed.
"""

from functools import cache
from itertools import pairwise
from typing import Final

from opents_cli.core.geometry import CELL, STEP_X, STEP_Y, facing_toward, length
from opents_cli.sim.state.motion import Track

POINT_COST: Final = 7
_SPACING: Final = 11
_DIAGONAL_SPACING: Final = 8
"""Along each axis."""
_BENDS: Final = {(False, True): (54, 23), (True, False): (56, 28), (True, True): (61, 32)}
"""By whether it comes in and goes out on a diagonal: its points, and the one at which the middle
cell is let go. Timed in recordings of the game, with a vehicle that passes one point a turn."""
_SAMPLES: Final = 64


@cache
def track_for(direction: int, then: int) -> Track:
    """Two directions that differ, by a right angle at most, make a bend."""
    if direction == then:
        return _straight(direction)
    line = _rounded_corner(direction, then)
    lengths = [length(x - from_x, y - from_y) for (from_x, from_y), (x, y) in pairwise(line)]
    whole = sum(lengths)
    by_geometry = whole // (_SPACING * _SAMPLES)
    shape = (direction & 1 == 1, then & 1 == 1)
    count, apex = _BENDS.get(shape, (by_geometry, by_geometry // 2))
    points: list[tuple[int, int, int]] = []
    index = behind = 0
    for number in range(1, count + 1):
        along = whole * number // (count + 1)
        while behind + lengths[index] < along:
            behind += lengths[index]
            index += 1
        (x, y), (to_x, to_y) = line[index], line[index + 1]
        facing = facing_toward(to_x - x, to_y - y)
        x += (to_x - x) * (along - behind) // lengths[index]
        y += (to_y - y) * (along - behind) // lengths[index]
        points.append((round(x / _SAMPLES), round(y / _SAMPLES), facing))
    last_gap = 2 * _DIAGONAL_SPACING if then & 1 else _SPACING
    return Track(points, _last_cost(last_gap), apex)


def _straight(direction: int) -> Track:
    spacing = _DIAGONAL_SPACING if direction & 1 else _SPACING
    marks = list(range(spacing, CELL, spacing))
    dx, dy = STEP_X[direction], STEP_Y[direction]
    points = [(dx * mark, dy * mark, direction * 32) for mark in marks]
    return Track(points, _last_cost((CELL - marks[-1]) * (abs(dx) + abs(dy))))


def _last_cost(gap: int) -> int:
    """The game measures the gap from the last point to the end as the sum of its two axes."""
    return POINT_COST - int((1 - gap / _SPACING) * POINT_COST)


def _rounded_corner(direction: int, then: int) -> list[tuple[int, int]]:
    """Two steps with a parabola in place of the corner, in leptons times `_SAMPLES`."""
    cell = CELL * _SAMPLES
    reach = cell // 2 if (direction - then) & 1 else cell // 3
    in_x, in_y, out_x, out_y = STEP_X[direction], STEP_Y[direction], STEP_X[then], STEP_Y[then]
    line = [(0, 0)]
    for sample in range(_SAMPLES + 1):
        before = reach * (_SAMPLES - sample) ** 2 // _SAMPLES**2
        after = reach * sample**2 // _SAMPLES**2
        line.append(
            (in_x * (cell - before) + out_x * after, in_y * (cell - before) + out_y * after)
        )
    line.append(((in_x + out_x) * cell, (in_y + out_y) * cell))
    return line
