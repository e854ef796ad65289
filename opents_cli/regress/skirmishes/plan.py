"""Which matches a sweep of skirmishes plays."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core.paths import files_below, real_path
from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.load.countries import Countries
from opents_cli.load.layers import Layers
from opents_cli.load.map.file import is_map_name
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import Scenario, read_scenario
from opents_cli.regress.sweep import SweepPoint, plan, require_few_runs

EVERY_SIDE: Final = "all"
DEFAULT_SEEDS: Final = 3


class Match(NamedTuple):
    path: Path
    overrides: Overrides
    """With its seed, side, difficulty and settings."""
    variant: str
    """The values of `--vary`, in words."""


def is_ai_match(scenario: Scenario) -> bool:
    """A skirmish on a map, with no team or expectation of its own to report on."""
    file, request = scenario.file, scenario.request
    if request.map is None or file.teams or file.expect:
        return False
    return not Layers(request, Notices()).options.campaign


def find_matches(paths: Sequence[Path], overrides: Overrides) -> list[Path]:
    """A folder stands for the skirmish maps below it."""
    found: dict[Path, Path] = {}
    for path in paths:
        files = files_below(path, is_map_name) if path.is_dir() else [path]
        files = [file for file in files if is_ai_match(read_scenario(file, overrides))]
        if not files:
            problem = "holds no skirmish map" if path.is_dir() else "is not a plain skirmish"
            hint = "A mission, or a scenario with teams or expectations, is swept on its own."
            raise InputError(problem, Position(str(path)), hint)
        found |= {real_path(file): file for file in files}
    return list(found.values())


def plan_matches(
    paths: Sequence[Path],
    overrides: Overrides,
    axes: dict[str, list[str]],
    seeds: int,
    sides: Sequence[str],
    difficulties: Sequence[str],
) -> list[Match]:
    matches: list[Match] = []
    for path in paths:
        scenario = read_scenario(path, overrides)
        own, wanted = overrides, sides
        if _is_left_to_us(scenario):
            own, wanted = own._replace(player="none"), sides or [EVERY_SIDE]
        points = plan(axes, range(scenario.seed, scenario.seed + seeds))
        choices = [
            own._replace(side=side or None, difficulty=level or None)
            for side in list(_sides(scenario, wanted)) or [""]
            for level in difficulties or [""]
        ]
        require_few_runs(len(matches) + len(points) * len(choices))
        matches += [Match(path, p.applied_to(c), _words(p)) for c, p in product(choices, points)]
    return matches


def _is_left_to_us(scenario: Scenario) -> bool:
    """Then computers play each other, since an idle player gives AI triggers nothing to test."""
    request = scenario.request
    return scenario.is_map and request.player is None and not request.lobby.seats


def _sides(scenario: Scenario, wanted: Sequence[str]) -> Iterator[str]:
    if EVERY_SIDE in map(str.lower, wanted):
        countries = Countries(Layers(scenario.request, Notices()).rules)
        yield from (countries.ids[number] for number in countries.playable())
    else:
        yield from {side.lower(): side for side in wanted}.values()


def _words(point: SweepPoint) -> str:
    return ", ".join(f"{key}={value}" for key, value in point.settings.items())
