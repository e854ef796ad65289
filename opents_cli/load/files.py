"""Reading users' files: loose or inside an archive, in any letter case, each parsed once."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Position
from opents_cli.formats.damage import DamageError
from opents_cli.formats.ini import IniFile, parse_ini
from opents_cli.formats.ini_merging import with_base_sections
from opents_cli.formats.mix import MixIndex
from opents_cli.formats.tmp import TileCell, read_tile
from opents_cli.load.based_on import with_bases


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

    def read(self, start: int, count: int) -> bytes:
        with _reporting(self.location), self.path.open("rb") as stream:
            stream.seek(self.offset + start)
            return stream.read(max(min(count, self.size - start), 0))


@contextmanager
def _reporting(location: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", Position(location)) from error
    except DamageError as error:
        hint = "Restore it from the game's installer or from a backup."
        raise InputError(f"this file is damaged: {error}", Position(location), hint) from error


def loose_file(path: Path) -> Asset:
    with _reporting(str(path)):
        status = path.stat()
    # The name goes into traces, which are UTF-8 even where a file's name is not.
    name = path.name.lower().encode(errors="replace").decode()
    return Asset(name, str(path), path.absolute(), 0, status.st_size, status.st_mtime_ns)


def folder_entries(folder: Path) -> dict[str, Path]:
    """What a folder holds, by name in lower case."""
    with _reporting(str(folder)):
        return {path.name.lower(): path for path in sorted(folder.iterdir(), key=str)}


class Archive:
    def __init__(self, asset: Asset) -> None:
        self._asset = asset
        with _reporting(asset.location):
            self._index = MixIndex(asset.read, asset.size)

    def find(self, name: str) -> Asset | None:
        outer = self._asset
        with _reporting(outer.location):
            found = self._index.locate(name)
        if found is None:
            return None
        location = f"{outer.location}{os.sep}{name}"
        return Asset(name, location, outer.path, outer.offset + found[0], found[1], outer.modified)


@lru_cache(maxsize=256)
def open_archive(asset: Asset) -> Archive:
    return Archive(asset)


@lru_cache(maxsize=64)
def parse_asset(asset: Asset) -> IniFile:
    return parse_ini(asset.read(0, limits.INI_BYTES + 1), asset.location)


def read_ini(asset: Asset) -> IniFile:
    """A file in INI/Base is read as the CnCNet client writes it out to INI for the game."""
    if [part.lower() for part in asset.path.parts[-3:-1]] == ["ini", "base"]:
        return _preprocessed(with_loose_bases(parse_asset(asset)))
    return parse_asset(asset)


def read_ini_file(path: Path) -> IniFile:
    """As it is written."""
    return parse_asset(loose_file(path))


_preprocessed = lru_cache(maxsize=16)(with_base_sections)


def with_loose_bases(file: IniFile) -> IniFile:
    return with_bases(file, _loose_base)


def _loose_base(top: IniFile, written: str) -> IniFile | None:
    path = file_at(Path(top.name).parent, written)
    return None if path is None else read_ini_file(Path(os.path.normpath(path)))


def file_at(folder: Path, written: str) -> Path | None:
    """The file at a path as a game file writes it: with either slash, and in any letter case."""
    path: Path | None = folder
    for part in filter(None, re.split(r"[\\/]", written.lower())):
        if path is None or not path.is_dir():
            return None
        path = path / part if part in (".", "..") else folder_entries(path).get(part)
    return path if path is not None and path.is_file() else None


@lru_cache(maxsize=8192)
def read_tile_file(asset: Asset) -> list[TileCell | None]:
    with _reporting(asset.location):
        return read_tile(asset.read(0, limits.TILE_BYTES))
