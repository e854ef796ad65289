"""The tests that an object must pass to join a team. Each gives its reason for refusing."""

from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue.object_missions import mission_name
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.teams import TeamType
from opents_cli.model.recruiting import flag_refusal, keeps_members
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World


def is_kept_from(actor: Actor, priority: int) -> bool:
    """Whether it is on a team that one of this Priority cannot take it from."""
    return actor.team is not None and keeps_members(actor.team.type, priority)


def open_quota(team: Team, actor: Actor) -> int:
    """The first TaskForce line that wants one more of the object's type, or -1."""
    for index, quota in enumerate(team.type.quotas):
        if quota.type is actor.type and team.filled[index] < quota.count:
            return index
    return -1


def join_refusal(world: World, team: Team, actor: Actor) -> Reason | None:
    """Why the object may not join, as words that follow its name."""
    if actor.house is not team.house:
        return Reason("other-house", "belongs to {}, not to {}", actor.house.id, team.house.id)
    unavailable = unavailability(world, team.type, actor)
    if unavailable is None and open_quota(team, actor) < 0:
        return Reason("not-wanted", "is not wanted by the TaskForce")
    return unavailable


def unavailability(world: World, of_type: TeamType, actor: Actor) -> Reason | None:
    """The tests that need only the team's type."""
    other = actor.team
    if other is not None and other.type is of_type:
        return Reason("on-another-team", "is on {}, a team of the same type", other.id)
    if actor.state == GONE:
        return Reason("gone", "is gone")
    if actor.radio is not None:
        return Reason("busy", "is in radio contact with {}", actor.radio.id)
    if not world.rules.control(actor.mission).recruitable:
        text = "is on {}, a mission with Recruitable=no"
        return Reason("busy", text, mission_name(actor.mission))
    autocreated = of_type.autocreate or of_type.id in world.ai.autocreated
    marked = flag_refusal(autocreated, actor.recruitable, actor.autocreate_recruitable)
    if marked is not None:
        return marked
    if other is not None and keeps_members(other.type, of_type.priority):
        text = "is on {}, whose Priority {} is not below this team's {}"
        return Reason("on-another-team", text, other.id, other.type.priority, of_type.priority)
    if actor.kind == AIRCRAFT and actor.type.combat.armed and actor.combat.ammo == 0:
        return Reason("no-ammunition", "has no ammunition")
    return None
