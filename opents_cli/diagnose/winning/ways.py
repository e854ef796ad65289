"""The ways in which the player can meet each trigger event."""

from collections.abc import Callable, Iterator
from typing import Final, TypeAlias

from opents_cli.core.clock import MINUTE, SECOND
from opents_cli.core.geometry import STRIDE, cell_at, cell_text, cell_x, cell_y, steps_between
from opents_cli.defs.catalogue import events
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.production import NO_FACTORY
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.defs.triggers import ANY_HOUSE, SEMI_PERSISTENT
from opents_cli.defs.weapons import Warhead
from opents_cli.diagnose.winning import building, fighting, forces
from opents_cli.diagnose.winning.game import PlayedGame, Unable, Unsuited, point
from opents_cli.diagnose.winning.goals import (
    is_fulfilled,
    live_copies,
    lying_crates,
    tagged_cells,
    tagged_objects,
)
from opents_cli.diagnose.winning.sending import Errand, beside, go_into, send
from opents_cli.diagnose.winning.stakes import DEATHS
from opents_cli.diagnose.winning.subgoal import Task
from opents_cli.sim.combat.armament import primary
from opents_cli.sim.orders.deploying import deployed_type
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.census import survivors
from opents_cli.sim.triggers.crates import collects_crates, drops_crate
from opents_cli.sim.triggers.events.houses import BUILT_KINDS, WIPE_OUTS

Way: TypeAlias = Callable[[PlayedGame, Task], None]
"""It raises Unable where the player lacks the means."""
_NEAR: Final = 4
_ALL: Final = 100_000


def _owner(world: World, task: Task) -> House:
    copies = live_copies(world, task.trigger)
    if not copies:
        raise Unable("its trigger is gone")
    return copies[0].house


def _named_house(world: World, task: Task) -> House:
    house = world.house_numbered(task.event.value)
    if house is None:
        raise Unable("its house is not in play")
    return house


def _is_of_the_house(world: World, task: Task, unit: Actor) -> bool:
    return task.event.value == ANY_HOUSE or world.house_numbered(task.event.value) is unit.house


def _unit_text(world: World, task: Task) -> str:
    house = world.house_numbered(task.event.value)
    return f"unit of {house.id}" if house else "unit"


def _holders(game: PlayedGame, task: Task) -> list[Actor]:
    """Those on the map, the nearest to the player's units first."""
    world = game.world
    found = [each for each in tagged_objects(world, task.trigger) if forces.is_exposed(world, each)]
    if not found:
        lack = Unable if tagged_objects(world, task.trigger) else Unsuited
        raise lack("nothing on the playable map holds its tag")
    units = forces.commanded_units(world)
    return sorted(found, key=lambda each: min(map(each.distance, units), default=0))


def _needs_every_holder(world: World, task: Task) -> bool:
    copies = live_copies(world, task.trigger)
    return bool(copies) and copies[0].tag.type.persistence == SEMI_PERSISTENT


def _step_on(game: PlayedGame, task: Task) -> None:
    world, number = game.world, task.event.number
    cells = tagged_cells(world, task.trigger)
    if not cells:
        raise Unsuited("no cell holds its tag")
    house = world.house_numbered(task.event.value)
    if house is not None and not house.human:
        raise Unsuited("the house is not the player's")
    where = cell_text(cells[0])
    if number == events.CROSSES_ROW:
        rows = dict.fromkeys(map(cell_y, cells))
        cells = _nearest_to(cells[0], [cell_at(x, y) for y in rows for x in range(STRIDE)])
    elif number == events.CROSSES_COLUMN:
        columns = dict.fromkeys(map(cell_x, cells))
        cells = _nearest_to(cells[0], [cell_at(x, y) for x in columns for y in range(STRIDE)])
    elif number == events.ZONE_ENTRY:
        cells = [node >> 1 for node in forces.nodes_around(world, cells[-1], _NEAR)]
    nodes = [forces.surface(world, e) for e in cells if world.terrain.area_of(e) == PLAYABLE]

    def fits(unit: Actor) -> bool:
        return unit.kind != AIRCRAFT and _is_of_the_house(world, task, unit)

    send(game, Errand(_unit_text(world, task), where, fits, lambda _: nodes))


def _nearest_to(cell: int, cells: list[int]) -> list[int]:
    return sorted(cells, key=lambda each: steps_between(each, cell))


def _enter(game: PlayedGame, task: Task) -> None:
    world, host = game.world, _holders(game, task)[0]

    def fits(unit: Actor) -> bool:
        is_taken_from_it = _is_of_the_house(world, task, host) and forces.can_capture(unit, host)
        counts = is_taken_from_it or _is_of_the_house(world, task, unit)
        return counts and forces.can_enter(world, unit, host)

    game.wait(MINUTE, lambda: not host.motion.moving and host.altitude == 0)
    who = f"{_unit_text(world, task)} that can enter {host.id}"
    go_into(game, send(game, Errand(who, "it", fits, beside(world, host))), host)


def _look_at(game: PlayedGame, target: Actor) -> None:
    def ends(unit: Actor) -> Iterator[int]:
        return forces.nodes_around(game.world, target.cell, max(unit.type.sight - 1, 1))

    send(game, Errand("unit", f"within sight of {target.id}", lambda u: u is not target, ends))


def _discover(game: PlayedGame, task: Task) -> None:
    unseen = [each for each in _holders(game, task) if not each.discovered]
    if not unseen:
        raise Unable("the player has already seen what holds its tag")
    _look_at(game, unseen[0])


def _discover_house(game: PlayedGame, task: Task) -> None:
    world = game.world
    found = [each for each in _named_house(world, task).actors() if forces.is_exposed(world, each)]
    if not found:
        raise Unable("the house has nothing on the playable map")
    units = forces.commanded_units(world)
    _look_at(game, min(found, key=lambda each: min(map(each.distance, units), default=0)))


def _select(game: PlayedGame, task: Task) -> None:
    holder = _holders(game, task)[0]
    if not holder.discovered:
        _look_at(game, holder)
    game.wait_for_input()
    game.act(select=holder.id)


def _be_spotted(game: PlayedGame, task: Task) -> None:
    holder = _holders(game, task)[0]
    _look_at(game, holder)
    game.wait_for_input()
    game.act("the unit stands in its beam", spotlight=holder.id)


def _wound(game: PlayedGame, task: Task) -> None:
    world, number = game.world, task.event.number
    if number == events.ATTACKED and not tagged_objects(world, task.trigger):
        base = survivors(world, _owner(world, task), (STRUCTURE,), _ALL)
        target = next(iter(game.attackers_of(base)), None)
        if target is None:
            raise Unable("no unit can get at the base")
    else:
        target = _holders(game, task)[0]
    strength = target.type.strength
    health = target.health - 1
    if number in (events.HALF_HEALTH, events.HALF_HEALTH_IN_COMBAT):
        health = strength // 2 - 1
    elif number in (events.QUARTER_HEALTH, events.QUARTER_HEALTH_IN_COMBAT):
        health = int(strength * world.rules.combat.condition_red) - 1

    def fits(unit: Actor) -> bool:
        return number != events.ATTACKED_BY or _is_of_the_house(world, task, unit)

    fighting.wound(game, target, max(health, 1), fits)


def _destroy(game: PlayedGame, task: Task) -> None:
    world, targets = game.world, _holders(game, task)
    if _needs_every_holder(world, task):
        fighting.destroy_all(game, lambda: tagged_objects(world, task.trigger))
    else:
        target = next(iter(game.attackers_of(targets)), targets[0])
        fighting.destroy_all(game, lambda: [target] * target.in_play())


def _capture(game: PlayedGame, task: Task) -> None:
    fighting.capture(game, _holders(game, task)[0])


def _sell(game: PlayedGame, task: Task) -> None:
    own = [each for each in _holders(game, task) if each.house.human and each.kind == STRUCTURE]
    if not own:
        raise Unsuited("the player has nothing to sell that holds its tag")
    game.wait_for_input()
    game.act(sell=own[0].id)
    game.wait(MINUTE, lambda: not own[0].in_play())


def _wipe_out(game: PlayedGame, task: Task, spares: bool = True) -> None:
    world, house = game.world, _named_house(game.world, task)
    if house.human:
        raise Unable("the house is the player's own")

    def expendable(actors: list[Actor]) -> list[Actor]:
        return [each for each in actors if not (spares and game.stakes.is_vital(each))]

    fighting.destroy_all(
        game,
        lambda: expendable(survivors(world, house, WIPE_OUTS[task.event.number], _ALL)),
        lambda: [each for each in expendable(house.actors()) if not forces.is_scenery(each)],
    )


def _wipe_out_regardless(game: PlayedGame, task: Task) -> None:
    if not any(map(game.stakes.is_vital, _named_house(game.world, task).actors())):
        raise Unsuited("there is nothing to spare")
    _wipe_out(game, task, spares=False)


def _cripple(game: PlayedGame, task: Task) -> None:
    """Takes from a house what the event counts: its power, its factories or enough of anything."""
    world, number = game.world, task.event.number
    house = _named_house(world, task) if number == events.LOW_POWER else _owner(world, task)
    if house.human:
        raise Unable("the house is the player's own")

    def counts(actor: Actor) -> bool:
        if number == events.LOW_POWER:
            return actor.type.production.power > 0
        if number == events.NO_FACTORIES:
            return actor.type.production.factory != NO_FACTORY
        is_structure = actor.kind == STRUCTURE
        return is_structure == (number == events.STRUCTURES_LOST) and not actor.type.insignificant

    def remaining() -> list[Actor]:
        ledger = world.triggers.ledgers[house.index]
        lost = {
            events.STRUCTURES_LOST: ledger.structures_lost,
            events.UNITS_LOST: ledger.units_lost,
        }
        found = [each for each in house.actors() if counts(each) and not game.stakes.is_vital(each)]
        if number in lost:
            return [*game.attackers_of(found)][: max(task.event.value - lost[number], 0)]
        return [] if is_fulfilled(world, task) else found

    fighting.destroy_all(game, remaining)


def _build(game: PlayedGame, task: Task) -> None:
    world = game.world
    wanted = world.rules.type_at(BUILT_KINDS.get(task.event.number, STRUCTURE), task.event.value)
    if wanted is None:
        raise Unable("the rules list no such type")
    if not _owner(world, task).human:
        raise Unable("the house is not the player's")
    vehicles = [u for u in forces.commanded_units(world) if deployed_type(world, u) is wanted]
    planner = building.BuildOrder(world)
    if not vehicles and not planner.for_type(wanted):
        types = building.types_of_kind(world, VEHICLE)
        carriers = [t for t in types if t.deploys_into.lower() == wanted.id.lower()]
        vehicles = [building.produce(game, each) for each in carriers[:1]]
    if vehicles:
        building.deploy(game, vehicles[0])
    elif _owner(world, task) is world.player:
        building.produce(game, wanted)


def _take_one(game: PlayedGame, task: Task) -> None:
    world = game.world
    wanted = world.rules.type_at(STRUCTURE, task.event.value)
    found = [each for each in world.actors if each.type is wanted and not each.house.human]
    if not found or not _owner(world, task).human:
        raise Unsuited("there is none to capture")
    fighting.capture(game, found[0])


def _save_up(game: PlayedGame, task: Task) -> None:
    if _owner(game.world, task) is not game.world.player:
        raise Unable("the house is not the player's")
    building.secure_income(game)
    if not any(each.type.production.harvester for each in forces.possessions(game.world)):
        raise Unable("the player has no harvester")
    game.wait(30 * MINUTE, lambda: is_fulfilled(game.world, task))


def _spend(game: PlayedGame, task: Task) -> None:
    world, house = game.world, _owner(game.world, task)
    while house is world.player and not is_fulfilled(world, task):
        planner = building.BuildOrder(world)
        types = [t for kind in (INFANTRY, VEHICLE) for t in building.types_of_kind(world, kind)]
        affordable = [
            each
            for each in types
            if 0 < house.price(each) <= house.economy.credits and planner.for_type(each)
        ]
        if not affordable:
            raise Unable("the player has nothing to spend money on")
        building.produce(game, max(affordable, key=house.price))


def _bring_near(game: PlayedGame, task: Task) -> None:
    world = game.world
    cell = world.waypoints.get(task.event.value)
    if cell is None:
        raise Unable("there is no such waypoint")
    holders = tagged_objects(world, task.trigger)
    if holders and not any(each.house.human for each in holders):
        fighting.capture(game, _holders(game, task)[0])
    nodes = list(forces.nodes_around(world, cell, _NEAR - 1))
    send(game, Errand("unit with its tag", cell_text(cell), holders.__contains__, lambda _: nodes))


def _fell_bridge(game: PlayedGame, task: Task) -> None:
    world = game.world
    spans = [
        node >> 1
        for cell in tagged_cells(world, task.trigger)
        for node in forces.nodes_around(world, cell, 1)
        if node >> 1 in world.ground.bridges and world.rules.combat.bridges_fall
    ]
    if not spans:
        raise Unable("no bridge that can fall stands by its tag")

    def ends(unit: Actor) -> Iterator[int]:
        region = game.router.region(world, unit)
        for weapon in forces.weapons_of(unit):
            if weapon.warhead and weapon.warhead.breaks_walls and weapon.projectile.anti_ground:
                nodes = forces.nodes_in_range(world, unit, weapon, world.spot(spans[0]), region)
                yield from (node for node in nodes if node >> 1 not in world.ground.bridges)

    send(game, Errand("unit that can fell a bridge", cell_text(spans[0]), lambda _: True, ends))
    game.wait_for_input()
    game.act("shelled by that unit", destroy_bridge=point(spans[0]))


def _collect_crate(game: PlayedGame, task: Task) -> None:
    world = game.world
    if not lying_crates(world):
        carriers = [each for each in world.actors if drops_crate(world, each)]
        carriers = [each for each in carriers if forces.is_exposed(world, each)]
        target = next(iter(game.attackers_of(carriers)), None) or next(iter(carriers), None)
        if target is None:
            raise Unable("nothing on the playable map would drop a crate")
        fighting.destroy_all(game, lambda: [target] * target.in_play())
    holders = tagged_objects(world, task.trigger)

    def fits(unit: Actor) -> bool:
        anybody = task.event.number == events.ANY_CRATE_PICKED_UP
        return (anybody or unit in holders) and collects_crates(world, unit)

    nodes = [cell * 2 for cell in lying_crates(world)]
    send(game, Errand("unit that collects crates", "the crate", fits, lambda _: nodes))


def _afflict(game: PlayedGame, task: Task) -> None:
    """By a real order to a unit with the weapon for it."""
    world, target = game.world, _holders(game, task)[0]

    def afflicts(warhead: Warhead) -> bool:
        if task.event.number == events.LIMPED:
            return warhead.is_limpet
        return warhead.is_web if target.kind == INFANTRY else warhead.is_pulse

    def fits(unit: Actor) -> bool:
        weapon = primary(unit)
        return weapon is not None and weapon.warhead is not None and afflicts(weapon.warhead)

    nodes = list(forces.nodes_around(world, target.cell, _NEAR))
    unit = send(game, Errand("unit with the weapon for it", target.id, fits, lambda _: nodes))
    game.wait_for_input()
    game.act(order=unit.id, attack=target.id)
    game.wait(30 * SECOND, lambda: task.trigger.id in world.triggers.fired)


_WOUNDS: Final = (
    *(events.ATTACKED, events.ATTACKED_BY, events.FIRST_DAMAGED, events.FIRST_DAMAGED_IN_COMBAT),
    *(events.HALF_HEALTH, events.HALF_HEALTH_IN_COMBAT),
    *(events.QUARTER_HEALTH, events.QUARTER_HEALTH_IN_COMBAT),
)
HARMS: Final = (*_WOUNDS, *DEATHS)
_LOSSES: Final = (events.LOW_POWER, events.NO_FACTORIES, events.STRUCTURES_LOST, events.UNITS_LOST)
WAYS: Final[dict[int, tuple[Way, ...]]] = {
    **dict.fromkeys(_WOUNDS, (_wound,)),
    **dict.fromkeys(DEATHS, (_destroy, _capture, _sell)),
    **dict.fromkeys(WIPE_OUTS, (_wipe_out, _wipe_out_regardless)),
    **dict.fromkeys(_LOSSES, (_cripple,)),
    **dict.fromkeys(BUILT_KINDS, (_build,)),
    **dict.fromkeys((events.ZONE_ENTRY, events.CROSSES_ROW, events.CROSSES_COLUMN), (_step_on,)),
    **dict.fromkeys((events.IN_SPOTLIGHT, events.IN_SPOTLIGHT_REPEATING), (_be_spotted,)),
    **dict.fromkeys((events.CRATE_PICKED_UP, events.ANY_CRATE_PICKED_UP), (_collect_crate,)),
    **dict.fromkeys((events.PARALYZED, events.LIMPED), (_afflict,)),
    events.DESTROYED_BY_A_HOUSE: (_destroy,),
    events.ENTERED_BY: (_step_on, _enter),
    events.DISCOVERED: (_discover, _destroy),
    events.HOUSE_DISCOVERED: (_discover_house,),
    events.SELECTED: (_select,),
    events.STRUCTURE_EXISTS: (_build, _take_one),
    events.CREDITS_EXCEED: (_save_up,),
    events.CREDITS_BELOW: (_spend,),
    events.NEAR_WAYPOINT: (_bring_near,),
    events.BRIDGE_DESTROYED: (_fell_bridge,),
}
"""By event, the likeliest first."""
