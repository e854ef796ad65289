"""A scenario's own objects and teams coming into the world."""

from opents_cli.core.geometry import NO_CELL, cell_text
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import Placement
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.load.scenario.format import ObjectEntry, Selector, TeamEntry
from opents_cli.runner.acts import Act, InVain, Refused
from opents_cli.runner.context import ScenarioContext
from opents_cli.runner.names import Names
from opents_cli.runner.selection import Selection, select
from opents_cli.runner.wording import value_text
from opents_cli.sim.movement.room import has_room, site_obstruction
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.raising import raise_team, reinforce
from opents_cli.sim.teams.roster import create_team


def check_id(identifier: str, at: Position) -> None:
    if "#" in identifier or not identifier.strip():
        hint = "An id is not blank and has no #, which is kept for TYPE#N."
        raise InputError(f"{identifier!r} cannot be an id", at, hint)


def object_entrance(identifier: str, entry: ObjectEntry, context: ScenarioContext) -> Act:
    names, world = context.names, context.world
    check_id(identifier, entry.at())
    if entry.find is not None:
        return _finding(identifier, entry, entry.find, context)
    placement = _placement(identifier, entry, names, world)
    ride = entry.inside and Selection(id=names.object(entry.inside, entry.at("inside")))

    def place() -> None:
        if not ride and (problem := _misfit(placement, world)):
            context.notices.warn(entry.at("cell"), f"{identifier} is placed {problem}")
        actor = context.simulation.place(placement, _carrier(ride, world) if ride else None)
        # A placement's 256ths cannot hold every percentage.
        actor.health = max((actor.type.strength * entry.health + 50) // 100, 1)

    return place


def _placement(identifier: str, entry: ObjectEntry, names: Names, world: World) -> Placement:
    if not entry.type or not entry.house or not (entry.cell or entry.inside):
        missing = "type" if not entry.type else "house" if not entry.house else "cell"
        raise InputError(f"{identifier} needs a {missing}", entry.at())
    of_type = names.object_type(entry.type, entry.at("type"))
    cell = NO_CELL if entry.cell is None else names.cell(entry.cell, entry.at("cell"))
    if of_type.kind == STRUCTURE:
        _check_site(of_type, cell, entry, world)
    return Placement(
        type=of_type,
        house=names.house(entry.house, entry.at("house")),
        cell=cell,
        id=identifier,
        health=entry.health * 256 // 100,
        facing=entry.facing,
        mission=names.object_mission(entry.mission, entry.at("mission")),
        tag=names.tag(entry.tag, entry.at("tag")) if entry.tag else "",
        group=entry.group,
        position=entry.at(),
    )


def _check_site(of_type: ObjectType, cell: int, entry: ObjectEntry, world: World) -> None:
    if entry.inside:
        raise InputError(f"{of_type.id} is a structure, which rides in nothing", entry.at("inside"))
    if any(world.terrain.area_of(cell + offset) == OUTSIDE for offset in of_type.footprint):
        raise InputError(
            f"{of_type.id} is {of_type.width} by {of_type.depth} cells, "
            f"so at {cell_text(cell)} it reaches over the edge",
            entry.at("cell"),
            "A structure's cell is its top-left one.",
        )


def _misfit(placement: Placement, world: World) -> str:
    """Most often x and y are swapped. It is placed all the same, as a map's object would be."""
    of_type, cell = placement.type, placement.cell
    if of_type.kind == STRUCTURE:
        obstruction = site_obstruction(world, of_type, cell, None)
        return obstruction and f"on top of {obstruction}"
    if of_type.kind == AIRCRAFT or has_room(world, of_type, cell):
        return ""
    return f"at {cell_text(cell)}, which is taken or is ground that {of_type.id} cannot stand on"


def _carrier(ride: Selection, world: World) -> Actor:
    found = ride.actors(world)
    if not found:
        raise Refused(f"its transport {ride.id} is not there yet, or no longer")
    if found[0].type.seats <= 0:
        raise Refused(f"{ride.id} takes no passengers")
    return found[0]


def _finding(
    identifier: str, entry: ObjectEntry, selector: Selector, context: ScenarioContext
) -> Act:
    names, simulation = context.names, context.simulation
    for key in entry.given():
        if key not in ("find", "turn"):
            hint = "find names an object that exists. Put what it must match inside find."
            raise InputError(f"{identifier} cannot have both find and {key}", entry.at(key), hint)
    selection = select(names, selector, entry.at("find"))

    def find() -> None:
        found = selection.actors(simulation.world)
        if len(found) != 1:
            matches = listed([f"{each.id} at {cell_text(each.cell)}" for each in found])
            raise Refused(
                f"{value_text(selector)} must match one object, and matches {matches or 'none'}"
            )
        if "#" not in found[0].id:
            raise Refused(f"{value_text(selector)} matches {found[0].id}, which has a name already")
        names.renamed[found[0].id] = identifier
        simulation.watch(found[0], identifier)

    return find


def team_entrance(identifier: str, entry: TeamEntry, context: ScenarioContext) -> Act:
    names, world = context.names, context.world
    check_id(identifier, entry.at())
    of_type = world.data.teams.find(names.team_type(entry.type, entry.at("type")))
    assert of_type is not None
    if entry.waypoint is not None and entry.via != "reinforce":
        hint = "Add via: reinforce. A created team recruits round its TeamType's Waypoint."
        raise InputError("only a reinforcement takes a waypoint", entry.at("waypoint"), hint)
    if entry.waypoint is not None and entry.waypoint not in world.waypoints:
        raise InputError(f"there is no waypoint {entry.waypoint}", entry.at("waypoint"))
    if entry.house is not None and entry.via == "reinforce":
        raise InputError("a reinforcement always belongs to its House=", entry.at("house"))
    owner = entry.house and world.house_named(names.house(entry.house, entry.at("house")))
    waypoint = NO_WAYPOINT if entry.waypoint is None else entry.waypoint

    def enter() -> None:
        if entry.via == "reinforce":
            team = reinforce(world, of_type, waypoint, identifier)
        elif owner:
            team = create_team(world, of_type, owner, identifier)
        else:
            team = raise_team(world, of_type, identifier)
        if team is None:
            raise InVain(world.records[-1]["why"])

    return enter
