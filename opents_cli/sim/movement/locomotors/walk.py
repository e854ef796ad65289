"""The walk locomotor: infantry go from a place in one cell to a place in the next."""

from functools import lru_cache
from typing import Final

from opents_cli.core.angles import angle_toward, eastward, facing_of, southward
from opents_cli.core.geometry import CELL, HALF_CELL, center_x, center_y, length
from opents_cli.defs.kinds import INFANTRY
from opents_cli.sim.movement.blocking import next_node
from opents_cli.sim.movement.position import let_go_behind, move_to
from opents_cli.sim.movement.steps import begin_step, finish_step
from opents_cli.sim.movement.turning import face
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.world import World

_THERE: Final = 17
"""Within this many leptons it takes the rest of the step at once."""
_PLACES: Final = ((64, -64), (-64, 64), (64, 64))
"""From a cell's center. Nobody takes the fourth corner."""
_FIRST_SPOT: Final = 2
_NEAR_THE_CENTER: Final = 60


def walk(world: World, actor: Actor) -> None:
    """Choosing a step takes a turn, and so does ending it."""
    motion = actor.motion
    if not motion.moving:
        motion.pace = 0
        node = next_node(world, actor)
        if node != NO_NODE:
            motion.route.pop()
            begin_step(world, actor, node)
            let_go_behind(world, actor)
            if actor.kind == INFANTRY:
                take_place(
                    world, actor, node, actor.x % CELL - HALF_CELL, actor.y % CELL - HALF_CELL
                )
            face(
                world, actor, facing_of(angle_toward(motion.to_x - actor.x, motion.to_y - actor.y))
            )
        return
    speed = motion.top_speed
    if world.turn < actor.combat.prone_until:
        speed = speed - speed // 3 if actor.type.combat.crawls else speed + speed // 2
    step_toward(world, actor, speed, _THERE)


def step_toward(world: World, actor: Actor, speed: int, there: int) -> None:
    """One turn along the straight line to the end of the step."""
    motion = actor.motion
    stride = _stride(motion.to_x - actor.x, motion.to_y - actor.y, speed, there)
    if stride is None:
        actor.x, actor.y = motion.to_x, motion.to_y
        finish_step(world, actor)
    else:
        motion.pace = speed
        move_to(world, actor, actor.x + stride[0], actor.y + stride[1])


@lru_cache(maxsize=16384)  # Everybody takes the same few steps.
def _stride(dx: int, dy: int, speed: int, there: int) -> tuple[int, int] | None:
    """A turn's move east and south, or None once it is there."""
    gap = length(dx, dy)
    if gap < there:
        return None
    if speed >= gap + there:
        speed = gap  # The game would step to and fro across the place for ever.
    angle = angle_toward(dx, dy)
    return eastward(angle, speed), southward(angle, speed)


def stand_on_spot(actor: Actor, spot: int) -> None:
    """Moves it from its cell's center to a place that a map names. 2 to 4 are places."""
    if 0 <= spot - _FIRST_SPOT < len(_PLACES):
        x, y = _PLACES[spot - _FIRST_SPOT]
        actor.x = actor.motion.to_x = center_x(actor.cell) + x
        actor.y = actor.motion.to_y = center_y(actor.cell) + y


def stand_apart(world: World, soldier: Actor) -> None:
    """One that is set down among others takes the first place that is free."""
    others = [other for other in world.space.mobiles_at(soldier.cell) if other is not soldier]
    for index in range(len(_PLACES)):
        if any(other.flat_distance(soldier) == 0 for other in others):
            stand_on_spot(soldier, _FIRST_SPOT + index)


def take_place(world: World, actor: Actor, node: int, x: int, y: int) -> None:
    """Aims at the free place in the node nearest to an offset from its center.

    From the middle or the unused corner, chance decides.
    """
    motion = actor.motion
    middle_x, middle_y = center_x(node >> 1), center_y(node >> 1)
    taken = [
        (other.motion.to_x - middle_x, other.motion.to_y - middle_y)
        for other in world.space.holders.get(node, [])
        if other is not actor
    ]
    order = list(_PLACES)
    if length(x, y) < _NEAR_THE_CENTER or (x <= 0 and y <= 0):
        first = max(world.chance.between(-1, 2), 0)
        order = order[first:] + order[:first]
    else:
        order = [place for _, place in sorted([(_gap(each, x, y), each) for each in order])]
    free = [place for place in order if place not in taken] or order
    motion.to_x, motion.to_y = middle_x + free[0][0], middle_y + free[0][1]


def _gap(place: tuple[int, int], x: int, y: int) -> int:
    """To the corner that the offset lies in. Of two as near, the northeastern comes first."""
    sides_apart = int((place[0] > 0) != (x > 0)) + int((place[1] > 0) != (y > 0))
    return 2 * sides_apart + int(place[1] > 0)
