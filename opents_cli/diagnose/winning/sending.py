"""Getting a unit of some sort to a place: one at hand, one unloaded or one built for the purpose.

Where it has no route, the player opens one: by breaching, by a repaired bridge or by a transport.
"""

from collections.abc import Callable, Container, Iterator
from itertools import islice
from typing import Final, NamedTuple

from opents_cli.core.clock import MINUTE, SECOND
from opents_cli.core.geometry import CELL, NO_CELL, STEPS, cell_distance, cell_text
from opents_cli.defs.combat import C4, CLOAK
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.mobility import BEACH, WATER
from opents_cli.defs.transports import type_refusal
from opents_cli.diagnose.winning import forces
from opents_cli.diagnose.winning.building import (
    BuildOrder,
    base_vehicle,
    player_of,
    produce,
    site_for,
    types_of_kind,
)
from opents_cli.diagnose.winning.game import PlayedGame, Unable, Unsuited, point
from opents_cli.diagnose.winning.routes import barrier, travel_turns
from opents_cli.diagnose.winning.walking import Ends, has_room_for, reachable, walk
from opents_cli.sim.combat.armament import combat_damage, has_ability
from opents_cli.sim.combat.obstacles import breaks_wall
from opents_cli.sim.combat.reach import can_demolish
from opents_cli.sim.movement.landscape import bridges_near, set_bridge
from opents_cli.sim.movement.obstacles import PROHIBITED
from opents_cli.sim.movement.room import is_beside
from opents_cli.sim.state.actor import INSIDE, Actor
from opents_cli.sim.state.world import World

_MOST_BARRIERS: Final = 6
_MOST_ENDS: Final = 400
_LANDING_RADIUS: Final = 30
_LONGEST_ORDER: Final = 40 * SECOND
_DEEPEST: Final = 2
"""How far one errand may lead to another: the engineer for a bridge may need a ferry."""


class Errand(NamedTuple):
    who: str
    """As in "no engineer has a route"."""
    where: str
    fits: Callable[[Actor], bool]
    ends: Ends
    depth: int = 0
    wants_force: bool = False
    """The unit that hits hardest goes, and not the soonest there."""


class NoUnit(Unable):
    """Nothing that the player has or can build will do for an errand."""


def send(game: PlayedGame, errand: Errand) -> Actor:
    unit = ready(game, errand)
    walk(game, unit, errand.ends)
    return unit


def ready(game: PlayedGame, errand: Errand) -> Actor:
    """A unit that fits the errand and has a route for it."""
    game.wait_for_input()
    for _ in range(_MOST_BARRIERS):
        at_hand = _at_hand(game, errand)
        candidates = at_hand + _passengers(game.world, errand)
        unit = next((each for each in candidates if _can_go(game, each, errand)), None)
        if unit is None:
            candidates += _buildable(game.world, errand)
            unit = next((each for each in candidates if _can_go(game, each, errand)), None)
        if unit is not None:
            return _in_hand(game, unit)
        if not candidates:
            raise NoUnit(f"the player has no {errand.who}, and cannot build one")
        if errand.depth >= _DEEPEST or not _open_a_way(
            game, _one_of_each(game, candidates), errand
        ):
            break
    raise NoUnit(f"no {errand.who} has a route to {errand.where}")


def go_into(game: PlayedGame, unit: Actor, host: Actor) -> None:
    """By a real order, from beside it."""
    world = game.world
    game.wait_for_input()
    if not host.in_play() or not forces.takes_orders(world, unit):
        raise Unable(f"{unit.id} does not get to {host.id}")
    if host.kind == STRUCTURE and has_ability(unit, C4) and not unit.house.is_ally(host.house):
        game.act(order=unit.id, attack=host.id)
    else:
        game.act(order=unit.id, enter=host.id)

    def is_in() -> bool:
        return not unit.in_play() or not host.in_play() or host.combat.saboteur is unit

    if not game.wait(_LONGEST_ORDER, is_in):
        raise Unable(f"{unit.id} does not get into {host.id}")


def beside(world: World, host: Actor) -> Ends:
    return lambda _: forces.nodes_beside(world, host)


def _can_go(game: PlayedGame, unit: Actor, errand: Errand) -> bool:
    return next(reachable(game, _as_placed(unit), errand.ends), None) is not None


def _at_hand(game: PlayedGame, errand: Errand) -> list[Actor]:
    """The one that can best be spared comes first, and then the soonest there."""
    units = list(filter(errand.fits, forces.commanded_units(game.world)))
    goal = next(iter(errand.ends(units[0])), 0) >> 1 if units else 0

    def reluctance(unit: Actor) -> tuple[bool, ...]:
        is_special = unit.type.combat.infiltrates or not forces.weapons_of(unit)
        cloaks = has_ability(unit, CLOAK)
        return cloaks, unit.team is not None, game.stakes.is_vital(unit), is_special

    def drawback(unit: Actor) -> int:
        arrival = game.free_since(unit) + travel_turns(unit, cell_distance(unit.cell, goal))
        return -combat_damage(unit) if errand.wants_force else arrival

    return sorted(units, key=lambda unit: (reluctance(unit), drawback(unit)))


def _passengers(world: World, errand: Errand) -> list[Actor]:
    transports = forces.commanded_units(world)
    return [
        e
        for transport in transports
        for e in transport.passengers
        if e.house.human and errand.fits(e)
    ]


def _buildable(world: World, errand: Errand) -> list[Actor]:
    """Stand-ins for what could be built, the cheapest first. They are no part of the world."""
    house, planner = player_of(world), BuildOrder(world)
    priced: list[tuple[int, Actor]] = []
    for kind in (INFANTRY, VEHICLE, AIRCRAFT):
        for of_type in types_of_kind(world, kind):
            unit = Actor(0, of_type.id, of_type, house)
            if of_type.selectable and errand.fits(unit) and (order := planner.for_type(of_type)):
                vehicle, cell = base_vehicle(world), site_for(world, of_type)
                has_factory = len(order) == 1
                unit.cell = vehicle.cell if vehicle and not has_factory else cell
                if unit.cell != NO_CELL:
                    priced.append((sum(map(house.price, order)), unit))
    return [unit for _, unit in sorted(priced, key=lambda each: each[0])]


def _as_placed(unit: Actor) -> Actor:
    """One that is not on the map, as it would stand once it is."""
    if unit.in_play():
        return unit
    twin, source = Actor(0, unit.id, unit.type, unit.house), unit.carrier or unit
    twin.cell, twin.on_bridge = source.cell, source.on_bridge
    twin.motion.breaks_walls = can_demolish(twin, False)
    twin.motion.breaks_trees = can_demolish(twin, True)
    return twin


def _in_hand(game: PlayedGame, unit: Actor) -> Actor:
    if unit.carrier is not None:
        _unload(game, unit.carrier, unit)
    return unit if unit.serial else produce(game, unit.type)


def _unload(game: PlayedGame, transport: Actor, passenger: Actor) -> None:
    game.wait_for_input()
    game.act(order=transport.id, mission="Unload")
    if not game.wait(_LONGEST_ORDER, lambda: passenger.state != INSIDE and not passenger.tethered):
        raise Unable(f"{transport.id} does not unload {passenger.id}")


def _one_of_each(game: PlayedGame, units: list[Actor]) -> list[Actor]:
    """Of those that share a region, the first."""
    regions = {id(game.router.region(game.world, _as_placed(e))): e for e in reversed(units)}
    return [unit for unit in units if unit in regions.values()]


def clear_the_way(game: PlayedGame, unit: Actor, cell: int) -> None:
    """For a unit that the player does not command."""
    nodes = list(forces.nodes_around(game.world, cell, 2))
    errand = Errand(unit.id, cell_text(cell), lambda _: False, lambda _: nodes)
    if _can_go(game, unit, errand):
        raise Unsuited("it has a route")
    if not _breach(game, unit, errand) and not _repair_a_bridge(game, unit, errand):
        raise Unable(f"no way can be opened for {unit.id}")


def _open_a_way(game: PlayedGame, units: list[Actor], errand: Errand) -> bool:
    return any(
        remedy(game, unit, errand)
        for remedy in (_breach, _repair_a_bridge, _ferry)
        for unit in units
    )


def _some_ends(unit: Actor, errand: Errand) -> list[int]:
    return list(islice(errand.ends(_as_placed(unit)), _MOST_ENDS))


def _breach(game: PlayedGame, unit: Actor, errand: Errand) -> bool:
    """Has an armed unit bring down the first structure or wall in the way."""
    world, walker = game.world, _as_placed(unit)
    route = game.router.route(world, walker, _some_ends(unit, errand), breaching=True)
    nodes = route.nodes if route else []
    cell = next((n >> 1 for n in nodes if barrier(world, walker, n) == PROHIBITED), NO_CELL)
    if cell == NO_CELL:
        return False
    structure = world.space.structures.get(cell)
    try:
        if structure is None:
            _shell_wall(game, cell, errand.depth + _DEEPEST)
        else:
            runs = [fence for fence in world.combat.fences if structure in fence.segments]
            posts = [post for fence in runs for post in (fence.start, fence.end)]
            victims = game.attackers_of(posts or [structure])
            victim, attacker = next(iter(victims.items()), (None, None))
            if victim is None or attacker is None:
                return False
            approach(game, attacker, victim)
            game.kill({victim: attacker}, "shot down, as it bars the way")
            game.wait(SECOND)
    except NoUnit:
        return False
    return True


def approach(game: PlayedGame, attacker: Actor, target: Actor) -> None:
    """To where it can fire. One that the player cannot spare is left short of the fight."""
    world = game.world

    def ends(unit: Actor) -> Iterator[int]:
        return forces.firing_nodes(world, unit, target, game.router.region(world, unit))

    walk(game, attacker, ends, not game.stakes.is_vital(attacker) and attacker.kind != AIRCRAFT)
    game.wait_for_input()


def _shell_wall(game: PlayedGame, cell: int, depth: int) -> None:
    world, wall = game.world, game.world.ground.overlays[cell]

    def ends(unit: Actor) -> Iterator[int]:
        for weapon in forces.weapons_of(unit)[:1]:
            if (
                weapon.warhead
                and weapon.projectile.anti_ground
                and breaks_wall(weapon.warhead, wall)
            ):
                region = game.router.region(world, unit)
                nodes = forces.nodes_in_range(world, unit, weapon, world.spot(cell), region)
                yield from (node for node in nodes if cell_distance(node >> 1, cell) >= 2 * CELL)

    errand = Errand(
        "unit that breaks walls", cell_text(cell), lambda u: u.kind != AIRCRAFT, ends, depth
    )
    gunner = send(game, errand._replace(wants_force=True))
    game.wait_for_input()
    game.act(order=gunner.id, attack=point(cell))
    if not game.wait(2 * MINUTE, lambda: cell not in world.ground.overlays):
        raise Unable(f"{gunner.id} does not break the wall at {cell_text(cell)}")


def broken_bridges(world: World) -> list[Actor]:
    """Their repair huts."""
    return [
        hut
        for hut in world.actors
        if hut.type.combat.repairs_bridge and hut.in_play()
        if any(
            cell not in world.ground.bridges
            for span in bridges_near(world.terrain, hut.cell)
            for cell in span.cells
        )
    ]


def repair_bridge(game: PlayedGame, hut: Actor, depth: int = 0) -> None:
    def is_engineer(unit: Actor) -> bool:
        return unit.type.combat.engineer

    errand = Errand("engineer", hut.id, is_engineer, beside(game.world, hut), depth)
    go_into(game, send(game, errand), hut)


def _repair_a_bridge(game: PlayedGame, unit: Actor, errand: Errand) -> bool:
    """One that the unit can get to, if with every bridge standing it would have a route."""
    world, walker = game.world, _as_placed(unit)
    huts = broken_bridges(world)
    if not huts:
        return False
    mended = game.run.fork().world
    for hut in huts:
        for span in bridges_near(world.terrain, hut.cell):
            set_bridge(mended, span, True)
    route = game.router.route(mended, walker, _some_ends(unit, errand), breaching=True)
    cells = [node >> 1 for node in route.nodes] if route else []
    gap = next(
        (c for c in cells if c in mended.ground.bridges and c not in world.ground.bridges), None
    )
    for hut in huts:
        if any(gap in span.cells for span in bridges_near(world.terrain, hut.cell)):
            try:
                repair_bridge(game, hut, errand.depth + 1)
            except NoUnit:
                continue
            return True
    return False


def _ferry(game: PlayedGame, unit: Actor, errand: Errand) -> bool:
    world, walker = game.world, _as_placed(unit)
    router, ends = game.router, _some_ends(unit, errand)
    shore = router.region(world, walker)
    beyond = _far_side(game, walker, ends)
    if beyond is None:
        return False
    goal, region = beyond

    def landings(_: Actor) -> Iterator[int]:
        nodes = forces.nodes_around(world, goal >> 1, _LANDING_RADIUS)
        return (node for node in nodes if _is_dry(world, node) and _is_inland(node, region))

    def moorings(_: Actor) -> Iterator[int]:
        nodes = forces.nodes_around(world, walker.cell, _LANDING_RADIUS)
        return (node for node in nodes if _is_dry(world, node) and _is_inland(node, shore))

    def carries_it(transport: Actor) -> bool:
        if unit.carrier is not None:
            return transport is unit.carrier
        has_a_seat = len(transport.passengers) < transport.type.seats
        return has_a_seat and not type_refusal(transport.type, unit.type)

    try:
        transport = ready(game, Errand("transport", errand.where, carries_it, landings, _DEEPEST))
    except NoUnit:
        return False
    if unit.carrier is None:
        unit = _in_hand(game, unit)
        if next(reachable(game, unit, beside(world, transport)), None) is None or not _is_dry(
            world, transport.cell * 2
        ):
            walk(game, transport, moorings)
        if not is_beside(world, unit, transport):
            walk(game, unit, beside(world, transport))
        go_into(game, unit, transport)
        game.occupy(transport)
    walk(game, transport, landings)
    _unload(game, transport, unit)
    return True


def _far_side(
    game: PlayedGame, walker: Actor, ends: list[int]
) -> tuple[int, Container[int]] | None:
    """One of the ends, and the region that the unit would have from there."""
    world = game.world
    for node in ends:
        if has_room_for(world, walker, node):
            twin = _as_placed(Actor(0, walker.id, walker.type, walker.house))
            twin.cell, twin.on_bridge = node >> 1, node & 1 == 1
            return node, game.router.region(world, twin)
    return None


def _is_dry(world: World, node: int) -> bool:
    return not node & 1 and world.ground.land[node >> 1] not in (WATER, BEACH)


def _is_inland(node: int, region: Container[int]) -> bool:
    return all(node + 2 * step in region for step in [0, *STEPS[::2]])
