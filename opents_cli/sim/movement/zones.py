"""Which cells are joined to which, for each movement zone class.

Zones ignore structures and objects. Each is flooded the first time that somebody asks about it.
"""

import re
from typing import Final

from opents_cli.core.geometry import STEPS, STRIDE
from opents_cli.defs.mobility import BEACH, FLY, JUMPJET, LAND_NAMES, WATER, WHEEL
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE, Flood, Overlay, Scenery
from opents_cli.sim.movement.footing import level_of, may_leave_map, next_stand
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.ground import ZoneTables
from opents_cli.sim.state.world import World

OPEN: Final = 1
CRUSHABLE: Final = 2
BLOCKED: Final = 4
_WATER: Final = 8
PARTLY_BLOCKED: Final = 16
_IMPASSABLE: Final = 32
RATINGS: Final = [OPEN, CRUSHABLE, BLOCKED, _WATER, PARTLY_BLOCKED, _IMPASSABLE]

ACCEPTED: Final = [
    OPEN,  # Normal
    OPEN | CRUSHABLE,  # Crusher
    OPEN | CRUSHABLE | BLOCKED,  # Destroyer
    OPEN | CRUSHABLE | BLOCKED | _WATER,  # AmphibiousDestroyer
    OPEN | CRUSHABLE | _WATER,  # AmphibiousCrusher
    OPEN | _WATER,  # Amphibious
    OPEN | CRUSHABLE | BLOCKED | _IMPASSABLE,  # Subterannean
    OPEN | PARTLY_BLOCKED,  # Infantry
    OPEN | CRUSHABLE | BLOCKED | PARTLY_BLOCKED,  # InfantryDestroyer
    OPEN | CRUSHABLE | BLOCKED | _WATER | PARTLY_BLOCKED | _IMPASSABLE,  # Fly
]
_REFUSED: Final = -1
_ONE_MORE: Final = bytes([min(level + 1, 255) for level in range(256)])
_NOT_ZERO: Final = re.compile(b"[^\0]")


def zone_of(world: World, movement_zone: int, cell: int, on_bridge: bool = False) -> int:
    """A number that all connected cells share, or 0 for ground that the class cannot use."""
    if world.terrain.area_of(cell) != PLAYABLE:
        return 0
    zones = _zones(world, movement_zone)
    node = cell * 2 + (1 if on_bridge and world.ground.deck[cell] else 0)
    if zones[node] == 0:
        _mark_zone(world, zones, movement_zone, node)
    return max(zones[node], 0)


def can_reach(world: World, actor: Actor, cell: int) -> bool:
    """Whether the cell, or the deck above it, is in the object's zone. It is cheap."""
    if world.terrain.area_of(cell) == OUTSIDE:
        return False
    return can_reach_node(world, actor, cell * 2 + (1 if world.ground.deck[cell] else 0))


def can_reach_node(world: World, actor: Actor, node: int) -> bool:
    mobility = actor.type.mobility
    area = world.terrain.area_of(node >> 1)
    if area == OUTSIDE:
        return False
    if mobility.locomotor == FLY:
        return True
    if area != PLAYABLE:
        return may_leave_map(actor)
    if mobility.locomotor == JUMPJET or mobility.burrows:
        return True
    wanted = zone_of(world, mobility.zone, node >> 1, node & 1 == 1)
    here = next_stand(actor)
    if wanted == 0 or world.terrain.area[here >> 1] != PLAYABLE:
        return wanted != 0
    own = zone_of(world, mobility.zone, here >> 1, here & 1 == 1)
    if own != 0:
        return own == wanted
    # It was put down on ground that its class refuses, and may step off it.
    return any(zone_of(world, mobility.zone, (here >> 1) + step) == wanted for step in STEPS)


def reopen(world: World, cell: int) -> None:
    """An obstacle has gone. Floods start afresh only where that may have joined two zones."""
    for movement_zone, zones in list(world.ground.zones.items()):
        if zones[cell * 2] > 0:
            continue
        accepted = ACCEPTED[movement_zone]
        beside = [
            zones[node] for node in _joined(world, cell * 2) if _accepts(world, accepted, node)
        ]
        if beside and min(beside) != max(beside):
            del world.ground.zones[movement_zone]
        else:
            usable = bool(beside) and _accepts(world, accepted, cell * 2)
            zones[cell * 2] = beside[0] if usable else 0


def _zones(world: World, movement_zone: int) -> list[int]:
    zones = world.ground.zones.get(movement_zone)
    if zones is None:
        zones = world.ground.zones[movement_zone] = [0] * (2 * len(world.terrain.area))
    return zones


def _mark_zone(world: World, zones: list[int], movement_zone: int, start: int) -> None:
    """An audit plays many runs on one terrain, and they share floods until their ground changes.

    Some joins are one-way, so what a flood reaches depends on the floods before it.
    """
    ground, accepted = world.ground, ACCEPTED[movement_zone]
    if not _accepts(world, accepted, start):
        zones[start] = _REFUSED
        return
    ground.zone_count += 1
    zone = ground.zone_count
    if ground.changes:
        _flood(world, zones, movement_zone, start, zone)
        return
    key = (movement_zone, ground.latest_floods.get(movement_zone), start)
    flood = world.terrain.floods.get(key)
    if flood is None:
        flood = world.terrain.floods[key] = _flood(world, zones, movement_zone, start, zone)
    else:
        for index in range(0, len(flood.runs), 2):
            _mark_run(zones, flood.runs[index], flood.runs[index + 1], zone)
    ground.latest_floods[movement_zone] = flood


def _flood(world: World, zones: list[int], movement_zone: int, start: int, zone: int) -> Flood:
    """It takes a whole run of level ground along a row at a time, and decks cell by cell."""
    tables = _zone_tables(world)
    levels = _levels_for(world, tables, movement_zone)
    runs: list[int] = []
    seeds = [start]
    for seed in seeds:  # It grows as the flood spreads.
        if zones[seed] != 0:
            continue
        left, right = (seed >> 1, (seed >> 1) + 1) if seed & 1 else _run_around(levels, seed >> 1)
        first, count = left * 2 + (seed & 1), right - left
        _mark_run(zones, first, count, zone)
        runs += [first, count]
        if seed & 1 or tables.junctions.find(1, left, right) >= 0:
            for member in range(first, first + 2 * count, 2):
                for node in _joined(world, member):
                    if zones[node] == 0 and _accepts(world, ACCEPTED[movement_zone], node):
                        seeds.append(node)
            continue
        level = levels[left]
        for row in range(-STRIDE, STRIDE + 1, STRIDE):
            cell, stop = max(left + row - 1, 0), min(right + row + 1, len(levels))
            while cell < stop:
                if levels[cell] and -2 < levels[cell] - level < 2 and zones[cell * 2] == 0:
                    seeds.append(cell * 2)
                cell = right if cell == left else _end_of_run(levels, cell, stop)
    return Flood(runs)


def _mark_run(zones: list[int], first: int, count: int, zone: int) -> None:
    zones[first : first + 2 * count : 2] = [zone] * count


def _run_around(levels: bytes, cell: int) -> tuple[int, int]:
    """The range of cells in its row that are level with it, with no break."""
    level, row = levels[cell : cell + 1], cell & -STRIDE
    before, after = levels[row:cell].rstrip(level), levels[cell : row + STRIDE].lstrip(level)
    return row + len(before), row + STRIDE - len(after)


def _end_of_run(levels: bytes, cell: int, stop: int) -> int:
    if cell + 1 == stop or levels[cell + 1] != levels[cell]:
        return cell + 1
    return stop - len(levels[cell:stop].lstrip(levels[cell : cell + 1]))


def _zone_tables(world: World) -> ZoneTables:
    ground = world.ground
    tables = ground.zone_tables
    if tables is None or tables.changes != ground.changes:
        junctions = bytearray(len(ground.deck))
        for cell in ground.tunnels:
            junctions[cell] = 1
        for deck in _NOT_ZERO.finditer(ground.deck):
            for step in STEPS:
                junctions[deck.start() + step] = 1
        ratings = rating_table(world, ground.land, ground.overlays, ground.scenery)
        tables = ground.zone_tables = ZoneTables(ground.changes, ratings, bytes(junctions))
    return tables


def _levels_for(world: World, tables: ZoneTables, movement_zone: int) -> bytes:
    levels = tables.levels.get(movement_zone)
    if levels is None:
        accepted = bytes([255 if each & ACCEPTED[movement_zone] else 0 for each in range(256)])
        usable = int.from_bytes(tables.ratings.translate(accepted))
        usable &= int.from_bytes(where_playable(world.terrain.area, 255))
        heights = world.terrain.height.translate(_ONE_MORE)
        levels = (usable & int.from_bytes(heights)).to_bytes(len(heights))
        tables.levels[movement_zone] = levels
    return levels


def where_playable(area: bytes, value: int) -> bytes:
    return area.translate(bytes([value if each == PLAYABLE else 0 for each in range(256)]))


def _joined(world: World, node: int) -> list[int]:
    """Its neighbours as zones see them: any one-level step joins, ramp or no ramp."""
    cell = node >> 1
    level = level_of(world, node)
    heights, decks = world.terrain.height, world.ground.deck
    joined: list[int] = []
    for step in STEPS:
        beyond = cell + step
        if decks[beyond] and (decks[beyond] == level or node & 1):
            joined.append(beyond * 2 + 1)
        elif -2 < heights[beyond] - level < 2:
            joined.append(beyond * 2)
    if not node & 1 and cell in world.ground.tunnels:
        joined.append(world.ground.tunnels[cell].exit * 2)
    return joined


def _accepts(world: World, accepted: int, node: int) -> bool:
    if world.terrain.area[node >> 1] != PLAYABLE:
        return False
    return node & 1 == 1 or _rating(world, node >> 1) & accepted != 0


def _rating(world: World, cell: int) -> int:
    ground, wheel = world.ground, world.rules.movement.footing[WHEEL]
    return rating_of(wheel, ground.land[cell], ground.overlays.get(cell), ground.scenery.get(cell))


def rating_table(
    world: World, land: bytes, overlays: dict[int, Overlay], scenery: dict[int, Scenery]
) -> bytes:
    wheel = world.rules.movement.footing[WHEEL]
    by_land = [rating_of(wheel, each, None, None) for each in range(len(LAND_NAMES))]
    ratings = bytearray(land.translate(bytes(by_land).ljust(256, b"\0")))
    for cell in [*overlays, *scenery]:
        ratings[cell] = rating_of(wheel, land[cell], overlays.get(cell), scenery.get(cell))
    return bytes(ratings)


def rating_of(wheel: list[float], land: int, overlay: Overlay | None, tree: Scenery | None) -> int:
    """Every class is judged by the Wheel column, whatever its members' own speed type."""
    if overlay is not None:
        if overlay.crushable:
            return CRUSHABLE
        if overlay.is_wall:
            return BLOCKED
        if wheel[overlay.land] == 0:
            return _IMPASSABLE
    if land == WATER or land == BEACH:
        return _WATER
    if wheel[land] <= 0.01:
        return _IMPASSABLE
    if tree is None:
        return OPEN
    return BLOCKED if tree.fills_cell else PARTLY_BLOCKED
