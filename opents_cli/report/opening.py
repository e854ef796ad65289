"""The top of a run's report: which files and settings it uses."""

from opents_cli.core.clock import clock_text
from opents_cli.core.words import counted, labelled
from opents_cli.defs.stage import Stage
from opents_cli.load.scenario import Scenario
from opents_cli.report.screen import Screen, Span
from opents_cli.trace.records import Record


def show_opening(
    screen: Screen, scenario: Scenario, stage: Stage, start: Record, settings: tuple[str, ...]
) -> None:
    rows = {"map": ""} if scenario.is_map else {"scenario": scenario.name}
    for role in dict.fromkeys(file.role for file in stage.files):
        rows[role] = ", ".join(file.location for file in stage.files if file.role == role)
    if "map" in rows:
        rows["map"] = labelled(rows["map"], stage.title)
    if start["terrain"] != "exact":
        rows["terrain"] = "approximate: tiles are missing, so land types are assumed"
    if settings:
        rows["set"] = ", ".join(settings)
    rows["run"] = _conditions(start)
    table: list[list[Span]] = [[(role, "dim"), text] for role, text in rows.items()]
    screen.table(table, margin=0)
    if scenario.description:
        screen.line()
        screen.line((" ".join(scenario.description.split()), "italic"))


def _conditions(start: Record) -> str:
    parts = [
        f"{counted(start['turns'], 'turn')} ({clock_text(start['turns'])})",
        f"seed {start['seed']}",
        start["mode"],
        f"{start['difficulty']} difficulty",
        f"player {start['player']}" if start["player"] else "no player",
        f"engine {start['engine']}",
    ]
    return ", ".join(parts)
