"""A reason why a scenario did not pass, with its place in a file."""

from typing import NamedTuple

from opents_cli.core.problems import InputError, Position
from opents_cli.runner.result import Judgement
from opents_cli.trace.state import Subject


class CaseProblem(NamedTuple):
    position: Position
    headline: str
    details: list[str]
    departure: int | None = None
    """The turn on which the run leaves its golden, if that is the problem."""
    subject: Subject | None = None
    """What differs then."""

    def text(self) -> str:
        return "\n".join([self.headline, *self.details])


def unmet(judgement: Judgement) -> CaseProblem:
    return CaseProblem(
        judgement.position, f"expected {judgement.wanted}", judgement.seen.splitlines()
    )


def unusable(error: InputError, file: str) -> CaseProblem:
    position = error.position if error.position.file else Position(file)
    return CaseProblem(position, error.message, error.hint.splitlines())
