"""What raises each team, in what way and where."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from opents_cli.core.problems import Position
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue import actions, team_missions
from opents_cli.defs.teams import TeamType
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.model.ai_gates import enabled_gate
from opents_cli.model.graph import TeamLine, TriggerAction, TriggerGraph

# The ways in which a team is raised, as bits.
CREATED: Final = 1
DELIVERED: Final = 2
"""As a reinforcement, at its TeamType's waypoint."""
PLACED: Final = 4
"""As a reinforcement, on the action's waypoint."""
DRAWN: Final = 8
"""By an AI trigger."""
CHANGED: Final = 16
"""By another team's Change team line."""
EXTENDED: Final = 32
"""Perhaps, by an action that only another engine knows."""
REINFORCED: Final = DELIVERED | PLACED
BY_ACTION: Final = CREATED | REINFORCED

_WAYS: Final = {
    actions.CREATE_TEAM: CREATED,
    actions.REINFORCE: DELIVERED,
    actions.REINFORCE_AT: PLACED,
}


class Raising(NamedTuple):
    team: TeamType
    way: int
    by: TriggerAction | AiTrigger | TeamLine
    position: Position
    waypoint: int = NO_WAYPOINT
    """The action's own, for a team that is PLACED."""


class TeamUsage:
    def __init__(
        self, graph: TriggerGraph, ai_triggers: Sequence[AiTrigger], on_map: bool = True
    ) -> None:
        """Without a map, every AI trigger counts as enabled."""
        self._graph = graph
        self._on_map = on_map
        self._raisings: dict[TeamType, list[Raising]] = {}
        self.ways: dict[TeamType, int] = {}
        """For each team that can ever be raised, how."""
        self.first: dict[TeamType, Position] = {}
        """For each of those, the first line that raises it."""
        direct = [
            *self._by_actions(),
            *[
                Raising(t, DRAWN, each, each.row.position)
                for each in ai_triggers
                for t in each.teams
            ],
        ]
        changes = self._changes(graph.teams)
        for raising in direct + changes:
            self._raisings.setdefault(raising.team, []).append(raising)
        for raising in filter(self.can_happen, direct):
            self.assume(raising.team, raising.way, raising.position)

    def raisings(self, team: TeamType) -> list[Raising]:
        """All that the files write, even where it never runs: actions, AI triggers, then lines."""
        return self._raisings.get(team, [])

    def is_enabled(self, trigger: AiTrigger) -> bool:
        return not self._on_map or not enabled_gate(trigger.row, self._graph.data.options.campaign)

    def assume(self, team: TeamType, way: int, position: Position) -> None:
        """Takes a team to be raised, and with it each that it changes to."""
        waiting = [(team, way)]
        while waiting:
            team, way = waiting.pop()
            if team not in self.ways:
                self.first[team] = position
                waiting += [(each.team, CHANGED) for each in self._changes([team])]
            self.ways[team] = self.ways.get(team, 0) | way

    def can_happen(self, raising: Raising) -> bool:
        if isinstance(raising.by, TriggerAction):
            return bool(self._graph.live[raising.by.trigger])
        if isinstance(raising.by, TeamLine):
            return raising.by.team in self.ways
        return self.is_enabled(raising.by)

    def _by_actions(self) -> Iterable[Raising]:
        for each in self._graph.actions:
            action = each.action
            way = _WAYS.get(action.number) if action.kind else EXTENDED
            if way and (team := action.team(self._graph.data.teams)):
                waypoint = action.waypoint if way == PLACED else NO_WAYPOINT
                yield Raising(team, way, each, action.position, waypoint)

    def _changes(self, teams: Iterable[TeamType]) -> list[Raising]:
        return [
            Raising(successor, CHANGED, TeamLine(team, number, line), line.position)
            for team in teams
            for number, line in enumerate(team.script.lines if team.script else [])
            if line.mission == team_missions.CHANGE_TEAM
            and (successor := self._graph.data.teams.team_at(line.argument))
        ]
