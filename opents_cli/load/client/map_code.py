"""Merges the client's files into a map, as the client does when it writes spawnmap.ini."""

from functools import lru_cache
from typing import Final

from opents_cli.formats.ini import IniFile, IniSection
from opents_cli.formats.ini_merging import copy_of, lay_over, section_of, values_of

MODE_INCLUDES: Final = "GameModeIncludes"
_REPLACEMENTS: Final = {
    f"ReplaceMap{title}": title
    for title in ("Aircraft", "Infantry", "Units", "Structures", "Terrain")
}
"""Each maps types to those that take their place in one of the map's lists."""


@lru_cache(maxsize=4)
def with_code(map_file: IniFile, *code: IniFile) -> IniFile:
    merged = copy_of(map_file)
    for file in code:
        for own, title in _REPLACEMENTS.items():
            if own in file.sections and title in merged.sections:
                _replace_types(merged, title, file.sections[own])
        lay_over(merged, file, (*_REPLACEMENTS, MODE_INCLUDES))
    return merged


def _replace_types(merged: IniFile, title: str, replacements: IniSection) -> None:
    """A type that is replaced by nothing is removed."""
    section, removed = merged.sections[title], replacements.blank_keys()
    rows = values_of(section)
    index = 0 if title == "Terrain" else 1
    for key, (value, position) in list(rows.items()):
        fields = value.split(",")
        old = fields[index] if index < len(fields) else ""
        if old in replacements.values():
            fields[index] = replacements.values()[old]
            rows[key] = ",".join(fields), position
        elif old in removed:
            del rows[key]
    merged.sections[title] = section_of(merged, title, section.position(), rows)
