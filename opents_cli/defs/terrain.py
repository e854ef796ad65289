"""The ground of a map or grid as it is when a run begins."""

from array import array
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from opents_cli.core.geometry import STRIDE, cell_at, cell_x, cell_y, checked_cell
from opents_cli.defs.mobility import CLEAR, LAND_NAMES, RAILROAD, TIBERIUM, WALL
from opents_cli.defs.tiberium import Deposit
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
        self.is_tiberium: Final = section.flag("Tiberium")
        land = section.choice("Land", LAND_NAMES, CLEAR)
        self.land: Final = TIBERIUM if self.is_tiberium and land == CLEAR else land
        self.hides_tile: Final = land in (WALL, RAILROAD) or section.flag("NoUseTileLandType", True)
        """Its cell has its land type instead of the tile's."""
        self.is_wall: Final = section.flag("Wall")
        self.crushable: Final = section.flag("Crushable")
        self.is_tall: Final = section.flag("High")
        self.is_volatile: Final = section.flag("ChainReaction")
        self.explodes: Final = section.flag("Explodes")
        self.is_veins: Final = section.flag("IsVeins")
        self.is_veinhole: Final = section.flag("IsVeinholeMonster")


class Scenery(NamedTuple):
    """A tree or another terrain object, as it stands on one cell."""

    id: str
    fills_cell: bool
    """Otherwise infantry can still stand beside it."""
    immune: bool
    seeds: int = -1
    """For a blossom tree, the slot of the Tiberium that it seeds."""


class Bridge(NamedTuple):
    """A span that falls, and is rebuilt, as one."""

    cells: list[int]
    is_high: bool
    gaps: frozenset[int] = frozenset()
    """Those of its cells that are down when the map begins."""


class Tunnel(NamedTuple):
    """One direction of a tunnel."""

    entry: int
    exit: int
    direction: int
    """The way an object heads as it goes in."""
    path: list[int]
    """The cells it passes beneath, after the entry and up to the exit."""


class Playfield:
    """`width` and `height` are those of `[Map] Size`, which measures the map as it is drawn."""

    def __init__(self, width: int, height: int) -> None:
        self.width: Final = width
        self.height: Final = height
        self.side: Final = width + height
        """Of the upright square of cells that encloses it."""

    def table(self, inside: int, outside: int = 0) -> bytearray:
        """A table with one value for the cells of the map and another for the rest."""
        table = bytearray([outside]) * table_size(self.side)
        for y in range(1, self.side):
            start, stop = self._columns(y)
            table[cell_at(start, y) : cell_at(stop, y)] = bytes([inside]) * (stop - start)
        return table

    def clipped(self, local: list[int]) -> list[int]:
        """What the game makes of `LocalSize`, so as to keep a border."""
        left, top = max(local[0], 2), max(local[1], 2)
        width = min(local[2] + min(local[0], 0), self.width - 2 - left)
        return [left, top, width, min(local[3] + min(local[1], 0), self.height - 6 - top)]

    def area(self, local: list[int], levels: bytes, ramps: bytes) -> bytes:
        """Where each cell lies, given the playable rectangle in the units of `LocalSize`.

        The rectangle is one on the screen, where higher ground is drawn further up.
        """
        left, top = local[0], local[1]
        right, bottom = left + local[2], top + local[3]
        first, last = self.width + 2 * top, self.width + 2 * (bottom + 1)
        area = self.table(BORDER)
        for y in range(1, self.side):
            start, stop = self._columns(y)
            start = max(start, y - self.width + 2 * left + 1)
            for x in range(start, min(stop, y - self.width + 2 * right)):
                cell = (y << 9) + x
                depth = x + y - levels[cell]
                if depth < first + 4 and ramps[cell]:
                    depth -= 1
                if first < depth <= last:
                    area[cell] = PLAYABLE
        return bytes(area)

    def cell_at(self, column: int, row: int) -> int:
        """The cell at a place on the screen. Rows are half a cell apart."""
        return checked_cell(((row + 1) >> 1) + column, (row >> 1) - column + self.width)

    def column_of(self, cell: int) -> int:
        return self.width // 2 + ((cell_x(cell) - cell_y(cell) + (self.width & 1)) >> 1)

    def row_of(self, cell: int) -> int:
        return cell_x(cell) + cell_y(cell) - self.width

    def _columns(self, y: int) -> tuple[int, int]:
        """The range of x in one row."""
        width = self.width
        return max(width - y, y - width) + 1, min(width + y, width + 2 * self.height - y + 1)


class Flood:
    """What the flood of one zone reached, kept for the next run on the same terrain."""

    def __init__(self, runs: list[int]) -> None:
        self.runs: Final = array("i", runs)
        """The first node of each run along a row, and then how many cells it has."""


class Shape:
    """The cells of a block, each as what to add to the first."""

    def __init__(self, offsets: list[int]) -> None:
        self.offsets: Final = offsets
        self.outline: list[tuple[int, int, int, int]] = []
        """Worked out on first use: each step that leaves it, as the offsets at its two ends and
        its rank if the block beyond comes earlier, and if it comes later."""


class Blocks:
    """The map cut into blocks of one size, numbered from 1 in the order of their first cells."""

    def __init__(self, size: int, firsts: bytes, shapes: dict[int, Shape]) -> None:
        self.size: Final = size
        self.corner_mask: Final = ~((size - 1) * (STRIDE + 1))
        """Takes a cell to the first cell of its square."""
        self.firsts: Final = firsts
        """By cell, where in its square its block begins, as `8 * y + x`."""
        cells = sorted(shapes)
        self.numbers: Final = {cell: number for number, cell in enumerate(cells, 1)}
        """By first cell. The lists are by number."""
        self.cells: Final = [0, *cells]
        self.shapes: Final = [Shape([]), *[shapes[cell] for cell in cells]]
        self.ratings: list[int] = []
        self.parents: list[int] = []
        """The block of the next larger size that it lies in, or 0."""
        self.links: Final[list[list[int] | None]] = [None] * len(self.cells)
        """Worked out a block at a time."""


class Survey:
    """What corridors are planned on, kept for the next run on the same terrain."""

    def __init__(
        self, kinds: bytes, shift: int, crossings: dict[int, list[int]], sizes: list[Blocks]
    ) -> None:
        self.kinds: Final = kinds
        """By cell, 16 times the number of its rating plus its level; 0 if it is not playable."""
        self.shift: Final = shift
        """What to add to a cell of the terrain to find it here."""
        self.crossings: Final = crossings
        self.sizes: Final = sizes
        """Largest first."""


@dataclass(frozen=True, kw_only=True)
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
    no_tiberium: bytes = b""
    """Not zero where the tile keeps Tiberium from spreading. A grid has no such table."""
    overlay_data: bytes = b""
    """`[OverlayDataPack]`: the stage or frame that the map stores for each overlay."""
    tiberium: dict[int, Deposit] = field(default_factory=dict)
    weak_cliffs: frozenset[int] = frozenset()
    """The cells of the cliffs that a blast can bring down."""
    overlays: dict[int, Overlay] = field(default_factory=dict)
    bare_land: dict[int, int] = field(default_factory=dict)
    """The land type that an overlay's cell has once the overlay is gone."""
    bridges: list[Bridge] = field(default_factory=list)
    scenery: dict[int, Scenery] = field(default_factory=dict)
    tunnels: list[Tunnel] = field(default_factory=list)
    playfield: Playfield | None = None
    """A map's diamond, which a grid lacks."""
    local_size: tuple[int, ...] = (0, 0, 0, 0)
    """A map's playable rectangle: left, top, width and height."""
    exact: bool
    """False where tiles were missing and land types had to be assumed."""
    floods: dict[tuple[int, Flood | None, int], Flood] = field(default_factory=dict, init=False)
    """By movement zone class, the flood before it and the node that it starts from."""
    surveys: dict[tuple[bytes, bytes], Survey] = field(default_factory=dict, init=False)
    """By land and decks."""

    @property
    def isometric(self) -> bool:
        """A map, as opposed to a grid."""
        return self.playfield is not None

    def area_of(self, cell: int) -> int:
        """Safe for any number, unlike the table."""
        return self.area[cell] if 0 <= cell < len(self.area) else OUTSIDE


def table_size(rows: int) -> int:
    """Two spare rows let a neighbour of any cell be read unchecked: -1 wraps round into them."""
    return (rows + 2) * STRIDE
