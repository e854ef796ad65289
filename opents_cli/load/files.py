"""Reading users' files: loose or inside an archive, in any letter case, each parsed once."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Position
from opents_cli.formats.ini import IniFile, parse_ini


class Asset(NamedTuple):
    """The bytes of one file. An edited file is a different asset, so it can key a cache."""

    name: str
    """Without its folder and in lower case."""
    location: str
    """For people. A member of an archive is shown as if the archive were a folder."""
    path: Path
    offset: int
    size: int
    modified: int

    @contextmanager
    def opened(self) -> Iterator[BinaryIO]:
        """The file that holds it, positioned at its first byte."""
        with _reporting(self.location), self.path.open("rb") as stream:
            stream.seek(self.offset)
            yield stream

    def member(self, name: str, offset: int, size: int) -> "Asset":
        location = f"{self.location}{os.sep}{name}"
        return Asset(name, location, self.path, self.offset + offset, size, self.modified)


@contextmanager
def _reporting(location: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", Position(location)) from error


def loose_file(path: Path) -> Asset:
    with _reporting(str(path)):
        status = path.stat()
    return Asset(
        path.name.lower(), str(path), path.absolute(), 0, status.st_size, status.st_mtime_ns
    )


def folder_entries(folder: Path) -> dict[str, Path]:
    """What a folder holds, by name in lower case."""
    with _reporting(str(folder)):
        return {path.name.lower(): path for path in sorted(folder.iterdir(), key=str)}


@lru_cache(maxsize=64)
def read_ini(asset: Asset) -> IniFile:
    with asset.opened() as stream:
        return parse_ini(stream.read(min(asset.size, limits.INI_BYTES + 1)), asset.location)


def read_ini_file(path: Path) -> IniFile:
    return read_ini(loose_file(path))
