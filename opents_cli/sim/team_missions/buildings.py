"""The structure that Attack enemy building and Move to enemy building go for."""

from typing import Final

from opents_cli.core.geometry import cell_under
from opents_cli.defs.catalogue.team_missions import PROPERTIES, halves
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.teams import ScriptLine
from opents_cli.sim.movement.threat_map import ThreatMap
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.team_missions.faults import bad_position

_LEAST_THREAT: Final = 0
_GREATEST_THREAT: Final = 1
_NEAREST: Final = 2


def pick_structure(world: World, team: Team, line: ScriptLine) -> Actor | None:
    """Any of the declared enemy's beats any other. Says why, when there is none."""
    index, ranking = halves(line.argument)
    wanted = world.rules.type_at(STRUCTURE, index)
    if wanted is None:
        raise bad_position(team, index, "BuildingTypes", len(world.rules.type_ids[STRUCTURE]))
    if ranking >= len(PROPERTIES):
        world.note_team(team, f"skipped: property {ranking} is not one of 0 to 3")
        return None
    head = team.members[0]
    enemy = head.house.enemy
    candidates = [
        structure
        for house in world.houses
        if house.counts.get(wanted.id) and (house is enemy or not head.house.is_ally(house))
        for structure in house.owned[STRUCTURE].values()
        if structure.type is wanted and structure.in_play()
    ]
    preferred = [structure for structure in candidates if structure.house is enemy]
    if preferred or team.type.only_house_enemy:
        candidates = preferred
    if not candidates:
        world.note_team(team, _nothing_found(team, head, wanted.id))
        return None
    threats = ThreatMap(world, head.house)
    ranked = [
        (_rank(world, threats, head, each, ranking), each.serial, each) for each in candidates
    ]
    return min(ranked)[2]


def _rank(world: World, threats: ThreatMap, head: Actor, structure: Actor, ranking: int) -> int:
    """Lowest first."""
    if ranking in (_LEAST_THREAT, _GREATEST_THREAT):
        threat = threats.at(cell_under(structure.x, structure.y))
        return threat if ranking == _LEAST_THREAT else -threat
    distance = head.distance(world.spot(structure.cell))
    return distance if ranking == _NEAREST else -distance


def _nothing_found(team: Team, head: Actor, type_id: str) -> str:
    if not team.type.only_house_enemy:
        return f"no house but {head.house.id} and its allies has a {type_id} standing"
    if head.house.enemy is None:
        return f"skipped: OnlyTargetHouseEnemy=yes, and {head.house.id} has declared no enemy"
    return f"the declared enemy, {head.house.enemy.id}, has no {type_id} standing"
