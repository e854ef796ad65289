"""Running one scenario over a range of rules values and seeds, for `opents sweep`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, product
from math import prod
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Notice
from opents_cli.core.words import listed
from opents_cli.formats.ini_values import read_number
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import STORY, Record

Settings = dict[str, str]
"""Values by `Section.Key`."""

_VERBS: Final = {
    "finished": "finishes",
    "stalled": "stalls",
    "disbanded": "disbands",
    "unformed": "never forms",
    "looping": "loops",
    "holding": "holds",
    "running": "is still running",
    "crash": "crashes the game",
    "absent": "is never created",
    "win": "wins",
    "lose": "loses",
    "none": "neither wins nor loses",
}
PLAYER: Final = "the player"


class SweepPoint(NamedTuple):
    settings: Settings
    seed: int

    def applied_to(self, overrides: Overrides) -> Overrides:
        own = [f"{key}={value}" for key, value in self.settings.items()]
        return overrides._replace(settings=(*overrides.settings, *own), seed=self.seed)


@dataclass(frozen=True)
class Sample:
    point: SweepPoint
    outcome: str
    last_turn: int
    teams: dict[str, Record]
    """By ID: the `end` record's entry, with the turn on which the team `ended`, or None."""
    passed: bool | None
    """None if there was nothing to judge."""
    unmodelled: list[str]
    notices: list[Notice]

    def fate(self, subject: str) -> str:
        """The outcome for PLAYER, else a team's verdict."""
        if subject == PLAYER:
            return self.outcome
        verdict: str = self.teams.get(subject, {}).get("verdict", "absent")
        return verdict


def parse_axes(texts: Sequence[str]) -> dict[str, list[str]]:
    """Each text is `Section.Key=a,b,c`. Semicolons part values that hold commas themselves."""
    axes: dict[str, list[str]] = {}
    for text in texts:
        key, _, written = (part.strip() for part in text.partition("="))
        values = [value.strip() for value in written.split(";" if ";" in written else ",")]
        if "." not in key.strip(".") or not any(values):
            raise InputError(
                f"--vary {text} is not Section.Key=a,b,c",
                hint="For example: --vary General.CloseEnough=1,2,3",
            )
        if key in axes:
            raise InputError(f"--vary names {key} twice", hint="Give all its values at once.")
        axes[key] = list(dict.fromkeys(filter(None, values)))
    return axes


def require_few_runs(runs: int) -> None:
    if runs > limits.SWEEP_RUNS:
        raise InputError(f"that makes {runs:,} runs, over the limit of {limits.SWEEP_RUNS:,}")


def plan(axes: dict[str, list[str]], seeds: range) -> list[SweepPoint]:
    require_few_runs(prod(map(len, axes.values())) * len(seeds))
    return [
        SweepPoint(dict(zip(axes, values, strict=True)), seed)
        for values in product(*axes.values())
        for seed in seeds
    ]


def sample(path: Path, overrides: Overrides, point: SweepPoint) -> Sample:
    run = Run(read_scenario(path, point.applied_to(overrides)), STORY)
    endings = {
        record["id"]: record["turn"] for record in run.records() if record.get("state") == "ended"
    }
    result = run.result()
    return Sample(
        point,
        result.outcome,
        result.last_turn,
        {team.id: team.record() | {"ended": endings.get(team.id)} for team in result.standings},
        result.passed if result.expectations or result.failures else None,
        list(result.unmodelled.values()),
        result.notices,
    )


def team_ids(samples: Sequence[Sample]) -> list[str]:
    return list(dict.fromkeys(identifier for each in samples for identifier in each.teams))


def varies(samples: Sequence[Sample], subject: str) -> bool:
    return len({each.fate(subject) for each in samples}) > 1


def findings(samples: Sequence[Sample]) -> list[str]:
    """A sentence for each team whose verdict varies, and for the outcome if that does."""
    subjects = [each for each in (PLAYER, *team_ids(samples)) if varies(samples, each)]
    return [f"{subject} {', '.join(_dependence(samples, subject))}" for subject in subjects]


def _dependence(samples: Sequence[Sample], subject: str) -> Iterator[str]:
    """Names the one key that decides the verdict, or else counts the runs with each verdict."""
    for key in samples[0].point.settings:
        pairs = dict.fromkeys((each.point.settings[key], each.fate(subject)) for each in samples)
        if len(dict(iter(pairs))) == len(pairs):
            yield from _by_value(key.rpartition(".")[2], dict(iter(pairs)))
            return
    fates = [each.fate(subject) for each in samples]
    for fate in dict.fromkeys(fates):
        yield f"{_VERBS[fate]} in {fates.count(fate)} of {len(fates)} runs"


def _by_value(key: str, fates: dict[str, str]) -> Iterator[str]:
    numeric = all("," not in value and read_number(value) is not None for value in fates)
    values = sorted(
        fates, key=lambda value: (read_number(value) or 0.0) if numeric else fates[value]
    )
    bands = [(fate, list(band)) for fate, band in groupby(values, fates.__getitem__)]
    for index, (fate, band) in enumerate(bands):
        if not numeric:
            where = f"with {key}={listed(band, 'or')}"
        elif index == 0:
            where = f"up to {key}={band[-1]}"
        elif index == len(bands) - 1:
            where = f"from {band[0]}"
        else:
            where = f"at {band[0]}" if len(band) == 1 else f"from {band[0]} to {band[-1]}"
        yield f"{_VERBS[fate]} {where}"
