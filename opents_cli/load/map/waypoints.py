"""The `[Waypoints]` section."""

from collections.abc import Callable

from opents_cli.core.geometry import unpack_cell
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.ini_values import leading_integer


def read_waypoints(
    map_ini: IniStack, ini_format: int, on_map: Callable[[int], int]
) -> tuple[dict[int, int], dict[int, int]]:
    """The cell of each waypoint by number: those on the map, and those off it."""
    cells: dict[int, int] = {}
    for key, value, position in map_ini.section("Waypoints").definitions():
        number, packed = leading_integer(key), leading_integer(value)
        cell = unpack_cell(packed, ini_format)
        if number < 0 or key != str(number):
            map_ini.notices.warn(position, f"{key} is no waypoint number, so the game skips it")
        elif packed > 0:
            cells[number] = cell
            if not on_map(cell):
                text = f"waypoint {key} is off the map, so only reinforcements use it"
                map_ini.notices.warn(position, text)
        else:
            cells.pop(number, None)
    placed = {number: cell for number, cell in cells.items() if on_map(cell)}
    return placed, {number: cell for number, cell in cells.items() if number not in placed}
