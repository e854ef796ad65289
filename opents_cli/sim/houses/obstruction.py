"""Why a house, as a run stands, is not going to build a type that one of its teams lacks."""

from opents_cli.core.reasons import Reason
from opents_cli.core.words import listed
from opents_cli.defs.catalogue.team_missions import BEGIN_PRODUCTION
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import FACTORY_NAMES
from opents_cli.model.building import NO_FACTORY, control_bar, not_producing, tech_level_bar
from opents_cli.model.mission import model_of
from opents_cli.sim.houses.budget import teams_of
from opents_cli.sim.houses.demand import supply, tally_demand
from opents_cli.sim.houses.factories import LEAST_CREDITS
from opents_cli.sim.houses.factory_search import factories_of
from opents_cli.sim.houses.treasury import has_income
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def production_obstruction(world: World, house: House, of_type: ObjectType) -> Reason | None:
    return (
        control_bar(house.setup)
        or tech_level_bar(house.setup, of_type)
        or _no_factory(house, of_type)
        or (None if house.production.begun else _not_begun(world, house))
        or _not_wanted(world, house, of_type)
        or _no_money(house, of_type)
    )


def _not_begun(world: World, house: House) -> Reason:
    """A scenario can raise a team with a Begin production line that the map itself never does."""
    model = model_of(world.data)
    lines = model.graph.lines(BEGIN_PRODUCTION)
    is_coming = any(each.team is team.type for each in lines for team in world.teams)
    never = None if is_coming else model.supply.never_produces(house.setup)
    return never or not_producing(world.rules, house.setup, for_good=False)


def _no_factory(house: House, of_type: ObjectType) -> Reason | None:
    planned = [node.type.production.factory for node in house.base.nodes if node.type is not None]
    if factories_of(house, of_type.kind) or (
        of_type.kind in planned and factories_of(house, STRUCTURE)
    ):
        return None
    text = "{} has no factory for it (a structure with Factory={})"
    return Reason(NO_FACTORY, text, house.id, FACTORY_NAMES[of_type.kind])


def _not_wanted(world: World, house: House, of_type: ObjectType) -> Reason | None:
    if house.production.choices[of_type.kind] is of_type:
        return None
    demands = [d for d in tally_demand(teams_of(world, house)) if d.type is of_type]
    if not demands:
        text = "{} builds only for teams that have yet to start or have Reinforce=yes"
        return Reason("not-ordered", text, house.id)
    on_hand = [actor.id for actor in supply(world, house, of_type)]
    if len(on_hand) < demands[0].places:
        return None
    text = "{} builds no {}: production counts {} as supply, although the team refuses {}"
    them = "it" if len(on_hand) == 1 else "them"
    return Reason("counted-as-supply", text, house.id, of_type.id, listed(on_hand, most=3), them)


def _no_money(house: House, of_type: ObjectType) -> Reason | None:
    if has_income(house):
        return None
    credits = house.economy.credits
    shortage = Reason("no-money", "{} has {} credits and no harvester at work", house.id, credits)
    for factory in factories_of(house, of_type.kind):
        product = factory.product
        if product is of_type and factory.balance <= credits:
            return None
        if product is not None and factory.balance > credits:
            text = "{} needs {} more to finish {}, and {}"
            return shortage.within(text, factory.structure.id, factory.balance, product.id)
    cost = max(house.price(of_type), LEAST_CREDITS)
    return shortage.within("{} takes {}, and {}", of_type.id, cost) if cost > credits else None
