"""Checks that an INI file is a map, and reads its size and packed sections."""

import re
from collections.abc import Callable

from opents_cli.core.geometry import STRIDE
from opents_cli.core.problems import InputError, Position
from opents_cli.defs.terrain import Playfield
from opents_cli.formats.damage import DamageError
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.packs import unpack

MAP_SUFFIXES = (".map", ".mpr")
_RED_ALERT_THEATERS = {"urban", "newurban", "lunar"}
_RED_ALERT_HOUSES = {"americans", "russians"}


def is_map_name(name: str) -> bool:
    """`name` is in lower case."""
    is_source_map = re.search(r"\.([cm]?[jt]s|css)\.map$", name)  # Of a web page's scripts.
    return name.endswith(MAP_SUFFIXES) and not is_source_map


def require_map(file: IniFile, stock_theaters: bool) -> None:
    """Refuse another kind of file before anything is looked up on its behalf."""
    if "Map" not in file.sections:
        hint = "Name a .map or .mpr file that a Tiberian Sun editor saved."
        raise InputError("this is not a map: it has no [Map] section", Position(file.name), hint)
    if sign := _red_alert_sign(file, stock_theaters):
        raise InputError(
            f"this is a Red Alert 2 map: {sign[0]}",
            sign[1],
            "Only maps for Tiberian Sun, Firestorm and their mods can run.",
        )


def _red_alert_sign(file: IniFile, stock_theaters: bool) -> tuple[str, Position] | None:
    if "Countries" in file.sections:
        return "it has a [Countries] section", file.sections["Countries"].position()
    if (houses := file.sections.get("Houses")) is not None:
        names = {name.lower().removesuffix(" house") for name in houses.values().values()}
        if names >= _RED_ALERT_HOUSES:
            return "its houses are that game's", houses.position()
    theater = file.sections["Map"].values().get("Theater", "")
    if stock_theaters and theater.lower() in _RED_ALERT_THEATERS:
        return f"its theater is {theater}", file.sections["Map"].position("Theater")
    return None


def read_playfield(map_ini: IniStack) -> Playfield:
    section = map_ini.section("Map")
    size = section.integers("Size")
    if len(size) < 4 or min(size[2:4]) < 1 or size[2] + size[3] > STRIDE:
        written = section.text("Size")
        raise InputError(
            f"Size={written} is not the size of a map"
            if written
            else "[Map] has no key spelled Size",
            section.position("Size"),
            f"Write Size=0,0,WIDTH,HEIGHT, where the two add up to at most {STRIDE}.",
        )
    return Playfield(size[2], size[3])


def read_pack(
    map_ini: IniStack, title: str, expand: Callable[[bytes, int], bytes], most: int
) -> bytes:
    """Empty where the map has no such section."""
    found = [file.sections[title] for file in map_ini.files if title in file.sections]
    try:
        return unpack(found[-1].values().values(), expand, most) if found else b""
    except DamageError as error:
        raise damaged_pack(title, str(error), found[-1].position()) from error


def damaged_pack(title: str, cause: str, position: Position) -> InputError:
    hint = "Restore the map from a backup. Only a map editor can change this section."
    return InputError(f"[{title}] is damaged: {cause}", position, hint)
