"""The ground as a replay draws it."""

from opents_cli.defs.game_data import GameData
from opents_cli.defs.mobility import CLEAR, LAND_NAMES
from opents_cli.defs.terrain import DECK_LEVELS, Terrain
from opents_cli.trace.records import Record


def describe_terrain(data: GameData) -> Record:
    """Cells are numbered as in the simulation, and each table becomes base64."""
    terrain = data.terrain
    return {
        "columns": terrain.columns,
        "rows": terrain.rows,
        "isGrid": not terrain.isometric,
        "exact": terrain.exact,
        "snow": data.map.section("Map").text("Theater").upper() == "SNOW",
        "landNames": LAND_NAMES,
        "area": terrain.area,
        "land": terrain.land,
        "height": terrain.height,
        "ramp": terrain.ramp,
        "deck": _decks(terrain),
        "beneathTiberium": [
            (cell, terrain.bare_land.get(cell, CLEAR)) for cell in terrain.tiberium
        ],
        "features": _features(terrain),
        "tunnels": [[tunnel.entry, *tunnel.path] for tunnel in terrain.tunnels],
        "waypoints": sorted(data.waypoints.items()),
    }


def _decks(terrain: Terrain) -> bytes:
    """With the parts that are down, which a repair can raise."""
    decks = bytearray(terrain.deck)
    for bridge in terrain.bridges:
        for cell in bridge.gaps if bridge.is_high else []:
            decks[cell] = terrain.height[cell] + DECK_LEVELS
    return bytes(decks)


def _features(terrain: Terrain) -> list[Record]:
    """What stands on the ground and play can remove, each with the land type beneath it."""
    gaps = {cell for bridge in terrain.bridges for cell in bridge.gaps}
    walls = {cell: each.id for cell, each in terrain.overlays.items() if each.is_wall}
    found = [
        *((cell, "wall", name) for cell, name in walls.items()),
        *(
            (cell, "tree" if each.fills_cell else "sapling", each.id)
            for cell, each in terrain.scenery.items()
        ),
        *(
            (cell, "deck", "high bridge") if bridge.is_high else (cell, "pontoon", "low bridge")
            for bridge in terrain.bridges
            for cell in bridge.cells
        ),
    ]
    return [
        {"cell": cell, "kind": kind, "name": name, "bare": _land_beneath(terrain, cell, kind)}
        | ({"down": True} if cell in gaps else {})
        for cell, kind, name in found
    ]


def _land_beneath(terrain: Terrain, cell: int, kind: str) -> int:
    land = terrain.land[cell]
    return terrain.bare_land.get(cell, land) if kind in ("wall", "pontoon") else land
