"""The files of a snapshot, cut down from those of the game."""

from pathlib import Path

from opents_cli.core.problems import InputError, Position
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import SNAPSHOT_MARK
from opents_cli.formats.mix import write_mix
from opents_cli.formats.tmp import write_tile
from opents_cli.load.files import Asset, loose_file, open_archive, read_ini, read_tile_file
from opents_cli.load.game import DEPLOYMENT_FILE, RENAMING_KEYS
from opents_cli.load.layers import Layers

_TILE_ARCHIVE = "local.mix"
"""The game mounts this one in every theater."""
_HEADING = f"[{SNAPSHOT_MARK}]\nNote=Written by `opents snapshot`. An empty section was not read.\n"


class Extract:
    """What finished runs have read of their game."""

    def __init__(self) -> None:
        self._ini_files: dict[str, Asset] = {}
        """By the name that the game looks each up under."""
        self._tiles: dict[str, Asset] = {}
        self._keys: dict[tuple[str, str], set[str]] = {}
        """By the name of the file and of the section."""

    def add(self, layers: Layers, scenario: str) -> None:
        names: dict[str, str] = {}
        for name, asset in layers.from_game.items():
            _require_same_source(self._ini_files.setdefault(name, asset), asset, scenario)
            names[asset.location] = name
        self._tiles |= {asset.name: asset for asset in layers.tiles}
        for stack in layers.stacks:
            for section in stack.opened.values():
                for part in section.parts:
                    if part.file in names:
                        keys = self._keys.setdefault((names[part.file], part.name), set())
                        # Without one of its keys a section would no longer exist.
                        written = part.values()
                        keys.update((written.keys() & section.asked) or list(written)[:1])

    def files(self) -> dict[str, bytes]:
        files = {
            asset.name: self._cut_down(name, read_ini(asset)).encode()
            for name, asset in self._ini_files.items()
        }
        renamed = [
            f"{RENAMING_KEYS[name]}={asset.name}\n"
            for name, asset in sorted(self._ini_files.items())
            if name != asset.name
        ]
        if renamed:
            files[DEPLOYMENT_FILE] = "".join([_HEADING, "\n[Files]\n", *renamed]).encode()
        if self._tiles:
            tiles = {name: write_tile(read_tile_file(asset)) for name, asset in self._tiles.items()}
            files[_TILE_ARCHIVE] = write_mix(tiles | {SNAPSHOT_MARK: b""})
        return dict(sorted(files.items()))

    def _cut_down(self, name: str, file: IniFile) -> str:
        kept, left_out = [_HEADING], ["\n"]
        for title, section in file.sections.items():
            if title == SNAPSHOT_MARK:
                raise InputError(
                    "is itself part of a snapshot",
                    Position(file.name),
                    "Name the real game folder with --game DIR.",
                )
            values = section.values()
            if keys := self._keys.get((name, title)):
                kept += [f"\n[{title}]\n", *(f"{k}={v}\n" for k, v in values.items() if k in keys)]
            elif values:
                left_out.append(f"[{title}]\n")
        return "".join(kept + left_out)


def _require_same_source(first: Asset, second: Asset, scenario: str) -> None:
    if first != second and read_ini(first).text != read_ini(second).text:
        raise InputError(
            f"reads {second.location}, while another scenario reads {first.location}",
            Position(scenario),
            "One snapshot stands for one game. Make a snapshot for each.",
        )


def is_snapshot_file(path: Path) -> bool:
    if not path.is_file():
        return False
    asset = loose_file(path)
    if path.name == _TILE_ARCHIVE:
        return open_archive(asset).find(SNAPSHOT_MARK) is not None
    return asset.read(0, len(SNAPSHOT_MARK) + 2) == f"[{SNAPSHOT_MARK}]".encode()
