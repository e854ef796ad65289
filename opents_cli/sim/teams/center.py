"""The point that a team's members gather on."""

from typing import Final

from opents_cli.core.geometry import CELL, cell_under
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, VEHICLE
from opents_cli.sim.movement.room import is_free_for
from opents_cli.sim.state.actor import IN_TUNNEL, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World

_SLOW: Final = 12
"""In leptons a turn. GuardSlower counts a slower member twice."""
_NEIGHBOURHOOD: Final = 8 * CELL
_LINES_THAT_READ_IT: Final = (
    missions.GUARD,
    missions.DO_THIS,
    missions.FOLLOW_FRIENDLIES,
    missions.GOTO_SHROUD,
    missions.CENTER_VIEW,
)


def is_playing(member: Actor) -> bool:
    """On the map and in formation. An aircraft need never have reached the center."""
    return member.in_play() and (member.in_formation or member.kind == AIRCRAFT)


def leader_of(team: Team) -> Actor | None:
    """The newest member that is playing, or failing that the newest."""
    for member in team.members:
        if is_playing(member):
            return member
    return team.members[0] if team.members else None


def needs_center(world: World, team: Team) -> bool:
    """Whether this turn of a team that is under way can read its center, or a trace does."""
    if world.watches_centers or team.reforming or team.under_strength:
        return True
    if team.mission_at(team.next_line if team.advance else team.cursor) in _LINES_THAT_READ_IT:
        return True
    for member in team.members:  # noqa: SIM110 - a generator is slower, and this runs often.
        if not member.in_formation:
            return True
    return False


def update_center(world: World, team: Team) -> None:
    center = find_center(world, team)
    if center is not team.center:
        team.center = center
        world.note_team(team)


def find_center(world: World, team: Team) -> Place | None:
    if team.mission_at(team.cursor) == missions.FOLLOW_FRIENDLIES:
        return _followed_place(world, team)
    return _middle(world, team)


def nearest_ally(world: World, team: Team) -> Actor | None:
    """The vehicle or infantry to follow: its house lists the team's, and is another house."""
    if not team.members:
        return None
    origin = team.members[0]
    houses = [each for each in world.houses if each is not team.house and each.is_ally(team.house)]
    bits = sum([house.bit for house in houses])
    found = _nearest(team, origin, world.space.near(origin.x, origin.y, _NEIGHBOURHOOD, bits))
    if found is None or origin.distance(found) > _NEIGHBOURHOOD:
        everyone = [
            actor
            for house in houses
            for kind in (VEHICLE, INFANTRY)
            for actor in house.owned[kind].values()
        ]
        found = _nearest(team, origin, everyone)
    return found


def _nearest(team: Team, origin: Actor, candidates: list[Actor]) -> Actor | None:
    best: Actor | None = None
    best_rank = 0
    for actor in candidates:
        if actor.kind in (VEHICLE, INFANTRY) and actor.in_play() and actor.team is not team:
            # Ties go to a vehicle, and then to the older object.
            rank = (origin.distance(actor) * 2 + (actor.kind == INFANTRY)) << 32 | actor.serial
            if best is None or rank < best_rank:
                best, best_rank = actor, rank
    return best


def _followed_place(world: World, team: Team) -> Place | None:
    ally = nearest_ally(world, team)
    if ally is None or ally.state != IN_TUNNEL:
        return ally
    tunnel = ally.motion.tunnel
    return world.spot(ally.motion.step_to >> 1 if tunnel is None else tunnel.exit)


def _middle(world: World, team: Team) -> Place | None:
    """The averaged cell stands only where the member nearest the target could not enter it."""
    x = y = count = 0
    nearest: Actor | None = None
    nearest_distance = 0
    for member in team.members:
        if is_playing(member) and member.entered_map:
            weight = 2 if team.type.guard_slower and member.type.mobility.speed < _SLOW else 1
            x += member.x * weight
            y += member.y * weight
            count += weight
            distance = 0 if team.target is None else member.distance(team.target)
            if nearest is None or distance <= nearest_distance:
                nearest, nearest_distance = member, distance
    if nearest is None:
        return None
    cell = cell_under(x // count, y // count)
    if count == 1 or nearest.kind == AIRCRAFT:
        return nearest
    _watch(world, team, cell)
    return nearest if is_free_for(world, nearest, cell) else world.spot(cell)


def _watch(world: World, team: Team, cell: int) -> None:
    """The team may sleep only while nothing but its own members is in the cell."""
    team.middle, team.middle_clutter = cell, world.space.clutter[cell]
    if team.middle_clutter:
        own = 0
        for member in team.members:
            own += member.motion.held >> 1 == cell
        if team.middle_clutter > own:
            team.wake = 0
