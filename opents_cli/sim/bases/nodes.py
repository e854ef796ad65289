"""Working down the plan: the first node that is not standing is always the next."""

from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.model.base_plan import ANY_DEFENSE, NAMED_STRUCTURE, PERIMETER_WALL
from opents_cli.sim.bases.choices import (
    first_ownable,
    has_prerequisites,
    is_yard,
    side_of,
    tower_of,
)
from opents_cli.sim.bases.defenses import plan_defense
from opents_cli.sim.bases.extent import structures_of
from opents_cli.sim.bases.walls import plan_wall
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.base import PlanEntry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def structure_for(world: World, house: House, index: int) -> Actor | None:
    """The structure that answers a node, as its type or by holding it as an upgrade."""
    nodes = house.base.nodes
    node = nodes[index]
    standing = world.space.structures.get(node.cell)
    if standing is None or standing.cell != node.cell or standing.house is not house:
        return None
    if standing.type is node.type:
        return standing
    installed = len([upgrade for upgrade in standing.upgrades if upgrade is node.type])
    earlier = [each for each in nodes[:index] if each.cell == node.cell and each.type is node.type]
    return standing if installed > len(earlier) else None


def is_built(world: World, house: House, index: int) -> bool:
    node = house.base.nodes[index]
    if node.type is not None and node.type.production.wall_overlay:
        overlay = world.ground.overlays.get(node.cell)
        laid = (
            overlay is not None and overlay.id.lower() == node.type.production.wall_overlay.lower()
        )
        return laid or node.cell in world.space.structures
    return structure_for(world, house, index) is not None


def first_unbuilt(world: World, house: House, of_type: ObjectType | None = None) -> int:
    """The position of the first node, or the first of a type, that is not standing. Else -1."""
    for index, node in enumerate(house.base.nodes):
        if (of_type is None or node.type is of_type) and not is_built(world, house, index):
            return index
    return -1


def next_structure(world: World, house: House) -> ObjectType | None:
    """Settles the plan's instructions until it names a structure."""
    base, changes = house.base, world.space.structure_changes + world.ground.changes
    while base.nodes and base.complete_as_of != changes:
        index = first_unbuilt(world, house)
        node = base.nodes[index]
        if index >= 0 and node.order == PERIMETER_WALL:
            del base.nodes[index]
            plan_wall(world, house)
        elif index >= 0 and _asks_for_defense(world, house, node):
            if not plan_defense(world, house, index):
                del base.nodes[index : index + (1 if node.type is None else 2)]
        elif index >= 0 and node.type is not None:
            plant = _plant_needed(world, house, node.type)
            if plant is not None:
                base.nodes.insert(index, PlanEntry(NAMED_STRUCTURE, plant))
            return plant or node.type
        else:
            base.complete_as_of = changes
    return None


def forget_structure(house: House, lost: Actor) -> None:
    """Its upgrades' nodes lose their cell, and a defense of the house's own is planned afresh."""
    house.base.complete_as_of = -1
    on_its_cell = [node for node in house.base.nodes if node.cell == lost.cell]
    own = [node for node in on_its_cell if node.type is lost.type][:1]
    for node in on_its_cell if own else []:
        if node is not own[0]:
            node.cell = NO_CELL
        elif lost.type.production.base_defense and not house.base.follows_map:
            node.order, node.type, node.cell = ANY_DEFENSE, None, NO_CELL


def _asks_for_defense(world: World, house: House, node: PlanEntry) -> bool:
    if node.type is None:
        return node.order == ANY_DEFENSE
    return node.cell == NO_CELL and node.type is tower_of(world, house)


def _plant_needed(world: World, house: House, of_type: ObjectType) -> ObjectType | None:
    """What to build first, if the structure would leave the base short of power."""
    economy, drain = house.economy, -of_type.production.power
    if house.base.follows_map or drain <= 0 or is_yard(world, of_type):
        return None
    if economy.power_drain + drain <= economy.power_output:
        return None
    rules, side, standing = world.rules, side_of(world, house), structures_of(house)
    regular = rules.type_of_kind(STRUCTURE, side.power_plant)
    turbine = rules.type_of_kind(STRUCTURE, side.turbine)
    if (
        turbine is not None
        and any(
            each.type is regular and len(each.upgrades) < each.type.production.upgrade_slots
            for each in standing
        )
        and world.chance.percent(int(rules.bases.turbine_odds * 100))
    ):
        return turbine
    advanced = rules.type_of_kind(STRUCTURE, side.advanced_power_plant)
    owned = [each.type for each in standing]
    if advanced is not None and has_prerequisites(world, house, advanced, owned):
        return advanced
    return regular or first_ownable(world, house, rules.bases.power_plants)
