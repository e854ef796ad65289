"""Severities, a Problem as a check yields it, and the Finding that the user is shown."""

from collections.abc import Hashable
from typing import Final, NamedTuple

from opents_cli.core.problems import Position
from opents_cli.defs.triggers import TriggerType

ERROR: Final = "error"
WARNING: Final = "warning"
NOTE: Final = "note"

SEVERITIES: Final = {
    ERROR: "The game crashes, or the mission cannot be won.",
    WARNING: "Something that the author wrote never happens, or does what was plainly not meant.",
    NOTE: "A fault in something that is never used, or a risk that only play can settle.",
}
"""Gravest first."""
MILDER: Final = {ERROR: WARNING, WARNING: NOTE, NOTE: NOTE}


class Problem(NamedTuple):
    """One fault as a check reports it. The check supplies what is left empty."""

    position: Position
    message: str
    mild: bool = False
    """This case does less harm than the check's usual one, so it is one severity lower."""
    hint: str = ""
    """Goes before the check's fix."""
    effect: str = ""
    topic: str = ""
    """Problems of one check and line that share a topic are one finding."""
    extended: bool = False
    """An engine with extensions would accept it."""
    fix: str = ""
    """In place of the check's."""
    cause: Hashable = None
    """It is shown beneath the problem that explains this, or else the first with the same cause."""
    explains: tuple[Hashable, ...] = ()
    stops: tuple[TriggerType, ...] = ()
    """The triggers that it keeps from firing."""


class MissingName(NamedTuple):
    """The cause that all references to one undefined thing share."""

    name: str


class SwitchedOff(NamedTuple):
    """The cause that no working action enables the trigger."""

    trigger: TriggerType


class Finding(NamedTuple):
    code: str
    severity: str
    file: str
    line: int
    message: str
    effect: str
    fix: str
    source: str
    """The text of the line."""
    place: str
    """The section and row, in a form that does not change when lines move."""
    extended: bool = False
    consequences: tuple[str, ...] = ()
    """Sentences on what else never happens because of it."""
    root: "Finding | None" = None
    """The finding that it follows from, or shares its cause with."""
