"""`opents diff`: compare two runs, or two versions of a mod."""

from pathlib import Path
from typing import Final

import click

from opents_cli.cli import status
from opents_cli.cli.messages import warn
from opents_cli.cli.options import FILE, format_option, scenario_options
from opents_cli.cli.parallel import jobs_option
from opents_cli.core import limits
from opents_cli.core.problems import InputError, Position
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.paths import named_file, named_folder
from opents_cli.load.scenario.reading import Scenario, read_scenario
from opents_cli.regress.comparison import compare_runs, is_trace
from opents_cli.report.comparison import show_comparison
from opents_cli.report.screen import open_screen

_SEEDS: Final = 5


@click.command("diff")
@click.argument("first", type=FILE, required=False, metavar="A")
@click.argument("second", type=FILE, required=False, metavar="[B]")
@click.option("--set-a", multiple=True, metavar="Section.Key=Value", help="--set, for A alone.")
@click.option("--set-b", multiple=True, metavar="Section.Key=Value", help="--set, for B alone.")
@click.option("--rules-a", type=FILE, multiple=True, metavar="FILE", help="Added to A's `rules`.")
@click.option("--rules-b", type=FILE, multiple=True, metavar="FILE", help="Added to B's `rules`.")
@click.option("--base", metavar="REV", help="Compare the working tree with this git revision.")
@click.option(
    "--filter",
    "-k",
    "patterns",
    multiple=True,
    metavar="TEXT",
    help="Of folders, only maps with this in their path. Can be repeated.",
)
@click.option(
    "--seeds",
    type=click.IntRange(2, limits.SWEEP_RUNS),
    metavar="N",
    help=f"Of folders, how many seeds tell a change from chance. Default: {_SEEDS}.",
)
@click.option("--verbose", "-v", is_flag=True, help="Of folders, cut no list short.")
@format_option("text", "markdown")
@jobs_option
@scenario_options()
def command(
    first: Path | None,
    second: Path | None,
    set_a: tuple[str, ...],
    set_b: tuple[str, ...],
    rules_a: tuple[Path, ...],
    rules_b: tuple[Path, ...],
    base: str | None,
    patterns: tuple[str, ...],
    seeds: int | None,
    verbose: bool,
    output: str,
    jobs: int | None,
    overrides: Overrides,
) -> None:
    """Show where two runs part, or which missions a patch changes.

    A and B are traces, scenarios or maps. Leave B out to compare A with itself under other
    rules, as in: opents diff escort.yaml --set-b General.CloseEnough=4

    Or they are two game or mod folders, and every map is played under both. With --base, A is
    the one folder, which by default is the project or the repository.
    """
    is_folder = [path.is_dir() for path in (first, second) if path is not None]
    if base is not None or any(is_folder):
        from opents_cli.cli.diff_folders import FolderDiff  # Two runs need none of it.

        if set_a or set_b or rules_a or rules_b:
            raise click.UsageError("--set-a, --set-b, --rules-a and --rules-b are not for folders.")
        if len(is_folder) > 1 if base is not None else second is None:
            raise click.UsageError("Give two folders, or one folder and --base.")
        diff = FolderDiff(overrides, patterns, seeds or _SEEDS, jobs, output == "markdown", verbose)
        folders = [named_folder(path) for path in (first, second) if path is not None]
        if base is not None:
            raise SystemExit(diff.against(base, folders[0] if folders else None))
        raise SystemExit(diff.between(folders[0], folders[1]))
    if first is None:
        raise click.UsageError("Give two files, two folders, or --base REV.")
    if patterns or seeds or verbose or output != "text":
        raise click.UsageError("--filter, --seeds, --verbose and --format are for folders.")
    if second is None and not (set_a or set_b or rules_a or rules_b):
        raise click.UsageError("Give a second file, or say what differs with --set-b or --rules-b.")
    second = second or first
    comparison = compare_runs(
        _source(first, overrides, set_a, rules_a), _source(second, overrides, set_b, rules_b)
    )
    names = _name(first, set_a, rules_a), _name(second, set_b, rules_b)
    show_comparison(open_screen(), comparison, names)
    warn(comparison.first.notices.all() + comparison.second.notices.all())
    if comparison.divergence is not None:
        raise SystemExit(status.FAILED)


def _source(
    path: Path, overrides: Overrides, settings: tuple[str, ...], rules: tuple[Path, ...]
) -> Path | Scenario:
    if is_trace(path):
        if settings or rules:
            message = "is a stored trace, which cannot be run under other rules"
            raise InputError(message, Position(str(path)), "Name its scenario instead.")
        return path
    scenario = read_scenario(path, overrides._replace(settings=overrides.settings + settings))
    layers = [*scenario.request.rules, *map(named_file, rules)]
    return scenario._replace(request=scenario.request._replace(rules=layers))


def _name(path: Path, settings: tuple[str, ...], rules: tuple[Path, ...]) -> str:
    changes = ", ".join([*map(str, rules), *settings])
    return f"{path} with {changes}" if changes else str(path)
