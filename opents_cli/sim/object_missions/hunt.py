"""Object missions. Each returns the turns until it runs again."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def hunt(world: World, actor: Actor) -> int:
    return 30


def rescue(world: World, actor: Actor) -> int:
    return 30


def patrol(world: World, actor: Actor) -> int:
    return 30
