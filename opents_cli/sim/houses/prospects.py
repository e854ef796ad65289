"""Whether a house will come to own a type."""

from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


def production_obstruction(world: World, house: House, of_type: ObjectType) -> str:
    """Why the house is not going to build one for a waiting team. Empty if it is."""
    return "it has no factory"
