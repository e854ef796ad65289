"""Lines that take the team somewhere."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, STEPS, cell_text, ring, unpack_cell
from opents_cli.defs.catalogue.object_missions import ATTACK, GUARD, MOVE
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.teams import ScriptLine
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.combat.reach import is_armed
from opents_cli.sim.movement.nearby import nearby_cell
from opents_cli.sim.movement.room import has_room, is_free_for
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Spot
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.team_missions.buildings import pick_structure
from opents_cli.sim.teams import coordinators
from opents_cli.sim.teams.center import is_playing, leader_of, update_center
from opents_cli.sim.teams.targets import set_current_target, set_mission_target
from opents_cli.sim.triggers.sight import is_shrouded

_SHROUD_RADIUS: Final = 32
_SHROUD_CANDIDATES: Final = 24
_CLEARING_RADIUS: Final = 16


def move_to_waypoint(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    if first:
        spot, leader = world.waypoint(line.argument), leader_of(team)
        team.leaving = spot is not None and world.terrain.area_of(spot.cell) != PLAYABLE
        if spot is not None and leader is not None and _is_taken(world, team, leader, spot.cell):
            taken = cell_text(spot.cell)
            spot = _spot_near(world, leader, spot.cell)
            instead = "nor any cell near it" if spot is None else f"so it aims for {spot.label()}"
            world.note_team(team, f"{leader.id} could not stand on {taken}, {instead}")
        set_mission_target(world, team, spot)
    coordinators.move(world, team)


def move_to_cell(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    cell = unpack_cell(line.argument, world.data.ini_format)
    if first and world.terrain.area_of(cell) != OUTSIDE:
        set_mission_target(world, team, world.spot(cell))
    coordinators.move(world, team)


def follow_friendlies(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    team.wake = world.turn + 1
    if first:
        update_center(world, team)
    followed = team.center
    set_current_target(world, team, followed)
    coordinators.move(world, team)
    if isinstance(followed, Actor):
        for member in team.members:
            if is_playing(member):
                _share_target(world, member, followed)


def goto_shroud(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    if first and team.members:
        start = (team.center or team.members[0]).cell
        found: list[int] = []
        for radius in range(_SHROUD_RADIUS):
            found += [cell for cell in ring(start, radius) if _hides(world, cell)]
            if len(found) >= _SHROUD_CANDIDATES:
                break
        found = found[:_SHROUD_CANDIDATES] or [start]
        set_mission_target(world, team, world.spot(found[world.chance.between(0, len(found) - 1)]))
    coordinators.move(world, team)


def move_to_building(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    if team.mission_target is None and team.members:
        structure = pick_structure(world, team, line)
        clearing = None if structure is None else _clearing_near(world, team.members[0], structure)
        set_mission_target(world, team, clearing)
        if structure is not None and clearing is None:
            world.note_team(team, f"skipped: no open ground lies near {structure.id}")
        team.advance = clearing is None
    coordinators.move(world, team)


def scout(world: World, team: Team, line: ScriptLine, first: bool) -> None:
    """Arriving counts for nothing: only running out of houses ends the line."""
    team.wake = world.turn + 1
    own, leader = team.house, leader_of(team)
    unscouted = [house for house in world.houses if not own.scouted & house.bit]
    if team.scouting is not None:
        if leader is not None and MOVE not in (leader.mission, leader.queued):
            own.scouted |= team.scouting.bit
            team.scouting = None
    elif unscouted and leader is not None:
        house = unscouted[world.chance.between(0, len(unscouted) - 1)]
        structures = list(house.owned[STRUCTURE].values())
        if structures:
            team.scouting = house
            chosen = structures[world.chance.between(0, len(structures) - 1)]
            set_mission_target(world, team, _spot_near(world, leader, chosen.cell))
        else:
            own.scouted |= house.bit
    coordinators.move(world, team)
    team.advance = not unscouted


def _is_taken(world: World, team: Team, leader: Actor, cell: int) -> bool:
    """A waypoint outside the playable area is left as it is: that sends a team off the map."""
    return not team.leaving and leader.kind != AIRCRAFT and not is_free_for(world, leader, cell)


def _spot_near(world: World, leader: Actor, cell: int) -> Spot | None:
    found = nearby_cell(world, leader.type, cell)
    return None if found == NO_CELL else world.spot(found)


def _share_target(world: World, member: Actor, followed: Actor) -> None:
    if member.target is not None and member.target is not followed.target:
        set_target(world, member, None, f"{followed.id} is not aiming at that")
    standing = member.mission == GUARD and member.queued != MOVE and not member.motion.moving
    if followed.target is not None and standing and is_armed(member):
        assign(world, member, ATTACK)
        set_target(world, member, followed.target, f"joins {followed.id}'s fight")


def _hides(world: World, cell: int) -> bool:
    return world.terrain.area_of(cell) == PLAYABLE and is_shrouded(world, cell)


def _clearing_near(world: World, member: Actor, structure: Actor) -> Spot | None:
    """The top-left cell of the nearest three by three that the member could stand anywhere on."""
    for radius in range(_CLEARING_RADIUS):
        for cell in ring(structure.cell, radius):
            middle = cell + STEPS[3]
            if world.terrain.area_of(cell) == PLAYABLE and all(
                has_room(world, member.type, middle + step) for step in (0, *STEPS)
            ):
                return world.spot(cell)
    return None
