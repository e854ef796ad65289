"""INI files laid over one another, read as typed values.

Reading is the game's: names are case-sensitive, and a malformed value leaves the one beneath it
in force. Where that loses what an author plainly meant, a notice says so.
"""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from opents_cli.core import limits
from opents_cli.core.geometry import CELL
from opents_cli.core.problems import NOWHERE, InputError, Notices, Position, near_miss
from opents_cli.core.watching import note_opened
from opents_cli.formats.ini import IniFile, IniSection
from opents_cli.formats.ini_values import (
    is_none,
    leading_integer,
    read_flag,
    read_integer,
    read_list,
    read_number,
)

SNAPSHOT_MARK: Final = "OpentsSnapshot"
"""In a file with this section, an empty section or value is one that a snapshot left out."""

_SLOTS: Final = [str(number) for number in range(100)]
_DECIMAL_COMMA: Final = re.compile(r"-?[0-9]*,[0-9]+%?")
_LONGEST_ID: Final = 31
"""The game cuts what a list section registers to this many characters."""


def stale_snapshot(problem: str, position: Position) -> InputError:
    hint = "On a machine that has the game, run `opents snapshot` again and commit the result."
    return InputError(f"this snapshot is stale: it {problem}", position, hint)


def is_format_1_snapshot(file: IniFile) -> bool:
    """Such a file does not say which keys it left out."""
    return SNAPSHOT_MARK in file.sections and "Format" not in file.sections[SNAPSHOT_MARK].values()


class Row(NamedTuple):
    """One line of a section that is a list."""

    key: str
    value: str
    position: Position


class Section:
    """The sections of one name in every file of a stack. It is empty where no file has one."""

    def __init__(self, name: str, parts: list[IniSection], notices: Notices) -> None:
        self.name: Final = name
        self.parts: Final = parts
        """Lowest layer first."""
        self.notices: Final = notices
        self.asked: Final[dict[str, None]] = {}
        """Every key that was looked up and found, for snapshots."""
        self.left_out: set[str] | None = None
        """The keys whose values a snapshot does not hold."""
        self._values: Final[dict[str, str]] = {}
        for part in parts:
            self._values.update(part.values())
        self._spellings: dict[str, str] | None = None

    def exists(self) -> bool:
        """The game discards a section that holds no value."""
        return bool(self._values)

    def position(self, key: str = "") -> Position:
        """Where the value in force is written, or else where the section last begins."""
        for part in reversed(self.parts):
            if key in part.values():
                return part.position(key)
        return self.parts[-1].position() if self.parts else NOWHERE

    def has(self, key: str) -> bool:
        return bool(self.text(key))

    def text(self, key: str, default: str = "") -> str:
        if self.left_out and key in self.left_out:
            raise self._stale(key)
        value = self._values.get(key)
        # A value from a lower layer would hide that the change to it is misspelt.
        if value is None or len(self.parts) > 1:
            self._notice_other_spelling(key)
        if value is None:
            return default
        self.asked[key] = None
        return value

    def slots(self, count: int) -> list[str]:
        """Those of the keys 0 to `count` - 1 that have a value."""
        if self.left_out and (lost := self.left_out.intersection(_SLOTS[:count])):
            raise self._stale(min(lost))
        found = [key for key in _SLOTS[:count] if key in self._values]
        self.asked.update(dict.fromkeys(found))
        return found

    def reference(self, key: str) -> str:
        """The ID that a key names; empty for `none`."""
        value = self.text(key)
        return "" if is_none(value) else value

    def integer(self, key: str, default: int = 0) -> int:
        value = self.text(key)
        if not value:
            return default
        number = read_integer(value)
        if number == 0 and not value.lstrip("-+$").startswith(("0", ".")):
            self._warn(key, "is not a whole number, so the game reads 0")
        return number

    def number(self, key: str, default: float = 0.0) -> float:
        value = self.text(key)
        if not value:
            return default
        number = read_number(value)
        if number is None:
            self._warn(key, "is not a number, so the game ignores it")
            return self._beneath(key).number(key, default)
        if _DECIMAL_COMMA.fullmatch(value):
            self._warn(key, f"has a decimal comma, so the game reads {number:g}; write a point")
        return number

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.text(key)
        if not value:
            return default
        flag = read_flag(value)
        if flag is None:
            self._warn(key, "is neither yes nor no, so the game ignores it")
            return self._beneath(key).flag(key, default)
        return flag

    def leptons(self, key: str, default_cells: float = 0.0) -> int:
        """A distance that is written in cells."""
        return int(self.number(key, default_cells) * CELL)

    def choice(self, key: str, names: Sequence[str], default: int) -> int:
        """The position of the value among `names`, in any letter case."""
        value = self.text(key)
        if not value:
            return default
        for index, name in enumerate(names):
            if name.lower() == value.lower():
                return index
        if not is_none(value):
            self._warn(key, f"is not a value that the game knows. {near_miss(value, names)}")
        return default

    def names(self, key: str) -> list[str]:
        return [name for name in read_list(self.text(key)) if not is_none(name)]

    def integers(self, key: str) -> list[int]:
        return [leading_integer(item) for item in read_list(self.text(key))]

    def numbers(self, key: str) -> list[float]:
        return [read_number(item) or 0.0 for item in read_list(self.text(key))]

    def rows(self) -> list[Row]:
        """Every line of every layer, as the game reads a list: a later file adds to it."""
        self._ask_for_all()
        return [
            Row(key, value, part.position(key))
            for part in self.parts
            for key, value in part.values().items()
        ]

    def assignments(self) -> list[tuple[str, str]]:
        """The keys and values of `rows`, without the cost of their positions."""
        self._ask_for_all()
        return [pair for part in self.parts for pair in part.values().items()]

    def definitions(self) -> list[Row]:
        """The rows of a list in which each defines something, such as a trigger."""
        self._require_listable()
        return self.rows()

    def registered(self) -> list[str]:
        """The IDs that a list section registers, each once, in the order of their indices."""
        self._require_listable()
        found: dict[str, str] = {}
        for _, value in self.assignments():
            if not is_none(value):
                found.setdefault(value[:_LONGEST_ID].lower(), value[:_LONGEST_ID])
        return list(found.values())

    def under(self, top: "Section") -> "Section":
        """This section with one of another name laid over it."""
        self.assignments()  # What is asked of the result is not noted here, so all counts as read.
        return Section(self.name, self.parts + top.parts, self.notices)

    def _ask_for_all(self) -> None:
        if self.left_out:
            raise self._stale(min(self.left_out))
        self.asked.update(dict.fromkeys(self._values))

    def _stale(self, key: str) -> InputError:
        return stale_snapshot(f"leaves out {key} of [{self.name}]", self.parts[0].position())

    def _require_listable(self) -> None:
        if len(self._values) > limits.LIST_ENTRIES:
            message = f"[{self.name}] has more than the limit of {limits.LIST_ENTRIES:,} entries"
            raise InputError(message, self.position())

    def _beneath(self, key: str) -> "Section":
        top = max(index for index, part in enumerate(self.parts) if key in part.values())
        return Section(self.name, self.parts[:top], self.notices)

    def _warn(self, key: str, problem: str) -> None:
        self.notices.warn(self.position(key), f"{key}={self._values[key]} {problem}".rstrip())

    def _notice_other_spelling(self, key: str) -> None:
        if self._spellings is None:
            self._spellings = {written.strip().lower(): written for written in self._values}
        written = self._spellings.get(key.lower())
        if written is not None and written != key:
            self._warn(written, f"is ignored: the game reads only the spelling {key}")


class IniStack:
    """Files in the order the game reads them, so that the last one wins."""

    def __init__(self, files: Sequence[IniFile], notices: Notices) -> None:
        self.files: Final = list(files)
        self.notices: Final = notices
        self.opened: Final[dict[str, Section]] = {}
        self.homonyms: Final[set[str]] = set()
        """In lower case, names whose other spellings are other things and so no mistake."""
        self.missed: Final[list[Position]] = []
        """The sections that were needed, and that a snapshot of format 1 left out."""
        self._snapshots: Final = [file for file in files if SNAPSHOT_MARK in file.sections]
        note_opened(self)

    def section(self, name: str) -> Section:
        section = self.opened.get(name)
        if section is None:
            section = Section(name, self._parts(name), self.notices)
            for file in self._snapshots:
                if name in file.sections:
                    self._note_what_is_left_out(file, section)
            self.opened[name] = section
        return section

    def mentions(self, name: str, text: str) -> bool:
        """Whether a section has this lower-case text anywhere. Opening it takes far longer."""
        for file in self.files:
            part = file.sections.get(name)
            for _, body in [] if part is None else part.bodies:
                if text in body.lower():
                    return True
        return False

    def _parts(self, name: str) -> list[IniSection]:
        parts: list[IniSection] = []
        for file in self.files:
            part = file.sections.get(name)
            if part is not None:
                parts.append(part)
            elif (other := file.other_spelling(name)) and not self._are_two(name, other.name):
                self.notices.warn(
                    other.position(),
                    f"[{other.name}] is ignored: the game reads only the spelling [{name}]",
                )
        return parts

    def _note_what_is_left_out(self, file: IniFile, section: Section) -> None:
        part = file.sections[section.name]
        if part.values():
            section.left_out = part.blank_keys().union(section.left_out or ())
            return
        error = stale_snapshot(f"leaves out [{part.name}]", part.position())
        if not is_format_1_snapshot(file):
            raise error
        self.missed.append(part.position())
        self.notices.warn(part.position(), f"{error.message}; run `opents snapshot` again")

    def _are_two(self, name: str, other: str) -> bool:
        """The stock rules have both [Repair], a mission, and [REPAIR], a vehicle."""
        return name.lower() in self.homonyms or any(
            name in file.sections and other in file.sections for file in self.files
        )
