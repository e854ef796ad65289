"""What the player commands, and what each unit of it can hurt or go into."""

from collections.abc import Container, Iterable, Iterator
from typing import Final

from opents_cli.core.geometry import CELL, ring
from opents_cli.defs.combat import C4
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.armament import has_ability, is_underground, primary, secondary
from opents_cli.sim.combat.reach import bears_on, reaches
from opents_cli.sim.movement import routes
from opents_cli.sim.movement.footing import level_of
from opents_cli.sim.movement.room import surroundings
from opents_cli.sim.object_missions.enter import admission_refusal
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.places import Place, Spot
from opents_cli.sim.state.world import World

_LONGEST_SHOT: Final = 20
"""In cells."""


def possessions(world: World) -> list[Actor]:
    return [actor for house in world.houses if house.human for actor in house.actors()]


def is_exposed(world: World, actor: Actor) -> bool:
    """Whether it is where the player can click on it."""
    if actor.kind == STRUCTURE:
        return actor.state == ACTIVE  # It may stand across the edge of the playable area.
    on_the_map = actor.state == ACTIVE and world.terrain.area_of(actor.cell) == PLAYABLE
    return on_the_map and not is_underground(actor)


def takes_orders(world: World, actor: Actor) -> bool:
    return (
        actor.house.human
        and actor.type.selectable
        and not actor.loaner
        and is_exposed(world, actor)
        and (actor.kind == STRUCTURE or actor.type.mobility.speed > 0)
    )


def commanded_units(world: World) -> list[Actor]:
    return [a for a in possessions(world) if a.kind != STRUCTURE and takes_orders(world, a)]


def is_hostile(world: World, actor: Actor) -> bool:
    return not actor.house.human and not (world.player and world.player.is_ally(actor.house))


def is_scenery(actor: Actor) -> bool:
    """A lamp or a length of laser fence, which nobody fights."""
    return actor.type.combat.invisible or actor.type.is_fence


def can_be_shot(world: World, actor: Actor) -> bool:
    return is_exposed(world, actor) and not is_scenery(actor)


def weapons_of(actor: Actor) -> list[Weapon]:
    """Those that do harm."""
    return [
        weapon
        for weapon in (primary(actor), secondary(actor))
        if weapon and weapon.combat_damage > 0 and weapon.warhead
        if not weapon.warhead.is_pulse and not weapon.warhead.is_web
    ]


def weapons_against(unit: Actor, target: Actor) -> list[Weapon]:
    combat = target.type.combat
    weapons = [] if combat.immune else weapons_of(unit)
    return [each for each in weapons if bears_on(each, target) and each.verses(combat.armor) > 0]


def worth(actors: Iterable[Actor]) -> int:
    """The price of those that are armed, as a rough measure of a force."""
    return sum(max(each.type.production.cost, 100) for each in actors if weapons_of(each))


def can_plant_a_charge(unit: Actor, target: Actor) -> bool:
    return unit.kind == INFANTRY and has_ability(unit, C4) and target.type.combat.repairable


def can_capture(unit: Actor, target: Actor) -> bool:
    combat = target.type.combat
    if unit.house.is_ally(target.house) or combat.repairs_bridge:
        return False
    if target.kind == STRUCTURE:
        return unit.type.combat.engineer and (combat.capturable or combat.is_deployed_vehicle)
    return unit.type.combat.hijacker and target.kind != INFANTRY and target.altitude == 0


def can_enter(world: World, unit: Actor, host: Actor) -> bool:
    if unit is host or unit.kind != INFANTRY:
        return False
    if admission_refusal(world, host, unit) is None or can_capture(unit, host):
        return True
    if host.kind != STRUCTURE:
        return False
    combat = unit.type.combat
    if unit.house.is_ally(host.house) or host.type.combat.repairs_bridge:
        is_damaged = host.health < host.type.strength
        return combat.engineer and (is_damaged or host.type.combat.repairs_bridge)
    if has_ability(unit, C4):
        return can_plant_a_charge(unit, host)
    return combat.infiltrates and host.type.combat.capturable


def surface(world: World, cell: int) -> int:
    """The node that a `place` event puts a unit on."""
    return cell * 2 + (world.ground.deck[cell] > 0)


def nodes_around(world: World, cell: int, radius: int) -> Iterator[int]:
    """The nearest first."""
    for distance in range(radius + 1):
        for each in ring(cell, distance):
            if world.terrain.area_of(each) == PLAYABLE:
                yield surface(world, each)


def nodes_beside(world: World, host: Actor) -> list[int]:
    goal, size = surroundings(host), max(host.type.width, host.type.depth, 1)
    covered = [host.cell + offset for offset in host.type.footprint]
    return [
        node
        for node in nodes_around(world, host.cell, size)
        if routes.reaches(world, goal, node) and node >> 1 not in covered
    ]


def nodes_in_range(
    world: World, unit: Actor, weapon: Weapon, target: Place, region: Container[int]
) -> Iterator[int]:
    for node in nodes_around(world, target.cell, min(weapon.reach // CELL + 2, _LONGEST_SHOT)):
        if node in region:
            stand = Spot(node >> 1, level_of(world, node), node & 1 == 1)
            if unit.kind == AIRCRAFT or reaches(world, unit, weapon, stand, target):
                yield node


def firing_nodes(world: World, unit: Actor, target: Actor, region: Container[int]) -> Iterator[int]:
    """Where in the region the unit could hurt the target from."""
    if unit is target or not can_be_shot(world, target):
        return
    for weapon in weapons_against(unit, target):
        yield from nodes_in_range(world, unit, weapon, target, region)
    if can_plant_a_charge(unit, target) and not unit.house.is_ally(target.house):
        yield from (node for node in nodes_beside(world, target) if node in region)
