"""How often a mission runs."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def usual_delay(world: World, actor: Actor) -> int:
    """The Rate of its mission's section, and up to two turns more."""
    return world.rules.control(actor.mission).delay + world.chance.between(0, 2)
