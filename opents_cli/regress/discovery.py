"""Finding the scenarios that a command line names, and the goldens that have lost theirs."""

from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

from opents_cli.core.paths import files_below, real_path
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.core.writing import GOLDEN, is_of_kind
from opents_cli.load.map.file import MAP_SUFFIXES
from opents_cli.load.scenario.reading import SCENARIO_SUFFIXES, is_scenario
from opents_cli.regress.golden import SUFFIX


def find_scenarios(paths: Sequence[Path], patterns: Sequence[str]) -> list[Path]:
    """Each once, in the order of the paths. A pattern is part of a path, and may hold * and ?."""
    found: dict[Path, Path] = {}
    for path in paths:
        files = files_below(path, is_scenario) if path.is_dir() else [path]
        if not files:
            hint = "A scenario is a .yaml or .yml file. `opents init MAP` writes one."
            raise InputError("holds no scenario", Position(str(path)), hint)
        for file in files:
            found.setdefault(real_path(file), file)
    kept = [file for file in found.values() if matches(file, patterns)]
    if not kept:
        raise InputError(f"no scenario's name matches {listed(patterns, 'or')}")
    return kept


def find_orphans(paths: Sequence[Path], patterns: Sequence[str]) -> list[Path]:
    """The goldens below the folders among `paths` that have no scenario or map beside them."""
    orphans: dict[Path, Path] = {}
    suffixes = (SUFFIX, *SCENARIO_SUFFIXES, *MAP_SUFFIXES)
    for folder in filter(Path.is_dir, paths):
        files = files_below(folder, lambda name: name.endswith(suffixes))
        owners = {(f.parent, f.stem.lower()) for f in files if f.suffix.lower() != SUFFIX}
        for file in files:
            is_alone = (file.parent, file.stem.lower()) not in owners
            if is_alone and matches(file, patterns) and is_of_kind(file, GOLDEN):
                orphans.setdefault(real_path(file), file)
    return list(orphans.values())


def matches(file: Path, patterns: Sequence[str]) -> bool:
    name = file.as_posix().lower()
    wanted = [f"*{pattern.lower()}*".replace("\\", "/") for pattern in patterns or [""]]
    return any(fnmatch(name, pattern) for pattern in wanted)
