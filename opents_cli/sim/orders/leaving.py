"""Leaving the map, which takes an object out of the game unharmed."""

from opents_cli.defs.catalogue.object_missions import RETREAT
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.sim.movement.edges import is_off_the_map
from opents_cli.sim.orders.lifecycle import remove
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.world import World


def leave_if_outside(world: World, actor: Actor) -> None:
    """Asked of a ground object as it ends a step, and of an aircraft on each of its turns."""
    if actor.state != ACTIVE or not is_off_the_map(world, actor.cell):
        return
    if _aircraft_leaves(actor) if actor.kind == AIRCRAFT else _ground_object_leaves(world, actor):
        if actor.mission == RETREAT and actor.kind == AIRCRAFT:
            for leaver in (actor, *actor.passengers):
                if leaver.team is not None:
                    leaver.team.left_map = True
        remove(world, actor, "left the map")


def _aircraft_leaves(aircraft: Actor) -> bool:
    if aircraft.mission == RETREAT:
        return True
    sent_off = aircraft.loaner if aircraft.team is None else aircraft.team.leaving
    return sent_off and aircraft.entered_map and aircraft.target is None


def _ground_object_leaves(world: World, actor: Actor) -> bool:
    if not actor.entered_map or (actor.team is not None and not actor.team.leaving):
        return False
    if not world.terrain.isometric:
        # A grid's edge is ordinary ground to anything that is not trying to get away.
        return actor.mission == RETREAT
    destination = actor.destination
    coming_back = destination is not None and world.terrain.area_of(destination.cell) == PLAYABLE
    return not (actor.type.mobility.is_train and coming_back)
