"""The records that a simulation emits. docs/traces.md describes their fields."""

from typing import Any, Final, TypeAlias

from opents_cli.core.geometry import cell_x, cell_y

Record: TypeAlias = dict[str, Any]
"""One JSON object, with `turn` and `event` first."""

FORMAT: Final = 1

# How much a simulation records. It never changes what happens.
STORY: Final = 0
"""Everything but `object` records, and teams without their center and target."""
MEMBERS: Final = 1
"""Also those two, and the objects that have been on a team or that a scenario names."""
EVERYTHING: Final = 2
"""Every object."""
DETAILS: Final = {"story": STORY, "members": MEMBERS, "everything": EVERYTHING}


def cell_field(cell: int) -> list[int]:
    return [cell_x(cell), cell_y(cell)]
