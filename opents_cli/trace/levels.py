"""Trace levels: which of a run's records a golden lists, and checksums that cover the rest."""

import zlib
from collections.abc import Iterable, Iterator
from typing import Final

import msgspec

from opents_cli.core.clock import MINUTE
from opents_cli.trace.records import EVERYTHING, MEMBERS, STORY, Record
from opents_cli.trace.state import Subject, is_farewell, subject_of

DETAIL_OF_LEVEL: Final = {
    "story": STORY,
    "transitions": MEMBERS,
    "steps": MEMBERS,
    "everything": EVERYTHING,
}
"""What the simulation must record for each level, coarsest first."""

WITHOUT_STEPS: Final = ("story", "transitions")

_REMARKS: Final = ("route", "destroyed", "alliance")
"""Events that explain a run to its reader. No level lists them, so they are never compared."""
_ENVELOPE: Final = ("turn", "event", "id")
_PROSE: Final = frozenset(("why", "cause", "text", "teams", "triggers"))
"""Explanations quote editor names and get reworded, so they are never compared."""
_encode_sorted: Final = msgspec.json.Encoder(order="sorted").encode


def level_of(start: Record) -> str:
    level: str = start.get("trace", "")
    return level if level in DETAIL_OF_LEVEL else "steps"


def is_step(field: str, value: object) -> bool:
    """Whether a field drifts as things walk, fight and earn, without anything being decided."""
    if field == "center":
        return isinstance(value, list)
    return field in ("cell", "facing", "health", "credits")


def facts(record: Record) -> Record:
    """The part of a record that is compared. The text of a cue is the mission's own."""
    if record.get("event") == "cue" or _PROSE.isdisjoint(record):
        return record
    return {field: value for field, value in record.items() if field not in _PROSE}


def with_checksums(records: Iterable[Record], level: str) -> Iterator[Record]:
    """Adds a `checksum` after each minute in which the level's subjects change, if only by a step.

    Each stands alone, so that a pull request shows which minutes differ.
    """
    since, crc = 0, 0

    def checksum(turn: int) -> Record:
        return {"turn": turn, "event": "checksum", "since": since, "crc": f"{crc:08x}"}

    for record in _of_level(records, level):
        if record["turn"] >= since + MINUTE:
            if crc:
                yield checksum(since + MINUTE - 1)
            since, crc = record["turn"] // MINUTE * MINUTE, 0
        if record["event"] == "end":
            crc = zlib.crc32(_encode_sorted(list(map(facts, record["teams"]))), crc)
            yield checksum(record["turn"])
        elif record["event"] != "start" and not _is_idle_house(record):
            crc = zlib.crc32(_encode_sorted(facts(record)), crc)
        yield record


def condensed(
    records: Iterable[Record], level: str, with_last_steps: bool = False
) -> Iterator[Record]:
    """The records that a level lists. Condensing twice is the same as condensing once.

    `with_last_steps` adds, on the last turn, the steps that no transition has come to report.
    """
    kept = _of_level(records, level)
    return _transitions(kept, with_last_steps) if level in WITHOUT_STEPS else kept


def _of_level(records: Iterable[Record], level: str) -> Iterator[Record]:
    for record in records:
        if level == "story" and record["event"] == "team":
            kept = {field: record[field] for field in record if field not in ("center", "target")}
            if kept.keys() - {*_ENVELOPE, "why"}:
                yield kept
        elif record["event"] not in _REMARKS and (level != "story" or record["event"] != "object"):
            yield record


def _is_idle_house(record: Record) -> bool:
    """A first record that says only that the house exists, as an unused TeamType can make it."""
    return record["event"] == "house" and (record.get("credits"), record.get("enemy", "")) == (
        0,
        None,
    )


def _transitions(records: Iterable[Record], with_last_steps: bool) -> Iterator[Record]:
    """Steps are held back until their subject's next transition, which then says where it is."""
    held: dict[Subject, Record] = {}
    for record in records:
        if record["event"] not in ("team", "object", "house"):
            if record["event"] == "end" and with_last_steps:
                for (event, identifier), steps in sorted(held.items()):
                    if steps:
                        yield {"turn": record["turn"], "event": event, "id": identifier} | steps
            yield record
            continue
        subject = subject_of(record)
        if "facing" in record and "type" not in record:  # Only a first record keeps its facing.
            record = {field: record[field] for field in record if field != "facing"}
        changes = {field: record[field] for field in record if field not in (*_ENVELOPE, "why")}
        if record["event"] == "house" and subject not in held and changes.get("enemy") is None:
            changes = {} if _is_idle_house(record) else changes
            changes.pop("enemy", None)
        if all(is_step(field, value) for field, value in changes.items()):
            held.setdefault(subject, {}).update(changes)
        else:
            steps = held.pop(subject, {})
            if not is_farewell(record):
                held[subject] = {}
            yield record | {field: steps[field] for field in sorted(steps) if field not in record}
