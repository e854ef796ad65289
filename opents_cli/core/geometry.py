"""Cells, leptons and facings.

A cell is one integer, `y * 512 + x`, so that it indexes the terrain tables directly. Positions
are in leptons. A facing runs from 0 (north) clockwise to 255; a direction is one of its eighths.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

CELL: Final = 256
"""Leptons across a cell."""
HALF_CELL: Final = 128
LEVEL: Final = 104
"""Leptons in one height level."""
STRIDE: Final = 512
NO_CELL: Final = -1
ONE: Final = 4096
"""Sines are whole parts of this, so that every platform has the same."""

STEP_X: Final = (0, 1, 1, 1, 0, -1, -1, -1)
STEP_Y: Final = (-1, -1, 0, 1, 1, 1, 0, -1)
STEPS: Final = [-512, -511, 1, 513, 512, 511, -1, -513]
"""What to add to a cell to reach its neighbour, by direction."""
COMPASS: Final = (
    "north",
    "northeast",
    "east",
    "southeast",
    "south",
    "southwest",
    "west",
    "northwest",
)


def cell_at(x: int, y: int) -> int:
    return (y << 9) + x


def cell_x(cell: int) -> int:
    return cell & 511


def cell_y(cell: int) -> int:
    return cell >> 9


def checked_cell(x: int, y: int) -> int:
    """The cell, or NO_CELL where the coordinates fit no map."""
    return cell_at(x, y) if 0 <= x < STRIDE and 0 <= y < STRIDE else NO_CELL


def unpack_cell(number: int, ini_format: int = 4) -> int:
    """A cell as map files write it in a single number."""
    width = 1000 if ini_format >= 4 else 128
    return checked_cell(number % width, number // width) if number >= 0 else NO_CELL


def cell_text(cell: int) -> str:
    return f"[{cell_x(cell)}, {cell_y(cell)}]"


def center_x(cell: int) -> int:
    return ((cell & 511) << 8) + HALF_CELL


def center_y(cell: int) -> int:
    return ((cell >> 9) << 8) + HALF_CELL


def cell_under(x: int, y: int) -> int:
    """The cell that holds a position."""
    return ((y >> 8) << 9) + (x >> 8)


def length(dx: i64, dy: i64, dz: i64 = 0) -> int:
    # IEEE 754 rounds a square root exactly, so this is the same on every platform.
    return int(math.sqrt(float(dx * dx + dy * dy + dz * dz)))


def cell_distance(a: int, b: int) -> int:
    """Leptons between two cell centers."""
    return length(((a & 511) - (b & 511)) << 8, ((a >> 9) - (b >> 9)) << 8)


def steps_between(a: int, b: int) -> int:
    """The steps from one cell to another, counting a diagonal as one."""
    return max(abs(cell_x(a) - cell_x(b)), abs(cell_y(a) - cell_y(b)))


@lru_cache(maxsize=1024)  # A stuck team gives the same reason on every turn.
def cells_text(leptons: int) -> str:
    """A distance in cells, as rules files write it."""
    return f"{round(leptons / CELL, 2):g}"


def measured(leptons: int, *limits: int) -> str:
    """As in "2.5 cells". Rounding never makes it read as one of the limits that it is not."""
    cells = round(leptons / CELL, 2)
    for limit in limits:
        if limit != leptons and round(limit / CELL, 2) == cells:
            cells += 0.01 if leptons > limit else -0.01
    return "1 cell" if cells == 1 else f"{cells:g} cells"


def facing_toward(dx: int, dy: int) -> int:
    """The facing along a vector, without trigonometry, which differs between platforms."""
    across, down = abs(dx), abs(dy)
    if across == 0 and down == 0:
        return 0
    ratio = min(across, down) * 256 // max(across, down)
    # arctan(r) is within a third of a degree of r * (45 + 15.6 * (1 - r)) degrees.
    eighth = (ratio * (8192 + 11 * (256 - ratio)) + 32768) >> 16
    quarter = eighth if across <= down else 64 - eighth
    if dy > 0:
        quarter = 128 - quarter
    return quarter if dx >= 0 else (256 - quarter) & 255


def sine(radians: float) -> int:
    return round(math.sin(radians) * ONE)


def cosine(radians: float) -> int:
    return round(math.cos(radians) * ONE)


def radians_of(facing: int) -> float:
    return facing * math.pi / 128


def direction_of(facing: int) -> int:
    return ((facing + 16) >> 5) & 7


def turned(facing: int, goal: int, rate: int) -> int:
    """The facing after one turn of rotating toward the goal the shorter way round."""
    gap = ((goal - facing + 128) & 255) - 128
    if rate <= 0 or abs(gap) <= rate:
        return goal
    return (facing + (rate if gap > 0 else -rate)) & 255


def ring(center: int, radius: int) -> list[int]:
    """The cells exactly `radius` steps from a cell, row by row."""
    x, y = cell_x(center), cell_y(center)
    cells: list[int] = []
    for row in range(max(y - radius, 0), min(y + radius + 1, STRIDE)):
        step = 1 if abs(row - y) == radius else 2 * radius
        for column in range(x - radius, x + radius + 1, step):
            if 0 <= column < STRIDE:
                cells.append(cell_at(column, row))
    return cells
