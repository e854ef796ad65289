"""A house's part of the frame."""

from opents_cli.sim.state.world import World


def start_houses(world: World) -> None:
    """After the map's objects are placed."""


def run_houses(world: World) -> None:
    """Once a turn, after the objects."""
