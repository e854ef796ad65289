"""Finding the first difference between two traces."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, zip_longest
from typing import Final, NamedTuple

from opents_cli.core.clock import clock_text
from opents_cli.trace.levels import facts
from opents_cli.trace.phrases import Glossary, phrase
from opents_cli.trace.records import Record
from opents_cli.trace.state import Subject, TraceState, subject_of

_LOOK_AHEAD: Final = 200_000
"""Records. A few lines of a golden can stand for millions."""


class Divergence(NamedTuple):
    """What each trace says next about the first subject on which they disagree."""

    turn: int
    first: Record | None
    second: Record | None
    known: Record
    """That subject's fields while the traces still agreed."""
    unlisted: tuple[int, int] | None = None
    """The first and last turn of an earlier minute in which only the checksums differ."""

    def is_unlisted(self) -> bool:
        """Whether nothing but a checksum differs."""
        return (self.first or self.second or {}).get("event") == "checksum"

    def when(self) -> str:
        if self.unlisted and self.is_unlisted():
            return _span_text(self.unlisted)
        return f"turn {self.turn} ({clock_text(self.turn)})"

    def words(self, record: Record | None, glossary: Glossary) -> str:
        """Describes `first` or `second`, whichever is given as `record`."""
        if self.is_unlisted():
            return f"steps with checksum {record['crc']}" if record else "nothing changes"
        if record is None:
            other = phrase(self.first or self.second or {}, self.known, glossary)
            return f"nothing more about {other.subject}"
        said = phrase(record, self.known, glossary)
        return (
            f"{said}" if record["turn"] == self.turn else f"not until turn {record['turn']}: {said}"
        )

    def remarks(self) -> list[str]:
        """What only the checksums show."""
        if self.unlisted is None:
            return []
        what = "a cell, facing, health, credits or something else that the golden does not list"
        if self.is_unlisted():
            return [f"The difference is in {what}. `trace: steps` lists everything."]
        return [f"The runs already differ on {_span_text(self.unlisted)}, in {what}."]


def _span_text(turns: tuple[int, int]) -> str:
    first, last = turns
    return f"turns {first} to {last} ({clock_text(first)} to {clock_text(last)})"


def first_divergence(
    first: Iterable[Record], second: Iterable[Record], ordered: bool = True, whole: bool = True
) -> Divergence | None:
    """If `whole`, reads both to the end. Otherwise it looks only so far past the difference.

    Unless `ordered`, the order of subjects within a turn is left to the checksums. A record that
    differs says more than a checksum, so it is preferred even where it comes later.
    """
    our_sums: dict[int, Record] = {}
    their_sums: dict[int, Record] = {}
    left = _turns(_without_checksums(first, our_sums))
    right = _turns(_without_checksums(second, their_sums))
    state = TraceState()
    found = None
    for ours, theirs in zip_longest(left, right, fillvalue=list[Record]()):
        if not _agree(ours, theirs, ordered):
            most = None if whole else _LOOK_AHEAD
            our_rest, their_rest = (islice(chain.from_iterable(s), most) for s in (left, right))
            found = _locate(ours, theirs, our_rest, their_rest, state)
            break
        for record in ours:
            state.apply(record)
    for _ in chain(left, right) if whole else ():
        pass
    for since in sorted(our_sums | their_sums):
        our_sum, their_sum = our_sums.get(since), their_sums.get(since)
        if our_sum != their_sum:
            minute = since, (our_sum or their_sums[since])["turn"]
            if found is None:
                return Divergence(since, our_sum, their_sum, {}, minute)
            return found._replace(unlisted=minute) if minute[1] < found.turn else found
    return found


def _without_checksums(records: Iterable[Record], sums: dict[int, Record]) -> Iterator[Record]:
    for record in records:
        if record["event"] == "checksum":
            sums[record["since"]] = record
        else:
            yield record


def _agree(ours: list[Record], theirs: list[Record], ordered: bool) -> bool:
    if list(map(facts, ours)) == list(map(facts, theirs)):
        return True
    return not ordered and _by_subject(ours) == _by_subject(theirs)


def _by_subject(records: list[Record]) -> dict[Subject, list[Record]]:
    found: dict[Subject, list[Record]] = {}
    for record in records:
        found.setdefault(subject_of(record), []).append(facts(record))
    return found


def _turns(records: Iterable[Record]) -> Iterator[list[Record]]:
    for _, group in groupby(_comparable(records), lambda record: record["turn"]):
        yield list(group)


def _comparable(records: Iterable[Record]) -> Iterator[Record]:
    """Drops `start`, and adds a record for each verdict so that a difference can name its team."""
    for record in records:
        if record["event"] == "end":
            yield record
            for team in record["teams"]:
                yield {"turn": record["turn"], "event": "verdict"} | {
                    field: team[field] for field in ("id", "verdict", "script_line", "cause")
                }
        elif record["event"] != "start":
            yield record


def _locate(
    ours: list[Record],
    theirs: list[Record],
    our_rest: Iterator[Record],
    their_rest: Iterator[Record],
    state: TraceState,
) -> Divergence:
    """`ours` and `theirs` are the first turns' records that differ, not always of one turn."""
    agreed = 0
    while agreed < min(len(ours), len(theirs)) and facts(ours[agreed]) == facts(theirs[agreed]):
        state.apply(ours[agreed])
        agreed += 1
    ours, theirs = ours[agreed:], theirs[agreed:]
    unmatched = _missing_from(theirs, ours) + _missing_from(ours, theirs)
    if not unmatched and ours and theirs:  # The same things happen in another order.
        return Divergence(ours[0]["turn"], ours[0], theirs[0], {})
    odd = min(unmatched or ours or theirs, key=lambda record: record["turn"])

    def next_about_it(records: Iterable[Record]) -> Record | None:
        return next((record for record in records if subject_of(record) == subject_of(odd)), None)

    return Divergence(
        odd["turn"],
        next_about_it(chain(ours, our_rest)),
        next_about_it(chain(theirs, their_rest)),
        state.known(odd),
    )


def _missing_from(others: list[Record], records: list[Record]) -> list[Record]:
    present = {repr(sorted(facts(other).items())) for other in others}
    return [record for record in records if repr(sorted(facts(record).items())) not in present]
