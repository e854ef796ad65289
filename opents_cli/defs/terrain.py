"""The ground of a map or grid as it is when a run begins."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from opents_cli.defs.mobility import CLEAR, LAND_NAMES
from opents_cli.formats.ini_stack import Section

# Where a cell lies.
OUTSIDE: Final = 0
BORDER: Final = 1
"""On the map but outside its playable area, where reinforcements arrive and leave."""
PLAYABLE: Final = 2

DECK_LEVELS: Final = 4
"""How far a high bridge's deck is above the ground."""


class Overlay:
    """An overlay type: a wall, Tiberium, a rail, a piece of bridge, a rock."""

    def __init__(self, section: Section) -> None:
        self.id: Final = section.name
        self.section: Final = section
        self.land: Final = section.choice("Land", LAND_NAMES, CLEAR)
        self.is_wall: Final = section.flag("Wall")
        self.crushable: Final = section.flag("Crushable")


class Scenery(NamedTuple):
    """A tree or another terrain object, as it stands on one cell."""

    id: str
    fills_cell: bool
    """Otherwise infantry can still stand beside it."""
    immune: bool


class Tunnel(NamedTuple):
    """One direction of a tunnel."""

    entry: int
    exit: int
    direction: int
    """The way an object heads as it goes in."""
    path: list[int]
    """The cells it passes beneath, after the entry and up to the exit."""


@dataclass(frozen=True)
class Terrain:
    """Each table is indexed by cell and has `table_size(rows)` entries."""

    columns: int
    rows: int
    """Every cell of the map has a smaller x than `columns` and a smaller y than `rows`."""
    area: bytes
    land: bytes
    """With overlays and the cliff-back rule applied."""
    height: bytes
    ramp: bytes
    """Not zero on a slope."""
    deck: bytes
    """The height of the high bridge over a cell, or zero."""
    no_burrow: bytes
    """Not zero where the tile keeps subterranean objects from digging in or out."""
    overlays: dict[int, Overlay]
    bare_land: dict[int, int]
    """The land type that an overlay's cell has once the overlay is gone."""
    bridges: list[list[int]]
    """The cells of each span, high or low, that falls as one."""
    scenery: dict[int, Scenery]
    tunnels: list[Tunnel]
    isometric: bool
    """A map, whose cells form a diamond, as opposed to a grid."""
    exact: bool
    """False where tiles were missing and land types had to be assumed."""

    def area_of(self, cell: int) -> int:
        """Safe for any number, unlike the table."""
        return self.area[cell] if 0 <= cell < len(self.area) else OUTSIDE


def table_size(rows: int) -> int:
    """Two spare rows let a neighbour of any cell be read unchecked: -1 wraps round into them."""
    return (rows + 2) * 512
