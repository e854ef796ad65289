"""Finds the files that the CnCNet client keeps in a game folder."""

import posixpath
from typing import Final

from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.defs.game_data import SourceFile
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack
from opents_cli.load.based_on import with_bases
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
        file = self._as_written(path)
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
        path = posixpath.normpath(path.lower().replace("\\", "/")).removeprefix("ini/")
        asset = self.game.find(path)
        if asset is None:
            return None
        self._paths[asset.location] = path
        return read_ini(asset)

    def _base(self, top: IniFile, written: str) -> IniFile | None:
        return self._as_written(posixpath.join(posixpath.dirname(self._paths[top.name]), written))
