"""The ground as a replay draws it."""

from opents_cli.defs.mobility import LAND_NAMES
from opents_cli.defs.stage import Stage
from opents_cli.defs.terrain import Terrain
from opents_cli.trace.records import Record


def describe_terrain(stage: Stage) -> Record:
    """Cells are numbered as in the simulation, and each table becomes base64."""
    terrain = stage.terrain
    return {
        "columns": terrain.columns,
        "rows": terrain.rows,
        "isGrid": not terrain.isometric,
        "exact": terrain.exact,
        "snow": stage.map.section("Map").text("Theater").upper() == "SNOW",
        "landNames": LAND_NAMES,
        "area": terrain.area,
        "land": terrain.land,
        "height": terrain.height,
        "ramp": terrain.ramp,
        "deck": terrain.deck,
        "features": _features(terrain),
        "tunnels": [[tunnel.entry, *tunnel.path] for tunnel in terrain.tunnels],
        "waypoints": sorted(stage.waypoints.items()),
    }


def _features(terrain: Terrain) -> list[Record]:
    """What stands on the ground and play can remove, each with the land type beneath it."""
    spanned = [cell for span in terrain.bridges for cell in span]
    walls = {cell: each.id for cell, each in terrain.overlays.items() if each.is_wall}
    found = [
        *((cell, "wall", name) for cell, name in walls.items()),
        *(
            (cell, "tree" if each.fills_cell else "sapling", each.id)
            for cell, each in terrain.scenery.items()
        ),
        *((cell, "deck", "high bridge") for cell in spanned if terrain.deck[cell]),
        *((cell, "pontoon", "low bridge") for cell in spanned if not terrain.deck[cell]),
    ]
    return [
        {"cell": cell, "kind": kind, "name": name, "bare": _land_beneath(terrain, cell, kind)}
        for cell, kind, name in found
    ]


def _land_beneath(terrain: Terrain, cell: int, kind: str) -> int:
    land = terrain.land[cell]
    return terrain.bare_land.get(cell, land) if kind in ("wall", "pontoon") else land
