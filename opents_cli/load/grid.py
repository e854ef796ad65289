"""The terrain of a scenario's `grid`."""

import re
from collections.abc import Sequence

from opents_cli.core import limits
from opents_cli.core.geometry import (
    STEPS,
    cell_at,
    cell_text,
    cell_x,
    cell_y,
    direction_of,
    facing_toward,
)
from opents_cli.core.problems import InputError, Position
from opents_cli.defs.mobility import CLEAR, LAND_NAMES, ROAD, ROCK, ROUGH, TIBERIUM, TUNNEL, WATER
from opents_cli.defs.terrain import PLAYABLE, Terrain, Tunnel, table_size
from opents_cli.defs.tiberium import FULL_GROWN, Deposit
from opents_cli.load.ground import infer_ramps
from opents_cli.load.request import Grid

_LANDS = {".": CLEAR, "#": ROCK, "~": WATER, "=": ROAD, ",": ROUGH, "t": TIBERIUM}
_LANDS_HINT = "Use " + "  ".join(f"{sign} {LAND_NAMES[land]}" for sign, land in _LANDS.items())
_RIPE = Deposit(0, FULL_GROWN)
_LEVELS = {str(level): level for level in range(10)}


def grid_terrain(grid: Grid) -> Terrain:
    columns, rows = len(grid.rows[0]) if grid.rows else 0, len(grid.rows)
    if not 0 < min(columns, rows) <= max(columns, rows) <= limits.GRID_SIDE:
        raise InputError(f"a grid is 1 to {limits.GRID_SIDE} cells wide and high", grid.position)
    flat = bytes(table_size(rows))
    land, area, height = bytearray([ROCK]) * len(flat), bytearray(flat), bytearray(flat)
    _fill(land, grid.rows, columns, _LANDS, grid.position, _LANDS_HINT)
    for y in range(rows):
        area[cell_at(0, y) : cell_at(columns, y)] = bytes([PLAYABLE]) * columns
    ramp = bytearray(flat)
    if grid.heights:
        if len(grid.heights) != rows:
            message = f"heights has {len(grid.heights)} rows, but the grid has {rows}"
            raise InputError(message, grid.heights_position)
        _fill(
            height, grid.heights, columns, _LEVELS, grid.heights_position, "Use one digit a cell."
        )
        infer_ramps([cell_at(x, y) for y in range(rows) for x in range(columns)], height, ramp)
    tunnels = [tunnel for mouths in grid.tunnels for tunnel in _both_ways(*mouths, columns, rows)]
    for tunnel in tunnels:
        land[tunnel.entry] = TUNNEL
    return Terrain(
        columns=columns,
        rows=rows,
        area=bytes(area),
        land=bytes(land),
        height=bytes(height),
        ramp=bytes(ramp),
        deck=flat,
        no_burrow=flat,
        tiberium={at.start(): _RIPE for at in re.finditer(bytes([TIBERIUM]), land)},
        tunnels=tunnels,
        exact=True,
    )


def _fill(
    table: bytearray,
    rows: Sequence[str],
    columns: int,
    meanings: dict[str, int],
    first: Position,
    hint: str,
) -> None:
    for y, row in enumerate(rows):
        position = Position(first.file, first.line + y)
        if len(row) != columns:
            message = f"this row has {len(row)} cells, but the grid's first has {columns}"
            raise InputError(message, position, "Make every row the same length.")
        for x, sign in enumerate(row):
            if sign not in meanings:
                raise InputError(f"{sign!r} at [{x}, {y}] means nothing here", position, hint)
            table[cell_at(x, y)] = meanings[sign]


def _both_ways(start: int, end: int, position: Position, columns: int, rows: int) -> list[Tunnel]:
    for mouth in (start, end):
        if mouth < 0 or cell_x(mouth) >= columns or cell_y(mouth) >= rows:
            raise InputError("a mouth of this tunnel is off the grid", position)
    dx, dy = cell_x(end) - cell_x(start), cell_y(end) - cell_y(start)
    if start == end or (dx and dy and abs(dx) != abs(dy)):
        raise InputError(
            f"no straight tunnel joins {cell_text(start)} and {cell_text(end)}",
            position,
            "Put its two mouths in one row, column or diagonal.",
        )
    direction = direction_of(facing_toward(dx, dy))
    return [_straight(start, end, direction), _straight(end, start, (direction + 4) & 7)]


def _straight(start: int, end: int, direction: int) -> Tunnel:
    step = STEPS[direction]
    return Tunnel(start, end, direction, list(range(start + step, end + step, step)))
