"""A harvester at a refinery: choosing a bay, Enter and Unload.

Radio contact reserves the bay. The game's harvester drives a cell into the refinery; ours stays
at its mouth for as long as that takes.
"""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import CELL, NO_CELL, cell_at
from opents_cli.defs.catalogue.object_missions import ENTER, HARVEST, UNLOAD
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.sim.movement.room import is_beside, is_free_for, nearby_for
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.orders.radio import call, hang_up
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.storage import bank, pool_weed, take_unit

_SETTING_OUT: Final = 0
_APPROACHING: Final = 1
_BACKING_IN: Final = 2
_TIPPING: Final = 1
_LEAVING: Final = 2

_EAST: Final = 64
_BACKING_IN_TURNS: Final = 90
_LEAVING_TURNS: Final = 80
"""The refinery's animation, and the drive out of the bay."""
_WAITING_DISTANCE: Final = 5 * CELL


def has_refinery(harvester: Actor) -> bool:
    return harvester.house.count_of(harvester.type.combat.docks) > 0


def is_docking(actor: Actor) -> bool:
    """Whether its Enter or Unload is about a refinery."""
    host = actor.radio or actor.destination
    return (
        actor.type.production.gathers
        and isinstance(host, Actor)
        and host.type.production.unloads_harvesters
    )


def go_unload(world: World, harvester: Actor) -> None:
    """Takes the nearest free bay, unless it is quicker to wait beside a busy one."""
    bays = [bay for bay in harvester.house.owned[STRUCTURE].values() if _serves(harvester, bay)]
    bays = [bay for bay in bays if can_reach(world, harvester, _mouth(bay))]
    if not bays:
        return
    bay = min(bays, key=lambda each: _distance_with_wait(world, harvester, each))
    if _customer(bay) is None:
        call(world, harvester, bay)
        assign(world, harvester, ENTER)
    elif harvester.flat_distance(bay) > _WAITING_DISTANCE:
        cell = nearby_for(world, harvester, _mouth(bay) + cell_at(2, 1))
        if cell != NO_CELL:
            set_destination(world, harvester, world.spot(cell))


def enter_bay(world: World, harvester: Actor) -> int:
    bay = harvester.radio or harvester.destination
    assert isinstance(bay, Actor)
    if not _serves(harvester, bay) or _customer(bay) not in (None, harvester):
        set_destination(world, harvester, None)
        _resume(world, harvester)
        return 1
    call(world, harvester, bay)
    mouth = _mouth(bay)
    if harvester.phase == _BACKING_IN:
        harvester.facing = _EAST
        set_mission(world, harvester, UNLOAD)
    elif harvester.phase == _SETTING_OUT and harvester.cell != mouth:
        harvester.phase = _APPROACHING
        set_destination(world, harvester, world.spot(mouth))
    elif harvester.destination is None and not harvester.motion.moving:
        shut_out = not is_free_for(world, harvester, mouth) and is_beside(world, harvester, bay)
        harvester.phase = _BACKING_IN if harvester.cell == mouth or shut_out else _SETTING_OUT
        if harvester.phase == _BACKING_IN:
            return _BACKING_IN_TURNS
    return usual_delay(world, harvester)


def unload_cargo(world: World, harvester: Actor) -> int:
    bay = harvester.radio
    if bay is None or harvester.phase == _LEAVING:
        _resume(world, harvester)
        return NEVER
    if harvester.phase == _TIPPING and harvester.cargo:
        slot = take_unit(harvester)
        if harvester.type.production.weeder:
            pool_weed(world, bay.house)
        else:
            bank(world, bay.house, slot)
    harvester.phase = _TIPPING if harvester.cargo else _LEAVING
    return world.rules.tiberium.dump_turns if harvester.cargo else _LEAVING_TURNS


def _resume(world: World, harvester: Actor) -> None:
    hang_up(world, harvester)
    assign(world, harvester, HARVEST)


def _mouth(bay: Actor) -> int:
    """The cell east of where the game's harvester unloads."""
    shape = bay.type
    return bay.cell + cell_at(shape.width - (1 if shape.has_bib else 0), shape.depth // 2)


def _serves(harvester: Actor, bay: Actor) -> bool:
    return (
        bay.type.production.unloads_harvesters
        and bay.type.id.lower() in [dock.lower() for dock in harvester.type.combat.docks]
        and bay.is_open()
        and bay.house.is_ally(harvester.house)
        and harvester.house.is_ally(bay.house)
    )


def _customer(bay: Actor) -> Actor | None:
    """One that has been given other orders holds the bay no longer."""
    other = bay.radio
    if other is not None and (other.mission in (ENTER, UNLOAD) or other.queued == ENTER):
        return other
    return None


def _distance_with_wait(world: World, harvester: Actor, bay: Actor) -> int:
    """A wait counts as the distance that it could drive meanwhile."""
    distance, customer = harvester.flat_distance(bay), _customer(bay)
    if customer is None:
        return distance
    units = len(customer.cargo)
    for other in harvester.house.owned[VEHICLE].values():
        waiting = other.mission == HARVEST and other.flat_distance(bay) <= _WAITING_DISTANCE
        if waiting and other is not harvester:
            units += len(other.cargo)
    wait = units * world.rules.tiberium.dump_turns
    return distance + customer.flat_distance(bay) + wait * harvester.type.mobility.speed
