"""The walk locomotor: infantry go from a place in one cell to a place in the next."""

from typing import TYPE_CHECKING, Final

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

if TYPE_CHECKING:
    from mypy_extensions import i64

_THERE: Final = 17
"""Within this many leptons it takes the rest of the step at once."""
_PLACES: Final = ((64, -64), (-64, 64), (64, 64))
"""From a cell's center. Nobody takes the fourth corner."""
_FIRST_SPOT: Final = 2
_NEAR_THE_CENTER: Final = 60
_STRIDES: Final[dict[int, tuple[int, int]]] = {}
"""Everybody takes the same few. `lru_cache` would cost a compiled walker half its time."""
_MOST_STRIDES: Final = 100_000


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
    x, y = actor.x, actor.y
    dx: i64 = motion.to_x - x  # Compiled, a plain int is slow to multiply when it is negative.
    dy: i64 = motion.to_y - y
    if dx * dx + dy * dy < there * there:
        actor.x, actor.y = motion.to_x, motion.to_y
        finish_step(world, actor)
        return
    key = (((speed << 5) + there << 19) + int(dx) << 19) + int(dy)
    stride = _STRIDES.get(key)
    if stride is None:
        if len(_STRIDES) >= _MOST_STRIDES:
            _STRIDES.clear()
        stride = _STRIDES[key] = _stride(dx, dy, speed, there)
    motion.pace = speed
    x, y = x + stride[0], y + stride[1]
    if (y >> 8 << 9) + (x >> 8) == actor.cell:
        actor.x, actor.y = x, y
    else:
        move_to(world, actor, x, y)


def _stride(dx: int, dy: int, speed: int, there: int) -> tuple[int, int]:
    """A turn's move east and south."""
    gap = length(dx, dy)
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
    if length(x, y) < _NEAR_THE_CENTER or (x <= 0 and y <= 0):
        order = _IN_TURN[max(world.chance.between(-1, 2), 0)]
    else:
        order = _NEAREST_FIRST[(2 if x > 0 else 0) + (1 if y > 0 else 0)]
    place = order[0]
    if taken:
        place = ([each for each in order if each not in taken] or order)[0]
    motion.to_x, motion.to_y = middle_x + place[0], middle_y + place[1]


def _gap(place: tuple[int, int], x: int, y: int) -> int:
    """To the corner that the offset lies in. Of two as near, the northeastern comes first."""
    sides_apart = int((place[0] > 0) != (x > 0)) + int((place[1] > 0) != (y > 0))
    return 2 * sides_apart + int(place[1] > 0)


_IN_TURN: Final = [list(_PLACES)[first:] + list(_PLACES)[:first] for first in range(len(_PLACES))]
_NEAREST_FIRST: Final = [
    [place for _, place in sorted([(_gap(each, x, y), each) for each in _PLACES])]
    for x in (0, 1)
    for y in (0, 1)
]
"""By the corner that the offset lies in."""
