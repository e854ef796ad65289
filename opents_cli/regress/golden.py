"""Comparing a run with the golden trace beside its scenario, and updating that golden."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Final

from opents_cli.core.problems import InputError, Position
from opents_cli.core.version import VERSION
from opents_cli.core.words import listed
from opents_cli.formats.ini import IniFile
from opents_cli.load.scenario.reading import is_scenario
from opents_cli.regress.common_level import CommonLevel
from opents_cli.regress.divergence import Divergence, first_divergence
from opents_cli.regress.problem import CaseProblem
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.run import Run
from opents_cli.trace.files import encode_record, read_trace, written_records
from opents_cli.trace.golden_file import golden_bytes
from opents_cli.trace.levels import level_of
from opents_cli.trace.records import Record
from opents_cli.trace.state import subject_of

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


def require_own_golden(scenario: Path) -> None:
    """Two scenarios with one golden would each overwrite the other's."""
    for other in sorted(scenario.parent.iterdir()):
        is_namesake = other.stem.lower() == scenario.stem.lower() and is_scenario(other.name)
        if is_namesake and not other.samefile(scenario):
            message = f"would share the golden {scenario.stem}{SUFFIX} with {other.name}"
            raise InputError(message, Position(str(scenario)), "Rename one of them.")


def compare(run: Run, records: Iterator[Record], golden: Path) -> CaseProblem | None:
    stored = read_trace(golden)
    stored_start, start = next(stored), next(records)
    common = CommonLevel(run.scenario.trace, [stored_start])
    divergence = first_divergence(
        common.reduce(stored_start, stored),
        common.reduce(start, records),
        common.ordered,
        whole=False,  # `_line_of` finds any damage further on.
    )
    if divergence is None:
        return None
    glossary = GameGlossary(run.data)
    return CaseProblem(
        Position(str(golden), _line_of(golden, divergence)),
        f"the run departs from its golden on {divergence.when()}",
        [
            f"golden: {divergence.words(divergence.first, glossary)}",
            f"now:    {divergence.words(divergence.second, glossary)}",
            *divergence.remarks(),
            *_explanations(run, stored_start, start),
            "If that is intended, accept it with --update.",
        ],
        divergence.turn,
        subject_of(divergence.first or divergence.second or start),
    )


def rewritten(run: Run, records: Iterator[Record], golden: Path) -> bytes | None:
    """The golden's new content, or None if only its checksum of the inputs would change."""
    start = next(records) | {"inputs": _fingerprint(run)}
    content = golden_bytes(start, records, run.scenario.trace)
    with suppress(InputError):
        stored = [record for _, record in written_records(golden)]
        if "inputs" in stored[0]:
            stored[0]["inputs"] = start["inputs"]
        if b"".join(map(encode_record, stored)) == content:
            return None
    return content


def _line_of(golden: Path, divergence: Divergence) -> int:
    """The record that differs, or else the first from its turn on, as where a cycle holds it."""
    later = [
        (position.line, record)
        for position, record in written_records(golden)
        if record["event"] != "start" and record["turn"] >= divergence.turn
    ]
    exact = [line for line, record in later if record == divergence.first]
    return exact[0] if exact else later[0][0] if later else 0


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
            yield "The new release may explain it, and so may a change in your files."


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
