"""Tiny games, maps, tiles and archives, built in code."""

import struct
from base64 import b64encode
from textwrap import dedent

from Crypto.Cipher import Blowfish
from lzallright import LZOCompressor

from harness import ROOT
from opents_cli.formats.mix import ENCRYPTED, KEY_SOURCE_BYTES, index_key, write_mix
from opents_cli.formats.tmp import TileCell, write_tile
from opents_cli.load.game_data import load_game_data
from opents_cli.load.request import LoadRequest

SIDE = 24
"""The width and height of a test map, which puts [24, 24] in its middle."""

CLEAR_TILE, WATER_TILE, ROCK_TILE, ROAD_TILE, RAMP_TILE, TUNNEL_TILE, STEEP_TILE = range(7)
TILES = {
    "clear01.tem": [TileCell(0, 0)],
    "mixed01.tem": [TileCell(9, 0), None, TileCell(10, 0)],
    "mixed02.tem": [TileCell(15, 0)],
    "mixed03.tem": [TileCell(11, 0)],
    "mixed04.tem": [TileCell(0, 1)],
    "mixed05.tem": [TileCell(5, 0)],
    "mixed06.tem": [TileCell(0, 9)],
}
THEATER = """
[TileSet0000]
FileName=Clear
TilesInSet=1
[TileSet0001]
FileName=Mixed
TilesInSet=6
AllowBurrowing=no
"""

WALL, ORE, RAIL, RUBBLE, CRATE, PLACEHOLDER = range(6)
BRIDGE_ALONG_X, BRIDGE_ALONG_Y, LOW_BRIDGE, LOW_BRIDGE_MARKER = 24, 25, 74, 122
LOW_WRECK = 100
_OVERLAYS = {
    LOW_WRECK: "Land=Road\nNoUseTileLandType=no",
    ORE: "Tiberium=yes",
    RAIL: "Land=Railroad\nNoUseTileLandType=no",
    RUBBLE: "Land=Rough\nNoUseTileLandType=no",
    CRATE: "Crate=yes",
    BRIDGE_ALONG_X: "NoUseTileLandType=no",
    BRIDGE_ALONG_Y: "NoUseTileLandType=no",
    LOW_BRIDGE: "Land=Road",
    LOW_BRIDGE_MARKER: "Land=Road",
}
_TREES = """
[TerrainTypes]
0=OAK
1=BUSH
[OAK]
Immune=yes
[BUSH]
TemperateOccupationBits=4
"""


def game_members():
    """The files of a whole game, by name."""
    listed = "".join(f"{number}=OV{number}\n" for number in range(1, 126))
    overlays = "".join(f"[OV{number}]\n{keys}\n" for number, keys in _OVERLAYS.items())
    rules = (ROOT / "rules/rules.ini").read_text()
    return {
        "rules.ini": f"{rules}\n[OverlayTypes]\n{listed}{overlays}{_TREES}".encode(),
        "art.ini": (ROOT / "rules/art.ini").read_bytes() + b"\n[OAK]\nFoundation=2x1\n",
        "temperat.ini": THEATER.encode(),
    } | {name: write_tile(cells) for name, cells in TILES.items()}


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else dedent(data).encode())
    return folder


def encrypted_mix(members):
    plain = write_mix(members)[4:]
    length = 6 + 12 * len(members)
    source = bytes(range(KEY_SOURCE_BYTES))
    index = plain[:length] + bytes(-length % 8)
    cipher = Blowfish.new(index_key(source), Blowfish.MODE_ECB)
    return struct.pack("<I", ENCRYPTED) + source + cipher.encrypt(index) + plain[length:]


def retail_layout(members):
    """One archive that holds the others, as on the game's disc."""
    ini = {name: data for name, data in members.items() if name.endswith(".ini")}
    tiles = {name: data for name, data in members.items() if name not in ini}
    inner = {"local.mix": encrypted_mix(ini), "isotemp.mix": encrypted_mix(tiles)}
    return {"TIBSUN.MIX": encrypted_mix(inner)}


def lcw_fills(data):
    """Valid LCW made of runs alone."""
    out, at = bytearray(), 0
    while at < len(data):
        count = len(data) - at - len(data[at:].lstrip(data[at : at + 1]))
        out += struct.pack("<BHB", 0xFE, count, data[at])
        at += count
    return bytes(out) + b"\x80"


def blocks(data, compress):
    pieces = [data[at : at + 8192] for at in range(0, len(data), 8192)]
    packed = [(compress(piece), len(piece)) for piece in pieces]
    return b"".join(struct.pack("<HH", len(block), size) + block for block, size in packed)


def packed_section(title, stream):
    text = b64encode(stream).decode()
    lines = [f"{at // 70 + 1}={text[at : at + 70]}\n" for at in range(0, len(text), 70)]
    return f"[{title}]\n{''.join(lines)}"


def tile_records(tiles):
    """`tiles` maps (x, y) to (tile, sub-tile, height)."""
    return b"".join(struct.pack("<HHIBBB", *at, *tile, 0) for at, tile in tiles.items())


def tile_stream(records):
    return blocks(records, LZOCompressor().compress)


def map_text(extra="", tiles=None, overlays=None, skirmish=False):
    """`extra` comes last, so its keys replace the others. `overlays` maps (x, y) to a number."""
    layer = bytearray(b"\xff" * 512 * 512)
    for (x, y), number in (overlays or {}).items():
        layer[y * 512 + x] = number
    mode = "MultiplayerOnly=1" if skirmish else "Player=GDI"
    return (
        f"[Basic]\nName=Test map\nNewINIFormat=4\n{mode}\n"
        f"[Map]\nSize=0,0,{SIDE},{SIDE}\nLocalSize=2,4,{SIDE - 4},{SIDE - 10}\nTheater=TEMPERATE\n"
        + packed_section("IsoMapPack5", tile_stream(tile_records(tiles or {}) + bytes(4)))
        + packed_section("OverlayPack", blocks(bytes(layer), lcw_fills))
        + dedent(extra)
    )


def write_map(folder, text, files=None):
    """A map inside a game folder, which is the usual one unless `files` is given."""
    write_files(folder, game_members() if files is None else files)
    return write_files(folder, {"Maps/test.map": text.encode()}) / "Maps/test.map"


def load_map(folder, text, files=None, **request):
    return load_game_data(LoadRequest(map=write_map(folder, text, files), **request))


def warnings(data):
    return [notice.message for notice in data.notices.all()]


RAID = map_text("""
    [Waypoints]
    1=24024
    2=24028
    [TaskForces]
    0=Force
    [Force]
    0=2,E1
    [ScriptTypes]
    0=Walk
    [Walk]
    0=3,2
    [TeamTypes]
    0=Raid
    [Raid]
    House=Nod
    TaskForce=Force
    Script=Walk
    [Triggers]
    Start=Nod,<none>,Start,0,1,1,1,0
    Win=GDI,<none>,Win,0,1,1,1,0
    [Events]
    Start=1,13,0,1
    Win=1,13,0,30
    [Actions]
    Start=1,80,1,Raid,0,0,0,0,B
    Win=1,1,0,0,0,0,0,0,A
    [Tags]
    StartTag=0,Start,Start
    WinTag=0,Win,Win
""")
"""A mission in which two riflemen arrive and walk four cells, and which is won after 30 seconds."""
