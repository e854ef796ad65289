"""One node of the graph of goals: what it costs, and which goals below it come next."""

import math
from typing import Final, NamedTuple

from opents_cli.core.clock import NEVER
from opents_cli.core.problems import NOWHERE, Position
from opents_cli.defs.triggers import Event, TriggerType
from opents_cli.model.graph import MOMENTS
from opents_cli.sim.state.team import Team

# What a goal takes of itself, apart from other goals. Each is also its cost.
MET: Final = 0.0
WAITING: Final = 0.125
ACTING: Final = 1.0
UNFORESEEN: Final = 64.0
"""Nothing that we can name brings it about, but play might."""
IMPOSSIBLE: Final = math.inf
_LINK: Final = 1 / 64
"""What each link of a chain adds, so that the cheapest way never goes round in a ring."""


class Task(NamedTuple):
    """An event of a trigger, as something for the player to bring about."""

    trigger: TriggerType
    event: Event


class Subgoal:
    """It is reached by all its parts, or else by its `own` means or any one part."""

    def __init__(self, text: str, position: Position = NOWHERE) -> None:
        self.text = text
        self.position = position
        self.needs_all = False
        self.parts: list[Subgoal] = []
        self.own = IMPOSSIBLE
        self.cost = IMPOSSIBLE
        """About how many acts of the player the cheapest way takes."""
        self.follow_up = _LINK
        self.trigger: TriggerType | None = None
        """Set where the goal is that this fires."""
        self.task: Task | None = None
        self.teams: list[Team] = []
        """Those whose progress it waits for."""
        self.due = NEVER
        """The turn that it waits for, if that is known."""

    @property
    def is_momentary(self) -> bool:
        """It counts only once the rest of its trigger is ready."""
        return self.task is not None and self.task.event.holds in MOMENTS

    def label(self) -> str:
        return f"{self.text}, for trigger {self.task.trigger.label()}" if self.task else self.text

    def open_goals(self) -> list["Subgoal"]:
        """It and all below it that are still to be reached and can be, each once."""
        found = {self: None}
        waiting = [self]
        for goal in waiting:
            parts = [p for p in goal.parts if MET < p.cost < IMPOSSIBLE and p not in found]
            found.update(dict.fromkeys(parts))
            waiting += parts
        return list(found)

    def next_goals(self, cheapest: bool) -> list["Subgoal"]:
        """Those to act on or wait for now: of the cheapest way, or of all, the cheapest first."""
        found: list[Subgoal] = []
        seen: set[Subgoal] = set()
        waiting = [(self, False)]
        while waiting:
            goal, itself = waiting.pop()
            if itself:
                found.append(goal)
            elif goal not in seen and MET < goal.cost < IMPOSSIBLE:
                seen.add(goal)
                waiting += reversed(goal._choices(cheapest))
        return found

    def _choices(self, cheapest: bool) -> list[tuple["Subgoal", bool]]:
        if self.needs_all:
            unmet = [part for part in self.parts if part.cost > MET]
            ready = [part for part in unmet if not part.is_momentary] or unmet
            return [(part, False) for part in ready] or [(self, True)]
        ways = [(part.cost + self._after_a_part(), part, False) for part in self.parts]
        ways += [(self.own, self, True)] * (self.own < IMPOSSIBLE)
        ways.sort(key=lambda way: way[0])
        return [way[1:] for way in ways[: 1 if cheapest else None]]

    def _after_a_part(self) -> float:
        """A part only prepares an event or a team, which has then still to do its part."""
        return self.follow_up + ACTING * self.is_momentary

    def reprice(self) -> bool:
        """Returns whether it has become cheaper."""
        if self.needs_all:
            cost = _LINK + sum(part.cost for part in self.parts)
        else:
            cost = min([self.own, *[part.cost + self._after_a_part() for part in self.parts]])
        cheaper, self.cost = cost < self.cost, min(cost, self.cost)
        return cheaper
