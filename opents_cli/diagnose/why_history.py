"""What a run has recorded, kept only as far as an answer can use it."""

from collections import defaultdict, deque
from typing import Final

from opents_cli.runner.run import Run
from opents_cli.trace.records import Record

_RECENT: Final = 8


def _recent() -> defaultdict[str, deque[Record]]:
    return defaultdict(lambda: deque(maxlen=_RECENT))


class History:
    """Runs through a turn, or to the end."""

    def __init__(self, run: Run, until: int | None) -> None:
        self.remarks: defaultdict[str, deque[Record]] = _recent()
        """By team, the latest of its and its members' records that give a reason."""
        self.departures: defaultdict[str, deque[Record]] = _recent()
        """By team, the latest records in which an object left it for a reason."""
        self.firings: defaultdict[str, deque[Record]] = _recent()
        """By trigger."""
        self.refusals: dict[str, Record] = {}
        """By TeamType, the latest attempt to raise it that came to nothing."""
        self.fired_with: dict[str, list[str]] = {}
        """By team, the triggers that fired on the turn of its creation."""
        self._fired_now: list[Record] = []
        self.unmodelled: list[str] = []
        self._teams: dict[str, str | None] = {}
        for record in run.records(until):
            self._hear(record)
        self.turn: Final = max(run.world.turn - 1, 0)

    def _hear(self, record: Record) -> None:
        event = record["event"]
        if event == "object":
            self._hear_of_object(record)
        elif event == "team":
            if record["id"] not in self.fired_with:
                self.fired_with[record["id"]] = [
                    each["id"] for each in self._fired_now if each["turn"] == record["turn"]
                ]
            if "why" in record:
                self.remarks[record["id"]].append(record)
        elif event == "trigger":
            if self._fired_now and self._fired_now[0]["turn"] != record["turn"]:
                self._fired_now.clear()
            self._fired_now.append(record)
            self.firings[record["id"]].append(record)
        elif event == "no_team":
            self.refusals[record["type"]] = record
        elif event == "unmodelled":
            self.unmodelled.append(record["text"])

    def _hear_of_object(self, record: Record) -> None:
        before = self._teams.get(record["id"])
        now = self._teams[record["id"]] = record.get("team", before)
        if "why" in record and before is not None and now != before:
            self.departures[before].append(record)
        elif "why" in record and now is not None:
            self.remarks[now].append(record)
