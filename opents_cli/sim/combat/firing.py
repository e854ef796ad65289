"""Turning to a target and shooting at it."""

from opents_cli.core.clock import NEVER
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def fight(world: World, actor: Actor) -> int:
    """One turn of an object with a target or `arms.busy`. Returns the turn it next needs."""
    return NEVER


def land_shots(world: World) -> None:
    """Once a turn, after the objects: projectiles that are due hit."""
