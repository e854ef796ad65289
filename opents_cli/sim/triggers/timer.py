"""The mission timer."""

from opents_cli.core.clock import NEVER
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.tags import wake_all_tags


def is_running(world: World) -> bool:
    return world.triggers.timer_end != NEVER


def turns_left(world: World) -> int:
    triggers = world.triggers
    return max(triggers.timer_end - world.turn, 0) if is_running(world) else triggers.timer_left


def set_timer(world: World, turns: int, running: bool) -> None:
    triggers = world.triggers
    triggers.timer_left = max(turns, 0)
    triggers.timer_end = min(world.turn + triggers.timer_left, NEVER - 1) if running else NEVER
    wake_all_tags(triggers)
