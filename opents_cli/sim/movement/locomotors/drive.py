"""The drive locomotor: it turns on the spot to set off, then speeds up, takes bends and brakes."""

from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.defs.catalogue.object_missions import UNLOAD
from opents_cli.defs.mobility import ROAD, TRACK
from opents_cli.sim.movement.blocking import (
    meet_obstacle,
    meet_parked_friend,
    node_ahead,
    obstruction_ahead,
)
from opents_cli.sim.movement.footing import (
    THROUGH_TUNNEL,
    gait_for,
    node_of,
    step_from,
    surface_of,
)
from opents_cli.sim.movement.journey import come_to_rest, host_of
from opents_cli.sim.movement.obstacles import DESTROYABLE, FREE, PARKED_FRIEND, PASSING_FRIEND
from opents_cli.sim.movement.planning import cars_behind, has_route, plan, shorten_chase
from opents_cli.sim.movement.position import let_go_behind, move_to
from opents_cli.sim.movement.steps import begin_step, finish_step
from opents_cli.sim.movement.tracks import POINT_COST, track_for
from opents_cli.sim.movement.tunnels import enter_tunnel
from opents_cli.sim.movement.turning import face, turn_to
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.motion import NO_NODE, SLOWEST_APPROACH
from opents_cli.sim.state.world import World

_DAMAGED_SHARE: Final = 0.75


def drive(world: World, actor: Actor) -> None:
    """What is left of a turn's pace at the end of one track goes into the next."""
    motion, was_moving = actor.motion, actor.motion.moving
    if was_moving:
        _work_throttle(actor)
        if not _roll(world, actor, motion.pace) or actor.state != ACTIVE:
            return
    may_go_on = motion.goal is not None and not motion.turning and not motion.choosing
    if not was_moving and actor.mission == UNLOAD and actor.type.deploys_into:
        may_go_on = False  # One that has halted on its way to deploy waits there for ever.
    if may_go_on and _set_off(world, actor, True):
        _work_throttle(actor)
        _roll(world, actor, 0 if was_moving else motion.pace)
    elif motion.goal is None:
        come_to_rest(actor)
    else:
        motion.pace = motion.travelled = 0


def _set_off(world: World, actor: Actor, first_try: bool) -> bool:
    """True if it is now on a track."""
    motion = actor.motion
    if not _is_lined_up(world, actor, first_try):
        return False
    direction, node = motion.route[-1], node_ahead(world, actor)
    found = obstruction_ahead(world, actor, node)
    if found != FREE:
        return meet_obstacle(world, actor, node, found, first_try) and _set_off(world, actor, False)
    motion.wanted_throttle = _throttle_for(world, actor, node)
    goal = motion.goal
    runs_out = len(motion.route) == 1 and goal is not None and actor.distance(goal) > 2 * CELL
    if runs_out and host_of(actor) is None:
        # The game takes the old route's last step in place of the new route's first.
        plan(world, actor)
        if actor.state != ACTIVE:
            return False
    then = motion.route[-2] if len(motion.route) > 1 else direction
    if then != THROUGH_TUNNEL and (then - direction) & 7 in (1, 2, 6, 7):
        beyond = step_from(world, gait_for(world, actor), node, then)
        found = obstruction_ahead(world, actor, beyond)
        goes_straight = found in (PASSING_FRIEND, DESTROYABLE) or _crushes_on(world, node, beyond)
        if not goes_straight and found == FREE:
            _take_track(world, actor, direction, then, beyond)
            motion.midway = node
            world.space.hold(actor, node)
            return True
        if not goes_straight:
            if meet_obstacle(world, actor, beyond, found, first_try):
                return _set_off(world, actor, False)
            come_to_rest(actor)
            return False
    _take_track(world, actor, direction, direction, node)
    return True


def _is_lined_up(world: World, actor: Actor, first_try: bool) -> bool:
    """Whether it has a route and faces along it. It asks for room before it turns."""
    motion = actor.motion
    shorten_chase(actor)
    is_new = not motion.route
    if not has_route(world, actor):
        return False
    direction = motion.route[-1]
    if direction == THROUGH_TUNNEL:
        enter_tunnel(world, actor)
        return False
    if is_new:
        node = node_ahead(world, actor)
        if obstruction_ahead(world, actor, node) == PARKED_FRIEND:
            meet_parked_friend(world, actor, node, not first_try)
    if motion.route and actor.facing != direction * 32:
        turn_to(world, actor, direction * 32)
        return False
    return bool(motion.route)


def _crushes_on(world: World, node: int, beyond: int) -> bool:
    overlays = world.ground.overlays
    return any(each >> 1 in overlays and overlays[each >> 1].crushable for each in (node, beyond))


def _take_track(world: World, actor: Actor, direction: int, then: int, end: int) -> None:
    motion = actor.motion
    del motion.route[-1 if direction == then else -2 :]
    begin_step(world, actor, end)
    motion.track, motion.point = track_for(direction, then), 0
    motion.heading = then * 32
    motion.from_x, motion.from_y = actor.x, actor.y


def _roll(world: World, actor: Actor, pace: int) -> bool:
    """True once it is at the end of its track."""
    motion = actor.motion
    track = motion.track
    if track is None:
        return False
    budget, count = motion.travelled + pace, len(track.xs)
    passed = (budget - 1) // POINT_COST if budget > 0 else 0
    point = motion.point + passed
    if point > count:
        motion.travelled = budget - (count - motion.point) * POINT_COST - track.last_cost
        motion.track = None
        actor.x, actor.y = motion.to_x, motion.to_y
        face(world, actor, motion.heading)
        finish_step(world, actor)
        return True
    motion.point = point
    spare = motion.travelled = budget - passed * POINT_COST
    x = y = 0
    if point > 0:
        x, y = track.xs[point - 1], track.ys[point - 1]
        if motion.held != NO_NODE or (motion.midway != NO_NODE and point >= track.apex):
            let_go_behind(world, actor, point >= track.apex)
        actor.facing = track.facings[point - 1]
    if point < count and spare > 0:
        x += int(float(track.xs[point] - x) * spare / POINT_COST)
        y += int(float(track.ys[point] - y) * spare / POINT_COST)
    x, y = motion.from_x + x, motion.from_y + y
    if x % CELL or y % CELL:  # The very corner of a cell can belong to one that it only brushes.
        move_to(world, actor, x, y)
    return False


def _throttle_for(world: World, actor: Actor, node: int) -> float:
    rules = world.rules.movement
    speed_type = actor.type.mobility.speed_type
    share = rules.footing[speed_type][ROAD if node & 1 else world.ground.land[node >> 1]]
    rise = surface_of(world, node >> 1) - surface_of(world, node_of(actor) >> 1)
    if rise > 0:
        share *= rules.tracked_uphill if speed_type == TRACK else rules.wheeled_uphill
    elif rise < 0:
        share *= rules.tracked_downhill if speed_type == TRACK else rules.wheeled_downhill
    if share == 0:
        share = 0.5
    if actor.health <= actor.type.strength * world.rules.combat.condition_yellow:
        share *= _DAMAGED_SHARE
    return share


def _work_throttle(actor: Actor) -> None:
    motion, mobility = actor.motion, actor.type.mobility
    throttle, wanted, goal = motion.throttle, motion.wanted_throttle, motion.goal
    if goal is None and wanted > SLOWEST_APPROACH:
        wanted = SLOWEST_APPROACH
    if not mobility.accelerates:
        throttle = wanted
    elif not mobility.passive:
        braked = throttle - mobility.speed * mobility.braking
        if goal is not None and actor.distance(goal) < mobility.slowdown_distance:
            throttle = max(braked, SLOWEST_APPROACH)
        elif throttle < wanted:
            throttle = min(throttle + mobility.acceleration, wanted)
        elif throttle > wanted:
            throttle = max(braked, wanted)
    motion.throttle = 1.0 if throttle > 1.0 else 0.0 if throttle < 0.0 else throttle
    motion.pace = int(motion.top_speed * motion.throttle)
    if motion.follower is not None and not mobility.passive:
        for car in cars_behind(actor):
            car.motion.throttle = motion.throttle
