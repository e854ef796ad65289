"""From a request to everything that a run needs."""

from opents_cli.core.problems import InputError, Notices
from opents_cli.defs.rules import Rules
from opents_cli.defs.stage import Stage
from opents_cli.defs.teams import TeamBook
from opents_cli.formats.ini_stack import IniStack
from opents_cli.load.ai_triggers import read_ai_triggers
from opents_cli.load.grid import grid_terrain
from opents_cli.load.houses import read_houses
from opents_cli.load.layers import Layers
from opents_cli.load.placements import PlacementReader
from opents_cli.load.request import StageRequest
from opents_cli.load.triggers import read_triggers
from opents_cli.load.waypoints import read_waypoints


def load_stage(request: StageRequest) -> Stage:
    if request.grid is None:
        raise InputError("maps do not load yet")
    layers = Layers(request, Notices())
    basic = layers.map.section("Basic")
    ini_format = basic.integer("NewINIFormat", 4)
    rules = Rules(layers.rules, layers.art)
    teams = TeamBook(layers.teams, rules)
    terrain = grid_terrain(request.grid)
    houses = read_houses(layers, request, _houses_of_teams(layers, request, teams))
    return Stage(
        title="",
        options=layers.options,
        rules=rules,
        teams=teams,
        triggers=read_triggers(layers.map, ini_format, layers.tutorial),
        ai_triggers=read_ai_triggers(layers.ai, layers.map, rules, teams),
        terrain=terrain,
        houses=houses,
        waypoints=read_waypoints(layers.map, ini_format) | request.waypoints,
        placements=PlacementReader(rules, houses, ini_format, terrain.area_of).read(layers.map),
        map=layers.map,
        ini_format=ini_format,
        files=layers.files,
        unmodelled={},
        notices=layers.notices,
    )


def _houses_of_teams(layers: Layers, request: StageRequest, teams: TeamBook) -> list[str]:
    """The owners of the teams that a grid raises, or defines and so may raise by a trigger."""
    own = IniStack([*layers.own_ai, *request.ini], layers.notices).section("TeamTypes").registered()
    listed = teams.team_list
    names = {name.lower() for name in request.team_types if not listed.has(name)}
    by_name = [i for i in listed.ids if names and listed.section(i).text("Name").lower() in names]
    owners = [listed.section(i).reference("House") for i in [*request.team_types, *by_name, *own]]
    return [owner for owner in owners if owner]
