"""What stands in a cell, as the object that wants to enter it sees it."""

from typing import Final

from opents_cli.core.geometry import CELL, direction_of, facing_toward
from opents_cli.defs.combat import CRUSHER, VETERAN
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, VEHICLE
from opents_cli.sim.state.actor import ACTIVE, Actor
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
_NOBODY: Final[list[Actor]] = []


def obstruction(world: World, mover: Actor, node: int) -> int:
    space, cell = world.space, node >> 1
    worst = FREE if node & 1 else fixed_obstruction(world, mover, cell)
    if worst == PROHIBITED:
        return worst
    if mover.type.mobility.is_train:
        return FREE
    if cell in space.mobiles or node in space.holders:
        return _with_the_crowd(world, mover, node, worst)
    return worst


def occupants(world: World, mover: Actor, node: int) -> list[Actor]:
    """The other mobile objects that are in the node now, though they may be leaving it."""
    on_deck = node & 1 == 1
    found: list[Actor] = []
    for other in world.space.mobiles.get(node >> 1, _NOBODY):
        on_the_ground = other.altitude == 0 and other.state == ACTIVE
        if on_the_ground and other is not mover and other.on_bridge == on_deck:
            found.append(other)
    return found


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
    if of_type.is_firestorm_wall:
        return structure.is_raised_firestorm()
    if of_type.is_ghost:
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
    others = occupants(world, mover, node)
    others += [other for other in world.space.holders.get(node, []) if other is not mover]
    for other in others:
        if not mover.house.is_ally(other.house) and not can_crush(mover, other):
            return other
    for other in others:
        if _is_parked(other):
            return other
    return others[0] if others else world.spot(cell)


def _stands_open(world: World, gate: Actor) -> bool:
    """It does not close on anything that stands in it."""
    if world.turn <= gate.motion.open_until:
        return gate.motion.open_from <= world.turn
    return any((gate.cell + offset) * 2 in world.space.holders for offset in gate.type.footprint)


def _with_the_crowd(world: World, mover: Actor, node: int, worst: int) -> int:
    """A friend that has begun to leave a cell no longer counts, unless it is coming head on."""
    on_foot, allies = mover.kind == INFANTRY, mover.house.allies
    for other in occupants(world, mover, node):
        if not allies & other.house.bit:
            worst = max(worst, _enemy_obstruction(mover, other))
        elif on_foot and other.kind == INFANTRY:
            continue
        elif on_foot and other.kind == AIRCRAFT:
            return PROHIBITED
        elif _is_parked(other):
            worst = max(worst, PARKED_FRIEND)
        elif not on_foot and _comes_head_on(mover, other):
            return PROHIBITED
    comrades = parked = 0
    for other in world.space.holders.get(node, _NOBODY):
        if other is mover:
            continue
        if other.kind != INFANTRY:
            if worst == FREE and not can_crush(mover, other):
                worst = PASSING_FRIEND
        elif not allies & other.house.bit:
            worst = max(worst, _enemy_obstruction(mover, other))
        else:
            comrades += 1
            parked += 1 if _is_parked(other) else 0
    if comrades >= (INFANTRY_PER_CELL if on_foot else 1):
        worst = max(worst, PARKED_FRIEND if parked >= INFANTRY_PER_CELL else PASSING_FRIEND)
    return worst


def _enemy_obstruction(mover: Actor, enemy: Actor) -> int:
    if enemy.combat.cloaked:
        return CLOAKED_ENEMY
    if can_crush(mover, enemy):
        return FREE
    return DESTROYABLE if mover.type.combat.armed else PROHIBITED


def _is_parked(actor: Actor) -> bool:
    return actor.destination is None and not actor.motion.moving and not actor.motion.turning


def _comes_head_on(mover: Actor, friend: Actor) -> bool:
    ahead = direction_of(mover.facing)
    return (
        direction_of(friend.facing + 128) == ahead
        and mover.distance(friend) < 2 * CELL
        and direction_of(facing_toward(friend.x - mover.x, friend.y - mover.y)) == ahead
    )
