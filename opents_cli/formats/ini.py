"""Parses the game's INI dialect, keeping the line of every value.

A parsed file never changes, so any number of loads can share it. Sections are located at once
and split into values when first read, because a run reads few of them.
"""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from typing import Final

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Notice, Position

BLANKS: Final = "".join(chr(code) for code in range(33))
"""What the game trims: the space and every control character."""

_HEADER: Final = re.compile(r"\n[\x00-\t\x0b- ]*\[([^\]\n]*)\][^\n]*")
_CONFLICT_MARKER: Final = re.compile(rb"^(<{7}|>{7})( [^<>\n]*)?\r?$", re.MULTILINE)
"""Not `=======` or `<<<<<<< Units >>>>>>>`, which authors use as rules between sections."""


class IniSection:
    """One section of one file. A repeated header continues it, so it can have several bodies."""

    def __init__(self, file: str, name: str) -> None:
        self.file: Final = file
        self.name: Final = name
        self.bodies: Final[list[tuple[int, str]]] = []
        """The line of each header, and the text from the end of that line on."""
        self.origins: Final[dict[str, Position]] = {}
        """In a merged file, where each key was written, and under no key the header."""
        self._values: dict[str, str] | None = None
        self._lines: Final[dict[str, int]] = {}

    def values(self) -> dict[str, str]:
        """Keys in the game's order, in which a repeated key moves to the end."""
        if self._values is None:
            self._values = self._split()
        return self._values

    def position(self, key: str = "") -> Position:
        """Where a key is written, or else where the section begins."""
        if self.origins:
            return self.origins.get(key, self.origins[""])
        self.values()
        return Position(self.file, self._lines.get(key, self.bodies[0][0]))

    def blank_keys(self) -> set[str]:
        """Those with no value, which the game ignores."""
        lines = (line for _, body in self.bodies for line in body.split("\n"))
        return {key for key, value in map(split_assignment, lines) if key and not value}

    def _split(self) -> dict[str, str]:
        values: dict[str, str] = {}
        for header_line, body in self.bodies:
            for number, line in enumerate(body.split("\n"), header_line):
                if "=" not in line:
                    continue
                key, value = split_assignment(line)
                if key and value:
                    values.pop(key, None)
                    values[key] = value
                    self._lines[key] = number
        return values


class IniFile:
    def __init__(self, name: str, text: str, first_line: int = 1) -> None:
        """`first_line` is for text that is embedded in another file."""
        self.name: Final = name
        self.text: Final = text
        self.first_line: Final = first_line
        self.sections: Final[dict[str, IniSection]] = {}
        self.sources: list[IniFile] = []
        """For a merged file, which has no text of its own, the files that it was made from."""
        self.notices: list[Notice] = []
        """What merging had to skip."""
        pieces = _HEADER.split("\n" + text)
        self.preamble: Final = pieces[0][1:]
        """The text before the first section, which the game ignores."""
        line = first_line + pieces[0].count("\n")
        for index in range(1, len(pieces), 2):
            title, body = pieces[index].strip(BLANKS), pieces[index + 1]
            if title not in self.sections:
                self.sections[title] = IniSection(name, title)
            self.sections[title].bodies.append((line, body))
            line += body.count("\n") + 1
        self._spellings: dict[str, str] | None = None

    def other_spelling(self, section: str) -> IniSection | None:
        """The section whose name differs from this one in letter case alone."""
        if self._spellings is None:
            self._spellings = {name.lower(): name for name in self.sections}
        found = self._spellings.get(section.lower())
        return None if found is None or found == section else self.sections[found]


def split_assignment(line: str) -> tuple[str, str]:
    """The key and value of a line. The game ignores the line if either is empty."""
    key, _, value = (line.partition(";")[0] if ";" in line else line).partition("=")
    return key.strip(BLANKS), value.strip(BLANKS)


def parse_ini(data: bytes, name: str) -> IniFile:
    _require_readable(data, name)
    _require_within_limits(data, name)
    data = data.removeprefix(BOM_UTF8)
    _require_merged(data, name)
    if data.isascii():
        return IniFile(name, data.decode())
    return IniFile(name, "\n".join([_decode(line) for line in data.split(b"\n")]))


def _require_readable(data: bytes, name: str) -> None:
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        hint = "Save it as UTF-8 or ANSI."
        raise InputError("saved as UTF-16, which the game cannot read", Position(name, 1), hint)
    if b"\n" not in data and b"\r" in data.rstrip():
        hint = "Save it with Windows or Unix line ends."
        raise InputError("its lines end with CR alone", Position(name, 1), hint)


def _require_merged(data: bytes, name: str) -> None:
    """Refuses git conflict markers. The game would skip them and read both sides."""
    if (b"<<<<<<<" in data or b">>>>>>>" in data) and (marker := _CONFLICT_MARKER.search(data)):
        position = Position(name, data.count(b"\n", 0, marker.start()) + 1)
        hint = "Keep one side, and delete the <<<<<<<, ======= and >>>>>>> lines."
        raise InputError("it holds an unresolved merge conflict", position, hint)


def _require_within_limits(data: bytes, name: str) -> None:
    if len(data) > limits.INI_BYTES:
        raise InputError(f"larger than the limit of {limits.INI_BYTES >> 20} MB", Position(name))
    if data.count(b"\n") > limits.INI_LINES:
        raise InputError(f"longer than the limit of {limits.INI_LINES:,} lines", Position(name))
    start = 0
    while len(data) - start > limits.INI_LINE_BYTES:
        last_break = data.rfind(b"\n", start, start + limits.INI_LINE_BYTES + 1)
        if last_break < 0:
            message = f"this line is longer than the limit of {limits.INI_LINE_BYTES >> 10} KB"
            raise InputError(message, Position(name, data.count(b"\n", 0, start) + 1))
        start = last_break + 1


def _decode(line: bytes) -> str:
    """The game's rule, line by line: UTF-8, else Windows-1252."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
