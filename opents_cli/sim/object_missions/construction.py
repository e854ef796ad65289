"""Construction: a new structure going up."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def construction(world: World, structure: Actor) -> int:
    """It first runs when the build-up is over: see `start_buildup`."""
    set_mission(world, structure, GUARD)
    world.hooks.opened(world, structure)
    return NEVER
