"""A computer house's plan for its base."""

from typing import Final

from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.object_type import ObjectType


class PlanEntry:
    """A base node, whose type and cell the house may change as it plays."""

    def __init__(self, order: int, of_type: ObjectType | None, cell: int = NO_CELL) -> None:
        self.order = order
        """NAMED_STRUCTURE, or the instruction that stands in place of a type."""
        self.type = of_type
        self.cell = cell
        """The north-west corner. NO_CELL leaves it to the search."""


class Base:
    def __init__(self) -> None:
        self.nodes: Final[list[PlanEntry]] = []
        self.center = NO_CELL
        """Where searches for a site start: the corner of the yard that began the base."""
        self.follows_map = True
        """It adds no power plants, sells nothing for money and may build anywhere."""
        self.complete_as_of = -1
        """The count of changes to structures and walls when it last found nothing to build."""
        self.wall_rings = 0
        self.wall_cells: Final[list[int]] = []
        """The cells of its planned wall that could still take a tower."""
