"""The first place where two traces part."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, zip_longest
from typing import Final, NamedTuple

from opents_cli.core.clock import clock_text
from opents_cli.trace.phrases import Glossary, phrase
from opents_cli.trace.records import Record
from opents_cli.trace.state import TraceState, subject_of

_PROSE: Final = ("why", "cause", "text", "teams", "triggers")
"""Explanations quote editor names and get reworded, so a difference in them is no divergence."""


class Divergence(NamedTuple):
    """What each trace says next about the first subject on which they disagree."""

    turn: int
    first: Record | None
    second: Record | None
    known: Record
    """That subject's fields while the traces still agreed."""

    def when(self) -> str:
        return f"turn {self.turn} ({clock_text(self.turn)})"

    def words(self, record: Record | None, glossary: Glossary) -> str:
        """One side of it: `first` or `second`."""
        if record is None:
            other = phrase(self.first or self.second or {}, self.known, glossary)
            return f"nothing more about {other.subject}"
        said = phrase(record, self.known, glossary)
        return (
            f"{said}" if record["turn"] == self.turn else f"not until turn {record['turn']}: {said}"
        )


def facts(record: Record) -> Record:
    """The part of a record that is compared. The text of a cue is the mission's own."""
    if record.get("event") == "cue":
        return record
    return {field: value for field, value in record.items() if field not in _PROSE}


def first_divergence(first: Iterable[Record], second: Iterable[Record]) -> Divergence | None:
    """Reads both to the end, so that damage anywhere in a stored trace is found."""
    left, right = _turns(first), _turns(second)
    state = TraceState()
    found = None
    for ours, theirs in zip_longest(left, right, fillvalue=list[Record]()):
        if list(map(facts, ours)) != list(map(facts, theirs)):
            found = _locate(
                ours, theirs, chain.from_iterable(left), chain.from_iterable(right), state
            )
            break
        for record in ours:
            state.apply(record)
    for _ in chain(left, right):
        pass
    return found


def _turns(records: Iterable[Record]) -> Iterator[list[Record]]:
    for _, group in groupby(_comparable(records), lambda record: record["turn"]):
        yield list(group)


def _comparable(records: Iterable[Record]) -> Iterator[Record]:
    """Without `start`, and with a record for each verdict, so that one can be pointed at."""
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
