"""A game folder, and the order in which the game searches it for a file."""

from collections.abc import Sequence
from pathlib import Path

from opents_cli.load.files import Asset, folder_entries, loose_file

RULES_FILE = "rules.ini"
_SUBFOLDERS = ("ini", "mix")


class Game:
    """One or more game folders. A file in a later one replaces its namesake in an earlier one."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = list(folders)
        self._loose: dict[str, Path] = {}
        for folder in folders:
            entries = folder_entries(folder)
            for title in _SUBFOLDERS:
                if title in entries and entries[title].is_dir():
                    self._loose |= folder_entries(entries[title])
            self._loose |= entries

    def find(self, name: str) -> Asset | None:
        path = self._loose.get(name)
        return None if path is None else loose_file(path)
