"""From a destination to a route, and what happens when there is none."""

from typing import Final

from opents_cli.core.geometry import (
    CELL,
    HALF_CELL,
    NO_CELL,
    STEPS,
    cell_distance,
    cell_text,
    length,
    steps_between,
)
from opents_cli.core.reasons import Reason
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.mobility import MOVEMENT_ZONES
from opents_cli.sim.movement.avoidance import NO_AVOIDING, PREFER_AVOIDING, contested_cells
from opents_cli.sim.movement.close_enough import (
    CLOSE_ENOUGH,
    drives_or_hovers,
    settles_without_route,
    shortfall_text,
)
from opents_cli.sim.movement.corridors import corridor_for, walking_distance
from opents_cli.sim.movement.dead_ends import is_dead_end, note_dead_end
from opents_cli.sim.movement.footing import bears, follow, gait_for, next_stand, node_of
from opents_cli.sim.movement.journey import (
    arrive,
    come_to_rest,
    give_up,
    goal_at,
    head_for_instead,
    host_of,
)
from opents_cli.sim.movement.nearby import stand_in_for
from opents_cli.sim.movement.obstacles import PARKED_FRIEND, PROHIBITED, obstacle_at, obstruction
from opents_cli.sim.movement.room import is_beside, surroundings
from opents_cli.sim.movement.routes import Goal, Search, find_route
from opents_cli.sim.movement.straightening import straightened
from opents_cli.sim.movement.threat_map import threats_to_avoid
from opents_cli.sim.movement.zones import can_reach_node
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World
from opents_cli.trace.records import cell_field

RETRIES: Final = 10
_STEPS_KEPT: Final = 24
"""An object remembers no more of a route, and searches again when they run out."""
_STAND_IN_DETOUR: Final = 6
_ROUTE_DRIFT: Final = 4
"""A route to a host that moves is planned anew once it is off by a quarter of its length."""


def has_route(world: World, actor: Actor) -> bool:
    """Whether it has a step to take from where it stands. It plans if it must and may."""
    motion, host = actor.motion, host_of(actor)
    goal = motion.goal
    if goal is None:
        return False
    if host is not None:
        if is_beside(world, actor, host):
            # The destination stays, for its mission to act on.
            motion.route = []
            come_to_rest(actor)
            return False
        drift = steps_between(goal.cell, goal_at(world, host).cell)
        if drift * _ROUTE_DRIFT > len(motion.route):
            motion.route = []
    elif node_of(goal) == node_of(actor):
        arrive(world, actor)
        return False
    return bool(motion.route) or (world.turn >= motion.wait_until and plan(world, actor))


def shorten_chase(actor: Actor) -> None:
    """A vehicle bound for another object keeps no more steps than it is cells away."""
    motion, destination = actor.motion, actor.destination
    if motion.goal is None or not isinstance(destination, Actor) or host_of(actor) is not None:
        return
    if destination.kind not in (STRUCTURE, AIRCRAFT):
        surplus = len(motion.route) - (actor.distance(motion.goal) + HALF_CELL) // CELL
        if surplus > 0:
            del motion.route[:surplus]


def plan(world: World, actor: Actor, avoidance: int = NO_AVOIDING) -> bool:
    """True if it now has a route. Otherwise it has a wait, or no destination."""
    motion, host = actor.motion, host_of(actor)
    motion.route = []
    if host is not None:
        motion.goal = goal_at(world, host)
    place = host or motion.goal
    if place is None:
        return False
    if not can_reach_node(world, actor, node_of(place)):
        give_up(world, actor, unreachable(actor, actor.destination or place))
        return False
    if host is None:
        place = _redirected(world, actor, place)
    steps = search(world, actor, place, avoidance)
    if steps is None:
        _without_route(world, actor, place)
        return False
    motion.route = steps[:_STEPS_KEPT][::-1]
    motion.retries = 0
    if steps and motion.follower is not None and not actor.type.mobility.passive:
        _send_cars_after(world, actor, place.cell, steps[-1])
    if world.records_routes and actor.watched and steps:
        cells = [cell_field(node >> 1) for node in follow(world, node_of(actor), steps)]
        if cells != motion.last_route_recorded:
            motion.last_route_recorded = cells
            world.emit("route", {"id": actor.id, "cells": cells})
    return bool(steps)


def unreachable(actor: Actor, destination: Place) -> Reason:
    zone = MOVEMENT_ZONES[actor.type.mobility.zone]
    text = "cannot reach {}: no ground open to MovementZone={} leads there"
    return Reason("no-route", text, destination.label(), zone)


def no_route(world: World, actor: Actor, goal: Place) -> Reason:
    return Reason("no-route", "finds no route to {}: {}", goal.label(), _bar(world, actor, goal))


def _bar(world: World, actor: Actor, goal: Place) -> str:
    """The first thing on the way that it would take if nothing stood anywhere."""
    start, terms = next_stand(actor), Search(actor)
    terms.through_obstacles = True
    route = find_route(world, terms, start, Goal(node_of(goal), 1, 1))
    if route is None:
        return "a slope with no ramp, or ground that its SpeedType cannot cross, is in the way"
    for node in [*follow(world, start, route), node_of(goal)]:
        if obstruction(world, actor, node) == PROHIBITED:
            obstacle = obstacle_at(world, actor, node)
            name = obstacle.id if isinstance(obstacle, Actor) else "a wall or tree"
            return f"{name} at {cell_text(node >> 1)} is in the way"
    return "it cannot stand there"


def search(
    world: World, actor: Actor, destination: Place, avoidance: int = NO_AVOIDING
) -> list[int] | None:
    """The directions of a route, first to last. It changes nothing that the game would notice."""
    start, goal = next_stand(actor), _goal_for(world, actor, destination)
    if is_dead_end(world, actor, goal):
        return None
    threats = threats_to_avoid(world, actor)
    terms = Search(actor, corridor_for(world, actor, start, goal.node, threats))
    terms.threats = threats
    if avoidance != NO_AVOIDING:
        terms.contested = contested_cells(world, actor, avoidance)
        if terms.contested or avoidance != PREFER_AVOIDING:
            terms.passing_price = avoidance
    steps = find_route(world, terms, start, goal)
    if steps is None and terms.corridor is not None:
        terms.corridor = None
        steps = find_route(world, terms, start, goal)
    if steps is None:
        note_dead_end(world, actor, goal)
        return None
    # Standing beside a destination that it cannot enter leaves it with no route at all.
    return straightened(world, terms, start, steps) if steps or start == goal.node else None


def _goal_for(world: World, actor: Actor, destination: Place) -> Goal:
    if isinstance(destination, Actor) and (
        destination.kind == STRUCTURE or destination is host_of(actor)
    ):
        return surroundings(destination)
    node = node_of(destination)
    if actor.type.mobility.passive or (
        bears(world, gait_for(world, actor), node) and obstruction(world, actor, node) != PROHIBITED
    ):
        return Goal(node)
    return Goal(node, 1, 1)


def _redirected(world: World, actor: Actor, goal: Place) -> Place:
    """A cell nearby takes the place of one with a structure on it, or from afar a parked friend."""
    if actor.type.mobility.is_train or actor.motion.stops_over:
        return goal
    found = obstruction(world, actor, node_of(goal))
    rules = world.rules.movement
    # The game measures to the cell as if it lay at level 0, so on high ground it is always far.
    distance = length(actor.flat_distance(goal), actor.z)
    if found == PARKED_FRIEND:
        if distance <= (rules.close_enough if actor.team is None else rules.stray):
            return goal
    elif found != PROHIBITED or goal.cell not in world.space.structures:
        return goal
    cell = stand_in_for(world, actor, goal.cell)
    if cell == NO_CELL:
        return goal
    if found == PARKED_FRIEND:
        walk = walking_distance(world, actor.type.mobility.zone, cell, goal.cell)
        too_far = walk > steps_between(cell, goal.cell) + _STAND_IN_DETOUR
        if too_far or cell_distance(cell, goal.cell) >= distance:
            return goal
    taken = (actor.destination or goal).label()
    head_for_instead(world, actor, cell, f"{taken} is taken, so it heads for {cell_text(cell)}")
    return world.spot(cell)


def _send_cars_after(world: World, engine: Actor, cell: int, last_direction: int) -> None:
    """Each car finds its own way, to a cell behind the one where the car ahead will stop."""
    for car in cars_behind(engine):
        cell -= STEPS[last_direction & 7]
        if world.terrain.area_of(cell) and car.destination is not world.spot(cell):
            car.destination = world.spot(cell)
            world.stir(car)


def cars_behind(engine: Actor) -> list[Actor]:
    cars: list[Actor] = []
    car = engine.motion.follower
    while car is not None and car.in_play() and car is not engine and car not in cars:
        cars.append(car)
        car = car.motion.follower
    return cars


def _without_route(world: World, actor: Actor, goal: Place) -> None:
    motion = actor.motion
    problem = Reason("no-route", "finds no route to {}", (actor.destination or goal).label())
    if not world.rules.dialect.retries_failed_routes:
        give_up(world, actor, problem)
        _strand(world, actor, goal)
        return
    if settles_without_route(world, actor, goal):
        short = shortfall_text(world, actor, goal)
        give_up(world, actor, Reason(CLOSE_ENOUGH, "{}, and {}", problem, short))
        return
    motion.wait_until = world.turn + max(world.rules.movement.path_delay, 1)
    motion.setback = problem
    motion.retries += 1
    come_to_rest(actor)
    if motion.retries == 1:
        world.note(actor, f"{problem}, and tries again")
    elif motion.retries == RETRIES + 1:
        if drives_or_hovers(actor):
            text = "{} after {} retries, and drops the order"
            give_up(world, actor, Reason(problem.kind, text, problem, RETRIES))
        else:
            world.note(actor, f"{problem} after {RETRIES} retries, and stands with the order")
        _strand(world, actor, goal)


def _strand(world: World, actor: Actor, goal: Place) -> None:
    if steps_between(actor.cell, goal.cell) > 1 or (goal.on_bridge and not actor.on_bridge):
        why = None if actor.team is None else no_route(world, actor, goal)
        world.hooks.stranded(world, actor, why)
