"""Two versions of a game or mod: the folders that each is played from, and their missions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core.clock import MINUTE
from opents_cli.core.paths import files_below, real_path
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.load.engine_detection import detect_engine
from opents_cli.load.game import GAME_VARIABLE, RULES_FILE, Game, find_game, game_from_environment
from opents_cli.load.map.file import is_map_name
from opents_cli.load.project import PROJECT_FILE, Project
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.paths import named_folder
from opents_cli.load.snapshot import is_snapshot
from opents_cli.regress.discovery import matches
from opents_cli.regress.patch.mission import Mission

_TURNS: Final = 10 * MINUTE
_SNAPSHOT_TURNS: Final = 5 * MINUTE
"""What `init` puts into a snapshot. A longer run may need more of the game."""


class Version(NamedTuple):
    name: str
    """For people."""
    root: Path
    overrides: Overrides
    """With its game folders, its engine and the turns to play."""


def versions(
    old: Path, new: Path, overrides: Overrides, revision: str = ""
) -> tuple[Version, Version]:
    """With a `revision`, `old` is a copy of `new` as it was then."""
    project = Project(new) if (new / PROJECT_FILE).is_file() else None
    named = [named_folder(folder) for folder in overrides.game]
    if project is not None and project.names_game:
        after = list(project.game_folders(named).all())
    else:
        after = _folders(new, named)
    if revision or (project is not None and project.names_game):
        base, *own = (_counterpart(folder, old, new) for folder in after)
        before = [base if base.is_dir() else after[0], *filter(Path.is_dir, own)]
    else:
        before = _folders(old, named)
    shared = overrides._replace(
        engine=overrides.engine or (project and project.engine) or detect_engine(after).name,
        turns=overrides.turns or (_SNAPSHOT_TURNS if is_snapshot(after[0]) else _TURNS),
    )
    return (
        Version(revision or str(old), old, shared._replace(game=tuple(before))),
        Version(
            "the working tree" if revision else str(new), new, shared._replace(game=tuple(after))
        ),
    )


def _folders(root: Path, named: Sequence[Path]) -> list[Path]:
    """The folder lies over its game, unless it is one."""
    base = named or [folder for folder in [game_from_environment()] if folder]
    if not base and Game([root]).find(RULES_FILE) is None:
        base = [folder for folder in [find_game(root / RULES_FILE)] if folder]
        if not base:
            hint = f"Name the game's own folder with --game DIR or {GAME_VARIABLE}."
            raise InputError(f"neither it nor its game has {RULES_FILE}", Position(str(root)), hint)
    return [*base, root]


def _counterpart(folder: Path, old: Path, new: Path) -> Path:
    if real_path(folder).is_relative_to(real_path(new)):
        return old / real_path(folder).relative_to(real_path(new))
    return folder


def missions(old: Version, new: Version, patterns: Sequence[str]) -> list[Mission]:
    """Maps pair up by their paths, in any letter case."""
    before, after = _maps(old, new), _maps(new, old)
    names = {key: name for maps in (before, after) for key, (name, _) in maps.items()}
    if not names:
        hint = "Maps inside MIX archives are not played."
        raise InputError("there is no map below it or its game", Position(str(new.root)), hint)
    found = [
        Mission(names[key], *(maps[key][1] if key in maps else None for maps in (before, after)))
        for key in sorted(names)
        if matches(Path(key), patterns)
    ]
    if not found:
        raise InputError(f"no map's name matches {listed(patterns, 'or')}")
    return found


def _maps(version: Version, other: Version) -> dict[str, tuple[str, Path]]:
    """Those of the base game too, since a mod of the rules changes them."""
    folders = list(dict.fromkeys([*version.overrides.game, version.root]))
    roots = [real_path(each) for each in (*folders, other.root, *other.overrides.game)]
    found: dict[str, tuple[str, Path]] = {}
    for folder in folders:
        top = real_path(folder)
        inner = [top / root.relative_to(top) for root in roots if top in root.parents]
        for path in files_below(folder, is_map_name):
            name = path.relative_to(folder)
            if not any((top / name).is_relative_to(root) for root in inner):
                found[name.as_posix().lower()] = name.as_posix(), path
    return found
