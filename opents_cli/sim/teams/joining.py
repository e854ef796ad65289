"""The tests that an object must pass to join a team. Each gives its reason for refusing."""

from typing import Final

from opents_cli.defs.catalogue.object_missions import mission_name
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.teams import TeamType
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World

ANY_GROUP: Final = -2


def considers_group(of_type: TeamType, group: int) -> bool:
    return of_type.recruiter or of_type.group in (ANY_GROUP, group)


def is_kept_from(actor: Actor, priority: int) -> bool:
    """Whether it is on a team that one of this Priority cannot take it from."""
    return actor.team is not None and actor.team.type.priority >= priority


def open_quota(team: Team, actor: Actor) -> int:
    """The first TaskForce line that wants one more of the object's type, or -1."""
    for index, quota in enumerate(team.type.quotas):
        if quota.type is actor.type and team.filled[index] < quota.count:
            return index
    return -1


def join_refusal(world: World, team: Team, actor: Actor) -> str:
    """Why the object may not join, as words that follow its name. Empty if it may."""
    if actor.house is not team.house:
        return f"belongs to {actor.house.id}, not to {team.house.id}"
    unavailable = unavailability(world, team.type, actor)
    if unavailable:
        return unavailable
    return "" if open_quota(team, actor) >= 0 else "is not wanted by the TaskForce"


def unavailability(world: World, of_type: TeamType, actor: Actor) -> str:
    """The tests that need only the team's type."""
    other = actor.team
    if other is not None and other.type is of_type:
        return f"is on {other.id}, a team of the same type"
    if actor.state == GONE:
        return "is gone"
    if actor.radio is not None:
        return f"is in radio contact with {actor.radio.id}"
    if not world.rules.control(actor.mission).recruitable:
        return f"is on {mission_name(actor.mission)}, a mission with Recruitable=no"
    if of_type.autocreate or of_type.id in world.ai.autocreated:
        if not actor.autocreate_recruitable:
            return "is marked as not recruitable by autocreated teams"
    elif not actor.recruitable:
        return "is marked as not recruitable by teams with Autocreate=no"
    if other is not None and is_kept_from(actor, of_type.priority):
        return (
            f"is on {other.id}, whose Priority {other.type.priority} is not below"
            f" this team's {of_type.priority}"
        )
    if actor.kind == AIRCRAFT and actor.type.combat.armed and actor.combat.ammo == 0:
        return "has no ammunition"
    return ""
