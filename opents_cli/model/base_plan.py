"""A house's base plan: the nodes that a map gives it to build, in order."""

from typing import Final, NamedTuple

from opents_cli.core.geometry import NO_CELL, checked_cell
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup
from opents_cli.formats.ini_stack import Row
from opents_cli.formats.ini_values import leading_integer

# What a node asks for.
NAMED_STRUCTURE: Final = 0
ANY_DEFENSE: Final = -1
END_OF_PLAN: Final = -2
PERIMETER_WALL: Final = -3


class BaseNode(NamedTuple):
    order: int
    """NAMED_STRUCTURE, or the instruction that stands in place of a name."""
    name: str
    type: ObjectType | None
    """None for an instruction, and for a name that no structure has."""
    cell: int
    """The north-west corner. NO_CELL, written 0,0, leaves the place to the house."""
    row: Row


def base_plan(data: GameData, house: HouseSetup) -> list[BaseNode]:
    """The game reads the keys from 000 up to `NodeCount`. A missing one is left out here."""
    section = data.map.section(house.id)
    count = section.integer("NodeCount")
    rows = [row for row in section.rows() if _is_node_key(row.key)] if count > 0 else []
    return [_node(data, row) for row in sorted(rows) if int(row.key) < count]


def _is_node_key(key: str) -> bool:
    return len(key) == 3 and key.isascii() and key.isdigit()


def _node(data: GameData, row: Row) -> BaseNode:
    name, x, y = [field.strip() for field in (*row.value.split(","), "", "")[:3]]
    cell = checked_cell(leading_integer(x), leading_integer(y)) or NO_CELL
    if name.startswith("-"):
        return BaseNode(leading_integer(name) or ANY_DEFENSE, name, None, cell, row)
    return BaseNode(NAMED_STRUCTURE, name, data.rules.type_of_kind(STRUCTURE, name), cell, row)
