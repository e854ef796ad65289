"""Game time. A turn is one logic frame."""

from typing import Final

SECOND: Final = 15
MINUTE: Final = 900
NEVER: Final = (1 << 30) - 1
"""A turn that no run reaches. Python compares anything larger more slowly."""


def turns_in(minutes: float) -> int:
    return int(minutes * MINUTE)


def clock_text(turn: int) -> str:
    """A turn as game minutes and seconds."""
    minutes, seconds = divmod(turn // SECOND, 60)
    return f"{minutes}:{seconds:02}"
