"""Builds the `Lobby` of a scenario, and applies the command line to it."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Final

from opents_cli.core.problems import NOWHERE, InputError
from opents_cli.defs.setup import DIFFICULTIES, START_POSITIONS
from opents_cli.load.client.settings import FIRESTORM, checked_setting
from opents_cli.load.request import Lobby, Overrides, Seat
from opents_cli.load.scenario.format import LobbyEntry, ScenarioFile, SeatEntry
from opents_cli.load.scenario.paths import as_list

if TYPE_CHECKING:
    from opents_cli.load.scenario.yaml_nodes import Node

_SETTINGS: Final = {
    "credits": "Credits",
    "tech_level": "TechLevel",
    "unit_count": "UnitCount",
    "bases": "Bases",
    "short_game": "ShortGame",
    "firestorm": FIRESTORM,
}
"""spawn.ini's key for each of ours."""
_SEAT_NAME: Final = re.compile(r"\bspawn([1-8])\b|<player @ ([a-h])>", re.IGNORECASE)


def lobby_of(file: ScenarioFile) -> Lobby:
    if file.map is None:
        return Lobby()
    entry = file.lobby or LobbyEntry()
    if entry.seats and entry.computers is not None:
        raise InputError("a lobby takes seats or computers, not both", entry.at("computers"))
    if len(entry.seats) > START_POSITIONS:
        message = f"a lobby has at most {START_POSITIONS} seats"
        raise InputError(message, entry.seats[START_POSITIONS].at())
    return Lobby(
        position=entry.at(),
        seats=list(map(_seat, entry.seats)),
        computers=entry.computers,
        side=entry.side or "",
        named_starts=_named_starts(_texts(file.given())),
        settings=_settings(entry),
        game_mode=entry.game_mode or "",
        options=as_list(entry.options),
        client=entry.client,
    )


def overridden_lobby(lobby: Lobby, overrides: Overrides) -> Lobby:
    if overrides.computers is not None:
        lobby = lobby._replace(seats=(), computers=overrides.computers)
    return lobby._replace(
        side=overrides.side or lobby.side,
        named_starts=[*lobby.named_starts, *_named_starts([overrides.player or ""])],
        settings={**lobby.settings, **_settings(overrides)},
        game_mode=overrides.game_mode or lobby.game_mode,
        options=[*lobby.options, *overrides.options],
    )


def _seat(entry: SeatEntry) -> Seat:
    return Seat(
        entry.at(),
        side=entry.side or "",
        difficulty=None if entry.difficulty is None else DIFFICULTIES.index(entry.difficulty),
        start=None if entry.start is None else entry.start - 1,
        start_position=entry.at("start"),
        allies=[f"Spawn{name}" if name.isdigit() else name for name in as_list(entry.allies)],
        human=entry.human,
    )


def _settings(choices: LobbyEntry | Overrides) -> dict[str, str]:
    values = {key: getattr(choices, name, None) for name, key in _SETTINGS.items()}
    settings: dict[str, str] = {}
    for key, value in values.items():
        if value is not None:
            settings |= checked_setting(key, str(value), NOWHERE)
    return settings


def _named_starts(texts: Iterable[str]) -> list[int]:
    found = (match for text in texts for match in _SEAT_NAME.finditer(text))
    return sorted({int(m[1]) - 1 if m[1] else ord(m[2].lower()) - ord("a") for m in found})


def _texts(value: "str | list[Node] | dict[str, Node] | None") -> Iterator[str]:
    """Every key and value of a scenario."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from value
        yield from _texts(list(value.values()))
    elif value is not None:
        for node in value:
            yield from _texts(node.value)
