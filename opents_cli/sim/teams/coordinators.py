"""The routines that hand a team's orders to its members: regroup and move."""

from opents_cli.core.geometry import cells_text
from opents_cli.defs.catalogue import team_missions
from opents_cli.defs.catalogue.object_missions import (
    AREA_GUARD,
    GUARD,
    MOVE,
    UNLOAD,
)
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.sim.movement.close_enough import shortfall_text
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.center import is_playing
from opents_cli.sim.teams.targets import set_current_target


def send(world: World, member: Actor, to: Place, why: str = "") -> None:
    assign(world, member, MOVE, why)
    set_destination(world, member, to, why)


def bring_into_formation(world: World, team: Team, member: Actor) -> bool:
    """True while a member that has never reached the center is still on its way there."""
    if member.in_formation or not member.in_play():
        return False
    center = team.center
    if center is None or member.distance(center) <= world.rules.movement.stray:
        member.in_formation = True
        team.wake = 0  # It now counts toward the center.
        return False
    if member.destination is None:
        set_target(world, member, None)
        send(world, member, center, "has yet to join the formation")
    return True


def gathered_members(world: World, team: Team) -> list[Actor]:
    """Calls in the stragglers, and returns the members that take the team's orders."""
    playing: list[Actor] = []
    for member in team.members:
        if not member.in_formation:
            bring_into_formation(world, team, member)
        if is_playing(member):
            playing.append(member)
    return playing


def regroup(world: World, team: Team) -> bool:
    """Closes ranks. True on a turn when nobody needed a new order to move."""
    center, stray = team.center, world.rules.movement.stray
    gathered = True
    for member in gathered_members(world, team):
        on_watch = member.mission == AREA_GUARD
        strayed = center is not None and member.distance(center) > stray
        if center is not None and strayed and not (on_watch and member.target is not None):
            if member.destination is None:
                why = f"farther than Stray {cells_text(stray)} from the center"
                _count_order(world, member)
                send(world, member, world.spot(center.cell), why)
                gathered = False
        elif not on_watch:
            assign(world, member, GUARD)
            set_destination(world, member, None)
    return gathered


def is_unloading(member: Actor) -> bool:
    return UNLOAD in (member.mission, member.queued)


def must_move(world: World, team: Team, member: Actor, target: Place) -> bool:
    """Whether the move coordinator orders the member on, as one that has not arrived."""
    stray = world.rules.movement.stray
    if member.excused_from == target.cell:
        return False
    if member.distance(target) > (stray * 3 if member.kind == AIRCRAFT else stray):
        return True
    if member.altitude == 0 or team.next_mission() == team_missions.MOVE_TO_WAYPOINT:
        return False
    return member.altitude < 0 or (member.kind == AIRCRAFT and member.cell != target.cell)


def move(world: World, team: Team) -> None:
    """Walks the team to its target, and advances it once nobody is outstanding."""
    target = team.target or team.mission_target
    if target is None:
        return
    set_current_target(world, team, target)
    if not team.type.transports_return:
        team.standing_order = MOVE
    measured = outstanding = False
    for member in list(team.members):
        if team.type.transports_return and member.type.seats > 0 and member.anchor is None:
            member.anchor = world.spot(member.cell)
        if bring_into_formation(world, team, member) or is_unloading(member):
            outstanding = True
        elif is_playing(member):
            measured = True
            if _stops_short(world, member):
                member.excused_from = target.cell
            if must_move(world, team, member, target):
                if team.type.aggressive and member.target is not None:
                    continue
                if member.mission != MOVE:
                    assign(world, member, MOVE)
                if member.destination is None:
                    _count_order(world, member)
                    set_destination(world, member, target)
                outstanding = True
            else:
                _release(world, member)
            outstanding = outstanding or member.destination is not None
    if measured and not outstanding and team.under_way:
        team.advance = True


def _count_order(world: World, member: Actor) -> None:
    if member.orders_repeated == 0:
        member.first_ordered = world.turn
    member.orders_repeated += 1


def _release(world: World, member: Actor) -> None:
    if member.mission == MOVE and member.target is None and member.destination is None:
        go_idle(world, member)


def _stops_short(world: World, member: Actor) -> bool:
    """The CloseEnough page's last paragraph: it is held up near its destination, and gives it up.

    In the released game an object that has a destination never counts as stopped.
    """
    motion, destination, rules = member.motion, member.destination, world.rules.movement
    if destination is None or motion.moving or not world.rules.dialect.releases_stopped_members:
        return False
    held_up = motion.retries > 0 or 0 <= motion.blocked_since < world.turn - rules.path_delay
    if not held_up or member.mission != MOVE or member.target is not None:
        return False
    if member.distance(destination) > rules.close_enough:
        return False
    short = shortfall_text(world, member, destination)
    set_destination(world, member, None, f"{short}, so the team stops waiting for it")
    go_idle(world, member)
    return True
