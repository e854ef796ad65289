"""A line of the checked file, with the name of what it defines, for reporting a fault there."""

from collections.abc import Callable, Hashable, Sequence

from opents_cli.core.problems import Position
from opents_cli.defs.triggers import TriggerType
from opents_cli.lint.finding import Problem


class Location:
    def __init__(self, position: Position, label: str | Callable[[], str], idle: str = "") -> None:
        self.position = position
        self._label = label
        self.idle = idle
        """Why the game never comes to it, if so. That makes a fault in it one severity milder."""

    def label(self) -> str:
        """How a sentence about it begins. Few are ever reported, so it is worded on demand."""
        return self._label if isinstance(self._label, str) else self._label()

    def at(self, position: Position) -> "Location":
        """The same definition, reported at another line."""
        return Location(position, self._label, self.idle)

    def problem(
        self,
        predicate: str,
        *,
        mild: bool = False,
        hint: str = "",
        effect: str = "",
        fix: str = "",
        cause: Hashable = None,
        stops: Sequence[TriggerType] = (),
    ) -> Problem:
        message = f"{self.label()} {predicate}. {self.idle}".rstrip()
        topic = f"{effect} {predicate}"
        problem = Problem(self.position, message, mild or bool(self.idle), hint, effect, topic)
        return problem._replace(fix=fix, cause=cause, stops=tuple(stops))
