"""The player's shroud, and the discovery of what lies under it."""

import math
from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import CELL, LEVEL, cell_at, cell_x, cell_y, center_x, center_y
from opents_cli.defs.catalogue.events import DISCOVERED
from opents_cli.defs.catalogue.object_missions import AMBUSH, HUNT
from opents_cli.defs.combat import SIGHT, VETERAN
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.combat.armament import has_ability
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.springing import spring_object
from opents_cli.sim.triggers.tags import wake_house_tags

LONGEST_SIGHT: Final = 10
_LEVELS_SEEN_OVER: Final = 3
_HIGHEST_LIFT: Final = 8
"""How many cells north of itself the highest ground is drawn."""
_HALF_WIDTHS: Final = [
    [math.isqrt((radius + 1) ** 2 - 1 - row * row) for row in range(-radius, radius + 1)]
    for radius in range(LONGEST_SIGHT + 1)
]
"""By radius, how far each row of a look reaches to either side. Distances are rounded down."""


def is_shrouded(world: World, cell: int) -> bool:
    if world.terrain.area_of(cell) == OUTSIDE:
        return True
    return not world.shroud.is_seen(cell, world.terrain.height[cell])


def reveal_map(world: World) -> None:
    world.shroud.lifted = True
    _discover_among(world, list(world.actors))


def reshroud_map(world: World) -> None:
    shroud = world.shroud
    shroud.lifted = False
    _cover(world, [0] * len(shroud.seen))


def grow_shroud(world: World) -> None:
    """Every uncovered cell that touches the shroud goes back under it."""
    narrowed = [0, *[row & row << 1 & row >> 1 for row in world.shroud.seen], 0]
    rows = range(len(narrowed) - 2)
    _cover(world, [narrowed[y] & narrowed[y + 1] & narrowed[y + 2] for y in rows])


def regrow_shroud(world: World) -> None:
    """The pass that ShroudGrow repeats."""
    grow_shroud(world)
    turns = world.triggers.rules.regrowth_turns
    world.shroud.regrowth_turn = NEVER if world.player is None else world.turn + turns


def reveal_around(world: World, cell: int, radius: int) -> None:
    if world.terrain.area_of(cell) != OUTSIDE:
        _uncover(world, cell, world.spot(cell).z // LEVEL, radius)


def arrive(world: World, actor: Actor) -> None:
    """An object has been put on the map. Time in limbo has made a computer's one unknown again."""
    if not actor.house.human:
        actor.discovered = False
    if world.player is None:
        return
    if actor.house is world.player or not world.data.options.campaign:
        _discover(world, actor)
        look(world, actor)
    elif _is_in_view(world, actor):
        _discover(world, actor)


def step(world: World, actor: Actor) -> None:
    """An object has reached another cell."""
    world.triggers.started = True
    if world.player is not None:
        look(world, actor)
        if not actor.discovered and _is_in_view(world, actor):
            _discover(world, actor)


def look(world: World, actor: Actor) -> None:
    """Uncovers what the object sees, if the player shares its view."""
    player, sight = world.player, actor.type.sight
    if player is None or sight <= 0 or not actor.in_play():
        return
    house, rules = actor.house, world.triggers.rules
    if not (house.human or (world.shroud.ally_reveal and house.is_ally(player))):
        return
    if actor.combat.veterancy >= VETERAN and has_ability(actor, SIGHT):
        sight = int(sight * world.rules.combat.veteran_sight)
    if actor.kind == AIRCRAFT:
        sight = sight if actor.altitude > 0 else 1
    elif not actor.entered_map and world.terrain.area_of(actor.cell) != PLAYABLE:
        return
    elif rules.leptons_per_sight_step > 0:
        sight = sight * (10 + max(actor.z, 0) // rules.leptons_per_sight_step) // 10
    cell = cell_at(actor.x // CELL, actor.y // CELL)
    if world.terrain.area_of(cell) != OUTSIDE:
        _uncover(world, cell, min(max(actor.z, 0) // LEVEL, 2 * _HIGHEST_LIFT), sight)


def _cover(world: World, seen: list[int]) -> None:
    """Puts shroud back, and lets those that keep watch clear it from around themselves."""
    world.shroud.seen = seen
    world.shroud.looks.clear()
    for actor in list(world.actors):
        watches = actor.discovered if actor.house.human else actor.kind == STRUCTURE
        if actor.altitude == 0 and (watches or not world.data.options.campaign):
            look(world, actor)


def _is_in_view(world: World, actor: Actor) -> bool:
    if world.terrain.area_of(actor.cell) == OUTSIDE:
        return False
    level = world.terrain.height[actor.cell]
    if actor.kind != STRUCTURE:
        return world.shroud.is_seen(actor.cell, level)
    return any(world.shroud.is_seen(actor.cell + offset, level) for offset in actor.type.footprint)


def _uncover(world: World, cell: int, level: int, radius: int) -> None:
    shroud, radius = world.shroud, min(radius, LONGEST_SIGHT)
    this_look = (cell << 9) + (level << 4) + radius
    if shroud.lifted or radius < 0 or this_look in shroud.looks:
        return
    shroud.looks[this_look] = None
    offset = world.shroud.offset(level)
    x, y = cell_x(cell) + offset, cell_y(cell) + offset - radius
    seen, anything_new = shroud.seen, False
    for row, half in enumerate(_HALF_WIDTHS[radius]):
        new = ((2 << 2 * half) - 1) & ~(seen[y + row] >> (x - half))
        if new and world.triggers.rules.reveal_by_height:
            new = _without_hidden(world, cell, level, row - radius, -half, new)
        if new:
            seen[y + row] |= new << (x - half)
            anything_new = True
    if anything_new:
        reach = (radius + _HIGHEST_LIFT + 4) * CELL
        _discover_among(world, world.space.near(center_x(cell), center_y(cell), reach, ANY_HOUSE))


def _without_hidden(world: World, looker: int, level: int, dy: int, left: int, bits: int) -> int:
    """Drops the cells of one row that high ground hides. The game probes one cell for each."""
    heights = world.terrain.height
    row = looker + cell_at(2, dy + 2 - _sign(dy))
    rest = bits
    while rest:
        bit = rest & -rest
        rest ^= bit
        dx = left + bit.bit_length() - 1
        probe = row + dx - _sign(dx)
        if 0 <= probe < len(heights) and heights[probe] > level + _LEVELS_SEEN_OVER:
            bits ^= bit
    return bits


def _sign(number: int) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0


def _discover_among(world: World, actors: list[Actor]) -> None:
    if world.player is not None:
        for actor in actors:
            if not actor.discovered and actor.in_play() and _is_in_view(world, actor):
                _discover(world, actor)


def _discover(world: World, actor: Actor) -> None:
    triggers, ledger = world.triggers, world.triggers.ledgers[actor.house.index]
    actor.discovered = True
    if actor.house is world.player:
        return
    if actor.mission == AMBUSH and not actor.house.human:
        assign(world, actor, HUNT, "the player has discovered it")
    if not ledger.discovered:
        ledger.discovered = True
        wake_house_tags(triggers)
    # What stands in the opening view is discovered in silence, and never again.
    if triggers.started:
        if actor.kind == STRUCTURE:
            ledger.last_built[STRUCTURE] = actor.type.index
            wake_house_tags(triggers)
        spring_object(world, actor, DISCOVERED)
