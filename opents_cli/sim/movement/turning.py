"""Turning an object's body, and the course of one that is steered apart from its body."""

from opents_cli.core.angles import CIRCLE, sweep_between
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
    face(world, actor, _swung(actor.facing << 8, motion.heading << 8, _body_rate(actor)) >> 8)
    motion.turning = actor.facing != motion.heading


def face(world: World, actor: Actor, facing: int) -> None:
    if actor.facing != facing:
        actor.facing = facing
        world.note(actor)


def swing(motion: Motion, rate: int) -> None:
    """One turn of bringing the course round to the one that was last steered for."""
    if motion.course != motion.wanted_course:
        motion.course = _swung(motion.course, motion.wanted_course, rate)


def steer(motion: Motion, angle: int, rate: int) -> None:
    motion.wanted_course = angle
    if _turns_for(sweep_between(motion.course, angle), rate) == 0:
        motion.course = angle


def _body_rate(actor: Actor) -> int:
    return 0 if actor.kind == INFANTRY else actor.type.mobility.turn_rate


def _turns_for(sweep: int, rate: int) -> int:
    """The game rounds down, so a sweep of less than `ROT` takes no time."""
    return abs(sweep) // (min(rate, 127) << 8) if rate > 0 else 0


def _swung(angle: int, wanted: int, rate: int) -> int:
    sweep = sweep_between(angle, wanted)
    turns = _turns_for(sweep, rate)
    if turns <= 1:
        return wanted
    step = abs(sweep) // turns
    if angle & 255 == 0 and wanted & 255 == 0:
        step &= ~255  # A body turns by whole facings, and either way round takes as long.
    return (angle + (step if sweep > 0 else -step)) & (CIRCLE - 1)
