"""Unload: a transport puts out its passengers, or a vehicle deploys."""

from typing import Final

from opents_cli.core.geometry import STEPS, direction_of, facing_toward
from opents_cli.defs.catalogue.object_missions import GUARD, HUNT, MOVE
from opents_cli.defs.kinds import AIRCRAFT, VEHICLE
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.room import free_neighbours, nearby_room
from opents_cli.sim.object_missions.carrying import set_load_down
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.deploying import (
    clear_site,
    deploy,
    deploy_obstruction,
    deployed_type,
    site_of,
)
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.lifecycle import put
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.orders.radio import call
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.world import World

_STARTING: Final = 0
_UNLOADING: Final = 1
_CLOSING: Final = 2
_SOUTH: Final = 4
_ROUND_AN_AIRCRAFT: Final = (4, 5, 3, 7, 1, 0, 6, 2)
"""The directions in which its passengers try to step."""
_STILL_MOVING: Final = 10


def unload(world: World, actor: Actor) -> int:
    if actor.kind == AIRCRAFT:
        return _unload_aircraft(world, actor)
    if actor.type.seats > 0 or actor.passengers:
        return _unload_on_the_ground(world, actor)
    if actor.kind == VEHICLE and actor.type.deploys_into:
        return turn_and_deploy(world, actor)
    if actor.type.section.flag("IsMobileEMP"):
        world.unmodelled("ismobileemp", f"{actor.id} deploys, and releases no pulse")
    assign(world, actor, GUARD)
    return usual_delay(world, actor)


def exits_for(world: World, transport: Actor, passenger: Actor) -> list[int]:
    """The nodes that the passenger could step out onto, in the order that it tries them."""
    rear = direction_of(transport.facing) + 4
    nodes = free_neighbours(world, passenger, transport, rear)
    if transport.kind == AIRCRAFT:
        cells = [transport.cell + STEPS[direction] for direction in _ROUND_AN_AIRCRAFT]
        return [node for cell in cells for node in nodes if node >> 1 == cell]
    return [node for node in nodes if node & 1 or not world.ground.deck[node >> 1]]


def turn_and_deploy(world: World, vehicle: Actor) -> int:
    """The site is tested before the turn, and the structure appears as the turn ends."""
    structure = deployed_type(world, vehicle)
    if vehicle.motion.moving or vehicle.destination is not None:
        return 1
    obstruction = deploy_obstruction(world, vehicle)
    if structure is None or obstruction:
        hunts = not vehicle.house.human and not world.data.options.campaign
        assign(world, vehicle, HUNT if hunts else GUARD, f"cannot deploy for {obstruction}")
        if structure is not None and not vehicle.house.human:
            clear_site(world, vehicle, structure, site_of(vehicle, structure))
    elif vehicle.facing != structure.deploy_facing:
        _turn(vehicle, structure.deploy_facing)
    else:
        deploy(world, vehicle)
    return 1


def _turn(vehicle: Actor, facing: int) -> None:
    vehicle.motion.heading = facing
    vehicle.motion.turning = True


def _unload_on_the_ground(world: World, transport: Actor) -> int:
    """One passenger a pass. Two more passes go by before it takes other orders."""
    if transport.phase == _STARTING:
        if transport.motion.moving or transport.destination is not None or transport.altitude != 0:
            return _STILL_MOVING
        if transport.passengers:
            _turn_its_back(world, transport)
            transport.phase = _UNLOADING
            return 2
        assign(world, transport, GUARD)
    elif transport.phase == _CLOSING:
        assign(world, transport, GUARD)
    elif not transport.passengers or not _set_down(world, transport):
        transport.phase = _CLOSING
    return usual_delay(world, transport)


def _turn_its_back(world: World, transport: Actor) -> None:
    """To the free side nearest its rear, shunning the south. It does not wait for the turn."""
    rear = direction_of(transport.facing) + 4
    cells = [node >> 1 for node in exits_for(world, transport, transport.passengers[-1])]
    sides = [side for side in range(8) if transport.cell + STEPS[side] in cells]
    ranked = [(side == _SOUTH, abs((side - rear + 4) % 8 - 4), -side) for side in sides]
    if ranked and transport.kind == VEHICLE:
        _turn(transport, (4 - min(ranked)[2]) % 8 * 32)


def _set_down(world: World, transport: Actor) -> bool:
    """Puts the next passenger on a cell beside the transport, if there is one."""
    passenger = transport.passengers[-1]
    exits = exits_for(world, transport, passenger)
    if not exits:
        world.note(transport, f"has no free cell beside it for {passenger.id}")
        return False
    _let_out(world, transport, passenger, exits[0], exits[0])
    world.hooks.entered_cell(world, passenger)
    return True


def _unload_aircraft(world: World, aircraft: Actor) -> int:
    if aircraft.motion.moving or aircraft.destination is not None or aircraft.altitude != 0:
        if not aircraft.motion.moving and aircraft.destination is None:
            # One that never lands by itself comes down for this.
            set_destination(world, aircraft, world.spot(aircraft.cell))
        aircraft.phase = _UNLOADING
        return 1
    if aircraft.passengers and aircraft.cell in world.space.structures:
        _leave_the_roof(world, aircraft)
        return 1
    if aircraft.phase == _STARTING:
        aircraft.phase = _UNLOADING
    elif aircraft.passengers and aircraft.type.is_carryall:
        set_load_down(world, aircraft)
    elif aircraft.radio is None or not aircraft.radio.tethered:
        if aircraft.passengers:
            _walk_off(world, aircraft)
        if not aircraft.passengers:
            go_idle(world, aircraft)
    return usual_delay(world, aircraft)


def _walk_off(world: World, aircraft: Actor) -> None:
    """The passenger starts under the aircraft, which waits until it has gone a whole cell."""
    passenger = aircraft.passengers[-1]
    exits = exits_for(world, aircraft, passenger)
    if not exits:
        world.note(aircraft, f"has no free cell beside it for {passenger.id}")
        return
    _let_out(world, aircraft, passenger, node_of(aircraft), exits[0])
    if passenger.state == ACTIVE and aircraft.state == ACTIVE:
        set_destination(world, passenger, world.spot(exits[0] >> 1))
        call(world, aircraft, passenger)
        passenger.tethered = True


def _let_out(world: World, transport: Actor, passenger: Actor, onto: int, toward: int) -> None:
    way_out = world.spot(toward >> 1)
    passenger.facing = facing_toward(way_out.x - transport.x, way_out.y - transport.y)
    passenger.entered_map = transport.entered_map
    set_mission(world, passenger, MOVE)
    put(world, passenger, onto >> 1, onto & 1 == 1)
    world.hooks.unloaded(world, transport, passenger)


def _leave_the_roof(world: World, actor: Actor) -> None:
    cell = nearby_room(world, actor.type, actor.cell)
    if actor.house.human or cell < 0:
        assign(world, actor, GUARD, "cannot unload while it stands on a structure")
    else:
        set_destination(world, actor, world.spot(cell))
