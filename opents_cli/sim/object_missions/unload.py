"""Unload: a transport puts out its passengers, or a vehicle deploys."""

from typing import Final

from opents_cli.core.geometry import direction_of
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE, VEHICLE
from opents_cli.sim.movement.room import free_neighbours, nearby_room
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.deploying import (
    clear_site,
    deploy,
    deploy_obstruction,
    deployed_type,
    site_of,
    undeploy,
)
from opents_cli.sim.orders.idle import go_idle, scatter
from opents_cli.sim.orders.lifecycle import put
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.orders.radio import call, hang_up
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.world import World

_DOOR_SHUT: Final = 0
_DOOR_OPEN: Final = 1
_SOUTH: Final = 4
_STEPPING_CLEAR: Final = 12
"""Turns for which a passenger stays tethered."""


def unload(world: World, actor: Actor) -> int:
    if actor.kind == STRUCTURE and not actor.passengers:
        if undeploy(world, actor) is None:
            assign(world, actor, GUARD)
    elif actor.motion.moving or actor.destination is not None or actor.altitude != 0:
        return _wait_to_stand_still(world, actor)
    elif actor.passengers:
        return _put_out_next(world, actor)
    elif actor.kind == VEHICLE and actor.type.deploys_into:
        return _turn_and_deploy(world, actor)
    else:
        hang_up(world, actor)
        _finish(world, actor)
    return usual_delay(world, actor)


def exits_for(world: World, transport: Actor, passenger: Actor) -> list[int]:
    """The nodes that the passenger could step out onto, starting from the rear."""
    rear = _SOUTH if transport.kind == AIRCRAFT else direction_of(transport.facing) + 4
    nodes = free_neighbours(world, passenger, transport, rear)
    return [node for node in nodes if node & 1 or not world.ground.deck[node >> 1]]


def _wait_to_stand_still(world: World, actor: Actor) -> int:
    if actor.kind == AIRCRAFT and not actor.motion.moving and actor.destination is None:
        # One that never lands by itself comes down for this.
        set_destination(world, actor, world.spot(actor.cell))
    return usual_delay(world, actor)


def _turn_and_deploy(world: World, actor: Actor) -> int:
    if actor.phase == 0 or actor.motion.turning:
        actor.phase = 1
        actor.motion.heading = _SOUTH * 32
        actor.motion.turning = True
    elif deploy(world, actor) is None:
        assign(world, actor, GUARD, f"cannot deploy for {deploy_obstruction(world, actor)}")
        structure = deployed_type(world, actor)
        if structure is not None and not actor.house.human:
            clear_site(world, actor, structure, site_of(actor, structure))
    return 1


def _put_out_next(world: World, actor: Actor) -> int:
    if actor.phase == _DOOR_SHUT:
        actor.phase = _DOOR_OPEN
        return max(actor.type.deploy_turns, 1)
    if actor.kind == AIRCRAFT and actor.cell in world.space.structures:
        _leave_the_roof(world, actor)
        return 1
    hang_up(world, actor)
    passenger = actor.passengers[-1]
    exits = exits_for(world, actor, passenger)
    if not exits:
        why = f"has no free cell beside it for {passenger.id}"
        if actor.kind == AIRCRAFT:
            world.note(actor, why)
        else:
            assign(world, actor, GUARD, why)
        return usual_delay(world, actor)
    set_mission(world, passenger, GUARD)
    passenger.entered_map = actor.entered_map
    put(world, passenger, exits[0] >> 1, exits[0] & 1 == 1)
    world.hooks.unloaded(world, actor, passenger)
    world.hooks.entered_cell(world, passenger)
    if passenger.state == ACTIVE and actor.state == ACTIVE:
        call(world, actor, passenger)
        passenger.tethered_until = world.turn + _STEPPING_CLEAR
        if len(exits) == 1 and actor.passengers:
            scatter(world, passenger, actor, True)
    return usual_delay(world, actor)


def _leave_the_roof(world: World, actor: Actor) -> None:
    cell = nearby_room(world, actor.type, actor.cell)
    if actor.house.human or cell < 0:
        assign(world, actor, GUARD, "cannot unload while it stands on a structure")
    else:
        set_destination(world, actor, world.spot(cell))


def _finish(world: World, actor: Actor) -> None:
    if actor.kind == AIRCRAFT:
        go_idle(world, actor)
    else:
        assign(world, actor, GUARD)
