"""Ion storms."""

from opents_cli.sim.state.world import World


def start_ion_storm(world: World, turns: int) -> None: ...


def stop_ion_storm(world: World) -> None: ...
