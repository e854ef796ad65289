"""What `opents check` found, as text, JSON or GitHub annotations."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Final

from opents_cli.core.problems import Position
from opents_cli.core.words import counted, listed
from opents_cli.lint.finding import ERROR, NOTE, SEVERITIES, WARNING, Finding
from opents_cli.report.github import Annotation, Level
from opents_cli.report.screen import Screen

_STYLES: Final = {ERROR: "bold red", WARNING: "bold yellow", NOTE: "bold cyan"}
_GITHUB_LEVELS: Final[dict[str, Level]] = {ERROR: "error", WARNING: "warning", NOTE: "notice"}
_JSON_FIELDS: Final = ("code", "severity", "file", "line", "message", "effect", "fix", "source")
_LONGEST_SOURCE: Final = 160
_MOST_BENEATH: Final = 4


def show_findings(screen: Screen, findings: Sequence[Finding]) -> None:
    """A message or an explanation that has been given is not given again."""
    explained: set[tuple[str, str]] = set()
    beneath = _by_root(findings)
    for _, group in groupby(beneath, lambda each: (each.file, each.code, each.message)):
        alike = list(group)
        finding, followers = alike[0], [each for root in alike for each in beneath[root]]
        severity = _gravest([finding, *followers])
        screen.line(
            (f"{Position(finding.file, finding.line)}: ", "bold"),
            (severity, _STYLES[severity]),
            (f" {finding.code}", "dim"),
        )
        screen.line("  ", finding.message, indent=2)
        for each in alike if finding.source else ():
            cut = " ..." if len(each.source) > _LONGEST_SOURCE else ""
            screen.line((f"  {each.line} | ", "dim"), each.source[:_LONGEST_SOURCE] + cut)
        for text in finding.consequences:
            screen.line("  - ", text, indent=4)
        for each in followers[:_MOST_BENEATH]:
            screen.line("  - ", (f"Line {each.line}, {each.code}: ", "dim"), each.message, indent=4)
        if rest := followers[_MOST_BENEATH:]:
            lines = listed([str(each.line) for each in rest], most=20)
            screen.line("  - ", f"And {len(rest)} more, on line {lines}.", indent=4)
        if (finding.effect, finding.fix) not in explained:
            explained.add((finding.effect, finding.fix))
            for label, text in (("Effect: ", finding.effect), ("Fix: ", finding.fix)):
                if text:
                    screen.line("  ", (label, "cyan"), text, indent=2 + len(label))
        screen.line()


def _by_root(findings: Sequence[Finding]) -> dict[Finding, list[Finding]]:
    """One whose root is ignored, or accepted by a baseline, stands alone."""
    present = set(findings)
    beneath: dict[Finding, list[Finding]] = {f: [] for f in findings if f.root not in present}
    for finding in findings:
        if finding.root in beneath:
            beneath[finding.root].append(finding)
    return beneath


def _gravest(findings: Sequence[Finding]) -> str:
    return min((finding.severity for finding in findings), key=list(SEVERITIES).index)


def summary(findings: Sequence[Finding], files: int, accepted: int, with_notes: bool) -> str:
    counts = Counter(_gravest([root, *rest]) for root, rest in _by_root(findings).items())
    parts = [counted(counts[severity], severity) for severity in SEVERITIES if counts[severity]]
    sentences = [f"{listed(parts) or 'No faults'} in {counted(files, 'file')}."]
    if accepted:
        sentences.append(f"The baseline accepts {accepted} more.")
    if not with_notes:
        sentences.append("Add --notes to see what is unused or uncertain.")
    return " ".join(sentences)


def as_json(findings: Sequence[Finding]) -> list[dict[str, object]]:
    return [
        {field: getattr(finding, field) for field in _JSON_FIELDS}
        | {"consequences": finding.consequences, "root_line": finding.root and finding.root.line}
        for finding in findings
    ]


def as_annotation(finding: Finding) -> Annotation:
    text = "\n".join(
        filter(None, (finding.message, *finding.consequences, finding.effect, finding.fix))
    )
    position = Position(finding.file, finding.line)
    return Annotation(_GITHUB_LEVELS[finding.severity], position, finding.code, text)
