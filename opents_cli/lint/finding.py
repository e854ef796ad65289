"""Severities, a Problem as a check yields it, and the Finding that the user is shown."""

from typing import Final, NamedTuple

from opents_cli.core.problems import Position

ERROR: Final = "error"
WARNING: Final = "warning"
NOTE: Final = "note"

SEVERITIES: Final = {
    ERROR: "The game crashes, or the mission cannot be won.",
    WARNING: "Something that the author wrote never happens.",
    NOTE: "Harmless, or a risk that only play can settle.",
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
