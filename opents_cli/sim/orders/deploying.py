"""Vehicles that become structures, and structures that become vehicles."""

from typing import Final

from opents_cli.core.geometry import STEPS
from opents_cli.defs.catalogue.object_missions import CONSTRUCTION, GUARD
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.movement.room import site_obstruction
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.idle import scatter
from opents_cli.sim.orders.lifecycle import create, lift, put, remove
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.world import World

_BUILDUP_STEPS: Final = 8
"""We read no pictures, so every build-up is taken to have this many."""


def deployed_type(world: World, actor: Actor) -> ObjectType | None:
    if actor.kind != VEHICLE:
        return None
    return world.rules.type_of_kind(STRUCTURE, actor.type.deploys_into)


def site_of(actor: Actor, structure: ObjectType) -> int:
    """A structure starts northwest of the vehicle, unless it is one that is meant to move."""
    return actor.cell + corner_offset(structure)


def deploy_obstruction(world: World, actor: Actor) -> str:
    """What is in the way of the vehicle's structure. Empty if it fits."""
    structure = deployed_type(world, actor)
    if structure is None:
        return "its having no DeploysInto"
    return site_obstruction(world, structure, site_of(actor, structure), actor)


def deploy(world: World, actor: Actor) -> Actor | None:
    """Turns a vehicle into its DeploysInto structure, if that fits where it stands."""
    structure = deployed_type(world, actor)
    if structure is None or actor.state != ACTIVE or deploy_obstruction(world, actor):
        return None
    return _transform(world, actor, structure, site_of(actor, structure), "deployed")


def clear_site(world: World, actor: Actor, structure: ObjectType, corner: int) -> None:
    """Asks the vehicle's friends off the cells that its structure would cover."""
    for offset in structure.footprint:
        for other in list(world.space.mobiles_at(corner + offset)):
            if other is not actor and actor.house.is_ally(other.house):
                scatter(world, other, actor, True)


def undeploy(world: World, actor: Actor) -> Actor | None:
    """Turns a structure into its UndeploysInto vehicle at once."""
    vehicle = world.rules.type_of_kind(VEHICLE, actor.type.undeploys_into)
    if vehicle is None or actor.kind != STRUCTURE or actor.state != ACTIVE:
        return None
    return _transform(world, actor, vehicle, actor.cell - corner_offset(actor.type), "packed up")


def buildup_turns(world: World) -> int:
    """`BuildupTime` is shared among the steps of a picture, and the last of them takes no time."""
    return world.rules.economy.buildup_turns // _BUILDUP_STEPS * (_BUILDUP_STEPS - 1)


def start_buildup(world: World, structure: Actor) -> None:
    set_mission(world, structure, CONSTRUCTION)
    if structure.type.production.has_buildup:
        structure.mission_due = world.turn + buildup_turns(world)


def corner_offset(structure: ObjectType) -> int:
    return 0 if structure.is_mobile_deployer else STEPS[7]


def _transform(world: World, actor: Actor, into: ObjectType, cell: int, verb: str) -> Actor:
    successor = create(world, into, actor.house)
    successor.health = max(actor.health * into.strength // actor.type.strength, 1)
    successor.facing = actor.facing
    successor.group = actor.group
    successor.discovered = actor.discovered
    successor.watched = successor.watched or actor.watched
    successor.combat.veterancy = actor.combat.veterancy
    target = actor.target
    attackers = [other for other in actor.pursuers.values() if other.target is actor]
    lift(world, actor)
    if into.kind == STRUCTURE:
        start_buildup(world, successor)
    else:
        set_mission(world, successor, GUARD)
    world.hooks.transformed(world, actor, successor)
    put(world, successor, cell)
    set_target(world, successor, target)
    for attacker in attackers:
        set_target(world, attacker, successor)
    remove(world, actor, f"{verb} into {successor.id}")
    return successor
