"""From a request to everything that a run needs."""

from opents_cli.core.problems import Notices
from opents_cli.defs.game_data import GameData
from opents_cli.defs.rules import Rules
from opents_cli.defs.teams import TeamBook
from opents_cli.defs.terrain import Terrain
from opents_cli.formats.ini_stack import IniStack
from opents_cli.load.ai_triggers import read_ai_triggers
from opents_cli.load.grid import grid_terrain
from opents_cli.load.houses import read_houses
from opents_cli.load.layers import Layers
from opents_cli.load.map.placements import PlacementReader
from opents_cli.load.map.terrain import map_outline, map_terrain
from opents_cli.load.map.waypoints import read_waypoints
from opents_cli.load.request import LoadRequest
from opents_cli.load.skirmish import base_units, lobby_options
from opents_cli.load.triggers import read_triggers
from opents_cli.load.unmodelled import find_unmodelled


def load_game_data(request: LoadRequest, ground: bool = True) -> GameData:
    """Without `ground` a map's terrain stays packed, which is enough for checking it."""
    return game_data_from(Layers(request, Notices()), request, ground)


def game_data_from(
    layers: Layers, request: LoadRequest, ground: bool = True, rules: Rules | None = None
) -> GameData:
    """`rules` are those of the layers, if the caller has read them already."""
    terrain = _terrain(layers, request, ground)
    rules = rules or Rules(layers.rules, layers.art, layers.options.dialect)
    teams = TeamBook(layers.teams, rules)
    waypoints, off_map = read_waypoints(layers.map, layers.ini_format, terrain.area_of)
    waypoints.update(request.waypoints)
    implied = [] if request.map else _houses_of_teams(layers, request, teams)
    houses = read_houses(layers, request, waypoints, implied)
    placed = PlacementReader(rules, houses, layers.ini_format, terrain.area_of).read(layers.map)
    options = lobby_options(layers.options, rules)
    if options.bases and any(house.start >= 0 for house in houses):
        placed += base_units(rules, houses, waypoints)
    return GameData(
        title=layers.map.section("Basic").text("Name") if request.map else "",
        options=options,
        rules=rules,
        teams=teams,
        triggers=read_triggers(layers.map, layers.ini_format, layers.tutorial, layers.options),
        ai_triggers=read_ai_triggers(layers.ai, layers.map, rules, teams),
        terrain=terrain,
        houses=houses,
        waypoints=waypoints,
        off_map_waypoints=off_map,
        placements=placed,
        map=layers.map,
        ini_format=layers.ini_format,
        files=layers.files,
        unmodelled=find_unmodelled(layers, terrain),
        notices=layers.notices,
    )


def _terrain(layers: Layers, request: LoadRequest, ground: bool) -> Terrain:
    if request.grid is not None:
        return grid_terrain(request.grid)
    return map_terrain(layers) if ground else map_outline(layers)


def _houses_of_teams(layers: Layers, request: LoadRequest, teams: TeamBook) -> list[str]:
    """The owners of the teams that a grid raises, or defines and so may raise by a trigger."""
    own = IniStack([*layers.own_ai, *request.ini], layers.notices).section("TeamTypes").registered()
    listed = teams.team_list
    names = {name.lower() for name in request.team_types if not listed.has(name)}
    by_name = [i for i in listed.ids if names and listed.section(i).text("Name").lower() in names]
    owners = [listed.section(i).reference("House") for i in [*request.team_types, *by_name, *own]]
    return [owner for owner in owners if owner]
