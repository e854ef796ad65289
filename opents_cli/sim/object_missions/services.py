"""Visits to a depot, a hospital or an armory.

The game's vehicle drives onto the pad and its soldier goes inside. Ours is served beside it.
"""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import ENTER, GUARD, MOVE
from opents_cli.defs.combat import ELITE
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, VEHICLE
from opents_cli.sim.combat.armament import health_share, rouse
from opents_cli.sim.combat.damage import heal
from opents_cli.sim.movement.room import is_beside
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.orders.radio import call, hang_up
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.prices import pay_for_repair

_APPROACHING: Final = 0
_SERVED: Final = 1
_DEPOT_REACH: Final = 7240
"""Twenty cell diagonals."""
_LEAST_CREDITS: Final = 100
"""For an aircraft to come in."""
_SETTLING_TURNS: Final = 130
"""Driving onto the pad, and the depot's arm swinging out."""


def is_visiting(actor: Actor) -> bool:
    """Whether its Enter is about a service."""
    host = actor.radio or actor.destination
    return isinstance(host, Actor) and _offers(host, actor)


def seeks_repair(world: World, actor: Actor) -> bool:
    """A computer's damaged vehicle or aircraft on guard goes to a depot that is free."""
    house = actor.house
    if house.human or actor.kind == INFANTRY or actor.type.production.gathers:
        return False
    if actor.kind == VEHICLE:
        depots = [each for each in world.combat.depots if actor.distance(each) < _DEPOT_REACH]
    else:
        wrecked = health_share(actor) <= world.rules.combat.condition_yellow
        depots = _repair_bays(world) if wrecked and house.economy.credits >= _LEAST_CREDITS else []
    return _go_to_nearest(world, actor, [each for each in depots if each.house is house])


def repair(world: World, actor: Actor) -> int:
    """The Repair mission of a vehicle, which waits until a `RepairBay` is free."""
    bays = [bay for bay in _repair_bays(world) if bay.house.is_ally(actor.house)]
    if actor.kind != VEHICLE or not any(bay.house is actor.house for bay in bays):
        return NEVER
    _go_to_nearest(world, actor, bays)
    return usual_delay(world, actor)


def visit(world: World, actor: Actor) -> int:
    host = actor.radio or actor.destination
    assert isinstance(host, Actor)
    if actor.radio is not host:
        if not _admits(host, actor):
            _leave(world, actor, f"{host.id} does not admit it")
            return 1
        call(world, actor, host)
    if actor.phase == _SERVED:
        return _serve(world, actor, host)
    if actor.motion.moving or actor.altitude != 0 or not is_beside(world, actor, host):
        if actor.destination is None:
            set_destination(world, actor, host)
        return usual_delay(world, actor)
    set_destination(world, actor, None)
    actor.phase = _SERVED
    if actor.kind != INFANTRY:
        return _SETTLING_TURNS
    # The game's quirk: a pool with no limit drops to nothing at the first visit.
    host.combat.ammo = max(host.combat.ammo - 1, 0)
    slowness = 1 if host.type.production.hospital else world.rules.control(host.mission).delay
    return world.rules.economy.hospital_turns * slowness


def _serve(world: World, actor: Actor, host: Actor) -> int:
    rules, production = world.rules.economy, host.type.production
    if actor.kind == INFANTRY and not production.hospital:
        actor.combat.veterancy = ELITE
        rouse(actor)
    elif actor.health < actor.type.strength and host.is_open():
        if actor.kind == INFANTRY:
            heal(world, actor, world.rules.combat.infantry_heal_step)
        elif pay_for_repair(world, actor):
            heal(world, actor, rules.repair_step)
        if actor.health < actor.type.strength:
            return rules.hospital_turns if actor.kind == INFANTRY else rules.depot_turns
    _leave(world, actor, f"was served at {host.id}")
    return 1


def _leave(world: World, actor: Actor, why: str) -> None:
    """It goes back to where it stood, if it came of its own accord."""
    hang_up(world, actor)
    set_destination(world, actor, actor.anchor)
    assign(world, actor, GUARD if actor.anchor is None else MOVE, why)
    actor.anchor = None


def _go_to_nearest(world: World, actor: Actor, depots: list[Actor]) -> bool:
    free = [depot for depot in depots if _admits(depot, actor)]
    if free:
        depot = min(free, key=actor.distance)
        actor.anchor = actor.anchor or world.spot(actor.cell)
        set_target(world, actor, None)
        call(world, actor, depot)
        set_destination(world, actor, depot)
        assign(world, actor, ENTER, f"goes to {depot.id} for repair")
    return bool(free)


def _repair_bays(world: World) -> list[Actor]:
    name = world.rules.economy.repair_bay.lower()
    return [depot for depot in world.combat.depots if depot.type.id.lower() == name]


def _offers(host: Actor, visitor: Actor) -> bool:
    if host.type.repairs:
        return visitor.kind in (VEHICLE, AIRCRAFT)
    return visitor.kind == INFANTRY and (
        host.type.production.hospital or host.type.production.armory
    )


def _admits(host: Actor, visitor: Actor) -> bool:
    """A customer that has been given other orders holds it no longer."""
    other = host.radio
    return (
        host.is_open()
        and host.house.is_ally(visitor.house)
        and (other is None or ENTER not in (other.mission, other.queued))
        and (visitor.kind != INFANTRY or host.combat.ammo != 0)
    )
