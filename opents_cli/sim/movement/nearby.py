"""The game's choice of a cell near another, and of the cell by which to leave a structure."""

from functools import cache
from typing import Final

from opents_cli.core.geometry import NO_CELL, STRIDE, cell_x, cell_y, checked_cell, ring
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.mobility import PLAIN_ZONES
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.movement.footing import level_of, next_stand, node_of
from opents_cli.sim.movement.room import closest, has_room, is_free_for
from opents_cli.sim.movement.zones import zone_of
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_SEARCH_RADIUS: Final = 32
_MOST_CANDIDATES: Final = 24
_HIGHEST_SCREEN: Final = 6
"""How many cells away high ground can hide a cell."""
_FORWARD: Final = STRIDE + 1
"""One cell down the screen."""


class Wanted:
    """What a cell must be, besides empty and fit to stand on."""

    def __init__(self) -> None:
        self.zone_class = 0
        self.zone = 0
        """0 for any."""
        self.level = -1
        """It must be within one level of this, unless that is -1."""
        self.diggable = False


def nearby_cell(world: World, of_type: ObjectType, cell: int, wanted: Wanted | None = None) -> int:
    """An empty playable cell of the nearest ring that has one, or NO_CELL.

    The turn's number picks among them.
    """
    choices = _choices(world, of_type, cell, wanted)
    return choices[world.turn % len(choices)] if choices else NO_CELL


def cell_to_step_aside_to(world: World, actor: Actor) -> int:
    """The game does not ask whether the object can get there."""
    stand, wanted = next_stand(actor), Wanted()
    wanted.level = level_of(world, stand)
    return nearby_cell(world, actor.type, stand >> 1, wanted)


def stand_in_for(world: World, actor: Actor, cell: int) -> int:
    """The empty cell near a taken one that is nearest to the object, or NO_CELL."""
    wanted = Wanted()
    wanted.zone_class = PLAIN_ZONES[actor.type.mobility.zone]
    wanted.zone = zone_of(world, wanted.zone_class, actor.cell, actor.on_bridge)
    wanted.level = level_of(world, node_of(world.spot(cell)))
    wanted.diggable = actor.type.mobility.burrows and can_dig(world, cell)
    return closest(_choices(world, actor.type, cell, wanted), actor.cell)


def can_dig(world: World, cell: int) -> bool:
    """Outside the playable area the game says yes without looking."""
    terrain = world.terrain
    if terrain.area_of(cell) != PLAYABLE:
        return terrain.area_of(cell) != OUTSIDE
    return not (terrain.no_burrow[cell] or terrain.ramp[cell] or world.ground.deck[cell])


def exit_cell(world: World, structure: Actor, leaver: Actor) -> int:
    """A barracks' door, or else the first free cell beside the structure, its south side first."""
    shape = structure.type
    x, y = cell_x(structure.cell), cell_y(structure.cell)
    cells = [checked_cell(x + column, y + shape.depth) for column in range(shape.width)]
    if shape.section.flag("GDIBarracks"):
        cells.insert(0, checked_cell(x + 1, y + 2))
    elif shape.section.flag("NODBarracks"):
        cells.insert(0, checked_cell(x + 2, y + 2))
    for offset in shape.footprint:
        cells += ring(structure.cell + offset, 1)
    for cell in cells:
        if cell not in world.space.structures and is_free_for(world, leaver, cell):
            return cell
    return NO_CELL


def _choices(world: World, of_type: ObjectType, cell: int, wanted: Wanted | None) -> list[int]:
    """One that a cliff hides serves only for want of others."""
    found: list[int] = []
    for radius in range(_SEARCH_RADIUS if cell >= 0 else 0):
        before = len(found)
        for each in _ring(cell, radius):
            if _is_empty(world, of_type, each) and (wanted is None or _suits(world, each, wanted)):
                found.append(each)
        if len(found) > before:
            del found[_MOST_CANDIDATES:]
            seen = [each for each in found[before:] if not _is_hidden(world, each)]
            if seen or len(found) == _MOST_CANDIDATES:
                return seen or found
    return found


def _suits(world: World, cell: int, wanted: Wanted) -> bool:
    level = world.ground.deck[cell] or world.terrain.height[cell]
    return (
        (wanted.level < 0 or abs(level - wanted.level) < 2)
        and (wanted.zone == 0 or zone_of(world, wanted.zone_class, cell, True) == wanted.zone)
        and (not wanted.diggable or can_dig(world, cell))
    )


def _ring(center: int, radius: int) -> list[int]:
    x, y = cell_x(center), cell_y(center)
    if radius <= min(x, y) and max(x, y) + radius < STRIDE:
        return [center + dy * STRIDE + dx for dx, dy in _ring_order(radius)]
    return [checked_cell(x + dx, y + dy) for dx, dy in _ring_order(radius)]


@cache
def _ring_order(radius: int) -> list[tuple[int, int]]:
    """North and south in pairs from the west, then west and east in pairs from the north."""
    order: list[tuple[int, int]] = []
    for along in range(-radius, radius + 1):
        order += [(along, -radius), (along, radius)]
    for along in range(1 - radius, radius):
        order += [(-radius, along), (radius, along)]
    return order


def _is_empty(world: World, of_type: ObjectType, cell: int) -> bool:
    if world.terrain.area_of(cell) != PLAYABLE:
        return False
    if of_type.kind == AIRCRAFT:
        return True
    on_deck = world.ground.deck[cell] > 0
    taken = cell * 2 + (1 if on_deck else 0) in world.space.holders
    return not taken and has_room(world, of_type, cell, on_deck)


def _is_hidden(world: World, cell: int) -> bool:
    """Ground in front of it on the screen overlaps it: two levels make up for one cell."""
    terrain = world.terrain
    heights = terrain.height
    sight = heights[cell]
    last = min(cell + _HIGHEST_SCREEN * _FORWARD, len(heights) - 1)
    for front in range(cell + _FORWARD, last + 1, _FORWARD):
        if heights[front] > sight and terrain.area[front]:
            return True
        sight += 2
    return False
