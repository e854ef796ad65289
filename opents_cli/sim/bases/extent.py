"""Where a house's base is."""

from typing import Final

from opents_cli.core.geometry import CELL, NO_CELL, STEP_X, STEP_Y, checked_cell, length
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.movement.room import nearby_room
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_LEAST_RADIUS: Final = 3 * CELL
_GREATEST_RADIUS: Final = 8 * CELL


def structures_of(house: House) -> list[Actor]:
    return [structure for structure in house.owned[STRUCTURE].values() if structure.in_play()]


def base_center(house: House) -> Place | None:
    """The average of its structures, in which the dearer ones weigh more."""
    center, total = Place(), 0
    for structure in structures_of(house):
        weight = _weight(structure)
        center.x += structure.x * weight
        center.y += structure.y * weight
        total += weight
    if total == 0:
        return None
    center.x //= total
    center.y //= total
    return center


def guard_post(world: World, actor: Actor) -> int:
    """A cell at random in the heart of the base, or on its edge for an armed object."""
    cell = random_cell(world, actor.house, actor.type.combat.armed)
    return nearby_room(world, actor.type, cell, actor.cell)


def random_cell(world: World, house: House, outskirts: bool) -> int:
    """Within the base's radius, or else from one to two radii out. NO_CELL without a base."""
    center = base_center(house)
    if center is None:
        return NO_CELL
    structures = structures_of(house)
    spread = sum([center.flat_distance(structure) for structure in structures])
    radius = spread // sum([_weight(structure) for structure in structures])
    radius = max(_LEAST_RADIUS, min(radius, _GREATEST_RADIUS))
    reach = world.chance.between(0, radius) + (radius if outskirts else 0)
    direction = world.chance.between(0, 7)
    reach = reach * CELL // length(STEP_X[direction] * CELL, STEP_Y[direction] * CELL)
    x = max(0, min((center.x + STEP_X[direction] * reach) // CELL, world.terrain.columns - 1))
    y = max(0, min((center.y + STEP_Y[direction] * reach) // CELL, world.terrain.rows - 1))
    return checked_cell(x, y)


def _weight(structure: Actor) -> int:
    return max(structure.house.price(structure.type), 0) // 1000 + 1
