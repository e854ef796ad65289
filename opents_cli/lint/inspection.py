"""Running the checks over one file."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from opents_cli.core.problems import InputError
from opents_cli.core.words import counted
from opents_cli.lint.catalogue import CHECKS, UNREADABLE
from opents_cli.lint.causes import with_causes
from opents_cli.lint.check import FileCheck
from opents_cli.lint.checks.rules import FALLBACK
from opents_cli.lint.finding import MILDER, NOTE, SEVERITIES, Finding, Problem
from opents_cli.lint.loading import load_for_checking
from opents_cli.lint.source_lines import SourceLines
from opents_cli.lint.subject import Subject
from opents_cli.lint.targets import Target
from opents_cli.load.request import Overrides

_ENGINE_HINT: Final = (
    " If the file is for Vinifera or ts-patches, say so with --engine, and the numbers that "
    "they add are accepted."
)


def check_file(path: Path, overrides: Overrides, with_notes: bool = False) -> list[Finding]:
    """In the order of the file's lines. What lies in the game's other files is left out."""
    try:
        return _findings(Subject(load_for_checking(path, overrides, with_notes), with_notes))
    except InputError as error:
        file, line = error.position
        elsewhere = bool(file) and file != str(path)
        message = f"{error.position}: {error.message}" if elsewhere else error.message
        return [
            Finding(
                *(UNREADABLE.code, UNREADABLE.severity, str(path), 0 if elsewhere else line),
                *(f"Cannot be checked: {message}.", "", error.hint, "", ""),
            )
        ]


def check_target(target: Target, with_notes: bool) -> list[Finding]:
    return check_file(*target, with_notes)


def with_engine_hint(findings: Sequence[Finding]) -> list[Finding]:
    """Adds the advice about --engine to the first finding that another engine would accept."""
    first = next((finding for finding in findings if finding.extended), None)
    return [f._replace(message=f.message + _ENGINE_HINT) if f is first else f for f in findings]


def _findings(subject: Subject) -> list[Finding]:
    found: list[tuple[FileCheck, Problem]] = []
    for check in CHECKS.values():
        if check is not FALLBACK and (subject.with_notes or check.severity != NOTE):
            found += [(check, problem) for problem in _merged(check.search(subject))]
    explained = {problem.position for check, problem in found if check.severity != NOTE}
    found += [(FALLBACK, p) for p in FALLBACK.search(subject) if p.position not in explained]
    shown = [
        (check, problem)
        for check, problem in found
        if problem.position.file == subject.file.name
        and (subject.with_notes or _severity(check, problem) != NOTE)
    ]
    if not shown:
        return []
    source = SourceLines(subject.file)
    shown.sort(key=lambda each: (each[1].position.line, list(SEVERITIES).index(_severity(*each))))
    findings = [_finding(check, problem, source) for check, problem in shown]
    return with_causes(subject, [problem for _, problem in shown], findings)


def _severity(check: FileCheck, problem: Problem) -> str:
    return MILDER[check.severity] if problem.mild else check.severity


def _merged(problems: Iterable[Problem]) -> list[Problem]:
    """One finding for a faulty line, however many teams share its script."""
    alike: dict[object, dict[str, Problem]] = {}
    for problem in problems:
        key = problem.position, problem.topic or problem.message
        alike.setdefault(key, {})[problem.message] = problem
    merged = []
    for group in alike.values():
        worst = min(group.values(), key=lambda problem: problem.mild)
        others = f" So it is with {counted(len(group) - 1, 'other')}." if len(group) > 1 else ""
        merged.append(worst._replace(message=worst.message + others))
    return merged


def _finding(check: FileCheck, problem: Problem, source: SourceLines) -> Finding:
    file, line = problem.position
    return Finding(
        code=check.code,
        severity=_severity(check, problem),
        file=file,
        line=line,
        message=problem.message,
        effect=problem.effect or check.effect,
        fix=f"{problem.hint} {problem.fix or check.fix}".lstrip(),
        source=source.text(line),
        place=source.place(line),
        extended=problem.extended,
    )
