"""Who is where, so that no search has to look at every object."""

from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.terrain import Terrain
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE

_SECTOR_SHIFT: Final = 11
"""A sector is 8 cells, or 2048 leptons, across."""
_SECTORS_ACROSS: Final = 64
_NOBODY: Final[list[Actor]] = []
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
        self.structure_changes = 0
        self._last_row: Final = min(terrain.rows >> 3, _SECTORS_ACROSS - 1)
        count = (self._last_row + 1) * _SECTORS_ACROSS
        self._sectors: Final[dict[int, list[Actor]]] = {}
        self._houses: Final = [0] * count
        """For each sector, the bits of the houses that have something in it."""

    def mobiles_at(self, cell: int) -> list[Actor]:
        """The list itself: copy it before moving or destroying what it holds."""
        return self.mobiles.get(cell, _NOBODY)

    def near(self, x: int, y: int, radius: int, houses: int) -> list[Actor]:
        """The objects of these houses, given as bits, whose position is within a flat radius."""
        left = max((x - radius) >> _SECTOR_SHIFT, 0)
        right = min((x + radius) >> _SECTOR_SHIFT, _SECTORS_ACROSS - 1)
        top = max((y - radius) >> _SECTOR_SHIFT, 0)
        bottom = min((y + radius) >> _SECTOR_SHIFT, self._last_row)
        found: list[Actor] = []
        present = self._houses
        for row in range(top * _SECTORS_ACROSS, bottom * _SECTORS_ACROSS + 1, _SECTORS_ACROSS):
            for sector in range(row + left, row + right + 1):
                if present[sector] & houses:
                    for actor in self._sectors[sector]:
                        if actor.house.bit & houses:
                            dx, dy = actor.x - x, actor.y - y
                            if dx * dx + dy * dy <= radius * radius:
                                found.append(actor)
        return found

    def add(self, actor: Actor) -> None:
        if actor.kind == STRUCTURE:
            for offset in actor.type.footprint:
                self.structures[actor.cell + offset] = actor
                self.clutter[actor.cell + offset] += 1
            self.structure_changes += 1
        else:
            self.mobiles.setdefault(actor.cell, []).append(actor)
        self._join_sector(actor)

    def discard(self, actor: Actor) -> None:
        if actor.kind == STRUCTURE:
            for offset in actor.type.footprint:
                if self.structures.get(actor.cell + offset) is actor:
                    del self.structures[actor.cell + offset]
                self.clutter[actor.cell + offset] -= 1
            self.structure_changes += 1
        else:
            _take_out(self.mobiles, actor.cell, actor)
        self._leave_sector(actor)

    def move(self, actor: Actor, cell: int) -> None:
        """Files a mobile object under the cell that it has just crossed into."""
        same_sector = (actor.cell ^ cell) & ~0b111_000000_111 == 0
        _take_out(self.mobiles, actor.cell, actor)
        if not same_sector:
            self._leave_sector(actor)
        actor.cell = cell
        self.mobiles.setdefault(cell, []).append(actor)
        if not same_sector:
            self._join_sector(actor)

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
        self._sectors.setdefault(sector, []).append(actor)
        self._houses[sector] |= actor.house.bit

    def _leave_sector(self, actor: Actor) -> None:
        sector = self._sector_of(actor)
        others = self._sectors[sector]
        others.remove(actor)
        houses = 0
        for other in others:
            houses |= other.house.bit
        self._houses[sector] = houses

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
