"""Move and Retreat. Movement itself needs only a destination; these see to what surrounds it."""

from typing import Final

from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue.object_missions import NO_MISSION
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.sim.combat.targeting import target_in_range
from opents_cli.sim.movement.edges import edge_cell
from opents_cli.sim.object_missions.air_moves import move_in_the_air
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_AT_THE_EDGE: Final = 450


def move(world: World, actor: Actor) -> int:
    if actor.kind == AIRCRAFT:
        return move_in_the_air(world, actor)
    if actor.destination is None and not actor.motion.moving and actor.queued == NO_MISSION:
        go_idle(world, actor)
        return 1 if actor.queued != NO_MISSION else usual_delay(world, actor)
    suicidal = actor.team is not None and actor.team.type.suicide
    looks = actor.type.combat.armed and not actor.house.human
    if looks and actor.target is None and not suicidal:
        set_target(world, actor, target_in_range(world, actor))
    return usual_delay(world, actor)


def retreat(world: World, actor: Actor) -> int:
    """An aircraft's Retreat does nothing at all: it picks no edge and flies nowhere."""
    if actor.kind == AIRCRAFT:
        return _AT_THE_EDGE
    if actor.destination is None:
        origin = NO_CELL if actor.team is None else actor.team.type.waypoint
        near = world.waypoints.get(origin, NO_CELL)
        cell = edge_cell(world, actor.type, actor.house.setup.edge, near)
        if cell in (NO_CELL, actor.cell):
            return _AT_THE_EDGE
        set_destination(world, actor, world.spot(cell))
    return usual_delay(world, actor)
