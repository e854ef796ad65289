"""`[INISystem] BasedOn`, by which a file that the CnCNet client reads lies over other files."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final

from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_merging import copy_of, lay_over
from opents_cli.formats.ini_values import read_list

SYSTEM: Final = "INISystem"
_BASED_ON: Final = "BasedOn"

Finder = Callable[[IniFile, str], IniFile | None]
"""Gives the file at a path that starts from another file's folder."""


def with_bases(file: IniFile, find: Finder) -> IniFile:
    """The file itself if it is based on nothing."""
    found: list[IniFile] = []
    _collect([file], find, found)
    return file if len(found) == 1 else _merged(*found)


def _collect(chain: Sequence[IniFile], find: Finder, found: list[IniFile]) -> None:
    """Adds the last file of the chain, and then all that it is based on."""
    found.append(chain[-1])
    system = chain[-1].sections.get(SYSTEM)
    if system is None:
        return
    position = system.position(_BASED_ON)
    for path in read_list(system.values().get(_BASED_ON, "")):
        base = find(chain[-1], path)
        if base is None:
            raise InputError(f"cannot find {path}, which this file is based on", position)
        if base in chain:
            raise InputError(f"{_BASED_ON} goes round in a circle, back to {path}", position)
        if len(found) > limits.BASED_ON_FILES:
            message = f"based on more than the limit of {limits.BASED_ON_FILES} files"
            raise InputError(message, position)
        _collect([*chain, base], find, found)


@lru_cache(maxsize=16)
def _merged(top: IniFile, *bases: IniFile) -> IniFile:
    """An earlier base wins over a later one."""
    merged = copy_of(IniFile(top.name, ""))
    for each in reversed((top, *bases)):
        lay_over(merged, each, (SYSTEM,))
    return merged
