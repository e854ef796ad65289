"""The scenario in which an audit tries one team."""

import json
import time
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Final, NamedTuple

import yaml

from opents_cli.core.paths import path_from
from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.teams import TeamType
from opents_cli.diagnose.audit.bases import GRID, build_bases
from opents_cli.diagnose.audit.members import (
    AS_LEFT,
    AS_PLACED,
    TOGETHER,
    supply_friend,
    supply_members,
)
from opents_cli.diagnose.audit.setup import AuditSetup
from opents_cli.diagnose.audit.ways import (
    BUILT,
    DELIVERED,
    NOTHING,
    Way,
    allies_by_then,
    widest_view,
)
from opents_cli.formats.ini_stack import IniStack
from opents_cli.load.files import read_ini_file
from opents_cli.load.game import find_game
from opents_cli.load.game_data import load_game_data
from opents_cli.load.project import find_project, game_folders
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.format import SCENARIO_FORMAT
from opents_cli.load.scenario.reading import Scenario, parse_scenario
from opents_cli.sim.movement.landscape import bridges_near
from opents_cli.trace.records import cell_field

TEAM_ID: Final = "audited"
_WHOLE_MAP: Final = 300
"""A radius in cells."""
_PATH_KEYS: Final = ("map", "ai", "game")


@dataclass(frozen=True)
class AuditedFile:
    """What is audited: a map, or an AI file with or without a map to stage it on."""

    file: Path
    map: Path | None
    overrides: Overrides
    begun: int = field(default_factory=time.time_ns)
    """Keeps the game data cached for one audit from the next, whose files may have changed."""

    def is_map(self) -> bool:
        return "Map" in read_ini_file(self.file).sections

    def names_player(self) -> bool:
        return IniStack([read_ini_file(self.file)], Notices()).section("Basic").has("Player")


class Moment(NamedTuple):
    """When in its mission a team is taken to be raised."""

    opened_up: bool
    """The playable area is at its widest, the bridges are repaired, and the shroud is gone."""
    whereabouts: int
    """Of its members."""


MOMENTS: Final = (
    Moment(False, AS_PLACED),
    *[Moment(True, w) for w in (AS_PLACED, AS_LEFT, TOGETHER)],
)
"""Earliest first. The files do not say when a team is raised, so each is tried in turn."""


@dataclass(frozen=True)
class Plan:
    keys: dict[str, Any]
    """Of the scenario, less its turns and expectations."""
    way: Way
    assumed: list[str]


def team_types_of(subject: AuditedFile) -> list[TeamType]:
    """Those that the file itself lists."""
    data = game_data_for(subject)
    listed = IniStack([read_ini_file(subject.file)], data.notices).section("TeamTypes").registered()
    if not listed and not subject.is_map():
        hint = "Name a map, or an AI file such as AI.ini."
        raise InputError("this file lists no [TeamTypes]", Position(str(subject.file)), hint)
    return [of_type for of_type in map(data.teams.find, listed) if of_type is not None]


@lru_cache(maxsize=8)
def game_data_for(subject: AuditedFile, view: str = "", houses: str = "{}") -> GameData:
    """`houses` is a scenario's key of that name, as JSON so that it can be cached."""
    keys = mission_keys(subject, view) | {"houses": json.loads(houses)}
    return load_game_data(scenario_of(subject, keys).request)


def scenario_of(subject: AuditedFile, keys: dict[str, Any]) -> Scenario:
    return parse_scenario(scenario_text(keys), Path(), name=str(subject.file))


def plan_for(subject: AuditedFile, type_id: str, way: Way, moment: Moment) -> tuple[Plan, GameData]:
    data = game_data_for(subject)
    of_type = data.teams.find(type_id)
    assert of_type is not None
    own, enemy = way.owner or of_type.house, ""
    view = widest_view(data) if moment.opened_up else ""
    houses: dict[str, Any] = {name: {"allies": a} for name, a in allies_by_then(data, way).items()}
    if not subject.is_map():
        way = Way(BUILT, way.raiser)
        own, enemy = _rivals(data, own)
        houses = {own: {"enemy": enemy, "allies": []}, enemy: {"allies": []}}
    if houses or view:
        data = game_data_for(subject, view, json.dumps(houses))
    keys = mission_keys(subject, view) | {"houses": houses, "triggers": False, "past_outcome": True}
    entry: dict[str, Any] = {"type": type_id}
    assumed = ["nothing raises it"] if way.raiser == NOTHING else []
    assumed += ["earlier triggers have changed alliances"] if houses and not enemy else []
    assumed += ["a trigger has widened the playable area"] if view else []
    events = _bridge_repairs(data) if moment.opened_up else []
    assumed += ["the broken bridges have been repaired"] if events else []
    flies = any(quota.type.kind == AIRCRAFT for quota in of_type.quotas)
    has_shroud = data.placements and any(house.human for house in data.houses)
    if moment.opened_up and flies and has_shroud:
        # Aircraft attack only from cells that the player has uncovered, whoever owns them.
        anywhere = cell_field(data.placements[0].cell)
        events.append({"turn": 0, "reveal": anywhere, "radius": _WHOLE_MAP})
        assumed.append("the player has uncovered the map")
    if way.manner == DELIVERED:
        entry["via"] = "reinforce"
        if way.waypoint in data.waypoints:
            entry["waypoint"] = way.waypoint
    else:
        setup = _setup_for(data, type_id, (own, enemy), moment)
        keys["objects"] = setup.objects
        events += setup.events
        assumed += setup.assumed
        if setup.events:
            entry["turn"] = 2
        if own.lower() != of_type.house.lower():
            entry["house"] = own
    keys |= {"events": events, "teams": {TEAM_ID: entry}}
    return Plan(keys, way, assumed), data


def scenario_text(keys: dict[str, Any], folder: Path | None = None) -> str:
    """With a folder, paths are written from there."""

    def written(value: Any) -> Any:
        if isinstance(value, list):
            return [written(path) for path in value]
        return value.as_posix() if folder is None else path_from(folder, value)

    plain = {
        key: written(value) if key in _PATH_KEYS else value
        for key, value in keys.items()
        if value not in ({}, [])
    }
    return yaml.dump(
        plain,
        Dumper=_Dumper,
        sort_keys=False,
        width=120,
        allow_unicode=True,
    )


class _Dumper(yaml.SafeDumper):
    """Writes each object, event and expectation on one line, and text as a block."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: Any = None) -> yaml.MappingNode:
        innermost = not any(isinstance(value, dict) for value in mapping.values())
        return super().represent_mapping(tag, mapping, innermost)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in str(value) else style)


def _setup_for(data: GameData, type_id: str, houses: tuple[str, str], moment: Moment) -> AuditSetup:
    setup, of_type = AuditSetup(data), data.teams.find(type_id)
    house, rival = map(setup.world.house_named, houses)
    if of_type is not None and house is not None:
        if rival is not None:
            build_bases(setup, of_type, house, rival)
        supply_members(setup, of_type, house, moment.whereabouts)
        supply_friend(setup, of_type, house)
    return setup


def _bridge_repairs(data: GameData) -> list[dict[str, Any]]:
    """One for each bridge: a repair takes in all the spans of a chain."""
    events, done = [], []
    for bridge in data.terrain.bridges:
        if bridge.gaps and bridge not in done:
            done += bridges_near(data.terrain, min(bridge.gaps))
            events.append({"turn": 0, "repair_bridge": cell_field(min(bridge.gaps))})
    return events


def _rivals(data: GameData, owner: str) -> tuple[str, str]:
    """An AI trigger ignores House=, but it is the best sign of whose team this is."""
    sides = [house.id for house in data.houses if not house.passive]
    if len(sides) < 2:
        raise InputError("an AI file needs two houses in the rules that are not MultiplayPassive")
    found = data.find_house(owner)
    own = found.id if found is not None and found.id in sides else sides[0]
    return own, next(side for side in sides if side != own)


def mission_keys(subject: AuditedFile, view: str = "") -> dict[str, Any]:
    """Those of a scenario that plays the file as it is, but for a wider playable area."""
    overrides = subject.overrides
    project = find_project(subject.file)
    game = list(game_folders(overrides.game, project).all()) if overrides.game else []
    keys: dict[str, Any] = {"format": SCENARIO_FORMAT, "game": game}
    if subject.is_map():
        keys["map"] = subject.file
        if overrides.mode == "skirmish" or not subject.names_player():
            keys["lobby"] = {"computers": "all"}  # A team can belong to any start position.
    else:
        found = None if game or (project and project.names_game) else find_game(subject.file)
        keys |= {"game": [found] if found else keys["game"], "ai": subject.file, "mode": "campaign"}
        keys |= {"grid": GRID} if subject.map is None else {"map": subject.map, "player": "none"}
    for key in ("mode", "player", "engine", "difficulty", "seed"):
        if getattr(overrides, key) is not None:
            keys[key] = getattr(overrides, key)
    widened = [f"Map.LocalSize={view}"] if view else []
    settings = [setting.partition(".") for setting in (*overrides.settings, *widened)]
    if settings:
        keys["ini"] = "".join(f"[{section}]\n{line}\n" for section, _, line in settings)
    return keys
