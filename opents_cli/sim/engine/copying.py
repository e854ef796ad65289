"""Copies the state of a run, for `Run.fork`.

It follows whatever fields an object has, so a new field needs no code here. `copy.deepcopy` does
the same job, but is many times slower and recurses as deep as objects refer to one another.
setup.py makes the compiled classes open to it.
"""

from array import array
from collections import deque
from enum import Enum
from types import FunctionType, NoneType
from typing import Any, Final

from opents_cli.core.problems import Notices
from opents_cli.sim.state.ground import SearchTables
from opents_cli.sim.state.hooks import Hooks

_COPIED_MODULES: Final = tuple(
    f"opents_cli.{name}" for name in ("sim.state.", "sim.engine.", "runner.", "core.chance")
)
_SHARED_MODULES: Final = tuple(
    f"opents_cli.{name}." for name in ("defs", "formats", "load", "model", "core")
)
"""Play changes nothing in these but their caches."""
_SHARED_CLASSES: Final = (
    *(int, float, str, bytes, NoneType, range, frozenset, Enum, type(len)),
    Hooks,  # It has no state.
    SearchTables,  # Scratch space, which no search reads before it has written it.
)
_TABLE_LENGTH: Final = 256

_SHARED: Final = 0
_OBJECT: Final = 1
_LIST: Final = 2
_DICT: Final = 3
_TUPLE: Final = 4
_COLLECTION: Final = 5
_BUFFER: Final = 6
_FUNCTION: Final = 7
_KINDS: Final[dict[type, int]] = {
    list: _LIST,
    dict: _DICT,
    set: _COLLECTION,
    deque: _COLLECTION,
    bytearray: _BUFFER,
    array: _BUFFER,
    FunctionType: _FUNCTION,
}
"""How each class is copied. It grows as classes are met."""


def copy_state(root: object) -> Any:
    """Raises TypeError for what is not plain data, such as a closure or a generator."""
    copier = _Copier()
    result = copier.copy(root)
    while copier.unfilled:
        copier.fill(copier.unfilled.pop())
    return result


class _Copier:
    def __init__(self) -> None:
        self.copies: Final[dict[int, Any]] = {}
        """By the `id` of the original, so that what was one thing stays one."""
        self.unfilled: Final[list[object]] = []
        """The originals whose copies have no fields yet."""

    def copy(self, value: Any) -> Any:
        cls: Any = type(value)
        if cls is int or cls is bool or cls is str or value is None:
            return value
        kind = _KINDS.get(cls)
        if kind is None:
            kind = _KINDS[cls] = _kind_of(cls)
        if kind == _SHARED:
            return value
        if kind == _TUPLE:
            return tuple.__new__(cls, [self.copy(item) for item in value])
        if kind == _FUNCTION:
            if value.__closure__:
                raise TypeError(f"a run cannot be forked while it holds the closure {value}")
            return value
        key = id(value)
        twin = self.copies.get(key)
        if twin is None:
            twin = self.copies[key] = self._new(value, cls, kind)
        return twin

    def fill(self, original: Any) -> None:
        twin = self.copies[id(original)]
        state = original.__getstate__()
        for fields in state if isinstance(state, tuple) else [state]:  # `__dict__`, `__slots__`.
            named: dict[str, Any] = fields or {}
            for name, value in named.items():
                setattr(twin, name, self.copy(value))

    def _new(self, value: Any, cls: Any, kind: int) -> Any:
        if kind == _OBJECT:
            self.unfilled.append(value)
            return cls.__new__(cls)
        if kind == _LIST:
            items: list[Any] = value
            if len(items) > _TABLE_LENGTH and isinstance(items[0], int):
                return items.copy()  # A table by cell or node, too long to look through.
            return [self.copy(item) for item in items]
        if kind == _DICT:
            entries: dict[Any, Any] = value
            return {self.copy(key): self.copy(item) for key, item in entries.items()}
        if kind == _COLLECTION:
            return cls([self.copy(item) for item in value])
        return value[:]


def _kind_of(cls: type) -> int:
    if issubclass(cls, _SHARED_CLASSES):
        return _SHARED
    is_copied = cls.__module__.startswith(_COPIED_MODULES) or cls is Notices
    if not is_copied and cls.__module__.startswith(_SHARED_MODULES):
        return _SHARED
    if issubclass(cls, tuple):
        return _TUPLE
    if is_copied:
        return _OBJECT
    raise TypeError(
        f"a run cannot be forked while it holds a {cls.__module__}.{cls.__name__}: "
        "its state must be plain containers and the classes of sim/state"
    )
