"""The whole report of one run, printed as the records arrive."""

from collections.abc import Iterable
from typing import NamedTuple

from opents_cli.report import closing
from opents_cli.report.opening import show_opening
from opents_cli.report.screen import Screen
from opents_cli.report.timeline import Timeline
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.run import Run
from opents_cli.trace.records import Record


class Layout(NamedTuple):
    quiet: bool
    """Only what closes the report."""
    verbose: bool
    every: int | None
    settings: tuple[str, ...]
    """The `--set` values, to list with the files."""


def show_run(screen: Screen, run: Run, records: Iterable[Record], layout: Layout) -> None:
    glossary = GameGlossary(run.data)
    timeline = Timeline(screen, glossary, layout.every, layout.verbose)
    scripts: dict[str, str] = {}
    first_firings: dict[str, int] = {}
    for record in records:
        if record.get("script"):
            scripts[record["id"]] = record["script"]
        if not layout.quiet:
            if record["event"] == "trigger":
                first_firings.setdefault(record["id"], record["turn"])
            if record["event"] == "start":
                show_opening(screen, run.scenario, run.data, record, layout.settings)
                if record.get("trace") == "story":
                    screen.line(("For the members too, add --team ID or --detail members.", "dim"))
            timeline.show(record)
    end, result = record, run.result()
    if not layout.quiet:
        screen.line()
    closing.show_outcome(screen, result)
    closing.show_verdicts(screen, end["teams"], scripts, result, glossary)
    if not layout.quiet:
        closing.show_triggers(screen, end["triggers"], first_firings, glossary)
    closing.show_unmodelled(screen, result.unmodelled.values())
    closing.show_expectations(screen, result)
