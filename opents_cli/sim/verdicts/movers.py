"""Why a member will not get where its team has sent it. The words follow the member's name."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import cell_text, cells_text, measured
from opents_cli.core.reasons import Reason
from opents_cli.defs.mobility import FLY, JUMPJET
from opents_cli.sim.movement.close_enough import CLOSE_ENOUGH
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.planning import no_route, search, unreachable
from opents_cli.sim.movement.room import is_beside
from opents_cli.sim.movement.zones import can_reach_node
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.motion import SLOWEST_APPROACH
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.coordinators import is_unloading, must_move

PATIENCE: Final = 450
"""Turns without getting anywhere, for no reason that we can name, before we call it a stall."""
_SHORT_PATIENCE: Final = 120
"""The same, when something is known to be in the way."""
_FUTILE_ORDERS: Final = 3
NO_PROGRESS: Final = "no-progress"


def move_hindrance(world: World, team: Team, member: Actor) -> Reason | None:
    """Why the member holds up the team's move for good."""
    target = team.target
    if target is None or not member.in_play():
        return None
    if is_unloading(member):
        stuck = world.turn - team.line_began > PATIENCE and not member.passengers
        return Reason("unloading", "is on Unload, which holds a move") if stuck else None
    if team.type.aggressive and member.target is not None:
        return None
    if not member.in_formation and team.center is not None:
        return journey_hindrance(world, team, member, team.center)
    if member.destination is None and not must_move(world, team, member, target):
        return None
    return journey_hindrance(world, team, member, target)


def journey_hindrance(world: World, team: Team, member: Actor, goal: Place) -> Reason | None:
    return way_hindrance(world, member, goal) or _located(
        member, _deadlock(world, team, member, goal)
    )


def way_hindrance(world: World, member: Actor, goal: Place) -> Reason | None:
    """What would stop it, whether or not it has been sent yet."""
    return _located(member, _inability(world, member) or _barrier(world, member, goal))


def _located(member: Actor, problem: Reason | None) -> Reason | None:
    return None if problem is None else problem.within("at {} {}", cell_text(member.cell))


def _inability(world: World, member: Actor) -> Reason | None:
    mobility = member.type.mobility
    if mobility.speed == 0 and mobility.locomotor != JUMPJET:
        text = "cannot move: {} has Speed=0"
        return Reason("too-slow", text, member.type.id, remedy="give it a Speed")
    if member.motion.halted_until >= NEVER and world.weather.storm_ends >= NEVER:
        text = "has no power while the ion storm lasts, and it has no set end"
        return Reason("ion-storm", text, remedy="end it first")
    return None


def _barrier(world: World, member: Actor, goal: Place) -> Reason | None:
    """Asks the zones and the route search, exactly as the member itself does."""
    if member.state != ACTIVE or member.motion.moving or member.motion.route:
        return None
    if not can_reach_node(world, member, node_of(goal)):
        return unreachable(member, goal)
    mobility = member.type.mobility
    if mobility.locomotor in (FLY, JUMPJET) or mobility.burrows:
        return None
    if isinstance(goal, Actor) and is_beside(world, member, goal):
        return None
    if search(world, member, member.destination or goal) is not None:
        return None
    return no_route(world, member, goal)


def _deadlock(world: World, team: Team, member: Actor, goal: Place) -> Reason | None:
    motion = member.motion
    setback = motion.setback
    still_for = world.turn - max(
        motion.last_step, team.line_began, motion.halted_until, member.first_ordered
    )
    if member.orders_repeated >= _FUTILE_ORDERS and _is_ordered_in_vain(world, team, member):
        return _endless_orders(world, member, goal)
    if _is_shooting_through(world, member):
        return None
    if still_for > (_SHORT_PATIENCE if setback else PATIENCE) and not _creeps(member):
        if motion.moving and member.altitude == 0:
            text = "is so slow here that its pace rounds down to 0"
            return Reason("too-slow", text, remedy=f"raise {member.type.id}'s Speed")
        return setback or Reason(NO_PROGRESS, "has not moved for {} turns", still_for)
    return None


def _endless_orders(world: World, member: Actor, goal: Place) -> Reason:
    setback, rules, distance = member.motion.setback, world.rules.movement, member.distance(goal)
    stray = cells_text(rules.stray)
    if setback is None and member.target is not None:
        text = "turns back to attack {} each time it arrives, and is ordered on again and again"
        remedy = "send the team within its weapon's range of that target"
        return Reason(NO_PROGRESS, text, member.target.label(), remedy=remedy)
    if setback is None:
        text = (
            "finds no free cell within Stray {} of where it is sent, and is ordered on again and"
            " again"
        )
        return Reason("no-room", text, stray, remedy="raise Stray, or make room there")
    if setback.kind != CLOSE_ENOUGH or distance <= rules.stray:
        return setback
    # The setback measures to its own destination, which can be a stand-in for the team's.
    text = "{}; that is {} from {} and beyond Stray {}, so it is ordered on again and never arrives"
    away = measured(distance, rules.stray, rules.close_enough)
    remedy = "lower CloseEnough, raise Stray or clear the way"
    return Reason(CLOSE_ENOUGH, text, setback, away, goal.label(), stray, remedy=remedy)


def _is_ordered_in_vain(world: World, team: Team, member: Actor) -> bool:
    target = team.target
    if isinstance(target, Actor) and target.motion.last_step > member.first_ordered:
        return False
    if world.turn - member.first_ordered > PATIENCE and member.orders_repeated > 10:
        return True
    return not any(other.motion.moving or other.motion.route for other in team.members)


def _is_shooting_through(world: World, member: Actor) -> bool:
    target, combat = member.target, member.combat
    if combat.last_shot < 0 or world.turn - combat.ready_at > PATIENCE:
        return False
    if target is None:
        # What barred the way is down, and it has yet to look again.
        return (
            combat.last_shot >= member.motion.blocked_since >= 0 and world.turn <= combat.ready_at
        )
    return not isinstance(target, Actor) or combat.last_shot - target.combat.last_hurt <= PATIENCE


def _creeps(member: Actor) -> bool:
    motion = member.motion
    speeding_up = motion.throttle < min(motion.wanted_throttle, SLOWEST_APPROACH)
    starting = speeding_up and member.type.mobility.acceleration > 0
    return motion.moving and member.altitude == 0 and (motion.pace > 0 or starting)
