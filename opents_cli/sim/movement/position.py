"""Keeping an object's position, its cell and the ground that it holds in step with one another."""

from opents_cli.core.geometry import CELL, LEVEL, center_x, center_y, length
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import HOVER
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.movement.footing import level_of, node_of
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE, ON_THE_GROUND
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World


def enter_space(world: World, actor: Actor, cell: int, on_bridge: bool) -> None:
    """Sets the object down at its present altitude."""
    actor.cell = cell
    actor.on_bridge = on_bridge and world.ground.deck[cell] > 0
    actor.x = center_x(cell) + max(actor.type.width - 1, 0) * CELL // 2
    actor.y = center_y(cell) + max(actor.type.depth - 1, 0) * CELL // 2
    set_altitude(world, actor, actor.altitude)
    world.space.add(actor)
    if world.terrain.area[cell] == PLAYABLE:
        actor.entered_map = True
    if actor.kind != STRUCTURE and actor.altitude == 0:
        take_ground(world, actor)


def leave_space(world: World, actor: Actor) -> None:
    world.space.discard(actor)
    give_up_ground(world, actor)
    motion = actor.motion
    motion.moving = motion.turning = False
    motion.tunnel = motion.bound_for = motion.goal = motion.track = motion.falling_to = None
    motion.stage = ON_THE_GROUND
    motion.pace, motion.throttle = 0, 0.0
    motion.route = []
    actor.altitude = 0


def take_ground(world: World, actor: Actor) -> None:
    if actor.motion.held == NO_NODE:
        actor.motion.held = node_of(actor)
        world.space.hold(actor, actor.motion.held)
        world.space.post(actor, actor.cell)


def give_up_ground(world: World, actor: Actor) -> None:
    let_go_behind(world, actor)
    world.space.release(actor, actor.motion.claimed)
    actor.motion.claimed = NO_NODE


def let_go_behind(world: World, actor: Actor, midway_too: bool = True) -> None:
    """Frees the node that it is leaving, and the one in the middle of its bend."""
    motion = actor.motion
    world.space.release(actor, motion.held)
    motion.held = NO_NODE
    if midway_too:
        world.space.release(actor, motion.midway)
        motion.midway = NO_NODE


def set_altitude(world: World, actor: Actor, altitude: int) -> None:
    actor.altitude = altitude
    actor.z = level_of(world, node_of(actor)) * LEVEL + altitude
    if actor.type.mobility.locomotor == HOVER:
        actor.z += world.rules.movement.hover_height


def cross_into(world: World, actor: Actor, node: int) -> None:
    world.space.move(actor, node >> 1)
    actor.on_bridge = node & 1 == 1
    set_altitude(world, actor, actor.altitude)
    if world.terrain.area[node >> 1] == PLAYABLE:
        actor.entered_map = True
    actor.motion.last_step = world.turn
    actor.motion.setback = None
    world.stir(actor)


def move_to(world: World, actor: Actor, x: int, y: int) -> None:
    """Puts it at a position a short way off, unless that is off the map."""
    cell = (y >> 8 << 9) + (x >> 8)
    if cell != actor.cell and (x < 0 or world.terrain.area_of(cell) == OUTSIDE):
        return
    actor.x, actor.y = x, y
    if cell != actor.cell:
        above = actor.altitude > 0 or actor.on_bridge or actor.motion.step_to & 1 == 1
        on_deck = above and actor.altitude >= 0 and world.ground.deck[cell] > 0
        if actor.altitude == 0 and cell == actor.motion.step_to >> 1:
            on_deck = on_deck and actor.motion.step_to & 1 == 1
        cross_into(world, actor, cell * 2 + (1 if on_deck else 0))
        if actor.altitude > 0:
            world.hooks.entered_cell(world, actor)


def glide(world: World, actor: Actor, toward: Place, pace: int) -> bool:
    """One turn along a straight line, over or under everything. True once it is there."""
    dx, dy = toward.x - actor.x, toward.y - actor.y
    gap = length(dx, dy)
    if gap <= pace:
        move_to(world, actor, toward.x, toward.y)
    elif pace > 0:
        move_to(world, actor, actor.x + dx * pace // gap, actor.y + dy * pace // gap)
    return gap <= pace
