"""The options of a match, by the keys of spawn.ini's `[Settings]`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Position
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import Section
from opents_cli.formats.ini_values import read_flag

FIRESTORM: Final = "Firestorm"

_LARGEST: Final = 2**31 - 1
_WHOLE: Final = re.compile(r"[-+]?[0-9]{1,10}")
_FRACTION: Final = re.compile(r"[0-9]*\.?[0-9]+")
_NOT_SIMULATED: Final = {
    "Crates": "no random crates appear",
    "MultiEngineer": "one engineer still takes a structure",
    "HarvesterTruce": "harvesters can still be hurt",
    "AttackNeutralUnits": "neutral objects are targeted as without it",
    "AutoDeployMCV": "an idle player's base unit stays packed",
}
"""What a run does in spite of each of these being on."""
_FLAGS: Final = ("Bases", "ShortGame", "UseMPAIBaseNodes", "BridgeDestroy", FIRESTORM)
_MOST: Final = {"Credits": _LARGEST, "TechLevel": _LARGEST, "UnitCount": limits.UNIT_COUNT}
_RULES: Final = {
    "Credits": ("MultiplayerDefaults", "Money"),
    "TechLevel": ("MultiplayerDefaults", "TechLevel"),
    "UnitCount": ("MultiplayerDefaults", "UnitCount"),
    "Bases": ("MultiplayerDefaults", "Bases"),
    "ShortGame": ("MultiplayerDefaults", "ShortGame"),
    "UseMPAIBaseNodes": ("Basic", "UseMPAIBaseNodes"),
    "BridgeDestroy": ("SpecialFlags", "DestroyableBridges"),
    "MultipleFactory": ("General", "MultipleFactory"),
}
"""The rules value that each setting takes the place of."""


def checked_setting(key: str, value: str, position: Position) -> dict[str, str]:
    """Empty for a key that changes nothing in a match of idle players and computers."""
    if key in _MOST:
        whole_number(key, value, position, 0, _MOST[key])
    elif key in _FLAGS or key in _NOT_SIMULATED:
        yes_or_no(key, value, position)
    elif key not in _RULES:
        return {}
    elif not _FRACTION.fullmatch(value):
        raise InputError(f"{key}={value} is not a number such as 0.85", position)
    return {key: value}


def read_settings(section: Section) -> dict[str, str]:
    settings: dict[str, str] = {}
    for key in (*_RULES, FIRESTORM, *_NOT_SIMULATED):
        if section.has(key):
            settings |= checked_setting(key, section.text(key), section.position(key))
    return settings


def as_rules(settings: Mapping[str, str]) -> list[IniFile]:
    """The settings as a last rules file, if there are any."""
    places = [(*_RULES[key], value) for key, value in settings.items() if key in _RULES]
    text = "".join(f"[{title}]\n{key}={value}\n" for title, key, value in places)
    return [_rules_file(text)] if text else []


def unmodelled_settings(settings: Mapping[str, str]) -> dict[str, str]:
    """A sentence by kind, as `find_unmodelled` gives."""
    missing = [
        f"{key} is on, but {instead}"
        for key, instead in _NOT_SIMULATED.items()
        if read_flag(settings.get(key, ""))
    ]
    return {"lobby settings": "; ".join(missing)} if missing else {}


@lru_cache(maxsize=16)
def _rules_file(text: str) -> IniFile:
    """Equal settings give the same file, since caches of game data are keyed on files."""
    return IniFile("the lobby", text)


def whole_number(key: str, value: str, position: Position, least: int, most: int) -> int:
    if not _WHOLE.fullmatch(value) or not least <= int(value) <= most:
        bounds = f"from {least} to {most}" if most < _LARGEST else f"of {least} or more"
        raise InputError(f"{key} must be a whole number {bounds}, not {value}", position)
    return int(value)


def yes_or_no(key: str, value: str, position: Position) -> bool:
    flag = read_flag(value)
    if flag is None:
        raise InputError(f"{key} must be yes or no, not {value}", position)
    return flag


def number_in(section: Section, key: str, default: int, least: int, most: int = _LARGEST) -> int:
    value = section.text(key)
    return whole_number(key, value, section.position(key), least, most) if value else default


def flag_in(section: Section, key: str) -> bool:
    return section.has(key) and yes_or_no(key, section.text(key), section.position(key))


def of_handicap(handicap: int) -> int:
    """The difficulty of a computer. Handicap 0 is the hardest, and any past 2 plays as 2."""
    return 2 - min(handicap, 2)
