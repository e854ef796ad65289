"""Actions that raise and disband teams."""

from typing import Final

from opents_cli.defs.catalogue import actions
from opents_cli.defs.triggers import Action
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.raising import raise_team, reinforce
from opents_cli.sim.teams.roster import end_team


def _create(world: World, firing: Firing, action: Action) -> None:
    of_type = action.team(world.data.teams)
    if of_type is not None:
        raise_team(world, of_type)


def _reinforce(world: World, firing: Firing, action: Action) -> None:
    of_type = action.team(world.data.teams)
    if of_type is not None:
        reinforce(world, of_type)


def _reinforce_at(world: World, firing: Firing, action: Action) -> None:
    of_type = action.team(world.data.teams)
    if of_type is not None and action.waypoint != NO_WAYPOINT:
        reinforce(world, of_type, action.waypoint)


def _destroy(world: World, firing: Firing, action: Action) -> None:
    of_type = action.team(world.data.teams)
    for team in list(world.teams):
        if team.type is of_type and not team.ended:
            end_team(world, team, f"{firing.cause()} destroyed the team")


EFFECTS: Final = {
    actions.CREATE_TEAM: _create,
    actions.REINFORCE: _reinforce,
    actions.REINFORCE_AT: _reinforce_at,
    actions.DESTROY_TEAM: _destroy,
}
