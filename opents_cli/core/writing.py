"""Writing a file so that it is either whole or untouched."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Final

from opents_cli.core.paths import real_path
from opents_cli.core.problems import InputError, Position

_DRAFTS: Final = count()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    if path.is_dir():
        raise InputError("is a folder", Position(str(path)), "Give the name of a file.")
    # Renaming would replace a device or a pipe, such as /dev/stdout, with a plain file.
    is_device = path.exists() and not path.is_file()
    try:
        with path.open("wb") if is_device else _draft_of(real_path(path)) as stream:
            yield stream
    except OSError as error:
        if is_closed_pipe(error):
            raise
        in_a_file = isinstance(error, FileExistsError | NotADirectoryError)
        cause = "a file stands where its folder should be" if in_a_file else error.strerror
        raise InputError(f"cannot be written: {cause}", Position(str(path))) from error


@contextmanager
def _draft_of(target: Path) -> Iterator[BinaryIO]:
    # The name is short, since the target's own may be as long as a name can be.
    draft = target.with_name(f".opents-{os.getpid()}-{next(_DRAFTS)}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as stream:
            yield stream
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_file(path: Path, data: bytes) -> None:
    with replacing(path) as stream:
        stream.write(data)


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a closed pipe invalid, as it does a file name that it cannot take."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None
