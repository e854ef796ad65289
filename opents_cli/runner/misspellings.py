"""Warnings about input that is allowed, but is more likely a slip of the finger."""

from collections.abc import Iterator

from opents_cli.core.problems import Notice, Position, near_miss
from opents_cli.defs.stage import Stage
from opents_cli.load.scenario import Scenario
from opents_cli.load.scenario_request import SETTING_FILE


def misspellings(scenario: Scenario, stage: Stage) -> list[Notice]:
    """Once the run is over, since a type is read only when it is first needed."""
    return [*_invented_houses(scenario, stage), *_unread_settings(scenario, stage)]


def _invented_houses(scenario: Scenario, stage: Stage) -> Iterator[Notice]:
    if not scenario.request.houses:
        return
    registered = stage.rules.ini.section("Houses").registered()
    known = {name.lower() for name in registered}
    for wanted in scenario.request.houses:
        house = stage.find_house(wanted.name)
        is_new = house is not None and (house.country or house.id).lower() not in known
        if is_new and (hint := near_miss(wanted.name, registered)):
            yield Notice(wanted.position, f"{wanted.name} is a new house. {hint}")


def _unread_settings(scenario: Scenario, stage: Stage) -> Iterator[Notice]:
    stacks = (stage.rules.ini, stage.teams.ini, stage.map)
    for file in scenario.request.ini:
        for title, part in file.sections.items() if file.name == SETTING_FILE else ():
            sections = [stack.section(title) for stack in stacks]
            for key in part.values():
                if any(key in section.asked for section in sections):
                    continue
                others = [
                    each for section in sections for each in section.parts if each is not part
                ]
                keys = [each for other in others for each in other.values()]
                titles = [
                    each
                    for stack in stacks
                    for other in stack.files
                    if other is not file
                    for each in other.sections
                ]
                hint = (
                    ""
                    if key in keys
                    else near_miss(key, keys)
                    if others
                    else near_miss(title, titles)
                )
                message = f"nothing in this run reads {title}.{key}. {hint}".strip()
                yield Notice(Position(SETTING_FILE), message)
