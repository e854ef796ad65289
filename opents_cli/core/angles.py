"""Fine angles, 65,536 to the circle, and the game's rough trigonometry.

The roughness shows: a walker heading south drifts a lepton aside, and loses a turn or two in each
cell to its corrections. Results are rounded, so that every platform gives the same.
"""

import math
from typing import Final

CIRCLE: Final = 65536
EIGHTH: Final = 8192
_EAST: Final = 16383
_STEEPEST: Final = 100
"""The game's arctangent knows `_SLOPES` slopes up to this one."""
_SLOPES: Final = 4096
_ARCTANGENTS: Final = [round(math.atan(n * _STEEPEST / _SLOPES), 12) for n in range(_SLOPES + 1)]
_RIGHT_ANGLE: Final = math.pi / 2
_UNITS_A_RADIAN: Final = (CIRCLE - 1) / math.tau
_RADIANS_A_UNIT: Final = 1 / _UNITS_A_RADIAN
_FRACTION_BITS: Final = 24
_ONE: Final = float(1 << _FRACTION_BITS)


def angle_toward(dx: int, dy: int) -> int:
    """The angle of a vector, clockwise from north."""
    slope = _SLOPES + 1 if dx == 0 else abs(dy) * _SLOPES // (abs(dx) * _STEEPEST)
    above_east = _RIGHT_ANGLE if slope > _SLOPES else _ARCTANGENTS[slope]
    if dx < 0:
        above_east = math.pi - above_east
    if dy > 0:
        above_east = -above_east
    return int((_RIGHT_ANGLE - above_east) * _UNITS_A_RADIAN) & (CIRCLE - 1)


def eastward(angle: int, distance: int) -> int:
    """How far east a move along the angle goes, rounded down."""
    return _scaled(math.cos((angle - _EAST) * _RADIANS_A_UNIT), distance)


def southward(angle: int, distance: int) -> int:
    return _scaled(math.sin((angle - _EAST) * _RADIANS_A_UNIT), distance)


def sweep_between(angle: int, other: int) -> int:
    """The shorter way round from one to the other; clockwise is positive."""
    return ((other - angle + CIRCLE // 2) & (CIRCLE - 1)) - CIRCLE // 2


def facing_of(angle: int) -> int:
    return ((angle + 128) >> 8) & 255


def _scaled(share: float, distance: int) -> int:
    return math.floor(share * _ONE + 0.5) * distance >> _FRACTION_BITS
