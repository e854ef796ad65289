"""Harvesting, in outline: a harvester drives to its field once, and earns from there.

It is paid a full load each time that loading, the drive home and back, and unloading would have
taken. The Tiberium neither runs out nor grows.
"""

from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import CELL, NO_CELL, cell_at, cell_distance, cell_x, cell_y
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import TIBERIUM
from opents_cli.sim.movement.room import has_room
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_SEEKING: Final = 0
_DRIVING: Final = 1
_WORKING: Final = 2
_TICKS_A_BAIL: Final = 9


def harvest(world: World, actor: Actor) -> int:
    if not actor.type.production.harvester:
        return 30 * SECOND
    if actor.phase == _DRIVING and actor.destination is not None:
        return 2 * SECOND
    refinery = _nearest_refinery(actor)
    if refinery is None:
        assign(world, actor, GUARD, f"{actor.house.id} has no refinery")
        return SECOND
    if actor.phase == _SEEKING:
        return _set_out(world, actor)
    drive = actor.flat_distance(refinery) // max(actor.type.mobility.speed, 1)
    rules = world.rules.economy
    work = actor.type.production.storage * (_TICKS_A_BAIL * rules.load_rate + rules.dump_turns)
    if actor.phase == _WORKING:
        _bank(world, actor.house, actor.type.production.storage)
        drive *= 2
    actor.phase = _WORKING
    return max(work + drive, SECOND)


def _nearest_refinery(actor: Actor) -> Actor | None:
    docks = [name.lower() for name in actor.type.combat.docks]
    refineries = [
        structure
        for structure in actor.house.owned[STRUCTURE].values()
        if structure.type.id.lower() in docks
    ]
    return min(refineries, key=actor.flat_distance) if refineries else None


def _set_out(world: World, actor: Actor) -> int:
    field = _nearest_tiberium(world, actor)
    if field == NO_CELL:
        actor.house.economy.tiberium_short = True
        assign(world, actor, GUARD, "there is no Tiberium within TiberiumFarScan")
    else:
        actor.phase = _DRIVING
        if field != actor.cell:
            set_destination(world, actor, world.spot(field))
    return SECOND


def _nearest_tiberium(world: World, actor: Actor) -> int:
    land, reach = world.ground.land, world.rules.economy.far_scan // CELL
    x, y = cell_x(actor.cell), cell_y(actor.cell)
    left, right = max(x - reach, 0), min(x + reach + 1, world.terrain.columns)
    patches: list[tuple[int, int]] = []
    for row in range(max(y - reach, 0), min(y + reach + 1, world.terrain.rows)):
        cell = land.find(TIBERIUM, cell_at(left, row), cell_at(right, row))
        while cell >= 0:
            patches.append((cell_distance(actor.cell, cell), cell))
            cell = land.find(TIBERIUM, cell + 1, cell_at(right, row))
    for _, cell in sorted(patches):
        if cell == actor.cell or (
            can_reach(world, actor, cell) and has_room(world, actor.type, cell)
        ):
            return cell
    return NO_CELL


def _bank(world: World, house: House, bails: int) -> None:
    """What the silos cannot hold is lost, except to a computer house in a skirmish."""
    economy, value = house.economy, world.rules.economy.bail_value
    earned = bails * value
    if house.human or world.data.options.campaign:
        room = sum([silo.type.production.storage for silo in house.owned[STRUCTURE].values()])
        earned = max(min(earned, room * value - economy.stored), 0)
    economy.credits += earned
    economy.stored += earned
    world.ai.report(house)
