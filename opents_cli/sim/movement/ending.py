"""The two ways in which a journey ends."""

from opents_cli.core.reasons import Reason
from opents_cli.defs.catalogue.object_missions import MOVE
from opents_cli.sim.movement.steps import come_to_rest
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def arrive(world: World, actor: Actor) -> None:
    actor.mission_due = 0
    actor.motion.setback = None
    _stop(world, actor, "")


def give_up(world: World, actor: Actor, why: Reason) -> None:
    if actor.mission == MOVE:
        actor.mission_due = 0
    if actor.motion.gave_up <= actor.motion.last_step:
        actor.motion.gave_up = world.turn
    actor.motion.setback = why
    _stop(world, actor, str(why))


def _stop(world: World, actor: Actor, why: str) -> None:
    actor.destination = actor.motion.bound_for = None
    actor.motion.route = []
    come_to_rest(actor)
    world.stir(actor, why)
