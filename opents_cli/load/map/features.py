"""The trees and tunnels of a map: `[Terrain]` and `[Tubes]`."""

from collections.abc import Callable
from itertools import accumulate, takewhile

from opents_cli.core.geometry import STEPS, cell_at, checked_cell, unpack_cell
from opents_cli.defs.object_type import FOUNDATIONS
from opents_cli.defs.terrain import Scenery, Tunnel
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.ini_values import leading_integer, read_list
from opents_cli.load.layers import Layers

_ALL_PLACES = 7
_TUBE_STEPS = 100


def read_scenery(
    layers: Layers, is_arctic: bool, on_map: Callable[[int], bool]
) -> dict[int, Scenery]:
    listed = {each.lower(): each for each in layers.rules.section("TerrainTypes").registered()}
    types: dict[str, tuple[Scenery, list[int]]] = {}
    scenery: dict[int, Scenery] = {}
    for key, name, position in layers.map.section("Terrain").rows():
        cell = unpack_cell(leading_integer(key), layers.ini_format)
        if name.lower() not in listed or not on_map(cell):
            why = f"{name} is not in [TerrainTypes]" if on_map(cell) else "it is off the map"
            layers.notices.warn(position, f"the game skips this row of [Terrain]: {why}")
            continue
        if name not in types:
            types[name] = _scenery_type(layers, listed[name.lower()], is_arctic)
        standing, footprint = types[name]
        for offset in footprint:
            if on_map(cell + offset):
                scenery[cell + offset] = standing
    return scenery


def _scenery_type(layers: Layers, name: str, is_arctic: bool) -> tuple[Scenery, list[int]]:
    section = layers.rules.section(name)
    art = layers.art.section(section.text("Image", name))
    shape = FOUNDATIONS[art.choice("Foundation", FOUNDATIONS, 0)]
    key = "SnowOccupationBits" if is_arctic else "TemperateOccupationBits"
    blossoms = section.flag("SpawnsTiberium") and section.flag("IsAnimated")
    seeds = section.integer("TiberiumToSpawn") if blossoms else -1
    fills_cell = section.integer(key, _ALL_PLACES) == _ALL_PLACES
    return (
        Scenery(name, fills_cell, section.flag("Immune"), seeds),
        [cell_at(x, y) for y in range(int(shape[2])) for x in range(int(shape[0]))],
    )


def read_tunnels(map_ini: IniStack, on_map: Callable[[int], bool]) -> list[Tunnel]:
    """A cell leads into one tunnel at most: the last that names it."""
    tunnels: dict[int, Tunnel] = {}
    for row in map_ini.section("Tubes").rows():
        numbers = [leading_integer(field) for field in read_list(row.value)[: 5 + _TUBE_STEPS]]
        entry_x, entry_y, direction, exit_x, exit_y = (*numbers, 0, 0, 0, 0, 0)[:5]
        entry, end = checked_cell(entry_x, entry_y), checked_cell(exit_x, exit_y)
        steps = [STEPS[each & 7] for each in takewhile(lambda each: each >= 0, numbers[5:])]
        path = list(accumulate(steps, initial=entry))[1:]
        if path[-1:] != [end]:
            path.append(end)
        if entry == end:
            continue  # The game's editor writes such a row for a mouth that leads nowhere.
        if all(map(on_map, [entry, *path])):
            tunnels[entry] = Tunnel(entry, end, direction & 7, path)
        else:
            message = "this row of [Tubes] is skipped: it leaves the map"
            map_ini.notices.warn(row.position, message)
    return list(tunnels.values())
