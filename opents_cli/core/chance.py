"""The one random generator of a simulation."""

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

_MODULUS: Final = 2147483647
_MULTIPLIER: Final = 48271


class Chance:
    """Park and Miller's generator: its products fit 64 bits, so compiled code needs no big ints."""

    def __init__(self, seed: int) -> None:
        # Squaring spreads the seeds 0, 1, 2, whose sequences would otherwise be multiples.
        self.state: int = ((seed + 1) ** 2 * 2654435761 + seed * 40503) % (_MODULUS - 1) + 1

    def between(self, low: int, high: int) -> int:
        """A number from `low` to `high`, both included, in whichever order they are given."""
        if high < low:
            low, high = high, low
        state: i64 = self.state
        self.state = state * _MULTIPLIER % _MODULUS
        return low + self.state % (high - low + 1)

    def percent(self, odds: int) -> bool:
        return self.between(0, 99) < odds

    def weighted(self, weights: list[int]) -> int:
        """A position in the list, each as likely as its weight. The total must be above zero."""
        # The generator's range is below the largest totals, so a share of the total is drawn.
        left = self.between(0, 0xFFFFFF) * sum(weights) >> 24
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return index
        return len(weights) - 1
