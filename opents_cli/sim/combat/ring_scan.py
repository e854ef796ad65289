"""The search of an object's surroundings.

The game walks square rings of cells outward and keeps the last candidate that it meets, not the
best. It stops early, a quarter and half of the way out, if it has one by then. We ask the world
who is near, and work out whom that walk would have ended on.
"""

from typing import Final

from opents_cli.core.geometry import CELL, cell_x, cell_y
from opents_cli.defs.combat import farthest_hit
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.defs.weapons import FLYERS
from opents_cli.sim.combat.armament import can_mend, is_airborne, longest_range, primary, secondary
from opents_cli.sim.combat.candidates import (
    ANYTHING,
    accepts,
    houses_sought,
    is_of_kind,
    request_of,
)
from opents_cli.sim.combat.reach import in_range
from opents_cli.sim.combat.threat import threat_score
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

WEAPON_RANGE: Final = 0
"""In place of a radius: whatever it can shoot from where it stands."""
_RING: Final = 4096
"""A place in the walk is its ring times this, plus its place in that ring."""
_ONE_CELL: Final = [0]


class Visit:
    """The walk coming to a cell that holds a candidate."""

    def __init__(self, order: int, cell: int, candidate: Actor) -> None:
        self.order: Final = order
        self.cell: Final = cell
        self.candidate: Final = candidate


def scan_rings(world: World, actor: Actor, center: int, radius: int, zoned: bool) -> Actor | None:
    """With `zoned`, only cells that the object could travel to are looked at."""
    houses = houses_sought(world, actor)
    extent = radius or actor.type.combat.scan_radius
    if actor.upgrades and not radius:
        extent = max(farthest_hit(primary(actor)), farthest_hit(secondary(actor)))
    nearby = world.space.near(actor.x, actor.y, extent, houses)
    if not nearby:
        return None
    request = request_of(actor, ANYTHING)
    rings = radius // CELL if radius else longest_range(actor) // CELL + 1
    flyer = _best_flyer(world, actor, nearby, request, radius) if request & FLYERS else None
    grounded = [
        candidate
        for candidate in nearby
        if is_of_kind(candidate, request)
        and not is_airborne(candidate)
        and _is_within(world, actor, candidate, radius)
        and accepts(world, actor, candidate, request)
    ]
    if not grounded:
        return flyer
    visits = _visits(grounded, center, rings)
    to_beat = -1 if flyer is None else _score(world, actor, flyer)
    looked_at = -1
    for last_ring in (rings // 4, rings // 2, rings):
        for visit in visits:
            candidate = visit.candidate
            if (
                looked_at < visit.order // _RING <= last_ring
                and _is_offered(world, actor, visit, houses)
                and (not zoned or can_reach(world, actor, visit.cell))
                and (flyer is None or _score(world, actor, candidate) > to_beat)
            ):
                return candidate
        if flyer is not None:
            break
        looked_at = last_ring
    return flyer


def _is_within(world: World, actor: Actor, candidate: Actor, radius: int) -> bool:
    if radius == WEAPON_RANGE:
        return in_range(world, actor, candidate)
    return actor.distance(candidate) <= radius


def _score(world: World, actor: Actor, candidate: Actor) -> int:
    return int(threat_score(world, actor, candidate, actor.distance(candidate) // CELL))


def _best_flyer(
    world: World, actor: Actor, nearby: list[Actor], request: int, radius: int
) -> Actor | None:
    best: Actor | None = None
    best_score = -1
    for candidate in nearby:
        if (
            is_airborne(candidate)
            and candidate.kind != VEHICLE
            and _is_within(world, actor, candidate, radius)
            and accepts(world, actor, candidate, request)
        ):
            score = _score(world, actor, candidate)
            if score > best_score:
                best, best_score = candidate, score
    return best


def _visits(candidates: list[Actor], center: int, rings: int) -> list[Visit]:
    """Last first."""
    visits: list[Visit] = []
    x, y = cell_x(center), cell_y(center)
    for candidate in candidates:
        for offset in candidate.type.footprint if candidate.kind == STRUCTURE else _ONE_CELL:
            cell = candidate.cell + offset
            order = _order_in_walk(cell_x(cell) - x, cell_y(cell) - y)
            if order < rings * _RING:
                visits.append(Visit(order, cell, candidate))
    visits.sort(key=_order_of, reverse=True)
    return visits


def _order_of(visit: Visit) -> int:
    return visit.order


def _order_in_walk(dx: int, dy: int) -> int:
    """A ring's top and bottom rows come first, from the left, then its sides, from the top."""
    ring = max(abs(dx), abs(dy))
    if abs(dy) == ring:
        return ring * _RING + 2 * (dx + ring) + (1 if dy > 0 else 0)
    return ring * _RING + _RING // 2 + 2 * (dy + ring) + (1 if dx > 0 else 0)


def _is_offered(world: World, actor: Actor, visit: Visit, houses: int) -> bool:
    """A cell offers one occupant only: the last to arrive, and its structure after all others."""
    healing = houses == actor.house.allies
    occupants = world.space.mobiles_at(visit.cell)
    for index in range(len(occupants) - 1, -1, -1):
        other = occupants[index]
        if other is visit.candidate:
            return True
        sought = other.house.bit & houses != 0 and other is not actor and other.altitude == 0
        if sought and (not healing or can_mend(actor, other)):
            return False
    return True
