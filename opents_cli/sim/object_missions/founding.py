"""A hunting MCV, which looks for ground that will take its construction yard."""

from typing import Final

from opents_cli.core.geometry import ring
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.movement.room import site_obstruction
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.object_missions.unload import turn_and_deploy
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.deploying import corner_offset, deploy_obstruction
from opents_cli.sim.orders.idle import scatter
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_SEARCH_RADIUS: Final = 5


def found_yard(world: World, mcv: Actor, yard: ObjectType) -> int:
    if mcv.motion.moving or mcv.destination is not None:
        return usual_delay(world, mcv)
    if deploy_obstruction(world, mcv):
        _move_to_open_ground(world, mcv, yard)
        return usual_delay(world, mcv)
    return turn_and_deploy(world, mcv)


def _move_to_open_ground(world: World, mcv: Actor, yard: ObjectType) -> None:
    for radius in range(1, _SEARCH_RADIUS):
        for cell in ring(mcv.cell, radius):
            fits = not site_obstruction(world, yard, cell + corner_offset(yard), mcv)
            if fits and can_reach(world, mcv, cell):
                set_destination(world, mcv, world.spot(cell))
                return
    scatter(world, mcv, None, True)
