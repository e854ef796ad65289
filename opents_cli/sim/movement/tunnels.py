"""Passing through a map's tunnel, which every locomotor does alike."""

from opents_cli.core.reasons import Reason
from opents_cli.defs.kinds import INFANTRY
from opents_cli.defs.terrain import Tunnel
from opents_cli.sim.movement.obstacles import FREE, PARKED_FRIEND, obstacle_at, obstruction
from opents_cli.sim.movement.position import give_up_ground, glide
from opents_cli.sim.movement.steps import begin_step, finish_step
from opents_cli.sim.movement.turning import face
from opents_cli.sim.state.actor import ACTIVE, IN_TUNNEL, Actor
from opents_cli.sim.state.world import World


def enter_tunnel(world: World, actor: Actor) -> None:
    """Call when the route's next step is through one."""
    motion = actor.motion
    tunnel = None if actor.on_bridge else world.ground.tunnels.get(actor.cell)
    if tunnel is None:
        motion.route = []
        return
    motion.route.pop()
    motion.tunnel, motion.tunnel_steps = tunnel, 0
    motion.moving = True
    motion.step_to = tunnel.exit * 2
    give_up_ground(world, actor)
    actor.state = IN_TUNNEL
    world.stir(actor)


def go_on_in_tunnel(world: World, actor: Actor, tunnel: Tunnel) -> None:
    """It holds no ground, and waits under the far mouth until that is clear."""
    motion, speed = actor.motion, actor.type.mobility.speed
    left = motion.pace = speed if actor.kind == INFANTRY else speed * 3 // 2
    cells = tunnel.path or [tunnel.exit]
    while motion.tunnel_steps < len(cells):
        ahead = world.spot(cells[motion.tunnel_steps])
        gap = actor.flat_distance(ahead)
        if not glide(world, actor, ahead, left):
            return
        left -= gap
        motion.tunnel_steps += 1
    _come_out(world, actor, tunnel)


def _come_out(world: World, actor: Actor, tunnel: Tunnel) -> None:
    motion, node = actor.motion, tunnel.exit * 2
    found = obstruction(world, actor, node)
    if found != FREE:
        blocker = obstacle_at(world, actor, node)
        text = "cannot leave the tunnel: {} is in its mouth"
        motion.setback = Reason("blocked", text, blocker.label())
        motion.pace = 0
        if found == PARKED_FRIEND and isinstance(blocker, Actor):
            world.hooks.make_way(world, blocker, actor)
        return
    way_back = world.ground.tunnels.get(tunnel.exit)
    if way_back is not None:
        face(world, actor, (way_back.direction + 4) % 8 * 32)
    motion.tunnel = None
    motion.throttle = 1.0
    actor.state = ACTIVE
    world.stir(actor)
    begin_step(world, actor, node)
    actor.x, actor.y = motion.to_x, motion.to_y
    finish_step(world, actor)
