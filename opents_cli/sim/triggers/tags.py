"""Tags and what they ride on."""

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def attach_tag(world: World, actor: Actor, tag_id: str) -> None:
    """Gives a placed object the [Tags] entry that its row names."""
