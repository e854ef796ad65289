"""Options and option types that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, Final

import click

from opents_cli.core import limits
from opents_cli.core.clock import turn_at
from opents_cli.defs.setup import DIFFICULTIES, ENGINES, START_POSITIONS
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.format import LARGEST

Callback = Callable[..., None]

FILE: Final = click.Path(path_type=Path, readable=False)
"""Unchecked, because the loader ignores letter case and gives better messages."""

_INPUT_SUFFIXES: Final = (".yaml", ".yml", ".map", ".mpr", ".ini", ".mix")


class _Output(click.Path):
    """A file to write. `--junit a.yaml b.yaml`, with the name forgotten, must not cost a.yaml."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if Path(value).suffix.lower() in _INPUT_SUFFIXES:
            self.fail(f"{value} is named like a scenario or game file; choose another name", param)
        return super().convert(value, param, ctx)


OUTPUT: Final = _Output(path_type=Path, readable=False)


class Turns(click.IntRange):
    """A turn or a number of turns, which can also be written as m:ss."""

    name = "number of turns or time m:ss"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        turn = turn_at(str(value))
        return super().convert(value if turn is None else turn, param, ctx)


_OPTIONS: Final = {
    "game": click.option(
        "--game",
        type=FILE,
        multiple=True,
        metavar="DIR",
        help="The game folder. Given more than once, later folders win.",
    ),
    "turns": click.option(
        "--turns",
        type=Turns(1, limits.TURNS),
        metavar="N",
        help="How many turns to run, at 15 to the second, or for how long as m:ss.",
    ),
    "seed": click.option(
        "--seed", type=click.IntRange(0, limits.SEED), metavar="N", help="The random seed."
    ),
    "settings": click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="Section.Key=Value",
        help="Change an INI value. Can be repeated.",
    ),
    "difficulty": click.option(
        "--difficulty",
        type=click.Choice(DIFFICULTIES, case_sensitive=False),
        help="The player's difficulty.",
    ),
    "mode": click.option(
        "--mode",
        type=click.Choice(("campaign", "skirmish"), case_sensitive=False),
        help="The kind of game.",
    ),
    "player": click.option("--player", metavar="HOUSE", help="The human house."),
    "engine": click.option(
        "--engine",
        type=click.Choice(ENGINES, case_sensitive=False),
        help="What these engines add is unmodelled, not a fault.",
    ),
    "past_outcome": click.option(
        "--past-outcome", is_flag=True, default=None, help="Go on after a win or a loss."
    ),
    "computers": click.option(
        "--computers",
        type=click.Choice([*map(str, range(START_POSITIONS + 1)), "all"], case_sensitive=False),
        callback=lambda _ctx, _option, given: int(given) if given and given.isdigit() else given,
        metavar="N|all",
        help="In a skirmish, how many computers play. Default: one against the player.",
    ),
    "side": click.option("--side", metavar="COUNTRY", help="In a skirmish, the computers' side."),
    "credits": click.option(
        "--credits",
        type=click.IntRange(0, LARGEST),
        metavar="N",
        help="In a skirmish, each house's money.",
    ),
    "tech_level": click.option(
        "--tech-level",
        type=click.IntRange(0, LARGEST),
        metavar="N",
        help="In a skirmish, each house's tech level.",
    ),
    "unit_count": click.option(
        "--unit-count",
        type=click.IntRange(0, limits.UNIT_COUNT),
        metavar="N",
        help="In a skirmish, the starting forces. 1 is the base unit alone.",
    ),
    "game_mode": click.option("--game-mode", metavar="NAME", help="The client's game mode."),
    "options": click.option(
        "--option",
        "options",
        multiple=True,
        metavar="NAME",
        help="Merge this file of INI/Game Options into the map. Can be repeated.",
    ),
}

seeds_option = click.option(
    "--seeds",
    type=click.IntRange(1, limits.SWEEP_RUNS),
    metavar="N",
    help="Run N seeds, counting up from the scenario's own.",
)

difficulties_option = click.option(
    "--difficulty",
    "difficulties",
    multiple=True,
    type=click.Choice([*DIFFICULTIES, "all"], case_sensitive=False),
    callback=lambda _ctx, _option, given: [d for d in DIFFICULTIES if {d, "all"} & set(given)],
    help="Run on this difficulty. Can be repeated.",
)


def scenario_options(*names: str, without: Sequence[str] = ()) -> Callable[[Callback], Callback]:
    """Adds the named options, or all of them. The command receives them as `overrides`."""
    wanted = names or tuple(name for name in _OPTIONS if name not in without)

    def decorate(command: Callback) -> Callback:
        @wraps(command)
        def collect(**arguments: Any) -> None:
            overrides = Overrides(**{name: arguments.pop(name) for name in wanted})
            command(overrides=overrides, **arguments)

        decorated: Callback = collect
        for name in reversed(wanted):
            decorated = _OPTIONS[name](decorated)
        return decorated

    return decorate


def format_option(*formats: str) -> Callable[[Callback], Callback]:
    """`--format`, passed as `output`. The first is the default."""
    return click.option(
        "--format",
        "output",
        type=click.Choice(formats, case_sensitive=False),
        default=formats[0],
        show_default=True,
        help="What to print.",
    )
