"""The search for a win: it tries each likely move on a fork, and goes back from a dead end."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from opents_cli.diagnose.winning.fighting import Outmatched
from opents_cli.diagnose.winning.game import Exhausted, PlayedGame, Unable, Unsuited
from opents_cli.diagnose.winning.moves import Move, moves, unlocking_goals
from opents_cli.diagnose.winning.subgoal import ACTING, IMPOSSIBLE
from opents_cli.diagnose.winning.wording import causes_of_dead_end, note_on
from opents_cli.sim.state.ending import WIN

_MOST_MOVES: Final = 80
_MOST_REPEATS: Final = 12
_TURNS_A_TRY: Final = 30
"""What a try costs of the search's effort, even if it plays no turn."""


class Checkpoint(NamedTuple):
    """A game as it stood before a move."""

    game: PlayedGame
    move: Move


class Attempt(NamedTuple):
    """One way of playing, as far as it went."""

    checkpoints: list[Checkpoint]
    game: PlayedGame
    obstacles: list[str]
    """Each condition that could not be met at its end, and why."""

    @property
    def is_won(self) -> bool:
        return self.game.world.ending.outcome == WIN

    @property
    def is_ruled_out(self) -> bool:
        """The triggers allow no win, from the very start."""
        return not self.checkpoints and self.game.win.cost == IMPOSSIBLE


def search(game: PlayedGame) -> Attempt:
    """An attempt that wins, or else the one that came nearest."""
    failed: list[Attempt] = []
    for attempt in _attempts(game):
        if attempt.is_won:
            return attempt
        failed.append(attempt)
        if game.effort.turns < 0:
            break
    return min(failed, key=lambda attempt: attempt.game.win.cost)


def likeliest_attempt(game: PlayedGame) -> Attempt:
    """It never goes back."""
    return _Player([], game, explores=True).play_on()


def _attempts(game: PlayedGame) -> Iterator[Attempt]:
    """The shortest, a wary one, each that departs from that, and then those that explore."""
    reserve = game.effort.turns // 2
    yield _Player([], game).play_on()
    game = game.fork()
    game.is_wary = True
    wary = _Player([], game).play_on()
    yield wary
    departures = [
        (wary.checkpoints[:index], earlier, move.key)
        for index, (earlier, move) in enumerate(wary.checkpoints)
        if move.trigger is not None
    ]
    for departure in reversed(departures):
        if game.effort.turns > reserve:
            yield _Player(*departure).play_on()
    yield _Player(wary.checkpoints, wary.game, explores=True).play_on()
    for departure in departures:
        yield _Player(*departure, explores=True).play_on()


class _Player:
    """Makes the first move that gets anywhere, again and again."""

    def __init__(
        self,
        checkpoints: list[Checkpoint],
        game: PlayedGame,
        put_off: object = None,
        explores: bool = False,
    ) -> None:
        self._explores = explores
        self._checkpoints = [*checkpoints]
        self._game = game
        self._put_off = put_off
        """The key of a move that is not to be made until some other act has been."""
        self._made = Counter(each.move.key for each in checkpoints)
        self._vain_waits: set[object] = set()
        self._refusals: dict[tuple[str, object], str] = {}
        """Since the last move, by the purpose and key of each that was tried."""

    def play_on(self) -> Attempt:
        while not self._game.is_decided and self._game.win.cost < IMPOSSIBLE:
            try:
                if len(self._checkpoints) >= _MOST_MOVES or not self._move():
                    break
            except Exhausted:
                break
        return Attempt(self._checkpoints, self._game, self._obstacles())

    def _move(self) -> bool:
        game = self._game
        failed, outmatched = {self._put_off, *self._vain_waits}, set[object]()
        for move in moves(game, self._explores):
            is_timid = move.key in outmatched and not move.at_any_odds
            if is_timid or move.key in failed or self._made[move.key] >= _MOST_REPEATS:
                continue
            try:
                after = _tried(game, move)
            except Unable as refusal:
                (outmatched if isinstance(refusal, Outmatched) else failed).add(move.key)
                if move.is_waiting:
                    self._vain_waits.add(move.key)
                if not isinstance(refusal, Unsuited):
                    self._refusals[move.purpose, move.key] = str(refusal)
                continue
            self._checkpoints.append(Checkpoint(game, move))
            self._made[move.key] += 1
            self._game, self._refusals = after, {}
            self._put_off = self._put_off if move.is_waiting else None
            return True
        return False

    def _obstacles(self) -> list[str]:
        game, world = self._game, self._game.world
        if game.is_decided:
            return [] if world.ending.outcome == WIN else [game.ending()]
        if game.win.cost == IMPOSSIBLE:
            return causes_of_dead_end(world, game.win)
        found = ["input stays locked"] * world.triggers.input_locked
        for goal in unlocking_goals(game) or game.win.next_goals(cheapest=True):
            label = goal.label()
            reasons = [text for (purpose, _), text in self._refusals.items() if purpose == label]
            reasons = reasons if goal.own >= ACTING else []
            reason = next(iter(reasons), "") or note_on(world, goal) or "it does not happen"
            found.append(f"{label}: {reason}")
        return found


def _tried(before: PlayedGame, move: Move) -> PlayedGame:
    game = before.fork()
    game.effort.turns -= _TURNS_A_TRY
    game.purpose, game.busy, game.takes_any_odds = move.purpose, 0, move.at_any_odds
    try:
        move.perform(game)
    except Unable:
        if game.world.ending.outcome != WIN:
            raise
    game.review()
    if game.world.ending.outcome != WIN:
        if game.is_decided:
            raise Unable(game.ending())
        if game.win.cost == IMPOSSIBLE:
            raise Unable(f"then {causes_of_dead_end(game.world, game.win)[0]}")
    return game
