"""`opents snapshot`: save what scenarios read of the game, so that they run without it."""

from pathlib import Path

import click

from opents_cli.cli import status
from opents_cli.cli.messages import warn
from opents_cli.cli.options import FILE, scenario_options
from opents_cli.core.words import counted, listed
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.regress.discovery import find_scenarios
from opents_cli.regress.snapshot import Snapshot, require_replaceable
from opents_cli.report.screen import open_screen


@click.command("snapshot")
@click.argument("paths", nargs=-1, required=True, type=FILE, metavar="PATH...")
@click.option(
    "--output",
    "-o",
    "folder",
    type=FILE,
    default="game-snapshot",
    show_default=True,
    metavar="DIR",
    help="The folder to write: a new one, or an earlier snapshot.",
)
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if DIR is out of date.")
@scenario_options()
def command(paths: tuple[Path, ...], folder: Path, check: bool, overrides: Overrides) -> None:
    """Save the rule values and tile facts that scenarios read of the game.

    PATH is a scenario, a map or a folder of scenarios. Commit the result and name it as the game,
    as in `opents test --game game-snapshot`: it gives the same traces as the game itself.
    """
    require_replaceable(folder)
    snapshot = Snapshot([read_scenario(path, overrides) for path in find_scenarios(paths, ())])
    warn(snapshot.notices)
    screen, scenarios = open_screen(), counted(len(snapshot.scenarios), "scenario")
    if not check:
        snapshot.write(folder)
        kilobytes = sum(map(len, snapshot.files.values())) // 1024 + 1
        screen.line(f"Wrote {folder}: {counted(len(snapshot.files), 'file')}, {kilobytes} KB.")
        screen.line(f"Used as the game, it gave identical traces for {scenarios}.")
    elif stale := snapshot.differences(folder):
        screen.line(f"{folder} is out of date in {listed(stale)}. Run again without --check.")
        raise SystemExit(status.FAILED)
    else:
        screen.line(f"{folder} is up to date for {scenarios}.")
