"""Warnings about input that is allowed, but is unlikely to do what its author meant."""

from collections.abc import Iterator

from opents_cli.core.problems import Notice, Position, near_miss
from opents_cli.defs.game_data import GameData
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.formats.ini import IniSection
from opents_cli.formats.ini_stack import IniStack
from opents_cli.load.scenario.reading import Scenario
from opents_cli.load.scenario.request import SETTING_FILE
from opents_cli.sim.state.world import World


def cautions(scenario: Scenario, world: World) -> list[Notice]:
    """Call it after the run, since a type is read only when it is first needed."""
    data = world.data
    return [
        *_invented_houses(scenario, data),
        *_unread_settings(scenario, data),
        *_loose_ends(scenario, world),
    ]


def _invented_houses(scenario: Scenario, data: GameData) -> Iterator[Notice]:
    if not scenario.request.houses:
        return
    registered = data.rules.ini.section("Houses").registered()
    known = {name.lower() for name in registered}
    for wanted in scenario.request.houses:
        house = data.find_house(wanted.name)
        is_new = house is not None and (house.country or house.id).lower() not in known
        if is_new and (hint := near_miss(wanted.name, registered)):
            yield Notice(wanted.position, f"{wanted.name} is a new house. {hint}")


def _unread_settings(scenario: Scenario, data: GameData) -> Iterator[Notice]:
    stacks = (data.rules.ini, data.teams.ini, data.map)
    settings = [file for file in scenario.request.ini if file.name == SETTING_FILE]
    for part in [part for file in settings for part in file.sections.values()]:
        for key in part.values():
            if not any(key in stack.section(part.name).asked for stack in stacks):
                message = (
                    f"nothing in this run reads {part.name}.{key}. {_respelling(part, key, stacks)}"
                )
                yield Notice(Position(SETTING_FILE), message.strip())


def _respelling(setting: IniSection, key: str, stacks: tuple[IniStack, ...]) -> str:
    files = [file for stack in stacks for file in stack.files if file.name != SETTING_FILE]
    parts = [file.sections[setting.name] for file in files if setting.name in file.sections]
    if not parts:
        return near_miss(setting.name, [title for file in files for title in file.sections])
    keys = [each for part in parts for each in part.values()]
    return "" if key in keys else near_miss(key, keys)


def _loose_ends(scenario: Scenario, world: World) -> Iterator[Notice]:
    """Warns of a team from an `ai` file whose tag or waypoint the scenario lacks."""
    files = [str(path) for path in scenario.request.ai]
    for of_type in dict.fromkeys(team.type for team in world.all_teams):
        missing = {
            "Tag": of_type.tag and world.data.triggers.find_tag(of_type.tag) is None,
            "Waypoint": of_type.waypoint not in (NO_WAYPOINT, *world.waypoints),
        }
        for key in filter(missing.get, missing):
            position, value = of_type.section.position(key), of_type.section.text(key)
            if position.file in files:
                what = "a tag of another file" if key == "Tag" else f"waypoint {of_type.waypoint}"
                message = f"{key}={value} is {what}, which this scenario lacks"
                yield Notice(position, f"{message}, so {of_type.label()} runs without it")
