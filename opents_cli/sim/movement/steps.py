"""One step from a cell to the next, at the speed that the type and the ground allow."""

from typing import TYPE_CHECKING, Final

from opents_cli.core.geometry import center_x, center_y, facing_toward, length, turned
from opents_cli.defs.combat import FASTER
from opents_cli.defs.kinds import INFANTRY
from opents_cli.defs.mobility import HOVER, MECH, ROAD, TRACK
from opents_cli.sim.movement.footing import level_of, node_of
from opents_cli.sim.movement.landscape import clear_obstacle
from opents_cli.sim.movement.obstacles import can_crush, is_crusher
from opents_cli.sim.movement.position import cross_into
from opents_cli.sim.state.actor import ACTIVE, IN_TUNNEL, Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.world import World

if TYPE_CHECKING:
    from mypy_extensions import i64

_DAMAGED_SHARE: Final = 0.75
SLOWEST_APPROACH: Final = 0.3
_DIAGONAL: Final = 362


def turn_toward(world: World, actor: Actor, node: int) -> bool:
    """Whether it faces well enough to set off. Mechs and turretless vehicles stop to turn."""
    heading = facing_toward(center_x(node >> 1) - actor.x, center_y(node >> 1) - actor.y)
    actor.motion.heading = heading
    if actor.facing == heading:
        return True
    mobility = actor.type.mobility
    stops = mobility.locomotor == MECH or (mobility.driven and not actor.type.combat.turret)
    if stops and not mobility.is_train:
        rotate(world, actor)
        return actor.facing == heading
    return True


def begin_step(world: World, actor: Actor, node: int, claim: bool = True) -> None:
    motion = actor.motion
    motion.moving = True
    motion.blocked_since = -1
    motion.step_to = node
    motion.from_x, motion.from_y = actor.x, actor.y
    motion.across = center_x(node >> 1) - actor.x
    motion.down = center_y(node >> 1) - actor.y
    motion.step_length = max(length(motion.across, motion.down), 1)
    motion.top_speed = motion.pace = _top_speed(world, actor)
    if actor.type.mobility.driven:
        # A driven vehicle covers 11 leptons for every 7 of its pace.
        motion.step_length = max((motion.step_length * 7 + 5) // 11, 1)
        motion.wanted_throttle = _throttle_for(world, actor, node)
        if not actor.type.mobility.accelerates:
            motion.throttle = motion.wanted_throttle
    if claim:
        motion.claimed = node
        world.space.hold(actor, node)
    follower = motion.follower
    if follower is not None and follower.in_play():
        follower.destination = world.spot(actor.cell)
        world.stir(follower)


def continue_step(world: World, actor: Actor) -> bool:
    """One turn of the step. True when that completes it."""
    motion = actor.motion
    if actor.facing != motion.heading:
        rotate(world, actor)
    if actor.type.mobility.driven:
        _work_throttle(actor)
    if motion.pace > 0:  # Negative factors in the rules would carry it backward off the map.
        motion.travelled += motion.pace
    whole: i64 = motion.step_length
    covered: i64 = motion.travelled if motion.travelled < whole else whole
    actor.x = motion.from_x + motion.across * covered // whole
    actor.y = motion.from_y + motion.down * covered // whole
    if covered * 2 >= whole and actor.cell != motion.step_to >> 1:
        world.space.release(actor, motion.held)
        motion.held, motion.claimed = motion.claimed, NO_NODE
        cross_into(world, actor, motion.step_to)
    if covered < whole:
        return False
    motion.travelled -= whole
    motion.moving = False
    if actor.state == IN_TUNNEL and motion.tunnel is None:
        actor.state = ACTIVE
        world.stir(actor)
    if actor.state == ACTIVE:
        _crush(world, actor)
    if actor.state == ACTIVE:
        world.hooks.entered_cell(world, actor)
    return True


def come_to_rest(actor: Actor) -> None:
    actor.motion.throttle = 0.0
    actor.motion.travelled = 0


def rotate(world: World, actor: Actor) -> None:
    mobility = actor.type.mobility
    rate = mobility.turn_rate * 2 if mobility.locomotor == HOVER else mobility.turn_rate
    actor.facing = turned(actor.facing, actor.motion.heading, 0 if actor.kind == INFANTRY else rate)
    world.note(actor)


def _top_speed(world: World, actor: Actor) -> int:
    speed = int(actor.type.mobility.speed * actor.house.biases.speed)
    if actor.type.combat.abilities_at(actor.combat.veterancy) & FASTER:
        speed = int(speed * world.rules.combat.veteran_speed)
    if world.turn < actor.combat.prone_until:
        return speed - speed // 3 if actor.type.combat.crawls else speed + speed // 2
    return speed


def _throttle_for(world: World, actor: Actor, node: int) -> float:
    rules = world.rules.movement
    speed_type = actor.type.mobility.speed_type
    on_road = node & 1 == 1 or actor.state == IN_TUNNEL
    share = rules.footing[speed_type][ROAD if on_road else world.ground.land[node >> 1]]
    rise = 0 if on_road else level_of(world, node) - level_of(world, node_of(actor))
    if rise > 0:
        share *= rules.tracked_uphill if speed_type == TRACK else rules.wheeled_uphill
    elif rise < 0:
        share *= rules.tracked_downhill if speed_type == TRACK else rules.wheeled_downhill
    if share == 0:
        share = 0.5
    if actor.health <= actor.type.strength * world.rules.combat.condition_yellow:
        share *= _DAMAGED_SHARE
    return max(min(share, 1.0), 0.0)


def _work_throttle(actor: Actor) -> None:
    motion, mobility = actor.motion, actor.type.mobility
    if mobility.accelerates:
        left = len(motion.route) * _DIAGONAL + (motion.step_length - motion.travelled) * 11 // 7
        if left < mobility.slowdown_distance and motion.throttle > SLOWEST_APPROACH:
            braked = motion.throttle - mobility.braking * motion.top_speed
            motion.throttle = max(braked, SLOWEST_APPROACH)
        elif left >= mobility.slowdown_distance or motion.throttle < SLOWEST_APPROACH:
            faster, wanted = motion.throttle + mobility.acceleration, motion.wanted_throttle
            motion.throttle = faster if faster < wanted else wanted
    motion.pace = int(motion.top_speed * motion.throttle)


def _crush(world: World, actor: Actor) -> None:
    if not is_crusher(actor):
        return
    overlay = world.ground.overlays.get(actor.cell)
    if overlay is not None and overlay.crushable and not actor.on_bridge:
        clear_obstacle(world, actor.cell)
    for other in list(world.space.mobiles_at(actor.cell)):
        if other.motion.held == actor.motion.held and can_crush(actor, other):
            world.hooks.crushed(world, other, actor)
