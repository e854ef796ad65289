"""Where the player's units could go, and by what way.

It follows the simulation's own steps and obstacles, but keeps its tables to itself: asking must
not change a run, or the scenario that is written from it would play differently.
"""

from collections.abc import Container, Iterable
from heapq import heappop, heappush
from typing import Final, NamedTuple

from opents_cli.core.geometry import CELL, cell_distance
from opents_cli.defs.mobility import FLY, JUMPJET
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.sim.movement.footing import bears, gait_of, links_of, node_of
from opents_cli.sim.movement.obstacles import (
    DESTROYABLE,
    FREE,
    PROHIBITED,
    fixed_obstruction,
    is_crusher,
)
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.ground import Gait
from opents_cli.sim.state.world import World

# In tenths of a step.
_STRAIGHT: Final = 10
_DIAGONAL: Final = 14
_TO_SHOOT_THROUGH: Final = 400
_TO_BREACH: Final = 2_000
_TO_SHUN: Final = 20_000
_KEPT_REGIONS: Final = 64


class Route(NamedTuple):
    nodes: list[int]
    """After the start, in order."""
    turns: int
    """At the unit's full speed."""


def flies(world: World, unit: Actor) -> bool:
    """Whether it passes over, or under, whatever is on the way."""
    mobility = unit.type.mobility
    return mobility.burrows or (mobility.locomotor in (FLY, JUMPJET) and not world.ion_storm)


def travel_turns(unit: Actor, leptons: int) -> int:
    return leptons // max(unit.type.mobility.speed, 1)


def barrier(world: World, unit: Actor, node: int) -> int:
    """How a structure, wall or tree there stands in the unit's way."""
    cell = node >> 1
    if node & 1 or not (world.space.clutter[cell] or cell in world.ground.overlays):
        return FREE
    found = fixed_obstruction(world, unit, cell)
    structure = world.space.structures.get(cell)
    if found == DESTROYABLE and structure is not None and structure.type.combat.immune:
        return PROHIBITED
    return found if found in (DESTROYABLE, PROHIBITED) else FREE


class Router:
    """All the forks of a search share one."""

    def __init__(self) -> None:
        self._gaits: dict[object, Gait] = {}
        self._regions: dict[object, list[set[int]]] = {}

    def region(self, world: World, unit: Actor) -> Container[int]:
        """The nodes that the unit can get to, shooting its way where it can."""
        gait = self._gait(world, unit)
        if flies(world, unit):
            return _Anywhere(world, gait, unit)
        motion, start = unit.motion, node_of(unit)
        abilities = unit.type.combat.armed, motion.breaks_walls, motion.breaks_trees
        key = gait, unit.kind, unit.house.allies, abilities, is_crusher(unit), _fixtures(world)
        if key not in self._regions and len(self._regions) >= _KEPT_REGIONS:
            del self._regions[next(iter(self._regions))]
        regions = self._regions.setdefault(key, [])
        for region in regions:
            if start in region:
                return region
        region = _flood(world, unit, gait, start)
        if barrier(world, unit, start) != PROHIBITED and bears(world, gait, start):
            regions.append(region)
        return region

    def route(
        self,
        world: World,
        unit: Actor,
        ends: Iterable[int],
        shunned: Container[int] = (),
        breaching: bool = False,
    ) -> Route | None:
        """To the nearest of some nodes, round the shunned cells if there is a way round.

        With `breaching` it may lead through structures and walls that others could destroy.
        """
        goals, start = set(ends), node_of(unit)
        if flies(world, unit) and goals:
            end = min(sorted(goals), key=lambda node: cell_distance(node >> 1, unit.cell))
            return Route([end], travel_turns(unit, cell_distance(end >> 1, unit.cell)))
        gait = self._gait(world, unit)
        parents, frontier = {start: start}, [(0, start)]
        while frontier:
            cost, node = heappop(frontier)
            if node in goals:
                return _retrace(unit, parents, node)
            for link in links_of(world, gait, node):
                onto = link >> 4
                if onto in parents:
                    continue
                price = _DIAGONAL if link & 1 else _STRAIGHT
                if found := barrier(world, unit, onto):
                    if found == PROHIBITED and not (
                        breaching and _can_fall(world, unit, onto >> 1)
                    ):
                        continue
                    price += _TO_BREACH if found == PROHIBITED else _TO_SHOOT_THROUGH
                parents[onto] = node
                heappush(frontier, (cost + price + _TO_SHUN * (onto >> 1 in shunned), onto))
        return None

    def _gait(self, world: World, unit: Actor) -> Gait:
        footing = gait_of(world, unit.type, False).footing
        key = tuple(footing), frozenset(world.ground.bridges), world.terrain.local_size
        if key not in self._gaits:
            self._gaits[key] = Gait(footing, False)
        return self._gaits[key]


class _Anywhere:
    """The region of a unit that needs no route."""

    def __init__(self, world: World, gait: Gait, unit: Actor) -> None:
        self._world, self._gait, self._unit = world, gait, unit

    def __contains__(self, node: object) -> bool:
        world = self._world
        return (
            isinstance(node, int)
            and world.terrain.area_of(node >> 1) == PLAYABLE
            and bears(world, self._gait, node)
            and not barrier(world, self._unit, node)
        )


def _fixtures(world: World) -> object:
    """Equal for two worlds in which the same things stand in the way."""
    structures = [
        (cell, s.house.index, s.switched_on) for cell, s in world.space.structures.items()
    ]
    return frozenset(structures), len(world.ground.overlays), len(world.ground.scenery)


def _flood(world: World, unit: Actor, gait: Gait, start: int) -> set[int]:
    region, waiting = {start}, [start]
    for node in waiting:
        for link in links_of(world, gait, node):
            onto = link >> 4
            if onto not in region and barrier(world, unit, onto) != PROHIBITED:
                region.add(onto)
                waiting.append(onto)
    return region


def _can_fall(world: World, unit: Actor, cell: int) -> bool:
    structure = world.space.structures.get(cell)
    if structure is None:
        return cell not in world.ground.scenery
    can_be_hurt = structure.type.is_fence or not structure.type.combat.immune
    return can_be_hurt and not unit.house.is_ally(structure.house)


def _retrace(unit: Actor, parents: dict[int, int], end: int) -> Route:
    nodes, leptons = [end], 0
    while (parent := parents[nodes[-1]]) != nodes[-1]:
        leptons += max(cell_distance(parent >> 1, nodes[-1] >> 1), CELL)
        nodes.append(parent)
    return Route(nodes[-2::-1] or [end], travel_turns(unit, leptons))
