"""New objects leaving the structure that they come from."""

from opents_cli.core.geometry import NO_CELL, cell_at
from opents_cli.defs.catalogue.object_missions import AREA_GUARD
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.houses.base import guard_post
from opents_cli.sim.movement.room import nearby_room
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.lifecycle import create, put
from opents_cli.sim.orders.queue import commence, set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def roll_out(world: World, factory: Actor, product: ObjectType) -> bool:
    """Lets a computer's finished object out, unless there is no room for it."""
    actor = emerge(world, factory, product, f"built by {factory.id}")
    if actor is None:
        return False
    if product.kind != AIRCRAFT and not product.production.harvester:
        post = guard_post(world, actor)
        set_mission(world, actor, AREA_GUARD)
        if post != NO_CELL:
            actor.anchor = world.spot(post)
            set_destination(world, actor, actor.anchor)
    count_as_built(world, actor)
    return True


def emerge(world: World, structure: Actor, of_type: ObjectType, why: str) -> Actor | None:
    """Puts a new, idle object of the structure's house at its door."""
    cell = _exit_cell(world, structure, of_type)
    if cell == NO_CELL:
        return None
    actor = create(world, of_type, structure.house)
    put(world, actor, cell)
    go_idle(world, actor, why)
    commence(world, actor)
    return actor


def count_as_built(world: World, actor: Actor) -> None:
    produced = actor.house.production.produced
    produced[actor.type.id] = produced.get(actor.type.id, 0) + 1
    world.hooks.built(world, actor)


def _exit_cell(world: World, structure: Actor, of_type: ObjectType) -> int:
    """A war factory opens to the east, and everything else to the south."""
    shape = structure.type
    middle = structure.cell + cell_at(shape.width // 2, shape.depth // 2)
    if of_type.kind == AIRCRAFT and not world.space.mobiles_at(middle):
        return middle
    if shape.production.war_factory:
        door = structure.cell + cell_at(shape.width, shape.depth // 2)
    else:
        door = structure.cell + cell_at(shape.width // 2, shape.depth)
    return nearby_room(world, of_type, door)
