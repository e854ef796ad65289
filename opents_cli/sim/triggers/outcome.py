"""Winning and losing."""

from opents_cli.sim.state.world import World


def declare_outcome(world: World, player_wins: bool, why: str) -> None:
    """The game ends after SavourDelay, and a win waits for Allow Win."""
