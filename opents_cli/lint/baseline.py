"""A record of accepted findings, so that an old mod can fail CI on new ones only.

An entry names a file, a code and a place. The place is a section and a row, never a line number,
so it survives lines that move, and it holds none of a message, so it survives new wording.
"""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Position
from opents_cli.lint.finding import Finding

_HEADER = "# Findings that `opents check --baseline` accepts: file, code and place, between tabs.\n"


def baseline_text(findings: Sequence[Finding], checked: Sequence[Path], baseline: Path) -> str:
    """The entries of files that were not checked this time are kept."""
    replaced = {_key(_named(file, baseline)) for file in checked}
    earlier = _read(baseline) if baseline.exists() else []
    entries = [entry for entry in earlier if _key(entry.partition("\t")[0]) not in replaced]
    entries += [_entry(finding, baseline) for finding in findings]
    return _HEADER + "".join(f"{entry}\n" for entry in sorted(entries))


def beyond_baseline(findings: Sequence[Finding], baseline: Path) -> list[Finding]:
    """Each entry accepts one finding, so a second of the same kind in one place is still new."""
    accepted = Counter(map(_key, _read(baseline)))
    new: list[Finding] = []
    for finding in findings:
        key = _key(_entry(finding, baseline))
        accepted[key] -= 1
        if accepted[key] < 0:
            new.append(finding)
    return new


def _read(baseline: Path) -> list[str]:
    try:
        if baseline.stat().st_size > limits.BASELINE_BYTES:
            message = f"larger than the limit of {limits.BASELINE_BYTES >> 20} MB"
            raise InputError(message, Position(str(baseline)))
        lines = baseline.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        position = Position(str(baseline), error.object.count(b"\n", 0, error.start) + 1)
        raise InputError("this is not UTF-8", position, "Save the file as UTF-8.") from None
    except OSError as error:
        hint = "Write one with --update-baseline."
        raise InputError(str(error.strerror), Position(str(baseline)), hint) from error
    entries: list[str] = []
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.startswith("# "):
            continue
        if line.count("\t") != 2:
            hint = "An entry is a file, a code and a place, with a tab between them."
            raise InputError("not an entry of a baseline", Position(str(baseline), number), hint)
        entries.append(line)
    return entries


def _entry(finding: Finding, baseline: Path) -> str:
    return f"{_named(Path(finding.file), baseline)}\t{finding.code}\t{finding.place}"


def _named(file: Path, baseline: Path) -> str:
    """From the baseline's folder, so that it does not matter where the command runs."""
    try:
        return Path(os.path.relpath(file, baseline.parent)).as_posix()
    except ValueError:  # On another Windows drive.
        return file.as_posix()


def _key(entry: str) -> str:
    """Windows ignores letter case in paths, and editors change it and the spacing."""
    return " ".join(entry.lower().split())
