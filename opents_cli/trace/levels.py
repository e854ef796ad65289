"""How much of a run a stored trace keeps."""

from collections.abc import Iterable, Iterator
from typing import Final

from opents_cli.trace.records import EVERYTHING, MEMBERS, STORY, Record
from opents_cli.trace.state import Subject, is_farewell, subject_of

DETAIL_OF_LEVEL: Final = {
    "story": STORY,
    "transitions": MEMBERS,
    "steps": MEMBERS,
    "everything": EVERYTHING,
}
"""What the simulation must record for each level, coarsest first."""

_ENVELOPE: Final = ("turn", "event", "id")


def level_of(start: Record) -> str:
    level: str = start.get("trace", "")
    return level if level in DETAIL_OF_LEVEL else "steps"


def is_step(field: str, value: object) -> bool:
    """Whether a field drifts as things walk, fight and earn, without anything being decided."""
    if field == "center":
        return isinstance(value, list)
    return field in ("cell", "facing", "health", "credits")


def condensed(records: Iterable[Record], level: str) -> Iterator[Record]:
    """The records that a level keeps. Condensing twice is the same as condensing once."""
    kept = (record for record in records if record["event"] != "route")
    if level == "story":
        kept = (_without_places(record) for record in kept if record["event"] != "object")
    return _transitions(kept) if level in ("story", "transitions") else kept


def _without_places(record: Record) -> Record:
    return {field: record[field] for field in record if field not in ("center", "target")}


def _transitions(records: Iterable[Record]) -> Iterator[Record]:
    """Steps are held back until their subject's next transition, which then says where it is."""
    held: dict[Subject, Record] = {}
    for record in records:
        if record["event"] not in ("team", "object", "house"):
            yield record
            continue
        subject = subject_of(record)
        if "type" not in record:  # Only a first record keeps its facing.
            record = {field: record[field] for field in record if field != "facing"}
        changes = {field: record[field] for field in record if field not in (*_ENVELOPE, "why")}
        if record["event"] == "house" and subject not in held and changes.get("enemy") is None:
            changes.pop("enemy", None)  # A house that merely exists has done nothing.
        if all(is_step(field, value) for field, value in changes.items()):
            held.setdefault(subject, {}).update(changes)
        else:
            steps = held.pop(subject, {})
            if not is_farewell(record):
                held[subject] = {}
            yield record | {field: steps[field] for field in sorted(steps) if field not in record}
