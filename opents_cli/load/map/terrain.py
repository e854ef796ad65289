"""The terrain of a map, built up in the game's order: tiles, tunnels, overlays, cliffs, trees."""

import re

from opents_cli.core.geometry import cell_at
from opents_cli.core.words import counted, listed
from opents_cli.defs.mobility import BEACH, CLEAR, ICE, ROCK, TUNNEL, WATER
from opents_cli.defs.terrain import PLAYABLE, Overlay, Playfield, Terrain, Tunnel
from opents_cli.load.ground import GroundTables
from opents_cli.load.layers import Layers
from opents_cli.load.map.features import read_scenery, read_tunnels
from opents_cli.load.map.file import read_playfield
from opents_cli.load.map.overlays import Overlays
from opents_cli.load.map.tiberium import settle_deposits
from opents_cli.load.theater import Theater

_CLIFF_LEVELS = 4
_CLIFF_NEIGHBOURS = [cell_at(*to) for to in ((0, -1), (-1, 0), (1, -1), (-1, 1), (1, 1), (2, 2))]
_CLIFF_BACKS_ARE_ROCK = 2
_YIELDS_TO_CLIFF = (CLEAR, WATER, BEACH, ICE)


def map_terrain(layers: Layers) -> Terrain:
    playfield = read_playfield(layers.map)
    theater = Theater(layers)
    ground = GroundTables(layers.map, playfield)
    ground.lay_tiles(layers.map, theater)

    def on_map(cell: int) -> bool:
        return 0 <= cell < len(ground.on_map) and ground.on_map[cell] != 0

    tunnels = read_tunnels(layers.map, on_map)
    exact = theater.has_control_file() and not ground.unknown
    if not exact:
        _assume_missing_tiles(layers, theater, ground, tunnels)
    overlays = Overlays(layers, ground)
    cliff_rule = layers.rules.section("General").integer("CliffBackImpassability") & 255
    backs = _cliff_backs(ground) if cliff_rule == _CLIFF_BACKS_ARE_ROCK else []
    bare_land = _settle_land(ground.land, overlays.by_cell, backs)
    height, ramp = bytes(ground.height), bytes(ground.ramp)
    local_size = _local_size(layers, playfield)
    return Terrain(
        columns=playfield.side,
        rows=playfield.side,
        area=playfield.area(local_size, height, ramp),
        local_size=tuple(local_size),
        land=bytes(ground.land),
        height=height,
        ramp=ramp,
        deck=bytes(overlays.deck),
        no_burrow=bytes(ground.no_burrow),
        no_tiberium=bytes(ground.no_tiberium),
        weak_cliffs=frozenset(ground.weak_cliffs),
        overlay_data=overlays.data,
        tiberium=settle_deposits(overlays.tiberium_slots),
        overlays=overlays.by_cell,
        bare_land=bare_land,
        bridges=overlays.bridges(),
        scenery=read_scenery(layers, theater.is_arctic, on_map),
        tunnels=[tunnel for tunnel in tunnels if ground.land[tunnel.entry] == TUNNEL],
        exact=exact,
        playfield=playfield,
    )


def map_outline(layers: Layers) -> Terrain:
    """Which cells a map has, without unpacking it. All of them are clear, flat and playable."""
    playfield = read_playfield(layers.map)
    area = bytes(playfield.table(PLAYABLE))
    flat = bytes(len(area))
    return Terrain(
        columns=playfield.side,
        rows=playfield.side,
        area=area,
        land=flat,
        height=flat,
        ramp=flat,
        deck=flat,
        no_burrow=flat,
        exact=False,
        playfield=playfield,
    )


def _local_size(layers: Layers, playfield: Playfield) -> list[int]:
    written = layers.map.section("Map").integers("LocalSize")
    whole = [0, 0, playfield.width, playfield.height]
    return playfield.clipped(written if len(written) >= 4 else whole)


def _assume_missing_tiles(
    layers: Layers, theater: Theater, ground: GroundTables, tunnels: list[Tunnel]
) -> None:
    unknown = set(ground.unknown)
    for tunnel in tunnels:
        if tunnel.entry in unknown:
            ground.land[tunnel.entry] = TUNNEL
    missing = listed(list(theater.missing) or [theater.control_name], "or", most=3)
    layers.notices.warn(
        layers.map.section("Map").position("Theater"),
        f"the terrain is approximate: the game folder has no {missing}, so "
        f"{counted(len(unknown), 'cell')} are taken for clear ground",
    )


def _cliff_backs(ground: GroundTables) -> list[int]:
    """The cells that lie a cliff's height below one of the neighbours that the game tests.

    The table is one long integer, so that each operation compares every cell at once: the top bit
    of a byte ends up set where that cell's neighbour is high enough.
    """
    size = len(ground.height)
    heights = int.from_bytes(ground.height, "little")
    floor = int.from_bytes(bytes([0x80 - _CLIFF_LEVELS]) * size, "little") - heights
    found = 0
    for step in _CLIFF_NEIGHBOURS:
        found |= floor + (heights >> 8 * step if step > 0 else heights << -8 * step)
    found &= int.from_bytes(ground.on_map, "little") << 7
    return [each.start() for each in re.finditer(b"\x80", found.to_bytes(size, "little"))]


def _settle_land(land: bytearray, overlays: dict[int, Overlay], backs: list[int]) -> dict[int, int]:
    """Apply cliffs and overlays to the tiles' land, and return what lies beneath each overlay."""
    for cell in backs:
        if land[cell] in _YIELDS_TO_CLIFF:
            land[cell] = ROCK
    bare_land = {cell: land[cell] for cell in overlays}
    behind_cliff = set(backs)
    for cell, overlay in overlays.items():
        if overlay.hides_tile:
            land[cell] = ROCK if cell in behind_cliff else overlay.land
        elif overlay.is_tiberium:
            land[cell] = overlay.land
    return bare_land
