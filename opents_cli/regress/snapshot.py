"""Making a snapshot: a small game folder with only what some runs and checks read of a real one."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec

from opents_cli.core.paths import path_from, real_path
from opents_cli.core.problems import InputError, Position
from opents_cli.core.writing import ANY_FILE, write_file
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.load.snapshot import (
    MANIFEST_FILE,
    MANIFEST_FORMAT,
    Manifest,
    ini_checksum,
    is_snapshot,
    is_snapshot_file,
    read_manifest,
)
from opents_cli.regress.coverage import Footprints
from opents_cli.regress.snapshot_contents import Contents, Reads, is_ini, reads_of
from opents_cli.regress.trial import Case
from opents_cli.runner.glossary import GameGlossary
from opents_cli.runner.run import Run
from opents_cli.trace.phrases import phrase
from opents_cli.trace.records import EVERYTHING
from opents_cli.trace.state import TraceState


class Job(NamedTuple):
    """A run or a check that must give the same result on the snapshot as on the game."""

    name: str
    work: Callable[[Overrides], object]
    overrides: Overrides

    def reads(self) -> Reads:
        return reads_of(self.name, partial(self.work, self.overrides))

    def result(self) -> object:
        return self.work(self.overrides)


def trace_digest(case: Case, overrides: Overrides) -> bytes:
    """It also reads what `test` and `run` do to put the run in words."""
    run = Run(case.vary(read_scenario(case.path, overrides)), EVERYTHING)
    digest, footprints = hashlib.sha256(), Footprints()
    state, glossary = TraceState(), GameGlossary(run.data)
    for record in footprints.follow(run.records()):
        digest.update(ascii(record).encode())
        if record["event"] != "object":
            phrase(record, state.known(record), glossary)
            state.apply(record)
    footprints.coverage(run.data, run.scenario.request)
    return digest.digest()


class Snapshot:
    def __init__(self, jobs: Sequence[Job], in_parallel: Callable[..., list[Any]]) -> None:
        """Does each job on the game, and again on the result. `in_parallel` is like `map`."""
        self._contents = Contents()
        self._bases: set[Path] = set()
        recorded: list[Reads] = in_parallel(Job.reads, jobs)
        for reads in recorded:
            self._contents.add(reads)
            self._bases.update(map(real_path, reads.base))
        self._files = self._contents.files()
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            self.write(folder, folder)
            moved = [
                job._replace(overrides=job.overrides._replace(game=(folder, *reads.own)))
                for job, reads in zip(jobs, recorded, strict=True)
            ]
            for reads, result in zip(recorded, in_parallel(Job.result, moved), strict=True):
                if result != reads.result:
                    raise InputError(
                        "gives another result on the snapshot than on its game",
                        Position(reads.name),
                        "If the scenarios use different game folders, make a snapshot for each.",
                    )

    def write(self, folder: Path, repository: Path) -> list[int]:
        """Gives the size of each file. `folder` has passed `require_replaceable`."""
        for path in (folder / name for name in self._files):
            if path.exists() and not is_snapshot_file(path):
                hint = "Keep your own files outside the snapshot."
                raise InputError("is no part of a snapshot", Position(str(path)), hint)
        outdated = [path for path in _written_earlier(folder) if path.name not in self._files]
        files = self._with_manifest(folder, repository)
        for name, data in files.items():
            write_file(folder / name, data, ANY_FILE)
        for path in outdated:
            path.unlink()
        return list(map(len, files.values()))

    def differences(self, folder: Path, repository: Path) -> list[str]:
        """The files in which a folder differs from this snapshot. Git may change line ends."""
        files = self._with_manifest(folder, repository)
        paths = {*_written_earlier(folder), *(folder / name for name in files)}
        return [
            path.name
            for path in sorted(paths)
            if not path.is_file()
            or path.read_bytes().replace(b"\r", b"")
            != files.get(path.name, b"").replace(b"\r", b"")
        ]

    def _with_manifest(self, folder: Path, repository: Path) -> dict[str, bytes]:
        assets = self._contents.assets
        found = {name for name, asset in assets.items() if asset}
        manifest = Manifest(MANIFEST_FORMAT, list(self._files), found, assets.keys() - found)
        base, *others = self._bases
        if not others and base.is_relative_to(real_path(repository)):
            manifest.source = path_from(folder, base)
            manifest.checksums = {n: ini_checksum(a) for n, a in assets.items() if is_ini(n)}
        text = msgspec.json.format(msgspec.json.encode(manifest, order="deterministic"), indent=1)
        return self._files | {MANIFEST_FILE: text + b"\n"}


def require_replaceable(folder: Path) -> None:
    """Only an earlier snapshot may be written over."""
    others = [] if is_snapshot(folder) else sorted(folder.glob("[!.]*"))
    if others or folder.is_file():
        problem = f"holds {others[0].name}, and is not a snapshot" if others else "is a file"
        raise InputError(problem, Position(str(folder)), "Name a new or empty folder.")


def _written_earlier(folder: Path) -> list[Path]:
    """Without a manifest nothing shows who wrote a file, since it may be a user's copy."""
    manifest = read_manifest(folder)
    names = [] if manifest is None else manifest.written
    return [path for path in folder.glob("*") if path.name in names and is_snapshot_file(path)]
