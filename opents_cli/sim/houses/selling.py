"""Selling structures."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import HUNT, SELLING
from opents_cli.defs.kinds import INFANTRY
from opents_cli.sim.houses.rollout import emerge
from opents_cli.sim.houses.treasury import price
from opents_cli.sim.orders.lifecycle import remove
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_MOST_SURVIVORS: Final = 5


def tend_sales(world: World, house: House) -> None:
    economy = house.economy
    economy.sale_due = NEVER
    for structure, gone in list(economy.sales.values()):
        if gone > world.turn:
            economy.sale_due = min(economy.sale_due, gone)
            continue
        del economy.sales[structure.serial]
        if structure.in_play() and structure.house is house and structure.mission == SELLING:
            _complete_sale(world, structure)


def _complete_sale(world: World, structure: Actor) -> None:
    """Only a human house loses anything by selling."""
    house = structure.house
    share = world.rules.economy.refund if house.human else 1.0
    for part in (structure.type, *structure.upgrades):
        house.economy.credits += int(price(house, part) * share)
    world.council.report(house.economy)
    _release_crew(world, structure)
    remove(world, structure, "was sold")


def _release_crew(world: World, structure: Actor) -> None:
    rules = world.rules.economy
    crew = world.rules.type_of_kind(INFANTRY, rules.crew)
    if crew is None or not structure.type.industry.crewed or rules.survivor_divisor == 0:
        return
    worth = price(structure.house, structure.type) * rules.survivor_rate
    for _ in range(max(1, min(int(worth / rules.survivor_divisor), _MOST_SURVIVORS))):
        survivor = emerge(world, structure, crew, f"left {structure.id} when it was sold")
        if survivor is not None and structure.house.strategy.selling_out:
            assign(world, survivor, HUNT)
