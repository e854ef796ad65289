"""Choosing what to attack."""

from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.combat import CLOAK
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.sim.combat.armament import combat_damage, has_ability, longest_range, primary
from opents_cli.sim.combat.candidates import (
    ANYTHING,
    QUARRIES,
    accepts,
    is_of_kind,
    request_of,
)
from opents_cli.sim.combat.map_scan import scan_map
from opents_cli.sim.combat.ring_scan import WEAPON_RANGE, scan_rings
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World

_WIDEST_AREA: Final = 16 * CELL
_NARROWEST_PATROL: Final = 7 * CELL
_HEALERS_RADIUS: Final = 2 * CELL
_RECAPTURE_RADIUS: Final = 15 * CELL
_UNTIL_THE_NEXT_SCAN: Final = 60
"""Turns within which even an idle object would have looked, and so ended its short sight."""


def best_target(world: World, actor: Actor, quarry: int, only_house_enemy: bool) -> Actor | None:
    """The Attack line's search of the whole map. `quarry` is the script's own number."""
    asked = QUARRIES.get(quarry)
    enemy = actor.house.enemy
    if asked is None or (only_house_enemy and enemy is None):
        return None
    houses = enemy.bit if only_house_enemy and enemy is not None else ANY_HOUSE
    return search_map(world, actor, asked, actor, houses)


def search_map(world: World, actor: Actor, asked: int, origin: Place, houses: int) -> Actor | None:
    if world.turn < actor.combat.short_sighted_until:
        return _short_sighted_scan(world, actor, asked)
    return _lost_structure(world, actor) or scan_map(world, actor, asked, origin, houses)


def is_alone(world: World, actor: Actor, radius: int) -> bool:
    """Nearly every search of a run would find nobody, and this says so at a glance.

    False proves nothing.
    """
    combat, state, enemies = actor.type.combat, actor.combat, ~actor.house.allies
    if combat.combat_damage < 0 or state.berserk or combat.engineer:
        return False
    if actor.upgrades:
        if combat_damage(actor) < 0:
            return False
        for upgrade in actor.upgrades:
            radius = max(radius, upgrade.combat.farthest_hit)
    watch, x, y = state.watch, actor.x, actor.y
    known = watch.x == x and watch.y == y and watch.radius >= radius and watch.houses == enemies
    if known and watch.intruder is None:
        return True
    stays = not actor.motion.moving and actor.destination is None
    return stays and world.space.look(watch, x, y, radius, enemies)


def target_in_range(world: World, actor: Actor) -> Actor | None:
    """The best target within its guard radius, as an object on guard or on the move finds one."""
    combat = actor.type.combat
    if is_alone(world, actor, combat.scan_radius):
        return None
    radius = WEAPON_RANGE if combat.engineer else combat.guard_range
    if actor.mission == GUARD:
        if actor.house.human and has_ability(actor, CLOAK):
            return None
        if combat_damage(actor) < 0:
            radius = _HEALERS_RADIUS
    if radius == WEAPON_RANGE and primary(actor) is None:
        return None
    return scan_rings(world, actor, actor.cell, radius, False)


def target_around(world: World, actor: Actor, center: int, radius: int) -> Actor | None:
    """The best target in the rings round a cell that the object could travel to."""
    if radius == 0:
        return None
    if world.turn < actor.combat.short_sighted_until:
        return _short_sighted_scan(world, actor, ANYTHING)
    if not actor.type.combat.infiltrates and is_alone(world, actor, radius):
        return None
    zoned = actor.kind != AIRCRAFT and actor.kind != STRUCTURE
    return _lost_structure(world, actor) or scan_rings(world, actor, center, radius, zoned)


def area_radius(actor: Actor) -> int:
    return min(2 * (actor.type.combat.guard_range or longest_range(actor)), _WIDEST_AREA)


def patrol_radius(actor: Actor) -> int:
    return max(area_radius(actor), _NARROWEST_PATROL)


def shorten_sight(world: World, actor: Actor) -> None:
    actor.combat.short_sighted_until = world.turn + _UNTIL_THE_NEXT_SCAN


def _short_sighted_scan(world: World, actor: Actor, asked: int) -> Actor | None:
    """Finding nothing lifts the restriction."""
    found, request = target_in_range(world, actor), request_of(actor, asked)
    if found is not None and is_of_kind(found, request) and accepts(world, actor, found, request):
        return found
    actor.combat.short_sighted_until = 0
    return None


def _lost_structure(world: World, actor: Actor) -> Actor | None:
    """A computer's engineer goes straight for what was last captured from its house."""
    house = actor.house
    if house.human or not actor.type.combat.infiltrates or primary(actor) is not None:
        return None
    lost = world.combat.lost_structures.get(house.index)
    if lost is None or lost.house is house or not lost.in_play():
        return None
    return lost if actor.distance(lost) < _RECAPTURE_RADIUS else None
