"""`opents init`: write a starter scenario for a map."""

from pathlib import Path

import click

from opents_cli.cli.options import FILE, scenario_options
from opents_cli.core.problems import InputError, Position
from opents_cli.core.writing import NO_FILE, write_file
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import SCENARIO_SUFFIXES
from opents_cli.regress.starter import starter_scenario
from opents_cli.report.screen import open_screen


@click.command("init")
@click.argument("map_path", metavar="MAP", type=FILE)
@click.option(
    "--output", "-o", type=FILE, metavar="FILE", help="By default NAME.yaml in the current folder."
)
@scenario_options("game", "turns", "seed", "difficulty", "mode", "player", "engine", "past_outcome")
def command(map_path: Path, output: Path | None, overrides: Overrides) -> None:
    """Write a starter scenario for a map.

    It plays the first five minutes with the player idle, and writes what the map's triggers
    and teams did as expectations, which pass today. It never overwrites a file.
    """
    name = f"{map_path.stem}.yaml"
    target = Path(name) if output is None else output / name if output.is_dir() else output
    position = Position(str(target))
    if target.suffix.lower() not in SCENARIO_SUFFIXES:
        raise InputError("a scenario's name must end in .yaml or .yml", position)
    if target.exists():
        raise InputError("exists already", position, "Choose another name with --output.")
    write_file(target, starter_scenario(map_path, target.parent, overrides).encode(), NO_FILE)
    screen = open_screen()
    screen.line(f"Wrote {target}.")
    screen.line("`opents run` shows it, and `opents test --update` records its golden trace.")
