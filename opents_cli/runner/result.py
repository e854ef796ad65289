"""`Result`: the outcome, verdicts and judged expectations of a finished run."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from opents_cli.core.problems import Notice, Position
from opents_cli.trace.records import Record
from opents_cli.trace.verdicts import Standing

UNKNOWN_ANSWER: Final = (
    "The answer is unknown: the map's tiles are missing, so land types were assumed, "
    "and the game may do otherwise. Give a game folder that has them."
)


class Judgement(NamedTuple):
    """Something that a scenario asked for, and whether it came true."""

    position: Position
    wanted: str
    """In words, as in "team escort: script_line 0 and center buggy, by turn 200"."""
    passed: bool
    seen: str
    """For a failure, what happened instead and when."""
    turn: int
    """The turn on which it first held, or on which it failed: for a `by`, the last allowed."""
    subject: tuple[str, str] | None = None
    """What it is about, as in ("team", "convoy")."""

    def __str__(self) -> str:
        text = f"{self.position}: expected {self.wanted}"
        return text if self.passed else f"{text}\n  {self.seen}"


@dataclass(frozen=True)
class Result:
    last_turn: int
    outcome: str
    """`win`, `lose` or `none`."""
    standings: list[Standing]
    triggers: list[Record]
    """How each trigger stands: {id, fired, waiting}."""
    expectations: list[Judgement]
    """In the order of the file."""
    failed_events: list[Judgement]
    """Events that matched nothing, that the game would refuse, or whose time never came."""
    crash: str
    """Why the game would have crashed; empty if it would not."""
    unexpected_crash: Judgement | None
    """The crash, unless an expectation asked for it."""
    unmodelled: dict[str, str]
    """A sentence by kind."""
    notices: list[Notice]
    approximate_terrain: bool
    """Tiles were missing, so land types were assumed."""
    approximate_allowed: bool
    """The scenario says `terrain: approximate`."""

    @property
    def failures(self) -> list[Judgement]:
        crashes = [] if self.unexpected_crash is None else [self.unexpected_crash]
        unmet = [judgement for judgement in self.expectations if not judgement.passed]
        return crashes + self.failed_events + unmet

    @property
    def passed(self) -> bool:
        return not self.failures

    @property
    def unknown(self) -> bool:
        """It did not pass, but on terrain that may be to blame."""
        return self.approximate_terrain and not self.passed
