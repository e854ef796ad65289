"""The paths in a scenario, found as Windows would find them."""

from pathlib import Path

from opents_cli.core.problems import InputError, Position, near_miss

BACKSLASH_HINT = (
    "Inside double quotes a backslash starts an escape. Use single quotes, no quotes, or /."
)


def find_file(base: Path, written: str, position: Position) -> Path:
    path = _find(base, written, position)
    if not path.is_file():
        raise InputError(f"{written} is not a file", position)
    return path


def find_folder(base: Path, written: str, position: Position) -> Path:
    path = _find(base, written, position)
    if not path.is_dir():
        raise InputError(f"{written} is not a folder", position)
    return path


def _find(base: Path, written: str, position: Position) -> Path:
    if not written.isprintable():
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
        if name.lower() == part.lower():
            return folder / name
    hint = near_miss(part, names) or "Paths are relative to the scenario file."
    raise InputError(f"cannot find {written}: there is no {part} in {folder}", position, hint)
