"""Recording what runs read of the base game, and cutting its files down to that."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

from opents_cli.core.problems import InputError, Position
from opents_cli.core.watching import watching
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import SNAPSHOT_MARK, IniStack
from opents_cli.formats.mix import write_mix
from opents_cli.formats.tmp import write_tile
from opents_cli.load.files import Asset, parse_asset, read_ini, read_tile_file
from opents_cli.load.game import DEPLOYMENT_FILE, RENAMING_KEYS, Game
from opents_cli.load.project import NAME_THE_GAME
from opents_cli.load.snapshot import MANIFEST_FORMAT, TILE_ARCHIVE, is_snapshot, snapshot_name

_HEADING: Final = (
    f"[{SNAPSHOT_MARK}]\nFormat={MANIFEST_FORMAT}\n"
    "Note=Written by `opents snapshot`. An empty section or value was not read.\n"
)


@dataclass
class Reads:
    """What one piece of work read of the base game."""

    name: str
    result: object
    base: list[Path] = field(default_factory=list)
    own: list[Path] = field(default_factory=list)
    assets: dict[str, Asset | None] = field(default_factory=dict)
    """By the name that each was looked up under; None if the game lacks it."""
    keys: dict[tuple[str, str], set[str]] = field(default_factory=dict)
    """By that name and the section's."""
    whole: set[str] = field(default_factory=set)


def reads_of(name: str, work: Callable[[], object]) -> Reads:
    parse_asset.cache_clear()  # What is cached for a file would not be read again.
    with watching() as opened:
        reads = Reads(name, work())
    for game in opened:
        if isinstance(game, Game):
            reads.assets |= game.from_base
            reads.whole |= game.read_whole
            reads.base, reads.own = list(game.base), list(filter(Path.is_dir, game.own))
    for folder in filter(is_snapshot, reads.base):
        raise InputError("is itself a snapshot", Position(str(folder)), NAME_THE_GAME)
    names = {asset.location: name for name, asset in reads.assets.items() if asset}
    stacks = [stack for stack in opened if isinstance(stack, IniStack)]
    for section in (section for stack in stacks for section in stack.opened.values()):
        for part in section.parts:
            if part.file in names:
                # Reports quote names. Without one of its keys a section would no longer exist.
                written = part.values()
                asked = written.keys() & {*section.asked, "Name"} or list(written)[:1]
                reads.keys.setdefault((names[part.file], part.name), set()).update(asked)
    return reads


class Contents:
    """The reads of several pieces of work on one game."""

    def __init__(self) -> None:
        self.assets: dict[str, Asset | None] = {}
        self._keys: dict[tuple[str, str], set[str]] = {}
        self._whole: set[str] = set()

    def add(self, reads: Reads) -> None:
        for name, asset in reads.assets.items():
            if not _are_alike(self.assets.setdefault(name, asset), asset):
                raise InputError(
                    f"reads another {name} than an earlier scenario does",
                    Position(reads.name),
                    "One snapshot stands for one game. Make a snapshot for each.",
                )
        self._whole |= reads.whole
        for section, keys in reads.keys.items():
            self._keys.setdefault(section, set()).update(keys)

    def files(self) -> dict[str, bytes]:
        found = {name: asset for name, asset in sorted(self.assets.items()) if asset}
        whole = {name: found.pop(name) for name in sorted(self._whole & found.keys())}
        inis = {name: asset for name, asset in found.items() if is_ini(name)}
        files = {
            asset.name: self._cut_down(name, read_ini(asset)).encode()
            for name, asset in inis.items()
        }
        for name, asset in whole.items():
            files[snapshot_name(name)] = _without_comments(read_ini(asset)).encode()
        renamed = [
            f"{RENAMING_KEYS[name]}={asset.name}\n"
            for name, asset in inis.items()
            if name != asset.name
        ]
        if renamed:
            files[DEPLOYMENT_FILE] = "".join([_HEADING, "\n[Files]\n", *renamed]).encode()
        if tiles := {n: write_tile(read_tile_file(a)) for n, a in found.items() if n not in inis}:
            files[TILE_ARCHIVE] = write_mix(tiles | {SNAPSHOT_MARK: b""})
        return dict(sorted(files.items()))

    def _cut_down(self, name: str, file: IniFile) -> str:
        kept, left_out = [_HEADING], ["\n"]
        for title, section in file.sections.items():
            values = section.values()
            if keys := self._keys.get((name, title)):
                kept.append(f"\n[{title}]\n")
                kept += [f"{key}={values[key] if key in keys else ''}\n" for key in values]
            elif values:
                left_out.append(f"[{title}]\n")
        return "".join(kept + left_out)


def _without_comments(file: IniFile) -> str:
    lines = [_HEADING]
    for title, section in file.sections.items():
        blank = dict.fromkeys(sorted(section.blank_keys() - section.values().keys()), "")
        lines += [f"\n[{title}]\n", *(f"{k}={v}\n" for k, v in (section.values() | blank).items())]
    return "".join(lines)


def is_ini(name: str) -> bool:
    """Every other file that is looked up in the game is a tile."""
    return name.endswith(".ini")


def _are_alike(first: Asset | None, second: Asset | None) -> bool:
    if first is None or second is None or first == second:
        return first == second
    return first.read(0, first.size) == second.read(0, second.size)
