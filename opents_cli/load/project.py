"""`opents.toml`: the settings of a mod, and the game folders that follow from them."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

import msgspec

from opents_cli.core import limits
from opents_cli.core.paths import real_path
from opents_cli.core.problems import InputError, Position, near_miss
from opents_cli.core.words import listed
from opents_cli.defs.dialects import DIALECTS
from opents_cli.load.files import loose_file
from opents_cli.load.game import GAME_VARIABLE, game_from_environment
from opents_cli.load.request import GameFolders
from opents_cli.load.scenario.paths import BACKSLASH_HINT, as_list, find_folder, named_folder
from opents_cli.load.snapshot import SNAPSHOT_FOLDER, is_snapshot

PROJECT_FILE: Final = "opents.toml"
LOCAL_FILE: Final = ".opents/local.toml"
"""Where the game is on one machine. It is never committed."""
NAME_THE_GAME: Final = (
    f"Name the folder that the game is installed in with --game DIR, {GAME_VARIABLE} "
    f"or `game` in {LOCAL_FILE}."
)


class _LocalSettings(msgspec.Struct):
    game: str | list[str] = []


class _Settings(_LocalSettings):
    engine: str | None = None
    tests: str | list[str] = "tests"
    baseline: str | None = None


_Kind = TypeVar("_Kind", bound=_LocalSettings)


class _SettingsFile(NamedTuple):
    path: Path
    text: str

    def at(self, key: str) -> Position:
        found = re.search(rf"^[ \t\[\"']*{re.escape(key)}\b", self.text, re.MULTILINE)
        return Position(str(self.path), self.text.count("\n", 0, found.start()) + 1 if found else 0)


class Project:
    def __init__(self, root: Path) -> None:
        self.root: Final = root
        self._file, self._settings = _read(root / PROJECT_FILE, _Settings)
        self._game = as_list(self._settings.game)
        self.names_game: Final = bool(self._game)
        self.engine: Final = self._settings.engine and self._settings.engine.lower()
        if self.engine is not None and self.engine not in DIALECTS:
            message = f"engine must be {listed(list(DIALECTS), 'or')}, not {self.engine!r}"
            raise InputError(message, self._file.at("engine"))
        baseline = self._settings.baseline
        self.baseline: Final = root / baseline.replace("\\", "/") if baseline else None

    def tests(self) -> list[Path]:
        return [self._folder(each, "tests") for each in as_list(self._settings.tests)]

    def folder_for_new_tests(self) -> Path:
        return self.root / [*as_list(self._settings.tests), "tests"][0].replace("\\", "/")

    def snapshot_folder(self) -> Path:
        first = self._first_game_folder()
        return first if first and is_snapshot(first) else self.root / SNAPSHOT_FOLDER

    def snapshot_used_by_clones(self) -> Path | None:
        """None where there is none, or where this machine runs on it too."""
        snapshot = self.snapshot_folder()
        if not self.names_game or not is_snapshot(snapshot):
            return None
        base, first = self.game_folders(()).base[0], self._first_game_folder()
        is_committed = base == first and self.contains(base) and not base.samefile(self.root)
        return None if is_committed or is_snapshot(base) else snapshot

    def contains(self, folder: Path) -> bool:
        return real_path(folder).is_relative_to(real_path(self.root))

    def game_folders(self, named: Sequence[Path]) -> GameFolders:
        """The first of `game` is the base game. The rest, and the root itself, are the mod's."""
        first = self._first_game_folder()
        own = [self._folder(each, "game") for each in self._game[1:]]
        if first is not None and first.samefile(self.root):
            own.insert(0, first)
            first = None
        if not named and first is not None and self.contains(first) and not is_snapshot(first):
            return GameFolders([first], own)
        if named := named or self._game_of_this_machine():
            return GameFolders([f for f in named if not any(map(f.samefile, own))] or named, own)
        if first is not None:
            return GameFolders([first], own)
        if is_snapshot(self.snapshot_folder()):
            return GameFolders([self.snapshot_folder()], own)
        if self._game and self._first_game_folder() is None:
            raise InputError(f"cannot find {self._game[0]}", self._file.at("game"), NAME_THE_GAME)
        return GameFolders(own[:1], own)

    def _game_of_this_machine(self) -> list[Path]:
        if (self.root / LOCAL_FILE).is_file():
            file, local = _read(self.root / LOCAL_FILE, _LocalSettings)
            if local.game:
                return [find_folder(self.root, f, file.at("game")) for f in as_list(local.game)]
        return [folder for folder in [game_from_environment()] if folder]

    def _first_game_folder(self) -> Path | None:
        """None where it is missing, as on a clone."""
        try:
            return self._folder(self._game[0], "game") if self._game else None
        except InputError:
            return None

    def _folder(self, written: str, key: str) -> Path:
        return find_folder(self.root, written, self._file.at(key))


def game_folders(named: Sequence[Path], project: Project | None) -> GameFolders:
    """`named` are those of the command line."""
    named = list(map(named_folder, named))
    if project is not None and project.names_game:
        return project.game_folders(named)
    return GameFolders(named[:1], named[1:])


def find_project(*paths: Path) -> Project | None:
    """The nearest at or above the first of these files and folders that has one."""
    for path in paths:
        start = Path(os.path.normpath(path.absolute()))
        for folder in (start, *start.parents):
            if os.access(folder, os.X_OK) and (folder / PROJECT_FILE).is_file():
                here = Path.cwd()
                is_near = folder.is_relative_to(here) or here.is_relative_to(folder)
                return Project(Path(os.path.relpath(folder)) if is_near else folder)
    return None


def _read(path: Path, kind: type[_Kind]) -> tuple[_SettingsFile, _Kind]:
    import tomllib  # Only a run inside a project pays for the import.

    data = loose_file(path).read(0, limits.SETTINGS_BYTES + 1)
    if len(data) > limits.SETTINGS_BYTES:
        raise InputError(
            f"is over the limit of {limits.SETTINGS_BYTES:,} bytes", Position(str(path))
        )
    try:
        file = _SettingsFile(path, data.decode("utf-8-sig"))
        values = tomllib.loads(file.text)
    except UnicodeDecodeError as error:
        position = Position(str(path), error.object.count(b"\n", 0, error.start) + 1)
        raise InputError("is not UTF-8", position, "Save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:  # A huge number gives a plain ValueError.
        hint = BACKSLASH_HINT.replace(", no quotes,", "") if b"\\" in data else ""
        raise InputError(f"is not valid TOML: {error}", Position(str(path)), hint) from error
    keys = kind.__struct_fields__
    for key, value in values.items():
        if key not in keys:
            hint = near_miss(key, keys) or f"It takes {listed(keys)}."
            raise InputError(f"there is no key {key}", file.at(key), hint)
        if isinstance(value, list) and len(value) > limits.PATHS:
            raise InputError(f"{key} has more than the limit of {limits.PATHS} paths", file.at(key))
        try:
            msgspec.convert({key: value}, kind)
        except msgspec.ValidationError as error:
            raise InputError(f"{key} has the wrong kind of value: {error}", file.at(key)) from error
    return file, msgspec.convert(values, kind)
