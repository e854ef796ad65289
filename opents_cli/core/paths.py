"""Resolving, listing and writing file paths."""

import os
from collections.abc import Callable
from pathlib import Path


def real_path(path: Path) -> Path:
    """`Path.resolve`, but safe on a link to itself, where that raises before Python 3.13."""
    return Path(os.path.realpath(path))


def path_from(folder: Path, path: Path) -> str:
    """The path as a file in that folder should write it."""
    target, base = real_path(path), real_path(folder)
    # On Windows no relative path leads to another drive.
    found = Path(os.path.relpath(target, base)) if target.drive == base.drive else target
    return found.as_posix()


def files_below(folder: Path, is_wanted: Callable[[str], bool]) -> list[Path]:
    """The wanted files, sorted, following links and skipping dot-folders.

    `is_wanted` gets names in lower case.
    """
    found: list[Path] = []
    entered: set[Path] = set()
    for parent, subfolders, names in os.walk(folder, followlinks=True):
        if real_path(Path(parent)) in entered:  # A link can lead back to a folder above it.
            subfolders.clear()
            continue
        entered.add(real_path(Path(parent)))
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        # macOS leaves a ._NAME beside each file in archives and on shared drives.
        files = [name for name in sorted(names) if not name.startswith("._")]
        found += [Path(parent, name) for name in files if is_wanted(name.lower())]
    return found
