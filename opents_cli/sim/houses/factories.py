"""A computer house's factories: each builds the house's choice, paying step by step."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.defs.catalogue.object_missions import CONSTRUCTION, SELLING
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.production import NO_FACTORY
from opents_cli.sim.bases.placing import BLOCKED, DELIVERED
from opents_cli.sim.houses.demand import note_delivery, schedule_choice
from opents_cli.sim.houses.factory_search import factories_of
from opents_cli.sim.houses.power import production_speed
from opents_cli.sim.houses.rollout import roll_out
from opents_cli.sim.orders.radio import hang_up
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.production import Factory
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.storage import earn, spend

STEPS_TO_BUILD: Final = 54
LEAST_CREDITS: Final = 11
"""A factory starts nothing with less."""


def open_factory(world: World, structure: Actor) -> None:
    if structure.type.production.factory != NO_FACTORY:
        structure.house.production.factories[structure.serial] = Factory(structure)
        schedule_work(world, structure.house)


def close_factory(world: World, structure: Actor, house: House) -> None:
    factory = house.production.factories.pop(structure.serial, None)
    if factory is not None:
        hang_up(world, structure)
        abandon(world, house, factory)


def abandon(world: World, house: House, factory: Factory) -> None:
    """What it was building is given up and refunded."""
    if factory.product is not None:
        earn(world, house, house.price(factory.product) - factory.balance)
        _finish(world, house, factory, factory.product)


def schedule_work(world: World, house: House) -> None:
    house.due.factory = 0
    world.ai.stir(house)


def tend_factories(world: World, house: House) -> None:
    house.due.factory = NEVER
    if not house.production.begun:
        return
    for factory in list(house.production.factories.values()):
        product = factory.product
        if factory.lets_go <= world.turn:
            factory.lets_go = NEVER
            hang_up(world, factory.structure)
        if product is None:
            _start(world, house, factory)
        elif factory.due <= world.turn and factory.steps_left:
            _step(world, house, factory, product)
        elif factory.due <= world.turn:
            _deliver(world, house, factory, product)
        house.due.factory = min(house.due.factory, factory.due, factory.lets_go)


def step_turns(world: World, house: House, product: ObjectType) -> int:
    """The game truncates after every factor."""
    rules = world.rules.economy
    turns = int(product.production.cost * rules.build_speed * 0.9)
    turns = int(turns * house.biases.build_time)
    turns = int(turns / production_speed(world, house.economy))
    if rules.multiple_factory > 0:
        others = len(factories_of(house, product.kind)) - 1
        if world.rules.dialect.compounds_factories:
            for _ in range(others):
                turns = int(turns * rules.multiple_factory)
        elif others > 0:
            turns = int(turns / max(rules.multiple_factory * others, 1e-9))
    if product.production.wall_overlay:
        turns = int(turns * rules.wall_build_time)
    return max(1, min(turns // STEPS_TO_BUILD, 255))


def _start(world: World, house: House, factory: Factory) -> None:
    product = house.production.choices[factory.structure.type.production.factory]
    if product is None or factory.structure.mission in (CONSTRUCTION, SELLING):
        factory.due = NEVER
    elif house.economy.credits < LEAST_CREDITS:
        factory.due = world.turn + SECOND
    else:
        factory.product = product
        factory.steps_left = STEPS_TO_BUILD
        world.hooks.product_changed(world)
        factory.balance = house.price(product)
        factory.due = world.turn + step_turns(world, house, product)


def _step(world: World, house: House, factory: Factory, product: ObjectType) -> None:
    """The price is shared among all steps but the last."""
    instalment = factory.balance // max(factory.steps_left - 1, 1)
    if instalment <= house.economy.credits:
        spend(world, house, instalment)
        factory.balance -= instalment
        factory.steps_left -= 1
    factory.due = world.turn + (step_turns(world, house, product) if factory.steps_left else 1)


def _deliver(world: World, house: House, factory: Factory, product: ObjectType) -> None:
    result = BLOCKED if world.turn < factory.busy_until else roll_out(world, factory, product)
    if result == BLOCKED:
        factory.due = world.turn + max(world.rules.economy.placement_delay, 1)
        return
    note_delivery(world, house, product.kind)
    if result == DELIVERED:
        _finish(world, house, factory, product)
    else:
        abandon(world, house, factory)


def _finish(world: World, house: House, factory: Factory, product: ObjectType) -> None:
    factory.product = None
    world.hooks.product_changed(world)
    factory.due = NEVER
    house.production.choices[product.kind] = None
    schedule_choice(world, house)
    world.ai.report(house)
