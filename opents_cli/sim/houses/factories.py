"""A computer house's factories: each builds the house's choice, paying step by step."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.defs.catalogue.object_missions import SELLING
from opents_cli.defs.industry import FACTORY_NAMES, NO_FACTORY
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.houses.demand import call_for_choice
from opents_cli.sim.houses.power import production_speed
from opents_cli.sim.houses.rollout import roll_out
from opents_cli.sim.houses.treasury import can_afford, pay_instalment
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.economy import Workshop
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_STEPS: Final = 54
LEAST_CREDITS: Final = 11
"""A factory starts nothing with less."""


def owners_overlap(factory: ObjectType, product: ObjectType, campaign: bool) -> bool:
    ours, theirs = factory.industry, product.industry
    if not campaign and (ours.double_owned or theirs.double_owned):
        return True
    return any(owner in theirs.owners for owner in ours.owners)


def factories_of(house: House, kind: int) -> list[Workshop]:
    return [
        workshop
        for workshop in house.economy.workshops.values()
        if workshop.factory.type.industry.factory == kind and workshop.factory.mission != SELLING
    ]


def missing_factory(world: World, house: House, product: ObjectType) -> str:
    """Why the search that AI triggers and the player make fails. A computer's factories make
    none: they build whatever their house has chosen."""
    for workshop in factories_of(house, product.kind):
        factory = workshop.factory
        if (
            factory.switched_on
            and not factory.type.industry.short_factory_name
            and owners_overlap(factory.type, product, world.stage.options.campaign)
        ):
            return ""
    kind = f"Factory={FACTORY_NAMES[product.kind]} structure"
    return f"{house.id} has no working {kind} that shares an Owner with {product.label()}"


def open_factory(world: World, structure: Actor) -> None:
    if structure.type.industry.factory != NO_FACTORY:
        structure.house.economy.workshops[structure.serial] = Workshop(structure)
        call_for_work(world, structure.house)


def close_factory(world: World, structure: Actor, house: House) -> None:
    """What it was building is abandoned and refunded."""
    workshop = house.economy.workshops.pop(structure.serial, None)
    if workshop is not None and workshop.product is not None:
        house.economy.credits += house.economy.price(workshop.product) - workshop.balance
        _finish(world, house, workshop, workshop.product)


def call_for_work(world: World, house: House) -> None:
    house.economy.factory_due = 0
    world.council.stir(house.economy)


def tend_factories(world: World, house: House) -> None:
    economy = house.economy
    economy.factory_due = NEVER
    if not economy.producing:
        return
    for workshop in list(economy.workshops.values()):
        product = workshop.product
        if product is None:
            _start(world, house, workshop)
        elif workshop.due <= world.turn:
            _work(world, house, workshop, product)
        economy.factory_due = min(economy.factory_due, workshop.due)


def step_turns(world: World, house: House, product: ObjectType) -> int:
    """The game truncates after every factor."""
    rules, economy = world.rules.economy, house.economy
    turns = int(product.industry.cost * rules.build_speed * 0.9)
    turns = int(turns * economy.build_time_bias)
    turns = int(turns / production_speed(world, economy))
    if rules.multiple_factory > 0:
        others = len(factories_of(house, product.kind)) - 1
        if others > 0:
            turns = int(turns / max(rules.multiple_factory * others, 1e-9))
    return max(1, min(turns // _STEPS, 255))


def _start(world: World, house: House, workshop: Workshop) -> None:
    kind = workshop.factory.type.industry.factory
    product = None if kind == STRUCTURE else house.economy.choices[kind]
    if product is None or workshop.factory.mission == SELLING:
        workshop.due = NEVER
    elif not can_afford(world, house, LEAST_CREDITS):
        workshop.due = world.turn + SECOND
    else:
        workshop.product = product
        workshop.steps_left = _STEPS
        workshop.balance = house.economy.price(product)
        workshop.due = world.turn + step_turns(world, house, product)


def _work(world: World, house: House, workshop: Workshop, product: ObjectType) -> None:
    if workshop.steps_left:
        instalment = workshop.balance // workshop.steps_left
        if not can_afford(world, house, instalment):
            workshop.due = world.turn + max(step_turns(world, house, product), SECOND)
            return
        pay_instalment(world, house, instalment)
        workshop.balance -= instalment
        workshop.steps_left -= 1
    if workshop.steps_left:
        workshop.due = world.turn + step_turns(world, house, product)
    elif roll_out(world, workshop.factory, product):
        _finish(world, house, workshop, product)
    else:
        workshop.due = world.turn + max(world.rules.economy.placement_delay, 1)


def _finish(world: World, house: House, workshop: Workshop, product: ObjectType) -> None:
    workshop.product = None
    workshop.due = NEVER
    house.economy.choices[product.kind] = None
    call_for_choice(world, house)
    world.council.report(house.economy)
