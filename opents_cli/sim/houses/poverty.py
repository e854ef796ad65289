"""A skirmish computer with no income, which sells its base to buy a refinery or a harvester."""

from opents_cli.defs.catalogue.object_missions import CONSTRUCTION
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.model.base_plan import NAMED_STRUCTURE
from opents_cli.sim.bases.choices import first_ownable
from opents_cli.sim.bases.extent import structures_of
from opents_cli.sim.bases.nodes import first_unbuilt, is_built, structure_for
from opents_cli.sim.houses.commands import all_to_hunt, sell
from opents_cli.sim.houses.demand import schedule_choice
from opents_cli.sim.houses.factories import abandon, schedule_work
from opents_cli.sim.houses.power import schedule_recount
from opents_cli.sim.movement.landscape import clear_obstacle
from opents_cli.sim.state.base import PlanEntry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.production import STRUCTURES_FIRST, UNITS_FIRST
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.storage import earn


def raise_money(world: World, house: House) -> None:
    rules = world.rules
    refinery = first_ownable(world, house, rules.bases.refineries)
    harvester = rules.type_of_kind(VEHICLE, "".join(rules.economy.harvesters[:1]))
    if refinery is None or harvester is None:
        return
    has_refinery = house.count_of(rules.bases.refineries) > 0
    if has_refinery and (house.count_of([harvester.id]) or _is_going_up(house, refinery)):
        return
    wanted = harvester if has_refinery and house.count_of(rules.bases.war_factories) else refinery
    if _can_pay_for(house, harvester if has_refinery else refinery):
        return
    if not _sell_until(world, house, house.price(wanted)) or not _order(world, house, wanted):
        all_to_hunt(world, house)


def _is_going_up(house: House, of_type: ObjectType) -> bool:
    return any(
        each.type is of_type and each.mission == CONSTRUCTION for each in structures_of(house)
    )


def _can_pay_for(house: House, of_type: ObjectType) -> bool:
    factories = house.production.factories.values()
    owed = [factory.balance for factory in factories if factory.product is of_type]
    return house.economy.credits >= min([house.price(of_type), *owed])


def _sell_until(world: World, house: House, price: int) -> bool:
    """From the end of the plan, an upgrade before its host. False if it came to the first node."""
    nodes, coming = house.base.nodes, 0
    for index in range(len(nodes) - 1, -1, -1):
        structure = structure_for(world, house, index)
        if structure is not None and structure.upgrades:
            earn(world, house, house.price(structure.upgrades.pop()))
            schedule_recount(world, house)
        elif structure is not None:
            sell(world, structure)
            coming += house.price(structure.type)
            if structure.type.is_gate:
                del nodes[index]
        elif is_built(world, house, index):
            clear_obstacle(world, nodes.pop(index).cell)
        house.base.complete_as_of = -1
        if house.economy.credits + coming > price:
            return index > 0
    return False


def _order(world: World, house: House, wanted: ObjectType) -> bool:
    """Everything else is called off. False if it lacks even the first structure of its plan."""
    production, nodes = house.production, house.base.nodes
    for factory in production.factories.values():
        abandon(world, house, factory)
    production.choices[:] = [None for _ in production.choices]
    schedule_choice(world, house)
    schedule_work(world, house)
    if wanted.kind != STRUCTURE:
        production.choices[wanted.kind], production.favours = wanted, UNITS_FIRST
        return True
    index = first_unbuilt(world, house)
    if index > 0:
        later = [node for node in nodes[index:] if node.type is not wanted]
        nodes[index:] = [PlanEntry(NAMED_STRUCTURE, wanted), *later]
        production.favours = STRUCTURES_FIRST
    return index != 0
