"""The mission timer."""

from opents_cli.core.clock import NEVER
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.tags import wake_all_tags


def is_running(world: World) -> bool:
    return world.plot.timer_end != NEVER


def turns_left(world: World) -> int:
    plot = world.plot
    return max(plot.timer_end - world.turn, 0) if is_running(world) else plot.timer_left


def set_timer(world: World, turns: int, running: bool) -> None:
    plot = world.plot
    plot.timer_left = max(turns, 0)
    plot.timer_end = min(world.turn + plot.timer_left, NEVER - 1) if running else NEVER
    wake_all_tags(plot)
