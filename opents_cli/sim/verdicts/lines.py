"""Whether the line that a team is on will ever end."""

from collections.abc import Callable
from typing import Final, TypeAlias

from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import cell_text
from opents_cli.core.reasons import Reason
from opents_cli.core.words import counted, listed
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.catalogue.object_missions import ENTER, SELLING
from opents_cli.defs.combat import C4
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.teams import ScriptLine
from opents_cli.sim.combat.armament import has_ability
from opents_cli.sim.combat.obstacles import holds_obstacle
from opents_cli.sim.combat.obstruction import attack_obstruction, walks_into
from opents_cli.sim.movement.room import site_obstruction
from opents_cli.sim.object_missions.enter import admission_refusal
from opents_cli.sim.object_missions.unload import exits_for
from opents_cli.sim.orders.deploying import deploy_obstruction, deployed_type
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, Spot
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.team_missions.standing import is_travelling
from opents_cli.sim.team_missions.transporting import has_spare_seats, transport_to_load
from opents_cli.sim.teams.center import is_playing
from opents_cli.sim.teams.coordinators import is_unloading
from opents_cli.sim.verdicts.movers import (
    NO_PROGRESS,
    PATIENCE,
    journey_hindrance,
    move_hindrance,
    way_hindrance,
)
from opents_cli.trace.verdicts import HOLDING, RUNNING, STALLED

Assessment: TypeAlias = tuple[str, Reason]
"""A verdict and its cause."""

_OPEN_A_WAY: Final = "open a way, or send the team elsewhere"
_REARM: Final = "change the TaskForce or the target"
_WANDERING_TURNS: Final = 450
"""Until then a wandering target may still pass by the aircraft, which ends their Move."""

MOVING_LINES: Final = (
    missions.MOVE_TO_WAYPOINT,
    missions.MOVE_TO_CELL,
    missions.GOTO_SHROUD,
    missions.MOVE_TO_BUILDING,
    missions.SCOUT,
)


def judge_line(world: World, team: Team, line: ScriptLine) -> Assessment:
    if line.mission in _JUDGES:
        return _JUDGES[line.mission](world, team, line)
    text = "the game has missions 0 to 52 only and never leaves any other"
    return _stalled("unknown-mission", text, "use one of those")


def running(text: str) -> Assessment:
    return RUNNING, Reason(RUNNING, text)


def _stalled(kind: str, text: str, remedy: str = "") -> Assessment:
    return STALLED, Reason(kind, text, remedy=remedy)


def _held_by(member: Actor, hindrance: Reason) -> Assessment:
    return STALLED, hindrance.within("{} {}", member.id).or_remedy(_OPEN_A_WAY)


def _moving(world: World, team: Team, line: ScriptLine) -> Assessment:
    target = team.target or team.mission_target
    if target is None:
        return _without_destination(world, line)
    if not any(is_playing(member) for member in team.members):
        return _stalled("off-map", "no member is on the map to make the move")
    flying = [each.id for each in team.members if each.kind == AIRCRAFT and is_playing(each)]
    if len(flying) > 1 and isinstance(target, Spot) and not team.leaving:
        text = (
            f"{listed(flying, most=3)} cannot land on one cell, and each moves the team's target"
            f" off the other's; it has wandered to {target.label()}"
        )
        if world.turn - team.line_began < _WANDERING_TURNS:
            return running(text)
        return _stalled("shared-landing", text, "give each aircraft a team of its own")
    for member in team.members:
        hindrance = move_hindrance(world, team, member)
        if hindrance:
            return _held_by(member, hindrance)
    walking = [member.id for member in team.members if member.destination is not None]
    waiting = f", waiting for {listed(walking, most=3)}" if walking else ""
    return running(f"it is on its way to {target.label()}{waiting}")


def _without_destination(world: World, line: ScriptLine) -> Assessment:
    if line.mission == missions.MOVE_TO_CELL:
        text = "that cell is off the map, so it has no destination"
        return _stalled("no-destination", text, "write x + 1000 y")
    if line.mission not in (missions.MOVE_TO_WAYPOINT, missions.PATROL):
        return running("it is choosing where to go")
    if line.argument not in world.waypoints:
        return _stalled(
            "no-destination", "it has no destination", f"place waypoint {line.argument}"
        )
    if line.mission == missions.PATROL:
        return running("it is turning back to the waypoint")
    text = "no cell at or near the waypoint can be stood on"
    return _stalled("no-destination", text, "move it to open ground")


def _following(world: World, team: Team, line: ScriptLine) -> Assessment:
    if team.center is not None:
        return _moving(world, team, line)
    own = team.house
    others = [
        house
        for house in world.houses
        if house is not own and (house.owned[VEHICLE] or house.owned[INFANTRY])
    ]
    strangers = [house.id for house in others if not house.is_ally(own)]
    if not strangers:
        return _stalled(
            "nothing-to-follow",
            f"there is nothing to follow: no house other than {own.id} itself has a vehicle or"
            " infantry on the map",
            "have an ally's there when the line begins",
        )
    verb = "does" if len(strangers) == 1 else "do"
    return _stalled(
        "nothing-to-follow",
        f"there is nothing to follow: {listed(strangers)} {verb} not list {own.id} as an ally",
        f"add {own.id} to the Allies= of the house to be followed",
    )


def _is_called_off(member: Actor, target: Place) -> bool:
    """An attack line keeps a hijacker from his vehicle, and a commando from setting his charge."""
    if not isinstance(target, Actor) or not walks_into(member, target):
        return False
    return target.kind != STRUCTURE or (has_ability(member, C4) and target.type.combat.repairable)


def _attacking(world: World, team: Team, line: ScriptLine) -> Assessment:
    target = team.target or team.mission_target
    fighters = [member for member in team.members if is_playing(member)]
    if target is None and fighters and world.turn < fighters[0].combat.short_sighted_until:
        target = fighters[0].combat.engaged  # Given up this turn, and picked again on the next.
    if target is None or not fighters:
        return running("it is choosing a target")
    aim = fighters[0].target
    if isinstance(aim, Spot) and all(member.target is aim for member in fighters):
        # Members keep to a cell even when something walks onto it and becomes the team's target.
        target = aim if team.mission_target is aim else target
    if isinstance(target, Spot) and line.mission == missions.SPY:
        return _stalled(
            "no-target",
            f"nothing stands on {target.label()}, and it waits until something does",
            "put the waypoint on a structure that outlasts the lines before",
        )
    if line.mission != missions.SPY and all(_is_called_off(each, target) for each in fighters):
        text = f"{fighters[0].id} walks up to {target.label()}, but this line never lets him go in"
        return _stalled("cannot-harm", text, "use Do this with Hunt instead")
    obstructions = [attack_obstruction(world, member, target) for member in fighters]
    first = f"{fighters[0].id} {obstructions[0]}"
    if isinstance(target, Actor) and all(obstructions):
        return _stalled("cannot-harm", f"no member can destroy {target.id}: {first}", _REARM)
    if all(obstructions) and not all(member.type.combat.ammo > 0 for member in team.members):
        if holds_obstacle(world, target):
            return _stalled("cannot-harm", f"no member can end the attack: {first}", _REARM)
        return _firing_at_the_ground(world, team, target)
    hurt = target.combat.last_hurt if isinstance(target, Actor) else -1
    shot = max([member.combat.last_shot for member in fighters])
    moved = max([member.motion.last_step for member in fighters])
    loaded = max([member.combat.ready_at for member in fighters])
    if world.turn - max(shot, loaded, moved, hurt, team.line_began) > 2 * PATIENCE:
        setbacks = [m.motion.setback.within("{} {}", m.id) for m in fighters if m.motion.setback]
        idle = Reason(NO_PROGRESS, "nobody has moved or fired since turn {}", max(shot, moved))
        why = setbacks[0] if setbacks else idle
        return STALLED, why.within("it cannot get at {}: {}", target.label()).or_remedy(_OPEN_A_WAY)
    return running(f"it is attacking {target.label()}")


def _firing_at_the_ground(world: World, team: Team, target: Place) -> Assessment:
    remedy = "make sure the victim is there when the line begins, or use Attack..."
    death = world.deaths_on_waypoints.get(target.cell)
    if death is None:
        text = f"nothing stood on {target.label()}"
    else:
        victim = f"{death.victim} at {target.label()}"
        if death.killers_team == team.id:
            text = f"the team itself destroyed {victim} on line {death.script_line}"
            remedy = "keep the victim out of its range until this line, or use Attack..."
        else:
            by = f" by {death.killer}" if death.killer else ""
            text = f"{victim} was destroyed{by} on turn {death.turn}"
    return _stalled("no-target", f"{text}, so it fires at the ground for ever", remedy)


def _patrolling(world: World, team: Team, line: ScriptLine) -> Assessment:
    fighting = isinstance(team.target, Actor)
    return _attacking(world, team, line) if fighting else _moving(world, team, line)


def _guarding(world: World, team: Team, line: ScriptLine) -> Assessment:
    seconds = (team.timer - world.turn) // SECOND + 1
    return running(f"it has {counted(seconds, 'second')} to go")


def _doing(world: World, team: Team, line: ScriptLine) -> Assessment:
    cause = "it stays on this line for good, by design"
    if team.next_mission() >= 0:
        cause += ", so the lines after it never run"
    if line.argument == SELLING:
        cause += "; its members will take no further mission"
    return HOLDING, Reason(HOLDING, cause)


def _loading(world: World, team: Team, line: ScriptLine) -> Assessment:
    transport = transport_to_load(team)
    for rider in team.members:
        if transport is None or rider is transport or not is_playing(rider):
            continue
        refusal = admission_refusal(world, transport, rider)
        if refusal:
            refusal = refusal.within("{} does not admit {}: {}", transport.id, rider.id)
            return STALLED, refusal.or_remedy("change the TaskForce")
        if rider.mission == ENTER:
            hindrance = journey_hindrance(world, team, rider, transport)
        else:
            hindrance = way_hindrance(world, rider, transport)
        if hindrance or _is_motionless(world, team):
            return _held_by(
                rider, hindrance or Reason(NO_PROGRESS, "cannot get to {}", transport.id)
            )
    caller = None if transport is None else transport.radio
    if transport and caller and caller.team is not team and _is_motionless(world, team):
        text = f"{transport.id} still waits for {caller.id}, which has left the team"
        return _stalled("lost-passenger", text, _OPEN_A_WAY)
    return running("the members are boarding")


def _unloading(world: World, team: Team, line: ScriptLine) -> Assessment:
    for transport in team.members:
        if not transport.passengers or not is_playing(transport) or transport.motion.moving:
            continue
        where = f"{transport.id} at {cell_text(transport.cell)}"
        structure = world.space.structures.get(transport.cell)
        if structure is not None and not is_unloading(transport):
            return _stalled(
                "cannot-unload",
                f"{where} is on {structure.id}, where it is given no order to unload",
                "put a Move to open ground before this line",
            )
        rider = transport.passengers[-1]
        blocked = transport.altitude != 0 or not exits_for(world, transport, rider)
        if blocked and not any(is_travelling(member) for member in team.members):
            text = f"{where} has no free cell beside it for {rider.id}"
            return _stalled("cannot-unload", text, "move the waypoint")
    return running("the passengers are getting out")


def _waiting_for_passengers(world: World, team: Team, line: ScriptLine) -> Assessment:
    for transport in team.members:
        if has_spare_seats(transport) and transport.radio is None:
            seats = f"{len(transport.passengers)} of its {transport.type.seats} seats"
            return _stalled(
                "never-loaded",
                f"{transport.id} has {seats} taken, and this line sends nobody aboard",
                "put Load before it and fill every seat, or drop it",
            )
    return running("a passenger is boarding")


def _deploying(world: World, team: Team, line: ScriptLine) -> Assessment:
    for member in team.members:
        structure = deployed_type(world, member)
        if structure is None or not is_playing(member) or member.motion.moving:
            continue
        blocker = site_obstruction(world, structure, member.cell, member)
        blocker = blocker or deploy_obstruction(world, member)
        if blocker and not any(
            other.id == blocker and _makes_way(world, other, member) for other in world.actors
        ):
            return _stalled(
                "cannot-deploy",
                f"{structure.id} does not fit where {member.id} stands, for {blocker}, and it"
                " tries no other spot",
                "move it to open ground first",
            )
    return running("it is deploying")


def _makes_way(world: World, other: Actor, member: Actor) -> bool:
    """It is on the move, or has been of late and will be asked again."""
    asked = member.house.is_ally(other.house) and other.kind != STRUCTURE
    since = max(other.motion.last_step, 0 if member.team is None else member.team.line_began)
    return is_travelling(other) or (asked and world.turn - since < PATIENCE)


def _turning(world: World, team: Team, line: ScriptLine) -> Assessment:
    for member in team.members:
        if member.destination is not None:
            hindrance = journey_hindrance(world, team, member, member.destination)
            if hindrance:
                return _held_by(member, hindrance)
    return running("it waits for its members to stop")


def _is_motionless(world: World, team: Team) -> bool:
    moved = max([member.motion.last_step for member in team.members])
    return world.turn - max(moved, team.line_began) > 2 * PATIENCE


_JUDGES: Final[dict[int, Callable[[World, Team, ScriptLine], Assessment]]] = {
    **dict.fromkeys(MOVING_LINES, _moving),
    missions.ATTACK: _attacking,
    missions.ATTACK_WAYPOINT: _attacking,
    missions.GUARD: _guarding,
    missions.UNLOAD: _unloading,
    missions.DEPLOY: _deploying,
    missions.FOLLOW_FRIENDLIES: _following,
    missions.DO_THIS: _doing,
    missions.LOAD: _loading,
    missions.SPY: _attacking,
    missions.PATROL: _patrolling,
    missions.FORCE_FACING: _turning,
    missions.WAIT_TILL_LOADED: _waiting_for_passengers,
    missions.ATTACK_BUILDING: _attacking,
}
"""Every other known line advances on the turn it begins, so it is never judged."""
