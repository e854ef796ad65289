"""A map's theater: its control file, and the land type and slope of each of its tiles."""

from functools import lru_cache
from typing import NamedTuple

from opents_cli.core.problems import InputError, Notices
from opents_cli.defs.mobility import BEACH, CLEAR, ICE, RAILROAD, ROAD, ROCK, ROUGH, TUNNEL, WATER
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.load.files import Asset, read_tile_file
from opents_cli.load.layers import Layers

_STOCK_THEATERS = {
    "TEMPERATE": ("TEMPERAT", "ISOTEMP", "TEM", "MMT"),
    "SNOW": ("SNOW", "ISOSNOW", "SNO", "MMS"),
}
_NAME_KEYS = ("Root", "IsoRoot", "Suffix", "MMSuffix")
_LANDS = (
    *(CLEAR, ICE, ICE, ICE, ICE, TUNNEL, RAILROAD, ROCK),
    *(ROCK, WATER, BEACH, ROAD, ROAD, CLEAR, ROUGH, ROCK),
)
"""By the terrain byte of a tile's cell."""
_NO_TILE = 0xFFFF
"""A map numbers its tiles below this."""


class Surface(NamedTuple):
    """What a tile makes of one cell."""

    land: int = CLEAR
    ramp: int = 0
    no_burrow: bool = False
    no_tiberium: bool = False
    collapses: bool = False


class _TileSet(NamedTuple):
    section: Section
    first: int


class _Catalogue:
    """The tile sets of a control file."""

    def __init__(self, control: IniStack) -> None:
        self.sets: list[_TileSet] = []
        """One entry a tile, by its index."""
        self.shifts: list[tuple[int, int]] = []
        """Where a set grew after maps were numbered, and by how much."""
        weak = control.section("General").integer("DestroyableCliffs", -1)
        self.weak_cliffs = f"TileSet{weak:04}"
        """The section of the cliffs that a blast can bring down."""
        old_total = 0
        for number in range(_NO_TILE):
            section = control.section(f"TileSet{number:04}")
            count = section.integer("TilesInSet", -1)
            if count < 0:
                break
            if len(self.sets) + count > _NO_TILE:
                message = f"the theater has more than the {_NO_TILE} tiles that a map can name"
                raise InputError(message, section.position("TilesInSet"))
            self.sets += [_TileSet(section, len(self.sets))] * count
            old_count = section.integer("LastTilesInSet", -1)
            old_total += count if old_count == -1 else old_count
            if old_count not in (-1, count):
                self.shifts.append((old_total, count - old_count))


class Theater:
    """Without a control file it has no tiles, and every surface is unknown."""

    def __init__(self, layers: Layers) -> None:
        self.id = layers.map.section("Map").text("Theater", "TEMPERATE").upper()
        section = _definition(self.id, layers)
        defaults = _STOCK_THEATERS.get(self.id, (self.id, self.id, self.id[:3], ""))
        root, iso_root, suffix, spare_suffix = (
            section.text(key, default).lower()
            for key, default in zip(_NAME_KEYS, defaults, strict=True)
        )
        self.is_arctic = section.flag("IsArctic", self.id == "SNOW")
        self.control_name = f"{root}.ini"
        self.missing: dict[str, None] = {}
        """The tile files that the map needs and the game folder lacks."""
        self._suffixes = (suffix, spare_suffix)
        self._layers = layers
        self._files: dict[int, list[Surface] | None] = {}
        layers.game.mount([f"{root}.mix", f"{suffix}.mix", f"{iso_root}.mix"])
        control = layers.found("theater", (self.control_name, True))
        self._catalogue = _catalogue(control[0]) if control else None

    def has_control_file(self) -> bool:
        return self._catalogue is not None

    def surface(self, tile: int, sub_tile: int) -> Surface | None:
        """None where the tile's file is missing."""
        if tile not in self._files:
            self._files[tile] = self._read(tile)
        surfaces = self._files[tile]
        if surfaces is None:
            return None
        return surfaces[sub_tile] if sub_tile < len(surfaces) else Surface()

    def _read(self, tile: int) -> list[Surface] | None:
        """The game takes a tile or a cell of one that does not exist for clear ground."""
        if self._catalogue is None:
            return None
        index = tile + sum(grown for at, grown in self._catalogue.shifts if at <= tile)
        if tile == _NO_TILE or not 0 <= index < len(self._catalogue.sets):
            return []
        section, first = self._catalogue.sets[index]
        asset = self._find(
            f"{section.text('FileName', 'TILE').lower()}{index - first + 1:02}", section
        )
        if asset is None:
            return None
        solid = not section.flag("AllowBurrowing", True)
        barren = not section.flag("AllowTiberium")
        weak = section.name == self._catalogue.weak_cliffs
        return [
            Surface()
            if cell is None
            else Surface(_LANDS[cell.terrain & 15], cell.ramp, solid, barren, weak)
            for cell in read_tile_file(asset)
        ]

    def _find(self, stem: str, tile_set: Section) -> Asset | None:
        name, spare_name = (f"{stem}.{suffix}" for suffix in self._suffixes)
        asset = self._layers.game.find(name)
        if asset is None and tile_set.integer("NonMarbleMadness", -1) != 0:
            asset = self._layers.game.find(spare_name)
        if asset is None:
            self.missing[name] = None
        return asset


def _definition(name: str, layers: Layers) -> Section:
    """OpenTS lists further theaters in the rules, and Vinifera in a file of their own."""
    own_file = layers.found("theater", ("theaters.ini", layers.options.dialect.reads_theaters_ini))
    ini = layers.stack(own_file) if own_file else layers.rules
    listed = ini.section("TheaterTypes" if own_file else "Theaters").registered()
    spellings = [each for each in listed if each.upper() == name]
    return ini.section(spellings[0]) if spellings else Section(name, [], layers.notices)


@lru_cache(maxsize=8)
def _catalogue(control: IniFile) -> _Catalogue:
    return _Catalogue(IniStack([control], Notices()))
