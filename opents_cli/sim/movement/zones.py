"""Which cells are joined to which, for each movement zone class."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def zone_of(world: World, movement_zone: int, cell: int, on_bridge: bool = False) -> int:
    """A number that all connected cells share, or 0 for ground that the class cannot use."""
    raise NotImplementedError


def can_reach(world: World, actor: Actor, cell: int) -> bool:
    """Whether the cell is in the object's zone. Structures do not divide zones. It is cheap."""
    raise NotImplementedError
