"""A trace narrowed to some teams and their members."""

from collections.abc import Collection, Iterable, Iterator
from typing import Final

from opents_cli.trace.records import Record
from opents_cli.trace.state import TraceState, is_farewell

_ALWAYS_KEPT: Final = ("start", "what_if", "outcome", "crash", "unmodelled")


def focused(records: Iterable[Record], wanted: Collection[str]) -> Iterator[Record]:
    """`wanted` holds IDs of teams and of TeamTypes. An object is kept from the turn it joins."""
    state = TraceState()
    members: set[str] = set()

    def is_wanted(team: Record) -> bool:
        return team.get("id") in wanted or team.get("type") in wanted

    for record in records:
        event = record["event"]
        fields = state.known(record) | record
        state.apply(record)
        if event in _ALWAYS_KEPT or (event in ("team", "no_team") and is_wanted(fields)):
            yield record
        elif event == "end":
            yield record | {"teams": list(filter(is_wanted, record["teams"])), "triggers": []}
        elif event in ("object", "route") and record["id"] in members:
            yield record
            if is_farewell(record):
                members.remove(record["id"])
        elif event == "object" and is_wanted(state.teams.get(fields.get("team") or "", {})):
            members.add(record["id"])
            yield fields
