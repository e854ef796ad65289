"""Plays one mission under two versions of a mod, and finds the edit that parts the runs."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Notices
from opents_cli.defs.game_data import GameData
from opents_cli.load.game_data import game_data_from
from opents_cli.load.layers import Layers
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import Scenario, map_scenario
from opents_cli.regress.divergence import Divergence, first_divergence
from opents_cli.regress.patch.edits import Edit, Patch
from opents_cli.regress.patch.milestones import Shifted, beyond_chance, milestones
from opents_cli.regress.patch.retargets import Retarget, retargets
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.run import Run
from opents_cli.trace.records import MEMBERS, Record

_GROUND: Final = ("land", "ramp", "no_burrow", "no_tiberium", "exact")
"""What tiles decide of a map's terrain."""


class Verdict(Enum):
    UNTOUCHED = auto()
    """Nothing that it reads was edited, so it was not played."""
    SAME = auto()
    CHANCE = auto()
    """The runs differ, but by no more than two seeds do."""
    CHANGED = auto()
    ADDED = auto()
    REMOVED = auto()
    MENDED = auto()
    """Only the new version can be played."""
    UNUSABLE = auto()


class Mission(NamedTuple):
    name: str
    old: Path | None
    new: Path | None


class DiffTerms(NamedTuple):
    old: Overrides
    new: Overrides
    seeds: int


class FirstDifference(NamedTuple):
    when: str
    old: str
    new: str


@dataclass
class MissionDiff:
    name: str
    verdict: Verdict
    title: str = ""
    first: FirstDifference | None = None
    cause: Edit | None = None
    """None if the edits of INI files do not explain the first difference."""
    shifted: list[Shifted] = field(default_factory=list)
    retargets: list[Retarget] = field(default_factory=list)
    error: InputError | None = None


class _Version:
    def __init__(self, path: Path, overrides: Overrides) -> None:
        self.scenario = map_scenario(path, overrides)
        self.layers = Layers(self.scenario.request, Notices())
        self.data = game_data_from(self.layers, self.scenario.request)

    def play(self, later_seed: int = 0) -> list[Record]:
        return list(self._run(later_seed).records())

    def chance_after(self, turn: int, later_seed: int) -> int:
        """The state of the random generator, which tells how many numbers have been drawn."""
        run = self._run(later_seed)
        run.advance(turn)
        return run.world.chance.state

    def _run(self, later_seed: int) -> Run:
        seed = (self.scenario.seed + later_seed) % (limits.SEED + 1)
        return Run(self.scenario._replace(seed=seed), MEMBERS, data=self.data)


def compare_mission(terms: DiffTerms, mission: Mission) -> MissionDiff:
    try:
        new = None if mission.new is None else _Version(mission.new, terms.new)
        if mission.old is None or new is None:
            return MissionDiff(mission.name, Verdict.ADDED if new else Verdict.REMOVED)
        try:
            old = _Version(mission.old, terms.old)
        except InputError as error:
            return MissionDiff(mission.name, Verdict.MENDED, new.data.title, error=error)
        return _compare(mission.name, old, new, terms.seeds)
    except InputError as error:  # One map that cannot be played must not stop the others.
        return MissionDiff(mission.name, Verdict.UNUSABLE, error=error)


def _compare(name: str, old: _Version, new: _Version, seeds: int) -> MissionDiff:
    patch = Patch(old.layers, new.layers)
    if not patch.edits and _setting(old.data) == _setting(new.data):
        return MissionDiff(name, Verdict.UNTOUCHED)
    finding = MissionDiff(
        name, Verdict.SAME, new.data.title, retargets=retargets(old.data, new.data)
    )
    before, after = old.play(), new.play()
    first = first_divergence(before, after)
    if first is None:
        return finding
    glossary = GameGlossary(new.data)
    finding.first = FirstDifference(
        first.when(),
        first.words(first.first, GameGlossary(old.data)),
        first.words(first.second, glossary),
    )
    finding.cause = _cause(patch, old.scenario, before, first.turn)
    ours, theirs = [milestones(before)], [milestones(after)]
    firsts: list[Divergence | None] = [first]
    for later_seed in range(1, seeds):
        before, after = old.play(later_seed), new.play(later_seed)
        ours.append(milestones(before))
        theirs.append(milestones(after))
        firsts.append(first_divergence(before, after))
    finding.shifted = beyond_chance(ours, theirs, new.scenario.turns, glossary)
    recurs = all(_is_alike(first, other) for other in firsts)
    is_real = finding.shifted or recurs or _part_on_the_same_draws(old, new, firsts)
    finding.verdict = Verdict.CHANGED if is_real else Verdict.CHANCE
    return finding


def _setting(data: GameData) -> list[object]:
    """What a run takes from elsewhere than the INI files that a `Patch` compares."""
    houses = [(h.id, h.country, h.difficulty, h.allies, h.human) for h in data.houses]
    options = data.options
    ground = [getattr(data.terrain, table) for table in _GROUND]
    return [options.campaign, options.difficulty, houses, *ground]


def _is_alike(first: Divergence, other: Divergence | None) -> bool:
    return other is not None and first[:3] == other[:3]


def _part_on_the_same_draws(old: _Version, new: _Version, firsts: list[Divergence | None]) -> bool:
    """Runs that part on every seed before chance has treated them differently are no reshuffle."""
    return all(
        first is not None
        and old.chance_after(first.turn, seed) == new.chance_after(first.turn, seed)
        for seed, first in enumerate(firsts)
    )


def _cause(patch: Patch, scenario: Scenario, before: Sequence[Record], turn: int) -> Edit | None:
    """Halves the list of edits until one is left with which the old version departs by `turn`."""
    expected = [record for record in before if record["turn"] <= turn]

    def departs(count: int) -> bool:
        try:
            data = game_data_from(patch.applied(set(patch.edits[:count])), scenario.request)
            records = Run(scenario, MEMBERS, data=data).records(until=turn)
            return first_divergence(expected, records) is not None
        except InputError:  # Half a patch need not load.
            return False

    index = bisect_left(range(1, len(patch.edits) + 1), True, key=departs)
    return patch.edits[index] if index < len(patch.edits) else None
