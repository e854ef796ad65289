"""How a route search treats friends that are on the move."""

from typing import Final

from opents_cli.core.geometry import STEPS, direction_of, ring
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY
from opents_cli.sim.movement.footing import node_of, nodes_along, step_onto
from opents_cli.sim.movement.obstacles import occupants
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

# Each is also the price, in clear steps, of a cell that a friend is passing through.
NO_AVOIDING: Final = 1
PREFER_AVOIDING: Final = 4
INSIST_ON_AVOIDING: Final = 1000

_LONGEST_QUEUE: Final = 10


def queue_price(world: World, mover: Actor, node: int) -> int:
    """With no avoiding, a friend costs extra only if the queue in front of it has no open end."""
    for _ in range(_LONGEST_QUEUE):
        queued = occupants(world, mover, node)
        if not queued:
            return PREFER_AVOIDING if node >> 1 in world.space.structures and not node & 1 else 1
        friend = queued[-1]
        motion = friend.motion
        if motion.moving or motion.throttle > 0:
            direction = direction_of(friend.facing)
        elif motion.route:
            direction = motion.route[-1] & 7
        else:
            return 1
        beyond = step_onto(world, node, direction)
        if beyond < 0:
            return 1
        node = beyond
    return PREFER_AVOIDING


def contested_cells(world: World, mover: Actor, avoidance: int) -> dict[int, None]:
    """Where those in front of the mover are going, and the taken cells around them.

    Unless it insists, it minds only those that are slower than itself. The game flips a mark
    instead of setting it, so a cell that is marked twice is not marked.
    """
    marks: dict[int, None] = {}
    direction = direction_of(mover.facing)
    ahead = step_onto(world, node_of(mover), direction)
    if ahead < 0:
        ahead = (mover.cell + STEPS[direction]) * 2
    insists, minded = avoidance == INSIST_ON_AVOIDING, False
    for other in occupants(world, mover, ahead) or world.space.holders.get(ahead, []):
        if other.kind != AIRCRAFT and (
            insists or other.type.mobility.speed < mover.type.mobility.speed
        ):
            for node in _way_of(world, other):
                minded = True
                _flip(marks, node >> 1)
    if minded or insists:
        for radius in range(3):
            for cell in ring(ahead >> 1, radius):
                taken = cell * 2 in world.space.holders or cell in world.space.structures
                if taken and cell != mover.cell:
                    _flip(marks, cell)
        _flip(marks, ahead >> 1)
    return marks


def _way_of(world: World, actor: Actor) -> list[int]:
    """Nothing if it has only a step or two to go."""
    way = nodes_along(world, actor)
    if actor.motion.moving and actor.type.mobility.steps_from_rest:
        way.insert(0, actor.motion.step_to)
    return way if len(way) >= (3 if actor.kind == INFANTRY else 2) else []


def _flip(marks: dict[int, None], cell: int) -> None:
    if cell in marks:
        del marks[cell]
    else:
        marks[cell] = None
