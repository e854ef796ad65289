"""The lines of a checked file, for showing a finding and for recognising it again."""

from bisect import bisect_right
from typing import Final

from opents_cli.formats.ini import BLANKS, IniFile, split_assignment

_SLOT_DIGITS: Final = 4
"""A key of no more digits only numbers its row, and changes when a row is put in before it."""


class SourceLines:
    def __init__(self, file: IniFile) -> None:
        self._lines = file.text.split("\n")
        self._headers = sorted(
            (line, section.name) for section in file.sections.values() for line, _ in section.bodies
        )

    def text(self, line: int) -> str:
        return self._lines[line - 1].strip(BLANKS) if line else ""

    def place(self, line: int) -> str:
        index = bisect_right(self._headers, line, key=lambda header: header[0])
        start, section = self._headers[index - 1] if index else (0, "")
        key, value = ("", "") if start == line else split_assignment(self.text(line))
        row = value if key.isdigit() and len(key) <= _SLOT_DIGITS else key
        return " ".join(f"[{section}] {row}".split())
