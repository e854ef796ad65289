"""The mission queue, which every order in the game passes through."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import MOVE, NO_MISSION, QMOVE, SELLING
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


def assign(world: World, actor: Actor, mission: int, why: str = "") -> None:
    """Queues a mission, which the object takes up once it is between steps."""
    if actor.mission == SELLING:
        return
    if mission == QMOVE:
        mission = MOVE
    if mission == NO_MISSION or mission == actor.queued:
        return
    if mission != actor.mission or actor.queued != NO_MISSION:
        actor.queued = mission
        world.stir(actor, why)


def commence(world: World, actor: Actor) -> None:
    """Takes up the queued mission now."""
    if actor.queued != NO_MISSION:
        set_mission(world, actor, actor.queued)


def set_mission(world: World, actor: Actor, mission: int) -> None:
    """Starts a mission without the queue, as the game does for a new object."""
    actor.mission = mission
    actor.queued = NO_MISSION
    actor.mission_due = 0
    actor.phase = 0
    actor.house.roster_changes += 1
    world.stir(actor)


def override(
    world: World, actor: Actor, mission: int, target: Place | None, destination: Place | None
) -> None:
    """Sets the object's orders aside for others, until `restore`."""
    if actor.mission == SELLING:
        return
    actor.suspended = actor.mission if actor.queued == NO_MISSION else actor.queued
    actor.suspended_target = actor.target
    actor.suspended_destination = actor.destination
    _switch(world, actor, mission)
    set_target(world, actor, target)
    set_destination(world, actor, destination)


def restore(world: World, actor: Actor) -> bool:
    """Goes back to the orders that `override` set aside, if there are any."""
    if actor.suspended == NO_MISSION:
        return False
    _switch(world, actor, actor.suspended)
    set_target(world, actor, actor.suspended_target)
    set_destination(world, actor, actor.suspended_destination)
    actor.suspended = NO_MISSION
    actor.suspended_target = actor.suspended_destination = None
    return True


def _switch(world: World, actor: Actor, mission: int) -> None:
    """The new mission takes over at once, but first runs when the old one would next have."""
    due, queued = actor.mission_due, actor.queued
    if mission != actor.mission and actor.mission != SELLING:
        set_mission(world, actor, mission)
        actor.queued = queued
        if due < NEVER:
            actor.mission_due = due
