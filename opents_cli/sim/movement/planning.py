"""From a destination to a route, and what happens when there is none."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, cell_distance, cell_text
from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue.object_missions import CAPTURE, ENTER, SABOTAGE
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import MOVEMENT_ZONES
from opents_cli.sim.movement.close_enough import (
    CLOSE_ENOUGH,
    drives_or_hovers,
    settles_without_route,
    shortfall_text,
)
from opents_cli.sim.movement.dead_ends import is_dead_end, note_dead_end
from opents_cli.sim.movement.ending import give_up
from opents_cli.sim.movement.footing import bears, gait_of, may_leave_map, node_of
from opents_cli.sim.movement.obstacles import PARKED_FRIEND, PROHIBITED, obstruction
from opents_cli.sim.movement.room import nearby_for, surroundings
from opents_cli.sim.movement.routes import FULL_EFFORT, Goal, find_route, reaches
from opents_cli.sim.movement.zones import can_reach_node
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World
from opents_cli.trace.records import cell_field

RETRIES: Final = 10


def goes_inside(actor: Actor, destination: Place) -> bool:
    """It is to board, capture or sabotage the object that it is heading for."""
    return isinstance(destination, Actor) and actor.mission in (ENTER, CAPTURE, SABOTAGE)


def plan(world: World, actor: Actor, destination: Place) -> None:
    """Leaves the object with a route, or with a wait, or with no destination."""
    if not can_reach_node(world, actor, node_of(destination)):
        give_up(world, actor, unreachable(actor, destination))
        return
    if not goes_inside(actor, destination):
        destination = _redirected(world, actor, destination)
    route = search(world, actor, destination)
    if route is None:
        _without_route(world, actor, destination)
        return
    actor.motion.route = route
    actor.motion.retries = 0
    if world.records_routes and actor.watched and route:
        cells = [cell_field(node >> 1) for node in reversed(route)]
        world.emit("route", {"id": actor.id, "cells": cells})


def unreachable(actor: Actor, destination: Place) -> Reason:
    zone = MOVEMENT_ZONES[actor.type.mobility.zone]
    text = "cannot reach {}: no ground open to MovementZone={} leads there"
    return Reason("no-route", text, destination.label(), zone)


def search(world: World, actor: Actor, destination: Place) -> list[int] | None:
    """A route from where the object stands. It changes nothing that the game would notice."""
    start, goal = node_of(actor), _goal_for(world, actor, destination)
    if is_dead_end(world, actor, goal):
        return None
    route = find_route(world, actor, start, goal, 1, FULL_EFFORT)
    if route is None:
        note_dead_end(world, actor, goal)
    # Standing beside a destination that it cannot enter leaves it with no route at all.
    return None if not route and start != goal.node else route


def _goal_for(world: World, actor: Actor, destination: Place) -> Goal:
    if isinstance(destination, Actor) and (
        destination.kind == STRUCTURE or goes_inside(actor, destination)
    ):
        return surroundings(destination)
    node = node_of(destination)
    enterable = bears(world, gait_of(world, actor.type, may_leave_map(actor)), node)
    if enterable and obstruction(world, actor, node) != PROHIBITED:
        return Goal(node)
    return Goal(node, 1, 1)


def _redirected(world: World, actor: Actor, destination: Place) -> Place:
    """A cell nearby takes the place of one with a structure on it, or from afar a parked friend."""
    if actor.type.mobility.is_train:
        return destination
    found = obstruction(world, actor, node_of(destination))
    rules = world.rules.movement
    distance = actor.distance(destination)
    if found == PARKED_FRIEND:
        if distance <= (rules.close_enough if actor.team is None else rules.stray):
            return destination
    elif found != PROHIBITED or destination.cell not in world.space.structures:
        return destination
    middle = (destination.y >> 8 << 9) + (destination.x >> 8)
    cell = nearby_for(world, actor, middle)
    if cell == NO_CELL or (found == PARKED_FRIEND and cell_distance(cell, middle) >= distance):
        return destination
    actor.destination = actor.motion.bound_for = substitute = world.spot(cell)
    world.stir(actor, f"{destination.label()} is taken, so it heads for {cell_text(cell)}")
    return substitute


def _without_route(world: World, actor: Actor, destination: Place) -> None:
    motion = actor.motion
    problem = Reason("no-route", "finds no route to {}", destination.label())
    if actor.team is not None and not reaches(
        world, Goal(node_of(destination), 1, 1), node_of(actor)
    ):
        world.unmodelled(
            "failed routes",
            f"{actor.id} {problem} and stays on its team, as the manual has it. The engine's source"
            " would drop it from the team",
        )
    if settles_without_route(world, actor, destination):
        short = shortfall_text(world, actor, destination)
        give_up(world, actor, Reason(CLOSE_ENOUGH, "{}, and {}", problem, short))
        return
    motion.wait_until = world.turn + max(world.rules.movement.path_delay, 1)
    motion.setback = problem
    motion.retries += 1
    if motion.retries == 1:
        world.note(actor, f"{problem}, and tries again")
    elif motion.retries > RETRIES:
        if drives_or_hovers(actor):
            text = "{} after {} retries, and drops the order"
            give_up(world, actor, Reason(problem.kind, text, problem, RETRIES))
        else:
            world.note(actor, f"{problem} after {RETRIES} retries, and stands with the order")
