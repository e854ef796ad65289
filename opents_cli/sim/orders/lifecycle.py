"""Objects coming into the world, changing hands and leaving it."""

from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def create(world: World, of_type: ObjectType, house: House, identifier: str = "") -> Actor:
    """A new object that its house owns, in limbo until it is put down or taken aboard."""
    raise NotImplementedError


def put(world: World, actor: Actor, cell: int, on_bridge: bool = False) -> None:
    """Puts an object that is in limbo on the map, without asking whether there is room."""
    raise NotImplementedError


def lift(world: World, actor: Actor) -> None:
    """Takes an object off the map into limbo, and clears every aim at it."""
    raise NotImplementedError


def stow(world: World, actor: Actor, carrier: Actor) -> None:
    """Puts an object inside a transport, without asking whether it is admitted."""
    raise NotImplementedError


def remove(world: World, actor: Actor, why: str) -> None:
    """The one way out of the world. Passengers go too. Nothing counts as destroyed."""
    raise NotImplementedError


def change_house(world: World, actor: Actor, house: House, why: str = "") -> None:
    raise NotImplementedError
