"""Whether a turn that a scenario names is part of the run."""

from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.load.scenario import Scenario


class Calendar:
    def __init__(self, scenario: Scenario, notices: Notices) -> None:
        self._scenario = scenario
        self._notices = notices

    def reaches(self, turn: int, at: Position) -> bool:
        """A turn past the file's own `turns` is an error. One that `--turns` cuts off is not."""
        turns = self._scenario.turns
        if turn < turns:
            return True
        written = self._scenario.written_turns
        if turn >= written:
            raise InputError(
                f"turn {turn} is past the end: the run has turns 0 to {max(turns, written) - 1}",
                at,
                f"Name an earlier turn, or set turns: {turn + 1}.",
            )
        message = f"events and expectations past turn {turns - 1} are left out"
        self._notices.warn(Position(self._scenario.name), message)
        return False
