"""The `[Waypoints]` section."""

from collections.abc import Callable

from opents_cli.core.geometry import unpack_cell
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.ini_values import leading_integer


def read_waypoints(
    map_ini: IniStack, ini_format: int, on_map: Callable[[int], int]
) -> dict[int, int]:
    """The cell of each waypoint that is placed, by number."""
    cells: dict[int, int] = {}
    for key, value, position in map_ini.section("Waypoints").definitions():
        number, packed = leading_integer(key), leading_integer(value)
        cell = unpack_cell(packed, ini_format)
        if number < 0 or key != str(number):
            map_ini.notices.warn(position, f"{key} is no waypoint number, so the game skips it")
        elif packed > 0 and on_map(cell):
            cells[number] = cell
        else:
            cells.pop(number, None)
            if packed > 0:
                map_ini.notices.warn(position, f"waypoint {key} is off the map, so it is left out")
    return cells
