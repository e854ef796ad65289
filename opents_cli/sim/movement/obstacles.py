"""What stands in a cell, as the object that wants to enter it sees it."""

from typing import Final

from opents_cli.defs.combat import CRUSHER, VETERAN
from opents_cli.defs.kinds import INFANTRY, VEHICLE
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

# From mildest to worst. A cell is judged by the worst thing in it.
FREE: Final = 0
CLOAKED_ENEMY: Final = 1
PASSING_FRIEND: Final = 2
SHUT_GATE: Final = 3
DESTROYABLE: Final = 4
PARKED_FRIEND: Final = 5
PROHIBITED: Final = 6

INFANTRY_PER_CELL: Final = 3


def obstruction(world: World, mover: Actor, node: int) -> int:
    worst = FREE if node & 1 else fixed_obstruction(world, mover, node >> 1)
    if mover.type.mobility.is_train:
        return PROHIBITED if worst == PROHIBITED else FREE
    holders = world.space.holders.get(node)
    if holders is not None and worst != PROHIBITED:
        worst = max(worst, _crowd_obstruction(mover, holders))
    return worst


def fixed_obstruction(world: World, mover: Actor, cell: int) -> int:
    """Structures, walls and trees."""
    structure = world.space.structures.get(cell)
    if structure is not None and is_solid(structure, cell):
        friendly = mover.house.is_ally(structure.house)
        if structure.type.is_gate:
            if _stands_open(world, structure):
                return FREE
            if friendly:
                return SHUT_GATE
        shootable = mover.type.combat.armed and not friendly and not structure.type.is_fence
        return DESTROYABLE if shootable else PROHIBITED
    overlay = world.ground.overlays.get(cell)
    if overlay is not None and overlay.is_wall:
        if overlay.crushable and is_crusher(mover):
            return FREE
        return DESTROYABLE if mover.motion.breaks_walls else PROHIBITED
    tree = world.ground.scenery.get(cell)
    if tree is not None and (tree.fills_cell or mover.kind != INFANTRY):
        return DESTROYABLE if mover.motion.breaks_trees and not tree.immune else PROHIBITED
    return FREE


def is_solid(structure: Actor, cell: int) -> bool:
    of_type = structure.type
    if of_type.is_ghost or of_type.is_firestorm_wall:
        return False
    if of_type.is_fence:
        return structure.switched_on
    # A bib is the last column of the foundation, which vehicles drive over.
    return not (of_type.has_bib and (cell - structure.cell) & 511 == of_type.width - 1)


def is_crusher(actor: Actor) -> bool:
    if actor.type.mobility.crusher:
        return True
    rank = actor.combat.veterancy
    ranked = rank >= VETERAN and actor.kind == VEHICLE
    return ranked and actor.type.combat.abilities_at(rank) & CRUSHER != 0


def can_crush(mover: Actor, other: Actor) -> bool:
    return (
        other.type.mobility.crushable and not mover.house.is_ally(other.house) and is_crusher(mover)
    )


def obstacle_at(world: World, mover: Actor, node: int) -> Place:
    """The thing to blame for a node that is not free: an object, or the cell of a wall or tree."""
    cell = node >> 1
    if not node & 1 and fixed_obstruction(world, mover, cell) != FREE:
        return world.space.structures.get(cell) or world.spot(cell)
    others = [other for other in world.space.holders.get(node, []) if other is not mover]
    for other in others:
        if not mover.house.is_ally(other.house) and not can_crush(mover, other):
            return other
    for other in others:
        if not other.motion.moving and other.destination is None:
            return other
    return others[0] if others else world.spot(cell)


def _stands_open(world: World, gate: Actor) -> bool:
    """It does not close on anything that stands in it."""
    if world.turn <= gate.motion.open_until:
        return gate.motion.open_from <= world.turn
    return any((gate.cell + offset) * 2 in world.space.holders for offset in gate.type.footprint)


def _crowd_obstruction(mover: Actor, holders: list[Actor]) -> int:
    worst = FREE
    comrades = 0
    comrades_parked = True
    for other in holders:
        if other is mover or can_crush(mover, other):
            continue
        parked = not other.motion.moving and other.destination is None
        if not mover.house.is_ally(other.house):
            if other.combat.cloaked:
                worst = max(worst, CLOAKED_ENEMY)
            else:
                worst = max(worst, DESTROYABLE if mover.type.combat.armed else PROHIBITED)
        elif mover.kind == INFANTRY and other.kind == INFANTRY:
            comrades += 1
            comrades_parked = comrades_parked and parked
        else:
            worst = max(worst, PARKED_FRIEND if parked else PASSING_FRIEND)
    if comrades >= INFANTRY_PER_CELL:
        worst = max(worst, PARKED_FRIEND if comrades_parked else PASSING_FRIEND)
    return worst
