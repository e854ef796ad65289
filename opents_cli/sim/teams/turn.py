"""A team's turn, in the order of the manual's Team execution page."""

from collections.abc import Callable
from typing import TypeAlias

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue.object_missions import ATTACK, MOVE, NO_MISSION
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.teams import ScriptLine
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams import coordinators
from opents_cli.sim.teams.center import needs_center, update_center
from opents_cli.sim.teams.recruiting import is_recruiting, recruit
from opents_cli.sim.teams.refuge import refuge
from opents_cli.sim.teams.roster import end_team
from opents_cli.sim.teams.targets import set_current_target, set_mission_target

LineHandler: TypeAlias = Callable[[World, Team, ScriptLine, bool], None]
"""Runs a line for one turn. The flag says that this is its first."""


def run_team(world: World, team: Team, handlers: dict[int, LineHandler]) -> None:
    """A turn that changed nothing would change nothing again, so the team then sleeps.

    A change to the team, a member's turn, a timer or a visitor to its middle cell wakes it. A line
    that looks at anything else keeps it awake.
    """
    team.wake = NEVER
    team.middle = NO_CELL
    team.recruiting = False
    team.standing_order = NO_MISSION
    if world.turn < team.suspended_until:
        team.wake = team.suspended_until
        return
    if team.suspended_until >= 0:
        team.suspended_until = -1
        world.note_team(team)
    if team.altered:
        _recount(world, team)
        if team.ended:
            return
    if team.under_way and team.under_strength:
        _fall_back(world, team)
    if not team.under_way and (team.full_strength or team.forced):
        _start(world, team)
    team.recruiting = is_recruiting(team)
    has_center = not team.under_way or team.recruiting or needs_center(world, team)
    if has_center and (team.reforming or team.under_way or team.center is None):
        update_center(world, team)
    if team.recruiting:
        recruit(world, team)
    if not team.members and _dissolves(world, team):
        return
    if not team.under_way:
        coordinators.move(world, team)
    elif team.reforming or team.under_strength:
        _close_ranks(world, team)
    else:
        _run_script(world, team, handlers)
    if has_center:
        team.standing_order = NO_MISSION  # Every step of a member can move the center.
    target = team.target
    can_move = isinstance(target, Actor) and target.kind != STRUCTURE
    if (team.advance and team.under_way) or (can_move and team.standing_order != ATTACK):
        team.wake = 0


def is_busy_with_order(team: Team, member: Actor) -> bool:
    """Whether the team, if it took a turn, would only find the member still at its work."""
    if member.mission != team.standing_order or member.state != ACTIVE:
        return False
    if member.mission == ATTACK:
        return member.target is not None and member.combat.ammo != 0
    is_going = member.mission == MOVE and member.destination is not None and member.motion.moving
    return is_going and member.target is None


def _recount(world: World, team: Team) -> None:
    force = team.type.task_force
    if force is None:
        raise GameFault(f"{team.type.label()} has no TaskForce; give it one", team)
    team.altered = False
    count, was_under_strength = len(team.members), team.under_strength
    team.full_strength = count > 0 and count == force.size
    team.has_started = team.has_started or team.full_strength
    if count == 0:
        team.under_strength = True
        team.center = None
        if team.has_started:
            end_team(world, team, team.fate)
    elif not team.type.reinforce:
        team.under_strength = not team.has_started
    else:
        team.under_strength = count <= force.size // 3 if force.size > 2 else count < force.size
    if team.under_strength != was_under_strength:
        team.reforming = True


def _fall_back(world: World, team: Team) -> None:
    """Stops the script, which will start again from the top, and heads for a refuge."""
    team.under_way = False
    _rewind(team)
    update_center(world, team)
    center = team.center
    if center is None:
        raise GameFault(
            f"{team.type.label()} has Reinforce=yes and fell under strength with no member on"
            " the playable map to regroup on; set Reinforce=no",
            team,
        )
    team.target = world.spot(refuge(world, team, center))
    why = f"down to {len(team.members)} with Reinforce=yes, it stops and will start from the top"
    world.note_team(team, why)


def _start(world: World, team: Team) -> None:
    if team.script is None:
        raise GameFault(f"{team.type.label()} has no Script; give it one", team)
    team.under_way = team.has_started = True
    team.under_strength = False
    if team.reforming or team.forced:
        for member in team.members:
            member.in_formation = True
    _rewind(team)
    team.advance = True
    team.line_began = world.turn
    world.note_team(team)


def _rewind(team: Team) -> None:
    team.leaving = False
    team.cursor = -1
    team.next_line = 0


def _dissolves(world: World, team: Team) -> bool:
    if team.has_started:
        end_team(world, team, team.fate)
    elif not world.data.options.campaign:
        deadline = team.created + world.rules.dissolve_delay + 1
        team.wake = min(team.wake, deadline)
        if world.turn >= deadline:
            end_team(world, team, "nobody joined within DissolveUnfilledTeamDelay")
    return team.ended


def _close_ranks(world: World, team: Team) -> None:
    if coordinators.regroup(world, team):
        team.reforming = False
        world.note_team(team)


def _run_script(world: World, team: Team, handlers: dict[int, LineHandler]) -> None:
    first = team.advance
    if first and not _step(world, team):
        return
    set_current_target(world, team, team.target or team.mission_target)
    line = team.line()
    if line is not None and line.mission in handlers:
        handlers[line.mission](world, team, line, first)


def _step(world: World, team: Team) -> bool:
    """Moves the cursor on. Stepping off the script ends the team."""
    team.advance = team.leaving = False
    for member in team.members:
        member.anchor = None
        member.orders_repeated = 0
        member.excused_from = NO_CELL
    if team.script is None or not 0 <= team.next_line < len(team.script.lines):
        end_team(world, team, "")
        return False
    team.cursor = team.next_line
    team.next_line += 1
    team.line_began = world.turn
    set_mission_target(world, team, None)
    team.target = None
    world.note_team(team)
    return True
