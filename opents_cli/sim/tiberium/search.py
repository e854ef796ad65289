"""A harvester's or a weeder's search for a cell to work."""

from opents_cli.core.geometry import NO_CELL, STRIDE, ring
from opents_cli.defs.mobility import TIBERIUM
from opents_cli.sim.movement.room import is_free_for
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.cells import worth_at


def is_harvestable(world: World, cell: int) -> bool:
    return cell in world.tiberium.deposits and world.ground.land[cell] == TIBERIUM


def nearest_patch(world: World, harvester: Actor, reach: int) -> int:
    """Its own cell, or the richest of the nearest ring that has any. Else NO_CELL."""
    if is_harvestable(world, harvester.cell):
        return harvester.cell
    deposits = world.tiberium.deposits
    for radius in range(1, min(reach, STRIDE) if deposits else 0):
        best, most = NO_CELL, -1
        for cell in ring(harvester.cell, radius):
            if cell in deposits and worth_at(world, cell) > most and _suits(world, harvester, cell):
                best, most = cell, worth_at(world, cell)
        if best != NO_CELL:
            return best
    return NO_CELL


def nearest_vein(world: World, weeder: Actor, reach: int) -> int:
    """Its own cell, or the last mature one of the nearest ring that has any. Else NO_CELL."""
    veins = world.combat.veins
    for radius in range(min(reach, STRIDE) if veins else 0):
        for cell in reversed(ring(weeder.cell, radius)):
            if cell in veins and (radius == 0 or _is_open_to(world, weeder, cell)):
                return cell
    return NO_CELL


def drawn_patch(world: World, harvester: Actor, reach: int) -> int:
    """A skirmish computer's choice: any in reach, the richer and nearer the likelier."""
    if is_harvestable(world, harvester.cell):
        return harvester.cell
    deposits = world.tiberium.deposits
    fleet = max(harvester.house.count_of(world.rules.economy.harvesters), 1)
    cells: list[int] = []
    odds: list[int] = []
    for radius in range(1, min(reach, STRIDE) if deposits else 0):
        for first, step in _sides(harvester.cell, radius):
            in_run = False
            for cell in range(first, first + step * (2 * radius + 1), step):
                follows_one = in_run
                in_run = cell in deposits and _suits(world, harvester, cell)
                if in_run and not follows_one:
                    cells.append(cell)
                    odds.append(max(worth_at(world, cell) // max(2 * radius // fleet, 1), 1))
    return cells[world.chance.weighted(odds)] if cells else NO_CELL


def _sides(center: int, radius: int) -> list[tuple[int, int]]:
    """The first cell and the step of each side of a ring."""
    corner, span = center - radius * (STRIDE + 1), 2 * radius
    return [(corner, 1), (corner + span * STRIDE, 1), (corner, STRIDE), (corner + span, STRIDE)]


def _suits(world: World, harvester: Actor, cell: int) -> bool:
    return world.ground.land[cell] == TIBERIUM and _is_open_to(world, harvester, cell)


def _is_open_to(world: World, harvester: Actor, cell: int) -> bool:
    needs_sight = harvester.house is world.player and world.data.options.campaign
    return (
        (not needs_sight or world.shroud.is_seen(cell, world.terrain.height[cell]))
        and can_reach(world, harvester, cell)
        and is_free_for(world, harvester, cell)
    )
