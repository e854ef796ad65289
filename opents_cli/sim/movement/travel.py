"""A turn of travel, by whichever means the object's locomotor and its destination call for."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import DROP_POD, FLY, HOVER, JUMPJET, LEVITATE, MECH, TELEPORT, WALK
from opents_cli.sim.movement.journey import take_up_destination
from opents_cli.sim.movement.locomotors.burrow import burrow, choose_to_dig
from opents_cli.sim.movement.locomotors.drive import drive
from opents_cli.sim.movement.locomotors.fly import fly
from opents_cli.sim.movement.locomotors.hover import hover
from opents_cli.sim.movement.locomotors.jumpjet import choose_to_jet, jet
from opents_cli.sim.movement.locomotors.mech import stride
from opents_cli.sim.movement.locomotors.walk import walk
from opents_cli.sim.movement.tunnels import go_on_in_tunnel
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.motion import ON_THE_GROUND
from opents_cli.sim.state.world import World


def travel(world: World, actor: Actor) -> int:
    """Returns the turn on which the object next needs to move."""
    motion, mobility = actor.motion, actor.type.mobility
    if world.turn < motion.halted_until:
        return motion.halted_until
    if actor.kind == STRUCTURE:
        return NEVER
    if motion.bound_for is not actor.destination:
        take_up_destination(world, actor)
    locomotor = mobility.locomotor
    if motion.tunnel is not None:
        go_on_in_tunnel(world, actor, motion.tunnel)
    elif locomotor == FLY:
        return fly(world, actor)
    elif mobility.burrows and (_is_off_the_ground(actor) or choose_to_dig(world, actor)):
        burrow(world, actor)
    elif locomotor == JUMPJET and (_is_off_the_ground(actor) or choose_to_jet(world, actor)):
        jet(world, actor)
    elif actor.altitude > 0:
        return fly(world, actor)
    else:
        if mobility.driven:
            drive(world, actor)
        elif locomotor == WALK:
            walk(world, actor)
        elif locomotor == MECH:
            stride(world, actor)
        elif locomotor == HOVER:
            hover(world, actor)
        else:
            _walk_instead(world, actor)
        if not motion.moving and motion.goal is not None and not motion.route:
            return max(motion.wait_until, world.turn + 1)
    return world.turn + 1


def _is_off_the_ground(actor: Actor) -> bool:
    return actor.motion.stage != ON_THE_GROUND or actor.altitude != 0


def _walk_instead(world: World, actor: Actor) -> None:
    unknown = actor.type.mobility.locomotor in (TELEPORT, LEVITATE, DROP_POD)
    if unknown and not actor.motion.moving and not actor.type.combat.jellyfish:
        world.unmodelled(
            "locomotors",
            f"{actor.type.id} has no Locomotor that we model, so it walks at its Speed",
        )
    walk(world, actor)
