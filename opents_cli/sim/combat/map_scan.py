"""The search of the whole map, which is the only one that ranks its candidates."""

from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.weapons import FLYERS, STRUCTURES, VEHICLES
from opents_cli.sim.combat.armament import is_airborne, longest_range
from opents_cli.sim.combat.candidates import (
    CAPTURABLE,
    POWER_PLANTS,
    accepts,
    fits,
    houses_sought,
    is_of_kind,
    request_of,
)
from opents_cli.sim.combat.threat import score_ceiling, threat_score
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_FEW: Final = 16
"""Up to this many objects, looking at all of them is quicker than looking nearby first."""
_FIRST_RADIUS: Final = 8 * CELL
_POINTS_FOR_POWER: Final = 1000


def scan_map(world: World, actor: Actor, asked: int, origin: Place, houses: int) -> Actor | None:
    request = request_of(actor, asked)
    houses &= houses_sought(world, actor)
    if _count(world, houses, _ground_kinds(request)) == 0:
        return None
    return MapSearch(world, actor, request, origin).run(houses)


def _ground_kinds(request: int) -> int:
    """A landed aircraft and a deployed vehicle count as vehicles."""
    return request | FLYERS | STRUCTURES if request & VEHICLES else request


def _count(world: World, houses: int, kinds: int) -> int:
    count = 0
    for house in world.houses:
        if house.counts and house.bit & houses:
            for kind, roster in enumerate(house.owned):
                if roster and kinds & (1 << kind):
                    count += len(roster)
    return count


class MapSearch:
    """One object's search, with the best candidate so far. The older object wins a tie."""

    def __init__(self, world: World, actor: Actor, request: int, origin: Place) -> None:
        self.world: Final = world
        self.actor: Final = actor
        self.origin: Final = origin
        self.request: Final = request
        self.best: Actor | None = None
        self.best_score = 0

    def run(self, houses: int) -> Actor | None:
        if self.request & FLYERS:
            for roster in self._rosters(houses, FLYERS):
                for aircraft in roster.values():
                    self._weigh(aircraft, self.actor.distance(aircraft) // CELL)
        near_wins = self.actor.type.combat.weights.distance < 0 and self.request < CAPTURABLE
        if near_wins and _count(self.world, houses, _ground_kinds(self.request)) > _FEW:
            self._search_outward(houses)
        else:
            self.search_rosters(houses)
        return self.best

    def search_rosters(self, houses: int) -> None:
        """Weighs everything that these houses have on the ground."""
        for roster in self._rosters(houses, _ground_kinds(self.request)):
            for candidate in roster.values():
                self._weigh_on_ground(candidate)

    def _rosters(self, houses: int, kinds: int) -> list[dict[int, Actor]]:
        return [
            roster
            for house in self.world.houses
            if house.counts and house.bit & houses
            for kind, roster in enumerate(house.owned)
            if kinds & (1 << kind)
        ]

    def _search_outward(self, houses: int) -> None:
        """Widens a circle until nothing outside it could beat the best inside."""
        world, origin = self.world, self.origin
        widest = (world.terrain.columns + world.terrain.rows) * CELL
        range_cells = max(longest_range(self.actor), self.actor.type.combat.guard_range) // CELL
        ceiling = score_ceiling(world, self.actor, -range_cells)
        falloff = self.actor.type.combat.weights.distance
        inner, radius = -1, _FIRST_RADIUS
        while inner < widest and self.best_score <= max(ceiling + falloff * inner, 1):
            for candidate in world.space.near(origin.x, origin.y, radius, houses):
                distance = origin.flat_distance(candidate)
                if distance >= inner and self.best_score <= max(ceiling + falloff * distance, 1):
                    self._weigh_on_ground(candidate)
            inner, radius = radius, radius * 3 // 2

    def _weigh_on_ground(self, candidate: Actor) -> None:
        actor = self.actor
        if (
            is_of_kind(candidate, self.request)
            and fits(candidate, self.request)
            and candidate.in_play()
            and not is_airborne(candidate)
            and (actor.kind == AIRCRAFT or can_reach(self.world, actor, candidate.cell))
        ):
            self._weigh(candidate, self.origin.distance(candidate))

    def _weigh(self, candidate: Actor, distance: int) -> None:
        if not accepts(self.world, self.actor, candidate, self.request):
            return
        score = int(threat_score(self.world, self.actor, candidate, distance))
        if self.request & POWER_PLANTS and candidate.kind == STRUCTURE:
            score += candidate.type.production.power * _POINTS_FOR_POWER
        house = self.actor.house
        spared = house.enemy is not None and candidate.house is not house.enemy
        score = 1 if spared and house.strategy.hunting else max(score, 1)
        best = self.best
        if (
            best is None
            or score > self.best_score
            or (score == self.best_score and candidate.serial < best.serial)
        ):
            self.best, self.best_score = candidate, score
