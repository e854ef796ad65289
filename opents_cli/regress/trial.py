"""Running one scenario for `opents test`, and judging it by its expectations and golden."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core import limits
from opents_cli.core.internal_errors import internal_error
from opents_cli.core.problems import InputError, Notice, Position
from opents_cli.core.words import counted
from opents_cli.defs.game_data import GameData
from opents_cli.formats.ini_stack import is_format_1_snapshot, stale_snapshot
from opents_cli.load.project import Project
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import Scenario, read_scenario
from opents_cli.regress import golden
from opents_cli.regress.coverage import Coverage, Footprints
from opents_cli.regress.problem import CaseProblem, unmet, unusable
from opents_cli.runner.result import UNKNOWN_ANSWER, Result
from opents_cli.runner.run import Run
from opents_cli.trace.levels import DETAIL_OF_LEVEL
from opents_cli.trace.records import STORY

PASSED: Final = "passed"
FAILED: Final = "failed"
UNUSABLE: Final = "unusable"
UNKNOWN: Final = "unknown"
"""It did not pass, on approximate terrain."""
SKIPPED: Final = "skipped"


class Case(NamedTuple):
    """A scenario, or a variation of it."""

    path: Path
    later_seed: int | None = None
    """How far its seed is past the scenario's own, when several are tried."""
    difficulty: str | None = None

    def vary(self, scenario: Scenario) -> Scenario:
        request = scenario.request._replace(
            difficulty=self.difficulty or scenario.request.difficulty
        )
        return scenario._replace(seed=scenario.seed + (self.later_seed or 0), request=request)

    def options(self, varied: Scenario) -> list[str]:
        seed = [] if self.later_seed is None else ["--seed", str(varied.seed)]
        return seed + ([] if self.difficulty is None else ["--difficulty", self.difficulty])


def cases_of(paths: Sequence[Path], seeds: int | None, difficulties: Sequence[str]) -> list[Case]:
    later_seeds = [None] if seeds is None else list(range(seeds))
    levels: Sequence[str | None] = difficulties if difficulties else [None]
    runs = len(paths) * len(later_seeds) * len(levels)
    if runs > limits.TEST_RUNS:
        raise InputError(f"that makes {runs:,} runs, over the limit of {limits.TEST_RUNS:,}")
    return [Case(*choice) for choice in product(paths, later_seeds, levels)]


class Terms(NamedTuple):
    """What is the same for every case."""

    overrides: Overrides
    update: bool
    strict: bool
    difficulties: Sequence[str] = ()
    """Those that the command line asks for."""
    project: Project | None = None
    """If given, what passes on its game must pass on its snapshot too, as it will have to in CI."""


@dataclass
class Trial:
    path: Path
    variation: list[str] = field(default_factory=list)
    """The options with which `opents run` repeats it."""
    status: str = PASSED
    checked: list[str] = field(default_factory=list)
    """What it was held to, in words."""
    problems: list[CaseProblem] = field(default_factory=list)
    unmodelled: list[str] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    coverage: Coverage = field(default_factory=Coverage)
    new_golden: bytes | None = None
    """For the caller to write: a worker can be ended at any moment."""
    seconds: float = 0.0

    def name(self) -> str:
        return " ".join([str(self.path), *self.variation])


def try_case(terms: Terms, case: Case) -> Trial:
    """Never raises, so that one broken scenario does not stop the others."""
    trial = Trial(case.path)
    began = time.perf_counter()
    try:
        _judge(terms, case, trial)
    except InputError as error:
        trial.status = UNUSABLE
        trial.problems.append(unusable(error, str(case.path)))
    except Exception as error:
        trial.status = UNUSABLE
        trial.problems.append(unusable(internal_error(error), str(case.path)))
    trial.seconds = time.perf_counter() - began
    return trial


def orphan_trial(path: Path) -> Trial:
    remedy = "If its scenario was renamed, rename it too. Otherwise delete it."
    problem = CaseProblem(Position(str(path)), "this golden has no scenario", [remedy])
    return Trial(path, status=FAILED, problems=[problem])


def _judge(terms: Terms, case: Case, trial: Trial) -> None:
    written = read_scenario(case.path, terms.overrides)
    scenario = case.vary(written)
    trial.variation = case.options(scenario)
    path = golden.golden_path(case.path)
    has_golden = terms.update or path.exists()
    if has_golden:
        golden.require_own_golden(case.path)
    if terms.update:
        _require_own_difficulty(written, terms.difficulties)
    uses_golden = has_golden and (scenario.seed, scenario.request.difficulty) == (
        written.seed,
        written.request.difficulty,
    )
    run = Run(scenario, DETAIL_OF_LEVEL[scenario.trace] if uses_golden else STORY)
    footprints = Footprints()
    records = footprints.follow(run.records())
    departure = None
    if uses_golden and terms.update:
        trial.new_golden = golden.rewritten(run, records, path)
    elif uses_golden:
        departure = golden.compare(run, records, path)
    for _ in records:
        pass

    result = run.result()
    trial.unmodelled = list(result.unmodelled.values())
    trial.notices = result.notices
    trial.coverage = footprints.coverage(run.data, scenario.request)
    trial.problems += map(unmet, result.failures)
    trial.problems += [departure] if departure else []
    trial.problems += _objections(scenario, result, has_golden, terms.strict)
    trial.problems += _old_snapshot(run.data, terms.update, bool(trial.problems))
    if result.expectations:
        trial.checked.append(counted(len(result.expectations), "expectation"))
    if uses_golden and terms.update and trial.problems:
        trial.new_golden = None
        trial.checked.append("golden not written")
    elif uses_golden:
        trial.checked.append("golden written" if trial.new_golden else "golden")
    trial.status = FAILED if trial.problems else PASSED if trial.checked else SKIPPED
    if result.unknown or (result.approximate_terrain and not result.approximate_allowed):
        trial.status = UNKNOWN
    if trial.status == PASSED and terms.project is not None:
        trial.problems += _problems_on_snapshot(terms, terms.project, case, scenario)
        trial.status = UNUSABLE if trial.problems else PASSED


def _problems_on_snapshot(
    terms: Terms, project: Project, case: Case, scenario: Scenario
) -> list[CaseProblem]:
    snapshot = project.snapshot_used_by_clones()
    if snapshot is None or list(scenario.request.game) != list(project.game_folders(()).all()):
        return []
    moved = terms._replace(overrides=terms.overrides._replace(game=(snapshot,)), project=None)
    again = try_case(moved, case)
    if again.status in (PASSED, UNUSABLE):
        return again.problems
    error = stale_snapshot("fails this scenario, which the game passes", Position(str(snapshot)))
    return [unusable(error, str(case.path))]


def _require_own_difficulty(scenario: Scenario, difficulties: Sequence[str]) -> None:
    own = scenario.request.difficulty
    if difficulties and own not in difficulties:
        raise InputError(
            f"--update would write nothing: a golden records the scenario's own difficulty, {own}",
            Position(scenario.name),
            f"Leave out --difficulty, or copy the scenario with `difficulty: {difficulties[0]}`.",
        )


def _old_snapshot(data: GameData, update: bool, has_failed: bool) -> Iterator[CaseProblem]:
    """A snapshot of format 1 can lack a key without saying so. Later ones raise InputError."""
    stacks = (data.rules.ini, data.rules.art, data.teams.ini)
    old = [file for stack in stacks for file in stack.files if is_format_1_snapshot(file)]
    missed = [position for stack in stacks for position in stack.missed]
    if old and (missed or update or has_failed):
        yield CaseProblem(
            missed[0] if missed else Position(old[0].name),
            f"this snapshot {'is' if missed else 'may be'} stale: opents 0.1.0 wrote it",
            ["This release reads more of the game, which may explain it. Run `opents snapshot`."],
        )


def _objections(
    scenario: Scenario, result: Result, has_golden: bool, strict: bool
) -> Iterator[CaseProblem]:
    """Why a run that met every check may still prove nothing."""
    position = Position(scenario.name)
    if not result.expectations and not has_golden:
        remedy = "Add an `expect` list, or write a golden with --update."
        yield CaseProblem(position, "there is nothing to check", [remedy])
    if result.unknown:
        yield CaseProblem(position, UNKNOWN_ANSWER, [])
    elif result.approximate_terrain and not result.approximate_allowed:
        remedy = "Give a game folder that has them, or accept that with `terrain: approximate`."
        yield CaseProblem(
            position, "the map's tiles are missing, so land types were assumed", [remedy]
        )
    if strict and result.unmodelled:
        headline = "--strict refuses a run that depends on something unmodelled"
        yield CaseProblem(position, headline, list(result.unmodelled.values()))
