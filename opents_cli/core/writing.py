"""Writing a file so that it is either whole or untouched."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from opents_cli.core.problems import InputError, Position


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    if path.is_dir():
        raise InputError("is a folder", Position(str(path)), "Give the name of a file.")
    # Renaming would replace a device or a pipe, such as /dev/stdout, with a plain file.
    if path.exists() and not path.is_file():
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as stream:
            yield stream
        draft.replace(target)
    except OSError as error:
        if isinstance(error, BrokenPipeError):
            raise
        raise InputError(f"cannot be written: {error.strerror}", Position(str(path))) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_file(path: Path, data: bytes) -> None:
    with replacing(path) as stream:
        stream.write(data)


def path_from(folder: Path, path: Path) -> str:
    """As a file in the folder should name it."""
    target, base = path.resolve(), folder.resolve()
    # On Windows no relative path leads to another drive.
    found = Path(os.path.relpath(target, base)) if target.drive == base.drive else target
    return found.as_posix()
