"""One object's turn."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import ATTACK, GUARD, NO_MISSION
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY
from opents_cli.sim.combat.firing import fight
from opents_cli.sim.movement.travel import travel
from opents_cli.sim.movement.turning import rotate
from opents_cli.sim.object_missions.table import run_mission
from opents_cli.sim.orders.leaving import leave_if_outside
from opents_cli.sim.orders.queue import commence
from opents_cli.sim.state.actor import ACTIVE, IN_TUNNEL, Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.drop_pods import fall


def run_object(world: World, actor: Actor) -> None:
    """Leaves `actor.wake` at the first turn on which it can have anything to do.

    Nothing runs more often, so it compares where other code would call `min` or `in_play`.
    """
    turn, motion = world.turn, actor.motion
    if actor.state != ACTIVE and actor.state != IN_TUNNEL:
        actor.wake = NEVER
        return
    if motion.turning:
        rotate(world, actor)
    if actor.queued != NO_MISSION and _is_ready_for_orders(actor):
        commence(world, actor)
    if motion.falling_to is not None:
        actor.wake = turn + 1
        fall(world, actor, motion.falling_to)
        return
    actor.wake = NEVER
    if actor.mission_due <= turn and actor.state == ACTIVE:
        actor.mission_due = NEVER
        due = turn + run_mission(world, actor)
        if due < actor.mission_due:
            actor.mission_due = due
    wake = NEVER
    travels = motion.moving or actor.destination is not None or motion.bound_for is not None
    if (travels or actor.altitude != 0) and (actor.state == ACTIVE or actor.state == IN_TUNNEL):
        wake = travel(world, actor)
    if (actor.target is not None or actor.combat.busy) and actor.state == ACTIVE:
        wake = min(wake, fight(world, actor))
    if actor.kind == INFANTRY:
        if actor.team is not None and actor.entered_map:
            # The game's quirk: infantry mark their team as having left, wherever they stand.
            actor.team.left_map = True
    elif actor.kind == AIRCRAFT:
        leave_if_outside(world, actor)
    if actor.queued != NO_MISSION or motion.turning:
        wake = turn + 1
    if actor.mission_due < wake:
        wake = actor.mission_due
    if wake < actor.wake:
        actor.wake = wake


def _is_ready_for_orders(actor: Actor) -> bool:
    """One that is on the move finishes its step first, unless it has nothing better to do."""
    if actor.altitude != 0 or not (actor.motion.moving or actor.motion.turning):
        return True
    return actor.mission == GUARD or (actor.mission == ATTACK and actor.target is None)
