"""Putting a finished structure on the map, for the player and for a computer alike."""

from typing import Final

from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import OUTSIDE, Overlay
from opents_cli.sim.bases.extent import structures_of
from opents_cli.sim.bases.nodes import first_unbuilt
from opents_cli.sim.bases.sites import Grounds, adjoins, central_site
from opents_cli.sim.movement.landscape import clear_obstacle, resurface
from opents_cli.sim.movement.room import site_obstruction
from opents_cli.sim.orders.deploying import start_buildup
from opents_cli.sim.orders.idle import scatter
from opents_cli.sim.orders.lifecycle import create, put, remove
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.base import PlanEntry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.trace.records import cell_field

# What comes of a factory's attempt to let its product out.
DELIVERED: Final = 0
BLOCKED: Final = 1
"""For now: it tries again after `PlacementDelay`."""
ABANDONED: Final = 2


def can_place(world: World, house: House, of_type: ObjectType, cell: int) -> bool:
    if of_type.production.upgrade_of:
        host = world.space.structures.get(cell)
        return host is not None and host.house is house and takes_upgrade(host, of_type)
    if _replaces_wall(world, of_type, cell):
        return True
    return not site_obstruction(world, of_type, cell, None) and not _has_overlay(
        world, of_type, cell
    )


def takes_upgrade(host: Actor, upgrade: ObjectType) -> bool:
    slots = host.type.production.upgrade_slots if upgrade.production.upgrade_stacks else 1
    return upgrade.production.upgrades(host.type.id) and len(host.upgrades) < max(slots, 1)


def place(world: World, house: House, of_type: ObjectType, cell: int, name: str = "") -> Actor:
    """Call where `can_place`. Returns the structure, or the host of an upgrade.

    An upgrade or a wall is an object only for as long as it takes to count as built.
    """
    production = of_type.production
    built = create(world, of_type, house, name)
    if production.upgrade_of or production.wall_overlay:
        built.watched = False
    world.emit("built", {"type": of_type.id, "house": house.id, "cell": cell_field(cell)})
    if production.upgrade_of:
        host = world.space.structures[cell]
        host.upgrades.append(of_type)
        host.health = host.type.strength
        world.stir(host)
        world.hooks.built(world, built)
        remove(world, built, f"became part of {host.id}")
        world.hooks.upgraded(world, host)
        return host
    if production.wall_overlay:
        overlay = Overlay(world.rules.ini.section(production.wall_overlay))
        resurface(world, cell, overlay, overlay.land)
        world.combat.note_wall(cell, house.bit)
        world.hooks.built(world, built)
        remove(world, built, "became a wall")
        return built
    if _replaces_wall(world, of_type, cell):
        clear_obstacle(world, cell)
    start_buildup(world, built)
    put(world, built, cell)
    world.note(built, f"built by {house.id}")
    world.hooks.built(world, built)
    return built


def place_by_plan(world: World, house: House, of_type: ObjectType) -> int:
    """A computer places what its yard has finished, and notes the cell in its plan."""
    nodes, index = house.base.nodes, first_unbuilt(world, house, of_type)
    node = nodes[index] if index >= 0 else PlanEntry(0, of_type)
    node.cell = cell = _site(world, house, of_type, node.cell)
    if cell != NO_CELL and can_place(world, house, of_type, cell):
        place(world, house, of_type, cell)
        if of_type.id.lower() == world.rules.bases.wall_tower.lower():
            _move_weapon_to(nodes[index + 1 :], cell)
        return DELIVERED
    if cell != NO_CELL and _ask_friends_off(world, house, of_type, cell):
        return BLOCKED
    homeless = cell == NO_CELL and bool(of_type.production.upgrade_of)
    if index >= 0 and (homeless or (cell != NO_CELL and _is_part_of_wall(of_type))):
        del nodes[index]
    else:
        for each in nodes:
            if each.cell == cell:
                each.cell = NO_CELL
    return ABANDONED


def _site(world: World, house: House, of_type: ObjectType, planned: int) -> int:
    if not of_type.production.upgrade_of:
        if planned != NO_CELL and (
            house.base.follows_map or adjoins(world, house, Grounds(world, house), of_type, planned)
        ):
            return planned
        return central_site(world, house, of_type)
    if planned != NO_CELL and can_place(world, house, of_type, planned):
        return planned
    hosts = [each for each in structures_of(house) if takes_upgrade(each, of_type)]
    return min(hosts, key=lambda host: len(host.upgrades)).cell if hosts else NO_CELL


def _move_weapon_to(later: list[PlanEntry], tower_cell: int) -> None:
    for node in later:
        if node.type is not None and node.type.production.base_defense:
            node.cell = tower_cell
            return


def _ask_friends_off(world: World, house: House, of_type: ObjectType, corner: int) -> bool:
    """Whether friends stand on the site, and nothing else that would stay."""
    if world.terrain.area_of(corner) == OUTSIDE or _has_overlay(world, of_type, corner):
        return False
    friends: list[Actor] = []
    for offset in of_type.footprint:
        cell = corner + offset
        if cell in world.space.structures or cell in world.ground.scenery:
            return False
        friends += world.space.holders.get(cell * 2, [])
    if not all(each.kind != STRUCTURE and each.house.is_ally(house) for each in friends):
        return False
    for friend in friends:
        scatter(world, friend, None, True)
    return bool(friends)


def _has_overlay(world: World, of_type: ObjectType, corner: int) -> bool:
    return any(corner + offset in world.ground.overlays for offset in of_type.footprint)


def _is_part_of_wall(of_type: ObjectType) -> bool:
    return of_type.is_gate or bool(of_type.production.wall_overlay)


def _replaces_wall(world: World, of_type: ObjectType, cell: int) -> bool:
    overlay = world.ground.overlays.get(cell)
    is_tower = of_type.id.lower() == world.rules.bases.wall_tower.lower()
    return is_tower and overlay is not None and overlay.is_wall
