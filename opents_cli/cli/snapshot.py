"""`opents snapshot`: save what scenarios read of the game, so that they run without it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from opents_cli.cli import status
from opents_cli.cli.options import FILE, difficulties_option, scenario_options, seeds_option
from opents_cli.cli.parallel import in_parallel, jobs_option
from opents_cli.cli.project import test_paths
from opents_cli.core.problems import InputError
from opents_cli.core.words import counted, listed
from opents_cli.lint.inspection import check_file
from opents_cli.lint.targets import game_files_below
from opents_cli.load.project import Project, find_project
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.load.snapshot import SNAPSHOT_FOLDER
from opents_cli.regress.discovery import find_scenarios
from opents_cli.regress.snapshot import Job, Snapshot, require_replaceable, trace_digest
from opents_cli.regress.trial import Case, cases_of
from opents_cli.report.screen import open_screen


@click.command("snapshot")
@click.argument("paths", nargs=-1, type=FILE, metavar="[PATH]...")
@click.option(
    "--output",
    "-o",
    "folder",
    type=FILE,
    metavar="DIR",
    help=f"The folder to write: a new one, or an earlier snapshot. Default: {SNAPSHOT_FOLDER}.",
)
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if DIR is out of date.")
@seeds_option
@difficulties_option
@jobs_option
@scenario_options("game", "turns", "seed", "settings", "mode", "player", "engine", "past_outcome")
def command(
    paths: Sequence[Path],
    folder: Path | None,
    check: bool,
    seeds: int | None,
    difficulties: list[str],
    jobs: int | None,
    overrides: Overrides,
) -> None:
    """Save the rule values and tile facts that scenarios read of the base game.

    PATH is a scenario, a map or a folder of scenarios; by default the tests of opents.toml. Commit
    the result: it stands in for the game, and gives the same traces. Your own files stay out of it.
    """
    paths = test_paths(paths)
    project = find_project(*paths)
    folder = folder or (project.snapshot_folder() if project else Path(SNAPSHOT_FOLDER))
    repository = project.root if project else Path()
    require_replaceable(folder)
    cases = cases_of(find_scenarios(paths, ()), seeds, difficulties)
    cases = [case for case in cases if _uses_a_game(case, overrides)]
    snapshot = make_snapshot(cases, project, overrides, jobs)
    screen, runs = open_screen(), counted(len(cases), "run")
    if not check:
        screen.line(written_text(folder, snapshot.write(folder, repository)))
        screen.line(f"Used as the game, it gave identical traces for {runs}.")
    elif stale := snapshot.differences(folder, repository):
        screen.line(f"{folder} is out of date in {listed(stale)}. Run again without --check.")
        raise SystemExit(status.FAILED)
    else:
        screen.line(f"{folder} is up to date for {runs}.")


def make_snapshot(
    cases: Sequence[Case], project: Project | None, overrides: Overrides, workers: int | None
) -> Snapshot:
    """In a project it also serves `opents check`."""
    jobs = [Job(str(case.path), partial(trace_digest, case), overrides) for case in cases]
    if project is not None and project.names_game:
        files = game_files_below(project.root)
        jobs += [Job(str(file), partial(_findings, file), overrides) for file in files]
    if not jobs:
        raise InputError(
            "no scenario here uses a game folder, so there is nothing to save",
            hint="Scenarios on the bundled rules run anywhere as they are.",
        )

    def results(work: Callable[[Job], object], items: Sequence[Job]) -> list[object]:
        with in_parallel(work, items, workers, "Saving the snapshot") as found:
            return list(found)

    return Snapshot(jobs, results)


def written_text(folder: Path, sizes: Sequence[int]) -> str:
    return f"Wrote {folder}: {counted(len(sizes), 'file')}, {sum(sizes) // 1024 + 1} KB."


def _uses_a_game(case: Case, overrides: Overrides) -> bool:
    request = read_scenario(case.path, overrides).request
    return bool(request.game or request.map)


def _findings(file: Path, overrides: Overrides) -> list[tuple[str, int]]:
    found = check_file(file, overrides) + check_file(file, overrides, with_notes=True)
    return [(finding.code, finding.line) for finding in found]
