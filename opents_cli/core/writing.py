"""Writes files atomically, and refuses to replace an input or a file of another kind."""

import errno
import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Final, NamedTuple

from opents_cli.core.paths import real_path
from opents_cli.core.problems import InputError, Position


class FileKind(NamedTuple):
    """The existing files that an output may replace."""

    refusal: str
    """What is said of any other file."""
    opening: bytes
    """A regular expression that the start of such a file matches."""


RUN_TRACE: Final = FileKind(
    "exists, and is not a trace that `opents run` wrote",
    rb'\{"turn":0,"event":"start"(?![^\n]*"inputs":)',  # Only a golden has `inputs`.
)
GOLDEN: Final = FileKind(
    "exists, and is not a golden", rb'\{"turn":0,"event":"start"[^\n]*"inputs":'
)
REPLAY_PAGE: Final = FileKind(
    "exists, and is not a replay", rb"(?s)<!doctype html>.*opents replay</title>"
)
JUNIT_REPORT: Final = FileKind(
    "exists, and is not a JUnit report", rb"(<\?xml[^>]*>\s*)?<testsuite"
)
NO_FILE: Final = FileKind("exists already", rb"(?!)")
ANY_FILE: Final = FileKind("", rb"")
"""For a caller that chose the name itself, or has read the file and knows what it is."""

_OPENING_BYTES: Final = 1 << 16
_DRAFTS: Final = count()


def is_of_kind(path: Path, kind: FileKind) -> bool:
    with path.open("rb") as stream:
        return bool(re.match(kind.opening, stream.read(_OPENING_BYTES).removeprefix(BOM_UTF8)))


def check_output(path: Path, replaces: FileKind, inputs: Iterable[Path] = ()) -> None:
    """Raises InputError if the path may not be written. Call it before long work."""
    position, hint = Position(str(path)), "Choose another name, or delete the file first."
    if path.is_dir():
        raise InputError("is a folder", position, "Give the name of a file.")
    if not path.is_file():
        return
    if any(each.is_file() and each.samefile(path) for each in inputs):
        raise InputError("is an input of this run", position, "Choose another name.")
    # An empty file holds nothing to lose, and is what mktemp gives.
    if path.stat().st_size and not is_of_kind(path, replaces):
        raise InputError(replaces.refusal, position, hint)


@contextmanager
def replacing(path: Path, replaces: FileKind, inputs: Iterable[Path] = ()) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    check_output(path, replaces, inputs)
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


def write_file(path: Path, data: bytes, replaces: FileKind, inputs: Iterable[Path] = ()) -> None:
    with replacing(path, replaces, inputs) as stream:
        stream.write(data)


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a closed pipe invalid, as it does a file name that it cannot take."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None
