"""Reading a stored trace or golden, which has one JSON object a line."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Final, TypedDict

import msgspec

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Position
from opents_cli.trace.cycles import CycleReader
from opents_cli.trace.records import Record

GOLDEN_FORMAT: Final = 2
"""Format 1, which `run` writes, with `repeat`, `checksum` and `verdict` records added."""

Place = str | tuple[int, int] | None


class _Standing(TypedDict):
    id: str
    type: str
    verdict: str
    script_line: int | None
    cause: str


class _File(TypedDict):
    name: str


class _RecordFields(TypedDict, total=False):
    """The fields that we rely on. Any other is let through, since a later release may add it."""

    turn: int
    event: str
    format: int
    version: str
    turns: int
    trace: str
    files: list[_File]
    id: str
    type: str
    house: str
    state: str
    script: str | None
    script_line: int | None
    mission: int | str | None
    members: int
    center: Place
    target: Place
    destination: Place
    cell: Place
    health: float
    facing: int
    team: str | None
    why: str
    fired: int
    scope: str
    number: int
    set: bool
    outcome: str
    enemy: str | None
    kind: str
    text: str
    cause: str
    cells: list[tuple[int, int]]
    teams: list[_Standing]
    verdict: str
    of: list[str | int | None]
    every: Annotated[int, msgspec.Meta(ge=1)]
    until: int
    adds: int
    since: int
    crc: str
    listed_before: dict[str, int]
    listed_teams: int


_REQUIRED: Final = {
    "start": ("format",),
    "end": ("outcome", "teams"),
    "team": ("id",),
    "object": ("id",),
    "trigger": ("id", "fired"),
    "ai_trigger": ("id", "house"),
    "house": ("id",),
    "route": ("id", "cells"),
    "destroyed": ("id", "house"),
    "alliance": ("id", "other", "allied"),
    "no_team": ("type",),
    "superweapon": ("type", "house", "cell"),
    "built": ("type", "house", "cell"),
    "variable": ("scope", "number", "set"),
    "outcome": ("outcome",),
    "cue": ("kind", "text"),
    "unmodelled": ("kind", "text"),
    "what_if": ("text",),
    "crash": ("cause",),
    "repeat": ("of", "every", "until"),
    "checksum": ("since", "crc"),
    "verdict": tuple(_Standing.__annotations__),
}


def encode_record(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def read_trace(path: Path) -> Iterator[Record]:
    """Its records from `start` to `end`. Damage raises InputError when the reading reaches it."""
    written = written_records(path)
    _, start = next(written)
    yield start
    if start["format"] < GOLDEN_FORMAT:
        yield from (record for _, record in written)
    else:
        yield from _unfolded(written, start.get("turns", limits.TURNS))


def written_records(path: Path) -> Iterator[tuple[Position, Record]]:
    """One for each line, with its cycles still folded."""
    last: Record = {}
    position = Position(str(path))
    for number, line in _lines(path):
        position = Position(str(path), number)
        record = _decode(line, position)
        if problem := _misplaced(record, last):
            raise _damaged(problem, position)
        if not last and record["format"] > GOLDEN_FORMAT:
            known = f"this release reads up to {GOLDEN_FORMAT}"
            message = f"has trace format {record['format']}, and {known}"
            raise InputError(message, position, "Upgrade opents.")
        last = record
        yield position, record
    if last.get("event") != "end":
        raise _damaged("it stops before its `end` record" if last else "it is empty", position)


def _unfolded(written: Iterator[tuple[Position, Record]], turns: int) -> Iterator[Record]:
    """Within a turn, repeated records come after the others, but before `end`."""
    cycles, teams, repeated = CycleReader(), [], 0
    for written_out, (position, record) in enumerate(written):
        event = record["event"]
        for due in cycles.due_before(record["turn"] + (event == "end")):
            if cycles.held - written_out > limits.TRACE_REPEATS_HELD:
                most = f"the limit of {limits.TRACE_REPEATS_HELD:,} records at one time"
                raise _damaged(f"the cycles before this line take more than {most}", position)
            yield due
        if event == "repeat":
            count = cycles.begin(record)
            repeated += count
            if not count:
                raise _damaged("there is nothing for this to repeat", position)
            if repeated > limits.TRACE_REPEATS:
                problem = f"it repeats more than the limit of {limits.TRACE_REPEATS:,} records"
                raise _damaged(problem, position)
            if record["until"] > turns:
                raise _damaged(f"it repeats past the run's {turns:,} turns", position)
        elif event == "verdict":
            teams.append({field: record[field] for field in _Standing.__annotations__})
        elif event == "end":
            yield record | {"teams": teams}
        else:
            cycles.note(record)
            yield record


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    try:
        with path.open("rb") as stream:
            lines = iter(partial(stream.readline, limits.TRACE_LINE_BYTES), b"")
            for number, line in enumerate(lines, 1):
                if len(line) == limits.TRACE_LINE_BYTES:
                    problem = f"the line is longer than {limits.TRACE_LINE_BYTES >> 20} MB"
                    raise _damaged(problem, Position(str(path), number))
                if line := line.removeprefix(BOM_UTF8).strip():
                    yield number, line
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", Position(str(path))) from error


def _decode(line: bytes, position: Position) -> Record:
    if line.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        hint = "Windows PowerShell's > does that. Write it with `opents run --trace FILE`."
        raise InputError("saved as UTF-16, but a trace is UTF-8", position, hint)
    if line.startswith(b"<<<<<<<"):
        raise _damaged("it holds an unresolved merge conflict", position)
    if b"}\r{" in line:
        raise _damaged("its lines end with CR alone", position)
    try:
        record = msgspec.json.decode(line, type=Record)
        msgspec.convert(record, _RecordFields)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise _damaged(str(error), position) from error
    for field in ("turn", "event", *_REQUIRED.get(record.get("event", ""), ())):
        if field not in record:
            raise _damaged(f"the record has no `{field}`", position)
    return record


def _misplaced(record: Record, last: Record) -> str:
    if not last:
        return "" if record["event"] == "start" else "it does not begin with a `start` record"
    if last["event"] == "end":
        return "it goes on after its `end` record"
    if record["event"] == "start":
        return "it has a second `start` record"
    if record["turn"] < last["turn"]:
        return f"turn {record['turn']} comes after turn {last['turn']}"
    return ""


def _damaged(problem: str, position: Position) -> InputError:
    hint = "Restore it from version control. `opents test --update` writes a golden afresh."
    return InputError(f"damaged trace: {problem}", position, hint)
