"""What an object does when it has no orders, and when it is in the way."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


def go_idle(world: World, actor: Actor, why: str = "") -> None:
    """Queues the mission that the object falls back on: Guard, Area Guard, Harvest, Move..."""
    raise NotImplementedError


def scatter(world: World, actor: Actor, threat: Place | None, forced: bool) -> None:
    """Sends it to a free neighbouring cell, away from the threat, if its mission allows."""
    raise NotImplementedError
