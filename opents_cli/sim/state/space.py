"""Who is where, so that no search has to look at every object."""

from typing import TYPE_CHECKING, Final

from opents_cli.core.geometry import CELL, NO_CELL
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.terrain import Terrain
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.watch import Watch

if TYPE_CHECKING:
    from mypy_extensions import i64

_SECTOR_SHIFT: Final = 11
"""A sector is 8 cells, or 2048 leptons, across."""
_SECTORS_ACROSS: Final = 64
_WHOLE_MAP: Final = 1024 * CELL
_NOBODY: Final[list[Actor]] = []
_NO_SECTORS: Final[list[int]] = []
_SQUARES: Final[dict[int, list[int]]] = {}
"""The sectors of each square that has been asked for, by its first and last."""
ANY_HOUSE: Final = -1


class Space:
    """Holds every object that is in play, in the air and under the ground too."""

    def __init__(self, terrain: Terrain) -> None:
        self.structures: Final[dict[int, Actor]] = {}
        """By each cell of their foundations."""
        self.mobiles: Final[dict[int, list[Actor]]] = {}
        """By cell, whether on the deck above it or the ground."""
        self.holders: Final[dict[int, list[Actor]]] = {}
        """By node, the mobile objects that stand on it or are stepping into it."""
        self.clutter: Final = [0] * len(terrain.area)
        """By cell, not zero if anything at all could be in the way there."""
        for cell in terrain.scenery:
            self.clutter[cell] = 1
        for cell, overlay in terrain.overlays.items():
            if overlay.is_wall:
                self.clutter[cell] = 1
        self.posted: Final = self.clutter.copy()
        """The same, but a mobile object counts only where it last ended a step."""
        self.structure_changes = 0
        self._last_row: Final = min(terrain.rows >> 3, _SECTORS_ACROSS - 1)
        count = (self._last_row + 1) * _SECTORS_ACROSS
        self._sectors: Final[list[list[Actor]]] = [[] for _ in range(count)]
        self._houses: Final = [0] * count
        """For each sector, the bits of the houses that have something in it."""
        self._watches: Final[dict[int, list[Watch]]] = {}
        """By each sector that their circles reach into."""
        self._watched: Final = [0] * count
        """For each sector, the bits of the houses that a watch has looked for in it."""

    def mobiles_at(self, cell: int) -> list[Actor]:
        """The list itself: copy it before moving or destroying what it holds."""
        return self.mobiles.get(cell, _NOBODY)

    def occupants(self, cell: int) -> list[Actor]:
        """A new list of everything on a cell, its structure last."""
        structure = self.structures.get(cell)
        found = list(self.mobiles.get(cell, _NOBODY))
        if structure is not None:
            found.append(structure)
        return found

    def near(self, x: int, y: int, radius: int, houses: int) -> list[Actor]:
        """The objects of these houses, given as bits, whose position is within a flat radius."""
        found: list[Actor] = []
        reach: i64 = min(radius, _WHOLE_MAP)
        present = self._houses
        for sector in self._sectors_round(x, y, reach):
            if present[sector] & houses:
                for actor in self._sectors[sector]:
                    if actor.house.bit & houses:
                        dx: i64 = actor.x - x
                        dy: i64 = actor.y - y
                        if dx * dx + dy * dy <= reach * reach:
                            found.append(actor)
        return found

    def look(self, watch: Watch, x: int, y: int, radius: int, houses: int) -> bool:
        """Sets the watch on a circle, and returns whether that is empty."""
        intruder = watch.intruder
        if watch.x != x or watch.y != y or watch.radius != radius or watch.houses != houses:
            self._place_watch(watch, x, y, radius, houses)
        elif intruder is None or (intruder.in_play() and watch.sees(intruder)):
            return intruder is None
        watch.intruder = None
        for sector in watch.sectors:
            if self._houses[sector] & houses:
                for actor in self._sectors[sector]:
                    if watch.sees(actor):
                        watch.intruder = actor
                        return False
        return True

    def add(self, actor: Actor) -> None:
        if actor.kind == STRUCTURE:
            for offset in actor.type.footprint:
                self.structures[actor.cell + offset] = actor
                self.clutter[actor.cell + offset] += 1
                self.posted[actor.cell + offset] += 1
            self.structure_changes += 1
        else:
            self.mobiles.setdefault(actor.cell, []).append(actor)
            self.clutter[actor.cell] += 1
            self.post(actor, actor.cell)
        self._join_sector(actor)

    def discard(self, actor: Actor) -> None:
        if actor.kind == STRUCTURE:
            for offset in actor.type.footprint:
                if self.structures.get(actor.cell + offset) is actor:
                    del self.structures[actor.cell + offset]
                self.clutter[actor.cell + offset] -= 1
                self.posted[actor.cell + offset] -= 1
            self.structure_changes += 1
        else:
            _take_out(self.mobiles, actor.cell, actor)
            self.clutter[actor.cell] -= 1
            self.post(actor, NO_CELL)
        self._leave_sector(actor)
        self._lift_watch(actor.combat.watch)

    def move(self, actor: Actor, cell: int) -> None:
        """Files a mobile object under the cell that it has just crossed into."""
        same_sector = (actor.cell ^ cell) & ~0b111_000000_111 == 0
        _take_out(self.mobiles, actor.cell, actor)
        if not same_sector:
            self._leave_sector(actor)
        self.clutter[actor.cell] -= 1
        self.clutter[cell] += 1
        actor.cell = cell
        self.mobiles.setdefault(cell, []).append(actor)
        if same_sector:
            self._tell_watches(actor, self._sector_of(actor))
        else:
            self._join_sector(actor)

    def post(self, actor: Actor, cell: int) -> None:
        motion = actor.motion
        if motion.posted_at != NO_CELL:
            self.posted[motion.posted_at] -= 1
        motion.posted_at = cell
        if cell != NO_CELL:
            self.posted[cell] += 1

    def hold(self, actor: Actor, node: int) -> None:
        self.holders.setdefault(node, []).append(actor)
        self.clutter[node >> 1] += 1

    def release(self, actor: Actor, node: int) -> None:
        if node != NO_NODE:
            _take_out(self.holders, node, actor)
            self.clutter[node >> 1] -= 1

    def recolor(self, actor: Actor) -> None:
        """Call after its house has changed."""
        self._leave_sector(actor)
        self._join_sector(actor)

    def _join_sector(self, actor: Actor) -> None:
        sector = self._sector_of(actor)
        self._sectors[sector].append(actor)
        self._houses[sector] |= actor.house.bit
        self._tell_watches(actor, sector)

    def _tell_watches(self, actor: Actor, sector: int) -> None:
        bit = actor.house.bit
        if self._watched[sector] & bit:
            for watch in self._watches[sector]:
                if watch.houses & bit and watch.intruder is None and watch.sees(actor):
                    watch.intruder = actor

    def _place_watch(self, watch: Watch, x: int, y: int, radius: int, houses: int) -> None:
        self._lift_watch(watch)
        watch.x, watch.y, watch.radius, watch.houses = x, y, radius, houses
        watch.sectors = self._sectors_round(x, y, radius)
        for sector in watch.sectors:
            self._watches.setdefault(sector, []).append(watch)
            self._watched[sector] |= houses

    def _lift_watch(self, watch: Watch) -> None:
        for sector in watch.sectors:
            self._watches[sector].remove(watch)
        watch.sectors = _NO_SECTORS
        watch.radius = -1

    def _leave_sector(self, actor: Actor) -> None:
        sector = self._sector_of(actor)
        others = self._sectors[sector]
        others.remove(actor)
        houses = 0
        for other in others:
            houses |= other.house.bit
        self._houses[sector] = houses

    def _sectors_round(self, x: int, y: int, radius: int) -> list[int]:
        """Those that the square round a circle touches, row by row. The list is shared."""
        left, right = (x - radius) >> _SECTOR_SHIFT, (x + radius) >> _SECTOR_SHIFT
        top, bottom = (y - radius) >> _SECTOR_SHIFT, (y + radius) >> _SECTOR_SHIFT
        left = left if left > 0 else 0
        top = top if top > 0 else 0
        right = right if right < _SECTORS_ACROSS else _SECTORS_ACROSS - 1
        bottom = bottom if bottom < self._last_row else self._last_row
        if left > right or top > bottom:
            return _NO_SECTORS
        first, last = top * _SECTORS_ACROSS + left, bottom * _SECTORS_ACROSS + right
        key = first * _SECTORS_ACROSS * _SECTORS_ACROSS + last
        sectors = _SQUARES.get(key)
        if sectors is None:
            sectors = _SQUARES[key] = [
                row * _SECTORS_ACROSS + column
                for row in range(top, bottom + 1)
                for column in range(left, right + 1)
            ]
        return sectors

    def _sector_of(self, actor: Actor) -> int:
        cell = actor.cell
        if actor.kind == STRUCTURE:
            cell = (actor.y // CELL << 9) + actor.x // CELL
        return min(cell >> 12, self._last_row) * _SECTORS_ACROSS + ((cell & 511) >> 3)


def _take_out(lists: dict[int, list[Actor]], key: int, actor: Actor) -> None:
    here = lists[key]
    if len(here) == 1:
        del lists[key]
    else:
        here.remove(actor)
