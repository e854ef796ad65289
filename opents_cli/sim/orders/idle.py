"""What an object does when it has no orders, and when it is in the way."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, direction_of, facing_toward
from opents_cli.defs.catalogue.object_missions import (
    AREA_GUARD,
    ATTACK,
    CAPTURE,
    GUARD,
    HARVEST,
    HUNT,
    MOVE,
    NO_MISSION,
    PATROL,
    RETREAT,
    SABOTAGE,
    SELLING,
    SLEEP,
    STICKY,
    UNLOAD,
)
from opents_cli.defs.combat import GUARD_AREA
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.sim.movement.nearby import cell_to_step_aside_to
from opents_cli.sim.movement.room import free_neighbours
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.queue import assign, restore
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_HOLDS_A_VEHICLE: Final = (SLEEP, STICKY, UNLOAD)


def go_idle(world: World, actor: Actor, why: str = "") -> None:
    """Queues the mission that the object falls back on: Guard, Area Guard, Harvest, Move..."""
    actor.motion.throttle = 0.0  # A vehicle that is under way has to gather speed again.
    if restore(world, actor) or actor.mission in (PATROL, AREA_GUARD):
        return
    mission = _idle_mission(world, actor)
    if mission in (GUARD, HARVEST) and not actor.type.combat.armed:
        set_target(world, actor, None)
    assign(world, actor, mission, why)


def scatter(world: World, actor: Actor, threat: Place | None, forced: bool) -> None:
    """Sends it to a free cell nearby, away from the threat if there is one."""
    if actor.kind == STRUCTURE or actor.state != ACTIVE or actor.mission == SELLING:
        return
    control = world.rules.control(actor.mission)
    if actor.motion.moving or actor.destination is not None or actor.type.mobility.is_train:
        return
    if actor.kind != INFANTRY and (control.paralyzed or actor.mission in _HOLDS_A_VEHICLE):
        return
    if not forced and (not control.scatters or actor.target is not None):
        return
    if actor.kind == AIRCRAFT:
        go_idle(world, actor)  # That is all that the game does, so a parked one stays in the way.
        return
    if threat is None:
        cell = NO_CELL if actor.motion.turning else cell_to_step_aside_to(world, actor)
        if cell != NO_CELL:
            set_destination(world, actor, world.spot(cell))
        return
    spread = 2 if actor.kind == INFANTRY else 1
    away = direction_of(facing_toward(actor.x - threat.x, actor.y - threat.y))
    room = free_neighbours(world, actor, actor, away + world.chance.between(-spread, spread))
    if room:
        set_destination(world, actor, world.spot(room[0] >> 1))


def _idle_mission(world: World, actor: Actor) -> int:
    if actor.kind == STRUCTURE:
        return GUARD
    busy_inside = actor.kind == INFANTRY and actor.mission in (CAPTURE, SABOTAGE)
    if actor.kind == INFANTRY and actor.target is not None:
        return actor.mission if busy_inside else ATTACK
    if actor.destination is not None:
        return actor.mission if busy_inside else MOVE
    if actor.loaner and actor.team is None:
        if actor.passengers:
            return UNLOAD
        if actor.kind == AIRCRAFT:
            return HUNT if actor.type.combat.armed and actor.combat.ammo != 0 else RETREAT
    combat = actor.type.combat
    if actor.type.production.gathers and not combat.armed:
        return HARVEST if not actor.house.human or actor.mission == NO_MISSION else GUARD
    if actor.kind != INFANTRY and not combat.armed:
        return NO_MISSION if actor.mission == UNLOAD and actor.type.deploys_into else GUARD
    if actor.kind == AIRCRAFT:
        return AREA_GUARD if actor.team is None and not actor.house.human else GUARD
    control = world.rules.control(actor.mission)
    if actor.mission == GUARD or control.zombie or control.paralyzed:
        return NO_MISSION
    on_its_own = actor.team is None and actor.house.setup.iq >= world.rules.guard_area_iq
    trained = actor.team is None and combat.abilities_at(actor.combat.veterancy) & GUARD_AREA != 0
    if actor.kind == INFANTRY:
        on_its_own = on_its_own and not actor.house.human and (combat.armed or combat.engineer)
        trained = trained and actor.house.human
    return AREA_GUARD if on_its_own or trained else GUARD
