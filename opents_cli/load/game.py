"""Game folders: finding one, and the order in which the game searches it for a file."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from opents_cli.core.paths import real_path
from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.formats.ini_stack import IniStack, stale_snapshot
from opents_cli.load.files import (
    Archive,
    Asset,
    file_at,
    folder_entries,
    loose_file,
    open_archive,
    read_ini_file,
)
from opents_cli.load.snapshot import ini_checksum, read_manifest, snapshot_name

GAME_VARIABLE = "OPENTS_GAME"
RULES_FILE = "rules.ini"
DEPLOYMENT_FILE = "opents.ini"
MULTIPLAYER_LIST = "mpmaps.ini"
"""The client's, and so never in an archive."""

_CLIENT_SOURCES = "ini/base"
"""The client writes these files out to INI, where the copies may be out of date."""
_DEFAULT_FOLDERS = ("ini", "mix", "maps")
RENAMING_KEYS = {
    RULES_FILE: "Rules",
    "firestrm.ini": "RulesExpansion",
    "art.ini": "Art",
    "artfs.ini": "ArtExpansion",
    "ai.ini": "AI",
    "aifs.ini": "AIExpansion",
    "langrule.ini": "LanguageRules",
    "langfs.ini": "LanguageRulesExpansion",
    "mplayer.ini": "MultiplayerRules",
    "mplayerfs.ini": "MultiplayerRulesExpansion",
    "tutorial.ini": "Tutorial",
}
"""The keys of `[Files]` in OPENTS.INI."""


class _Installation:
    """One game folder, or a single file that stands in for its namesake."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._manifest = read_manifest(path)
        top = {path.name.lower(): path} if path.is_file() else folder_entries(path)
        self._loose = _with_subfolders(top, [_CLIENT_SOURCES, *_DEFAULT_FOLDERS])
        settings = self._loose.get(DEPLOYMENT_FILE)
        deployment = IniStack([read_ini_file(settings)] if settings else [], Notices())
        if folders := deployment.section("Paths").names("SearchPaths"):
            self._loose = _with_subfolders(top, [_CLIENT_SOURCES, *folders])
        self._renamed = deployment.section("Files")
        self._mounted: list[Archive] = []
        self._to_mount = list(self._startup_archives())
        self._source: _Installation | None = None
        """The folder that this snapshot was made from, if it is at hand."""
        if self._manifest is not None and self._manifest.source:
            source = real_path(path / self._manifest.source)
            if source.is_dir() and read_manifest(source) is None:
                self._source = _Installation(source)

    def _startup_archives(self) -> Iterator[str]:
        """The archives that can hold rules or tiles. An earlier one shadows a later one."""
        yield from ("patch.mix", "pcache.mix")
        yield from self._matching(r"expand\d\d\.mix")[::-1]
        yield from (f"ecache{number:02}.mix" for number in range(99, -1, -1))
        yield from ("tibsun.mix", "cache.mix", "local.mix", "conquer.mix")
        yield from self._matching(r"maps.*\.mix")
        yield "multi.mix"

    def _matching(self, pattern: str) -> list[str]:
        return sorted(filter(re.compile(pattern).fullmatch, self._loose))

    def mount(self, names: Sequence[str]) -> None:
        self._to_mount += names
        if self._source is not None:
            self._source.mount(names)

    def find(self, name: str) -> Asset | None:
        if self._manifest is None:
            return self._find(name)
        position, checksums = Position(str(self.path)), self._manifest.checksums
        if name in self._manifest.absent:
            asset = None
        elif name not in self._manifest.found or (asset := self._find(name)) is None:
            raise stale_snapshot(f"leaves out {name}", position)
        # A file that the source lacks may be one that is not committed.
        original = self._source.find(name) if self._source and name in checksums else None
        if original is not None and ini_checksum(original) != checksums[name]:
            raise stale_snapshot(f"is older than {self._manifest.source}/{name}", position)
        return asset

    def _find(self, name: str) -> Asset | None:
        if "/" in name:  # Only the client reads from subfolders, and it opens no archive.
            folder, _, rest = name.partition("/")
            path = self._loose.get(snapshot_name(name))
            path = path or (file_at(self._loose[folder], rest) if folder in self._loose else None)
            return None if path is None else loose_file(path)
        if name in RENAMING_KEYS:
            name = self._renamed.text(RENAMING_KEYS[name], name).lower()
        if name not in self._loose and name != MULTIPLAYER_LIST:
            self._mount_waiting()
        return self._search(name)

    def _mount_waiting(self) -> None:
        """An archive may itself be a member of one that was mounted before it."""
        while self._to_mount:
            if (asset := self._search(self._to_mount.pop(0))) is not None:
                self._mounted.append(open_archive(asset))

    def files_in(self, folder: str) -> list[str]:
        path = self._loose.get(folder)
        entries = folder_entries(path) if path is not None and path.is_dir() else {}
        return [entry.name for entry in entries.values()]

    def _search(self, name: str) -> Asset | None:
        if name in self._loose:
            return loose_file(self._loose[name])
        for archive in self._mounted:
            if (asset := archive.find(name)) is not None:
                return asset
        return None


def _with_subfolders(top: dict[str, Path], subfolders: Sequence[str]) -> dict[str, Path]:
    """A file at the top wins over one in a subfolder, and an earlier subfolder over a later."""
    found: dict[str, Path] = {}
    for subfolder in reversed(subfolders):
        entries = top
        for part in filter(None, re.split(r"[\\/]", subfolder.lower())):
            inner = entries.get(part)
            entries = folder_entries(inner) if inner is not None and inner.is_dir() else {}
        found |= entries
    return found | top


class Game:
    """One or more game folders. A file in a later one replaces its namesake in an earlier one."""

    def __init__(self, folders: Sequence[Path], base_folders: int = 1) -> None:
        """The first `base_folders` hold the base game, and the others the user's own files."""
        self.base, self.own = folders[:base_folders], folders[base_folders:]
        self.from_base: dict[str, Asset | None] = {}
        """What was looked up and is not the user's own. A snapshot stands in for these."""
        self.read_whole: set[str] = set()
        """The files that were merged with others, so that a snapshot cannot cut them down."""
        self._installations = [_Installation(folder) for folder in reversed(folders)]

    def mount(self, archives: Sequence[str]) -> None:
        """Search these too, after all the others, as the game does a theater's."""
        for installation in self._installations:
            installation.mount(archives)

    def find(self, name: str) -> Asset | None:
        """`name` is in lower case. It can begin with a folder that is at the top or in INI."""
        for installation in self._installations:
            if (asset := installation.find(name)) is not None:
                if self._is_of_base(installation.path, asset):
                    self.from_base[name] = asset
                return asset
        self.from_base[name] = None
        return None

    def files_in(self, folder: str) -> list[str]:
        """The names in a subfolder, for hints. A snapshot does not keep them."""
        return sorted({name for each in self._installations for name in each.files_in(folder)})

    def _is_of_base(self, folder: Path, asset: Asset) -> bool:
        """Of a mod that is made inside the game's folder, the loose files are its own."""
        is_in_archive = asset.offset > 0
        return folder not in self.own or (is_in_archive and any(map(folder.samefile, self.base)))


def game_from_environment() -> Path | None:
    named = os.environ.get(GAME_VARIABLE)
    if named and not Path(named).is_dir():
        hint = "Set it to the folder that the game is installed in, or unset it."
        raise InputError(f"{GAME_VARIABLE} names no folder", Position(named), hint)
    return Path(named) if named else None


def find_game(file: Path) -> Path | None:
    """The game that a map or AI file belongs to: OPENTS_GAME, or else the first folder above it."""
    if named := game_from_environment():
        return named
    for folder in real_path(file).parents:
        # INI/ holds the rules, but the tiles are found only from the folder above it.
        inner = folder.as_posix().lower().endswith(("/ini", "/mix", f"/{_CLIENT_SOURCES}"))
        if not inner and os.access(folder, os.R_OK) and Game([folder]).find(RULES_FILE):
            here = Path.cwd()
            return folder.relative_to(here) if folder.is_relative_to(here) else folder
    return None
