"""Game time. A turn is one logic frame."""

import re
from typing import Final

SECOND: Final = 15
MINUTE: Final = 900
NEVER: Final = (1 << 30) - 1
"""A turn that no run reaches. Python compares anything larger more slowly."""
CLOCK_PATTERN: Final = "^([0-9]{1,9}):([0-5][0-9])$"


def turns_in(minutes: float) -> int:
    return int(minutes * MINUTE)


def turn_at(clock: str) -> int | None:
    """The turn for a time written as `m:ss`; None for any other text."""
    match = re.fullmatch(CLOCK_PATTERN, clock)
    return None if match is None else int(match[1]) * MINUTE + int(match[2]) * SECOND


def clock_text(turn: int) -> str:
    """A turn as game minutes and seconds."""
    minutes, seconds = divmod(turn // SECOND, 60)
    return f"{minutes}:{seconds:02}"
