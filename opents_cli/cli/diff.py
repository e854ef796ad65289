"""`opents diff`: compare two runs."""

from pathlib import Path

import click

from opents_cli.cli import status
from opents_cli.cli.messages import warn
from opents_cli.cli.options import FILE, scenario_options
from opents_cli.core.problems import InputError, Position
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.paths import named_file
from opents_cli.load.scenario.reading import Scenario, read_scenario
from opents_cli.regress.comparison import compare_runs, is_trace
from opents_cli.report.comparison import show_comparison
from opents_cli.report.screen import open_screen


@click.command("diff")
@click.argument("first", type=FILE, metavar="A")
@click.argument("second", type=FILE, required=False, metavar="[B]")
@click.option("--set-a", multiple=True, metavar="Section.Key=Value", help="--set, for A alone.")
@click.option("--set-b", multiple=True, metavar="Section.Key=Value", help="--set, for B alone.")
@click.option("--rules-a", type=FILE, multiple=True, metavar="FILE", help="Added to A's `rules`.")
@click.option("--rules-b", type=FILE, multiple=True, metavar="FILE", help="Added to B's `rules`.")
@scenario_options()
def command(
    first: Path,
    second: Path | None,
    set_a: tuple[str, ...],
    set_b: tuple[str, ...],
    rules_a: tuple[Path, ...],
    rules_b: tuple[Path, ...],
    overrides: Overrides,
) -> None:
    """Show where two runs part, and what differs for each team.

    A and B are traces, scenarios or maps. Leave B out to compare A with itself under other
    rules, as in: opents diff escort.yaml --set-b General.CloseEnough=4
    """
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
