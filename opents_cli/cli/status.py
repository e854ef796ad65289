"""Exit statuses. The last three are what a shell reports for the signal."""

from typing import Final

FINE: Final = 0
FAILED: Final = 1
UNUSABLE: Final = 2
INTERRUPTED: Final = 130
PIPE_CLOSED: Final = 141
TERMINATED: Final = 143
