"""When an object that is held up takes its destination as reached."""

from typing import Final

from opents_cli.core.geometry import LEVEL, cells_text, measured
from opents_cli.defs.catalogue.object_missions import AREA_GUARD, MOVE
from opents_cli.defs.mobility import TUNNEL
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

CLOSE_ENOUGH: Final = "close-enough"
"""The kind of setback of an object that has settled for a place short of its destination."""


def drives_or_hovers(actor: Actor) -> bool:
    """The rules differ between these and the rest, which are infantry and walkers."""
    return not actor.type.mobility.steps_from_rest


def settles_without_route(world: World, actor: Actor, destination: Place) -> bool:
    if actor.distance(destination) >= world.rules.movement.close_enough:
        return False
    if drives_or_hovers(actor):
        # Enter, the one priority mission, is neither of these.
        return actor.mission in (MOVE, AREA_GUARD)
    return not actor.tethered


def settles_behind_friend(
    world: World, actor: Actor, destination: Place, despite_radio: bool
) -> bool:
    return (
        actor.distance(destination) < world.rules.movement.close_enough
        and abs(destination.z - actor.z) < 2 * LEVEL
        and world.ground.land[actor.cell] != TUNNEL
        and (actor.radio is None or despite_radio)
    )


def shortfall_text(world: World, actor: Actor, destination: Place) -> str:
    rules = world.rules.movement
    short = measured(actor.distance(destination), rules.close_enough, rules.stray)
    limit = cells_text(rules.close_enough)
    return f"stopped {short} short: inside CloseEnough {limit}"
