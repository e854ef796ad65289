"""What every locomotor on the ground does at the two ends of a step, and its top speed."""

from opents_cli.core.geometry import HALF_CELL, center_x, center_y
from opents_cli.defs.combat import FASTER
from opents_cli.defs.mobility import HOVER
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.journey import arrive, host_of, take_up_destination
from opents_cli.sim.movement.landscape import clear_obstacle
from opents_cli.sim.movement.obstacles import can_crush, is_crusher
from opents_cli.sim.movement.position import let_go_behind, move_to
from opents_cli.sim.movement.room import is_beside
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.world import World


def top_speed(world: World, actor: Actor) -> int:
    """Leptons a turn at full throttle."""
    speed = int(actor.type.mobility.speed * actor.house.biases.speed)
    if actor.type.combat.abilities_at(actor.combat.veterancy) & FASTER:
        speed = int(speed * world.rules.combat.veteran_speed)
    return max(speed, 0)


def begin_step(world: World, actor: Actor, node: int) -> None:
    """Claims the node and aims at its center. It keeps its own until it has begun to move."""
    motion = actor.motion
    motion.moving = True
    motion.blocked_since = -1
    motion.step_to = motion.claimed = node
    motion.to_x, motion.to_y = center_x(node >> 1), center_y(node >> 1)
    motion.top_speed = top_speed(world, actor)
    world.space.hold(actor, node)


def finish_step(world: World, actor: Actor) -> None:
    """Call once it is in the cell that it claimed. Triggers there may do anything to it."""
    motion = actor.motion
    move_to(world, actor, actor.x, actor.y)
    let_go_behind(world, actor)
    motion.held, motion.claimed = motion.claimed, NO_NODE
    motion.moving = False
    if actor.type.mobility.locomotor != HOVER:
        world.space.post(actor, actor.cell)
    _crush(world, actor)
    if actor.state == ACTIVE:
        world.hooks.entered_cell(world, actor)
    if actor.state != ACTIVE:
        return
    take_up_destination(world, actor)
    host, goal = host_of(actor), motion.goal
    if host is not None:
        if is_beside(world, actor, host):
            actor.mission_due = 0
    elif goal is None:
        world.stir(actor)
    elif node_of(goal) == node_of(actor):
        arrive(world, actor)


def _crush(world: World, actor: Actor) -> None:
    if not is_crusher(actor):
        return
    overlay = world.ground.overlays.get(actor.cell)
    if overlay is not None and overlay.crushable and not actor.on_bridge:
        clear_obstacle(world, actor.cell)
    for other in list(world.space.mobiles_at(actor.cell)):
        if other.state == ACTIVE and can_crush(actor, other) and actor.distance(other) < HALF_CELL:
            world.hooks.crushed(world, other, actor)
