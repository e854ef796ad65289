"""`opents test`: judge scenarios by their expectations and goldens."""

import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from opents_cli.cli import status
from opents_cli.cli.messages import warn
from opents_cli.cli.options import FILE, OUTPUT, difficulties_option, scenario_options, seeds_option
from opents_cli.cli.parallel import in_parallel, jobs_option
from opents_cli.cli.project import current_project, test_paths
from opents_cli.core.writing import ANY_FILE, JUNIT_REPORT, REPLAY_PAGE, check_output, write_file
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.regress.coverage import combined
from opents_cli.regress.discovery import find_orphans, find_scenarios
from opents_cli.regress.golden import golden_path
from opents_cli.regress.trial import (
    FAILED,
    PASSED,
    UNKNOWN,
    UNUSABLE,
    Case,
    Terms,
    Trial,
    cases_of,
    orphan_trial,
    try_case,
)
from opents_cli.report.screen import open_screen
from opents_cli.report.trials import annotate_trials, show_coverage, show_totals, show_trial


@click.command("test")
@click.argument("paths", nargs=-1, type=FILE, metavar="[PATH]...")
@click.option("--update", is_flag=True, help="Write each scenario's golden, NAME.trace.")
@click.option("--strict", is_flag=True, help="Also fail on anything unmodelled.")
@click.option(
    "--filter",
    "-k",
    "patterns",
    multiple=True,
    metavar="TEXT",
    help="Only scenarios with this in their path. Can be repeated.",
)
@seeds_option
@difficulties_option
@click.option("--coverage", is_flag=True, help="List the script lines and triggers not reached.")
@click.option("--junit", type=OUTPUT, metavar="FILE", help="Write the results as JUnit XML.")
@click.option(
    "--html", type=OUTPUT, metavar="DIR", help="Write a replay of each failure into this folder."
)
@click.option(
    "--github/--no-github",
    envvar="GITHUB_ACTIONS",
    help="Annotate failing lines. Default: on in GitHub Actions.",
)
@jobs_option
@scenario_options("game", "settings")
def command(
    paths: Sequence[Path],
    update: bool,
    strict: bool,
    patterns: tuple[str, ...],
    seeds: int | None,
    difficulties: list[str],
    coverage: bool,
    junit: Path | None,
    html: Path | None,
    github: bool,
    jobs: int | None,
    overrides: Overrides,
) -> None:
    """Judge scenarios by their expectations and golden traces.

    A folder stands for every .yaml and .yml file below it, dot-folders aside. With no PATH, it
    runs the tests of opents.toml.
    """
    if update and overrides.settings:
        raise click.UsageError(
            "--update cannot go with --set: a golden records the scenario as written."
        )
    if junit is not None:
        check_output(junit, JUNIT_REPORT)
    began = time.perf_counter()
    is_as_in_ci = not (paths or patterns or update or seeds or difficulties)
    project = current_project() if is_as_in_ci and overrides == Overrides() else None
    paths = test_paths(paths)
    cases = cases_of(find_scenarios(paths, patterns), seeds, difficulties)
    terms = Terms(overrides, update, strict, difficulties, project)
    work = partial(_try, terms, html is not None)
    screen = open_screen()
    trials: list[Trial] = []
    with in_parallel(work, cases, jobs, "Testing") as results:
        for trial, page in results:
            trials.append(trial)
            if trial.new_golden is not None:
                write_file(golden_path(trial.path), trial.new_golden, ANY_FILE)
            replay = None
            if html and page:
                replay = html / _page_name(trial, len(trials))
                write_file(replay, page, REPLAY_PAGE)
            show_trial(screen, trial, replay)
            sys.stdout.flush()
    for orphan in find_orphans(paths, patterns):
        trials.append(orphan_trial(orphan))
        show_trial(screen, trials[-1], None)
    if github:
        annotate_trials(trials)
    warn(notice for trial in trials for notice in trial.notices)
    show_coverage(screen, combined(trial.coverage for trial in trials), coverage)
    show_totals(screen, trials, time.perf_counter() - began)
    if junit is not None:
        from opents_cli.report.junit import junit_xml

        write_file(junit, junit_xml(trials), JUNIT_REPORT)
    raise SystemExit(_exit_status({trial.status for trial in trials}))


def _try(terms: Terms, with_replay: bool, case: Case) -> tuple[Trial, bytes | None]:
    trial = try_case(terms, case)
    if not with_replay or trial.status not in (FAILED, UNKNOWN):
        return trial, None
    from opents_cli.report.replay.writer import replay_of

    return trial, replay_of(case.vary(read_scenario(case.path, terms.overrides)), trial.problems)


def _page_name(trial: Trial, number: int) -> str:
    """Numbered, because scenarios in different folders can have one name."""
    words = [trial.path.stem, *(option.lstrip("-") for option in trial.variation)]
    return f"{number}-{'-'.join(words)}.html"


def _exit_status(statuses: set[str]) -> int:
    if UNUSABLE in statuses:
        return status.UNUSABLE
    return status.FAILED if statuses & {FAILED, UNKNOWN} or PASSED not in statuses else status.FINE
