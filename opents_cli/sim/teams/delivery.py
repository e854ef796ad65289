"""Bringing a reinforcement onto the map."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, STEPS, cell_text
from opents_cli.defs.catalogue.object_missions import GUARD, UNLOAD
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.movement.burrowing import DEPTH
from opents_cli.sim.movement.edges import edge_cell
from opents_cli.sim.movement.flight import cruising_altitude
from opents_cli.sim.movement.room import has_room, nearby_room
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.lifecycle import put, remove, stow
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World

_POD_HEIGHT: Final = 2000


def deliver(world: World, team: Team, group: list[Actor], origin: int, at_waypoint: bool) -> None:
    on_foot = all(member.kind == INFANTRY for member in group)
    host = _host_at(world, origin) if on_foot and not team.type.drop_pod else None
    if host is not None:
        _come_out_of(world, team, group, host)
        return
    by_pod = on_foot and team.type.drop_pod
    burrowing = all(member.type.mobility.burrows for member in group)
    first = group[0].type
    if by_pod or burrowing or at_waypoint:
        flies = first.kind == AIRCRAFT and world.terrain.area_of(origin) != OUTSIDE
        stands = flies or has_room(world, first, origin)
        cell = origin if stands else nearby_room(world, first, origin)
    else:
        cell = edge_cell(world, first, team.house.setup.edge, origin, origin)
    if cell == NO_CELL:
        for member in group:
            remove(world, member, "found no cell to arrive at; place the waypoint on open ground")
        return
    for member in group:
        member.facing = 0 if at_waypoint else team.house.setup.edge * 64
        if by_pod:
            _drop(world, member, cell)
        else:
            _arrive(world, member, cell, burrowing)
    world.note_team(team, team.why or f"delivered at {cell_text(cell)}")


def _arrive(world: World, member: Actor, cell: int, burrowing: bool) -> None:
    """The game puts the whole group on one cell, however many that cell would hold."""
    if member.kind == AIRCRAFT:
        member.altitude = cruising_altitude(world, member)
    elif burrowing:
        member.altitude = DEPTH
    set_mission(world, member, GUARD)
    put(world, member, cell, True)
    if burrowing:
        set_destination(world, member, world.spot(cell))


def _drop(world: World, member: Actor, near: int) -> None:
    cell = nearby_room(world, member.type, near)
    member.altitude = _POD_HEIGHT
    set_mission(world, member, GUARD)
    put(world, member, near if cell == NO_CELL else cell)
    member.motion.falling = member.motion.moving = True
    world.hooks.entered_cell(world, member)


def _host_at(world: World, origin: int) -> Actor | None:
    """A transport on or beside the cell, or failing that a structure."""
    structure: Actor | None = None
    for step in [0, *STEPS] if origin != NO_CELL else []:
        for actor in world.space.mobiles_at(origin + step):
            if actor.kind == VEHICLE and actor.type.seats > 0:
                return actor
        structure = world.space.structures.get(origin + step, structure)
    return structure


def _come_out_of(world: World, team: Team, group: list[Actor], host: Actor) -> None:
    for member in group:
        set_mission(world, member, GUARD)
        if host.kind != STRUCTURE:
            stow(world, member, host)
            assign(world, host, UNLOAD)
            continue
        door = host.cell + host.type.depth * STEPS[4] + host.type.width // 2
        cell = nearby_room(world, member.type, door)
        if cell == NO_CELL:
            remove(world, member, f"found no room to come out of {host.id}")
        else:
            put(world, member, cell)
    world.note_team(team, team.why or f"comes out of {host.id}")
