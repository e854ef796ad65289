"""The Python API: load a scenario, run or step it, and read its trace. See docs/api.md.

The names in `__all__` are stable. Everything else in the package can change between releases.
"""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, TypedDict, Unpack

from opents_cli.core.problems import InputError, Notice, Position
from opents_cli.diagnose.winning.playthrough import LONGEST_MISSION, play_to_win
from opents_cli.diagnose.winning.scenario_text import soft_lock_text, winning_text
from opents_cli.diagnose.winning.soft_locks import soft_locks
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import Scenario, parse_scenario, read_scenario
from opents_cli.runner.drafts import Draft
from opents_cli.runner.facts import Facts, fact_subject
from opents_cli.runner.result import Judgement, Result
from opents_cli.runner.run import Run
from opents_cli.trace import files
from opents_cli.trace.records import DETAILS, STORY, Record
from opents_cli.trace.verdicts import Standing

__all__ = [
    "InputError",
    "Judgement",
    "Notice",
    "Options",
    "Playthrough",
    "Position",
    "Record",
    "Result",
    "SoftLock",
    "Standing",
    "WinSearch",
    "find_win",
    "load",
    "loads",
    "read_trace",
    "run",
]

AnyPath: TypeAlias = str | PathLike[str]
Detail: TypeAlias = Literal["story", "members", "everything"]


class Options(TypedDict, total=False):
    """Each stands in for the scenario key of its name."""

    game: AnyPath | Sequence[AnyPath]
    turns: int
    seed: int
    set: Mapping[str, str | float | bool]
    """INI values by `Section.Key`, laid over everything else."""
    difficulty: Literal["easy", "normal", "hard"]
    mode: Literal["campaign", "skirmish"]
    player: str
    engine: Literal["opents", "vinifera", "ts-patches"]
    past_outcome: bool
    computers: int | Literal["all"]
    side: str
    credits: int
    tech_level: int
    unit_count: int
    game_mode: str
    options: Sequence[str]


class Playthrough:
    """A scenario that is being played. `load` and `loads` make one."""

    def __init__(self, scenario: Scenario, detail: Detail) -> None:
        if detail not in DETAILS:
            raise InputError(f"detail must be story, members or everything, not {detail!r}")
        self._run = Run(scenario, DETAILS[detail])
        self._facts = Facts(self._run.world)

    @property
    def turn(self) -> int:
        """The next turn to run, which is also how many have run."""
        return self._run.world.turn

    @property
    def finished(self) -> bool:
        """It has reached its last turn, a win, a loss or a crash."""
        return self._run.finished

    def step(self, turns: int = 1) -> list[Record]:
        """Runs this many turns, or as many as are left, and returns their records."""
        return list(self._heard(self.turn + turns - 1))

    def records(self) -> Iterator[Record]:
        """Runs to the end, yielding records as they come. It runs a little ahead of its reader."""
        return self._heard(None)

    def finish(self) -> Result:
        """Runs whatever is left, and judges the expectations."""
        for _ in self.records():
            pass
        return self._run.result()

    def team(self, name: str) -> Record:
        """A team's fields as the records so far have them. `name` is an ID or an editor name."""
        return self._fields("team", self._run.names.team(name))

    def object(self, name: str) -> Record:
        """The same for an object. It reads as `absent` unless the detail covers it."""
        return self._fields("object", self._run.names.object(name))

    def standings(self) -> list[Standing]:
        """Every team's verdict as things stand."""
        return self._run.simulation.standings()

    def _heard(self, until: int | None) -> Iterator[Record]:
        for record in self._run.records(until):
            subject = fact_subject(record)
            if subject is not None:
                self._facts.learn(subject, record)
            yield record

    def _fields(self, kind: str, identifier: str) -> Record:
        state = self._facts.of((kind, identifier))
        return {"id": identifier} | {
            k: v for k, v in state.items() if k not in ("turn", "event", "why")
        }


def load(path: AnyPath, *, detail: Detail = "members", **options: Unpack[Options]) -> Playthrough:
    """Opens a scenario file or a map, before its first turn. Bad input raises InputError."""
    return Playthrough(read_scenario(Path(path), _overrides(options)), detail)


def loads(
    text: str, *, base: AnyPath = ".", detail: Detail = "members", **options: Unpack[Options]
) -> Playthrough:
    """The same for the text of a scenario, whose paths are relative to `base`."""
    return Playthrough(parse_scenario(text, Path(base), _overrides(options)), detail)


def run(path: AnyPath, **options: Unpack[Options]) -> Result:
    """Plays a scenario file or a map to its end."""
    return Run(read_scenario(Path(path), _overrides(options)), STORY).result()


class SoftLock(NamedTuple):
    mishap: str
    turn: int
    certain: bool
    causes: list[str]
    scenario: str


class WinSearch:
    """What `find_win` has found. Its scenarios are YAML text, with paths relative to `base`."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._attempt = attempt = play_to_win(draft.scenario)
        self.won: bool = attempt.is_won
        self.scenario: str | None = winning_text(draft, attempt) if self.won else None
        self.obstacles: list[str] = attempt.obstacles

    def soft_locks(self) -> Iterator[SoftLock]:
        """Tries mishaps from each point of the win. There are none without one."""
        for lock in soft_locks(self._attempt) if self.won else ():
            text = soft_lock_text(self._draft, lock)
            yield SoftLock(lock.mishap, lock.turn, lock.is_certain, lock.causes, text)


def find_win(path: AnyPath, *, base: AnyPath = ".", **options: Unpack[Options]) -> WinSearch:
    """Searches a map for a playthrough that wins, as `opents init --win` does."""
    if "set" in options:
        raise TypeError("unexpected keyword argument 'set'")  # The scenario would not carry it.
    return WinSearch(Draft(Path(path), Path(base), _overrides(options), LONGEST_MISSION))


def read_trace(path: AnyPath) -> Iterator[Record]:
    """The records of a golden, or of a file that `opents run --format jsonl` printed."""
    return files.read_trace(Path(path))


def _overrides(options: Options) -> Overrides:
    for name in options:
        if name not in Options.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {name!r}")
    game, names = options.get("game", ()), options.get("options", ())
    return Overrides(
        game=tuple(map(Path, [game] if isinstance(game, str | PathLike) else game)),
        turns=options.get("turns"),
        seed=options.get("seed"),
        settings=tuple(f"{key}={value}" for key, value in options.get("set", {}).items()),
        difficulty=options.get("difficulty"),
        mode=options.get("mode"),
        player=options.get("player"),
        engine=options.get("engine"),
        past_outcome=options.get("past_outcome"),
        computers=options.get("computers"),
        side=options.get("side"),
        credits=options.get("credits"),
        tech_level=options.get("tech_level"),
        unit_count=options.get("unit_count"),
        game_mode=options.get("game_mode"),
        options=(names,) if isinstance(names, str) else tuple(names),
    )
