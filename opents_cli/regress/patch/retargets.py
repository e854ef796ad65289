"""References by position in a list, and those that a changed list points at something else."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from opents_cli.core.problems import Position
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.team_missions import TEAM_MISSIONS, LineArgument, halves
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import REGISTRIES
from opents_cli.defs.teams import ScriptLine
from opents_cli.defs.trigger_wording import RULES_LISTS, TYPE_KINDS
from opents_cli.defs.triggers import Action, TriggerType

_TITLES: Final[dict[object, str]] = {
    **{argument: REGISTRIES[kind] for argument, kind in TYPE_KINDS.items()},
    **dict(RULES_LISTS.items()),
    Argument.HOUSE: "Houses",
    Argument.PLACED_STRUCTURE: "BuildingTypes",
    LineArgument.BUILDING: "BuildingTypes",
    LineArgument.LOOPED_ANIMATION: "Animations",
    LineArgument.SCRIPT: "ScriptTypes",
    LineArgument.TEAM: "TeamTypes",
}
"""The list that each kind of argument counts along."""
_BY_ID_OR_POSITION: Final = {
    Argument.TEAM: "TeamTypes",
    Argument.TRIGGER: "Triggers",
    Argument.TAG: "Tags",
}
_OVERLAYS: Final = "OverlayTypes"


class Shift(NamedTuple):
    """A position in a list that now holds another entry. Either entry is empty for none."""

    title: str
    number: int
    old: str
    new: str


class Retarget(NamedTuple):
    shift: Shift
    position: Position
    user: str
    """What refers to the position, in words."""


class _Reference(NamedTuple):
    title: str
    number: int
    owner: str
    """What stays the same about the user from one version to the next."""
    position: Position
    user: str


def retargets(old: GameData, new: GameData) -> list[Retarget]:
    """A reference whose number was changed along with the list is not among them."""
    before, after = _lists(old), _lists(new)
    if before == after:
        return []
    written = {each[:3] for each in _references(old, before)}
    found = []
    for title, number, owner, position, user in _references(new, after):
        was, now = (
            ids[title][number] if number < len(ids[title]) else "" for ids in (before, after)
        )
        if was.lower() != now.lower() and (title, number, owner) in written:
            found.append(Retarget(Shift(title, number, was, now), position, user))
    return list(dict.fromkeys(found))


def _lists(data: GameData) -> dict[str, list[str]]:
    titles = (*REGISTRIES, *RULES_LISTS.values(), "Houses", _OVERLAYS)
    return {title: data.rules.ini.section(title).registered() for title in titles} | {
        "ScriptTypes": data.teams.script_list.ids,
        "TeamTypes": data.teams.team_list.ids,
        "Triggers": [trigger.id for trigger in data.triggers.triggers],
        "Tags": [tag.id for tag in data.triggers.tags],
    }


def _references(data: GameData, lists: dict[str, list[str]]) -> list[_Reference]:
    found = [each for trigger in data.triggers.triggers for each in _of_trigger(trigger)]
    for script in map(data.teams.script, data.teams.script_list.ids):
        for index, line in enumerate(script.lines):
            found += _of_line(line, script.id, f"script {script.label()} line {index}")
    laid = {overlay.id for overlay in data.terrain.overlays.values()}
    found += [
        _Reference(_OVERLAYS, n, "", data.map.section("OverlayPack").position(), "its overlays")
        for n, identifier in enumerate(lists[_OVERLAYS])
        if identifier in laid
    ]
    return [each for each in found if each.number >= 0]


def _of_line(line: ScriptLine, script: str, user: str) -> Iterator[_Reference]:
    mission = TEAM_MISSIONS.get(line.mission)
    if mission is not None and mission.argument in _TITLES:
        is_packed = mission.argument in (LineArgument.BUILDING, LineArgument.LOOPED_ANIMATION)
        number = halves(line.argument)[0] if is_packed else line.argument
        owner, user = f"{script} {line.mission}", f"{user}, {mission.name}"
        yield _Reference(_TITLES[mission.argument], number, owner, line.position, user)


def _of_trigger(trigger: TriggerType) -> Iterator[_Reference]:
    def reference(title: str, number: int, name: str, position: Position) -> _Reference:
        user = f"trigger {trigger.label()}, {name}"
        return _Reference(title, number, f"{trigger.id} {name}", position, user)

    for event in trigger.events:
        if event.kind is not None and event.kind.argument in _TITLES:
            title = _TITLES[event.kind.argument]
            yield reference(title, event.value, event.kind.name, event.position)
    for action in trigger.actions:
        if action.kind is not None:
            for title, number in _of_action(action, action.kind.arguments):
                yield reference(title, number, action.kind.name, action.position)


def _of_action(action: Action, arguments: tuple[Argument, ...]) -> Iterator[tuple[str, int]]:
    for argument in arguments:
        if argument in _TITLES:
            is_in_area = argument is Argument.PLACED_STRUCTURE
            yield _TITLES[argument], action.area[0] if is_in_area else action.value
        elif argument in _BY_ID_OR_POSITION and (number := action.list_position()) is not None:
            yield _BY_ID_OR_POSITION[argument], number
