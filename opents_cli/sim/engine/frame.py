"""The order of one logic frame."""

from opents_cli.core.geometry import NO_CELL
from opents_cli.sim.combat.turn import run_combat
from opents_cli.sim.engine.object_turn import run_object
from opents_cli.sim.engine.trigger_turn import offer_general_tags, offer_house_tags
from opents_cli.sim.houses.turn import run_houses
from opents_cli.sim.state.actor import GONE
from opents_cli.sim.state.world import World
from opents_cli.sim.team_missions.table import HANDLERS
from opents_cli.sim.teams.turn import is_busy_with_order, run_team
from opents_cli.sim.tiberium.growth import grow_tiberium


def run_frame(world: World) -> None:
    offer_general_tags(world)
    if world.tiberium.wake <= world.turn:
        grow_tiberium(world)
    _run_teams(world)
    _run_objects(world)
    run_combat(world)
    run_houses(world)
    offer_house_tags(world)
    _sweep(world)


def _run_teams(world: World) -> None:
    """A team that is created meanwhile waits for the next frame."""
    turn, teams, clutter = world.turn, world.teams, world.space.clutter
    for index in range(len(teams)):
        team = teams[index]
        due = (
            team.wake <= turn
            or (team.recruiting and team.roster_seen != team.house.roster_changes)
            or (team.middle != NO_CELL and clutter[team.middle] != team.middle_clutter)
        )
        if due and not team.ended:
            run_team(world, team, HANDLERS)


def _run_objects(world: World) -> None:
    """An object that is created meanwhile acts in this frame."""
    turn = world.turn
    for actor in world.actors:
        if actor.wake <= turn:
            run_object(world, actor)
            team = actor.team
            if team is not None and team.wake > turn and not is_busy_with_order(team, actor):
                team.wake = 0


def _sweep(world: World) -> None:
    if world.has_gone_actors:
        world.has_gone_actors = False
        world.actors = [actor for actor in world.actors if actor.state != GONE]
    if world.has_ended_teams:
        world.has_ended_teams = False
        world.teams = [team for team in world.teams if not team.ended]
