"""A temporary copy of a folder as it was at a git revision."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from opents_cli.core.paths import files_below, real_path
from opents_cli.core.problems import InputError, Position


def top_of_repository(folder: Path) -> Path:
    return Path(os.path.relpath(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel").strip())))


@contextmanager
def folder_at(folder: Path, revision: str) -> Iterator[Path]:
    """Files that git does not track, such as the game's archives, are in the copy as they are."""
    commit = _commit(folder, revision)
    options = "--name-status", "--no-renames", "--relative", "--ignore-submodules", "-z"
    fields = os.fsdecode(_git(folder, "diff", *options, commit, "--")).split("\0")
    changes = dict(zip(fields[1::2], fields[::2], strict=False))
    with TemporaryDirectory(prefix="opents-") as temporary:
        # The name is kept because it can count: a folder may be INI, or Maps.
        copy = Path(temporary, real_path(folder).name or "root")
        copy.mkdir()
        for path in files_below(folder, lambda _: True):
            if path.relative_to(folder).as_posix() not in changes and path.is_file():
                _stand_in(path.absolute(), _made_room(copy / path.relative_to(folder)))
        for name in (name for name, status in changes.items() if status != "A"):
            data = _git(folder, "cat-file", "--filters", f"{commit}:./{name}")
            target = _made_room(copy / name)
            target.unlink(missing_ok=True)  # Never written through a link to the user's file.
            target.write_bytes(data)
        yield copy


def _commit(folder: Path, revision: str) -> str:
    top_of_repository(folder)
    try:
        found = _git(folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except InputError as error:
        hint = "In CI, fetch it first: a shallow checkout has only the latest commit."
        raise InputError(f"git knows no revision {revision}", hint=hint) from error
    return found.decode().strip()


def _git(folder: Path, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except OSError as error:
        hint = "Install git, or give two folders in place of --base."
        raise InputError(f"cannot run git: {error.strerror}", hint=hint) from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise InputError(f"git says: {said}", Position(str(folder)))
    return done.stdout


def _made_room(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _stand_in(original: Path, path: Path) -> None:
    """Archives are large, so a copy is the last resort. Windows rarely allows symbolic links."""
    try:
        path.hardlink_to(original) if os.name == "nt" else path.symlink_to(original)
    except OSError:
        shutil.copyfile(original, path)
