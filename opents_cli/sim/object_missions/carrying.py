"""A carryall lifting a vehicle and setting it down."""

from typing import Final

from opents_cli.core.geometry import NO_CELL
from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue.object_missions import SLEEP, UNLOAD
from opents_cli.defs.kinds import VEHICLE
from opents_cli.sim.movement.footing import bears, gait_of, node_of
from opents_cli.sim.movement.nearby import nearby_cell
from opents_cli.sim.movement.position import set_altitude
from opents_cli.sim.movement.room import nearby_room
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.lifecycle import put, stow
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.orders.radio import call, hang_up
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.world import World

_STARTING: Final = 0
_APPROACHING: Final = 1
_LOWERING: Final = 2
_WORKING_HEIGHT: Final = 100
_LOWERING_RATE: Final = 13
"""Leptons a turn, as recordings average it."""


def is_fetching(carryall: Actor) -> bool:
    load = carryall.destination
    sent = isinstance(load, Actor) and load.kind == VEHICLE and not carryall.passengers
    return sent or carryall.phase != _STARTING


def fetch(world: World, carryall: Actor) -> int:
    """The Move mission of an empty carryall whose destination is a vehicle."""
    load, destination = carryall.radio, carryall.destination
    if carryall.phase == _STARTING and isinstance(destination, Actor):
        return _offer_a_ride(world, carryall, destination)
    if load is None or (destination is not None and destination is not load):
        hang_up(world, carryall)
        carryall.phase = _STARTING
    elif carryall.phase == _LOWERING:
        _lift(world, carryall, load)
    elif carryall.cell == load.cell and not load.motion.moving:
        turns = max((carryall.altitude - _WORKING_HEIGHT) // _LOWERING_RATE, 1)
        carryall.phase = _LOWERING
        carryall.motion.halted_until = max(carryall.motion.halted_until, world.turn + turns + 1)
        return turns
    else:
        set_destination(world, carryall, load)
    return 1


def set_load_down(world: World, carryall: Actor) -> None:
    """Where it has landed, if the load can stand there. Then it flies on to a cell nearby."""
    load = carryall.passengers[-1]
    if bears(world, gait_of(world, load.type, True), node_of(carryall)):
        load.facing = carryall.facing
        put(world, load, carryall.cell, carryall.on_bridge)
        cell = nearby_cell(world, load.type, carryall.cell)
    else:
        cell = nearby_room(world, load.type, carryall.cell)
    set_destination(world, carryall, None if cell == NO_CELL else world.spot(cell))


def _offer_a_ride(world: World, carryall: Actor, load: Actor) -> int:
    refusal = _refusal(world, carryall, load)
    if refusal is not None:
        why = f"cannot lift {load.id}: {refusal}"
        set_destination(world, carryall, world.spot(load.cell), why)
        return usual_delay(world, carryall)
    call(world, carryall, load)
    set_destination(world, load, None)
    set_target(world, load, None)
    assign(world, load, SLEEP, f"holds still for {carryall.id}")
    carryall.phase = _APPROACHING
    return 1


def _refusal(world: World, carryall: Actor, load: Actor) -> Reason | None:
    if not carryall.house.is_ally(load.house) or not load.house.is_ally(carryall.house):
        return Reason("not-allied", "their houses are not allied")
    key, forbidding = world.rules.dialect.lift_forbidden_by
    if load.type.section.flag(key, not forbidding) == forbidding:
        return Reason("not-totable", "it has {}={}", key, "yes" if forbidding else "no")
    under_a_bridge = world.ground.deck[load.cell] > 0 and not load.on_bridge
    busy = load.mission == UNLOAD or load.radio not in (None, carryall)
    if busy or under_a_bridge or load.state != ACTIVE:
        return Reason("busy", "it is busy, or under a bridge or the ground")
    return None


def _lift(world: World, carryall: Actor, load: Actor) -> None:
    carryall.phase = _STARTING
    world.hooks.entered(world, carryall, load)
    stow(world, load, carryall)
    set_altitude(world, carryall, min(carryall.altitude, _WORKING_HEIGHT))
    set_destination(world, carryall, None)
    go_idle(world, carryall)
