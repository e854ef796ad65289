"""Tiles, overlays, bridges, tunnels, trees and the playable area."""

import struct
from random import Random

import pytest

import game_files as files
from game_files import SIDE, game_members, load_map, map_text, packed_section, warnings
from opents_cli.core.geometry import cell_at
from opents_cli.core.problems import InputError
from opents_cli.defs.mobility import BEACH, CLEAR, RAILROAD, ROAD, ROCK, TIBERIUM, TUNNEL, WATER
from opents_cli.defs.terrain import BORDER, OUTSIDE, PLAYABLE, Tunnel
from opents_cli.load.game_data import load_game_data
from opents_cli.load.request import LoadRequest

HERE = (24, 24)
CELL = cell_at(*HERE)
WET = (files.WATER_TILE, 0, 0)
MOUTH = (files.TUNNEL_TILE, 0, 0)


@pytest.fixture
def terrain(tmp_path):
    return lambda *text, **parts: load_map(tmp_path, map_text(*text, **parts)).terrain


def without(*names):
    return {name: data for name, data in game_members().items() if name not in names}


def with_pack(stream, title="IsoMapPack5"):
    return map_text().replace("[IsoMapPack5]", "[Unused]") + packed_section(title, stream)


@pytest.mark.parametrize(
    ("tile", "sub_tile", "land", "ramp", "no_burrow"),
    [
        (files.CLEAR_TILE, 0, CLEAR, 0, 0),
        (files.WATER_TILE, 0, WATER, 0, 1),
        (files.WATER_TILE, 2, BEACH, 0, 1),
        (files.RAMP_TILE, 0, CLEAR, 1, 1),
        (files.WATER_TILE, 1, CLEAR, 0, 0),
        (files.WATER_TILE, 200, CLEAR, 0, 0),
        (0xFFFF, 0, CLEAR, 0, 0),
        (5000, 0, CLEAR, 0, 0),
    ],
)
def test_a_cell_takes_after_its_tile(terrain, tile, sub_tile, land, ramp, no_burrow):
    made = terrain(tiles={HERE: (tile, sub_tile, 2)})
    assert (made.land[CELL], made.ramp[CELL], made.no_burrow[CELL]) == (land, ramp, no_burrow)
    assert made.height[CELL] == 2 and made.exact


def test_cells_that_the_pack_leaves_out_keep_the_fill(terrain):
    made = terrain("[Map]\nFill=water\nLevel=3")
    assert (made.land[CELL], made.height[CELL]) == (WATER, 3)


def test_a_tile_set_that_grew_shifts_the_tiles_after_it(tmp_path):
    grown = files.THEATER.replace("TilesInSet=1", "TilesInSet=3\nLastTilesInSet=1")
    data = load_map(tmp_path, map_text(tiles={HERE: WET}), without() | {"temperat.ini": grown})
    assert data.terrain.land[CELL] == WATER


def test_a_missing_tile_is_looked_for_under_the_spare_suffix(tmp_path):
    members = without("mixed01.tem") | {"mixed01.mmt": game_members()["mixed01.tem"]}
    assert load_map(tmp_path, map_text(tiles={HERE: WET}), members).terrain.land[CELL] == WATER


@pytest.mark.parametrize(
    ("engine", "file", "roster"),
    [("opents", "langrule.ini", "Theaters"), ("vinifera", "theaters.ini", "TheaterTypes")],
)
def test_a_theater_of_a_mods_own(tmp_path, engine, file, roster):
    members = without() | {file: f"[{roster}]\n0=Dunes\n[Dunes]\nRoot=TEMPERAT\nSuffix=TEM"}
    data = load_map(tmp_path, map_text("[Map]\nTheater=DUNES", {HERE: WET}), members, engine=engine)
    assert data.terrain.land[CELL] == WATER


def test_cliff_backs_are_those_of_the_six_tested_neighbours(terrain):
    chance = Random(1)
    inner = [(x, y) for x in range(16, 32) for y in range(16, 32)]
    levels = {at: chance.choice((0, 0, 0, 0, 0, 0, 3, 4, 7, 14)) for at in inner}
    made = terrain(tiles={at: (files.CLEAR_TILE, 0, level) for at, level in levels.items()})
    tested = ((0, -1), (-1, 0), (1, -1), (-1, 1), (1, 1), (2, 2))
    for (x, y), level in levels.items():
        behind = any(levels.get((x + dx, y + dy), 0) >= level + 4 for dx, dy in tested)
        assert made.land[cell_at(x, y)] == (ROCK if behind else CLEAR)


@pytest.mark.parametrize(
    ("rule", "tile", "overlays", "land"),
    [
        (2, files.WATER_TILE, {}, ROCK),
        (1, files.WATER_TILE, {}, WATER),
        (2, files.ROAD_TILE, {}, ROAD),
        (2, files.ROAD_TILE, {HERE: files.RAIL}, ROCK),
    ],
)
def test_which_land_yields_to_a_cliff(terrain, rule, tile, overlays, land):
    tiles = {HERE: (tile, 0, 0), (24, 23): (files.CLEAR_TILE, 0, 4)}
    assert terrain(f"[General]\nCliffBackImpassability={rule}", tiles, overlays).land[CELL] == land


@pytest.mark.parametrize(
    ("overlay", "land"),
    [(files.ORE, TIBERIUM), (files.RAIL, RAILROAD), (files.RUBBLE, ROAD), (files.WALL, CLEAR)],
)
def test_an_overlay_decides_the_land_unless_it_leaves_that_to_the_tile(terrain, overlay, land):
    made = terrain(tiles={HERE: (files.ROAD_TILE, 0, 0)}, overlays={HERE: overlay})
    assert (made.land[CELL], made.bare_land[CELL]) == (land, ROAD)
    assert made.overlays[CELL].is_wall == (overlay == files.WALL)


def test_overlays_that_the_game_drops(tmp_path):
    overlays = {HERE: files.ORE, (25, 24): files.PLACEHOLDER, (1, 1): files.ORE, (26, 24): 200}
    overlays[27, 24] = files.CRATE
    tiles = {HERE: (files.STEEP_TILE, 0, 0)}
    data = load_map(tmp_path, map_text("[Waypoints]\n0=24020", tiles, overlays, skirmish=True))
    assert not data.terrain.overlays
    assert warnings(data) == ["overlay 200 at [26, 24] is left out: [OverlayTypes] lists only 126"]


def test_two_byte_overlays_load_and_suggest_their_engine(tmp_path):
    layer = bytearray(b"\xff" * 2 * 512 * 512)
    layer[2 * CELL : 2 * CELL + 2] = struct.pack("<H", files.ORE)
    text = map_text("[Basic]\nNewINIFormat=5\n").replace("[OverlayPack]", "[Unused]")
    text += packed_section("OverlayPack", files.blocks(bytes(layer), files.lcw_fills))
    data = load_map(tmp_path, text)
    assert list(data.terrain.overlays) == [CELL]
    assert "--engine" in warnings(data)[0]


def test_a_high_bridge_is_three_cells_wide_and_leaves_the_ground_as_it_is(terrain):
    overlays = {(x, 24): files.BRIDGE_ALONG_X for x in (23, 24)} | {(28, 20): files.BRIDGE_ALONG_Y}
    made = terrain(tiles={HERE: (files.WATER_TILE, 0, 1)}, overlays=overlays)
    assert [bridge.cells for bridge in made.bridges] == [
        [cell_at(x, 20) for x in (27, 28, 29)],
        [cell_at(x, y) for y in (23, 24, 25) for x in (23, 24)],
    ]
    assert (made.deck[CELL], made.land[CELL], made.deck[cell_at(24, 26)]) == (5, WATER, 0)


def test_a_low_bridge_is_road_over_water(terrain):
    made = terrain(tiles={HERE: WET}, overlays={HERE: files.LOW_BRIDGE, (25, 24): files.LOW_BRIDGE})
    assert (made.land[CELL], made.bare_land[CELL], made.deck[CELL]) == (ROAD, WATER, 0)
    assert made.bridges == [([CELL, CELL + 1], False, frozenset())]


def test_bridge_markers_are_reported(tmp_path):
    data = load_map(tmp_path, map_text(overlays={HERE: files.LOW_BRIDGE_MARKER}))
    assert list(data.unmodelled) == ["bridge ends"]


def test_a_tube_needs_a_tunnel_tile_and_must_stay_on_the_map(tmp_path):
    tubes = """
        [Tubes]
        0=24,24,2,26,25,2,2,4,-1,-1
        1=20,24,2,21,24,2,-1
        2=24,26,2,400,400,2,-1
        3=24,27,2,24,27,-1
    """
    data = load_map(tmp_path, map_text(tubes, {HERE: MOUTH, (24, 26): MOUTH, (24, 27): MOUTH}))
    path = [cell_at(25, 24), cell_at(26, 24), cell_at(26, 25)]
    assert data.terrain.tunnels == [Tunnel(CELL, path[-1], 2, path)]
    assert warnings(data) == ["this row of [Tubes] is skipped: it leaves the map"]


def test_trees_cover_their_foundation_and_fill_cells_by_theater(tmp_path):
    trees = "[Terrain]\n24024=oak\n26024=BUSH\n27024=PALM\n5=OAK\n"
    data = load_map(tmp_path, map_text(trees))
    assert data.terrain.scenery == {
        CELL: ("OAK", True, True, -1),
        CELL + 1: ("OAK", True, True, -1),
        cell_at(24, 26): ("BUSH", False, False, -1),
    }
    assert len(warnings(data)) == 2
    snowy = load_map(tmp_path, map_text(trees + "[Map]\nTheater=SNOW"))
    assert snowy.terrain.scenery[cell_at(24, 26)].fills_cell


def test_a_map_is_a_diamond_with_a_border(terrain):
    made = terrain()
    assert sum(area != OUTSIDE for area in made.area) == (2 * SIDE - 1) * SIDE
    down = [made.area[cell_at(n, n)] for n in (12, 13, 16, 17, 31, 32, 36, 37)]
    assert down == [OUTSIDE, BORDER, BORDER, PLAYABLE, PLAYABLE, BORDER, BORDER, OUTSIDE]
    across = [made.area[cell_at(24 + n, 24 - n)] for n in (-12, -10, -9, 9, 10, 12)]
    assert across == [OUTSIDE, BORDER, PLAYABLE, PLAYABLE, BORDER, OUTSIDE]


def test_high_ground_is_drawn_further_up_and_so_leaves_or_enters_the_playable_area(terrain):
    made = terrain(tiles=dict.fromkeys([(17, 17), (32, 32)], (files.CLEAR_TILE, 0, 2)))
    assert (made.area[cell_at(17, 17)], made.area[cell_at(32, 32)]) == (BORDER, PLAYABLE)


def test_without_tiles_heights_overlays_and_tubes_remain(tmp_path):
    tiles = {HERE: WET, (25, 24): (files.WATER_TILE, 0, 1), (20, 24): MOUTH, (22, 22): WET}
    text = map_text("[Tubes]\n0=20,24,2,21,24,2,-1", tiles, {(22, 22): files.ORE})
    data = load_map(tmp_path, text, without("temperat.ini"))
    made = data.terrain
    assert not made.exact and len(made.tunnels) == 1
    assert [made.land[cell_at(*at)] for at in tiles] == [CLEAR, CLEAR, TUNNEL, TIBERIUM]
    assert (made.ramp[CELL], made.ramp[CELL + 1]) == (1, 0)
    assert "approximate: the game folder has no temperat.ini" in warnings(data)[0]


def test_one_missing_tile_makes_the_terrain_approximate(tmp_path):
    tiles = {HERE: WET, (25, 24): (files.ROCK_TILE, 0, 0)}
    data = load_map(tmp_path, map_text(tiles=tiles), without("mixed02.tem"))
    assert not data.terrain.exact and data.terrain.land[CELL] == WATER
    assert "no mixed02.tem" in warnings(data)[0]


def test_packs_that_load(tmp_path):
    record = files.tile_records({HERE: WET})
    for title, data in [("IsoMapPack5", record), ("IsoMapPack4", record[:10] + bytes(4))]:
        game_data = load_map(tmp_path, with_pack(files.tile_stream(data), title))
        assert game_data.terrain.land[CELL] == WATER


STREAM = files.tile_stream(files.tile_records({(x, 24): WET for x in range(10, 30)}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_pack(STREAM[:-9]), r"\[IsoMapPack5\] is damaged: it ends in the middle of a block"),
        (with_pack(STREAM[:4] + b"\x11" * (len(STREAM) - 4)), r"\[IsoMapPack5\] is damaged"),
        (with_pack(files.tile_stream(bytes(13))), "in the middle of a cell"),
        (with_pack(b"old", "IsoMapPack2"), "Save the map again"),
        (map_text("[OverlayPack]\n1=////"), r"\[OverlayPack\] is damaged"),
        (map_text("[Map]\nSize=0,0,300,300"), "not the size of a map"),
        (map_text("[Map]\nSize=big"), "not the size of a map"),
        (map_text().replace("\nSize=", "\nsize="), "no key spelled Size"),
        (map_text("[Countries]\n0=Yuri"), "Red Alert 2"),
        (map_text("[Houses]\n0=Americans\n1=Russians"), "Red Alert 2"),
        (map_text("[Map]\nTheater=URBAN"), "Red Alert 2"),
        ("[General]\nName=rules", "not a map"),
    ],
    ids=lambda value: "map" if "\n" in value else value,
)
def test_a_map_that_cannot_run_is_refused_with_cause_and_remedy(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause) as caught:
        load_map(tmp_path, text)
    assert caught.value.position.file.endswith("test.map") and caught.value.hint


def test_a_damaged_tile_is_named(tmp_path):
    with pytest.raises(InputError, match=r"mixed01\.tem: this file is damaged"):
        load_map(tmp_path, map_text(tiles={HERE: WET}), without() | {"mixed01.tem": b"tile"})


def test_the_outline_of_a_map_needs_no_unpacking(tmp_path):
    path = files.write_map(tmp_path, with_pack(STREAM[:-9]))
    outline = load_game_data(LoadRequest(map=path), ground=False).terrain
    assert (outline.area[CELL], outline.area[cell_at(1, 1)]) == (PLAYABLE, OUTSIDE)
