"""The answers of `opents why`, as text."""

from pathlib import Path
from typing import Final

from opents_cli.core.clock import clock_text
from opents_cli.diagnose.why.answer import Answer, Branch
from opents_cli.report.screen import VERDICT_STYLES, Screen, Span

_STYLES: Final = {
    **VERDICT_STYLES,
    "fired": "green",
    "rejected": "bold red",
    "never raised": "bold yellow",
    "not fired": "bold yellow",
    "switch off": "bold yellow",
    "met": "green",
    "reached": "green",
    "player": "bold yellow",
    "impossible": "bold red",
}


def show_answer(screen: Screen, answer: Answer) -> None:
    when = f" on turn {answer.turn} ({clock_text(answer.turn)}): "
    status = (answer.status, _STYLES.get(answer.status, "cyan"))
    screen.line((answer.title, "bold"), when, status, _source(answer.source), indent=2)
    screen.line("  ", answer.cause, indent=2)
    for topic in answer.topics:
        screen.heading(topic.title)
        for point in topic.points:
            screen.line("  ", point.text, _source(point.source), indent=4)
            for detail in filter(None, point.details):
                screen.line("    - ", detail, indent=6)
    if answer.tree is not None:
        screen.heading("What must happen")
        _show_branch(screen, answer.tree, "  ", "")


def _show_branch(screen: Screen, branch: Branch, margin: str, joint: str) -> None:
    status = (f"[{branch.status}]", _STYLES.get(branch.status, "cyan"))
    note = f": {branch.note}" if branch.note else ""
    source = _source(Path(branch.source).name)
    screen.line(margin, joint, status, " ", branch.text, note, source, indent=len(margin) + 4)
    for number, each in enumerate(branch.branches):
        joint = "" if number == 0 else "and " if branch.needs == "all" else "or "
        _show_branch(screen, each, margin + "  ", joint)


def _source(source: str) -> Span:
    return (f"  ({source})", "dim") if source else ""
