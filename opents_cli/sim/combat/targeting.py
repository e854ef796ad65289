"""Choosing what to attack."""

from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.combat import CLOAK
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.sim.combat.armament import has_ability, longest_range, primary, punch
from opents_cli.sim.combat.candidates import QUARRIES
from opents_cli.sim.combat.map_scan import MapSearch
from opents_cli.sim.combat.ring_scan import WEAPON_RANGE, scan_rings
from opents_cli.sim.combat.threat import regional_threat
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World

_WIDEST_AREA: Final = 16 * CELL
_NARROWEST_PATROL: Final = 7 * CELL
_HEALERS_RADIUS: Final = 2 * CELL
_RECAPTURE_RADIUS: Final = 15 * CELL


def best_target(world: World, actor: Actor, quarry: int, only_house_enemy: bool) -> Actor | None:
    """The Attack line's search of the whole map. `quarry` is the script's own number."""
    asked = QUARRIES.get(quarry)
    enemy = actor.house.enemy
    if asked is None or (only_house_enemy and enemy is None):
        return None
    houses = enemy.bit if only_house_enemy and enemy is not None else ANY_HOUSE
    return search_map(world, actor, asked, actor, houses)


def search_map(world: World, actor: Actor, asked: int, origin: Place, houses: int) -> Actor | None:
    return _lost_structure(world, actor) or MapSearch(world, actor, asked, origin).run(houses)


def target_in_range(world: World, actor: Actor) -> Actor | None:
    """The best target within its guard radius, as an object on guard or on the move finds one."""
    combat = actor.type.combat
    radius = WEAPON_RANGE if combat.engineer else combat.guard_range
    if actor.mission == GUARD:
        if actor.house.human and has_ability(actor, CLOAK):
            return None
        if punch(actor) < 0:
            radius = _HEALERS_RADIUS
    if radius == WEAPON_RANGE and primary(actor) is None:
        return None
    return scan_rings(world, actor, actor.cell, radius, False)


def target_in_area(world: World, actor: Actor) -> Actor | None:
    """The best target within its area radius that it could travel to."""
    return target_around(world, actor, actor.cell, area_radius(actor))


def target_around(world: World, actor: Actor, center: int, radius: int) -> Actor | None:
    if radius == 0:
        return None
    zoned = actor.kind != AIRCRAFT and actor.kind != STRUCTURE
    return _lost_structure(world, actor) or scan_rings(world, actor, center, radius, zoned)


def area_radius(actor: Actor) -> int:
    return min(2 * (actor.type.combat.guard_range or longest_range(actor)), _WIDEST_AREA)


def patrol_radius(actor: Actor) -> int:
    return max(area_radius(actor), _NARROWEST_PATROL)


def threat_at(world: World, actor: Actor, cell: int) -> int:
    """How dangerous the cell's surroundings are to the object's house, for lines 46 and 47."""
    return regional_threat(world, actor, cell)


def _lost_structure(world: World, actor: Actor) -> Actor | None:
    """A computer's engineer goes straight for what was last captured from its house."""
    house = actor.house
    if house.human or not actor.type.combat.infiltrates or primary(actor) is not None:
        return None
    lost = world.battle.lost_structures.get(house.index)
    if lost is None or lost.house is house or not lost.in_play():
        return None
    return lost if actor.distance(lost) < _RECAPTURE_RADIUS else None
