"""The verdicts that a team can have, and `Standing`, which holds one with its cause."""

from typing import Any, Final, NamedTuple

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
STUCK: Final = (STALLED, UNFORMED)
_STORED: Final = ("id", "type", "verdict", "script_line", "cause")


class Standing(NamedTuple):
    """A team's verdict."""

    id: str
    type: str
    verdict: str
    script_line: int | None
    cause: str
    cause_kind: str = ""
    """Shared by teams with the same trouble, whatever the words: `no-route`, `no-factory`."""
    since: int = 0
    """The turn of its last progress."""

    def record(self) -> dict[str, Any]:
        """As a trace stores it."""
        return dict(zip(_STORED, self, strict=False))
