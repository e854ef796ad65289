"""The paths in a scenario or on a command line, found as Windows would find them."""

import re
from pathlib import Path
from unicodedata import normalize

from opents_cli.core.problems import NOWHERE, InputError, Position, near_miss

BACKSLASH_HINT = (
    "Inside double quotes a backslash starts an escape. Use single quotes, no quotes, or /."
)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def as_list(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts


def find_file(base: Path, written: str, position: Position) -> Path:
    path = _find(base, written, position)
    if not path.is_file():
        what = "a folder, not a file" if path.is_dir() else "not a file"
        raise InputError(f"{written} is {what}", position)
    return path


def find_folder(base: Path, written: str, position: Position) -> Path:
    path = _find(base, written, position)
    if not path.is_dir():
        raise InputError(f"{written} is not a folder", position)
    return path


def named_file(path: Path) -> Path:
    """The file that a command line names."""
    return path if path.is_file() else find_file(Path(), str(path), NOWHERE)


def named_folder(path: Path) -> Path:
    return find_folder(Path(), str(path), NOWHERE)


def _find(base: Path, written: str, position: Position) -> Path:
    if _CONTROL_CHARACTER.search(written):
        raise InputError(
            f"the path {written!r} holds a control character", position, BACKSLASH_HINT
        )
    relative = Path(written.replace("\\", "/"))
    path = base
    try:
        for part in relative.parts:
            path = (
                path / part
                if (path / part).exists()
                else _other_case(path, part, written, position)
            )
    except OSError as error:
        raise InputError(f"cannot look for {written}: {error.strerror}", position) from None
    return path


def _other_case(folder: Path, part: str, written: str, position: Position) -> Path:
    names = sorted(entry.name for entry in folder.iterdir()) if folder.is_dir() else []
    for name in names:
        if _folded(name) == _folded(part):
            return folder / name
    hint = near_miss(part, names)
    if position.file and not hint:
        hint = "Paths are relative to the scenario file."
    raise InputError(f"cannot find {written}: there is no {part} in {folder}", position, hint)


def _folded(name: str) -> str:
    """A name in a form to compare. macOS can store an accent apart from its letter."""
    return normalize("NFC", name).lower()
