"""The mech locomotor: a walker stops at the center of every cell, and stands still to turn."""

from typing import Final

from opents_cli.sim.movement.blocking import next_node
from opents_cli.sim.movement.locomotors.walk import step_toward
from opents_cli.sim.movement.position import let_go_behind
from opents_cli.sim.movement.steps import begin_step
from opents_cli.sim.movement.turning import turn_to
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.world import World

_THERE: Final = 16
"""Within this many leptons it takes the rest of the step at once."""


def stride(world: World, actor: Actor) -> None:
    motion = actor.motion
    if motion.turning:
        return
    if motion.moving:
        if motion.held != NO_NODE:
            let_go_behind(world, actor)
        step_toward(world, actor, motion.top_speed, _THERE)
        return
    motion.pace = 0
    searched_before = motion.wait_until
    node = next_node(world, actor)
    if node != NO_NODE:
        begin_step(world, actor, node)
        turn_to(world, actor, motion.route.pop() * 32)
    elif motion.route and motion.wait_until == searched_before > world.turn:
        turn_to(world, actor, (motion.route[-1] & 7) * 32)  # It faces the friend it waits for.
