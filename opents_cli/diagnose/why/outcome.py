"""What must happen for the player to win or lose, as a tree."""

from typing import Final

from opents_cli.core.words import listed
from opents_cli.diagnose.why.answer import Answer, Branch, source_of
from opents_cli.diagnose.winning.goals import Goals
from opents_cli.diagnose.winning.subgoal import IMPOSSIBLE, MET, Subgoal
from opents_cli.diagnose.winning.wording import causes_of_dead_end, note_on, status_of
from opents_cli.sim.state.ending import WIN
from opents_cli.sim.state.world import World

_DEEPEST: Final = 100


def outcome_answer(world: World, outcome: str, turn: int) -> Answer:
    root = Goals(world).outcome(outcome)
    if root.cost == MET:
        status, cause = "reached", world.ending.fate_why
    elif world.player is None:
        status, cause = "impossible", "there is no player"
    elif world.ending.outcome != "none" or (root.cost == IMPOSSIBLE and world.ending.fate_why):
        status, cause = "impossible", f"the game is already decided, by {world.ending.fate_why}"
    elif root.cost == IMPOSSIBLE:
        status, cause = "impossible", "; ".join(causes_of_dead_end(world, root)[:3])
    else:
        steps = [_gist(world, goal) for goal in root.next_goals(cheapest=True)]
        status, cause = "open", f"next, by the shortest way: {listed(steps)}"
    title = "Winning" if outcome == WIN else "Losing"
    return Answer(
        "outcome", outcome, title, turn, status, cause, [], tree=_branch(world, root, set(), 0)
    )


def _gist(world: World, goal: Subgoal) -> str:
    is_an_act = goal.is_momentary and status_of(goal) == "player"
    return note_on(world, goal) if is_an_act else goal.text


def _branch(world: World, goal: Subgoal, shown: set[Subgoal], depth: int) -> Branch:
    """A goal that several others need is opened the first time only."""
    status, source = status_of(goal), source_of(goal.position)
    if goal.parts and (goal in shown or depth >= _DEEPEST):
        return Branch(goal.text, status, "as above" if goal in shown else "and so on", source)
    shown.add(goal)
    parts = goal.parts if goal.needs_all else sorted(goal.parts, key=lambda part: part.cost)
    if goal.cost == goal.own < IMPOSSIBLE:
        parts = []  # They would only bring about what is there already.
    branches = [_branch(world, part, shown, depth + 1) for part in parts]
    needs = "all" if goal.needs_all else "any"
    return Branch(goal.text, status, note_on(world, goal), source, needs, branches)
