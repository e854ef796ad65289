"""Golden traces: a run's records, kept beside its scenario for later runs to match."""

import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Final

from opents_cli.core.problems import InputError, Position
from opents_cli.core.version import VERSION
from opents_cli.core.words import listed
from opents_cli.formats.ini import IniFile
from opents_cli.regress.divergence import first_divergence
from opents_cli.regress.problem import Problem
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.run import Run
from opents_cli.trace.files import encode_record, read_trace
from opents_cli.trace.levels import condensed, level_of
from opents_cli.trace.records import Record

SUFFIX: Final = ".trace"
_SETTINGS: Final = ("turns", "seed", "difficulty", "mode", "player", "engine", "terrain")
_LAYOUT: Final = re.compile(r";[^\n]*|[\s\ufeff]+")
"""Comments and spacing."""


def golden_path(scenario: Path) -> Path:
    """An existing file in any letter case, as on Windows, or else where a new one goes."""
    wanted = scenario.with_suffix(SUFFIX)
    if wanted.exists():
        return wanted
    others = wanted.parent.glob("*.[tT][rR][aA][cC][eE]")
    return next((path for path in others if path.name.lower() == wanted.name.lower()), wanted)


def compare(run: Run, records: Iterator[Record], golden: Path) -> Problem | None:
    stored = read_trace(golden)
    stored_start, start = next(stored), next(records)
    level = run.scenario.trace
    divergence = first_divergence(condensed(stored, level), condensed(records, level))
    if divergence is None:
        return None
    glossary = GameGlossary(run.data)
    return Problem(
        Position(str(golden), _line_of_turn(golden, divergence.turn)),
        f"the run departs from its golden on {divergence.when()}",
        [
            f"golden: {divergence.words(divergence.first, glossary)}",
            f"now:    {divergence.words(divergence.second, glossary)}",
            *_explanations(run, stored_start, start),
            "If that is intended, accept it with --update.",
        ],
        divergence.turn,
    )


def rewritten(run: Run, records: Iterator[Record], golden: Path) -> bytes | None:
    """The golden's new content, or None if it already tells this run as this release does."""
    level = run.scenario.trace
    start = next(records) | {"trace": level}
    body = _encoded(condensed(records, level))
    with suppress(InputError):
        stored = read_trace(golden)
        stored_start = next(stored)
        alike = all(stored_start.get(key) == start[key] for key in ("version", "trace", *_SETTINGS))
        if alike and _encoded(stored) == body:
            return None
    return encode_record(start | {"inputs": _fingerprint(run)}) + body


def _encoded(records: Iterable[Record]) -> bytes:
    """What each trigger waits for is left out: it is long, and is never compared."""
    return b"".join(
        encode_record({field: value for field, value in record.items() if field != "triggers"})
        for record in records
    )


def _line_of_turn(golden: Path, turn: int) -> int:
    lines = (
        number
        for number, record in enumerate(read_trace(golden), 1)
        if number > 1 and record["turn"] >= turn
    )
    return next(lines, 0)


def _explanations(run: Run, stored: Record, start: Record) -> Iterator[str]:
    then, now = stored | {"trace": level_of(stored)}, start | {"trace": run.scenario.trace}
    for key in (*_SETTINGS, "trace"):
        if key in then and then[key] != now[key]:
            yield f"The golden was written with {key} {then[key]}, and this run has {now[key]}."
    before, after = ({file["name"] for file in each.get("files", [])} for each in (stored, start))
    if before and after - before:
        yield f"This run also reads {listed(sorted(after - before))}."
    if before - after:
        yield f"This run no longer reads {listed(sorted(before - after))}."
    if stored.get("version", VERSION) != VERSION:
        yield f"The golden was written by opents {stored['version']}, and this is {VERSION}."
        if stored.get("inputs") == _fingerprint(run):
            yield "The scenario and its INI files are unchanged, so the new release explains it."
        else:
            yield "The new release may explain it, but your files have changed too."


def _fingerprint(run: Run) -> str:
    """A checksum of the scenario and of what its INI files say."""
    data = run.data
    checksum = zlib.crc32(b"".join(Path(run.scenario.name).read_bytes().split()))
    for file in chain(data.rules.ini.files, data.rules.art.files, data.teams.ini.files):
        checksum = zlib.crc32(_substance(file), checksum)
    return f"{checksum:08x}"


@lru_cache(maxsize=16)
def _substance(file: IniFile) -> bytes:
    text = "\n".join(
        f"{name}\n{body}"
        for name in sorted(file.sections)
        for _, body in file.sections[name].bodies
    )
    return _LAYOUT.sub("", text).encode(errors="replace")
