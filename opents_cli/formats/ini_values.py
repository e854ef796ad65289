"""How the game turns the text of a value into a number, a flag or a list."""

import re
from typing import Final

from opents_cli.formats.ini import BLANKS

_INTEGER: Final = re.compile(r"\s*([-+]?[0-9]{1,30})")
_HEXADECIMAL: Final = re.compile(r"\$([0-9a-fA-F]{1,8})|([0-9a-fA-F]{1,8})[hH]$")
_NUMBER: Final = re.compile(r"\s*[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LARGEST: Final = 2**31 - 1
_LEAST: Final = 1e-30
"""Dividing by less than this could give infinity."""
_COMMON: Final = {str(number): number for number in range(-1, 1000)}
"""Nearly every field of a map, and ten times as quick as the pattern."""


def leading_integer(text: str) -> int:
    """The digits that the text starts with, or 0: how every field of a row is read."""
    if text in _COMMON:
        return _COMMON[text]
    if len(text) < 10 and text.isascii() and text.isdigit():
        return int(text)
    found = _INTEGER.match(text)
    return max(-_LARGEST - 1, min(int(found[1]), _LARGEST)) if found else 0


def is_integer(text: str) -> bool:
    return _INTEGER.fullmatch(text) is not None


def read_integer(text: str) -> int:
    """A whole-number key, which may also be hexadecimal: `$1F` or `1Fh`."""
    found = _HEXADECIMAL.match(text)
    if found is None:
        return leading_integer(text)
    bits = int(found[1] or found[2], 16)
    return bits if bits <= _LARGEST else bits - 2**32


def read_number(text: str) -> float | None:
    """The number that the text starts with. A percent sign anywhere divides it by 100."""
    found = _NUMBER.match(text)
    if found is None:
        return None
    number = max(-float(_LARGEST), min(float(found[0]), float(_LARGEST)))
    if abs(number) < _LEAST:
        return 0.0
    return number / 100 if "%" in text else number


def read_flag(text: str) -> bool | None:
    """A yes or no, of which only the first character counts."""
    initial = text[:1].upper()
    if initial in ("Y", "T", "1"):
        return True
    return False if initial in ("N", "F", "0") else None


def read_list(text: str) -> list[str]:
    """Comma-separated items. The game's splitter drops empty ones, which shifts the rest."""
    items = text.split(",")
    if "" in items or not text.isprintable() or (" " in text and _has_padded_item(text)):
        return [item.strip(BLANKS) for item in items if item]
    return items


def _has_padded_item(text: str) -> bool:
    return ", " in text or " ," in text or text[0] == " " or text[-1] == " "


def is_none(text: str) -> bool:
    """Whether a reference is written as referring to nothing."""
    return text.lower() in ("", "none", "<none>")
