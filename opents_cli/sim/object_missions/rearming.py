"""An aircraft's way back to a pad."""

from opents_cli.defs.catalogue.object_missions import MOVE
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.combat.upkeep import pad_under
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def return_to_pad(world: World, aircraft: Actor) -> bool:
    """Sends an aircraft that has fired to its house's nearest free dock, if there is one."""
    if aircraft.combat.ammo >= aircraft.type.combat.ammo or pad_under(world, aircraft) is not None:
        return False
    if aircraft.loaner or (aircraft.team is not None and aircraft.combat.ammo > 0):
        return False
    docks = [dock.lower() for dock in aircraft.type.combat.docks]
    nearest: Actor | None = None
    for pad in aircraft.house.owned[STRUCTURE].values():
        nearer = nearest is None or aircraft.distance(pad) < aircraft.distance(nearest)
        if nearer and pad.type.id.lower() in docks and _is_free(world, pad):
            nearest = pad
    if nearest is not None:
        set_target(world, aircraft, None)
        set_destination(world, aircraft, nearest)
        assign(world, aircraft, MOVE, f"returns to {nearest.id} to rearm")
    return nearest is not None


def _is_free(world: World, pad: Actor) -> bool:
    if not pad.in_play() or any(other.destination is pad for other in pad.pursuers.values()):
        return False
    for offset in pad.type.footprint:
        if any(other.altitude == 0 for other in world.space.mobiles_at(pad.cell + offset)):
            return False
    return True
