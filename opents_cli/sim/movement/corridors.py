"""The first stage of a route search: a chain of blocks for the cell search to keep to."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import STEPS, steps_between
from opents_cli.core.rounding import single
from opents_cli.defs.mobility import INFANTRY_ZONE, JUMPJET
from opents_cli.defs.terrain import Blocks, Survey
from opents_cli.sim.movement.blocks import (
    FIRST_OFFSETS,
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
    RATINGS,
)
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_FREE_TO_CROSS: Final = CRUSHABLE | BLOCKED | PARTLY_BLOCKED
_CORNER_PRICE: Final = 0.001
_MOST_KEPT: Final = 4000
_SHORT_TRIP: Final = 11
_SHORT_WALK: Final = 15


class _Queue:
    """A binary heap. `heapq` gives up equal scores in another order, which means other routes."""

    def __init__(self) -> None:
        self.scores: Final = [0.0]
        self.blocks: Final = [NO_BLOCK]

    def add(self, score: float, block: int) -> None:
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
) -> dict[int, None] | None:
    """The cells between two nodes to keep to, or None if the search may spread anywhere."""
    if may_leave_map(mover):
        return None
    mobility = mover.type.mobility
    zone = INFANTRY_ZONE if mobility.locomotor == JUMPJET else mobility.zone
    survey = survey_of(world)
    chain = _chain_between(world, survey, zone, start, end)
    if threats is not None and any(threats.at(block - survey.shift) for block in chain):
        chain = _chain_between(world, survey, zone, start, end, threats)
    if not chain:
        return None
    shapes, shift = survey.sizes[-1].shapes, survey.shift
    return {block + offset - shift: None for block in chain for offset in shapes[block].offsets}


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


def _chain_between(
    world: World, survey: Survey, zone: int, start: int, end: int, threats: ThreatMap | None = None
) -> list[int]:
    """The smallest blocks along the way. Each size keeps within the chain of the size above."""
    first, last = _on_land(world, start) + survey.shift, _on_land(world, end) + survey.shift
    known = world.ground.corridors if threats is None else {}
    if len(known) > _MOST_KEPT:
        known.clear()
    within: list[int] = []
    larger: Blocks | None = None
    for blocks in survey.sizes:
        start, end = block_of(survey, blocks, first), block_of(survey, blocks, last)
        if NO_BLOCK in (start, end):
            return []
        key = (zone, blocks.size, start, end)
        chain = known.get(key)
        if chain is None:
            chain = known[key] = _cheapest_chain(
                world, survey, ACCEPTED[zone], blocks, larger, within, start, end, threats
            )
        if not chain:
            return []
        larger, within = blocks, chain
    return within


def _cheapest_chain(
    world: World,
    survey: Survey,
    accepted: int,
    blocks: Blocks,
    larger: Blocks | None,
    within: list[int],
    start: int,
    end: int,
    threats: ThreatMap | None,
) -> list[int]:
    kinds, links, allowed = survey.kinds, blocks.links, dict.fromkeys(within)
    opened = {block_of(survey, blocks, cell + survey.shift): None for cell in world.ground.cleared}
    costs, came_from = {start: 0.0}, {start: NO_BLOCK}
    queue, block = _Queue(), start
    while block != end:
        so_far = costs[block]
        for link in links.get(block) or links_from(survey, blocks, block):
            other = link >> 1
            known = costs.get(other, 1e9)
            if known <= so_far:
                continue
            rating = OPEN if other in opened else RATINGS[(kinds[other] >> 4) - 1]
            if not rating & accepted or (
                larger is not None
                and rating != CRUSHABLE
                and (other & larger.corner_mask) + FIRST_OFFSETS[larger.firsts[other]]
                not in allowed
            ):
                costs[other] = 0.0  # So that it is not weighed again.
                continue
            price = 0.0 if rating & _FREE_TO_CROSS else 1.0
            if link & 1:
                price += _CORNER_PRICE
            if threats is not None:
                price += int(threats.weight_at(other - survey.shift))
            if so_far + price < known:  # Rounding takes it no lower than `known`, if it is above.
                cost = single(so_far + price)  # The rounding decides some ties.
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
