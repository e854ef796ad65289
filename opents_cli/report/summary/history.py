"""A run's records, added up so that a thing which happens again and again is kept once."""

from collections import Counter
from collections.abc import Hashable
from typing import Final

from opents_cli.core.clock import SECOND, clock_text
from opents_cli.core.words import counted
from opents_cli.trace.records import Record

_TOLD_APART_BY: Final = {
    "trigger": ("id",),
    "ai_trigger": ("house", "id"),
    "variable": ("scope", "number", "set"),
    "alliance": ("id", "other", "allied"),
    "destroyed": ("house", "by_house", "unprompted"),
    "built": ("house", "type"),
    "no_team": ("type",),
    "what_if": ("text",),
    "outcome": (),
}


class Happening:
    def __init__(self, record: Record) -> None:
        self.first: Final = record
        self.last = record
        self.turn: Final[int] = record["turn"]
        self.times = 1
        self.period: int | None = None
        """The turns from each time to the next, while those are all the same."""

    def repeat(self, record: Record) -> None:
        gap = record["turn"] - self.last["turn"]
        self.period = gap if self.times == 1 or gap == self.period else None
        self.last = record
        self.times += 1

    def repeats(self) -> str:
        """As in "44 times, every 0:40, until 29:20". Empty if it happened once."""
        if self.times == 1:
            return ""
        every = ""
        if self.times > 2 and self.period:
            turns = "turn" if self.period == 1 else counted(self.period, "turn")
            every = f", every {turns if self.period % SECOND else clock_text(self.period)}"
        return f"{self.times} times{every}, until {clock_text(self.last['turn'])}"


class History:
    def __init__(self) -> None:
        self._happenings: dict[str, dict[Hashable, Happening]] = {}
        self.losses: dict[tuple[str, str | None, bool], Counter[str]] = {}
        """The types that died, by the fields that tell deaths apart."""
        self.death_before: dict[str, Record] = {}
        """By trigger, the last death before it first fired."""
        self._last_death: Record = {}

    def hear(self, record: Record) -> None:
        event = record["event"]
        if event == "cue" and record["kind"] == "hazard":
            self._add("hazard", record["text"], record)
        elif event in _TOLD_APART_BY and "eligible" not in record:
            key = tuple([record[field] for field in _TOLD_APART_BY[event]])
            self._add(event, key, record)
            if event == "destroyed":
                self.losses.setdefault(key, Counter())[record["type"]] += 1
                self._last_death = record
            elif event == "trigger":
                self.death_before.setdefault(record["id"], self._last_death)

    def of(self, event: str) -> list[Happening]:
        """In the order in which they first happened. A hazard's cue counts as `hazard`."""
        return list(self._happenings.get(event, {}).values())

    def firing(self, trigger: str) -> Happening | None:
        return self._happenings.get("trigger", {}).get((trigger,))

    def _add(self, event: str, key: Hashable, record: Record) -> None:
        known = self._happenings.setdefault(event, {})
        if key in known:
            known[key].repeat(record)
        else:
            known[key] = Happening(record)
