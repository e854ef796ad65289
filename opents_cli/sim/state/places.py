"""Anything that can be a target, a destination or a team's center."""

from opents_cli.core.geometry import (
    LEVEL,
    NO_CELL,
    cell_text,
    center_x,
    center_y,
    checked_cell,
    length,
)


class Place:
    """An object or a cell, at a position in leptons."""

    __slots__ = ("cell", "on_bridge", "x", "y", "z")

    def __init__(self) -> None:
        self.x = 0
        self.y = 0
        self.z = 0
        self.cell = NO_CELL
        self.on_bridge = False

    def distance(self, other: "Place") -> int:
        return length(self.x - other.x, self.y - other.y, self.z - other.z)

    def flat_distance(self, other: "Place") -> int:
        return length(self.x - other.x, self.y - other.y)

    def label(self) -> str:
        return cell_text(self.cell)


class Spot(Place):
    """A cell. Get it from `world.spot`, which keeps one per cell so that `is` compares them."""

    def __init__(self, cell: int, level: int, on_bridge: bool) -> None:
        super().__init__()
        self.x = center_x(cell)
        self.y = center_y(cell)
        self.z = level * LEVEL
        self.cell = cell
        self.on_bridge = on_bridge


def point(x: int, y: int, z: int) -> Place:
    """A position that need not be the middle of a cell."""
    place = Place()
    place.x, place.y, place.z = x, y, z
    place.cell = checked_cell(x >> 8, y >> 8)
    return place
