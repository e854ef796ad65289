"""`opents sweep`: run one scenario over rules values and seeds."""

from functools import partial
from pathlib import Path

import click

from opents_cli.cli.messages import warn
from opents_cli.cli.options import FILE, format_option, scenario_options, seeds_option
from opents_cli.cli.parallel import in_parallel, jobs_option
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.regress.sweep import parse_axes, plan, sample
from opents_cli.report.screen import open_screen, print_json
from opents_cli.report.sweep import show_sweep, sweep_json


@click.command("sweep")
@click.argument("file", type=FILE)
@click.option(
    "--vary",
    multiple=True,
    metavar="Section.Key=a,b,c",
    help="The values to try. Can be repeated. Part them with ; if they hold commas.",
)
@seeds_option
@format_option("text", "json")
@jobs_option
@scenario_options()
def command(
    file: Path,
    vary: tuple[str, ...],
    seeds: int | None,
    output: str,
    jobs: int | None,
    overrides: Overrides,
) -> None:
    """Show how outcomes depend on rules values and seeds.

    FILE, a scenario or a map, runs once for each combination.
    """
    if not vary and seeds is None:
        raise click.UsageError("Say what to sweep with --vary or --seeds.")
    first_seed = read_scenario(file, overrides).seed
    points = plan(parse_axes(vary), range(first_seed, first_seed + (seeds or 1)))
    with in_parallel(partial(sample, file, overrides), points, jobs, "Sweeping") as results:
        samples = list(results)
    if output == "json":
        print_json(sweep_json(samples))
    else:
        show_sweep(open_screen(), samples)
    warn(notice for each in samples for notice in each.notices)
