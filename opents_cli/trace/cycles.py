"""Storing a repeating cycle of records once, and reading it back.

Each subject is folded apart from the others, since teams that loop with different periods share no
short cycle. A `repeat` record says that from its `turn` to `until`, its subject does again what it
did `every` turns before. Only `fired` counts on, by `adds` in each cycle.
"""

import heapq
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import count
from typing import Final, NamedTuple

import msgspec

from opents_cli.trace.records import Record
from opents_cli.trace.state import subject_of

_LONGEST_CYCLE: Final = 2048
"""Counted in turns on which the subject has records. It is part of the format."""
_FEWEST_FOLDED: Final = 4
"""Fewer such turns are easier to read written out."""
_STARTS_TRIED: Final = 64
_NEVER_FOLDED: Final = ("start", "checksum", "end")

_Name = tuple[object, ...]


def _name(record: Record) -> _Name:
    """A subject as the `of` of a `repeat` has it."""
    event, key = subject_of(record)
    return (event, *key) if isinstance(key, tuple) else (event, key)


class _Entry(NamedTuple):
    order: int
    shape: bytes
    """The record without its turn, and with `fired` as the rise since the subject's last."""


class _History:
    """One subject's records, by the turns on which it has any."""

    def __init__(self) -> None:
        self.turns: list[int] = []
        self.entries: list[list[_Entry]] = []
        self.fired: list[int] = [0]
        """The count before each of those turns, and after the last."""


class CycleFolder:
    """Takes a run's records in order, and gives them back with `repeat` records for cycles."""

    def __init__(self) -> None:
        self._histories: defaultdict[_Name, _History] = defaultdict(_History)
        self._shapes: dict[bytes, bytes] = {}
        self._order = count()
        self._kept: list[tuple[int, Record]] = []

    def add(self, record: Record) -> None:
        if record["event"] in _NEVER_FOLDED:
            self._kept.append((next(self._order), record))
            return
        history = self._histories[_name(record)]
        if not history.turns or history.turns[-1] != record["turn"]:
            history.turns.append(record["turn"])
            history.entries.append([])
            history.fired.append(history.fired[-1])
        timeless = record | {"turn": 0}
        if "fired" in record:
            timeless["fired"] -= history.fired[-1]
            history.fired[-1] = record["fired"]
        shape = msgspec.json.encode(timeless)
        history.entries[-1].append(_Entry(next(self._order), self._shapes.setdefault(shape, shape)))

    def folded(self) -> list[Record]:
        kept = list(self._kept)
        for name, history in self._histories.items():
            kept += _fold(name, history)
        return [record for _, record in sorted(kept, key=lambda pair: pair[0])]


def _fold(name: _Name, history: _History) -> Iterator[tuple[int, Record]]:
    turns = history.turns
    shapes = [b"".join([entry.shape for entry in entries]) for entries in history.entries]
    seen: defaultdict[bytes, list[int]] = defaultdict(list)
    at = 0
    while at < len(turns):
        start, length = _longest_repeat(turns, shapes, at, seen[shapes[at]][-_STARTS_TRIED:])
        if length:
            repeat = {"turn": turns[at], "event": "repeat", "of": name}
            repeat |= {"every": turns[at] - turns[start], "until": turns[at + length - 1]}
            if rise := history.fired[at] - history.fired[start]:
                repeat["adds"] = rise
            yield history.entries[at][0].order, repeat
        else:
            yield from _written_out(history, at)
        for index in range(at, at + max(length, 1)):
            seen[shapes[index]].append(index)
        at += max(length, 1)


def _longest_repeat(
    turns: list[int], shapes: list[bytes], at: int, starts: list[int]
) -> tuple[int, int]:
    """Which of `starts` begins the cycle that goes on longest from `at`, and for how long."""
    best = (0, 0)

    def agrees(start: int, offset: int) -> bool:
        return (
            at + offset < len(turns)
            and turns[at + offset] - turns[start + offset] == turns[at] - turns[start]
            and shapes[at + offset] == shapes[start + offset]
        )

    for start in reversed(starts):
        needed = max(best[1] + 1, at - start, _FEWEST_FOLDED)
        if at - start <= _LONGEST_CYCLE and agrees(start, needed - 1):
            length = next(offset for offset in count() if not agrees(start, offset))
            if length >= needed:
                best = (start, length)
    return best


def _written_out(history: _History, at: int) -> Iterator[tuple[int, Record]]:
    fired = history.fired[at]
    for order, shape in history.entries[at]:
        record = msgspec.json.decode(shape) | {"turn": history.turns[at]}
        if "fired" in record:
            fired = record["fired"] = fired + record["fired"]
        yield order, record


class CycleReader:
    """Turns `repeat` records back into the records that they stand for."""

    def __init__(self) -> None:
        self._past: defaultdict[_Name, deque[list[Record]]] = defaultdict(
            lambda: deque(maxlen=_LONGEST_CYCLE)
        )
        """Each subject's latest records, a list to a turn."""
        self._due: list[tuple[int, int, Record, Record]] = []
        """A heap of the turn, the order, the record one cycle earlier, and its `repeat`."""
        self._order = count()
        self._until: dict[_Name, int] = {}
        """The last turn of each subject's latest `repeat`."""
        self.held = 0
        """How many records are kept in memory."""

    def note(self, record: Record) -> None:
        """Every record that is written out, since a later `repeat` may refer to it."""
        past = self._past[_name(record)]
        if not past or past[-1][0]["turn"] != record["turn"]:
            self.held -= len(past[0]) if len(past) == _LONGEST_CYCLE else 0
            past.append([])
        past[-1].append(dict(record))
        self.held += 1

    def begin(self, repeat: Record) -> int:
        """About how many records it stands for; 0 if its subject has no such cycle."""
        turn, every, name = repeat["turn"], repeat["every"], tuple(repeat["of"])
        if turn <= self._until.get(name, turn - 1):
            return 0  # Cycles that overlapped would multiply each other.
        self._until[name] = repeat["until"]
        past = self._past[name]
        cycle = [
            record for each in past if turn - every <= each[0]["turn"] < turn for record in each
        ]
        for record in cycle:
            self._schedule(record, repeat)
        cycles: int = max(repeat["until"] - turn, 0) // every + 1
        return len(cycle) * cycles

    def due_before(self, turn: int) -> Iterator[Record]:
        while self._due and self._due[0][0] < turn:
            due, _, earlier, repeat = heapq.heappop(self._due)
            record = earlier | {"turn": due}
            if "fired" in record:
                record["fired"] += repeat.get("adds", 0)
            self.note(record)
            self._schedule(record, repeat)
            yield dict(record)

    def _schedule(self, earlier: Record, repeat: Record) -> None:
        due = earlier["turn"] + repeat["every"]
        if due <= repeat["until"]:
            heapq.heappush(self._due, (due, next(self._order), earlier, repeat))
