"""How a journey begins, and the two ways in which it ends."""

from opents_cli.core.geometry import cell_under
from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue.object_missions import CAPTURE, ENTER, NO_MISSION, SABOTAGE
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY
from opents_cli.defs.mobility import HOVER, JUMPJET, MECH
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


def take_up_destination(world: World, actor: Actor) -> None:
    """Forgets the route and the waits if the destination has changed since it last looked."""
    motion, destination = actor.motion, actor.destination
    if motion.bound_for is destination:
        return
    motion.bound_for = destination
    motion.goal = None if destination is None else goal_at(world, destination)
    motion.route = []
    motion.retries = motion.wait_until = motion.search_again_at = 0
    motion.blocked_since = -1
    motion.stops_over = False
    mobility = actor.type.mobility
    motion.choosing = mobility.burrows or mobility.locomotor == JUMPJET


def goal_at(world: World, destination: Place) -> Place:
    """An object is sought where it is, or is stepping to, now. It is not followed from there."""
    if not isinstance(destination, Actor):
        return destination
    if destination.motion.moving and destination.motion.claimed >= 0:
        return world.spot(destination.motion.claimed >> 1)
    return world.spot(cell_under(destination.x, destination.y))


def host_of(actor: Actor) -> Actor | None:
    """Its destination, if that is an object which it is to board, capture or sabotage."""
    destination = actor.destination
    if not isinstance(destination, Actor):
        return None
    mission = actor.mission if actor.queued == NO_MISSION else actor.queued
    return destination if mission in (ENTER, CAPTURE, SABOTAGE) else None


def head_for_instead(world: World, actor: Actor, cell: int, why: str = "") -> None:
    motion = actor.motion
    actor.destination = motion.bound_for = motion.goal = world.spot(cell)
    world.stir(actor, why)


def arrive(world: World, actor: Actor) -> None:
    motion = actor.motion
    motion.setback = None
    if motion.stops_over:
        motion.bound_for = None
        take_up_destination(world, actor)
        come_to_rest(actor)
    else:
        _stop(world, actor, "")
        if actor.kind == AIRCRAFT:
            actor.mission_due = 0
        elif actor.type.mobility.locomotor not in (MECH, HOVER):
            # These two wait for their mission to notice.
            world.hooks.stopped(world, actor, actor.kind != INFANTRY)


def give_up(world: World, actor: Actor, why: Reason) -> None:
    if actor.motion.gave_up < max(actor.motion.last_step, 0):
        actor.motion.gave_up = world.turn
    actor.motion.setback = why
    _stop(world, actor, str(why))
    if actor.kind == INFANTRY:
        world.hooks.stopped(world, actor, False)


def off_the_map(place: Place) -> Reason:
    return Reason("off-map", "cannot reach {}: it is off the map", place.label())


def come_to_rest(actor: Actor) -> None:
    actor.motion.pace = 0
    actor.motion.throttle = 0.0


def _stop(world: World, actor: Actor, why: str) -> None:
    actor.destination = None
    take_up_destination(world, actor)
    if not actor.motion.moving:
        come_to_rest(actor)
    world.stir(actor, why)
