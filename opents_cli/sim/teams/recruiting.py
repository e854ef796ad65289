"""The search for members."""

from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.core.reasons import Reason
from opents_cli.defs.kinds import VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import Quota, TeamType
from opents_cli.model.recruiting import ANY_GROUP, considers_group, group_refusal
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.joining import is_kept_from, join_refusal, unavailability
from opents_cli.sim.teams.roster import enlist

_OUTSIDER_PENALTY: Final = 50 * CELL


def is_recruiting(team: Team) -> bool:
    if team.house.human and team.has_started:
        return False
    return not team.under_way or (team.type.reinforce and not team.full_strength)


def refusal(world: World, team: Team, actor: Actor) -> Reason | None:
    """Why the team would not recruit the object now, as words that follow its name."""
    return (
        group_refusal(team.type, actor.group) or _absence(actor) or join_refusal(world, team, actor)
    )


def _absence(actor: Actor) -> Reason | None:
    if actor.in_play():
        return None
    return Reason(
        "absent", "is not on the map" if actor.carrier is None else "is inside a transport"
    )


def is_available(world: World, of_type: TeamType, actor: Actor) -> bool:
    """The tests of joining that need no team: alive, no radio contact, mission, flags, Priority."""
    return not unavailability(world, of_type, actor)


def recruit(world: World, team: Team) -> None:
    """One search for each TaskForce line that is short."""
    if team.roster_seen == team.house.roster_changes:
        return
    team.roster_seen = team.house.roster_changes
    for index, quota in enumerate(team.type.quotas):
        if team.filled[index] < quota.count:
            found = _nearest_candidate(world, team, _types_sought(world, team, quota))
            if found is not None and enlist(world, team, found):
                set_target(world, found, None)
                if team.center is None:
                    team.center = found
                for passenger in found.passengers:
                    enlist(world, team, passenger)


def _types_sought(world: World, team: Team, quota: Quota) -> list[ObjectType]:
    kind = quota.type.kind
    if kind == VEHICLE or not world.rules.dialect.recruits_across_lines:
        return [quota.type]
    return [
        each.type
        for index, each in enumerate(team.type.quotas)
        if each.type.kind == kind and team.filled[index] < each.count
    ]


def _nearest_candidate(world: World, team: Team, types: list[ObjectType]) -> Actor | None:
    """A team with neither a Waypoint nor a member measures from cell [0, 0]."""
    origin = world.waypoint(team.type.waypoint) or team.center or Place()
    best: Actor | None = None
    best_rank = 0
    for of_type in types:
        if team.house.counts.get(of_type.id, 0) > 0:
            for actor in _spares(team.house, of_type, team.type.priority):
                if considers_group(team.type, actor.group):
                    rank = _rank(world, team, actor, origin)
                    if (best is None or rank < best_rank) and not refusal(world, team, actor):
                        best, best_rank = actor, rank
    return best


def _rank(world: World, team: Team, actor: Actor, origin: Place) -> int:
    """Lowest first, and the older of two that are level."""
    distance = actor.flat_distance(origin)
    if world.rules.dialect.squares_recruit_distance:
        distance *= distance
    if team.type.group not in (ANY_GROUP, actor.group):
        distance += _OUTSIDER_PENALTY
    return distance << 24 | actor.serial


def _spares(house: House, of_type: ObjectType, priority: int) -> list[Actor]:
    """Every waiting team searches after every change, so they share this part of the search."""
    if house.spares_as_of != house.roster_changes:
        house.spares_as_of = house.roster_changes
        house.spares.clear()
    spares = house.spares.get((of_type, priority))
    if spares is None:
        spares = house.spares[of_type, priority] = [
            actor
            for actor in house.owned[of_type.kind].values()
            if actor.type is of_type and not is_kept_from(actor, priority)
        ]
    return spares
