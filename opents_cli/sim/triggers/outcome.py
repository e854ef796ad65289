"""Winning and losing."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.sim.state.ending import LOSE, NO_OUTCOME, WIN
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_TURNS_AFTER_A_RELEASE: Final = 4 * SECOND


def declare_outcome(world: World, player_wins: bool, why: str, savour: bool = True) -> None:
    """The game ends after SavourDelay, and a win waits for Allow Win.

    The first word stands, except that a loss overrules a win that is still pending.
    """
    triggers = world.triggers
    if (
        world.ending.outcome != NO_OUTCOME
        or world.ending.fate == LOSE
        or (world.ending.fate == WIN and player_wins)
    ):
        return
    world.ending.fate = WIN if player_wins else LOSE
    world.ending.fate_why = why
    world.ending.decided_by = triggers.firings[-1].trigger.type if triggers.firings else None
    if savour:
        world.ending.fate_turn = world.turn + triggers.rules.savour_turns
    world.cue("text", "Mission accomplished" if player_wins else "Mission failed")
    if _is_held(world):
        world.cue("hazard", "the win is held back until every Allow Win tag has been destroyed")


def hold_win(world: World, house: House) -> None:
    if house is world.player:
        world.ending.win_holds += 1


def release_win(world: World, house: House) -> None:
    if house is world.player and world.ending.outcome == NO_OUTCOME:
        world.ending.win_holds = max(world.ending.win_holds - 1, 0)
        world.ending.fate_turn = world.turn + _TURNS_AFTER_A_RELEASE


def settle_outcome(world: World) -> None:
    """Call from `world.ending.fate_turn` on, once a fate is decided."""
    if not _is_held(world):
        world.ending.outcome = world.ending.fate
        world.ending.fate_turn = NEVER
        world.emit("outcome", {"outcome": world.ending.outcome, "why": world.ending.fate_why})


def _is_held(world: World) -> bool:
    return world.ending.fate == WIN and world.ending.win_holds > 0 and world.data.options.campaign
