"""Gives each seat of a skirmish its start position and country, and finds the player's."""

from typing import NamedTuple

from opents_cli.core.problems import InputError, Position, near_miss
from opents_cli.core.words import counted, listed
from opents_cli.defs.setup import START_POSITIONS
from opents_cli.formats.ini_values import is_none
from opents_cli.load.countries import NO_COUNTRY, Countries
from opents_cli.load.request import LoadRequest, Seat


class TakenSeat(NamedTuple):
    wanted: Seat
    start: int
    country: int
    is_player: bool = False


def house_at(start: int) -> str:
    return f"Spawn{start + 1}"


class Seating:
    def __init__(
        self, countries: Countries, request: LoadRequest, waypoints: dict[int, int]
    ) -> None:
        self._countries, self._request, self._lobby = countries, request, request.lobby
        self._map = Position(str(request.map))
        self._starts = [start for start in range(START_POSITIONS) if start in waypoints]
        self._playable = countries.playable()
        if not self._starts or not self._playable:
            lack = "no house has Multiplay=yes"
            lack = lack if self._starts else "none of waypoints 0 to 7 is placed"
            hint = "If this is a mission, run it with --mode campaign."
            raise InputError(f"no skirmish can start: {lack}", self._map, hint)
        self.seats = self._placed(list(self._lobby.seats) or self._default_seats())
        self._seat_player()
        if self._lobby.side:
            self._choose_sides(self._country(self._lobby.side, self._lobby.position))

    def _choose_sides(self, country: int) -> None:
        """With no people, the first computer takes the side and the others follow in turn."""
        people = [seat.is_player or seat.wanted.human for seat in self.seats]
        rotates = not any(people) and country in self._playable
        for index, seat in enumerate(self.seats):
            if not people[index] and not seat.wanted.fixed:
                self.seats[index] = seat._replace(country=country)
                if rotates:
                    turn = self._playable.index(country) + 1
                    country = self._playable[turn % len(self._playable)]

    def _default_seats(self) -> list[Seat]:
        """The player and one computer, as in the client, and whoever the request names."""
        computers, player = self._lobby.computers, self._request.player
        if computers == "all":
            return [Seat(start=start) for start in self._starts]
        has_player = not (player and is_none(player))
        count = 2 if computers is None else max(computers + has_player, 1)
        if computers is not None and count > len(self._starts):
            raise self._too_many(count, self._lobby.position)
        first = self._starts[:count]
        named = self._lobby.named_starts
        return [Seat(start=start) for start in self._starts if start in first or start in named]

    def _too_many(self, players: int, position: Position) -> InputError:
        message = f"the map has {counted(len(self._starts), 'start position')}"
        return InputError(
            f"{message} for {players} players", position if position.file else self._map
        )

    def _placed(self, seats: list[Seat]) -> list[TakenSeat]:
        if len(seats) > len(self._starts):
            raise self._too_many(len(seats), seats[len(self._starts)].position)
        free = list(self._starts)
        for seat in seats:
            if seat.start in free:
                free.remove(seat.start)
            elif seat.start is not None:
                problem = "is taken twice" if seat.start in self._starts else "is not on the map"
                message = f"start {seat.start + 1} (waypoint {seat.start}) {problem}"
                hint = f"The starts are {listed([str(start + 1) for start in self._starts])}."
                raise InputError(message, seat.start_position, hint)
        return [self._take(s, free.pop(0) if s.start is None else s.start) for s in seats]

    def _take(self, seat: Seat, start: int) -> TakenSeat:
        if seat.side:
            return TakenSeat(seat, start, self._country(seat.side, seat.position))
        for house in self._request.houses:
            if house.name.lower() == house_at(start).lower() and house.acts_like:
                return TakenSeat(seat, start, self._country(house.acts_like, house.position))
        turn = self._starts.index(start) % len(self._playable)
        return TakenSeat(seat, start, self._playable[turn])

    def _country(self, name: str, position: Position) -> int:
        number = self._countries.named_or_numbered(name)
        if number == NO_COUNTRY:
            known = [self._countries.ids[each] for each in self._playable]
            sides = [f"{each} ({n})" for each, n in zip(known, self._playable, strict=True)]
            hint = near_miss(name, known) or f"The sides are {listed(sides, most=20)}."
            raise InputError(f"the rules have no side {name}", position, hint)
        return number

    def _seat_player(self) -> None:
        """A country names its first seat. If it has none, the first of all changes sides."""
        name = self._request.player or house_at(self.seats[0].start)
        country = self._countries.number(name)
        for index, seat in enumerate(self.seats):
            is_of_country = seat.country == country and not seat.wanted.fixed
            if is_of_country or name.lower() == house_at(seat.start).lower():
                self.seats[index] = seat._replace(is_player=True)
                return
        if country in self._playable:
            self.seats[0] = self.seats[0]._replace(is_player=True, country=country)
