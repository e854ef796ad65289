"""Finding the scenarios that a command line names."""

from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

from opents_cli.core.paths import files_below, real_path
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.load.scenario.reading import SCENARIO_SUFFIXES


def find_scenarios(paths: Sequence[Path], patterns: Sequence[str]) -> list[Path]:
    """Each once, in the order of the paths. A pattern is part of a path, and may hold * and ?."""
    found: dict[Path, Path] = {}
    for path in paths:
        files = files_below(path, _is_scenario) if path.is_dir() else [path]
        if not files:
            hint = "A scenario is a .yaml or .yml file. `opents init MAP` writes one."
            raise InputError("holds no scenario", Position(str(path)), hint)
        for file in files:
            found.setdefault(real_path(file), file)
    kept = [file for file in found.values() if not patterns or _matches(file, patterns)]
    if not kept:
        raise InputError(f"no scenario's name matches {listed(patterns, 'or')}")
    return kept


def _is_scenario(name: str) -> bool:
    return name.endswith(SCENARIO_SUFFIXES)


def _matches(file: Path, patterns: Sequence[str]) -> bool:
    name = file.as_posix().lower()
    return any(fnmatch(name, f"*{pattern.lower()}*".replace("\\", "/")) for pattern in patterns)
