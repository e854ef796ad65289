"""Changes to the ground."""

from opents_cli.sim.state.world import World


def clear_obstacle(world: World, cell: int) -> None:
    """Takes away the wall or tree on a cell."""
    raise NotImplementedError


def fell_bridge(world: World, cells: list[int]) -> None:
    """Takes away one of `terrain.bridges`. The caller deals with whatever stood on it."""
    raise NotImplementedError
