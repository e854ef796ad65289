"""Turning an object's body, and the course of one that is steered apart from its body."""

from opents_cli.core.angles import CIRCLE, facing_of, sweep_between
from opents_cli.defs.kinds import INFANTRY
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import Motion
from opents_cli.sim.state.world import World


def turn_to(world: World, actor: Actor, facing: int) -> None:
    """Starts its body turning, and `motion.turning` holds until it is round."""
    motion = actor.motion
    motion.heading = facing
    sweep = sweep_between(actor.facing << 8, facing << 8)
    motion.turning = _turns_for(sweep, _body_rate(actor)) > 0
    if not motion.turning:
        face(world, actor, facing)


def rotate(world: World, actor: Actor) -> None:
    """One turn of turning toward `motion.heading`."""
    motion = actor.motion
    sweep = sweep_between(actor.facing << 8, motion.heading << 8)
    left = _left_after_a_turn(sweep, _body_rate(actor))
    face(world, actor, facing_of((motion.heading << 8) - left))
    motion.turning = actor.facing != motion.heading


def face(world: World, actor: Actor, facing: int) -> None:
    if actor.facing != facing:
        actor.facing = facing
        world.note(actor)


def swing(motion: Motion, rate: int) -> None:
    """One turn of bringing the course round to the one that was last steered for."""
    if motion.course != motion.wanted_course:
        left = _left_after_a_turn(sweep_between(motion.course, motion.wanted_course), rate)
        motion.course = (motion.wanted_course - left) % CIRCLE


def steer(motion: Motion, angle: int, rate: int) -> None:
    motion.wanted_course = angle
    if _turns_for(sweep_between(motion.course, angle), rate) == 0:
        motion.course = angle


def _body_rate(actor: Actor) -> int:
    return 0 if actor.kind == INFANTRY else actor.type.mobility.turn_rate


def _turns_for(sweep: int, rate: int) -> int:
    """The game rounds down, so a sweep of less than `ROT` takes no time."""
    return abs(sweep) // (min(rate, 127) << 8) if rate > 0 else 0


def _left_after_a_turn(sweep: int, rate: int) -> int:
    """The sweep is spread evenly over its turns."""
    turns = _turns_for(sweep, rate)
    return 0 if turns <= 1 else abs(sweep) // turns * (turns - 1) * (1 if sweep > 0 else -1)
