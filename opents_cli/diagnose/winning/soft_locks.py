"""Soft-locks: states that a mishap leaves, which cannot be won and do not end in a loss."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from opents_cli.core.clock import MINUTE, NEVER, clock_text
from opents_cli.diagnose.winning.game import Effort, Exhausted, PlayedGame, Unable
from opents_cli.diagnose.winning.mishaps import Mishap, mishaps
from opents_cli.diagnose.winning.search import Attempt, likeliest_attempt
from opents_cli.diagnose.winning.subgoal import ACTING, IMPOSSIBLE
from opents_cli.diagnose.winning.wording import causes_of_dead_end

_GRACE: Final = 3 * MINUTE
"""How long a mission that cannot be won is given to say so, beyond any clock that it runs."""
_EFFORT: Final = 90 * MINUTE


class FoundLock(NamedTuple):
    mishap: str
    turn: int
    """When the mishap begins."""
    is_certain: bool
    """The triggers rule a win out. Otherwise the search finds no way, though a player might."""
    causes: list[str]
    attempt: Attempt
    """The playthrough up to the mishap, the mishap, and the wait after it."""

    def headline(self) -> str:
        kind = "Soft-lock" if self.is_certain else "Possible soft-lock"
        return f"{kind} if, from {clock_text(self.turn)}, {self.mishap}:"


def soft_locks(playthrough: Attempt) -> Iterator[FoundLock]:
    """Each cause once, with the first mishap that leads to it."""
    reported: set[object] = set()
    for point, (game, _) in enumerate(playthrough.checkpoints):
        if game.world.turn == 0 or game.world.triggers.input_locked:
            continue
        for mishap in mishaps(playthrough, point):
            if mishap.text in reported:
                continue
            if found := _try(playthrough, point, mishap):
                if tuple(found.causes) not in reported:
                    yield found
                reported |= {mishap.text, tuple(found.causes)}


def _try(playthrough: Attempt, point: int, mishap: Mishap) -> FoundLock | None:
    game = playthrough.checkpoints[point].game.fork()
    turn = game.world.turn
    game.effort, game.purpose, game.busy = Effort(_EFFORT), f"The mishap: {mishap.text}", 0
    game.is_wary = True
    try:
        mishap.happen(game)
        game.purpose = "Waiting for an end that does not come"
        game.settle()
        game.review()
        is_certain = game.win.cost == IMPOSSIBLE
        causes = causes_of_dead_end(game.world, game.win) if is_certain else _obstacles(game)
        if not causes or _ends_of_itself(game):
            return None
    except (Unable, Exhausted):
        return None
    attempt = Attempt(playthrough.checkpoints[: point + 1], game, [])
    return FoundLock(mishap.text, turn, is_certain, causes, attempt)


def _obstacles(game: PlayedGame) -> list[str]:
    """Empty if it can still be won, or the search runs out before it can tell."""
    attempt = likeliest_attempt(game)
    return [] if attempt.is_won or game.effort.turns < 0 else attempt.obstacles


def _ends_of_itself(game: PlayedGame) -> bool:
    """It waits out each clock that leads to a loss, and then a while longer."""
    world = game.world
    game.effort = Effort(_EFFORT)
    game.wait(_GRACE)
    while not game.is_decided:
        game.review()
        clocks = game.loss.next_goals(cheapest=True) if game.loss.cost < ACTING else []
        dues = [goal.due for goal in clocks if world.turn <= goal.due < NEVER]
        if not dues:
            break
        game.wait(min(dues) - world.turn + _GRACE)
    return game.is_decided
