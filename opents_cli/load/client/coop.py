"""The fixed computer houses of a co-op map."""

from collections.abc import Iterator
from itertools import count, takewhile

from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.defs.setup import START_POSITIONS
from opents_cli.formats.ini_stack import Section
from opents_cli.load.client.settings import whole_number
from opents_cli.load.request import Lobby, Seat


def with_coop_seats(lobby: Lobby, entry: Section, difficulty: int | None) -> Lobby:
    """The lobby's own seats and the map's allies are one team, and the map's enemies another."""
    barred = entry.integers("DisallowedPlayerSides")
    side = str(next(number for number in count() if number not in barred)) if barred else ""
    helpers = lobby.computers if isinstance(lobby.computers, int) else 0
    own = lobby.seats or [Seat(lobby.position)] * (1 + helpers)
    friends = [seat._replace(side=seat.side or side) for seat in own]
    friends += _fixed_seats(entry, "AllyHouse", difficulty)
    enemies = list(_fixed_seats(entry, "EnemyHouse", difficulty))
    return lobby._replace(seats=[*_allied(friends, "friend"), *_allied(enemies, "enemy")])


def _fixed_seats(entry: Section, prefix: str, difficulty: int | None) -> Iterator[Seat]:
    keys = (f"{prefix}{number}" for number in range(START_POSITIONS + 1))
    for key in takewhile(entry.has, keys):
        fields, position = entry.names(key), entry.position(key)
        if len(fields) < 3:
            message = f"{key} needs a side, a color and a start waypoint, as in {key}=1,2,4"
            raise InputError(message, position)
        side = whole_number("the side", fields[0], position, 0, limits.HOUSES)
        start = whole_number("the start waypoint", fields[2], position, 0, START_POSITIONS - 1)
        yield Seat(position, str(side), difficulty, start, position, fixed=True)


def _allied(seats: list[Seat], team: str) -> list[Seat]:
    names = [f"{team} {number}" for number in range(len(seats))]
    return [
        seat._replace(name=name, allies=[*seat.allies, *(each for each in names if each != name)])
        for seat, name in zip(seats, names, strict=True)
    ]
