"""Route search, cell by cell.

Like the game's, it never reconsiders a cell and its guess overshoots, so a route is not always
the shortest.
"""

import math
from heapq import heappop, heappush
from typing import TYPE_CHECKING, Final

from opents_cli.core.geometry import STRIDE, steps_between
from opents_cli.sim.movement.avoidance import NO_AVOIDING, queue_price
from opents_cli.sim.movement.footing import THROUGH_TUNNEL, gait_for, level_of, links_of
from opents_cli.sim.movement.obstacles import PASSING_FRIEND, PROHIBITED, obstruction
from opents_cli.sim.movement.threat_map import ThreatMap
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.ground import SearchTables
from opents_cli.sim.state.world import World

if TYPE_CHECKING:
    from mypy_extensions import i64

_FULL_EFFORT: Final = 65_527
"""The most cells that the game takes up in one search."""

_STEP: Final = 100_000
"""The cost of a clear step."""
_PRICES: Final = [1, 1000, 1, 1, 20, 8, 100]
"""In clear steps, by obstruction."""
_CONTESTED: Final = 4
_SLIVERS: Final = [100, 500, 200, 600, 300, 700, 400, 800]
"""By direction: they settle ties in favour of straight steps."""
_ORDER_BITS: Final = 20
_ORDER_MASK: Final = (1 << _ORDER_BITS) - 1


class Goal:
    """A node to stand on or, given a size, a block of cells to stand beside."""

    def __init__(self, node: int, width: int = 0, depth: int = 0) -> None:
        self.node: Final = node
        self.beside: Final = width > 0
        self.left: Final = (node >> 1) & 511
        self.top: Final = node >> 10
        self.right: Final = self.left + max(width, 1) - 1
        self.bottom: Final = self.top + max(depth, 1) - 1


class Search:
    """The terms of one search."""

    def __init__(self, mover: Actor, corridor: list[int] | None = None) -> None:
        self.mover: Final = mover
        self.corridor = corridor
        """The cells that it keeps to, but for decks and cells next to an object."""
        self.passing_price = NO_AVOIDING
        self.contested: dict[int, None] = {}
        self.through_obstacles = False
        self.threats: ThreatMap | None = None


def reaches(world: World, goal: Goal, node: int) -> bool:
    if not goal.beside:
        return node == goal.node
    x, y = (node >> 1) & 511, node >> 10
    return (
        goal.left - 1 <= x <= goal.right + 1
        and goal.top - 1 <= y <= goal.bottom + 1
        and abs(level_of(world, node) - level_of(world, goal.node)) < 2
    )


def find_route(world: World, terms: Search, start: int, goal: Goal) -> list[int] | None:
    """The direction of each step, first to last."""
    gait, corridor, contested = gait_for(world, terms.mover), terms.corridor, terms.contested
    tables = search_tables(world)
    stamp = tables.next_stamp()
    seen, in_corridor, cost, came_by = tables.seen, tables.in_corridor, tables.cost, tables.came_by
    cell_count = len(in_corridor)
    for cell in corridor or []:
        if 0 <= cell < cell_count:
            in_corridor[cell] = stamp
    clutter, posted, links = world.space.clutter, world.space.posted, gait.links
    goal_x, goal_y = (goal.left + goal.right) >> 1, (goal.top + goal.bottom) >> 1
    seen[start] = stamp
    cost[start] = 0
    reached, frontier = [start], [0]
    barriers: list[int] = []
    effort = _FULL_EFFORT
    while frontier and effort > 0:
        effort -= 1
        node = reached[heappop(frontier) & _ORDER_MASK]
        if node == goal.node or (goal.beside and reaches(world, goal, node)):
            return _retrace(came_by, start, node)
        so_far = cost[node]
        for link in links.get(node) or links_of(world, gait, node):
            onto = link >> 4
            if seen[onto] == stamp:
                continue
            seen[onto] = stamp
            cell = onto >> 1
            strays = corridor is not None and in_corridor[cell] != stamp and not onto & 1
            if strays and not _is_by_an_object(posted, cell):
                continue
            if link & 15 == THROUGH_TUNNEL:
                price = _STEP * steps_between(node >> 1, cell)
            else:
                steps = _price_of(world, terms, onto) if clutter[cell] else 1
                if steps == 0:
                    barriers.append(onto)
                    continue
                if contested and cell in contested:
                    steps *= _CONTESTED
                price = _STEP * steps + _SLIVERS[link & 7]
            total = cost[onto] = so_far + price
            came_by[onto] = node << 4 | link & 15
            x: i64 = (cell & 511) - goal_x
            y: i64 = (cell >> 9) - goal_y
            guess = int(math.sqrt(float(x * x + y * y)) * _STEP)
            heappush(frontier, (total + guess) << _ORDER_BITS | len(reached))
            reached.append(onto)
    tables.barriers = None if frontier else barriers
    return None


def search_tables(world: World) -> SearchTables:
    tables = world.ground.search
    if tables is None:
        tables = world.ground.search = SearchTables(2 * len(world.terrain.area))
    return tables


def _price_of(world: World, terms: Search, node: int) -> int:
    """In clear steps, or 0 where it cannot go."""
    found = obstruction(world, terms.mover, node)
    if found == PROHIBITED and not terms.through_obstacles:
        return 0
    if found != PASSING_FRIEND:
        return _PRICES[found]
    if terms.passing_price == NO_AVOIDING:
        return queue_price(world, terms.mover, node)
    return terms.passing_price


def _is_by_an_object(posted: list[int], cell: int) -> bool:
    above, below = cell - STRIDE, cell + STRIDE
    return (
        posted[above - 1]
        or posted[above]
        or posted[above + 1]
        or posted[cell - 1]
        or posted[cell + 1]
        or posted[below - 1]
        or posted[below]
        or posted[below + 1]
    ) != 0


def _retrace(came_by: list[int], start: int, node: int) -> list[int]:
    steps: list[int] = []
    while node != start:
        steps.append(came_by[node] & 15)
        node = came_by[node] >> 4
    steps.reverse()
    return steps
