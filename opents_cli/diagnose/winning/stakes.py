"""What a careful player keeps alive and keeps away from, as the goals of one moment show it."""

from typing import Final

from opents_cli.defs.catalogue import events
from opents_cli.defs.teams import TeamType
from opents_cli.defs.triggers import TagType
from opents_cli.diagnose.winning.goals import STEPPING, tagged_cells
from opents_cli.diagnose.winning.subgoal import ACTING, Subgoal
from opents_cli.model.mission import model_of
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

DEATHS: Final = (events.DESTROYED, events.DESTROYED_BY_A_HOUSE, events.DESTROYED_NOT_INFILTRATING)
_OF_THE_LIVING: Final = (events.ENTERED_BY, events.NEAR_WAYPOINT, events.SELECTED)


class Stakes:
    def __init__(self, world: World, win: Subgoal, loss: Subgoal) -> None:
        tags_of = model_of(world.data).graph.tags_of
        self._tags: set[TagType] = set()
        self._teams: set[TeamType] = set()
        self.shunned: set[int] = set()
        """The cells whose tags lead toward a loss."""
        wanted: set[TagType] = set()
        for goal in win.open_goals():
            self._teams.update(team.type for team in goal.teams if goal.own != ACTING)
            if goal.task and goal.task.event.number in _OF_THE_LIVING:
                self._tags.update(tags_of[goal.task.trigger])
            elif goal.task and goal.task.event.number in DEATHS:
                wanted.update(tags_of[goal.task.trigger])
        for goal in loss.open_goals():
            if goal.task and goal.task.event.number in DEATHS:
                self._tags.update(set(tags_of[goal.task.trigger]) - wanted)
            elif goal.task and goal.task.event.number in STEPPING:
                self.shunned.update(tagged_cells(world, goal.task.trigger))

    def is_vital(self, actor: Actor) -> bool:
        """Whether its death may lose the mission, or put the win out of reach."""
        return (
            (actor.tag is not None and actor.tag.type in self._tags)
            or (actor.team is not None and actor.team.type in self._teams)
            or any(map(self.is_vital, actor.passengers))
        )
