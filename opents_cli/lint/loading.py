"""Loading a file for checking: a map as a run loads it, anything else with no map."""

from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

from opents_cli.core.problems import NOWHERE, InputError, Notices, Position
from opents_cli.defs.game_data import GameData
from opents_cli.defs.kinds import REGISTRIES
from opents_cli.defs.teams import TEAM_LISTS
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack
from opents_cli.lint.type_cache import rules_of
from opents_cli.load.files import read_ini_file
from opents_cli.load.game import find_game
from opents_cli.load.game_data import game_data_from, load_game_data
from opents_cli.load.layers import Layers, bundled_rules
from opents_cli.load.map.file import MAP_SUFFIXES
from opents_cli.load.project import find_project
from opents_cli.load.request import Grid, LoadRequest, Lobby, Overrides
from opents_cli.load.scenario.request import overridden

GAME_FILES: Final = ("rules.ini", "firestrm.ini", "ai.ini", "aifs.ini")
_FIRESTORM_FILES: Final = ("firestrm.ini", "aifs.ini")
_FIRESTORM: Final = IniFile("", "[Basic]\nRequiredAddOn=1")
_FULL: Final = Lobby(computers="all", client=False)
"""A map is checked as its author wrote it, with every start position taken."""
_LAYERED_SECTIONS: Final = (*TEAM_LISTS, *REGISTRIES, "AITriggerTypes", "General", "AI")
"""A file with none of them, such as the art, is checked as text alone."""


class Loaded(NamedTuple):
    file: IniFile
    layers: Layers
    request: LoadRequest
    data: GameData
    lacks_game: bool
    """It is checked against the bundled rules, for want of any others."""


def load_for_checking(path: Path, overrides: Overrides, with_notes: bool) -> Loaded:
    file = read_ini_file(path)
    request = overridden(LoadRequest(), overrides._replace(mode=None), find_project(path))
    if path.suffix.lower() in MAP_SUFFIXES or "Map" in file.sections:
        return _map(file, request._replace(map=path, mode=overrides.mode, lobby=_FULL), with_notes)
    if not file.sections:
        hint = "Name a map, an AI or rules file, or a game folder."
        raise InputError("this is not an INI file: it has no section", Position(str(path)), hint)
    return _without_map(path, file, request)


def _map(file: IniFile, request: LoadRequest, with_notes: bool) -> Loaded:
    layers = Layers(request, Notices())
    own = layers.map.section("AITriggerTypes").rows()
    # The game has hundreds, and only a note, or a map that redefines one, has a use for them.
    if not with_notes and not any(layers.ai.section("AITriggerTypes").has(row.key) for row in own):
        layers.ai = IniStack([], layers.notices)
    try:
        data = game_data_from(
            layers, request, ground=False, rules=rules_of(layers, layers.map_file or file)
        )
    except InputError:
        # A map without its player or its start points cannot run, but the rest can be checked.
        for house in layers.rules.section("Houses").registered()[:1]:
            lenient = request._replace(mode="campaign", player=house)
            with suppress(InputError):
                return Loaded(file, layers, lenient, load_game_data(lenient, ground=False), False)
        raise
    return Loaded(file, layers, request, data, False)


def _without_map(path: Path, file: IniFile, request: LoadRequest) -> Loaded:
    """A file named as one of the game's replaces it. Any other is layered over them all."""
    folders = request.game or [found for found in [find_game(path)] if found]
    game, name = folders or [bundled_rules()], path.name.lower()
    if name in GAME_FILES:
        game, ini = [*game, path], [_FIRESTORM] if name in _FIRESTORM_FILES else []
    else:
        ini = [file] if any(title in file.sections for title in _LAYERED_SECTIONS) else []
    request = request._replace(grid=Grid(["."], NOWHERE), game=game, ini=ini, mode="skirmish")
    layers = Layers(request, Notices())
    return Loaded(file, layers, request, game_data_from(layers, request), not folders)
