"""Recognising a snapshot, and reading the manifest that says which files it stands in for."""

import zlib
from pathlib import Path
from typing import Final

import msgspec

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Position
from opents_cli.formats.ini_stack import SNAPSHOT_MARK
from opents_cli.load.files import Asset, loose_file, open_archive

SNAPSHOT_FOLDER: Final = "game-snapshot"
MANIFEST_FILE: Final = "opents-snapshot.json"
MANIFEST_FORMAT: Final = 2
"""A snapshot of format 1 has no manifest."""
TILE_ARCHIVE: Final = "local.mix"
"""The game mounts this one in every theater."""


class Manifest(msgspec.Struct, omit_defaults=True):
    format: int
    written: list[str]
    """The other files of the folder that `opents snapshot` wrote."""
    found: set[str]
    """The names that were looked up in the game, and that it has."""
    absent: set[str]
    """Those that it lacks."""
    source: str = ""
    """The game's folder from the snapshot's, if it may be in the same repository."""
    checksums: dict[str, int | None] = {}
    """Of the INI files in `source`; None for one that it lacks."""


def read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST_FILE
    if not path.is_file():
        return None
    data, position = loose_file(path).read(0, limits.INI_BYTES), Position(str(path))
    try:
        manifest = msgspec.json.decode(data.decode("utf-8-sig"), type=Manifest)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        hint = "Delete it, and run `opents snapshot` again."
        raise InputError(f"this file is damaged: {error}", position, hint) from error
    if manifest.format > MANIFEST_FORMAT:
        raise InputError("a later release wrote this snapshot", position, "Upgrade opents.")
    return manifest


def snapshot_name(name: str) -> str:
    """A snapshot has no subfolders, so a file from one has the folder in its name."""
    return name.replace("/", "--")


def ini_checksum(asset: Asset | None) -> int | None:
    """Git may change line ends, so they do not count."""
    if asset is None:
        return None
    return zlib.crc32(asset.read(0, limits.INI_BYTES).replace(b"\r", b""))


def is_snapshot(folder: Path) -> bool:
    if (folder / MANIFEST_FILE).is_file():
        return True
    files = list(folder.glob("*.ini"))
    return bool(files) and all(map(is_snapshot_file, files))


def is_snapshot_file(path: Path) -> bool:
    if not path.is_file():
        return False
    asset = loose_file(path)
    if path.name == TILE_ARCHIVE:
        return open_archive(asset).find(SNAPSHOT_MARK) is not None
    return asset.read(0, len(SNAPSHOT_MARK) + 2) == f"[{SNAPSHOT_MARK}]".encode()
