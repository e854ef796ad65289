"""What an object does about the thing in the next cell of its route."""

from typing import Final

from opents_cli.core.geometry import direction_of
from opents_cli.core.reasons import Reason
from opents_cli.sim.movement.close_enough import CLOSE_ENOUGH, settles_behind_friend, shortfall_text
from opents_cli.sim.movement.ending import give_up
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.obstacles import (
    CLOAKED_ENEMY,
    DESTROYABLE,
    FREE,
    PARKED_FRIEND,
    PASSING_FRIEND,
    SHUT_GATE,
    obstacle_at,
    obstruction,
)
from opents_cli.sim.movement.room import free_neighbours
from opents_cli.sim.movement.routes import Goal, find_route
from opents_cli.sim.movement.steps import begin_step, come_to_rest, turn_toward
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_LOOK_AGAIN: Final = 3
"""Turns between looks at a blocked cell."""
_ASK_AGAIN: Final = 30
_DETOUR_EFFORT: Final = 150
_PREFER_AVOIDING: Final = 4
_INSIST_ON_AVOIDING: Final = 1000


def meet_obstacle(world: World, actor: Actor, destination: Place, found: int) -> None:
    motion = actor.motion
    obstacle = obstacle_at(world, actor, motion.route[-1])
    if motion.blocked_since < 0:
        motion.blocked_since = world.turn
    waited = world.turn - motion.blocked_since
    motion.wait_until = world.turn + _LOOK_AGAIN
    if found == SHUT_GATE and isinstance(obstacle, Actor):
        _open_gate(world, obstacle)
        motion.last_step = world.turn  # However slow the gate, this is getting somewhere.
    elif found == PARKED_FRIEND and isinstance(obstacle, Actor):
        _meet_parked_friend(world, actor, destination, obstacle, waited)
    elif found == PASSING_FRIEND and isinstance(obstacle, Actor):
        _meet_passing_friend(world, actor, destination, obstacle, waited)
    elif waited == 0 and _take_detour(world, actor, _PREFER_AVOIDING):
        return
    elif found in (DESTROYABLE, CLOAKED_ENEMY) and actor.type.combat.armed:
        motion.setback = Reason("blocked", "is shooting its way through {}", obstacle.label())
        motion.wait_until = world.turn + _ASK_AGAIN
        world.hooks.obstructed(world, actor, obstacle)
    else:
        motion.route = []
    if waited > 0:
        come_to_rest(actor)


def _meet_parked_friend(
    world: World, actor: Actor, destination: Place, friend: Actor, waited: int
) -> None:
    if settles_behind_friend(world, actor, destination):
        short = shortfall_text(world, actor, destination)
        give_up(world, actor, Reason(CLOSE_ENOUGH, "is blocked by {}, and {}", friend.id, short))
    elif waited % _ASK_AGAIN < _LOOK_AGAIN and not _take_detour(world, actor, _PREFER_AVOIDING):
        actor.motion.setback = Reason(
            "blocked", "is blocked by {}, which does not move aside", friend.id
        )
        world.note(actor, f"asks {friend.id} to move aside")
        world.hooks.make_way(world, friend, actor)


def _meet_passing_friend(
    world: World, actor: Actor, destination: Place, friend: Actor, waited: int
) -> None:
    if waited % _ASK_AGAIN >= _LOOK_AGAIN:
        return
    insists = waited >= world.rules.movement.blockage_delay
    if friend.motion.moving and not insists:
        return
    if _take_detour(world, actor, _INSIST_ON_AVOIDING if insists else _PREFER_AVOIDING):
        return
    if insists and not friend.motion.moving:
        # The friend has somewhere to go but is stuck too, so it is as good as parked.
        actor.motion.setback = Reason("blocked", "is jammed against {}", friend.id)
        if settles_behind_friend(world, actor, destination):
            _meet_parked_friend(world, actor, destination, friend, waited)
        else:
            _step_aside(world, friend, actor)


def _take_detour(world: World, actor: Actor, passing_price: int) -> bool:
    """Mends the route round the obstacle, where a search of the neighbourhood finds a way."""
    route = actor.motion.route
    rejoin = max(len(route) - 3, 0)
    while rejoin > 0 and obstruction(world, actor, route[rejoin]) != FREE:
        rejoin -= 1
    goal = Goal(route[rejoin])
    detour = find_route(world, actor, node_of(actor), goal, passing_price, _DETOUR_EFFORT)
    if not detour or obstruction(world, actor, detour[-1]) != FREE:
        return False
    actor.motion.route = route[:rejoin] + detour
    actor.motion.wait_until = 0
    return True


def _step_aside(world: World, friend: Actor, mover: Actor) -> None:
    if friend.state != ACTIVE or friend.altitude != 0 or world.turn < friend.motion.halted_until:
        return
    room = free_neighbours(world, friend, friend, direction_of(mover.motion.heading) + 2)
    if room and friend.type.mobility.speed > 0:
        friend.motion.route = []
        friend.motion.wait_until = world.turn + _ASK_AGAIN
        turn_toward(world, friend, room[0])
        begin_step(world, friend, room[0])
        world.stir(friend, f"backs off for {mover.id}")


def _open_gate(world: World, gate: Actor) -> None:
    motion = gate.motion
    if world.turn > motion.open_until:
        motion.open_from = world.turn + gate.type.deploy_turns
        motion.open_until = motion.open_from + max(gate.type.gate_close_turns, _ASK_AGAIN)
