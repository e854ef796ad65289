"""Finds the files that the CnCNet client keeps in a game folder."""

import posixpath
from functools import lru_cache
from typing import Final

from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.defs.game_data import SourceFile
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_merging import copy_of
from opents_cli.formats.ini_stack import SNAPSHOT_MARK, IniStack
from opents_cli.load.based_on import SYSTEM, with_bases
from opents_cli.load.files import read_ini
from opents_cli.load.game import Game

ROLE: Final = "client"


class ClientFiles:
    def __init__(self, game: Game, notices: Notices) -> None:
        self.game = game
        self.used: list[SourceFile] = []
        """Those that were merged into the map."""
        self._notices = notices
        self._paths: dict[str, str] = {}
        """By a file's location, the path that it was found under."""

    def find(self, path: str) -> IniFile | None:
        """With the files that it is based on. `path` starts from the game folder or from INI."""
        file = self._as_written(_normal(path))
        return file and with_bases(file, self._base)

    def settings(self, path: str) -> IniStack:
        """Empty if there is no such file."""
        return IniStack([file for file in [self.find(path)] if file], self._notices)

    def code(self, path: str) -> list[IniFile]:
        """A file to merge into the map, if it exists."""
        file = self.find(path)
        if file is None:
            return []
        self.used.append(SourceFile(ROLE, posixpath.basename(self._paths[file.name]), file.name))
        return [file]

    def named_code(self, path: str, position: Position) -> list[IniFile]:
        """One that another file names, and which must therefore exist."""
        files = self.code(path)
        if not files:
            raise InputError(f"cannot find {path} in the game folder", position)
        return files

    def _as_written(self, path: str) -> IniFile | None:
        asset = self.game.find(path)
        if asset is None:
            return None
        self._paths[asset.location] = path
        file = read_ini(asset)
        if "/" in path or SYSTEM in file.sections:
            self.game.read_whole.add(path)
        return _unmarked(file) if path in self.game.read_whole else file

    def _base(self, top: IniFile, written: str) -> IniFile | None:
        path = _normal(posixpath.join(posixpath.dirname(self._paths[top.name]), written))
        self.game.read_whole.add(path)
        return self._as_written(path)


def _normal(path: str) -> str:
    return posixpath.normpath(path.lower().replace("\\", "/")).removeprefix("ini/")


@lru_cache(maxsize=64)
def _unmarked(file: IniFile) -> IniFile:
    """A snapshot holds all of this file, so an empty value in it is the author's."""
    if SNAPSHOT_MARK not in file.sections:
        return file
    copy = copy_of(file)
    del copy.sections[SNAPSHOT_MARK]
    return copy
