"""The edges of the playable area, where objects arrive and leave."""

from opents_cli.core.geometry import NO_CELL, STEPS, cell_at, cell_distance, cell_x, cell_y
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import BORDER, PLAYABLE
from opents_cli.sim.movement.footing import bears, gait_of, step_onto
from opents_cli.sim.movement.zones import zone_of
from opents_cli.sim.state.world import World


def is_off_the_map(world: World, cell: int) -> bool:
    """Outside the playable area. A grid is all playable, so its outermost cells count."""
    terrain = world.terrain
    if terrain.isometric:
        return terrain.area_of(cell) != PLAYABLE
    return not (0 < cell_x(cell) < terrain.columns - 1 and 0 < cell_y(cell) < terrain.rows - 1)


def edge_cell(
    world: World, of_type: ObjectType, edge: int, near: int, toward: int = NO_CELL
) -> int:
    """Where a type crosses the map's edge: the usable cell nearest to `near`.

    With no cell to be near, it is a random one on the house's own `edge`. Where it can, it lies in
    the zone of `toward`.
    """
    crossings = _crossings(world)
    if near == NO_CELL:
        cells = [crossing >> 2 for crossing in crossings if crossing & 3 == edge]
        start = world.chance.between(0, max(len(cells) - 1, 0))
        cells = cells[start:] + cells[:start]
    else:
        ranked = sorted([(cell_distance(each >> 2, near), each >> 2) for each in crossings])
        cells = [cell for _, cell in ranked]
    if of_type.kind == AIRCRAFT:
        return cells[0] if cells else NO_CELL
    zone = zone_of(world, of_type.mobility.zone, toward)
    usable = NO_CELL
    for cell in cells:
        zones = _zones_beside(world, of_type, cell)
        if zones and (zone == 0 or zone in zones):
            return cell
        if zones and usable == NO_CELL:
            usable = cell
    return usable


def _zones_beside(world: World, of_type: ObjectType, cell: int) -> list[int]:
    """The zones that the type can step into from an edge cell."""
    if not bears(world, gait_of(world, of_type, True), cell * 2) or cell in world.space.structures:
        return []
    nodes = [step_onto(world, cell * 2, direction) for direction in range(8)]
    zones = [zone_of(world, of_type.mobility.zone, node >> 1) for node in nodes if node >= 0]
    return [zone for zone in zones if zone]


def _crossings(world: World) -> list[int]:
    """Each cell of the edge, as `cell * 4 + side`, the sides running clockwise from north."""
    crossings = world.ground.crossings
    if not crossings:
        terrain = world.terrain
        for y in range(terrain.rows):
            for cell in range(cell_at(0, y), cell_at(terrain.columns, y)):
                side = _side_of(world, cell) if terrain.area[cell] else -1
                if side >= 0:
                    crossings.append(cell * 4 + side)
    return crossings


def _side_of(world: World, cell: int) -> int:
    terrain = world.terrain
    if terrain.isometric and terrain.area[cell] != BORDER:
        return -1
    for side in range(4):
        if terrain.isometric:
            # A map's north is the top of the screen, which is northwest in cells.
            if terrain.area[cell + STEPS[(side * 2 + 3) & 7]] == PLAYABLE:
                return side
        elif terrain.area[cell + STEPS[side * 2]] != PLAYABLE:
            return side
    return -1
