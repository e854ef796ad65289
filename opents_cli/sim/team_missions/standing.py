"""Lines that keep the team where it is."""

from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import cells_text
from opents_cli.defs.catalogue.object_missions import AREA_GUARD, GUARD, MOVE, QMOVE, UNLOAD
from opents_cli.defs.teams import ScriptLine
from opents_cli.sim.movement.room import site_obstruction
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.deploying import clear_site, deployed_type
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams import coordinators


def guard(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    if first:
        team.timer = world.turn + line.argument * SECOND
    coordinators.regroup(world, team)
    team.advance = world.turn >= team.timer
    team.wake = min(team.wake, team.timer)


def do_this(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    mission, center = MOVE if line.argument == QMOVE else line.argument, team.center
    recall = world.rules.movement.stray * 2
    for member in coordinators.gathered_members(world, team):
        if member.target is not None or member.destination is not None:
            continue
        if mission != AREA_GUARD and center is not None and member.distance(center) > recall:
            why = f"idle and farther than twice Stray, {cells_text(recall)}, from the center"
            coordinators.send(world, member, world.spot(center.cell), why)
        elif member.mission != mission and not (mission == GUARD and member.mission == UNLOAD):
            member.anchor = None
            assign(world, member, mission)


def force_facing(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    team.advance = True
    for member in team.members:
        if is_travelling(member):
            team.advance = False
        elif member.in_play():
            member.motion.heading = (line.argument & 7) * 32
            member.motion.turning = True
            member.wake = 0


def is_travelling(member: Actor) -> bool:
    return member.motion.moving or member.destination is not None


def deploy(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    """It tests a site with its corner on the vehicle, though a large one is centered there."""
    team.advance = True
    for member in coordinators.gathered_members(world, team):
        structure = deployed_type(world, member)
        if structure is None:
            continue
        team.advance = False
        team.wake = 0  # Whatever is in the way may leave.
        if member.mission == UNLOAD:
            continue
        if site_obstruction(world, structure, member.cell, member):
            clear_site(world, member, structure, member.cell)
        else:
            set_destination(world, member, None)
            set_target(world, member, None)
            assign(world, member, UNLOAD)
