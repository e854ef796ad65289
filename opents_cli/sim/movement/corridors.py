"""The first stage of a route search: a chain of blocks for the cell search to keep to."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import STEPS, steps_between
from opents_cli.defs.mobility import INFANTRY_ZONE, JUMPJET
from opents_cli.defs.terrain import Blocks, Survey
from opents_cli.sim.movement.blocks import (
    NO_BLOCK,
    block_of,
    links_from,
    survey_of,
)
from opents_cli.sim.movement.footing import may_leave_map, node_of
from opents_cli.sim.movement.threat_map import ThreatMap
from opents_cli.sim.movement.zones import (
    ACCEPTED,
    BLOCKED,
    CRUSHABLE,
    OPEN,
    PARTLY_BLOCKED,
)
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_FREE_TO_CROSS: Final = CRUSHABLE | BLOCKED | PARTLY_BLOCKED
_FRACTION: Final = 33
"""Costs are whole numbers with this many bits of fraction, which hold the game's floats exactly."""
_PRECISION: Final = 24
_BLOCK_PRICE: Final = 1 << _FRACTION
_CORNER_PRICE: Final = _BLOCK_PRICE // 1000
_UNREACHED: Final = -1
_MOST_KEPT: Final = 4000
_SHORT_TRIP: Final = 11
_SHORT_WALK: Final = 15


class _Queue:
    """A binary heap. `heapq` gives up equal scores in another order, which means other routes."""

    def __init__(self) -> None:
        self.scores: Final = [0]
        self.blocks: Final = [NO_BLOCK]

    def add(self, score: int, block: int) -> None:
        scores, blocks = self.scores, self.blocks
        slot = len(scores)
        scores.append(score)
        blocks.append(block)
        while slot > 1 and scores[slot >> 1] > score:
            scores[slot], blocks[slot] = scores[slot >> 1], blocks[slot >> 1]
            slot >>= 1
        scores[slot], blocks[slot] = score, block

    def take(self) -> int:
        scores, blocks = self.scores, self.blocks
        if len(scores) == 1:
            return NO_BLOCK
        best = blocks[1]
        score, block = scores.pop(), blocks.pop()
        slot, size = 1, len(scores)
        while 2 * slot < size:
            child = 2 * slot
            if child + 1 < size and scores[child + 1] < scores[child]:
                child += 1
            if scores[child] >= score:
                break
            scores[slot], blocks[slot] = scores[child], blocks[child]
            slot = child
        if size > 1:
            scores[slot], blocks[slot] = score, block
        return best


def corridor_for(
    world: World, mover: Actor, start: int, end: int, threats: ThreatMap | None
) -> list[int] | None:
    """The cells between two nodes to keep to, or None if the search may spread anywhere."""
    if may_leave_map(mover):
        return None
    mobility = mover.type.mobility
    zone = INFANTRY_ZONE if mobility.locomotor == JUMPJET else mobility.zone
    survey = survey_of(world)
    chain = _chain_between(world, survey, zone, start, end)
    finest, shift = survey.sizes[-1], survey.shift
    if threats is not None and any(threats.at(finest.cells[block] - shift) for block in chain):
        chain = _chain_between(world, survey, zone, start, end, threats)
    if not chain:
        return None
    cells: list[int] = []
    for block in chain:
        first = finest.cells[block] - shift
        for offset in finest.shapes[block].offsets:
            cells.append(first + offset)
    return cells


def walking_distance(world: World, zone: int, start: int, end: int) -> int:
    """The game's estimate of the steps between two cells, or NEVER if no corridor joins them."""
    nodes = node_of(world.spot(start)), node_of(world.spot(end))
    chain = _chain_between(world, survey_of(world), zone, nodes[0], nodes[1])
    return max(2 * len(chain) - 2, steps_between(start, end)) if chain else NEVER


def is_short_walk(world: World, zone: int, start: int, end: int) -> bool:
    """Whether an object that could fly or dig between two cells goes over the ground instead."""
    steps = steps_between(start, end)
    return steps <= 1 or (
        steps <= _SHORT_TRIP and walking_distance(world, zone, start, end) <= _SHORT_WALK
    )


def review_corridors(world: World, cell: int) -> None:
    """Call before the cell is listed as cleared. No chain changes if its blocks are open now."""
    known = world.ground.corridors
    if known:
        survey = survey_of(world)
        finest = survey.sizes[-1]
        block = block_of(survey, finest, cell + survey.shift)
        if _ratings_now(world, survey, finest)[block] != OPEN:
            known.clear()


def _chain_between(
    world: World, survey: Survey, zone: int, start: int, end: int, threats: ThreatMap | None = None
) -> list[int]:
    """The smallest blocks along the way. Each size keeps within the chain of the size above."""
    first, last = _on_land(world, start) + survey.shift, _on_land(world, end) + survey.shift
    known = world.ground.corridors
    signature = "" if threats is None else threats.signature()
    if len(known) > _MOST_KEPT:
        known.clear()
    within: list[int] = []
    for blocks in survey.sizes:
        start, end = block_of(survey, blocks, first), block_of(survey, blocks, last)
        if NO_BLOCK in (start, end):
            return []
        key = (zone, blocks.size, start, end, signature)
        chain = known.get(key)
        if chain is None:
            chain = known[key] = _cheapest_chain(
                world, survey, ACCEPTED[zone], blocks, within, start, end, threats
            )
        if not chain:
            return []
        within = chain
    return within


def _cheapest_chain(
    world: World,
    survey: Survey,
    accepted: int,
    blocks: Blocks,
    within: list[int],
    start: int,
    end: int,
    threats: ThreatMap | None,
) -> list[int]:
    """It keeps within a chain of the next larger size, unless `within` is empty."""
    ratings, parents, links = _ratings_now(world, survey, blocks), blocks.parents, blocks.links
    allowed = [False] * len(parents)
    for parent in within or [NO_BLOCK]:
        allowed[parent] = True
    costs, came_from = [_UNREACHED] * len(parents), [NO_BLOCK] * len(parents)
    costs[start] = 0
    queue, block = _Queue(), start
    while block != end:
        so_far = costs[block]
        for link in links[block] or links_from(survey, blocks, block):
            other = link >> 1
            known = costs[other]
            if 0 <= known <= so_far:
                continue
            rating = ratings[other]
            if not rating & accepted or not (allowed[parents[other]] or rating == CRUSHABLE):
                costs[other] = 0  # So that it is not weighed again.
                continue
            cost = so_far if rating & _FREE_TO_CROSS else so_far + _BLOCK_PRICE
            if link & 1:
                cost += _CORNER_PRICE
            if 0 <= known <= cost:
                continue
            if threats is not None:
                cost += int(threats.weight_at(blocks.cells[other] - survey.shift)) << _FRACTION
            if known == _UNREACHED or cost < known:
                # The game's single precision rounds it down, which decides some ties.
                lost = cost.bit_length() - _PRECISION
                if lost > 0:
                    cost = cost >> lost << lost
                costs[other], came_from[other] = cost, block
                queue.add(cost, other)
        block = queue.take()
        if block == NO_BLOCK:
            return []
    chain: list[int] = []
    while block != NO_BLOCK:
        chain.append(block)
        block = came_from[block]
    return chain


def _ratings_now(world: World, survey: Survey, blocks: Blocks) -> list[int]:
    """A block is open once any wall or tree in it has gone."""
    if not world.ground.cleared:
        return blocks.ratings
    ratings = blocks.ratings.copy()
    for cell in world.ground.cleared:
        ratings[block_of(survey, blocks, cell + survey.shift)] = OPEN
    return ratings


def _on_land(world: World, node: int) -> int:
    """Blocks know nothing of decks, so the nearer end of the bridge stands for a node on one."""
    cell = node >> 1
    if not node & 1:
        return cell
    decks, heights = world.ground.deck, world.terrain.height
    nearest, shortest = cell, NEVER
    for direction in (4, 2, 0, 6):
        end = cell
        while decks[end]:
            end += STEPS[direction]
        if heights[end] == decks[cell] and steps_between(cell, end) < shortest:
            nearest, shortest = end, steps_between(cell, end)
    return nearest
