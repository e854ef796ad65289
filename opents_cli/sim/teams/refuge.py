"""Where a team with Reinforce=yes goes when it falls under strength."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, cell_distance, cell_under, ring
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.movement.room import is_free_for
from opents_cli.sim.movement.threat_map import ThreatMap
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.center import leader_of

_DISTANCES: Final = (2, 3)
"""In cells from the structure's middle."""


def refuge(world: World, team: Team, center: Place) -> int:
    """A cell by the nearest and least threatened unarmed structure, or else the center's."""
    leader, best = leader_of(team), center.cell
    if leader is None or world.rules.dialect.regroups_on_the_spot:
        return best
    least, threats = -1, ThreatMap(world, team.house)
    for structure in team.house.owned[STRUCTURE].values():
        if structure.in_play() and not structure.type.combat.armed:
            middle = cell_under(structure.x, structure.y)
            cost = structure.distance(center) * (threats.at(middle) + 1)
            if structure.type.repairs:
                cost //= 2
            if least < 0 or cost < least:
                cell = _beside(world, leader, middle, center.cell)
                if cell != NO_CELL:
                    best, least = cell, cost
    return best


def _beside(world: World, leader: Actor, middle: int, coming_from: int) -> int:
    for distance in _DISTANCES:
        free = [cell for cell in ring(middle, distance) if is_free_for(world, leader, cell)]
        if free:
            return min([(cell_distance(cell, coming_from), cell) for cell in free])[1]
    return NO_CELL
