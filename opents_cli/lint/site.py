"""Something in a file that a check can find fault with."""

from collections.abc import Callable

from opents_cli.core.problems import Position
from opents_cli.lint.finding import Problem


class Site:
    def __init__(self, position: Position, label: str | Callable[[], str], idle: str = "") -> None:
        self.position = position
        self._label = label
        self.idle = idle
        """Why the game never comes to it, if so. That makes a fault in it one severity milder."""

    def label(self) -> str:
        """How a sentence about it begins. Few sites are ever named, so most word it on demand."""
        return self._label if isinstance(self._label, str) else self._label()

    def at(self, position: Position) -> "Site":
        """The same thing, pointed at on another line."""
        return Site(position, self._label, self.idle)

    def problem(
        self, predicate: str, *, mild: bool = False, hint: str = "", effect: str = ""
    ) -> Problem:
        message = f"{self.label()} {predicate}. {self.idle}".rstrip()
        topic = f"{effect} {predicate}"
        return Problem(self.position, message, mild or bool(self.idle), hint, effect, topic)
