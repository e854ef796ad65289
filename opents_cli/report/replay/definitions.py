"""The houses, types, scripts and colors that appear in a replay."""

import colorsys
from itertools import cycle
from typing import Final

from opents_cli.defs.catalogue.team_missions import CHANGE_SCRIPT
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import KIND_NAMES
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import Script, TeamType
from opents_cli.defs.wording import describe_line
from opents_cli.report.replay.moments import place_in_file
from opents_cli.sim.engine.replay_recorder import Batch
from opents_cli.trace.records import Record

_USUAL_COLORS: Final = {"Gold": "#f5c84c", "DarkRed": "#f0443a", "Grey": "#b9bec4"}
"""For rules without [Colors]."""
_SPARE_COLORS: Final = (
    *("#f5c84c", "#f0443a", "#4d8dff", "#46d160"),
    *("#ff9436", "#4fd8e8", "#b36bff", "#ff7ac2"),
)
"""For the seats of a skirmish, in order, and from the other end for houses with no color."""
_TIBERIUM_GREEN: Final = "#5fe07a"
_MOST_SATURATION: Final = 0.78
_LEAST_VALUE: Final = 0.35
"""Beyond these an object's lit and shaded sides look alike."""


class UsedDefinitions:
    """Notes which types and scripts the tracks name, so that the page holds no others."""

    def __init__(self) -> None:
        self._types: dict[str, dict[str, None]] = {"object": {}, "team": {}}
        self._scripts: dict[str, None] = {}

    def notice(self, batch: Batch) -> None:
        for kind, _, changes in batch:
            if "type" in changes:
                self._types[kind].update(dict.fromkeys(changes["type"][1::2]))
            self._scripts.update(dict.fromkeys(filter(None, changes.get("script", [])[1::2])))

    def describe(self, data: GameData) -> Record:
        """Lists rather than objects by ID, because an ID can be `__proto__`."""
        teams = data.teams
        object_types = filter(None, map(data.rules.find_type, self._types["object"]))
        return {
            "houses": _houses(data),
            "tiberiumTypes": [
                {"id": each.id, "color": _tiberium_color(data, each.id)}
                for each in data.rules.tiberium.types
            ],
            "objectTypes": [_object_type(each) for each in object_types],
            "teamTypes": [
                _team_type(each) for each in filter(None, map(teams.find, self._types["team"]))
            ],
            "scripts": [_script(data, teams.script(each)) for each in self._scripts],
        }


def _houses(data: GameData) -> list[Record]:
    spare = cycle(reversed(_SPARE_COLORS))
    return [
        {
            "id": house.id,
            "color": _SPARE_COLORS[house.start]
            if house.start >= 0
            else _color(data, house.color) or next(spare),
        }
        for house in data.houses
    ]


def _tiberium_color(data: GameData, identifier: str) -> str:
    return _color(data, data.rules.ini.section(identifier).text("Color")) or _TIBERIUM_GREEN


def _color(data: GameData, name: str) -> str | None:
    """[Colors] gives hue, saturation and value, each from 0 to 255."""
    numbers = data.rules.ini.section("Colors").integers(name)
    if len(numbers) != 3:
        return _USUAL_COLORS.get(name)
    hue, saturation, value = (number % 256 / 255 for number in numbers)
    shares = colorsys.hsv_to_rgb(hue, min(saturation, _MOST_SATURATION), max(value, _LEAST_VALUE))
    return "#" + bytes(round(share * 255) for share in shares).hex()


def _object_type(of_type: ObjectType) -> Record:
    return {
        "id": of_type.id,
        "name": of_type.name,
        "kind": KIND_NAMES[of_type.kind],
        "width": of_type.width,
        "depth": of_type.depth,
        "turret": of_type.combat.turret,
        "flat": of_type.is_ghost or of_type.is_firestorm_wall or of_type.repairs,
    }


def _team_type(of_type: TeamType) -> Record:
    force = ", ".join(f"{quota.count} {quota.type.id}" for quota in of_type.quotas)
    return {"id": of_type.id, "name": of_type.name, "force": force}


def _script(data: GameData, script: Script) -> Record:
    lines = [
        {
            "text": describe_line(data, line),
            "written": f"{line.mission},{line.argument}",
            "place": place_in_file(line.position),
            "changesScript": line.mission == CHANGE_SCRIPT,
        }
        for line in script.lines
    ]
    return {"id": script.id, "label": script.label(), "lines": lines}
