"""How an audit raises each team: as the triggers, AI triggers and scripts that can fire do."""

from typing import Final, NamedTuple

from opents_cli.core.geometry import cell_x, cell_y
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue import actions
from opents_cli.defs.catalogue.actions import DESTROY_TEAM, RESIZE_VIEW
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.team_missions import TEAM_MISSIONS
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import TeamType
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.defs.triggers import TriggerType
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.model import raising
from opents_cli.model.filling import drawing_house
from opents_cli.model.graph import TeamLine
from opents_cli.model.mission import model_of
from opents_cli.model.objectives import lead_up

DELIVERED: Final = "delivered"
RECRUITED: Final = "recruited"
BUILT: Final = "built"

TRIGGER: Final = "trigger"
AI_TRIGGER: Final = "ai_trigger"
SCRIPT: Final = "script"
NOTHING: Final = "nothing"

_ALLIANCES: Final = {
    actions.MAKE_ALLY: (True, True),
    actions.MAKE_ALLY_ONE_WAY: (True, False),
    actions.MAKE_ENEMY: (False, True),
    actions.MAKE_ENEMY_ONE_WAY: (False, False),
}
"""By action, whether it allies, and whether it works both ways."""


class Way(NamedTuple):
    manner: str
    raiser: str
    """TRIGGER, AI_TRIGGER, SCRIPT or NOTHING."""
    waypoint: int = NO_WAYPOINT
    owner: str = ""
    """The house that an AI trigger raises it for."""
    triggers: tuple[str, ...] = ()
    """The IDs of those that raise it in this way, first any that exist on this difficulty."""


def ways_to_raise(data: GameData, of_type: TeamType, on_its_map: bool = True) -> list[Way]:
    """One for each place that it is delivered to, and one if it recruits. Empty if it is unused."""
    model = model_of(data)
    raisings = model.usage.raisings(of_type)
    ways: dict[int | None, Way] = {}
    for each in filter(model.usage.can_happen, raisings) if on_its_map else raisings:
        if way := _way_of(data, each):
            place = way.waypoint if way.manner == DELIVERED else None
            first = ways.setdefault(place, way._replace(triggers=()))
            ways[place] = first._replace(triggers=first.triggers + way.triggers)
    here = [t.id for t, bits in model.graph.live.items() if bits >> data.options.difficulty & 1]
    return [
        way._replace(triggers=tuple(sorted(way.triggers, key=lambda each: each not in here)))
        for way in ways.values()
    ]


def ways_for_unused(data: GameData, of_type: TeamType) -> list[Way]:
    """The ways in which its author may have meant to raise it, likeliest first."""
    written = [_way_of(data, each) for each in model_of(data).usage.raisings(of_type)]
    ways = [Way(way.manner, NOTHING, way.waypoint, way.owner) for way in written if way][:1]
    ways += [Way(DELIVERED, NOTHING)] if of_type.waypoint in data.waypoints else []
    ways += [Way(BUILT, NOTHING)]
    places = stops_of(data, of_type) or _waypoints_by_home(data, of_type)
    ways += [Way(DELIVERED, NOTHING, waypoint) for waypoint in places[:1]]
    return list(dict.fromkeys(ways))


def _waypoints_by_home(data: GameData, of_type: TeamType) -> list[int]:
    """Those of the playable area, nearest first to the first object of the team's house."""
    house = data.find_house(of_type.house)
    placed = (model_of(data).supply.placed(house) if house else []) or data.placements
    home = placed[0].cell if placed else 0
    distances = {
        number: abs(cell_x(cell) - cell_x(home)) + abs(cell_y(cell) - cell_y(home))
        for number, cell in data.waypoints.items()
        if data.terrain.area_of(cell) == PLAYABLE
    }
    return sorted(distances, key=distances.__getitem__)


def _way_of(data: GameData, raised: raising.Raising) -> Way | None:
    by = raised.by
    if isinstance(by, AiTrigger):
        house = drawing_house(model_of(data), by, raised.team)
        return Way(BUILT, AI_TRIGGER, owner=house.id if house else "")
    if isinstance(by, TeamLine):
        return Way(RECRUITED, SCRIPT)
    if not raised.way & raising.BY_ACTION:
        return None
    manner = RECRUITED if raised.way == raising.CREATED else DELIVERED
    return Way(manner, TRIGGER, raised.waypoint, triggers=(by.trigger.id,))


def stops_of(data: GameData, of_type: TeamType) -> list[int]:
    """The waypoints that its script names."""
    return [
        line.argument
        for line in ([] if of_type.script is None else of_type.script.lines)
        if line.mission in TEAM_MISSIONS
        and TEAM_MISSIONS[line.mission].argument is Argument.WAYPOINT
        and line.argument in data.waypoints
    ]


def earlier_triggers(data: GameData, way: Way) -> list[TriggerType]:
    """Those that lead up to the first that raises the team in this way, and then that one."""
    trigger = data.triggers.find(way.triggers[0]) if way.triggers else None
    return [] if trigger is None else lead_up(model_of(data).graph, trigger)


def allies_by_then(data: GameData, way: Way) -> dict[str, list[str]]:
    """The allies of each house whose alliances the earlier triggers change."""
    graph = model_of(data).graph
    allies = {house.id: dict.fromkeys(house.allies, True) for house in data.houses}
    for trigger in earlier_triggers(data, way):
        for action in trigger.actions:
            owner, other = graph.owner(trigger), data.house_numbered(action.value)
            if action.number in _ALLIANCES and owner and other and owner is not other:
                allied, is_mutual = _ALLIANCES[action.number]
                allies[owner.id][other.id] = allied
                allies[other.id] |= {owner.id: allied} if is_mutual else {}
    now = {name: [each for each in others if others[each]] for name, others in allies.items()}
    return {house.id: now[house.id] for house in data.houses if now[house.id] != [*house.allies]}


def disbanding_trigger(data: GameData, of_type: TeamType) -> str:
    """The first trigger that destroys the team. Authors use one to end an endless line."""
    triggers = model_of(data).graph.causes(DESTROY_TEAM, of_type)
    return triggers[0].label() if triggers else ""


def widest_view(data: GameData) -> str:
    """The largest playable area that a trigger sets, as LocalSize writes it, or empty."""
    areas = [action.area for _, action in model_of(data).graph.numbered(RESIZE_VIEW)]
    return ",".join(map(str, max(areas, key=lambda area: area[2] * area[3], default=[])))
