"""Object missions. Each returns the turns until it runs again."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def capture(world: World, actor: Actor) -> int:
    return 30
