"""A turn of travel, by whichever means the object's locomotor and its destination call for."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import CELL
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import DROP_POD, FLY, JUMPJET, LEVITATE, TELEPORT
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.movement.burrowing import can_dig, travel_underground
from opents_cli.sim.movement.flight import travel_by_air
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.ground_travel import travel_on_ground
from opents_cli.sim.movement.planning import goes_inside
from opents_cli.sim.movement.routes import Goal, find_route
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_LONGEST_DRIVE: Final = 11
"""In cells. A subterranean vehicle digs for anything farther."""
_LONGEST_WALK: Final = 3
"""In cells. A jump jet flies for anything farther."""
_SHORT_SEARCH: Final = 60


def travel(world: World, actor: Actor) -> int:
    """Returns the turn on which the object next needs to move."""
    motion, mobility = actor.motion, actor.type.mobility
    if world.turn < motion.halted_until:
        return motion.halted_until
    if actor.altitude == 0 and motion.moving:
        return travel_on_ground(world, actor)
    if actor.kind == STRUCTURE:
        return NEVER
    if actor.altitude > 0 or mobility.locomotor == FLY:
        return travel_by_air(world, actor)
    if actor.altitude < 0:
        return travel_underground(world, actor)
    destination = actor.destination
    if destination is not None and not motion.route and motion.tunnel is None:
        jets = mobility.locomotor == JUMPJET and not world.ion_storm
        if jets and not _is_near(world, actor, destination, _LONGEST_WALK):
            return travel_by_air(world, actor)
        if (
            mobility.burrows
            and can_dig(world, actor.cell)
            and not _is_near(world, actor, destination, _LONGEST_DRIVE)
        ):
            return travel_underground(world, actor)
        if mobility.locomotor in (TELEPORT, LEVITATE, DROP_POD):
            world.unmodelled(
                "locomotors",
                f"{actor.type.id} has no Locomotor that we model, so it walks at its Speed",
            )
    return travel_on_ground(world, actor)


def _is_near(world: World, actor: Actor, destination: Place, cells: int) -> bool:
    """Whether a short way over the ground leads there."""
    if world.terrain.area_of(destination.cell) == OUTSIDE or goes_inside(actor, destination):
        return True
    if actor.flat_distance(destination) > cells * CELL:
        return False
    goal = Goal(node_of(destination), 1, 1)
    route = find_route(world, actor, node_of(actor), goal, 1, _SHORT_SEARCH)
    return route is not None and len(route) <= cells + 4
