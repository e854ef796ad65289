"""Choosing what to attack."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def best_target(world: World, actor: Actor, quarry: int, only_house_enemy: bool) -> Actor | None:
    """The Attack line's search of the whole map. `quarry` is the script's own number."""
    return None


def target_in_range(world: World, actor: Actor) -> Actor | None:
    """The best target within weapon range, as an object on the move looks for one."""
    return None


def target_in_area(world: World, actor: Actor) -> Actor | None:
    """The best target within guard range, as the Patrol line looks for one."""
    return None


def threat_at(world: World, actor: Actor, cell: int) -> int:
    """How dangerous the cell's surroundings are to the object's house, for lines 46 and 47."""
    return 0
