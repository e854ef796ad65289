"""How a team stands when a run ends."""

from typing import Final, NamedTuple

CRASH: Final = "crash"
STALLED: Final = "stalled"
UNFORMED: Final = "unformed"
DISBANDED: Final = "disbanded"
RUNNING: Final = "running"
HOLDING: Final = "holding"
LOOPING: Final = "looping"
FINISHED: Final = "finished"

VERDICTS: Final = (CRASH, STALLED, UNFORMED, DISBANDED, RUNNING, HOLDING, LOOPING, FINISHED)
"""Worst first."""


class Standing(NamedTuple):
    """One entry of the `end` record's `teams`."""

    id: str
    type: str
    verdict: str
    script_line: int | None
    cause: str
