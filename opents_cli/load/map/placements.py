"""The objects that a map puts down: `[Units]`, `[Aircraft]`, `[Infantry]` and `[Structures]`."""

from collections.abc import Callable

from opents_cli.core import limits
from opents_cli.core.geometry import checked_cell, unpack_cell
from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue.object_missions import GUARD, NO_MISSION, mission_named
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, REGISTRIES, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.rules import Rules
from opents_cli.defs.setup import HouseSetup, Placement, find_house
from opents_cli.formats.ini_stack import IniStack, Row
from opents_cli.formats.ini_values import is_none, leading_integer, read_list

_RECRUITING = ("recruitable", "autocreate_recruitable")
_UPGRADE_SLOTS = ("first_upgrade", "second_upgrade", "third_upgrade")
_LAYOUTS = {
    VEHICLE: (
        "Units",
        ("facing", "mission", "tag", "veterancy", "group", "on_bridge", "follower", *_RECRUITING),
    ),
    AIRCRAFT: ("Aircraft", ("facing", "mission", "tag", "veterancy", "group", *_RECRUITING)),
    INFANTRY: (
        "Infantry",
        ("spot", "mission", "facing", "tag", "veterancy", "group", "on_bridge", *_RECRUITING),
    ),
    STRUCTURE: (
        "Structures",
        (
            *("facing", "tag", "sellable", "rebuild", "switched_on", "upgrades", "spotlight"),
            *(*_UPGRADE_SLOTS, "repairs"),
        ),
    ),
}
"""Each kind's section and the fields after its cell, in the order the game creates the kinds."""


class _SkippedRowError(Exception):
    """Why the game creates nothing from a row."""


class _Fields:
    def __init__(self, names: tuple[str, ...], values: list[str]) -> None:
        self._values = dict(zip(names, values, strict=False))

    def text(self, name: str) -> str:
        value = self._values.get(name, "")
        return "" if is_none(value) else value

    def integer(self, name: str, default: int = 0) -> int:
        return leading_integer(self._values[name]) if name in self._values else default

    def flag(self, name: str, default: bool) -> bool:
        value = self._values.get(name)
        return default if value is None else leading_integer(value) != 0


class PlacementReader:
    def __init__(
        self, rules: Rules, houses: list[HouseSetup], ini_format: int, on_map: Callable[[int], int]
    ) -> None:
        """`on_map` says whether a cell exists."""
        self._rules = rules
        self._houses = houses
        self._ini_format = ini_format
        self._on_map = on_map

    def read(self, map_ini: IniStack) -> list[Placement]:
        """In the order of their creation. A row that the game skips leaves a notice."""
        placed: list[Placement] = []
        for kind, (title, _) in _LAYOUTS.items():
            section = map_ini.section(title)
            rows = section.rows()
            if len(placed) + len(rows) > limits.OBJECTS:
                message = f"the map places more than the limit of {limits.OBJECTS} objects"
                raise InputError(message, section.position())
            by_row: dict[int, Placement] = {}
            for index, row in enumerate(rows):
                try:
                    by_row[index] = self._placement(kind, row)
                except _SkippedRowError as why:
                    message = f"the game skips this row of [{title}]: {why}"
                    map_ini.notices.warn(row.position, message)
            placed += _coupled(by_row, len(placed))
        return placed

    def _placement(self, kind: int, row: Row) -> Placement:
        values = read_list(row.value)
        head = 5 if self._ini_format >= 4 else 4
        if len(values) < head:
            raise _SkippedRowError("it ends before its cell")
        house = find_house(self._houses, values[0])
        if house is None:
            raise _SkippedRowError(self._why_no_house(values[0]))
        object_type = self._rules.type_of_kind(kind, values[1])
        if object_type is None:
            raise _SkippedRowError(f"{values[1]} is not in [{REGISTRIES[kind]}]")
        fields = _Fields(_LAYOUTS[kind][1], values[head:])
        return Placement(
            type=object_type,
            house=house.id,
            cell=self._cell(values[3:head]),
            health=max(0, min(leading_integer(values[2]), 256)),
            facing=fields.integer("facing") & 255,
            spot=fields.integer("spot"),
            mission=self._mission(fields.text("mission"), row),
            tag=fields.text("tag"),
            group=fields.integer("group", -1),
            veterancy=fields.integer("veterancy"),
            on_bridge=fields.flag("on_bridge", False),
            recruitable=fields.flag("recruitable", True),
            autocreate_recruitable=fields.flag("autocreate_recruitable", True),
            follower=fields.integer("follower", -1),
            switched_on=fields.flag("switched_on", True),
            sellable=fields.flag("sellable", False),
            spotlight=fields.integer("spotlight"),
            repairs=fields.flag("repairs", False),
            upgrades=self._upgrades(fields),
            position=row.position,
        )

    def _why_no_house(self, name: str) -> str:
        if not name.lower().startswith(("spawn", "<player @")):
            return f"its owner {name} is no house in this game"
        if any(house.start >= 0 for house in self._houses):
            return f"nobody starts at the position of its owner {name}"
        return f"its owner {name} exists only in a skirmish (--mode skirmish)"

    def _cell(self, written: list[str]) -> int:
        numbers = [leading_integer(text) for text in written]
        packed = len(numbers) == 1
        cell = unpack_cell(numbers[0], self._ini_format) if packed else checked_cell(*numbers)
        if not self._on_map(cell):
            raise _SkippedRowError(f"its cell [{', '.join(written)}] is off the map")
        return cell

    def _mission(self, name: str, row: Row) -> int:
        mission = mission_named(name)
        if mission == NO_MISSION and name:
            self._rules.ini.notices.warn(row.position, f"{name} is no mission, so the object idles")
        return GUARD if mission == NO_MISSION else mission

    def _upgrades(self, fields: _Fields) -> tuple[ObjectType, ...]:
        count = fields.integer("upgrades")
        if count <= 0:
            return ()
        slots = _UPGRADE_SLOTS[:count]
        found = [self._rules.type_of_kind(STRUCTURE, fields.text(slot)) for slot in slots]
        return tuple(upgrade for upgrade in found if upgrade is not None)


def _coupled(by_row: dict[int, Placement], first: int) -> list[Placement]:
    """Links train cars. A map names a follower by its row, and rows can have been skipped."""
    places = {row: place for place, row in enumerate(by_row, first)}
    return [
        each if each.follower == -1 else each._replace(follower=places.get(each.follower, -1))
        for each in by_row.values()
    ]
