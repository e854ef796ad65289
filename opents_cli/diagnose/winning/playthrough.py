"""A mission's winning playthrough: the way in to this package."""

from typing import Final

from msgspec.structs import replace

from opents_cli.core.clock import MINUTE
from opents_cli.core.problems import InputError, Position
from opents_cli.defs.game_data import GameData
from opents_cli.diagnose.winning.game import Effort, PlayedGame
from opents_cli.diagnose.winning.search import Attempt, search
from opents_cli.load.scenario.reading import Scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import STORY

LONGEST_MISSION: Final = 120 * MINUTE
_EFFORT: Final = 300 * MINUTE
"""The turns that a search may play. It counts no seconds, so every machine finds the same."""


def play_to_win(scenario: Scenario, data: GameData | None = None) -> Attempt:
    """Within the scenario's turns. `data` is an earlier load of the same request."""
    run = Run(scenario._replace(past_outcome=False), STORY, data=data)
    if run.world.player is None:
        hint = "Name the human house with --player."
        raise InputError("has no player to win it", Position(scenario.name), hint)
    return search(PlayedGame(run, Effort(_EFFORT)))


def winning_scenario(scenario: Scenario, data: GameData | None = None) -> Scenario | None:
    """The scenario with the player's acts added and just the turns to win in, if a win is found."""
    attempt = play_to_win(scenario._replace(turns=LONGEST_MISSION), data)
    if not attempt.is_won:
        return None
    events = [*scenario.file.events, *[step.event for step in attempt.game.steps]]
    turns = attempt.game.world.turn
    return scenario._replace(
        file=replace(scenario.file, events=events), turns=turns, written_turns=turns
    )
