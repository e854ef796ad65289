"""The tiles of a map: the height, slope and land type of each cell before anything lies on it."""

import struct
from collections.abc import Iterable

from opents_cli.core.geometry import STEPS, STRIDE
from opents_cli.core.problems import InputError
from opents_cli.defs.mobility import CLEAR, ROCK, WATER
from opents_cli.defs.terrain import Playfield
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.packs import expand_lzo
from opents_cli.load.map.file import damaged_pack, read_pack
from opents_cli.load.theater import Surface, Theater

TOP_LEVEL = 63
"""Far above the editors' highest level. It keeps sums of heights within a byte."""

_RECORDS = {"IsoMapPack4": struct.Struct("<HHH2xBB"), "IsoMapPack5": struct.Struct("<HHH2xBBx")}
"""x, y, tile, sub-tile and height."""
_OLD_PACKS = ("IsoMapPack", "IsoMapPack2", "IsoMapPack3")
_TERMINATOR_BYTES = 4


class GroundTables:
    """Tables by cell."""

    def __init__(self, map_ini: IniStack, playfield: Playfield) -> None:
        """The level fill that a map starts from. Editors leave out cells that keep it."""
        section = map_ini.section("Map")
        self.on_map = playfield.table(1)
        self.land = playfield.table(
            WATER if section.text("Fill").lower() == "water" else CLEAR, ROCK
        )
        self.height = playfield.table(max(0, min(section.integer("Level"), TOP_LEVEL)))
        self.ramp = bytearray(len(self.land))
        self.no_burrow = bytearray(len(self.land))
        self.no_tiberium = bytearray(len(self.land))
        self.weak_cliffs: list[int] = []
        self.unknown: list[int] = []
        """The cells whose tile is missing."""

    def lay_tiles(self, map_ini: IniStack, theater: Theater) -> None:
        titles = [title for title in _RECORDS if any(title in f.sections for f in map_ini.files)]
        if not titles:
            _refuse_old_packs(map_ini)
        for title in titles:
            self._lay(_records(map_ini, title), theater)
        infer_ramps(self.unknown, self.height, self.ramp)

    def _lay(self, records: Iterable[tuple[int, ...]], theater: Theater) -> None:
        on_map, land, height, size = self.on_map, self.land, self.height, len(self.land)
        known: dict[int, Surface | None] = {}
        for x, y, tile, sub_tile, level in records:
            cell = (y << 9) + x
            if x >= STRIDE or cell >= size or not on_map[cell]:
                continue
            height[cell] = level if level < TOP_LEVEL else TOP_LEVEL
            key = tile << 8 | sub_tile
            if key not in known:
                known[key] = theater.surface(tile, sub_tile)
            surface = known[key]
            if surface is None:
                land[cell] = CLEAR
                self.unknown.append(cell)
            else:
                land[cell], self.ramp[cell], self.no_burrow[cell], barren, collapses = surface
                self.no_tiberium[cell] = barren
                if collapses:
                    self.weak_cliffs.append(cell)


def infer_ramps(cells: Iterable[int], height: bytearray, ramp: bytearray) -> None:
    """Where no tile says so, a cell beside one that is a level higher is taken for a ramp."""
    for cell in cells:
        above = height[cell] + 1
        for step in STEPS:
            if height[cell + step] == above:
                ramp[cell] = 1


def _records(map_ini: IniStack, title: str) -> Iterable[tuple[int, ...]]:
    """The manual asks for a terminator, but maps that people play lack it."""
    record = _RECORDS[title]
    data = read_pack(map_ini, title, expand_lzo, (STRIDE * STRIDE + 1) * record.size)
    spare = len(data) % record.size
    if spare not in (0, _TERMINATOR_BYTES):
        position = map_ini.section(title).position()
        raise damaged_pack(title, "it ends in the middle of a cell", position)
    return record.iter_unpack(data[: len(data) - spare])


def _refuse_old_packs(map_ini: IniStack) -> None:
    for title in _OLD_PACKS:
        if (section := map_ini.section(title)).exists():
            raise InputError(
                f"the terrain is in [{title}], a format from before the game's release",
                section.position(),
                "Save the map again in an editor, which writes [IsoMapPack5].",
            )
