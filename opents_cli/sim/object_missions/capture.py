"""Capture and Sabotage: soldiers who walk into their target."""

from typing import Final

from opents_cli.defs.catalogue.object_missions import ATTACK, CAPTURE, HUNT, SABOTAGE, SELLING
from opents_cli.defs.combat import C4
from opents_cli.defs.kinds import INFANTRY, STRUCTURE
from opents_cli.sim.combat.armament import counts_as_vehicle, has_ability, primary, rouse
from opents_cli.sim.combat.cloaking import uncloak
from opents_cli.sim.combat.damage import heal
from opents_cli.sim.combat.obstruction import walks_into
from opents_cli.sim.movement.landscape import bridges_near, repair_bridges
from opents_cli.sim.movement.room import is_beside
from opents_cli.sim.object_missions.pace import last_step_turns, usual_delay
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.idle import go_idle, scatter
from opents_cli.sim.orders.lifecycle import change_house, remove
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_APPROACHING: Final = 1
_STEPPING_IN: Final = 2


def capture(world: World, actor: Actor) -> int:
    host = _host_of(actor)
    if host is None:
        if actor.destination is None:
            go_idle(world, actor)
    elif actor.mission == SABOTAGE and not host.type.combat.repairable:
        _turn_back(world, actor, f"cannot set a charge on {host.id}, which is not Repairable")
    elif not actor.motion.moving and is_beside(world, actor, host):
        if actor.phase != _STEPPING_IN:
            actor.phase = _STEPPING_IN
            return last_step_turns(actor, host)
        _enter(world, actor, host)
        return 1
    else:
        actor.phase = _APPROACHING
        set_destination(world, actor, actor.destination or host)
    if actor.target is None and not actor.house.human:
        set_destination(world, actor, None)
        assign(world, actor, HUNT)
    return usual_delay(world, actor)


def walk_in(world: World, actor: Actor) -> bool:
    """Sends a soldier into its target, if that is its way of attacking it.

    A hijacker on Attack only walks up to the vehicle.
    """
    target = actor.target
    if not isinstance(target, Actor) or not walks_into(actor, target):
        return False
    demolishing = target.kind == STRUCTURE and target.type.combat.repairable
    set_destination(world, actor, target)
    if target.kind == STRUCTURE or actor.mission != ATTACK:
        assign(world, actor, SABOTAGE if demolishing and has_ability(actor, C4) else CAPTURE)
    return True


def take_over(world: World, structure: Actor, house: House, engineer: Actor | None) -> None:
    """Hands an object to a house as a soldier walking in does. That soldier is used up."""
    former = structure.house
    if engineer is not None:
        world.hooks.entered(world, structure, engineer)
    if structure.state != GONE and former is not house:
        structure.combat.captured = True
        if structure.kind == STRUCTURE:
            world.combat.lost_structures[former.index] = structure
        by = house.id if engineer is None else engineer.id
        change_house(world, structure, house, f"captured by {by}")
        rouse(structure)
    if engineer is not None:
        remove(world, engineer, f"went into {structure.id}")


def _host_of(actor: Actor) -> Actor | None:
    """Arriving clears a destination, so the soldier remembers what it was walking into."""
    if actor.kind != INFANTRY:
        return None
    combat, destination, target = actor.combat, actor.destination, actor.target
    if destination is not None or actor.phase == 0:
        combat.errand = destination if isinstance(destination, Actor) else None
    actor.phase = max(actor.phase, _APPROACHING)
    if combat.errand is None or not combat.errand.in_play():
        combat.errand = target if isinstance(target, Actor) and walks_into(actor, target) else None
    return combat.errand


def _enter(world: World, soldier: Actor, host: Actor) -> None:
    combat = soldier.type.combat
    soldier.combat.last_shot = world.turn
    if soldier.mission == SABOTAGE:
        _set_charge(world, soldier, host)
    elif host.kind == INFANTRY:
        _turn_back(world, soldier, "")
    elif counts_as_vehicle(host):
        if combat.hijacker:
            host.combat.hijacker = soldier.type
        take_over(world, host, soldier.house, soldier)
    elif combat.engineer and _can_be_taken(soldier, host):
        take_over(world, host, soldier.house, soldier)
    else:
        world.hooks.entered(world, host, soldier)
        if combat.engineer:
            _repair(world, soldier, host)
        elif (
            soldier.house.human
            and soldier.type.section.flag("Agent")
            and host.type.section.flag("Radar")
        ):
            text = f"{soldier.id} spies on {host.id}, and the player sees no more for it"
            world.unmodelled("radar spying", text)
        remove(world, soldier, f"went into {host.id}")


def _can_be_taken(engineer: Actor, structure: Actor) -> bool:
    combat = structure.type.combat
    hostile = not engineer.house.is_ally(structure.house)
    return hostile and combat.capturable and not combat.repairs_bridge


def _repair(world: World, engineer: Actor, structure: Actor) -> None:
    if structure.type.combat.repairs_bridge:
        spans = bridges_near(world.terrain, structure.cell)
        if repair_bridges(world, spans):
            world.note(engineer, "repairs the bridge")
        elif not spans:
            text = f"{structure.id} is near no deck, and a bridge with none left is not rebuilt"
            world.unmodelled("bridge-repair", text)
    elif engineer.house.is_ally(structure.house):
        heal(world, structure, structure.type.strength)


def _set_charge(world: World, saboteur: Actor, host: Actor) -> None:
    world.hooks.entered(world, host, saboteur)
    if host.kind == STRUCTURE and host.mission != SELLING:
        host.combat.blows_up_at = min(
            host.combat.blows_up_at, world.turn + world.rules.combat.c4_turns
        )
        host.combat.saboteur = saboteur
        rouse(host)
    weapon = primary(saboteur)
    saboteur.combat.ready_at = world.turn + (0 if weapon is None else weapon.reload)
    uncloak(world, saboteur)
    _turn_back(world, saboteur, f"sets a charge on {host.id}")
    scatter(world, saboteur, host, True)


def _turn_back(world: World, soldier: Actor, why: str) -> None:
    soldier.combat.errand = None
    set_target(world, soldier, None)
    set_destination(world, soldier, None)
    go_idle(world, soldier)
    world.note(soldier, why)
