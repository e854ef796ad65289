"""spawn.ini, in which the CnCNet client tells the game what to play."""

from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.defs.setup import DIFFICULTIES, START_POSITIONS
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.load.client.settings import (
    FIRESTORM,
    flag_in,
    number_in,
    of_handicap,
    read_settings,
)
from opents_cli.load.files import file_at, read_ini_file
from opents_cli.load.request import LoadRequest, Lobby, Seat

_FILE: Final = "spawn.ini"
_GLOBALS: Final = 50
_ORDINALS: Final = ("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight")
_LAST_HANDICAP: Final = 6
_DEFAULTS: Final = {
    "Credits": "10000",
    "TechLevel": "10",
    "UnitCount": "0",
    "Bases": "yes",
    "ShortGame": "no",
    FIRESTORM: "yes",
}


class SpawnFile(NamedTuple):
    request: LoadRequest
    seed: int
    globals: list[str]


def is_spawn_file(path: Path) -> bool:
    """A copy that is kept under another name counts too."""
    if path.suffix.lower() != ".ini":
        return False
    titles = read_ini_file(path).sections
    return path.name.lower() == _FILE or ("Settings" in titles and "Map" not in titles)


def read_spawn_file(path: Path, difficulty: str | None = None) -> SpawnFile:
    """A `difficulty` takes the place of all those in the file."""
    ini = IniStack([read_ini_file(path)], Notices())
    settings = ini.section("Settings")
    if not settings.exists():
        _refuse_misspellings(ini)
        hint = "Start a game from the client, which writes this file."
        raise InputError("this has no [Settings], so it seats nobody", Position(str(path)), hint)
    if flag_in(settings, "LoadSaveGame"):
        hint = "Start a new game from the client, and run this file again."
        raise InputError("a saved game cannot be run", settings.position("LoadSaveGame"), hint)
    lobby = Lobby(settings.position(), settings=_DEFAULTS | read_settings(settings), client=False)
    request = LoadRequest(map=_map(path, settings), lobby=lobby)
    if flag_in(settings, "IsSinglePlayer"):
        request, flags = _mission(request, settings), ini.section("GlobalFlags")
        set_globals = [str(n) for n in range(_GLOBALS) if flag_in(flags, f"GlobalFlag{n}")]
    else:
        request, set_globals = _match(request, ini), []
    if difficulty is not None:
        seats = [seat._replace(difficulty=None) for seat in request.lobby.seats]
        lobby = request.lobby._replace(seats=seats, player_difficulty=None)
        request = request._replace(lobby=lobby)
    seed = number_in(settings, "Seed", 0, -limits.SEED - 1) & limits.SEED
    _refuse_misspellings(ini)
    return SpawnFile(request, seed, set_globals)


def _refuse_misspellings(ini: IniStack) -> None:
    for notice in ini.notices.all():
        raise InputError(notice.message, notice.position)


def _map(path: Path, settings: Section) -> Path:
    written = settings.text("Scenario", "spawnmap.ini")
    found = file_at(path.parent, written)
    if found is None:
        hint = f"The client writes {_FILE} and spawnmap.ini side by side; keep them together."
        raise InputError(f"cannot find the map {written}", settings.position("Scenario"), hint)
    return found


def _mission(request: LoadRequest, settings: Section) -> LoadRequest:
    human = number_in(settings, "DifficultyModeHuman", 1, 0, 2)
    computer = of_handicap(number_in(settings, "DifficultyModeComputer", 1, 0, 2))
    lobby = request.lobby._replace(player_difficulty=human)
    return request._replace(mode="campaign", difficulty=DIFFICULTIES[computer], lobby=lobby)


def _match(request: LoadRequest, ini: IniStack) -> LoadRequest:
    """Seats are numbered as the game orders them: the people by color, then the computers."""
    settings = ini.section("Settings")
    others = [ini.section(f"Other{number}") for number in range(1, START_POSITIONS)]
    people = sorted(
        [settings, *filter(Section.exists, others)],
        key=lambda person: (number_in(person, "Color", 0, -1), person.text("Name").lower()),
    )
    computers = number_in(settings, "AIPlayers", 0, 0, START_POSITIONS - len(people))
    count = len(people) + computers
    watching = [n for n in range(count) if flag_in(ini.section("IsSpectator"), _name(n))]
    playing = [n for n in range(count) if n not in watching]
    if not playing:
        raise InputError("nobody plays", ini.section("IsSpectator").position())
    local = people.index(settings)
    seats = [
        _seat(ini, n, people[n] if n < len(people) else None, count, watching)
        for n in sorted(playing, key=lambda n: n != local)
    ]
    session = number_in(settings, "AIDifficulty", 1, 0, 2)
    levels = [session if seat.difficulty is None else seat.difficulty for seat in seats]
    first = next((n for n, seat in enumerate(seats) if not seat.human), None)
    # The player's seat is not marked human, so that --player can give it to a computer.
    seats = [
        seat._replace(difficulty=level, human=seat.human and seat.name != _name(local))
        for seat, level in zip(seats, levels, strict=True)
    ]
    return request._replace(
        mode="skirmish",
        player="none" if local in watching else None,
        difficulty=DIFFICULTIES[session if first is None else levels[first]],
        lobby=request.lobby._replace(seats=seats, one_way_allies=True, player_difficulty=session),
    )


def _name(number: int) -> str:
    return f"Multi{number + 1}"


def _seat(
    ini: IniStack, number: int, person: Section | None, count: int, watching: list[int]
) -> Seat:
    name = _name(number)
    home, key = (ini.section("HouseCountries"), name) if person is None else (person, "Side")
    country = number_in(home, key, -1, -1)
    handicap = number_in(ini.section("HouseHandicaps"), name, -1, -1, _LAST_HANDICAP)
    starts = ini.section("SpawnLocations")
    start = number_in(starts, name, -1, -1, START_POSITIONS - 1)
    alliances = ini.section(f"{name}_Alliances")
    allies = [number_in(alliances, f"HouseAlly{each}", -1, -1, count - 1) for each in _ORDINALS]
    return Seat(
        home.position(key) if home.exists() else ini.section("Settings").position("AIPlayers"),
        side="" if country < 0 else str(country),
        difficulty=None if handicap < 0 else of_handicap(handicap),
        start=None if start < 0 else start,
        start_position=starts.position(name),
        allies=[_name(ally) for ally in allies if ally >= 0 and ally not in watching],
        human=person is not None,
        name=name,
    )
