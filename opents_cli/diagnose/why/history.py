"""The latest records of each team and trigger in a run, which answers quote."""

from collections import defaultdict, deque
from typing import Final, NamedTuple

from opents_cli.runner.run import Run
from opents_cli.trace.records import Record

_RECENT: Final = 8


class Origin(NamedTuple):
    why: str
    """The reason on a team's first record."""
    triggers: list[str]
    """Those that fired on that turn."""


def _recent() -> defaultdict[str, deque[Record]]:
    return defaultdict(lambda: deque(maxlen=_RECENT))


class RunHistory:
    """Making one plays the run through the turn `until`, or to its end."""

    def __init__(self, run: Run, until: int | None) -> None:
        self.remarks: defaultdict[str, deque[Record]] = _recent()
        """By team, the latest of its and its members' records that give a reason."""
        self.departures: defaultdict[str, deque[Record]] = _recent()
        """By team, the latest records in which an object left it for a reason."""
        self.firings: defaultdict[str, deque[Record]] = _recent()
        """By trigger."""
        self.refusals: dict[str, Record] = {}
        """By TeamType, the latest attempt to raise it that came to nothing."""
        self.origins: dict[str, Origin] = {}
        """By team."""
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
            if record["id"] not in self.origins:
                fired = [each["id"] for each in self._fired_now if each["turn"] == record["turn"]]
                self.origins[record["id"]] = Origin(record.get("why", ""), fired)
            elif "why" in record:
                self._remark(record["id"], record)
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
            self._remark(now, record)

    def _remark(self, team: str, record: Record) -> None:
        """A stuck member says the same thing again and again, which would crowd out the rest."""
        remarks = self.remarks[team]
        if all((each["id"], each["why"]) != (record["id"], record["why"]) for each in remarks):
            remarks.append(record)
