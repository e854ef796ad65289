"""A turn of travel on the ground: follow the route, a step at a time."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import CELL, cell_distance
from opents_cli.core.reasons import Reason
from opents_cli.defs.terrain import Tunnel
from opents_cli.sim.movement.blocking import meet_obstacle
from opents_cli.sim.movement.ending import arrive
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.obstacles import FREE, PARKED_FRIEND, obstacle_at, obstruction
from opents_cli.sim.movement.planning import goes_inside, plan
from opents_cli.sim.movement.room import is_beside
from opents_cli.sim.movement.steps import begin_step, come_to_rest, continue_step, turn_toward
from opents_cli.sim.state.actor import IN_TUNNEL, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_ROUTE_DRIFT: Final = 4
"""A route to a moving object is planned anew once it is off by a quarter of its length."""


def travel_on_ground(world: World, actor: Actor) -> int:
    """Returns the turn on which it next needs to move."""
    motion = actor.motion
    if not motion.moving:
        wake = _set_off(world, actor)
        if not motion.moving:
            return wake
    if continue_step(world, actor) and actor.in_play():
        destination = actor.destination
        if destination is None:
            come_to_rest(actor)
            world.stir(actor)
        elif motion.tunnel is None and _is_there(actor, destination):
            arrive(world, actor)
        elif _is_at_the_door(world, actor, destination):
            actor.mission_due = 0
    return world.turn + 1


def _set_off(world: World, actor: Actor) -> int:
    motion = actor.motion
    if motion.tunnel is not None:
        _go_on_in_tunnel(world, actor, motion.tunnel)
        return world.turn + 1
    destination = actor.destination
    if destination is None:
        return NEVER
    if motion.bound_for is not destination:
        motion.bound_for = destination
        motion.route = []
        motion.retries = motion.wait_until = 0
        motion.blocked_since = -1
    if isinstance(destination, Actor):
        if _is_at_the_door(world, actor, destination):
            motion.route = []
            come_to_rest(actor)
            return NEVER
        if motion.route and _has_drifted(motion.route, destination):
            motion.route = []
    if _is_there(actor, destination):
        arrive(world, actor)
    elif world.turn >= motion.wait_until:
        if not motion.route:
            plan(world, actor, destination)
        if motion.route and actor.destination is not None:
            _try_next_step(world, actor, actor.destination)
    return max(motion.wait_until, world.turn + 1)


def _try_next_step(world: World, actor: Actor, destination: Place) -> None:
    motion = actor.motion
    node = motion.route[-1]
    tunnel = None if actor.on_bridge else world.ground.tunnels.get(actor.cell)
    if tunnel is not None and tunnel.exit * 2 == node:
        motion.route.pop()
        motion.tunnel, motion.tunnel_steps = tunnel, 0
        actor.state = IN_TUNNEL
        world.stir(actor)
        _go_on_in_tunnel(world, actor, tunnel)
        return
    found = obstruction(world, actor, node) if world.space.clutter[node >> 1] else FREE
    if found != FREE:
        meet_obstacle(world, actor, destination, found)
    elif turn_toward(world, actor, node):
        begin_step(world, actor, motion.route.pop())


def _go_on_in_tunnel(world: World, actor: Actor, tunnel: Tunnel) -> None:
    """It holds no ground until its last step, for which the far mouth must be clear."""
    motion = actor.motion
    is_last = motion.tunnel_steps >= len(tunnel.path) - 1
    node = (tunnel.exit if is_last else tunnel.path[motion.tunnel_steps]) * 2
    if is_last:
        found = obstruction(world, actor, node)
        blocker = obstacle_at(world, actor, node)
        if found == PARKED_FRIEND and isinstance(blocker, Actor):
            world.hooks.make_way(world, blocker, actor)
        if found != FREE:
            motion.setback = Reason(
                "blocked", "cannot leave the tunnel: {} is in its mouth", blocker.label()
            )
            return
        motion.tunnel = None
    motion.tunnel_steps += 1
    turn_toward(world, actor, node)
    begin_step(world, actor, node, is_last)


def _is_there(actor: Actor, destination: Place) -> bool:
    return node_of(actor) == node_of(destination) and not goes_inside(actor, destination)


def _is_at_the_door(world: World, actor: Actor, destination: Place) -> bool:
    """The destination then stays, for its mission to act on."""
    return (
        isinstance(destination, Actor)
        and goes_inside(actor, destination)
        and is_beside(world, actor, destination)
    )


def _has_drifted(route: list[int], destination: Actor) -> bool:
    slack = max(len(route) // _ROUTE_DRIFT, 1) + destination.type.width + destination.type.depth - 2
    return cell_distance(route[0] >> 1, destination.cell) > slack * CELL + CELL // 2
