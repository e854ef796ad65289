"""Objects coming into the world, changing hands and leaving it."""

from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.movement.locomotors.walk import stand_apart
from opents_cli.sim.movement.position import enter_space, leave_space
from opents_cli.sim.orders.aims import release_teams, set_destination, set_target
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.queue import commence, restore
from opents_cli.sim.orders.radio import hang_up
from opents_cli.sim.state.actor import ABSENT, ACTIVE, GONE, INSIDE, Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def create(world: World, of_type: ObjectType, house: House, identifier: str = "") -> Actor:
    """A new object that its house owns, in limbo until it is put down or taken aboard."""
    if len(world.actors) >= limits.OBJECTS:
        raise InputError(
            f"more than {limits.OBJECTS} objects exist on turn {world.turn}, which is the limit",
            hint=f"Look for what keeps creating {of_type.id}.",
        )
    world.serials += 1
    actor = Actor(world.serials, identifier or world.next_id(of_type.id), of_type, house)
    actor.loaner = of_type.kind == AIRCRAFT and not (
        of_type.mobility.landable and of_type.selectable
    )
    actor.watched = world.watches_all or actor.id in world.watched_ids
    world.actors.append(actor)
    _gain(house, actor)
    return actor


def put(world: World, actor: Actor, cell: int, on_bridge: bool = False) -> None:
    """Puts an object that is in limbo on the map, without asking whether there is room."""
    if actor.carrier is not None:
        actor.carrier.passengers.remove(actor)
        world.stir(actor.carrier)
        actor.carrier = None
    actor.state = ACTIVE
    enter_space(world, actor, cell, on_bridge)
    if actor.kind == INFANTRY:
        stand_apart(world, actor)
    actor.house.roster_changes += 1
    world.stir(actor)
    world.hooks.appeared(world, actor)


def relocate(world: World, actor: Actor, cell: int) -> None:
    """Moves an object on the map at a stroke, as though it had just stepped into the cell."""
    leave_space(world, actor)
    actor.state = ACTIVE
    enter_space(world, actor, cell, True)
    set_destination(world, actor, None)
    world.stir(actor)
    world.hooks.entered_cell(world, actor)


def lift(world: World, actor: Actor) -> None:
    """Takes an object off the map into limbo, and clears every aim at it."""
    if actor.in_play():
        leave_space(world, actor)
    actor.state = ABSENT
    hang_up(world, actor)
    set_target(world, actor, None)
    set_destination(world, actor, None)
    release_pursuers(world, actor)
    actor.house.roster_changes += 1
    world.stir(actor)


def release_pursuers(world: World, actor: Actor) -> None:
    """Clears every aim at an object. Those that broke off to attack it resume their orders."""
    for pursuer in actor.pursuers.values():
        if pursuer.suspended_target is actor:
            pursuer.suspended_target = None
        if pursuer.suspended_destination is actor:
            pursuer.suspended_destination = None
        if pursuer.anchor is actor:
            pursuer.anchor = None
        if pursuer.destination is actor:
            set_destination(world, pursuer, None)
        if pursuer.target is actor:
            set_target(world, pursuer, None)
            restore(world, pursuer)
    actor.pursuers.clear()
    release_teams(world, actor)


def stow(world: World, actor: Actor, carrier: Actor) -> None:
    """Puts an object inside a transport, without asking whether it is admitted."""
    lift(world, actor)
    actor.state = INSIDE
    actor.carrier = carrier
    carrier.passengers.append(actor)
    world.stir(carrier)


def remove(world: World, actor: Actor, why: str) -> None:
    """The one way out of the world. Passengers go too. Nothing counts as destroyed."""
    if actor.state == GONE:
        return
    for passenger in list(actor.passengers):
        remove(world, passenger, why)
    if actor.carrier is not None:
        actor.carrier.passengers.remove(actor)
        actor.carrier = None
    lift(world, actor)
    actor.state = GONE
    actor.fate = why
    _lose(actor.house, actor)
    world.has_gone_actors = True
    world.stir(actor, why)
    world.hooks.removed(world, actor)


def change_house(world: World, actor: Actor, house: House, why: str = "") -> None:
    """Every change of owner is a capture to the game: the object drops its orders."""
    former = actor.house
    if former is house or actor.state == GONE:
        return
    _lose(former, actor)
    actor.house = house
    _gain(house, actor)
    if actor.in_play():
        world.space.recolor(actor)
    set_target(world, actor, None)
    set_destination(world, actor, None)
    release_pursuers(world, actor)
    if actor.in_play():
        go_idle(world, actor)
        commence(world, actor)
    world.stir(actor, why)
    world.hooks.changed_house(world, actor, former)


def change_type(world: World, actor: Actor, of_type: ObjectType, why: str) -> None:
    _lose(actor.house, actor)
    actor.type = of_type
    actor.health = min(actor.health, of_type.strength)
    _gain(actor.house, actor)
    world.stir(actor, why)


def _gain(house: House, actor: Actor) -> None:
    house.owned[actor.kind][actor.serial] = actor
    house.counts[actor.type.id] = house.counts.get(actor.type.id, 0) + 1
    house.roster_changes += 1


def _lose(house: House, actor: Actor) -> None:
    del house.owned[actor.kind][actor.serial]
    house.counts[actor.type.id] -= 1
    house.roster_changes += 1
