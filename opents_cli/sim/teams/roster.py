"""Teams beginning and ending, and members joining and leaving."""

from opents_cli.core import limits
from opents_cli.core.geometry import NO_CELL
from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue.object_missions import NO_MISSION
from opents_cli.defs.teams import TeamType
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.joining import join_refusal, open_quota


def create_team(world: World, of_type: TeamType, house: House, identifier: str = "") -> Team:
    """An empty team that recruits from its next turn on. Max is the caller's to check."""
    if len(world.teams) >= limits.TEAMS:
        raise InputError(
            f"more than {limits.TEAMS} teams exist on turn {world.turn}, which is the limit",
            of_type.section.position(),
            f"Look for what keeps creating {of_type.label()}.",
        )
    identifier = identifier or world.next_id(of_type.id)
    team = Team(identifier, len(world.all_teams), of_type, house, world.turn)
    world.teams.append(team)
    world.all_teams.append(team)
    world.note_team(team)
    world.hooks.team_created(world, team)
    return team


def end_team(world: World, team: Team, why: str) -> None:
    """Releases the members. `why` is empty for a team that has come to the end of its script."""
    if team.ended:
        return
    team.ended = True
    team.fate = why
    world.has_ended_teams = True
    world.note_team(team, why)
    world.hooks.team_ended(world, team)
    for member in list(team.members):
        dismiss(world, member)
    team.center = team.target = team.mission_target = None


def enlist(world: World, team: Team, actor: Actor) -> bool:
    """Adds the object if it passes every test of joining."""
    if team.ended or join_refusal(world, team, actor):
        return False
    dismiss(world, actor, f"taken by {team.id}, which has a higher Priority")
    add_member(world, team, actor)
    return True


def add_member(world: World, team: Team, actor: Actor) -> None:
    """The object is on no team, and the TaskForce has room for it."""
    actor.team_line = open_quota(team, actor)
    team.filled[actor.team_line] += 1
    actor.in_formation = not team.members
    actor.excused_from = NO_CELL
    team.members.insert(0, actor)
    actor.team = team
    actor.group = team.type.group
    actor.autocreate_recruitable = team.type.members_recruitable
    actor.watched = actor.watched or world.watches_members
    _roster_changed(world, team, actor)
    world.hooks.member_joined(world, team, actor)


def dismiss(world: World, actor: Actor, why: str = "") -> None:
    """Takes the object off its team, if it has one."""
    team = actor.team
    if team is None:
        return
    team.members.remove(actor)
    team.filled[actor.team_line] -= 1
    actor.team = None
    if not team.ended and not team.members:
        team.stranded = False
        team.fate = f"it lost its last member, {actor.id}" + (f": {why}" if why else "")
    if team.members and not any(member.in_formation for member in team.members):
        team.members[0].in_formation = True
    _roster_changed(world, team, actor)
    world.hooks.member_left(world, team, actor)
    if actor.in_play():
        actor.suspended = NO_MISSION
        go_idle(world, actor)
    if why and actor.state != GONE:
        world.note(actor, why)


def suspend_teams(world: World, house: House, below_priority: int, turns: int) -> None:
    """Empties the house's lesser teams for a base defense call-up, and pauses them."""
    for team in world.teams:
        if team.house is house and team.type.priority < below_priority and not team.ended:
            for member in list(team.members):
                dismiss(world, member, "called up to defend the base")
            team.suspended_until = world.turn + turns
            team.wake = 0
            why = f"the base is under attack, and Priority {team.type.priority} is below"
            world.note_team(team, f"{why} SuspendPriority {below_priority}")


def _roster_changed(world: World, team: Team, actor: Actor) -> None:
    team.altered = True
    team.wake = 0
    actor.house.roster_changes += 1
    world.note_team(team)
    world.stir(actor)
