"""The top of a run's report: which files and settings it uses."""

from pathlib import Path

from opents_cli.core.clock import clock_text
from opents_cli.core.words import counted, labelled
from opents_cli.defs.game_data import GameData, SourceFile
from opents_cli.defs.setup import DIFFICULTIES, HouseSetup
from opents_cli.load.layers import bundled_rules
from opents_cli.load.scenario.reading import Scenario
from opents_cli.report.screen import Screen, Span
from opents_cli.trace.records import Record


def show_opening(
    screen: Screen, scenario: Scenario, data: GameData, start: Record, settings: tuple[str, ...]
) -> None:
    rows = {"map": ""} if scenario.is_map else {"scenario": scenario.name}
    for role in dict.fromkeys(file.role for file in data.files):
        rows[role] = ", ".join(_location(file) for file in data.files if file.role == role)
    if "map" in rows:
        rows["map"] = labelled(rows["map"], data.title)
    if start["terrain"] != "exact":
        rows["terrain"] = "approximate: tiles are missing, so land types are assumed"
    if settings:
        rows["set"] = ", ".join(settings)
    if seats := [_seat(house, data) for house in data.houses if house.start >= 0]:
        rows["seats"] = ", ".join(seats)
    rows["run"] = _conditions(start)
    table: list[list[Span]] = [[(role, "dim"), text] for role, text in rows.items()]
    screen.table(table, margin=0)
    if scenario.description:
        screen.line()
        screen.line((" ".join(scenario.description.split()), "italic"))


def _location(file: SourceFile) -> str:
    is_bundled = Path(file.location).parent == bundled_rules()
    return f"the bundled {file.name}" if is_bundled else file.location


def _seat(house: HouseSetup, data: GameData) -> str:
    level = data.options.difficulty if house.difficulty is None else house.difficulty
    role = "idle player" if house.human or house.player_control else DIFFICULTIES[level]
    return f"{house.id} {house.country} ({role})"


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
