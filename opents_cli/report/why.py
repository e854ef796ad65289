"""The answers of `opents why`, as text."""

from typing import Final

from opents_cli.core.clock import clock_text
from opents_cli.diagnose.why.answer import Answer
from opents_cli.report.screen import VERDICT_STYLES, Screen, Span

_STYLES: Final = {
    **VERDICT_STYLES,
    "fired": "green",
    "rejected": "bold red",
    "never raised": "bold yellow",
    "not fired": "bold yellow",
    "switch off": "bold yellow",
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


def _source(source: str) -> Span:
    return (f"  ({source})", "dim") if source else ""
