"""The acts for a scenario's `objects` and `teams`: placing or finding one, and raising a team."""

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


def object_act(identifier: str, entry: ObjectEntry, context: ScenarioContext) -> Act:
    check_id(identifier, entry.at())
    if entry.find is not None:
        return FindObject(identifier, entry, entry.find, context.names)
    return PlaceObject(identifier, entry, context)


class PlaceObject(Act):
    def __init__(self, identifier: str, entry: ObjectEntry, context: ScenarioContext) -> None:
        names = context.names
        self.entry = entry
        self.placement = _placement(identifier, entry, names, context.world)
        self.ride = entry.inside and Selection(id=names.object(entry.inside, entry.at("inside")))

    def perform(self, context: ScenarioContext) -> None:
        world, placement = context.world, self.placement
        if not self.ride and (problem := _misfit(placement, world)):
            context.notices.warn(self.entry.at("cell"), f"{placement.id} is placed {problem}")
        carrier = _carrier(self.ride, world) if self.ride else None
        actor = context.simulation.place(placement, carrier)
        # A placement's 256ths cannot hold every percentage.
        actor.health = max((actor.type.strength * self.entry.health + 50) // 100, 1)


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
    """Why the cell does not suit the object, or empty. Most often x and y are swapped."""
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


class FindObject(Act):
    """Gives the scenario's id to an object that exists."""

    def __init__(self, identifier: str, entry: ObjectEntry, find: Selector, names: Names) -> None:
        for key in entry.given():
            if key not in ("find", "turn"):
                hint = "find names an object that exists. Put what it must match inside find."
                message = f"{identifier} cannot have both find and {key}"
                raise InputError(message, entry.at(key), hint)
        self.id = identifier
        self.text = value_text(find)
        self.selection = select(names, find, entry.at("find"))

    def perform(self, context: ScenarioContext) -> None:
        found = self.selection.actors(context.world)
        if len(found) != 1:
            matches = listed([f"{each.id} at {cell_text(each.cell)}" for each in found])
            raise Refused(f"{self.text} must match one object, and matches {matches or 'none'}")
        if "#" not in found[0].id:
            raise Refused(f"{self.text} matches {found[0].id}, which has a name already")
        context.names.renamed[found[0].id] = self.id
        context.simulation.watch(found[0], self.id)


class RaiseTeam(Act):
    def __init__(self, identifier: str, entry: TeamEntry, context: ScenarioContext) -> None:
        names, world = context.names, context.world
        check_id(identifier, entry.at())
        of_type = world.data.teams.find(names.team_type(entry.type, entry.at("type")))
        assert of_type is not None
        self.reinforces = entry.via == "reinforce"
        if entry.waypoint is not None and not self.reinforces:
            hint = "Add via: reinforce. A created team recruits round its TeamType's Waypoint."
            raise InputError("only a reinforcement takes a waypoint", entry.at("waypoint"), hint)
        if entry.waypoint is not None and entry.waypoint not in world.waypoints:
            raise InputError(f"there is no waypoint {entry.waypoint}", entry.at("waypoint"))
        if entry.house is not None and self.reinforces:
            raise InputError("a reinforcement always belongs to its House=", entry.at("house"))
        self.id = identifier
        self.type = of_type
        self.owner = entry.house and world.house_named(names.house(entry.house, entry.at("house")))
        self.waypoint = NO_WAYPOINT if entry.waypoint is None else entry.waypoint

    def perform(self, context: ScenarioContext) -> None:
        world = context.world
        if self.reinforces:
            team = reinforce(world, self.type, self.waypoint, self.id)
        elif self.owner:
            team = create_team(world, self.type, self.owner, self.id)
        else:
            team = raise_team(world, self.type, self.id)
        if team is None:
            raise InVain(world.records[-1]["why"])
