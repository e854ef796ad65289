"""Finds a map in the client's lists: Battle.ini of missions, and MPMaps.ini of the others."""

from pathlib import Path
from typing import Final

from opents_cli.core.paths import real_path
from opents_cli.formats.ini_merging import BASE_SECTION
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.load.client.files import ClientFiles

_BATTLE_FILES: Final = ("battle.ini", "battlefs.ini")


def battle_entry(files: ClientFiles, map_path: Path) -> Section | None:
    """The client reads the second file only if the first lists nothing."""
    path = _comparable(str(real_path(map_path)))
    for name in _BATTLE_FILES:
        battles = files.settings(name)
        titles = battles.section("Battles").registered()
        for entry in map(battles.section, titles):
            if path.endswith(_comparable(entry.text("Scenario") or "/")):
                return entry
        if titles:
            break
    return None


def multiplayer_entry(maps: IniStack, map_path: Path) -> Section | None:
    """An entry is named by its map's path without the suffix."""
    path = _comparable(str(real_path(map_path).with_suffix("")))
    for key, title in maps.section("MultiMaps").assignments():
        if path.endswith(_comparable(title)):
            entry = maps.section(title)
            if not entry.exists():
                message = f"there is no section [{title}], so the map has no settings of its own"
                maps.notices.warn(maps.section("MultiMaps").position(key), message)
            base = entry.text(BASE_SECTION)
            if not base:
                return entry
            if not maps.section(base).exists():
                message = f"there is no section [{base}], so the client ignores this {BASE_SECTION}"
                maps.notices.warn(entry.position(BASE_SECTION), message)
            entry.assignments()  # A snapshot keeps what is asked of the entry itself.
            return maps.section(base).under(entry)
    _notice_near_misses(maps, map_path, path)
    return None


def _notice_near_misses(maps: IniStack, map_path: Path, path: str) -> None:
    """Entries that have the map's name, and were probably meant for it."""
    names = (_comparable(map_path.stem), _comparable(map_path.name))
    rows = maps.section("MultiMaps").rows()
    for row in rows:
        if _comparable(row.value).endswith(names):
            maps.notices.warn(
                row.position,
                f"{row.value} is not the path of {map_path.name}, so its settings are not used",
                "an entry gives the map's path from the game folder, without the suffix",
            )
    listed = {row.value for row in rows}
    for title, section in (each for file in maps.files for each in file.sections.items()):
        if title not in listed and path.endswith(_comparable(title)):
            message = f"[{title}] is not in [MultiMaps], so the client ignores it"
            maps.notices.warn(section.position(), message)


def _comparable(path: str) -> str:
    return "/" + path.lower().replace("\\", "/")
