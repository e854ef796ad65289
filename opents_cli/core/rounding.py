"""The game's floating point, where it decides a result."""

import math
from typing import Final

_BITS: Final = 24


def single(number: float) -> float:
    """As the game stores it: in single precision, rounded toward zero."""
    mantissa, exponent = math.frexp(number)
    return math.ldexp(float(int(mantissa * (1 << _BITS))), exponent - _BITS)
