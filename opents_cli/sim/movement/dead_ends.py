"""Route searches that have failed. They are the longest, and a stuck object keeps asking."""

from typing import Final

from opents_cli.sim.movement.footing import gait_for, node_of
from opents_cli.sim.movement.obstacles import PROHIBITED, obstruction
from opents_cli.sim.movement.routes import Goal, search_tables
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.ground import DeadEnd
from opents_cli.sim.state.world import World

_TRUSTED_TURNS: Final = 300
"""A failed search is not run again sooner, unless a structure, wall or bridge has changed."""
_MOST_KEPT: Final = 2000


def note_dead_end(world: World, actor: Actor, goal: Goal) -> None:
    """Call as soon as the search has failed."""
    dead_ends = world.ground.dead_ends
    if len(dead_ends) > _MOST_KEPT:
        dead_ends.clear()
    dead_ends[actor.serial, node_of(actor), goal.node] = DeadEnd(
        _changes(world),
        gait_for(world, actor),
        goal.beside,
        search_tables(world).barriers,
        world.turn + _TRUSTED_TURNS,
    )


def is_dead_end(world: World, actor: Actor, goal: Goal) -> bool:
    known = world.ground.dead_ends.get((actor.serial, node_of(actor), goal.node))
    if known is None or known.changes != _changes(world):
        return False
    if world.turn >= known.trusted_until and _would_fail_again(world, actor, goal, known):
        known.trusted_until = world.turn + _TRUSTED_TURNS
    return world.turn < known.trusted_until


def _would_fail_again(world: World, actor: Actor, goal: Goal, known: DeadEnd) -> bool:
    """It would if it is the same search, and all that shut it in still stands."""
    return (
        known.barriers is not None
        and known.beside == goal.beside
        and known.gait is gait_for(world, actor)
        and all(obstruction(world, actor, node) == PROHIBITED for node in known.barriers)
    )


def _changes(world: World) -> int:
    return world.ground.changes + world.space.structure_changes
