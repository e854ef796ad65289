"""A record of accepted findings, so that an old mod can fail CI on new ones only.

An entry names a file, a code, a place and a severity. The place is a section and a row, so it
survives lines that move and messages that are reworded.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.lint.finding import ERROR, SEVERITIES, Finding

_HEADER: Final = "# Findings that `opents check --baseline` accepts: file, code, place, severity."
_RANKS: Final = {name: rank for rank, name in enumerate(["", *SEVERITIES])}
"""Gravest first. An entry of release 0.1 names no severity, and accepts any."""


class _Accepted(NamedTuple):
    file: str
    code: str
    place: str
    severity: str = ""

    def key(self) -> str:
        return _folded(f"{self.file} {self.code} {self.place}")


def baseline_text(findings: Sequence[Finding], checked: Sequence[Path], baseline: Path) -> str:
    """Comments stay where they are, and so do the entries of files that were not checked."""
    replaced = {_folded(_named(file, baseline)) for file in checked}
    unwritten: dict[str, list[_Accepted]] = {}
    for entry in sorted(_entry(finding, baseline) for finding in findings):
        unwritten.setdefault(entry.key(), []).append(entry)
    lines: list[str | _Accepted] = []
    for line in _read(baseline) if baseline.exists() else [_HEADER]:
        if isinstance(line, str) or _folded(line.file) not in replaced:
            lines.append(line)
        elif unwritten.get(line.key()):
            lines.append(unwritten[line.key()].pop(0))
    lines = _merged(lines, [entry for entries in unwritten.values() for entry in entries])
    return "".join((line if isinstance(line, str) else "\t".join(line)) + "\n" for line in lines)


def _merged(lines: list[str | _Accepted], new: list[_Accepted]) -> list[str | _Accepted]:
    """New entries go in sorted order, but never between a comment and the entry below it."""
    new = sorted(new, reverse=True)
    merged: list[str | _Accepted] = []
    comments: list[str] = []
    for line in lines:
        if isinstance(line, str):
            comments.append(line)
            continue
        while merged and new and new[-1] < line:
            merged.append(new.pop())
        merged += [*comments, line]
        comments = []
    return [*merged, *comments, *reversed(new)]


def beyond_baseline(findings: Sequence[Finding], baseline: Path, notices: Notices) -> list[Finding]:
    """Each entry accepts one finding that is no graver than it says."""
    accepted: dict[str, list[int]] = {}
    for line in _read(baseline):
        if isinstance(line, _Accepted):
            accepted.setdefault(line.key(), []).append(_RANKS[line.severity])
    new: set[int] = set()
    for index, finding in sorted(enumerate(findings), key=lambda each: _RANKS[each[1].severity]):
        ranks = accepted.get(_entry(finding, baseline).key(), [])
        rank = max((each for each in ranks if each <= _RANKS[finding.severity]), default=None)
        if rank is None:
            new.add(index)
            continue
        ranks.remove(rank)
        if rank == _RANKS[""] and finding.severity == ERROR:
            message = "an entry with no severity accepts an error; --update-baseline adds them"
            notices.warn(Position(str(baseline)), message)
    return [findings[index] for index in sorted(new)]


def _read(baseline: Path) -> list[str | _Accepted]:
    """Its comments and blank lines as text, among its entries."""
    try:
        if baseline.stat().st_size > limits.BASELINE_BYTES:
            message = f"larger than the limit of {limits.BASELINE_BYTES >> 20} MB"
            raise InputError(message, Position(str(baseline)))
        lines = baseline.read_text(encoding="utf-8-sig").removesuffix("\n").split("\n")
    except UnicodeDecodeError as error:
        position = Position(str(baseline), error.object.count(b"\n", 0, error.start) + 1)
        raise InputError("this is not UTF-8", position, "Save the file as UTF-8.") from None
    except OSError as error:
        hint = "Write one with --update-baseline."
        raise InputError(str(error.strerror), Position(str(baseline)), hint) from error
    return [_line(text, Position(str(baseline), number)) for number, text in enumerate(lines, 1)]


def _line(text: str, position: Position) -> str | _Accepted:
    fields = text.split("\t")
    severity = "".join(fields[3:]).strip().lower()
    is_entry = len(fields) in (3, 4) and severity in _RANKS
    # A file's name can begin with # too.
    if not text.strip() or text.startswith("# " if is_entry else "#"):
        return text
    if not is_entry:
        hint = "An entry is a file, a code, a place and a severity, with a tab between them."
        raise InputError("not an entry of a baseline", position, hint)
    return _Accepted(fields[0], fields[1], fields[2], severity)


def _entry(finding: Finding, baseline: Path) -> _Accepted:
    file = _named(Path(finding.file), baseline)
    return _Accepted(file, finding.code, finding.place, finding.severity)


def _named(file: Path, baseline: Path) -> str:
    """The path from the baseline's folder, so that the working folder does not matter."""
    try:
        return Path(os.path.relpath(file, baseline.parent)).as_posix()
    except ValueError:  # On another Windows drive.
        return file.as_posix()


def _folded(text: str) -> str:
    """Windows ignores letter case in paths, and editors change it and the spacing."""
    return " ".join(text.lower().split())
