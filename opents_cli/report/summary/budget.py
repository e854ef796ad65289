"""Fitting a report into a number of rows, by leaving out what matters least."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from opents_cli.core.clock import clock_text
from opents_cli.report.screen import Screen, Span

DATE_WIDTH: Final = 15

# What an entry matters, the most first.
OUTCOME, FAULT, TURNING_POINT, TOTAL, MORE_OF_A_FAULT, BEAT, ASIDE = range(7)


class Line(NamedTuple):
    spans: Sequence[Span]
    indent: int


class SummaryEntry(NamedTuple):
    rank: int
    lines: Sequence[Line]


class SummarySection(NamedTuple):
    title: str
    entries: Sequence[SummaryEntry]
    rest: str
    """The option that shows what was left out."""


def dated(turn: int | None, *spans: Span) -> Line:
    date = "" if turn is None else f"{turn:6} {clock_text(turn):>6}"
    return Line([(date.ljust(DATE_WIDTH), "dim"), *spans], DATE_WIDTH)


def show_sections(screen: Screen, sections: Sequence[SummarySection], rows: int) -> None:
    """Among entries of one rank, the earlier are kept."""
    sections = [section for section in sections if section.entries]
    rows -= 3 * len(sections)  # A blank row, the title, and the count of what is left out.
    kept: set[tuple[int, int]] = set()
    for _, part, number in sorted(
        (entry.rank, part, number)
        for part, section in enumerate(sections)
        for number, entry in enumerate(section.entries)
    ):
        if rows <= 0:
            break
        needed = sum(screen.rows(*each) for each in sections[part].entries[number].lines)
        if needed <= rows:
            kept.add((part, number))
            rows -= needed
    for part, section in enumerate(sections):
        screen.heading(section.title)
        shown = [entry for number, entry in enumerate(section.entries) if (part, number) in kept]
        for entry in shown:
            for spans, indent in entry.lines:
                screen.line(*spans, indent=indent)
        if left_out := len(section.entries) - len(shown):
            screen.line((f"  {left_out} more: see {section.rest}", "dim"))
