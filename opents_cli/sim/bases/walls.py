"""Planning a wall around a base, with its gates and towers."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, STRIDE, cell_x, cell_y
from opents_cli.defs.mobility import ICE, ROCK, WATER
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.model.base_plan import NAMED_STRUCTURE
from opents_cli.sim.bases.choices import first_ownable, side_of, tower_of
from opents_cli.sim.bases.extent import structures_of
from opents_cli.sim.bases.planning import defense_nodes
from opents_cli.sim.bases.sites import LEVELS_OF_A_BASE
from opents_cli.sim.state.base import PlanEntry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_SHORTEST_RUN: Final = 5
_GATE_LENGTH: Final = 3
_WALLS_A_TOWER: Final = 5


def plan_wall(world: World, house: House) -> None:
    """Adds the walls, then the gates, then the towers to the end of the plan."""
    base, rules, standing = house.base, world.rules.bases, structures_of(house)
    wall = first_ownable(world, house, rules.walls)
    if wall is None or not standing:
        return
    base.wall_rings += 1
    margin = rules.spacing + base.wall_rings
    left = min([cell_x(each.cell) for each in standing]) - margin
    top = min([cell_y(each.cell) for each in standing]) - margin
    right = max([cell_x(each.cell) + each.type.width - 1 for each in standing]) + margin
    bottom = max([cell_y(each.cell) + each.type.depth - 1 for each in standing]) + margin
    walls: list[int] = []
    gates: list[PlanEntry] = []
    gate = first_ownable(world, house, rules.east_west_gates)
    for y, outward in ((top, -STRIDE), (bottom, STRIDE)):
        side = [x + y * STRIDE for x in range(left, right + 1)]
        _plan_side(world, house, side, outward, gate, walls, gates)
    gate = first_ownable(world, house, rules.north_south_gates)
    for x, outward in ((left, -1), (right, 1)):
        side = [x + y * STRIDE for y in range(top + 1, bottom)]
        _plan_side(world, house, side, outward, gate, walls, gates)
    base.nodes.extend([PlanEntry(NAMED_STRUCTURE, wall, cell) for cell in walls] + gates)
    tower, own = tower_of(world, house), side_of(world, house)
    if tower is not None:
        base.wall_cells.extend(walls)
        most = (3 - house.biases.slot) * own.wall_defense_coefficient + own.wall_defenses
        base.nodes.extend(defense_nodes(tower, min(len(walls) // _WALLS_A_TOWER, int(most))))


def _plan_side(
    world: World,
    house: House,
    cells: list[int],
    outward: int,
    gate: ObjectType | None,
    walls: list[int],
    gates: list[PlanEntry],
) -> None:
    """A run that ends at an overlay or a slope leaves a gap there, and so needs no gate."""
    run: list[int] = []
    for cell in [*cells, NO_CELL]:
        passable = cell != NO_CELL and _is_open(world, house, cell, outward)
        if passable and cell not in world.ground.overlays and not world.terrain.ramp[cell]:
            run.append(cell)
            continue
        if not passable and len(run) >= _SHORTEST_RUN and gate is not None:
            middle = len(run) // 2 - 1
            gates.append(PlanEntry(NAMED_STRUCTURE, gate, run[middle]))
            walls += run[:middle] + run[middle + _GATE_LENGTH :]
        elif passable or len(run) >= _SHORTEST_RUN:
            walls += run
        run = []


def _is_open(world: World, house: House, cell: int, outward: int) -> bool:
    terrain = world.terrain
    if terrain.area_of(cell) != PLAYABLE or terrain.area_of(cell + outward) == OUTSIDE:
        return False
    center = house.base.center
    level = terrain.height[center] if center != NO_CELL else 0
    return abs(terrain.height[cell] - level) <= LEVELS_OF_A_BASE and not any(
        world.ground.land[each] in (ROCK, WATER, ICE)
        or each in world.space.structures
        or each in world.ground.scenery
        for each in (cell, cell + outward)
    )
