"""The edges of the playable area, where objects arrive and leave."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, cell_at, cell_distance, cell_x, cell_y
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.mobility import NORMAL_ZONE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import BORDER, OUTSIDE, PLAYABLE, Playfield
from opents_cli.sim.movement.footing import bears, gait_of
from opents_cli.sim.movement.zones import zone_of
from opents_cli.sim.state.world import World

_NORTH: Final = 0
_EAST: Final = 1
_SOUTH: Final = 2
_WEST: Final = 3
_SOUTHERN_ROWS: Final = 15
"""High ground is drawn further up, so the southern edge can lie this many rows further down."""


def is_off_the_map(world: World, cell: int) -> bool:
    """Outside the playable area. A grid is all playable, so its outermost cells count."""
    terrain = world.terrain
    if terrain.isometric:
        return terrain.area_of(cell) != PLAYABLE
    return not (0 < cell_x(cell) < terrain.columns - 1 and 0 < cell_y(cell) < terrain.rows - 1)


def edge_cell(world: World, of_type: ObjectType, edge: int, near: int) -> int:
    """Where a type crosses the edge that `near` picks, or with NO_CELL the house's own `edge`."""
    playfield = world.terrain.playfield
    if playfield is None:
        return _grid_edge_cell(world, of_type, edge, near)
    return _MapEdge(world, playfield, of_type, near).crossing(edge)


def fallback_cell(world: World) -> int:
    """Where arrivals go, however unfit it is, when the search along a map's side finds nothing."""
    playfield = world.terrain.playfield
    if playfield is None:
        return NO_CELL
    left, top, width, _ = world.terrain.local_size
    cell = playfield.cell_at(left + 1, top + width // 2)
    return NO_CELL if world.terrain.area_of(cell) == OUTSIDE else cell


class _MapEdge:
    """A search along one side of a map, in columns and rows of the screen.

    The game takes the corner of LocalSize off the waypoint twice, and counts its top in half rows.
    So it can choose the farther side, and arrives some cells up and to the left of the waypoint.
    """

    def __init__(self, world: World, playfield: Playfield, of_type: ObjectType, near: int) -> None:
        self.world: Final = world
        self.playfield: Final = playfield
        self.type: Final = of_type
        self.near: Final = near
        self.left: Final = world.terrain.local_size[0]
        self.top: Final = world.terrain.local_size[1]
        self.columns: Final = max(world.terrain.local_size[2], 1)
        self.rows: Final = max(world.terrain.local_size[3], 1) * 2

    def crossing(self, edge: int) -> int:
        if self.near == NO_CELL:
            return self._anywhere_on(edge)
        column = self.playfield.column_of(self.near) - 2 * self.left
        row = self.playfield.row_of(self.near) - 2 * self.top
        depth = row - self.top
        if 2 * min(column, self.columns - column) < min(depth, self.rows - depth):
            return self._down(-1 if column < self.columns // 2 else self.columns, row)
        return self._across(column, -1) if depth < self.rows // 2 else self._in_the_south()

    def _anywhere_on(self, edge: int) -> int:
        chance = self.world.chance
        if edge in (_EAST, _WEST):
            return self._down(
                self.columns if edge == _EAST else 0, chance.between(1, self.rows) - 1
            )
        if edge == _SOUTH:
            return self._in_the_south()
        return self._across(chance.between(0, self.columns - 1), 0)

    def _down(self, column: int, first_row: int) -> int:
        inward = column + (1 if column <= 0 else -1)
        for step in range(self.rows):
            row = _wrapped(first_row + step, self.rows)
            if self._admits(self._cell(column, row), self._cell(inward, row)):
                return self._cell(column, row)
        return fallback_cell(self.world)

    def _across(self, first_column: int, row: int) -> int:
        for step in range(self.columns):
            column = _wrapped(first_column + step, self.columns)
            if self._admits(self._cell(column, row), self._cell(column, row + 1)):
                return self._cell(column, row)
        return fallback_cell(self.world)

    def _in_the_south(self) -> int:
        """The waypoint itself is what must be clear here, or nothing arrives at all."""
        found: list[int] = []
        for column in range(self.columns):
            for row in range(self.rows, self.rows + _SOUTHERN_ROWS):
                cell = self._cell(column, row)
                inner = cell if self.near == NO_CELL else self.near
                if self.world.terrain.area_of(cell) == BORDER and self._admits(cell, inner):
                    found.append(cell)
                    break
        if found and self.near == NO_CELL:
            return found[self.world.chance.between(0, len(found) - 1)]
        return _nearest(found, self.near)

    def _cell(self, column: int, row: int) -> int:
        return self.playfield.cell_at(self.left + column, self.top + row)

    def _admits(self, outer: int, inner: int) -> bool:
        world = self.world
        if not _is_clear(world, self.type, outer) or not _is_clear(world, self.type, inner):
            return False
        if self.near == NO_CELL or self.type.kind == AIRCRAFT:
            return True
        return _zone(world, inner) == _zone(world, self.near)


def _wrapped(number: int, count: int) -> int:
    """The remainder as C has it, which leaves a negative number negative."""
    return number % count if number >= 0 else -(-number % count)


def _zone(world: World, cell: int) -> int:
    """The whole border is one zone, and so is all that cannot be driven on."""
    if world.terrain.area_of(cell) != PLAYABLE:
        return -1
    return zone_of(world, NORMAL_ZONE, cell, True)


def _is_clear(world: World, of_type: ObjectType, cell: int) -> bool:
    if world.terrain.area_of(cell) == OUTSIDE or cell in world.space.structures:
        return False
    if cell * 2 in world.space.holders:
        return False
    node = cell * 2 + (1 if world.ground.deck[cell] else 0)
    return of_type.kind == AIRCRAFT or bears(world, gait_of(world, of_type, True), node)


def _nearest(cells: list[int], to: int) -> int:
    best = NO_CELL
    for cell in cells:
        if best == NO_CELL or cell_distance(cell, to) >> 8 < cell_distance(best, to) >> 8:
            best = cell
    return best


def _grid_edge_cell(world: World, of_type: ObjectType, edge: int, near: int) -> int:
    """A grid has no border, so its outermost cells serve: the nearest that leads to `near`."""
    terrain = world.terrain
    cells = [
        cell
        for side in (range(4) if near != NO_CELL else [edge & 3])
        for cell in _grid_side(terrain.columns, terrain.rows, side)
        if _is_clear(world, of_type, cell)
    ]
    if near == NO_CELL:
        return cells[world.chance.between(0, len(cells) - 1)] if cells else NO_CELL
    zone = of_type.mobility.zone
    joined = [cell for cell in cells if zone_of(world, zone, cell) == zone_of(world, zone, near)]
    ranked = sorted([(cell_distance(cell, near), cell) for cell in joined or cells])
    return ranked[0][1] if ranked else NO_CELL


def _grid_side(columns: int, rows: int, side: int) -> list[int]:
    if side in (_NORTH, _SOUTH):
        return [cell_at(x, 0 if side == _NORTH else rows - 1) for x in range(columns)]
    return [cell_at(columns - 1 if side == _EAST else 0, y) for y in range(rows)]
