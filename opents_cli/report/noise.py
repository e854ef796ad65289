"""What a timeline leaves out unless it is verbose, so that the decisions stand out."""

from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.trace.levels import is_step
from opents_cli.trace.phrases import Phrase
from opents_cli.trace.records import Record
from opents_cli.trace.state import Subject, TraceState

REPEATS: Final = "[repeats]"
TIMES_SHOWN: Final = 3
REPEAT_WINDOW: Final = 20 * SECOND
"""After this long unsaid, a line is news again."""


class Repeats:
    """Counts what each subject has lately said. A stalled team says the same for ever."""

    def __init__(self) -> None:
        self.hidden = 0
        self._recent: dict[Subject, dict[Phrase, tuple[int, int]]] = {}
        """How often each line was said, and the turn when it last was. The oldest comes first."""

    def remark(self, subject: Subject, said: Phrase, turn: int) -> str | None:
        """What to add to the line, or None to hide it."""
        recent = self._recent.setdefault(subject, {})
        while recent and recent[oldest := next(iter(recent))][1] < turn - REPEAT_WINDOW:
            del recent[oldest]
        times = recent.pop(said, (0, 0))[0] + 1
        recent[said] = times, turn
        if times > TIMES_SHOWN:
            self.hidden += 1
            return None
        return f" {REPEATS}" if times == TIMES_SHOWN else ""

    def forget(self, subject: Subject) -> None:
        self._recent.pop(subject, None)


def news_in(record: Record, state: TraceState) -> Record | None:
    """The record less its routine fields, or None if nothing is left to tell."""
    event, known = record["event"], state.known(record)
    if event == "route" or (event == "ai_trigger" and not record.get("fired")):
        return None
    if event == "cue" and record["kind"] == "effect":
        return None
    if event == "house":
        return record if record.get("enemy") else None
    if not known:
        return record
    news = {field: record[field] for field in record if not _is_routine(field, record, state)}
    if news.keys() <= {"turn", "event", "id"}:
        return None
    return news | {field: record[field] for field in ("cell", "health") if field in record}


def _is_routine(field: str, record: Record, state: TraceState) -> bool:
    value = record[field]
    if field == "health":
        return bool(value // 25 == state.known(record)["health"] // 25)
    if field == "center" and isinstance(value, str):
        return bool(state.objects.get(value, {}).get("team") == record["id"])
    if field == "target" and "script_line" in record:
        return not isinstance(value, str)  # The line's own words say where it leads.
    return is_step(field, value)
