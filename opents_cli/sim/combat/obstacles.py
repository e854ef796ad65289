"""Shooting at walls, trees and bridges."""

from typing import Final

from opents_cli.core.geometry import CELL, STEPS, cell_at, cell_distance, cell_x, cell_y
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import ICE
from opents_cli.defs.terrain import Overlay
from opents_cli.defs.weapons import ARMORS, WOOD, Warhead
from opents_cli.formats.ini_stack import Section
from opents_cli.sim.combat.armament import longest_range
from opents_cli.sim.combat.reach import can_demolish, in_range
from opents_cli.sim.movement.landscape import clear_obstacle
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.queue import restore
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, Spot
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World

_FARTHEST_ATTACKER: Final = 32 * CELL
_BLOCK: Final = 8


def batter(world: World, cell: int, damage: int, warhead: Warhead) -> None:
    """A blast's effect on the wall, tree, veinhole or ice in its cell."""
    rules, hole = world.rules.combat, world.combat.veinholes.get(cell)
    if hole is not None and hole.health > 0:
        hole.health -= _harm(damage, warhead, rules.veinhole)
        if hole.health <= 0:
            call_off_attack(world, world.spot(cell))
    if warhead.cracks_ice and world.ground.land[cell] == ICE:
        world.combat.cracked_until[cell] = world.turn + rules.ice_mending_turns
    overlay, tree = world.ground.overlays.get(cell), world.ground.scenery.get(cell)
    if overlay is not None and overlay.is_wall and breaks_wall(warhead, overlay):
        _batter_wall(world, cell, overlay, damage)
    elif tree is not None and warhead.breaks_wood and not tree.immune:
        section = world.rules.ini.section(tree.id)
        harm = _harm(damage, warhead, section)
        lost = world.combat.wear[cell] = world.combat.wear.get(cell, 0) + harm
        if lost >= section.integer("Strength", rules.tree_strength):
            _fell(world, cell)


def _harm(damage: int, warhead: Warhead, terrain_type: Section) -> int:
    return max(int(damage * warhead.verses[terrain_type.choice("Armor", ARMORS, WOOD)]), 1)


def batter_bridge(world: World, at: Place, damage: int, warhead: Warhead) -> None:
    """A high span falls to the second blast that damages it, and a low one to the first."""
    if not warhead.breaks_walls or not is_on_breakable_bridge(world, at):
        return
    if world.chance.between(1, world.rules.combat.bridge_strength) >= damage:
        return
    stage = world.combat.wear[at.cell] = world.combat.wear.get(at.cell, 0) + 1
    if stage > 1 or not at.on_bridge:
        del world.combat.wear[at.cell]
        world.hooks.bridge_broken(world, at.cell)


def holds_obstacle(world: World, place: Place) -> bool:
    """Whether there is a wall, tree, bridge or veinhole there to shoot at."""
    hole = world.combat.veinholes.get(place.cell)
    if hole is not None:
        return hole.health > 0
    overlay = world.ground.overlays.get(place.cell)
    walled = overlay is not None and overlay.is_wall
    return walled or place.cell in world.ground.scenery or place.cell in world.ground.bridges


def is_on_breakable_bridge(world: World, place: Place) -> bool:
    bridge = world.ground.bridges.get(place.cell) if world.rules.combat.bridges_fall else None
    return bridge is not None and (place.on_bridge or not bridge.is_high)


def breaks_wall(warhead: Warhead, wall: Overlay) -> bool:
    if warhead.breaks_walls:
        return True
    return warhead.breaks_wood and wall.section.choice("Armor", ARMORS, 0) == WOOD


def wall_in_range(world: World, actor: Actor) -> Spot | None:
    """The nearest enemy wall, which the computer shoots at when it finds nothing better."""
    house = actor.house
    if actor.combat.no_walls_from == actor.cell or house.human:
        return None
    nearest: Spot | None = None
    if world.rules.combat.destroys_walls[house.biases.slot] and can_demolish(actor, False):
        for cell in _walls_around(world, actor.cell, longest_range(actor) // CELL):
            if cell in world.ground.overlays and _owner_bit(world, cell) & ~house.allies:
                wall = world.spot(cell)
                closer = nearest is None or actor.distance(wall) < actor.distance(nearest)
                if closer and in_range(world, actor, wall):
                    nearest = wall
    if nearest is None:
        actor.combat.no_walls_from = actor.cell
    return nearest


def _batter_wall(world: World, cell: int, wall: Overlay, damage: int) -> None:
    """A wall's Strength is the damage that is sure to take it down a stage."""
    if world.chance.between(0, max(wall.section.integer("Strength", 1), 1)) >= damage:
        return
    stage = world.combat.wear[cell] = world.combat.wear.get(cell, 0) + 1
    stages = world.rules.art.section(wall.section.text("Image", wall.id)).integer("DamageLevels", 1)
    joined = any(world.ground.overlays.get(cell + step) is wall for step in STEPS[::2])
    if stage >= (stages if joined else stages - 1):
        _fell(world, cell)


def _fell(world: World, cell: int) -> None:
    clear_obstacle(world, cell)
    call_off_attack(world, world.spot(cell))


def call_off_attack(world: World, spot: Spot) -> None:
    for actor in world.space.near(spot.x, spot.y, _FARTHEST_ATTACKER, ANY_HOUSE):
        if actor.target is spot:
            set_target(world, actor, None, f"what stood on {spot.label()} is down")
            restore(world, actor)
            team = actor.team
            if team is not None and team.mission_target is spot and actor.destination is not spot:
                team.target = team.mission_target = None


def _walls_around(world: World, center: int, cells: int) -> list[int]:
    walls = world.combat.walls
    if walls is None:
        walls = world.combat.walls = {}
        for cell, overlay in world.ground.overlays.items():
            if overlay.is_wall:
                block = cell_at(cell_x(cell) // _BLOCK, cell_y(cell) // _BLOCK)
                walls.setdefault(block, []).append(cell)
    found: list[int] = []
    if walls:
        x, y = cell_x(center), cell_y(center)
        right, bottom = min(x + cells, world.terrain.columns), min(y + cells, world.terrain.rows)
        for row in range(max(y - cells, 0) // _BLOCK, bottom // _BLOCK + 1):
            for column in range(max(x - cells, 0) // _BLOCK, right // _BLOCK + 1):
                found += walls.get(cell_at(column, row), [])
    return found


def _owner_bit(world: World, cell: int) -> int:
    """A map's wall belongs to the owner of the nearest structure that the map places."""
    bit = world.combat.wall_owners.get(cell)
    if bit is None:
        bit, least = 0, 0
        for placement in world.data.placements:
            if placement.type.kind == STRUCTURE:
                distance = cell_distance(cell, placement.cell)
                house = world.house_named(placement.house) if not bit or distance < least else None
                if house is not None and house.setup.section.flag("WallOwner", True):
                    bit, least = house.bit, distance
        world.combat.wall_owners[cell] = bit
    return bit
