"""The `@check` decorator, which pairs the search for one kind of fault with its explanation."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from opents_cli.lint.finding import Problem
from opents_cli.lint.subject import Subject

Problems: TypeAlias = Iterator[Problem]
Search: TypeAlias = Callable[[Subject], Iterable[Problem]]


@dataclass(frozen=True)
class FileCheck:
    code: str
    """Users write it in options and baselines, so it never changes."""
    severity: str
    summary: str
    effect: str
    """What the game will do."""
    fix: str
    search: Search


def check(
    code: str, severity: str, summary: str, *, effect: str, fix: str
) -> Callable[[Search], FileCheck]:
    """Declare a check. Every one in a module of `lint/checks` is run and documented."""
    return lambda search: FileCheck(code, severity, summary, effect, fix, search)
