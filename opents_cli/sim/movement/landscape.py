"""Changes to the ground."""

from dataclasses import replace
from typing import Final

from opents_cli.core.geometry import STEPS, steps_between
from opents_cli.defs.mobility import CLEAR, ROAD, TIBERIUM
from opents_cli.defs.terrain import DECK_LEVELS, Bridge, Overlay, Terrain
from opents_cli.sim.movement.corridors import review_corridors
from opents_cli.sim.movement.zones import reopen
from opents_cli.sim.state.world import World

_HUT_REACH: Final = 3
_PIER_REACH: Final = 3


def clear_obstacle(world: World, cell: int) -> None:
    """Takes away the tree or the overlay, such as a wall, on a cell."""
    ground = world.ground
    if ground.scenery.pop(cell, None) is None and not _strip_overlay(world, cell):
        return
    ground.changes += 1
    review_corridors(world, cell)
    ground.cleared.append(cell)
    reopen(world, cell)
    _forget_links(world, cell)


def resurface(world: World, cell: int, overlay: Overlay | None, land: int) -> None:
    """Lays a wall or Tiberium on a cell, or takes Tiberium off it."""
    ground, before = world.ground, world.ground.land[cell]
    ground.land = ground.land[:cell] + bytes([land]) + ground.land[cell + 1 :]
    if overlay is None:
        ground.overlays.pop(cell, None)
    else:
        ground.overlays[cell] = overlay
    ground.zone_tables = None
    is_wall = overlay is not None and overlay.is_wall
    if is_wall:
        world.space.clutter[cell] += 1
    if is_wall or any((by[before] == 0) != (by[land] == 0) for by in world.rules.movement.footing):
        ground.changes += 1
        ground.zones.clear()
        _forget_links(world, cell)


def bare_land(world: World, cell: int) -> int:
    """What lies beneath the overlay. A grid's Tiberium is a land type with nothing beneath."""
    land = world.terrain.land[cell]
    return world.terrain.bare_land.get(cell, CLEAR if land == TIBERIUM else land)


def _forget_links(world: World, cell: int) -> None:
    for gait in world.ground.gaits.values():
        for step in STEPS:
            gait.links.pop((cell + step) * 2, None)


def set_bridge(world: World, bridge: Bridge, standing: bool) -> None:
    """Builds it or takes it away, whole. The caller deals with whatever stood on it."""
    ground, terrain = world.ground, world.terrain
    deck, land = bytearray(ground.deck), bytearray(ground.land)
    for cell in bridge.cells:
        if bridge.is_high:
            deck[cell] = terrain.height[cell] + DECK_LEVELS if standing else 0
        else:
            ground.overlays.pop(cell, None)
            land[cell] = ROAD if standing else terrain.bare_land[cell]
        if standing:
            ground.bridges[cell] = bridge
        else:
            ground.bridges.pop(cell, None)
    ground.deck, ground.land = bytes(deck), bytes(land)
    ground.surveyed_land = ground.land
    world.forget_spots(bridge.cells)
    _survey_afresh(world)


def bridges_near(terrain: Terrain, cell: int) -> list[Bridge]:
    """The spans that a repair from there takes in: the nearest, and those beyond its piers."""
    others = terrain.bridges
    nearest = min(others, key=lambda bridge: _gap_between([cell], bridge.cells), default=None)
    if nearest is None or _gap_between([cell], nearest.cells) > _HUT_REACH:
        return []
    chain = [nearest]
    for span in chain:
        chain += [
            other
            for other in others
            if other.is_high
            and span.is_high
            and other not in chain
            and _gap_between(span.cells, other.cells) <= _PIER_REACH
        ]
    return chain


def repair_bridges(world: World, spans: list[Bridge]) -> bool:
    """Returns whether any was down."""
    standing = world.ground.bridges
    fallen = [span for span in spans if not all(cell in standing for cell in span.cells)]
    for span in fallen:
        set_bridge(world, span, True)
    return bool(fallen)


def _gap_between(cells: list[int], others: list[int]) -> int:
    return min(steps_between(one, other) for one in cells for other in others)


def resize_playable(world: World, x: int, y: int, width: int, height: int) -> None:
    """In the units of LocalSize, but not clipped as that is. A grid has no border to move."""
    terrain = world.terrain
    if terrain.playfield is not None:
        area = terrain.playfield.area([x, y, width, height], terrain.height, terrain.ramp)
        world.terrain = replace(terrain, area=area, local_size=(x, y, width, height))
        _survey_afresh(world)


def _survey_afresh(world: World) -> None:
    ground = world.ground
    ground.changes += 1
    ground.zones.clear()
    ground.gaits.clear()
    ground.corridors.clear()
    for actor in world.actors:
        actor.motion.route = []


def _strip_overlay(world: World, cell: int) -> bool:
    ground = world.ground
    land = ground.land[cell]
    if ground.overlays.pop(cell, None) is None and land != TIBERIUM:
        return False
    world.tiberium.deposits.pop(cell, None)
    bare = bare_land(world, cell)
    ground.land = ground.land[:cell] + bytes([bare]) + ground.land[cell + 1 :]
    return True
