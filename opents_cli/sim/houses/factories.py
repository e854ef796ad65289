"""A computer house's factories: each builds the house's choice, paying step by step."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.defs.catalogue.object_missions import SELLING
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import FACTORY_NAMES, NO_FACTORY
from opents_cli.model.building import owners_overlap
from opents_cli.sim.houses.demand import call_for_choice
from opents_cli.sim.houses.power import production_speed
from opents_cli.sim.houses.rollout import roll_out
from opents_cli.sim.houses.treasury import can_afford, pay_instalment
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.production import Factory
from opents_cli.sim.state.world import World

_STEPS: Final = 54
LEAST_CREDITS: Final = 11
"""A factory starts nothing with less."""


def factories_of(house: House, kind: int) -> list[Factory]:
    return [
        factory
        for factory in house.production.factories.values()
        if factory.structure.type.production.factory == kind
        and factory.structure.mission != SELLING
    ]


def missing_factory(world: World, house: House, product: ObjectType) -> str:
    """Why the search that AI triggers and the player make fails. A computer's factories make
    none: they build whatever their house has chosen."""
    for workshop in factories_of(house, product.kind):
        factory = workshop.structure
        if (
            factory.switched_on
            and not factory.type.production.short_factory_name
            and owners_overlap(factory.type, product, world.data.options.campaign)
        ):
            return ""
    kind = f"Factory={FACTORY_NAMES[product.kind]} structure"
    return f"{house.id} has no working {kind} that shares an Owner with {product.label()}"


def open_factory(world: World, structure: Actor) -> None:
    if structure.type.production.factory != NO_FACTORY:
        structure.house.production.factories[structure.serial] = Factory(structure)
        call_for_work(world, structure.house)


def close_factory(world: World, structure: Actor, house: House) -> None:
    """What it was building is abandoned and refunded."""
    factory = house.production.factories.pop(structure.serial, None)
    if factory is not None and factory.product is not None:
        house.economy.credits += house.price(factory.product) - factory.balance
        _finish(world, house, factory, factory.product)


def call_for_work(world: World, house: House) -> None:
    house.due.factory = 0
    world.ai.stir(house)


def tend_factories(world: World, house: House) -> None:
    house.due.factory = NEVER
    if not house.production.begun:
        return
    for factory in list(house.production.factories.values()):
        product = factory.product
        if product is None:
            _start(world, house, factory)
        elif factory.due <= world.turn:
            _work(world, house, factory, product)
        house.due.factory = min(house.due.factory, factory.due)


def step_turns(world: World, house: House, product: ObjectType) -> int:
    """The game truncates after every factor."""
    rules, economy = world.rules.economy, house.economy
    turns = int(product.production.cost * rules.build_speed * 0.9)
    turns = int(turns * house.biases.build_time)
    turns = int(turns / production_speed(world, economy))
    if rules.multiple_factory > 0:
        others = len(factories_of(house, product.kind)) - 1
        if others > 0:
            turns = int(turns / max(rules.multiple_factory * others, 1e-9))
    return max(1, min(turns // _STEPS, 255))


def _start(world: World, house: House, factory: Factory) -> None:
    kind = factory.structure.type.production.factory
    product = None if kind == STRUCTURE else house.production.choices[kind]
    if product is None or factory.structure.mission == SELLING:
        factory.due = NEVER
    elif not can_afford(world, house, LEAST_CREDITS):
        factory.due = world.turn + SECOND
    else:
        factory.product = product
        factory.steps_left = _STEPS
        factory.balance = house.price(product)
        factory.due = world.turn + step_turns(world, house, product)


def _work(world: World, house: House, factory: Factory, product: ObjectType) -> None:
    if factory.steps_left:
        instalment = factory.balance // factory.steps_left
        if not can_afford(world, house, instalment):
            factory.due = world.turn + max(step_turns(world, house, product), SECOND)
            return
        pay_instalment(world, house, instalment)
        factory.balance -= instalment
        factory.steps_left -= 1
    if factory.steps_left:
        factory.due = world.turn + step_turns(world, house, product)
    elif roll_out(world, factory.structure, product):
        _finish(world, house, factory, product)
    else:
        factory.due = world.turn + max(world.rules.economy.placement_delay, 1)


def _finish(world: World, house: House, factory: Factory, product: ObjectType) -> None:
    factory.product = None
    factory.due = NEVER
    house.production.choices[product.kind] = None
    call_for_choice(world, house)
    world.ai.report(house)
