"""Tiberium ripening and spreading, and the blossom trees that seed it.

The game takes cells from the front of a queue whose order is an accident of its heap. Here they
are drawn at random.
"""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import STEPS
from opents_cli.defs.tiberium import FULL_GROWN, TiberiumType, growth_period
from opents_cli.sim.state.tiberium import Growth
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.cells import accepts_growth, ripen, schedule_tree, seed

_SEEDED_STAGE: Final = 5
_SMALLEST_PASS: Final = 5
_LARGEST_GROWTH_PASS: Final = 50
_LARGEST_SPREAD_PASS: Final = 25


def start_growth(world: World) -> None:
    state, ini = world.tiberium, world.rules.ini
    state.enabled = ini.section("Basic").flag("TiberiumGrowthEnabled", True)
    if world.data.options.campaign:
        flags = ini.section("SpecialFlags")
        state.grows_quickly = flags.flag("TiberiumGrows", True)
        state.spreads = flags.flag("TiberiumSpreads", True)
    for growth in state.growth:
        of_type = growth.type
        growth.next_growth = growth_period(of_type, state.grows_quickly) if of_type.grows else NEVER
        growth.next_spread = max(of_type.spread_turns, 1) if of_type.spreads else NEVER
    for cell, tree in world.terrain.scenery.items():
        if tree.seeds >= 0:
            schedule_tree(world, cell)


def grow_tiberium(world: World) -> None:
    """Runs whatever is due, and sets `wake` to when the next thing is."""
    state, turn = world.tiberium, world.turn
    wake = NEVER
    for growth in state.growth:
        if growth.next_growth <= turn:
            growth.next_growth = turn + growth_period(growth.type, state.grows_quickly)
            if state.enabled:
                _growth_pass(world, growth)
        if growth.next_spread <= turn:
            growth.next_spread = turn + max(growth.type.spread_turns, 1)
            if state.enabled and state.spreads:
                _spread_pass(world, growth)
        wake = min(wake, growth.next_growth, growth.next_spread)
    for cell, due in state.trees.items():
        if due <= turn:
            _blossom(world, cell)
    state.wake = min(wake, min(state.trees.values(), default=NEVER))


def _growth_pass(world: World, growth: Growth) -> None:
    of_type, deposits = growth.type, world.tiberium.deposits
    if growth.growing is None:
        # A cell that the map stores as full-grown is never queued, whatever its stage became.
        stored = world.terrain.overlay_data
        growth.growing = [
            cell
            for cell, deposit in deposits.items()
            if deposit.slot == of_type.slot
            and (stored[cell] if stored else deposit.stage) < FULL_GROWN
        ]
    queue = growth.growing
    budget = _budget(world, len(queue), of_type.growth_share, _LARGEST_GROWTH_PASS)
    for cell in [_draw(world, queue) for _ in range(budget)]:
        if ripen(world, cell, of_type) and deposits[cell].stage < FULL_GROWN:
            queue.append(cell)


def _spread_pass(world: World, growth: Growth) -> None:
    of_type = growth.type
    if growth.spreading is None:
        deposits = world.tiberium.deposits
        growth.spreading = [cell for cell in deposits if deposits[cell].slot == of_type.slot]
    queue = growth.spreading
    budget = _budget(world, len(queue), of_type.spread_share, _LARGEST_SPREAD_PASS)
    while budget > 0 and queue:
        cell = _draw(world, queue)
        room = _room_around(world, cell) if _may_spread(world, cell, of_type) else 0
        for _ in range(min(room, budget)):
            _seed_beside(world, cell, of_type)
        if room > budget:
            queue.append(cell)
        budget -= room


def _may_spread(world: World, cell: int, of_type: TiberiumType) -> bool:
    """The game's quirk: the later a type is listed, the riper it must be."""
    deposit = world.tiberium.deposits.get(cell)
    return (
        deposit is not None
        and deposit.stage > of_type.slot // 2
        and not world.space.mobiles_at(cell)
    )


def _blossom(world: World, cell: int) -> None:
    types, slot = world.rules.tiberium.types, world.terrain.scenery[cell].seeds
    if (
        cell in world.ground.scenery
        and slot < len(types)
        and _seed_beside(world, cell, types[slot])
    ):
        schedule_tree(world, cell)
    else:
        world.tiberium.trees[cell] = NEVER


def _seed_beside(world: World, cell: int, of_type: TiberiumType) -> bool:
    first = world.chance.between(0, 7)
    for turn in range(8):
        if seed(world, cell + STEPS[(first + turn) & 7], of_type, _SEEDED_STAGE):
            return True
    return False


def _room_around(world: World, cell: int) -> int:
    return len([step for step in STEPS if accepts_growth(world, cell + step)])


def _budget(world: World, queued: int, share: float, most: int) -> int:
    if queued == 0:
        return 0
    return min(world.chance.between(1, max(_SMALLEST_PASS, min(int(queued * share), most))), queued)


def _draw(world: World, queue: list[int]) -> int:
    index = world.chance.between(0, len(queue) - 1)
    queue[index], queue[-1] = queue[-1], queue[index]
    return queue.pop()
