"""Script lines in words."""

from opents_cli.core.geometry import COMPASS, NO_CELL, cell_text, unpack_cell
from opents_cli.core.words import counted
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.team_missions import (
    PROPERTIES,
    QUARRIES,
    TEAM_MISSIONS,
    UNLOAD_MODES,
    LineArgument,
    halves,
)
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.teams import ScriptLine
from opents_cli.defs.trigger_wording import describe_number


def describe_line(data: GameData, line: ScriptLine) -> str:
    """As in "Do this... Area Guard" or "Attack enemy building: nearest GDI Power Plant"."""
    mission = TEAM_MISSIONS.get(line.mission)
    if mission is None:
        return f"unknown mission {line.mission}"
    if mission.argument is None:
        return mission.name
    joint = " " if mission.name.endswith("...") else ": "
    return mission.name + joint + describe_argument(data, line)


def describe_argument(data: GameData, line: ScriptLine) -> str:
    argument, number = TEAM_MISSIONS[line.mission].argument, line.argument
    if argument is Argument.WAYPOINT:
        cell = data.waypoints.get(number)
        return f"{number} (not placed)" if cell is None else f"{number} at {cell_text(cell)}"
    if isinstance(argument, Argument):
        return describe_number(data, argument, number)
    if argument is LineArgument.BUILDING:
        index, ranking = halves(number)
        structure = data.rules.type_at(STRUCTURE, index)
        name = f"unknown structure {index}" if structure is None else structure.name or structure.id
        return f"{_one_of(PROPERTIES, ranking, 'property')} {name}"
    if argument is LineArgument.SCRIPT:
        script = data.teams.script_at(number)
        return f"unknown script {number}" if script is None else script.label()
    if argument is LineArgument.TEAM:
        team_type = data.teams.team_at(number)
        return f"unknown TeamType {number}" if team_type is None else team_type.label()
    if argument is LineArgument.LOOPED_ANIMATION:
        return describe_number(data, Argument.ANIMATION, halves(number)[0])
    if argument is LineArgument.CELL:
        cell = unpack_cell(number, data.ini_format)
        return f"{number} (off the map)" if cell == NO_CELL else cell_text(cell)
    return _plain_argument(argument, number)


def _plain_argument(argument: LineArgument | None, number: int) -> str:
    if argument is LineArgument.QUARRY:
        return _one_of(QUARRIES, number, "quarry")
    if argument is LineArgument.UNLOAD_MODE:
        return _one_of(UNLOAD_MODES, number, "mode")
    if argument is LineArgument.DIRECTION:
        return COMPASS[number & 7]
    if argument is LineArgument.LINE:
        return f"{number}, which is line {number - 1}"
    return counted(number, "frame") if argument is LineArgument.FRAMES else f"speed {number}"


def _one_of(names: tuple[str, ...], number: int, noun: str) -> str:
    return names[number] if 0 <= number < len(names) else f"unknown {noun} {number}"
