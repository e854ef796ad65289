"""An object's target and destination."""

from opents_cli.defs.mobility import JUMPJET
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.motion import SLOWEST_APPROACH
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


def set_target(world: World, actor: Actor, target: Place | None, why: str = "") -> None:
    target = _pursue(actor, target)
    if actor.target is not target:
        actor.target = target
        world.stir(actor, why)


def set_destination(world: World, actor: Actor, destination: Place | None, why: str = "") -> None:
    """The object finishes the step it is on, then heads there. Arriving clears it."""
    destination = _pursue(actor, destination)
    if actor.destination is not destination:
        actor.destination = destination
        if destination is None and actor.type.mobility.locomotor != JUMPJET:
            # A vehicle brakes to the end of its track, even if it is sent on before then.
            actor.motion.wanted_throttle = min(actor.motion.wanted_throttle, SLOWEST_APPROACH)
        world.stir(actor, why)


def release_teams(world: World, actor: Actor) -> None:
    """A team forgets an object that goes or cloaks, even one that it can sense."""
    for team in world.teams:
        if team.target is actor:
            team.target = None
            world.note_team(team)
        if team.mission_target is actor:
            team.mission_target = None
            world.note_team(team)
        if team.center is actor:
            team.center = None
            world.note_team(team)


def _pursue(actor: Actor, place: Place | None) -> Place | None:
    if isinstance(place, Actor):
        if place.state == GONE:
            return None
        place.pursuers[actor.serial] = actor
    return place
