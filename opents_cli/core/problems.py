"""Errors and warnings about users' input, with the file and line of each."""

from bisect import bisect
from collections.abc import Iterable
from typing import Final, NamedTuple


class Position(NamedTuple):
    """A place in a user's file. Line 0 stands for the file as a whole."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


NOWHERE: Final = Position("")
_FEW_CHOICES: Final = 300
_NEIGHBOURS: Final = 10


def _located(position: Position, message: str) -> str:
    return f"{position}: {message}" if position.file else message


class InputError(Exception):
    """The input cannot be used. The hint says what to do about it."""

    def __init__(self, message: str, position: Position = NOWHERE, hint: str = "") -> None:
        super().__init__(message, position, hint)
        self.message = message
        self.position = position
        self.hint = hint

    def __str__(self) -> str:
        text = _located(self.position, self.message)
        return f"{text}\n  {self.hint}" if self.hint else text


class Notice(NamedTuple):
    """Something the game would skip or misread. It is shown to the user and never traced."""

    position: Position
    message: str
    engine_advice: str = ""
    """For a line that another engine would read, the end of the message, which says so."""

    def __str__(self) -> str:
        return _located(self.position, self.message)


class Notices:
    """The notices of one load, each kept once, in the order they arose."""

    def __init__(self) -> None:
        self._seen: dict[Notice, None] = {}

    def warn(self, position: Position, message: str, engine_advice: str = "") -> None:
        advice = f"; {engine_advice}" if engine_advice else ""
        self._seen[Notice(position, message + advice, advice)] = None

    def all(self) -> list[Notice]:
        return list(self._seen)


def near_miss(word: str, choices: Iterable[str]) -> str:
    """A hint that names the closest choice, or an empty one."""
    import difflib  # Only a failing run pays for the import.

    spelling = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word.lower(), _shortlist(word.lower(), list(spelling)), n=1)
    return f"Did you mean {spelling[close[0]]}?" if close else ""


def _shortlist(word: str, choices: list[str]) -> list[str]:
    """The likely choices, since comparing every ID of a large mod for each fault takes minutes.

    A slip leaves the start or the end of a word intact, so sorting by each finds what was meant.
    """
    if len(choices) <= _FEW_CHOICES:
        return choices
    by_end = _neighbours(word[::-1], [choice[::-1] for choice in choices])
    return _neighbours(word, choices) + [choice[::-1] for choice in by_end]


def _neighbours(word: str, choices: list[str]) -> list[str]:
    ordered = sorted(choices)
    at = bisect(ordered, word)
    return ordered[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]
