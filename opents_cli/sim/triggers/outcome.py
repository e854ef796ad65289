"""Winning and losing."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.sim.state.house import House
from opents_cli.sim.state.plot import LOSE, NO_OUTCOME, WIN
from opents_cli.sim.state.world import World

_TURNS_AFTER_A_RELEASE: Final = 4 * SECOND


def declare_outcome(world: World, player_wins: bool, why: str, savour: bool = True) -> None:
    """The game ends after SavourDelay, and a win waits for Allow Win.

    The first word stands, except that a loss overrules a win that is still pending.
    """
    plot = world.plot
    if plot.outcome != NO_OUTCOME or plot.fate == LOSE or (plot.fate == WIN and player_wins):
        return
    plot.fate = WIN if player_wins else LOSE
    plot.fate_why = why
    if savour:
        plot.fate_turn = world.turn + plot.rules.savour_turns
    world.cue("text", "Mission accomplished" if player_wins else "Mission failed")
    if _is_held(world):
        world.cue("hazard", "the win is held back until every Allow Win tag has been destroyed")


def hold_win(world: World, house: House) -> None:
    if house is world.player:
        world.plot.win_holds += 1


def release_win(world: World, house: House) -> None:
    plot = world.plot
    if house is world.player and plot.outcome == NO_OUTCOME:
        plot.win_holds = max(plot.win_holds - 1, 0)
        plot.fate_turn = world.turn + _TURNS_AFTER_A_RELEASE


def settle_outcome(world: World) -> None:
    """Call from `plot.fate_turn` on, once a fate is decided."""
    plot = world.plot
    if not _is_held(world):
        plot.outcome = plot.fate
        plot.fate_turn = NEVER
        world.emit("outcome", {"outcome": plot.outcome, "why": plot.fate_why})


def _is_held(world: World) -> bool:
    plot = world.plot
    return plot.fate == WIN and plot.win_holds > 0 and world.stage.options.campaign
