"""The player's shroud."""

from opents_cli.sim.state.world import World


def is_shrouded(world: World, cell: int) -> bool:
    return False


def reveal_map(world: World) -> None: ...


def reshroud_map(world: World) -> None: ...
