"""Collecting the INI stacks and game folders that some work opens, to see what it read of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

_WATCHERS: Final[list[list[object]]] = []


def note_opened(thing: object) -> None:
    for opened in _WATCHERS:
        opened.append(thing)


@contextmanager
def watching() -> Iterator[list[object]]:
    """A list that grows by whatever is opened inside the block."""
    _WATCHERS.append([])
    try:
        yield _WATCHERS[-1]
    finally:
        _WATCHERS.pop()
