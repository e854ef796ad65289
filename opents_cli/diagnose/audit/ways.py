"""How a map or AI file would raise each of its teams."""

from collections.abc import Container, Iterator
from typing import Final, NamedTuple

from opents_cli.defs.catalogue.actions import (
    CREATE_TEAM,
    DESTROY_TEAM,
    REINFORCE,
    REINFORCE_AT,
    RESIZE_VIEW,
)
from opents_cli.defs.catalogue.team_missions import CHANGE_TEAM
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import TeamType
from opents_cli.defs.triggers import Action, TriggerType
from opents_cli.defs.waypoints import NO_WAYPOINT

DELIVERED: Final = "delivered"
RECRUITED: Final = "recruited"
BUILT: Final = "built"

TRIGGER: Final = "trigger"
AI_TRIGGER: Final = "ai_trigger"
SCRIPT: Final = "script"
NOTHING: Final = "nothing"


class Way(NamedTuple):
    manner: str
    raiser: str
    """TRIGGER, AI_TRIGGER, SCRIPT or NOTHING."""
    waypoint: int = NO_WAYPOINT
    owner: str = ""
    """The house that an AI trigger raises it for, where that is not simply its House=."""


def ways_to_raise(data: GameData) -> dict[str, Way]:
    """By TeamType ID, the first way that the files give. One that nothing raises is not there."""
    ways: dict[str, Way] = {}
    for trigger in data.triggers.triggers:
        for action in trigger.actions:
            of_type = action.team(data.teams)
            if of_type is not None and action.number == CREATE_TEAM:
                ways.setdefault(of_type.id, Way(RECRUITED, TRIGGER))
            elif of_type is not None and action.number == REINFORCE:
                ways.setdefault(of_type.id, Way(DELIVERED, TRIGGER))
            elif of_type is not None and action.number == REINFORCE_AT:
                ways.setdefault(of_type.id, Way(DELIVERED, TRIGGER, action.waypoint))
    for ai_trigger in data.ai_triggers.all():
        owner = data.find_house(ai_trigger.owner)
        for of_type in ai_trigger.teams:
            ways.setdefault(of_type.id, Way(BUILT, AI_TRIGGER, owner=owner.id if owner else ""))
    for other in data.teams.team_types():
        for line in [] if other.script is None else other.script.lines:
            successor = data.teams.team_at(line.argument) if line.mission == CHANGE_TEAM else None
            if successor is not None:
                ways.setdefault(successor.id, Way(RECRUITED, SCRIPT))
    return ways


def way_for_unused(data: GameData, of_type: TeamType) -> Way:
    placed = of_type.waypoint in data.waypoints
    return Way(DELIVERED if placed else BUILT, NOTHING)


def actions_numbered(
    data: GameData, numbers: Container[int]
) -> Iterator[tuple[TriggerType, Action]]:
    for trigger in data.triggers.triggers:
        for action in trigger.actions:
            if action.number in numbers:
                yield trigger, action


def disbanding_trigger(data: GameData, of_type: TeamType) -> str:
    """The first whose Destroy Team names it: an author's way out of a line that never ends."""
    for trigger, action in actions_numbered(data, [DESTROY_TEAM]):
        if action.team(data.teams) is of_type:
            return trigger.label()
    return ""


def widest_view(data: GameData) -> str:
    """The largest playable area that a trigger sets, as LocalSize writes it, or empty."""
    areas = [action.area for _, action in actions_numbered(data, [RESIZE_VIEW])]
    return ",".join(map(str, max(areas, key=lambda area: area[2] * area[3], default=[])))
