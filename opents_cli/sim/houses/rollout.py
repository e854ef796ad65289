"""New objects leaving the structure that they come from."""

from typing import Final

from opents_cli.core.geometry import CELL, NO_CELL, cell_at
from opents_cli.defs.catalogue.object_missions import AREA_GUARD
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.bases.extent import guard_post
from opents_cli.sim.bases.placing import ABANDONED, DELIVERED, place_by_plan
from opents_cli.sim.movement.room import nearby_room
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.lifecycle import create, put
from opents_cli.sim.orders.queue import commence, set_mission
from opents_cli.sim.orders.radio import call
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.production import Factory
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.storage import earn

_EAST: Final = 64
_DOOR_PAUSE: Final = 5
_CLOSING_PAUSE: Final = 13


def roll_out(world: World, factory: Factory, product: ObjectType) -> int:
    """Lets a computer's finished object out. Returns DELIVERED, BLOCKED or ABANDONED."""
    structure = factory.structure
    if product.kind == STRUCTURE:
        return place_by_plan(world, structure.house, product)
    cell = _exit_cell(world, structure, product)
    if cell == NO_CELL:
        return ABANDONED
    actor = _emerge(world, structure, product, cell, f"built by {structure.id}")
    if product.kind != AIRCRAFT:
        _hold_at_door(world, factory, actor)
        if not product.production.gathers:
            _send_to_post(world, actor)
    world.hooks.built(world, actor)
    return DELIVERED


def hand_over_gifts(world: World, structure: Actor) -> None:
    """The vehicle or aircraft that comes with a new structure, or else its price."""
    rules, production = world.rules, structure.type.production
    gifts = [rules.type_of_kind(VEHICLE, production.free_unit)]
    if production.hover_pad and not rules.economy.separate_aircraft:
        gifts += [rules.type_of_kind(AIRCRAFT, name) for name in rules.economy.pad_aircraft[:1]]
    for gift in gifts:
        if gift is not None:
            flies = gift.kind == AIRCRAFT
            cell = _middle(structure) if flies else nearby_room(world, gift, structure.cell)
            if cell == NO_CELL:
                earn(world, structure.house, structure.house.price(gift))
            else:
                _emerge(world, structure, gift, cell, f"came with {structure.id}")


def _emerge(world: World, structure: Actor, of_type: ObjectType, cell: int, why: str) -> Actor:
    actor = create(world, of_type, structure.house)
    actor.facing = _EAST
    put(world, actor, cell)
    go_idle(world, actor, why)
    commence(world, actor)
    return actor


def _hold_at_door(world: World, factory: Factory, actor: Actor) -> None:
    """It stands outside for as long as the game's takes to get there. No team takes it so."""
    shape, speed = factory.structure.type, max(actor.type.mobility.speed, 1)
    if shape.production.war_factory:
        clear = world.turn + shape.deploy_turns + _DOOR_PAUSE + (shape.width - 1) * CELL // speed
        factory.busy_until = clear + shape.deploy_turns + _CLOSING_PAUSE
    else:
        clear = factory.busy_until = world.turn + CELL // speed
    call(world, factory.structure, actor)
    factory.lets_go = actor.motion.halted_until = clear


def _send_to_post(world: World, actor: Actor) -> None:
    post = guard_post(world, actor)
    set_mission(world, actor, AREA_GUARD)
    if post != NO_CELL:
        actor.anchor = world.spot(post)
        set_destination(world, actor, actor.anchor)


def _exit_cell(world: World, structure: Actor, of_type: ObjectType) -> int:
    """A war factory opens to the east, and everything else to the south."""
    shape = structure.type
    if of_type.kind == AIRCRAFT and not world.space.mobiles_at(_middle(structure)):
        return _middle(structure)
    if shape.production.war_factory:
        door = cell_at(shape.width - (1 if shape.has_bib else 0), shape.depth // 2)
    elif of_type.kind == INFANTRY:
        door = cell_at(shape.width - 1, shape.depth)
    else:
        door = cell_at(shape.width // 2, shape.depth)
    return nearby_room(world, of_type, structure.cell + door)


def _middle(structure: Actor) -> int:
    return structure.cell + cell_at(structure.type.width // 2, structure.type.depth // 2)
