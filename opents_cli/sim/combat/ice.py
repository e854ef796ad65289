"""Ice, which cracks under a heavy vehicle or a blast and gives way under the next."""

from typing import Final

from opents_cli.core.geometry import STEP_X, STEP_Y, STRIDE, cell_text, direction_of
from opents_cli.defs.kinds import VEHICLE
from opents_cli.defs.mobility import ICE, WATER
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.combat.damage import destroy
from opents_cli.sim.movement.landscape import resurface
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_SANK: Final = "sank through the ice"


def bear_weight(world: World, vehicle: Actor) -> None:
    """A vehicle has arrived on a cell of ice."""
    rules, weight = world.rules.combat, vehicle.type.combat.weight
    cracked = world.turn < world.combat.cracked_until.get(vehicle.cell, 0)
    if weight >= rules.ice_breaking_weight or (cracked and weight >= rules.ice_cracking_weight):
        _give_way(world, vehicle)
    elif weight >= rules.ice_cracking_weight:
        world.combat.cracked_until[vehicle.cell] = world.turn + rules.ice_mending_turns


def _give_way(world: World, vehicle: Actor) -> None:
    """Two cells by two open, ahead of the vehicle, unless one of them is dry land."""
    direction = direction_of(vehicle.facing)
    across, down = STEP_X[direction] or 1, (STEP_Y[direction] or 1) * STRIDE
    block = [vehicle.cell + offset for offset in (0, across, down, across + down)]
    for cell in block:
        if world.terrain.area_of(cell) == OUTSIDE or world.ground.land[cell] not in (ICE, WATER):
            return
    if world.combat.ice_grows:
        text = f"{vehicle.id} breaks the ice at {cell_text(vehicle.cell)}, which never freezes over"
        world.unmodelled("ice growth", text)
    for cell in block:
        resurface(world, cell, None, WATER)
        for victim in list(world.space.mobiles_at(cell)):
            floats = victim.kind == VEHICLE and victim.type.combat.amphibious
            if victim is vehicle or not (floats or victim.on_bridge or victim.altitude != 0):
                destroy(world, victim, None, _SANK)
