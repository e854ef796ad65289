"""Finding a cell with room for something."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, cell_distance, ring
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.defs.mobility import TRACK, TUNNEL
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.movement.footing import bears, gait_of, links_of, node_of
from opents_cli.sim.movement.obstacles import FREE, INFANTRY_PER_CELL, is_solid, obstruction
from opents_cli.sim.movement.routes import Goal, reaches
from opents_cli.sim.movement.zones import can_reach_node, zone_of
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_SEARCH_RADIUS: Final = 32


def has_room(world: World, of_type: ObjectType, cell: int, on_bridge: bool = False) -> bool:
    """Whether the type could stand there now. For a structure, the cell is its top-left one."""
    if of_type.kind == STRUCTURE:
        return not site_obstruction(world, of_type, cell, None)
    if world.terrain.area_of(cell) == OUTSIDE:
        return False
    node = cell * 2 + (1 if on_bridge else 0)
    if of_type.kind == AIRCRAFT:
        if not on_bridge and world.rules.movement.footing[TRACK][world.ground.land[cell]] == 0:
            return False
    elif not bears(world, gait_of(world, of_type, True), node):
        return False
    if not on_bridge and _fixture_at(world, cell, of_type.kind == INFANTRY):
        return False
    holders = world.space.holders.get(node)
    return holders is None or (
        of_type.kind == INFANTRY
        and len(holders) < INFANTRY_PER_CELL
        and all(other.kind == INFANTRY for other in holders)
    )


def site_obstruction(world: World, of_type: ObjectType, corner: int, builder: Actor | None) -> str:
    """What keeps a structure from standing there, other than the vehicle that would become it."""
    for offset in of_type.footprint:
        cell = corner + offset
        if world.terrain.area_of(cell) != PLAYABLE:
            return "the edge of the map"
        structure = world.space.structures.get(cell)
        if structure is not None:
            return structure.id
        for other in world.space.holders.get(cell * 2, []):
            if other is not builder:
                return other.id
        if _fixture_at(world, cell, False):
            return "a wall or tree"
        if world.terrain.ramp[cell] or world.ground.deck[cell]:
            return "a slope or bridge"
        if not world.rules.movement.buildable[world.ground.land[cell]]:
            return "ground that cannot be built on"
    return ""


def nearby_room(world: World, of_type: ObjectType, cell: int, reachable_from: int = -1) -> int:
    """The nearest playable cell with room, the given one included, or NO_CELL."""
    zone_class = of_type.mobility.zone
    zone = zone_of(world, zone_class, reachable_from) if reachable_from >= 0 else 0
    for radius in range(_SEARCH_RADIUS if cell >= 0 else 0):
        found = [
            candidate
            for candidate in ring(cell, radius)
            if world.terrain.area_of(candidate) == PLAYABLE
            and has_room(world, of_type, candidate)
            and (zone == 0 or zone_of(world, zone_class, candidate) == zone)
        ]
        if found:
            return closest(found, cell)
    return NO_CELL


def nearby_for(world: World, actor: Actor, cell: int, reachable: bool = True) -> int:
    """The free cell nearest to one that the object cannot use, on the side that it comes from."""
    for radius in range(_SEARCH_RADIUS if cell >= 0 else 0):
        found = [
            candidate
            for candidate in ring(cell, radius)
            if world.terrain.area_of(candidate) == PLAYABLE
            and is_free_for(world, actor, candidate)
            and (not reachable or can_reach_node(world, actor, node_of(world.spot(candidate))))
        ]
        if found:
            return closest(found, actor.cell)
    return NO_CELL


def is_free_for(world: World, actor: Actor, cell: int) -> bool:
    """Whether the object could enter the cell, or the deck over it, as things stand."""
    if world.terrain.area_of(cell) == OUTSIDE:
        return False
    on_deck = world.ground.deck[cell] > 0
    node = cell * 2 + (1 if on_deck else 0)
    if actor.kind == AIRCRAFT:
        return actor.motion.held == node or has_room(world, actor.type, cell, on_deck)
    if not bears(world, gait_of(world, actor.type, True), node):
        return False
    return world.space.clutter[cell] == 0 or obstruction(world, actor, node) == FREE


def free_neighbours(world: World, actor: Actor, of: Actor, first_direction: int) -> list[int]:
    """The nodes next to `of` that `actor` could step into, clockwise from a direction."""
    links = links_of(world, gait_of(world, actor.type, not of.entered_map), node_of(of))
    found: list[int] = []
    for turn in range(8):
        for link in links:
            node = link >> 4
            if (
                link & 15 == (first_direction + turn) & 7
                and world.ground.land[node >> 1] != TUNNEL
                and obstruction(world, actor, node) == FREE
            ):
                found.append(node)
    return found


def surroundings(other: Actor) -> Goal:
    return Goal(node_of(other), max(other.type.width, 1), other.type.depth)


def is_beside(world: World, actor: Actor, other: Actor) -> bool:
    """Whether it stands on or next to a cell of the other, with no cliff between them."""
    return reaches(world, surroundings(other), node_of(actor))


def _fixture_at(world: World, cell: int, for_infantry: bool) -> bool:
    structure = world.space.structures.get(cell)
    overlay = world.ground.overlays.get(cell)
    tree = world.ground.scenery.get(cell)
    return (
        (structure is not None and is_solid(structure, cell))
        or (overlay is not None and overlay.is_wall)
        or (tree is not None and (tree.fills_cell or not for_infantry))
    )


def closest(cells: list[int], to: int) -> int:
    """The first of those as near, or NO_CELL if there are none."""
    best = cells[0] if cells else NO_CELL
    for cell in cells:
        if cell_distance(cell, to) < cell_distance(best, to):
            best = cell
    return best
