"""What scripts, triggers and the player can make a house do."""

from opents_cli.core.geometry import NO_CELL, cell_text
from opents_cli.defs.catalogue.object_missions import HUNT, SELLING
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.model.building import has_production_iq
from opents_cli.sim.bases.placing import can_place, place
from opents_cli.sim.houses.anger import add_anger, forgive
from opents_cli.sim.houses.construction import order_refusal
from opents_cli.sim.houses.factories import schedule_work
from opents_cli.sim.houses.factory_search import factories_of
from opents_cli.sim.houses.handicap import is_computer
from opents_cli.sim.houses.power import schedule_recount
from opents_cli.sim.houses.team_pass import switch_ai_triggers
from opents_cli.sim.movement.room import nearby_room
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.lifecycle import create, put
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.roster import dismiss
from opents_cli.sim.tiberium.storage import earn, spend


def begin_production(world: World, house: House) -> None:
    house.production.begun = True
    schedule_work(world, house)


def set_ai_triggers(world: World, house: House, on: bool) -> None:
    switch_ai_triggers(world, house, on)


def set_base_building(world: World, house: House, on: bool) -> None:
    """The mark begins production and deploys MCVs. A house with the IQ for it cannot lose it."""
    if on:
        for yard in factories_of(house, STRUCTURE)[:1]:
            house.base.center = yard.structure.cell
    if not house.human:
        house.strategy.base_building = on or has_production_iq(world.rules, house.setup)
        if house.strategy.base_building:
            begin_production(world, house)
            schedule_review(world, house)


def fire_sale(world: World, house: House) -> None:
    """It takes effect at the house's next review, which a human or passive house never holds."""
    house.strategy.selling_out = True


def schedule_review(world: World, house: House) -> None:
    if is_computer(house):
        house.due.review = 0
        world.ai.stir(house)


def all_to_hunt(world: World, house: House) -> None:
    house.strategy.hunting = True
    for actor in house.actors():
        if actor.kind != STRUCTURE and actor.in_play():
            why = f"{house.id} sent everything to hunt"
            dismiss(world, actor, why)
            assign(world, actor, HUNT, why)


def set_alliance(world: World, house: House, other: House, allied: bool) -> None:
    """One direction of Make ally or Make enemy. Breaking an alliance breaks it on both sides."""
    if allied:
        if _may_ally(world, house, other):
            list_as_ally(world, house, other, True)
            forgive(world, house, other)
            for actor in house.actors():
                if isinstance(actor.target, Actor) and actor.target.house is other:
                    set_target(world, actor, None, f"{other.id} became an ally")
    elif world.data.options.campaign or not (house.setup.passive or other.setup.passive):
        # The enemy is chosen while the alliance still stands, so a former ally is passed over.
        add_anger(world, house, other, 1)
        if other is not house and house.is_ally(other):
            list_as_ally(world, house, other, False)
            list_as_ally(world, other, house, False)


def list_as_ally(world: World, house: House, other: House, allied: bool) -> None:
    if house.is_ally(other) != allied:
        house.allies ^= other.bit
        firings = world.triggers.firings
        why = {"why": firings[-1].cause()} if firings else {}
        world.emit("alliance", {"id": house.id, "other": other.id, "allied": allied, **why})


def _may_ally(world: World, house: House, other: House) -> bool:
    """A house never makes peace with its last opponent."""
    opponents = [
        rival
        for rival in world.houses
        if not (rival.strategy.defeated or rival.setup.passive or house.is_ally(rival))
    ]
    return not house.is_ally(other) and not house.strategy.defeated and len(opponents) != 1


def add_credits(world: World, house: House, amount: int) -> None:
    if amount < 0:
        spend(world, house, -amount)
    else:
        earn(world, house, amount)
    world.ai.report(house)


def sell(world: World, structure: Actor) -> str:
    """Begins to take a structure down, or says why it cannot be sold."""
    if structure.kind != STRUCTURE or not structure.in_play():
        return f"{structure.id} is not a structure on the map"
    if not structure.type.production.has_buildup:
        return f"{structure.type.id} has no Buildup animation, without which nothing can be sold"
    if structure.mission != SELLING:
        set_target(world, structure, None)
        set_mission(world, structure, SELLING)
    return ""


def switch_power(world: World, structure: Actor, on: bool) -> None:
    """Only a structure that uses power can be switched off."""
    production = structure.type.production
    if structure.switched_on != on and (on or production.power < 0 or production.powered):
        structure.switched_on = on
        world.stir(structure)
        schedule_recount(world, structure.house)


def build(
    world: World, house: House, of_type: ObjectType, cell: int, identifier: str = ""
) -> Actor | str:
    """The player's act: pays at once, and places the object as a computer would. Else why not."""
    if refusal := order_refusal(world, house, of_type):
        return refusal
    if of_type.kind == STRUCTURE:
        room = cell if can_place(world, house, of_type, cell) else NO_CELL
    else:
        room = nearby_room(world, of_type, cell)
    if room == NO_CELL:
        host = of_type.production.upgrade_of
        lack = f"{house.id} has no {host} with room" if host else "there is no room"
        return f"{lack} for {of_type.id} at {cell_text(cell)}"
    add_credits(world, house, -house.price(of_type))
    if of_type.kind == STRUCTURE:
        return place(world, house, of_type, cell, identifier)
    actor = create(world, of_type, house, identifier)
    put(world, actor, room)
    go_idle(world, actor, f"built by {house.id}")
    world.hooks.built(world, actor)
    return actor
