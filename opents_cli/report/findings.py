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


def show_findings(screen: Screen, findings: Sequence[Finding]) -> None:
    """A message or an explanation that has been given is not given again."""
    explained: set[tuple[str, str]] = set()
    for _, group in groupby(findings, lambda each: (each.file, each.code, each.message)):
        finding, *alike = group
        screen.line(
            (f"{Position(finding.file, finding.line)}: ", "bold"),
            (finding.severity, _STYLES[finding.severity]),
            (f" {finding.code}", "dim"),
        )
        screen.line("  ", finding.message, indent=2)
        for each in (finding, *alike) if finding.source else ():
            cut = " ..." if len(each.source) > _LONGEST_SOURCE else ""
            screen.line((f"  {each.line} | ", "dim"), each.source[:_LONGEST_SOURCE] + cut)
        if (finding.effect, finding.fix) not in explained:
            explained.add((finding.effect, finding.fix))
            for label, text in (("Effect: ", finding.effect), ("Fix: ", finding.fix)):
                if text:
                    screen.line("  ", (label, "cyan"), text, indent=2 + len(label))
        screen.line()


def summary(findings: Sequence[Finding], files: int, accepted: int, with_notes: bool) -> str:
    counts = Counter(finding.severity for finding in findings)
    parts = [counted(counts[severity], severity) for severity in SEVERITIES if counts[severity]]
    sentences = [f"{listed(parts) or 'No faults'} in {counted(files, 'file')}."]
    if accepted:
        sentences.append(f"The baseline accepts {accepted} more.")
    if not with_notes:
        sentences.append("Add --notes to see what is harmless or uncertain.")
    return " ".join(sentences)


def as_json(findings: Sequence[Finding]) -> list[dict[str, object]]:
    return [{field: getattr(finding, field) for field in _JSON_FIELDS} for finding in findings]


def as_annotation(finding: Finding) -> Annotation:
    text = "\n".join(filter(None, (finding.message, finding.effect, finding.fix)))
    position = Position(finding.file, finding.line)
    return Annotation(_GITHUB_LEVELS[finding.severity], position, finding.code, text)
