"""Enter: boarding a transport."""

from typing import Final

from opents_cli.core.reasons import Reason
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE, VEHICLE
from opents_cli.defs.mobility import BEACH, WATER
from opents_cli.defs.transports import type_refusal
from opents_cli.sim.movement.room import is_beside
from opents_cli.sim.object_missions.pace import last_step_turns, usual_delay
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.lifecycle import stow
from opents_cli.sim.orders.radio import call, hang_up
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.world import World

_APPROACHING: Final = 0
_CLIMBING_IN: Final = 1
"""It takes as long over its last step, onto the transport's own cell, as over any other."""


def space_left(transport: Actor) -> float:
    return transport.type.seats - sum([rider.type.size for rider in transport.passengers], 0.0)


def admission_refusal(world: World, transport: Actor, passenger: Actor) -> Reason | None:
    """Why the transport would not let the passenger in now."""
    if not transport.house.is_ally(passenger.house):
        return Reason(
            "not-allied", "{} is not allied to {}", transport.house.id, passenger.house.id
        )
    unfit = type_refusal(transport.type, passenger.type)
    if unfit:
        return Reason("not-admitted", unfit)
    if passenger.type.size > space_left(transport):
        return Reason("not-admitted", "there is no room left")
    afloat = world.ground.land[transport.cell] in (WATER, BEACH) and not transport.on_bridge
    if transport.kind == VEHICLE and afloat:
        return Reason("afloat", "it stands on water or shore", remedy="move it to dry land first")
    return None


def enter(world: World, actor: Actor) -> int:
    """A passenger that finds no route goes on trying, and its transport calls nobody else."""
    if actor.destination is None and actor.radio is not None and actor.radio.kind != STRUCTURE:
        set_destination(world, actor, actor.radio)
    host = actor.destination
    if not isinstance(host, Actor):
        if host is None:
            hang_up(world, actor)
            go_idle(world, actor)
        return usual_delay(world, actor)
    if actor.kind == AIRCRAFT and host.kind == STRUCTURE:
        return usual_delay(world, actor)
    refusal = admission_refusal(world, host, actor)
    if refusal is None and actor.radio is host and host.kind == VEHICLE and host.destination:
        refusal = Reason("under-way", "it is under way")
    if refusal:
        hang_up(world, actor)
        set_destination(world, actor, None, f"{host.id} does not admit it: {refusal}")
        go_idle(world, actor)
        return usual_delay(world, actor)
    if host.radio is None:
        call(world, actor, host)
    if not _is_at_the_door(world, actor, host):
        actor.phase = _APPROACHING
    elif actor.phase == _APPROACHING:
        actor.phase = _CLIMBING_IN
        return last_step_turns(actor, host)
    else:
        world.hooks.entered(world, host, actor)
        if actor.state == ACTIVE and host.state == ACTIVE:
            stow(world, actor, host)
    return usual_delay(world, actor)


def _is_at_the_door(world: World, actor: Actor, host: Actor) -> bool:
    grounded = actor.altitude == 0 and host.altitude == 0 and host.state == ACTIVE
    return grounded and not actor.motion.moving and is_beside(world, actor, host)
