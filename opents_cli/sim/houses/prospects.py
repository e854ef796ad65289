"""Whether a house will come to own a type."""

from opents_cli.core.words import listed
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import FACTORY_NAMES
from opents_cli.sim.houses.budget import teams_of
from opents_cli.sim.houses.demand import supply, tally_demand
from opents_cli.sim.houses.factories import LEAST_CREDITS, factories_of
from opents_cli.sim.houses.gates import tech_level_bar
from opents_cli.sim.houses.treasury import has_income
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def production_obstruction(world: World, house: House, of_type: ObjectType) -> str:
    """Why the house is not going to build one for a waiting team. Empty if it is."""
    return (
        _builds_nothing(house)
        or tech_level_bar(house.setup, of_type)
        or _no_factory(house, of_type)
        or _not_begun(world, house)
        or _not_wanted(world, house, of_type)
        or _no_money(house, of_type)
    )


def _builds_nothing(house: House) -> str:
    if house.human:
        return f"{house.id} is under the player's control, so it builds nothing for its teams"
    if house.setup.passive:
        return f"{house.id} has MultiplayPassive=yes, so it builds nothing"
    return ""


def _no_factory(house: House, of_type: ObjectType) -> str:
    if factories_of(house, of_type.kind):
        return ""
    reason = f"{house.id} has no factory for it (a structure with Factory="
    reason += f"{FACTORY_NAMES[of_type.kind]})"
    if factories_of(house, STRUCTURE):
        reason += ", though in the game its construction yard might build one"
    return reason


def _not_begun(world: World, house: House) -> str:
    if house.economy.producing:
        return ""
    return (
        f"{house.id}'s production has not begun: that takes the Production Begins action, or an IQ"
        f" of {world.rules.economy.production_iq} where it has {house.setup.iq}"
    )


def _not_wanted(world: World, house: House, of_type: ObjectType) -> str:
    if house.economy.choices[of_type.kind] is of_type:
        return ""
    demands = [d for d in tally_demand(teams_of(world, house)) if d.type is of_type]
    if not demands:
        return f"{house.id} builds only for teams that have yet to start or have Reinforce=yes"
    on_hand = supply(world, house, of_type)
    if len(on_hand) < demands[0].places:
        return ""
    counted = listed([actor.id for actor in on_hand], most=3)
    return (
        f"{house.id} builds no {of_type.id}: production counts {counted} as supply, although the"
        f" team refuses {'it' if len(on_hand) == 1 else 'them'}"
    )


def _no_money(house: House, of_type: ObjectType) -> str:
    if has_income(house):
        return ""
    credits = house.economy.credits
    purse = f"{house.id} has {credits} credits and no harvester at work"
    for factory in factories_of(house, of_type.kind):
        product = factory.product
        if product is of_type and factory.balance <= credits:
            return ""
        if product is not None and factory.balance > credits:
            owed = f"{factory.structure.id} needs {factory.balance} more to finish {product.id}"
            return f"{owed}, and {purse}"
    cost = max(house.economy.price(of_type), LEAST_CREDITS)
    return f"{of_type.id} takes {cost}, and {purse}" if cost > credits else ""
