"""How an audit raises each team: as the first trigger, AI trigger or script that names it does."""

from typing import Final, NamedTuple

from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue.actions import DESTROY_TEAM, RESIZE_VIEW
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import TeamType
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.model import raising
from opents_cli.model.mission import model_of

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


def way_to_raise(data: GameData, of_type: TeamType) -> Way | None:
    """None if nothing names it."""
    for each in model_of(data).usage.raisings(of_type):
        if isinstance(each.by, AiTrigger):
            owner = data.find_house(each.by.owner)
            return Way(BUILT, AI_TRIGGER, owner=owner.id if owner else "")
        if each.way == raising.CHANGED:
            return Way(RECRUITED, SCRIPT)
        if each.way & raising.BY_ACTION:
            manner = RECRUITED if each.way == raising.CREATED else DELIVERED
            return Way(manner, TRIGGER, each.waypoint)
    return None


def way_for_unused(data: GameData, of_type: TeamType) -> Way:
    placed = of_type.waypoint in data.waypoints
    return Way(DELIVERED if placed else BUILT, NOTHING)


def disbanding_trigger(data: GameData, of_type: TeamType) -> str:
    """The first trigger that destroys the team. Authors use one to end an endless line."""
    triggers = model_of(data).graph.causes(DESTROY_TEAM, of_type)
    return triggers[0].label() if triggers else ""


def widest_view(data: GameData) -> str:
    """The largest playable area that a trigger sets, as LocalSize writes it, or empty."""
    areas = [action.area for _, action in model_of(data).graph.numbered(RESIZE_VIEW)]
    return ",".join(map(str, max(areas, key=lambda area: area[2] * area[3], default=[])))
