"""Snapshots: a small game folder that holds only what some scenarios read of a real one."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from opents_cli.core.problems import InputError, Notice, Notices, Position
from opents_cli.core.writing import ANY_FILE, write_file
from opents_cli.load.game_data import game_data_from
from opents_cli.load.layers import Layers
from opents_cli.load.scenario.reading import Scenario
from opents_cli.regress.snapshot_files import Extract, is_snapshot_file
from opents_cli.runner.run import Run
from opents_cli.trace.records import EVERYTHING


class Snapshot:
    """Runs each scenario on its game to see what it reads, then on the result to prove it."""

    def __init__(self, scenarios: Sequence[Scenario]) -> None:
        self.scenarios = [each for each in scenarios if each.request.game or each.request.map]
        if not self.scenarios:
            raise InputError(
                "no scenario here uses a game folder, so there is nothing to save",
                hint="Scenarios on the bundled rules run anywhere as they are.",
            )
        self.notices: list[Notice] = []
        extract = Extract()
        digests: list[bytes] = []
        for scenario in self.scenarios:
            layers = Layers(scenario.request, Notices())
            digests.append(_trace_digest(scenario, layers))
            extract.add(layers, scenario.name)
            self.notices += layers.notices.all()
        self.files = extract.files()
        with TemporaryDirectory() as folder:
            self.write(Path(folder))
            for scenario, digest in zip(self.scenarios, digests, strict=True):
                _prove(scenario, Path(folder), digest)

    def write(self, folder: Path) -> None:
        """`folder` has passed `require_replaceable`."""
        for name, data in self.files.items():
            write_file(folder / name, data, ANY_FILE)
        for path in _visible(folder):
            if path.name not in self.files:
                path.unlink()

    def differences(self, folder: Path) -> list[str]:
        """The files in which a folder differs from this snapshot. Git may change line ends."""
        stored = {path.name: path.read_bytes() for path in _visible(folder)}
        return [
            name
            for name in sorted(stored.keys() | self.files.keys())
            if stored.get(name, b"").replace(b"\r\n", b"\n")
            != self.files.get(name, b"").replace(b"\r\n", b"\n")
        ]


def require_replaceable(folder: Path) -> None:
    """Only an earlier snapshot may be written over."""
    others = [path.name for path in _visible(folder) if not is_snapshot_file(path)]
    if others or folder.is_file():
        problem = f"holds {others[0]}, which is no part of a snapshot" if others else "is a file"
        raise InputError(problem, Position(str(folder)), "Name a new or empty folder.")


def _visible(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*"))


def _trace_digest(scenario: Scenario, layers: Layers) -> bytes:
    digest = hashlib.sha256()
    run = Run(scenario, EVERYTHING, data=game_data_from(layers, scenario.request))
    for record in run.records():
        digest.update(ascii(record).encode())
    return digest.digest()


def _prove(scenario: Scenario, folder: Path, digest: bytes) -> None:
    moved = scenario._replace(request=scenario.request._replace(game=[folder]))
    if _trace_digest(moved, Layers(moved.request, Notices())) != digest:
        raise InputError(
            "runs differently on the snapshot than on its game, so nothing was written",
            Position(scenario.name),
            "If the scenarios use different game folders, make a snapshot for each.",
        )
