"""`opents init`: set up a mod's folder for CI, or write a starter scenario for one map."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from opents_cli.cli import status
from opents_cli.cli.check import findings_in, write_baseline
from opents_cli.cli.init_win import write_win
from opents_cli.cli.messages import complain
from opents_cli.cli.options import FILE, scenario_options
from opents_cli.cli.parallel import in_parallel, jobs_option
from opents_cli.cli.snapshot import make_snapshot, written_text
from opents_cli.core.paths import files_below, real_path
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import counted
from opents_cli.core.writing import NO_FILE, write_file
from opents_cli.lint.targets import files_to_check
from opents_cli.load.map.file import MAP_SUFFIXES
from opents_cli.load.project import LOCAL_FILE, PROJECT_FILE, Project, game_folders
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import is_scenario, read_scenario
from opents_cli.regress.golden import golden_path
from opents_cli.regress.new_project import (
    WORKFLOW_FILE,
    scenario_names,
    settings_files,
    workflow_text,
)
from opents_cli.regress.snapshot import require_replaceable
from opents_cli.regress.starter import starter_scenario
from opents_cli.regress.trial import PASSED, Case, Terms, try_case
from opents_cli.report.screen import Screen, open_screen
from opents_cli.report.trials import show_trial


@click.command("init")
@click.argument("path", metavar="FOLDER|MAP", type=FILE)
@click.option(
    "--output",
    "-o",
    type=FILE,
    metavar="FILE",
    help="For a map. By default NAME.yaml, or NAME-win.yaml, in the current folder.",
)
@click.option("--win", is_flag=True, help="For a map: search for a playthrough that wins it.")
@click.option(
    "--soft-locks", is_flag=True, help="As --win, then try mishaps that leave it unwinnable."
)
@jobs_option
@scenario_options(without=("settings",))
def command(
    path: Path,
    output: Path | None,
    win: bool,
    soft_locks: bool,
    jobs: int | None,
    overrides: Overrides,
) -> None:
    """Set up a mod for CI, or write a starter scenario for a map.

    A scenario plays the first five minutes with the player idle, and expects what the map's
    triggers and teams do under each of several seeds. A FOLDER gets opents.toml, a scenario and
    golden for each map, a baseline, a snapshot of the game and a GitHub workflow. Run it again
    for new maps: it replaces nothing but the snapshot.
    """
    if win or soft_locks:
        if path.is_dir():
            raise click.UsageError("--win and --soft-locks take one map, not a folder.")
        target = _new_scenario(f"{path.stem}-win.yaml", output)
        if not write_win(open_screen(), path, target, overrides, soft_locks):
            raise SystemExit(status.FAILED)
    elif not path.is_dir():
        _init_map(open_screen(), path, _new_scenario(f"{path.stem}.yaml", output), overrides)
    elif output is not None:
        raise click.UsageError("--output is for a map. A folder's files are written inside it.")
    elif not _init_folder(open_screen(), path, overrides, jobs):
        raise SystemExit(status.FAILED)


def _new_scenario(name: str, output: Path | None) -> Path:
    target = Path(name) if output is None else output / name if output.is_dir() else output
    position = Position(str(target))
    if not is_scenario(target.name):
        raise InputError("a scenario's name must end in .yaml or .yml", position)
    if target.exists():
        raise InputError("exists already", position, "Choose another name with --output.")
    return target


def _init_map(screen: Screen, map_path: Path, target: Path, overrides: Overrides) -> None:
    write_file(target, starter_scenario(map_path, target.parent, overrides).encode(), NO_FILE)
    screen.line(f"Wrote {target}.")
    screen.line("`opents run` shows it, and `opents test --update` records its golden trace.")


def _init_folder(screen: Screen, folder: Path, overrides: Overrides, jobs: int | None) -> bool:
    """Whether every map got its scenario and golden."""
    files = files_to_check([folder])
    if not (folder / PROJECT_FILE).exists():
        for name, text in settings_files(folder, overrides).items():
            _write_new(folder / name, text)
        screen.line(f"Wrote {folder / PROJECT_FILE}, for the engine {Project(folder).engine}.")
        base = game_folders((), Project(folder)).base[0]
        screen.line(
            f"Wrote {folder / LOCAL_FILE}, which git ignores. The game is in {base.absolute()}."
        )
    project, game = Project(folder), Overrides(game=overrides.game)
    require_replaceable(project.snapshot_folder())
    bases = [real_path(base) for base in game_folders(overrides.game, project).base]
    inner = [base for base in bases if project.contains(base) and not base.samefile(folder)]
    maps = [
        file
        for file in files
        if file.suffix.lower() in MAP_SUFFIXES
        and not any(map(real_path(file).is_relative_to, inner))
    ]
    is_complete = _write_tests(screen, project, maps, overrides, jobs)
    if project.baseline is not None and not project.baseline.exists():
        screen.line(write_baseline(project.baseline, findings_in(files, game, False, jobs), files))
    cases = [Case(path) for path in _scenarios(project)]
    snapshot = make_snapshot(cases, project, game, jobs)
    target = project.snapshot_folder()
    screen.line(written_text(target, snapshot.write(target, folder)))
    if _write_new(folder / WORKFLOW_FILE, workflow_text(bool(cases))):
        screen.line(f"Wrote {folder / WORKFLOW_FILE}. Its first lines name a variable to set.")
    screen.line("Commit these. `opents test` and `opents check` now work there, without the game.")
    return is_complete


def _write_tests(
    screen: Screen, project: Project, maps: Sequence[Path], overrides: Overrides, jobs: int | None
) -> bool:
    """For the maps that no scenario plays yet."""
    folder, existing = project.folder_for_new_tests(), _scenarios(project)
    played = [read_scenario(path, overrides).request.map for path in existing]
    covered = {real_path(path) for path in played if path}
    maps = [path for path in maps if real_path(path) not in covered]
    if overrides.engine == project.engine:
        overrides = overrides._replace(engine=None)
    names, cases, written = scenario_names(maps, project.root, existing), [], 0
    with in_parallel(partial(_starter, folder, overrides), maps, jobs, "Playing") as starters:
        for name, starter in zip(names, starters, strict=True):
            if isinstance(starter, InputError):
                complain(starter)
            elif _write_new(folder / name, starter):
                cases.append(Case(folder / name))
    work = partial(try_case, Terms(Overrides(game=overrides.game), update=True, strict=False))
    with in_parallel(work, cases, jobs, "Recording") as trials:
        for trial in trials:
            if trial.new_golden is not None:
                write_file(golden_path(trial.path), trial.new_golden, NO_FILE)
            if trial.status == PASSED:
                written += 1
            else:
                show_trial(screen, trial, None)
    left_out = f" {counted(len(maps) - written, 'map')} failed." if written < len(maps) else ""
    screen.line(f"Wrote {counted(written, 'scenario')} with goldens in {folder}.{left_out}")
    return not left_out


def _starter(folder: Path, overrides: Overrides, map_path: Path) -> str | InputError:
    """One map that cannot be played must not stop the others."""
    try:
        return starter_scenario(map_path, folder, overrides)
    except InputError as error:
        return error


def _scenarios(project: Project) -> list[Path]:
    if not project.folder_for_new_tests().is_dir():
        return []
    return [file for folder in project.tests() for file in files_below(folder, is_scenario)]


def _write_new(path: Path, text: str) -> bool:
    if path.exists():
        return False
    write_file(path, text.encode(), NO_FILE)
    return True
