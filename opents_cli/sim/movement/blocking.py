"""What an object does about the thing in the next cell of its route."""

from typing import Final

from opents_cli.core.reasons import Reason
from opents_cli.sim.movement.avoidance import INSIST_ON_AVOIDING, PREFER_AVOIDING
from opents_cli.sim.movement.close_enough import (
    CLOSE_ENOUGH,
    drives_or_hovers,
    settles_behind_friend,
    shortfall_text,
)
from opents_cli.sim.movement.footing import THROUGH_TUNNEL, gait_for, node_of, step_from
from opents_cli.sim.movement.journey import give_up
from opents_cli.sim.movement.obstacles import (
    CLOAKED_ENEMY,
    DESTROYABLE,
    FREE,
    PARKED_FRIEND,
    PASSING_FRIEND,
    PROHIBITED,
    SHUT_GATE,
    obstacle_at,
    obstruction,
    occupants,
)
from opents_cli.sim.movement.planning import has_route, plan
from opents_cli.sim.movement.tunnels import enter_tunnel
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_SHORTEST_OPENING: Final = 30
_PATIENCE: Final = 16
_LONGEST_PAUSE: Final = 150
"""The game searches again on every turn of a hold-up. So that a jam stays cheap, the pause between
searches here is the time held up so far over `_PATIENCE`, up to this many turns."""


def next_node(world: World, actor: Actor) -> int:
    """The node that it can step into now, or NO_NODE once it has dealt with what stops it."""
    for first_try in (True, False):
        if not has_route(world, actor):
            break
        if actor.motion.route[-1] == THROUGH_TUNNEL:
            enter_tunnel(world, actor)
            break
        node = node_ahead(world, actor)
        found = obstruction_ahead(world, actor, node)
        if found == FREE:
            return node
        if not meet_obstacle(world, actor, node, found, first_try):
            break
    return NO_NODE


def node_ahead(world: World, actor: Actor) -> int:
    return step_from(world, gait_for(world, actor), node_of(actor), actor.motion.route[-1])


def obstruction_ahead(world: World, actor: Actor, node: int) -> int:
    if node == NO_NODE:
        return PROHIBITED
    return obstruction(world, actor, node) if world.space.clutter[node >> 1] else FREE


def meet_obstacle(world: World, actor: Actor, node: int, found: int, first_try: bool) -> bool:
    """True if it has thrown its route away, to try again at once with a new one."""
    motion = actor.motion
    motion.pace, motion.cushion = 0, 0.0
    if motion.blocked_since < 0:
        motion.blocked_since = world.turn
    if found == PASSING_FRIEND:
        _wait_for_friend(world, actor, node)
        return False
    if found == SHUT_GATE:
        _open_gate(world, world.space.structures[node >> 1])
        motion.last_step = world.turn  # However slow the gate, this is getting somewhere.
        return False
    if found == CLOAKED_ENEMY:
        for other in occupants(world, actor, node):
            world.hooks.bumped(world, other)
    if first_try and (world.turn >= motion.search_again_at or node == NO_NODE):
        motion.search_again_at = world.turn + _pause(world, actor)
        motion.route = []
        motion.wait_until = 0
        return True
    if found == PARKED_FRIEND:
        meet_parked_friend(world, actor, node, drives_or_hovers(actor))
    elif node != NO_NODE:
        _meet_enemy(world, actor, obstacle_at(world, actor, node), found)
    return False


def meet_parked_friend(world: World, actor: Actor, node: int, despite_radio: bool) -> None:
    """It stops for good if it is close enough, and otherwise asks the friend to move aside."""
    goal, friend = actor.motion.goal, obstacle_at(world, actor, node).label()
    if goal is not None and settles_behind_friend(world, actor, goal, despite_radio):
        short = shortfall_text(world, actor, goal)
        give_up(world, actor, Reason(CLOSE_ENOUGH, "is blocked by {}, and {}", friend, short))
        return
    if actor.motion.setback is None:
        world.note(actor, f"asks {friend} to move aside")
    actor.motion.setback = Reason("blocked", "is blocked by {}, which does not move aside", friend)
    for other in occupants(world, actor, node):
        world.hooks.make_way(world, other, actor)


def _meet_enemy(world: World, actor: Actor, obstacle: Place, found: int) -> None:
    if found == DESTROYABLE:
        actor.motion.setback = Reason("blocked", "is shooting its way through {}", obstacle.label())
        world.hooks.obstructed(world, actor, obstacle)
    elif drives_or_hovers(actor):
        give_up(world, actor, Reason("blocked", "is blocked by {}", obstacle.label()))


def _wait_for_friend(world: World, actor: Actor, node: int) -> None:
    """Every PathDelay it looks for a way round, and after BlockagePathDelay it insists on one."""
    motion, rules = actor.motion, world.rules.movement
    if world.turn < motion.wait_until:
        return
    insists = world.turn - motion.blocked_since >= rules.blockage_delay
    if insists:
        friend = obstacle_at(world, actor, node)
        motion.setback = Reason("blocked", "is jammed against {}", friend.label())
    if plan(world, actor, INSIST_ON_AVOIDING if insists else PREFER_AVOIDING):
        motion.wait_until = world.turn + max(rules.path_delay, _pause(world, actor))


def _pause(world: World, actor: Actor) -> int:
    return min((world.turn - actor.motion.blocked_since) // _PATIENCE, _LONGEST_PAUSE)


def _open_gate(world: World, gate: Actor) -> None:
    motion = gate.motion
    if world.turn > motion.open_until:
        motion.open_from = world.turn + gate.type.deploy_turns
        motion.open_until = motion.open_from + max(gate.type.gate_close_turns, _SHORTEST_OPENING)
