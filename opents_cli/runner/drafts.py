"""The parts that every scenario which we write for a map shares: its settings, and safe YAML."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Final

from opents_cli.core.clock import SECOND, clock_text
from opents_cli.core.paths import path_from
from opents_cli.core.problems import InputError, Position
from opents_cli.load.project import find_project, game_folders
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.format import SCENARIO_FORMAT
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.runner.run import Run

_BARE: Final = re.compile(r"[A-Za-z][A-Za-z0-9_./-]*|\.\./[A-Za-z0-9_./-]*")
_YAML_WORDS: Final = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")
_LOBBY_KEYS: Final = (
    *("computers", "side", "credits", "tech_level", "unit_count", "game_mode", "options"),
)


class Draft:
    """A scenario for a map, which is to be saved in a folder."""

    def __init__(self, map_path: Path, folder: Path, overrides: Overrides, turns: int) -> None:
        """`turns` is the default. Raises InputError for what is not a map."""
        project = find_project(map_path, folder)
        played = overrides._replace(
            game=game_folders(overrides.game, project).all(),
            engine=overrides.engine or (project.engine if project else None),
            turns=overrides.turns or turns,
        )
        self.scenario: Final = read_scenario(map_path, played)
        """The map as the written scenario will load it."""
        if not self.scenario.is_map:
            raise InputError("is a scenario, and init takes a map", Position(str(map_path)))
        self._folder = folder
        self._overrides = overrides
        self._project_names_game = project is not None and project.names_game

    def settings(self, run: Run, how: str, turns: int) -> Iterator[str]:
        """The opening keys. `how` ends the description, as in "with the player idle"."""
        scenario, map_path = run.scenario, Path(self.scenario.name)
        yield f"format: {SCENARIO_FORMAT}"
        yield f"description: {scalar(f'{run.data.title or map_path.name}, {how}.')}"
        yield f"map: {self._path(map_path)}"
        if not self._project_names_game:
            yield _game_line([self._path(game) for game in self._overrides.game])
        for key in ("mode", "player", "engine"):
            if value := getattr(self._overrides, key):
                yield f"{key}: {scalar(value)}"
        yield f"difficulty: {scenario.request.difficulty}"
        values = {key: getattr(self._overrides, key) for key in _LOBBY_KEYS}
        if lobby := {key: value for key, value in values.items() if value not in (None, ())}:
            yield f"lobby: {json.dumps(lobby, ensure_ascii=False)}"
        yield f"seed: {scenario.seed}"
        yield f"turns: {turns}  # {clock_text(turns)}, at {SECOND} to the second"
        if scenario.past_outcome:
            yield "past_outcome: true"
        if not run.data.terrain.exact:
            yield "terrain: approximate  # the game folder lacks some of this map's tiles"

    def _path(self, path: Path) -> str:
        return scalar(path_from(self._folder, path))


def _game_line(games: list[str]) -> str:
    if games:
        return f"game: {games[0] if len(games) == 1 else '[' + ', '.join(games) + ']'}"
    return "# game: ../TiberianSun  # without it, OPENTS_GAME or the game folder above the map"


def trigger_scalar(run: Run, identifier: str) -> str:
    trigger = run.data.triggers.find(identifier)
    return scalar(best_name(identifier, trigger.name if trigger else "", run.names.trigger))


def best_name(identifier: str, name: str, resolve: Callable[[str], str]) -> str:
    """The editor name, where it leads back to the ID."""
    try:
        return name if name.isprintable() and resolve(name) == identifier else identifier
    except InputError:
        return identifier


def scalar(text: str) -> str:
    """As a YAML scalar that any reader takes for this text."""
    if _BARE.fullmatch(text) and text.lower() not in _YAML_WORDS:
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def comment(text: str) -> str:
    return "# " + "".join(character if character.isprintable() else " " for character in text)
