"""Vehicles that become structures, and structures that become vehicles."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def deploy(world: World, actor: Actor) -> Actor | None:
    """Turns a vehicle into its DeploysInto structure at once, if that fits where it stands."""
    raise NotImplementedError


def undeploy(world: World, actor: Actor) -> Actor | None:
    """Turns a structure into its UndeploysInto vehicle at once."""
    raise NotImplementedError
