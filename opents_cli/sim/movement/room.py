"""Finding a cell with room for something."""

from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.state.world import World


def has_room(world: World, of_type: ObjectType, cell: int, on_bridge: bool = False) -> bool:
    """Whether the type could stand there now. For a structure, the cell is its top-left one."""
    raise NotImplementedError


def nearby_room(world: World, of_type: ObjectType, cell: int, reachable_from: int = -1) -> int:
    """The nearest playable cell with room, the given one included, or NO_CELL."""
    raise NotImplementedError
