"""Expanding the paths given to `opents check` into files, each with its game folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from opents_cli.core.paths import files_below, real_path
from opents_cli.core.problems import InputError, Position
from opents_cli.lint.loading import GAME_FILES
from opents_cli.load.game import find_game
from opents_cli.load.map.file import is_map_name
from opents_cli.load.project import find_project
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.paths import named_folder
from opents_cli.load.snapshot import is_snapshot_file

Target: TypeAlias = tuple[Path, Overrides]


def with_their_games(files: Sequence[Path], overrides: Overrides) -> list[Target]:
    """The search for a game is made once for all the files of a folder."""
    if overrides.game:
        overrides = overrides._replace(game=tuple(map(named_folder, overrides.game)))
        return [(file, overrides) for file in files]
    samples = {real_path(file).parent: file for file in files}
    games = {folder: _game_above(file) for folder, file in samples.items()}
    found = [(file, games[real_path(file).parent]) for file in files]
    return [(file, overrides._replace(game=(game,) if game else ())) for file, game in found]


def _game_above(file: Path) -> Path | None:
    project = find_project(file)
    return None if project and project.names_game else find_game(file)


def game_files_below(folder: Path) -> list[Path]:
    """Its maps, AI files and rules, but not those of a snapshot."""
    return [file for file in files_below(folder, _is_game_file) if not _is_of_snapshot(file)]


def _is_of_snapshot(file: Path) -> bool:
    return file.name in GAME_FILES and is_snapshot_file(file)


def files_to_check(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the maps, AI files and rules below it. Each file comes once."""
    files = [file for path in paths for file in (_below(path) if path.is_dir() else [path])]
    # A pre-commit hook names a snapshot's files one by one.
    return list({real_path(file): file for file in files if not _is_of_snapshot(file)}.values())


def _below(folder: Path) -> list[Path]:
    found = game_files_below(folder)
    if not found:
        hint = "Files inside MIX archives are read as the game's, but are not checked."
        raise InputError("there is no map, AI or rules file below it", Position(str(folder)), hint)
    return found


def _is_game_file(name: str) -> bool:
    return name in GAME_FILES or is_map_name(name)
