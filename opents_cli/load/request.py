"""`LoadRequest` and `Overrides`: the files and choices that a scenario or command line names."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, Literal, NamedTuple

from opents_cli.core.problems import NOWHERE, Position
from opents_cli.defs.dialects import OPENTS
from opents_cli.formats.ini import IniFile


class Grid(NamedTuple):
    rows: list[str]
    position: Position
    """Of its first row."""
    heights: Sequence[str] = ()
    heights_position: Position = NOWHERE
    tunnels: Sequence[tuple[int, int, Position]] = ()
    """The two mouths of each, as cells."""


class HouseRequest(NamedTuple):
    """A house that must exist. What is None stays as the map or the rules have it."""

    name: str
    position: Position = NOWHERE
    allies: list[str] | None = None
    credits: int | None = None
    acts_like: str | None = None
    tech_level: int | None = None
    enemy: str | None = None
    ai_triggers: bool | None = None


class Seat(NamedTuple):
    """One player of a skirmish."""

    position: Position = NOWHERE
    side: str = ""
    """A country, by name or number. With none, the playable countries are taken in turn."""
    difficulty: int | None = None
    start: int | None = None
    """A waypoint. With none, the first that is free."""
    start_position: Position = NOWHERE
    allies: Sequence[str] = ()
    """Other seats, each by its `name` or by that of its house."""
    human: bool = False
    name: str = ""
    fixed: bool = False
    """One of a co-op map's own houses, which is never the player's and keeps its side."""


class Lobby(NamedTuple):
    """What a player chooses in the CnCNet client. What is left out stays as the client has it."""

    position: Position = NOWHERE
    seats: Sequence[Seat] = ()
    """The first is the player's, unless the request names another."""
    one_way_allies: bool = False
    computers: int | Literal["all"] | None = None
    """In place of `seats`, how many computers play."""
    side: str = ""
    """Of every computer, whatever its seat says. With no people, of the first."""
    named_starts: Sequence[int] = ()
    """Without `seats` these are taken too, where the map has them."""
    settings: Mapping[str, str] = {}
    """By the keys of spawn.ini's `[Settings]`."""
    player_difficulty: int | None = None
    """The one that triggers follow, if it is not the computer's."""
    game_mode: str = ""
    options: Sequence[str] = ()
    """Names of files in INI/Game Options."""
    client: bool = True
    """Whether the client's files are merged into the map."""


class GameFolders(NamedTuple):
    base: Sequence[Path]
    """The base game, or a snapshot in its place."""
    own: Sequence[Path]
    """The user's files, which lie over it."""

    def all(self) -> tuple[Path, ...]:
        return (*self.base, *self.own)


class LoadRequest(NamedTuple):
    """Exactly one of `map` and `grid` is given. Every path exists."""

    map: Path | None = None
    grid: Grid | None = None
    game: Sequence[Path] = ()
    """Later folders win. With none, a map looks for its game and a grid uses the bundled rules."""
    base_folders: int = 1
    """How many of them hold the base game."""
    rules: Sequence[Path] = ()
    art: Sequence[Path] = ()
    ai: Sequence[Path] = ()
    ini: Sequence[IniFile] = ()
    """Read after the map, as its own sections are: the scenario's `ini`, then `--set` values."""
    engine: str = OPENTS.name
    mode: str | None = None
    """`campaign` or `skirmish`; None takes it from the map."""
    player: str | None = None
    player_position: Position = NOWHERE
    difficulty: str = "normal"
    houses: Sequence[HouseRequest] = ()
    team_types: Sequence[str] = ()
    """IDs or editor names that the scenario raises. On a grid, their houses come to exist."""
    waypoints: Mapping[int, int] = {}
    lobby: Lobby = Lobby()


class Overrides(NamedTuple):
    """What a command line says in place of a scenario's keys. None leaves a key as it is."""

    game: tuple[Path, ...] = ()
    turns: int | None = None
    seed: int | None = None
    settings: tuple[str, ...] = ()
    """Each `Section.Key=Value`, laid over everything else."""
    difficulty: str | None = None
    mode: str | None = None
    player: str | None = None
    engine: str | None = None
    past_outcome: bool | None = None
    computers: int | Literal["all"] | None = None
    side: str | None = None
    credits: int | None = None
    tech_level: int | None = None
    unit_count: int | None = None
    game_mode: str | None = None
    options: tuple[str, ...] = ()


NO_OVERRIDES: Final = Overrides()
