"""Global and local variables."""

from opents_cli.sim.state.world import World


def set_variable(world: World, is_global: bool, number: int, value: bool) -> None:
    """Does nothing for a number that the game ignores."""
