"""Bringing a reinforcement onto the map."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, STEPS, cell_at, cell_text, cell_x, cell_y
from opents_cli.defs.catalogue.object_missions import GUARD, MOVE, UNLOAD
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.movement.edges import edge_cell, fallback_cell, is_off_the_map
from opents_cli.sim.movement.locomotors.burrow import DEPTH
from opents_cli.sim.movement.locomotors.fly import cruising_altitude
from opents_cli.sim.movement.nearby import exit_cell, nearby_cell
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.lifecycle import put, remove, stow
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.drop_pods import drop

_POD_ROW: Final = STEPS[0]
"""Each pod comes down north of the one before."""


def deliver(world: World, team: Team, group: list[Actor], origin: int, at_waypoint: bool) -> None:
    on_foot = all(member.kind == INFANTRY for member in group)
    by_pod = on_foot and team.type.drop_pod
    host = _host_at(world, origin) if on_foot and not by_pod else None
    if host is not None:
        _come_out_of(world, team, group, host)
        return
    burrowing = all(member.type.mobility.burrows for member in group)
    edge, instead = 0, ""
    if by_pod or burrowing or at_waypoint:
        cell = nearby_cell(world, group[0].type, origin)
    else:
        edge = team.house.setup.edge
        cell = edge_cell(world, group[0].type, edge, origin)
        if cell == fallback_cell(world):
            instead = ", where the game puts a team whose Waypoint no cell of the edge leads to"
    if cell == NO_CELL:
        for member in group:
            remove(world, member, "found no cell to arrive at; place the waypoint on open ground")
        team.stranded = not team.members
        return
    world.note_team(team, team.why or f"delivered at {cell_text(cell)}{instead}")
    for member in group:
        member.facing = (edge * 64 + (128 if member.kind == AIRCRAFT else 0)) & 255
        if by_pod:
            drop(world, member, cell)
            if world.terrain.area_of(cell + _POD_ROW) != OUTSIDE:
                cell += _POD_ROW
        else:
            _arrive(world, member, cell, burrowing)


def _arrive(world: World, member: Actor, cell: int, burrowing: bool) -> None:
    """The game puts the whole group on one cell, however many that cell would hold."""
    if member.kind == AIRCRAFT and (member.loaner or is_off_the_map(world, cell)):
        member.altitude = cruising_altitude(world, member)
    elif burrowing:
        member.altitude = DEPTH
    set_mission(world, member, GUARD)
    put(world, member, cell, True)
    if burrowing:
        set_destination(world, member, world.spot(cell))


def _host_at(world: World, origin: int) -> Actor | None:
    """A transport on or beside the cell, or failing that a structure."""
    structure: Actor | None = None
    for step in [0, *STEPS] if world.terrain.area_of(origin) != OUTSIDE else []:
        for actor in world.space.mobiles_at(origin + step):
            if actor.kind == VEHICLE and actor.type.seats > 0:
                return actor
        structure = world.space.structures.get(origin + step, structure)
    return structure


def _come_out_of(world: World, team: Team, group: list[Actor], host: Actor) -> None:
    world.note_team(team, team.why or f"comes out of {host.id}")
    for member in group:
        if host.kind == STRUCTURE:
            _walk_out(world, member, host)
        else:
            set_mission(world, member, GUARD)
            stow(world, member, host)
            assign(world, host, UNLOAD)


def _walk_out(world: World, soldier: Actor, structure: Actor) -> None:
    """He starts on the structure's own cell next to the way out."""
    outside = exit_cell(world, structure, soldier)
    if outside == NO_CELL:
        remove(world, soldier, f"found no room to come out of {structure.id}")
        return
    left, top = cell_x(structure.cell), cell_y(structure.cell)
    x = max(min(cell_x(outside), left + structure.type.width - 1), left)
    y = max(min(cell_y(outside), top + structure.type.depth - 1), top)
    soldier.entered_map = True
    set_mission(world, soldier, MOVE)
    put(world, soldier, cell_at(x, y))
    set_destination(world, soldier, world.spot(outside))
