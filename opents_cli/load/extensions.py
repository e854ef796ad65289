"""Rules keys and sections that only Vinifera or ts-patches reads."""

import re
from functools import lru_cache

from opents_cli.core.problems import Position
from opents_cli.core.words import listed
from opents_cli.defs.dialects import DIALECTS
from opents_cli.formats.ini import IniFile
from opents_cli.load.layers import Layers

_KEYS = sorted({key for each in DIALECTS.values() for key in each.added_keys()})
_KEY_LINE = re.compile(rf"\n[ \t]*({'|'.join(_KEYS)})[ \t]*=")


def unmodelled_extensions(layers: Layers) -> dict[str, str]:
    """The chosen engine's keys that are not simulated. Another engine's get a warning."""
    dialect = layers.options.dialect
    keys: dict[str, Position] = {}
    for file in layers.rules.files:
        for source in file.sources or [file]:
            keys |= extension_keys(source)
    if foreign := [key for key in keys if key not in dialect.added_keys()]:
        layers.notices.warn(
            keys[foreign[0]],
            f"no effect is given to {listed(foreign)}",
            _suggestion(
                [each.name for each in DIALECTS.values() if foreign[0] in each.added_keys()]
            ),
        )
    if layers.ini_format > dialect.last_ini_format:
        engines = [
            each.name for each in DIALECTS.values() if each.last_ini_format >= layers.ini_format
        ]
        layers.notices.warn(
            layers.map.section("Basic").position("NewINIFormat"),
            f"the last format of {dialect.name} is {dialect.last_ini_format}",
            _suggestion(engines) if engines else "",
        )
    unread = [key for key in keys if key in dialect.unmodelled_keys]
    unread += [
        f"[{title}]"
        for title in dialect.unmodelled_sections
        if any(title in file.sections for file in layers.rules.files)
    ]
    if dialect.unmodelled_weapon_keys:
        unread += _weapon_keys(layers)
    return {"extension keys": f"no effect is given to {listed(unread)}"} if unread else {}


def _suggestion(engines: list[str]) -> str:
    return f"if this is for {listed(engines, 'or')}, name that engine with --engine"


def _weapon_keys(layers: Layers) -> list[str]:
    """These are stock keys of other sections, so only a weapon's or a warhead's count."""
    rules = layers.rules
    return [
        key
        for title, key in layers.options.dialect.unmodelled_weapon_keys
        if any(rules.section(name).text(key) for name in rules.section(title).registered())
    ]


@lru_cache(maxsize=64)
def extension_keys(file: IniFile) -> dict[str, Position]:
    """Where each is first written."""
    keys: dict[str, Position] = {}
    for found in _KEY_LINE.finditer(file.text):
        if found[1] not in keys:
            line = file.first_line + file.text.count("\n", 0, found.end())
            keys[found[1]] = Position(file.name, line)
    return keys
