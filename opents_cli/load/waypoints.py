"""The `[Waypoints]` section."""

from opents_cli.core.geometry import NO_CELL, unpack_cell
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.ini_values import leading_integer


def read_waypoints(map_ini: IniStack, ini_format: int) -> dict[int, int]:
    """The cell of each waypoint that is placed, by number."""
    cells: dict[int, int] = {}
    for key, value, position in map_ini.section("Waypoints").rows():
        number = leading_integer(key)
        if number < 0 or key != str(number):
            map_ini.notices.warn(position, f"{key} is no waypoint number, so the game skips it")
        else:
            # The game takes cell 0, like any negative number, for a waypoint that is not placed.
            cells[number] = unpack_cell(leading_integer(value) or -1, ini_format)
    return {number: cell for number, cell in cells.items() if cell != NO_CELL}
