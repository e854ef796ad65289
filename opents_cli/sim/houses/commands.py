"""What scripts, triggers and the player can make a house do."""

from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def begin_production(world: World, house: House) -> None: ...


def set_autocreate(world: World, house: House, on: bool) -> None: ...


def set_ai_triggers(world: World, house: House, on: bool) -> None: ...


def set_base_building(world: World, house: House, on: bool) -> None: ...


def fire_sale(world: World, house: House) -> None: ...


def all_to_hunt(world: World, house: House) -> None: ...


def set_alliance(world: World, house: House, other: House, allied: bool) -> None:
    """One way only."""


def add_credits(world: World, house: House, amount: int) -> None: ...


def sell(world: World, structure: Actor) -> None: ...


def switch_power(world: World, structure: Actor, on: bool) -> None: ...


def build(
    world: World, house: House, of_type: ObjectType, cell: int, identifier: str = ""
) -> Actor | str:
    """The player's act: pays, places, counts as built, brings the free unit. Else why not."""
    raise NotImplementedError
