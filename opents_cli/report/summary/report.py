"""The default report of a mission: its outcome, faults and story in 120 rows."""

from collections.abc import Iterator
from typing import Final

from opents_cli.report import closing
from opents_cli.report.opening import show_opening
from opents_cli.report.screen import Counting, Screen
from opents_cli.report.summary.budget import (
    FAULT,
    Line,
    SummaryEntry,
    SummarySection,
    show_sections,
)
from opents_cli.report.summary.faults import fault_section
from opents_cli.report.summary.history import History
from opents_cli.report.summary.outcome import outcome_section
from opents_cli.report.summary.story import story_section
from opents_cli.report.summary.totals import totals_section
from opents_cli.runner.run import Run
from opents_cli.trace.records import Record

ROWS: Final = 120
_KEPT_FOR_WARNINGS: Final = 9
_HINT: Final = "--detail gives the whole timeline, --team ID one team's, and --html FILE a replay."


def show_summary(
    screen: Screen, run: Run, records: Iterator[Record], settings: tuple[str, ...]
) -> None:
    """Failed expectations are never left out, and come on top of the rows."""
    top = Counting(screen)
    show_opening(top, run.scenario, run.data, next(records), settings)
    history = History()
    for record in records:
        history.hear(record)
    result = run.result()
    top.line()
    closing.show_outcome(top, result)
    if run.scenario.is_map and run.world.player is not None:
        top.line((f"The player, {run.world.player.id}, gave no orders.", "dim"))
    unmodelled = [
        SummaryEntry(FAULT, [Line(["  ", (text, "yellow")], 4)])
        for text in result.unmodelled.values()
    ]
    sections = [
        outcome_section(run, history),
        fault_section(run, history),
        story_section(run, history),
        totals_section(run, history),
        SummarySection(closing.UNMODELLED, unmodelled, "--quiet"),
    ]
    warnings = min(len(result.notices), _KEPT_FOR_WARNINGS)
    rest = top.count + 1 + screen.rows([_HINT]) + warnings + 3 * bool(result.expectations)
    show_sections(screen, sections, ROWS - rest)
    closing.show_expectations(screen, result)
    screen.line()
    screen.line((_HINT, "dim"))
