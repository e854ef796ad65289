"""Route search.

Like the game's, it never reconsiders a cell and its guess overshoots, so a route is not always
the shortest. Costs are in thousandths of a clear step.
"""

import math
from heapq import heappop, heappush
from typing import TYPE_CHECKING, Final

from opents_cli.core.geometry import steps_between
from opents_cli.sim.movement.footing import (
    THROUGH_TUNNEL,
    gait_of,
    level_of,
    links_of,
    may_leave_map,
)
from opents_cli.sim.movement.obstacles import PASSING_FRIEND, PROHIBITED, obstruction
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.ground import SearchTables
from opents_cli.sim.state.world import World

if TYPE_CHECKING:
    from mypy_extensions import i64

FULL_EFFORT: Final = 65_527
"""The most cells that the game takes up in one search."""

_STEP: Final = 1000
_PRICES: Final = [1, 1000, 1, 1, 20, 8, 100]
"""In clear steps, by obstruction."""
_SLIVERS: Final = [1, 5, 2, 6, 3, 7, 4, 8]
"""By direction: they settle ties in favour of straight steps."""
_NODE_BITS: Final = 20
_NODE_MASK: Final = (1 << _NODE_BITS) - 1


class Goal:
    """A node to stand on or, given a size, a block of cells to stand beside."""

    def __init__(self, node: int, width: int = 0, depth: int = 0) -> None:
        self.node: Final = node
        self.beside: Final = width > 0
        self.left: Final = (node >> 1) & 511
        self.top: Final = node >> 10
        self.right: Final = self.left + max(width, 1) - 1
        self.bottom: Final = self.top + max(depth, 1) - 1


def reaches(world: World, goal: Goal, node: int) -> bool:
    if not goal.beside:
        return node == goal.node
    x, y = (node >> 1) & 511, node >> 10
    return (
        goal.left - 1 <= x <= goal.right + 1
        and goal.top - 1 <= y <= goal.bottom + 1
        and abs(level_of(world, node) - level_of(world, goal.node)) < 2
    )


def find_route(
    world: World,
    mover: Actor,
    start: int,
    goal: Goal,
    passing_price: int,
    effort: int,
    through_obstacles: bool = False,
) -> list[int] | None:
    """The nodes after the start, last step first. `passing_price` is for friends on the move."""
    gait = gait_of(world, mover.type, may_leave_map(mover))
    tables = search_tables(world)
    tables.stamp += 1
    stamp, seen, cost, parent = tables.stamp, tables.seen, tables.cost, tables.parent
    clutter = world.space.clutter
    goal_x, goal_y = (goal.left + goal.right) >> 1, (goal.top + goal.bottom) >> 1
    seen[start] = stamp
    cost[start] = 0
    frontier = [start]
    barriers: list[int] = []
    links = gait.links
    while frontier and effort > 0:
        effort -= 1
        node = heappop(frontier) & _NODE_MASK
        if node == goal.node or (goal.beside and reaches(world, goal, node)):
            return _retrace(parent, start, node)
        so_far = cost[node]
        for link in links.get(node) or links_of(world, gait, node):
            onto = link >> 4
            if seen[onto] == stamp:
                continue
            seen[onto] = stamp
            x: i64 = (onto >> 1) & 511
            y: i64 = onto >> 10
            if link & 15 == THROUGH_TUNNEL:
                price = _STEP * steps_between(node >> 1, onto >> 1)
            elif clutter[onto >> 1]:
                found = obstruction(world, mover, onto)
                if found == PROHIBITED and not through_obstacles:
                    barriers.append(onto)
                    continue
                steps = passing_price if found == PASSING_FRIEND else _PRICES[found]
                price = _STEP * steps + _SLIVERS[link & 7]
            else:
                price = _STEP + _SLIVERS[link & 7]
            cost[onto] = so_far + price
            parent[onto] = node
            x -= goal_x
            y -= goal_y
            guess = int(math.sqrt(float(x * x + y * y)) * _STEP)
            heappush(frontier, (so_far + price + guess) << _NODE_BITS | onto)
    tables.barriers = None if frontier else barriers
    return None


def search_tables(world: World) -> SearchTables:
    tables = world.ground.search
    if tables is None:
        tables = world.ground.search = SearchTables(2 * len(world.terrain.area))
    return tables


def _retrace(parent: list[int], start: int, node: int) -> list[int]:
    route: list[int] = []
    while node != start:
        route.append(node)
        node = parent[node]
    return route
