"""`opents sweep`: run one scenario over rules values and seeds, or sum up many skirmishes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from opents_cli.cli.messages import warn
from opents_cli.cli.options import (
    FILE,
    difficulties_option,
    format_option,
    scenario_options,
    seeds_option,
)
from opents_cli.cli.parallel import in_parallel, jobs_option
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.regress.skirmishes.plan import (
    DEFAULT_SEEDS,
    Match,
    find_matches,
    is_ai_match,
    plan_matches,
)
from opents_cli.regress.skirmishes.play import play_match
from opents_cli.regress.skirmishes.tables import tabulate
from opents_cli.regress.sweep import parse_axes, plan, sample
from opents_cli.report.screen import open_screen, print_csv, print_json
from opents_cli.report.skirmishes import SkirmishReport, flat_rows
from opents_cli.report.sweep import show_sweep, sweep_json, sweep_rows


@click.command("sweep")
@click.argument("files", type=FILE, nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--vary",
    multiple=True,
    metavar="Section.Key=a,b,c",
    help="The values to try. Can be repeated. Part them with ; if they hold commas.",
)
@seeds_option
@difficulties_option
@click.option(
    "--side",
    "sides",
    multiple=True,
    metavar="COUNTRY",
    help="In a skirmish, the side to study, or all. Can be repeated.",
)
@click.option("--verbose", "-v", is_flag=True, help="In a skirmish, cut no list short.")
@format_option("text", "json", "csv")
@jobs_option
@scenario_options(without=("difficulty", "side"))
def command(
    files: tuple[Path, ...],
    vary: tuple[str, ...],
    seeds: int | None,
    difficulties: list[str],
    sides: tuple[str, ...],
    verbose: bool,
    output: str,
    jobs: int | None,
    overrides: Overrides,
) -> None:
    """Play many seeds or rules values, or sum up a skirmish AI.

    FILE, a scenario or a mission, runs once for each combination.

    For skirmish maps, or folders of them, the report gives the computers' build order, first team
    and first attack, what came of each AI trigger, and the teams that got stuck.
    """
    axes = parse_axes(vary)
    if len(files) > 1 or files[0].is_dir() or is_ai_match(read_scenario(files[0], overrides)):
        paths, count = find_matches(files, overrides), seeds or DEFAULT_SEEDS
        matches = plan_matches(paths, overrides, axes, count, sides, difficulties)
        _sweep_skirmishes(matches, sides, verbose, output, jobs)
        return
    if len(difficulties) > 1 or len(sides) > 1:
        raise click.UsageError("Only a plain skirmish takes several sides or difficulties.")
    if not vary and seeds is None:
        raise click.UsageError("Say what to sweep with --vary or --seeds.")
    overrides = overrides._replace(
        difficulty=next(iter(difficulties), None), side=next(iter(sides), None)
    )
    first_seed = read_scenario(files[0], overrides).seed
    points = plan(axes, range(first_seed, first_seed + (seeds or 1)))
    with in_parallel(partial(sample, files[0], overrides), points, jobs, "Sweeping") as results:
        samples = list(results)
    if output == "json":
        print_json(sweep_json(samples))
    elif output == "csv":
        print_csv(sweep_rows(samples))
    else:
        show_sweep(open_screen(), samples)
    warn(notice for each in samples for notice in each.notices)


def _sweep_skirmishes(
    matches: list[Match], sides: Sequence[str], verbose: bool, output: str, jobs: int | None
) -> None:
    with in_parallel(play_match, matches, jobs, "Playing") as results:
        played = list(results)
    tables = tabulate(played, sides)
    if output == "json":
        print_json(tables)
    elif output == "csv":
        print_csv(flat_rows(tables))
    else:
        SkirmishReport(open_screen(), verbose).show(tables)
    warn(notice for each in played for notice in each.notices)
