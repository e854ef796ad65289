"""TMP tile files, of which only the terrain and the slope of each cell matter here."""

import struct
from typing import Final, NamedTuple

from opents_cli.formats.damage import DamageError

_HEADER: Final = struct.Struct("<IIII")
"""Cells across and down, then the pixel size of one."""
_CELL_PIXELS: Final = (48, 24)
_OFFSET_BYTES: Final = 4
_RECORD_BYTES: Final = 52
_TERRAIN_AT: Final = 41


class TileCell(NamedTuple):
    terrain: int
    ramp: int


def read_tile(data: bytes) -> list[TileCell | None]:
    """A tile's cells by sub-tile number, with None where its outline has a gap."""
    if len(data) < _HEADER.size:
        raise DamageError("it ends inside its header")
    across, down, _, _ = _HEADER.unpack_from(data)
    count = across * down
    if _HEADER.size + count * _OFFSET_BYTES > len(data):
        raise DamageError("it has fewer cells than its header says")
    # A map numbers a sub-tile with one byte.
    offsets = struct.unpack_from(f"<{min(count, 256)}I", data, _HEADER.size)
    if max(offsets, default=0) + _RECORD_BYTES > len(data) and any(offsets):
        raise DamageError("a cell lies beyond its end")
    return [
        TileCell(data[at + _TERRAIN_AT], data[at + _TERRAIN_AT + 1]) if at else None
        for at in offsets
    ]


def write_tile(cells: list[TileCell | None]) -> bytes:
    """A tile without artwork, in which cells that are alike share a record."""
    first = _HEADER.size + len(cells) * _OFFSET_BYTES
    distinct = list(dict.fromkeys([cell for cell in cells if cell is not None]))
    offsets = [0 if c is None else first + distinct.index(c) * _RECORD_BYTES for c in cells]
    records = [(bytes(_TERRAIN_AT) + bytes(c)).ljust(_RECORD_BYTES, b"\0") for c in distinct]
    header = _HEADER.pack(len(cells), 1, _CELL_PIXELS[0], _CELL_PIXELS[1])
    return header + struct.pack(f"<{len(cells)}I", *offsets) + b"".join(records)
