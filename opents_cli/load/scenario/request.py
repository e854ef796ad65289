"""Builds the `LoadRequest` of a scenario, and applies the command line to it."""

from collections.abc import Callable
from pathlib import Path

from opents_cli.core import limits
from opents_cli.core.geometry import cell_at
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.defs.setup import DIFFICULTIES, ENGINES
from opents_cli.formats.ini import IniFile
from opents_cli.load.project import Project, find_project, game_folders
from opents_cli.load.request import Grid, HouseRequest, LoadRequest, Overrides
from opents_cli.load.scenario.format import Cell, ScenarioFile, Waypoint
from opents_cli.load.scenario.lobby import lobby_of, overridden_lobby
from opents_cli.load.scenario.paths import as_list, find_file, find_folder, named_folder
from opents_cli.load.snapshot import is_snapshot

SETTING_FILE = "--set"
"""What messages call the source of a value that the command line gave."""
_CHOICES = {"difficulty": DIFFICULTIES, "engine": ENGINES, "mode": ("campaign", "skirmish")}


def load_request(file: ScenarioFile, base: Path, overrides: Overrides) -> LoadRequest:
    _check_ground(file)

    def paths(
        key: str, find: Callable[[Path, str, Position], Path] = find_file, first: int = 0
    ) -> list[Path]:
        given = as_list(getattr(file, key))[first:]
        if len(given) > limits.PATHS:
            raise InputError(f"{key} has more than the limit of {limits.PATHS} paths", file.at(key))
        return [find(base, written, file.at(key)) for written in given]

    request = LoadRequest(
        map=None if file.map is None else find_file(base, file.map, file.at("map")),
        grid=None if file.grid is None else _grid(file),
        rules=paths("rules"),
        art=paths("art"),
        ai=paths("ai"),
        ini=_ini(file),
        mode=file.mode,
        player=file.player,
        player_position=file.at("player"),
        difficulty=file.difficulty,
        houses=_houses(file),
        team_types=[team.type for team in file.teams.values()],
        waypoints=_waypoints(file),
        lobby=lobby_of(file),
    )
    project = find_project(*([request.map] if request.map else request.ai[:1]), base)
    if "engine" in file.given():
        overrides = overrides._replace(engine=overrides.engine or file.engine)
    if file.game and not overrides.game:
        request = request._replace(game=paths("game", find_folder))
    elif file.game:
        named = list(map(named_folder, overrides.game))
        # A snapshot stands in for the first folder alone.
        own = paths("game", find_folder, 1) if is_snapshot(named[0]) else []
        request = request._replace(game=[named[0], *own, *named[1:]])
    return overridden(request, overrides, project)


def overridden(request: LoadRequest, overrides: Overrides, project: Project | None) -> LoadRequest:
    """With the command line's choices, and the project's where nothing else makes one."""
    for key, choices in _CHOICES.items():
        value = getattr(overrides, key)
        if value is not None and value not in choices:
            raise InputError(f"{key} must be {listed(choices, 'or')}, not {value!r}")
    if not request.game:
        folders = game_folders(overrides.game, project)
        request = request._replace(game=folders.all(), base_folders=len(folders.base) or 1)
    return request._replace(
        ini=[*request.ini, *map(_setting, overrides.settings)],
        engine=overrides.engine or (project and project.engine) or request.engine,
        mode=overrides.mode or request.mode,
        player=overrides.player or request.player,
        player_position=Position("--player") if overrides.player else request.player_position,
        difficulty=overrides.difficulty or request.difficulty,
        lobby=overridden_lobby(request.lobby, overrides),
    )


def _setting(text: str) -> IniFile:
    name, _, value = text.partition("=")
    section, _, key = name.partition(".")
    file = IniFile(SETTING_FILE, f"[{section}]\n{key}={value}", first_line=-1)
    if not text.isprintable() or not any(
        part.values() for part in file.sections.values() if part.name
    ):
        raise InputError(
            f"{text!r} does not set a value",
            hint="Write Section.Key=Value, as in General.CloseEnough=3.",
        )
    return file


def _check_ground(file: ScenarioFile) -> None:
    if "grid" in file.given() and file.grid is None:
        raise _not_a_block(file, "grid")
    if file.map is None and file.grid is None:
        raise InputError("a scenario needs a map or a grid", file.at())
    if file.map is None and file.lobby is not None:
        raise InputError("a scenario with a grid takes no lobby", file.at("lobby"))
    if file.map is not None:
        for key in ("grid", "heights", "tunnels"):
            if getattr(file, key):
                raise InputError(f"a scenario with a map takes no {key}", file.at(key))


def _grid(file: ScenarioFile) -> Grid:
    rows, position = _rows(file, "grid")
    heights, heights_position = _rows(file, "heights") if file.heights else ([], file.at())
    tunnels = [
        (_own_cell(file, each.from_, each.at()), _own_cell(file, each.to, each.at()), each.at())
        for each in file.tunnels
    ]
    return Grid(rows, position, heights, heights_position, tunnels)


def _waypoints(file: ScenarioFile) -> dict[int, int]:
    return {number: cell_at(*point) for number, point in file.waypoints.items()}


def _own_cell(file: ScenarioFile, cell: Cell, at: Position) -> int:
    """A tunnel's cell. The ground is made before any waypoints but the scenario's are read."""
    if not isinstance(cell, Waypoint):
        return cell_at(*cell)
    if cell.waypoint not in file.waypoints:
        raise InputError(f"there is no waypoint {cell.waypoint} under waypoints", at)
    return cell_at(*file.waypoints[cell.waypoint])


def _rows(file: ScenarioFile, key: str) -> tuple[list[str], Position]:
    text, (name, line) = getattr(file, key), _text_position(file, key)
    if file.given()[key].style != "|" and " " in text.strip():
        raise _not_a_block(file, key)
    blank = text[: len(text) - len(text.lstrip())].count("\n")
    return [row.strip() for row in text.strip().split("\n")], Position(name, line + blank)


def _ini(file: ScenarioFile) -> list[IniFile]:
    if not file.ini.strip():
        return []
    if file.given()["ini"].style in ("", ">"):
        raise _not_a_block(file, "ini")
    name, line = _text_position(file, "ini")
    return [IniFile(name, file.ini, line)]


def _text_position(file: ScenarioFile, key: str) -> Position:
    name, line = file.at(key)
    return Position(name, line + 1 if file.given()[key].style == "|" else line)


def _not_a_block(file: ScenarioFile, key: str) -> InputError:
    return InputError(
        f"the lines of {key} are lost or run together",
        file.at(key),
        f"Write `{key}: |` and indent its lines beneath.",
    )


def _houses(file: ScenarioFile) -> list[HouseRequest]:
    houses: dict[str, HouseRequest] = {}
    for name, entry in file.houses.items():
        if name.lower() in houses:
            raise InputError(f"the house {name} is listed twice", entry.at())
        allies = None if entry.allies is None else as_list(entry.allies)
        houses[name.lower()] = HouseRequest(
            name,
            entry.at(),
            allies=allies,
            credits=entry.credits,
            acts_like=entry.acts_like,
            tech_level=entry.tech_level,
            enemy=entry.enemy,
            ai_triggers=entry.ai_triggers,
        )
    for placed in file.objects.values():
        if placed.house:
            houses.setdefault(placed.house.lower(), HouseRequest(placed.house, placed.at("house")))
    if len(houses) > limits.HOUSES:
        position = list(houses.values())[limits.HOUSES].position
        raise InputError(f"more than the limit of {limits.HOUSES} houses", position)
    return list(houses.values())
