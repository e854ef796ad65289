"""The file being checked, loaded as the game would load it."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Final

import opents_cli.rules
from opents_cli.core.problems import NOWHERE, InputError, Notices, Position
from opents_cli.core.words import listed
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.kinds import REGISTRIES
from opents_cli.defs.setup import STOCK_ENGINE, HouseSetup
from opents_cli.defs.stage import Stage
from opents_cli.defs.teams import TEAM_LISTS
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack, Row
from opents_cli.lint.plot import Plot
from opents_cli.lint.references import MEMBER, Reference, references_of
from opents_cli.lint.roster import Roster, teams_defined_in
from opents_cli.lint.supply import Supply
from opents_cli.load.files import read_ini_file
from opents_cli.load.game import GAME_VARIABLE, find_game
from opents_cli.load.layers import Layers
from opents_cli.load.request import Grid, Overrides, StageRequest
from opents_cli.load.stage import load_stage, stage_from
from opents_cli.trace.records import STORY

if TYPE_CHECKING:
    from opents_cli.sim.state.world import World

MAP_SUFFIXES: Final = (".map", ".mpr")
GAME_FILES: Final = ("rules.ini", "firestrm.ini", "ai.ini", "aifs.ini")
_PACKED: Final = ("IsoMapPack5", "OverlayPack", "OverlayDataPack", "PreviewPack", "Digest")
_BUNDLED: Final = Path(opents_cli.rules.__file__).parent
_LAYERED_SECTIONS: Final = (*TEAM_LISTS, *REGISTRIES, "AITriggerTypes", "General", "AI")
"""A file with none of them, such as the art, is checked as text alone."""
_MOST_TYPOS: Final = 3
_FIRESTORM_FILES: Final = ("firestrm.ini", "aifs.ini")
_FIRESTORM: Final = IniFile("", "[Basic]\nRequiredAddOn=1")


class Subject:
    def __init__(self, path: Path, overrides: Overrides, with_notes: bool) -> None:
        self.file = read_ini_file(path)
        self.sections = [each for each in self.file.sections.values() if each.name not in _PACKED]
        """Without those that only an editor writes, which are most of a map's bytes."""
        self.with_notes = with_notes
        self.is_map = path.suffix.lower() in MAP_SUFFIXES or "Map" in self.file.sections
        self.is_rules = not self.is_map and any(t in self.file.sections for t in REGISTRIES)
        if not self.is_map and not self.file.sections:
            hint = "Name a map, an AI or rules file, or a game folder."
            raise InputError(
                "this is not an INI file: it has no section", Position(str(path)), hint
            )
        request = StageRequest(game=list(overrides.game), engine=overrides.engine or STOCK_ENGINE)
        self.is_stock = request.engine == STOCK_ENGINE
        request = replace(request, map=path) if self.is_map else _alone(request, path, self.file)
        self._layers = Layers(request, Notices())
        self._game_lists: dict[str, list[str]] = {}
        self.is_mission = self.is_map and self._layers.options.campaign
        self._request, self.stage = _load(self._layers, request)

        own_teams = teams_defined_in(self.file, self.stage.teams)
        self.plot = Plot(self.stage, own_teams)
        self.roster = Roster(self.file, self.is_map, self.plot, own_teams)
        self.supply = Supply(self.roster)
        self.lacks_game = not overrides.game and _BUNDLED in request.game and not self.is_rules
        """It is checked against the bundled rules, for want of any others."""
        if self.lacks_game:
            self._refuse_if_for_other_rules()

    def _refuse_if_for_other_rules(self) -> None:
        names = [each.name for each in self.references.get(MEMBER, [])]
        unknown = [name for name in dict.fromkeys(names) if not self.stage.rules.find_type(name)]
        if len(unknown) > _MOST_TYPOS:
            raise InputError(
                f"no folder above it has the game's rules, and the bundled ones lack "
                f"{listed(unknown, most=_MOST_TYPOS)}",
                Position(self.file.name),
                f"Name the folder that the game is installed in with --game DIR or {GAME_VARIABLE}.",
            )

    def values(self, title: str) -> dict[str, str]:
        """The values of a section in this file alone."""
        section = self.file.sections.get(title)
        return {} if section is None else section.values()

    def rows(self, title: str) -> list[Row]:
        """The same with their positions, which takes longer."""
        section = self.file.sections.get(title)
        if section is None:
            return []
        return [Row(key, value, section.position(key)) for key, value in section.values().items()]

    def game_list(self, title: str, *names: str) -> list[str]:
        """The IDs that a list in other files of the game registers. Empty if it has none."""
        if title not in self._game_lists:
            files = self._layers.found("text", *[(name, True) for name in names])
            self._game_lists[title] = IniStack(files, Notices()).section(title).registered()
        return self._game_lists[title]

    @cached_property
    def references(self) -> dict[Argument | str, list[Reference]]:
        """By the kind of thing that they name."""
        by_kind: dict[Argument | str, list[Reference]] = {}
        for reference in references_of(self.roster):
            by_kind.setdefault(reference.kind, []).append(reference)
        return by_kind

    @cached_property
    def player(self) -> HouseSetup | None:
        """None unless this is a mission whose `Player=` is a house."""
        if not self.is_mission or self._request.player:
            return None
        return next(house for house in self.stage.houses if house.human)

    @cached_property
    def world(self) -> "World":
        """The map before its first turn. Unpacking it is slow, so only notes may ask for it."""
        from opents_cli.sim.engine.simulation import Simulation

        return Simulation(load_stage(self._request), seed=0, detail=STORY).world


def _alone(request: StageRequest, path: Path, file: IniFile) -> StageRequest:
    """An AI or rules file has no map. It replaces its namesake in the game, or else lies on top."""
    game = request.game or [find_game(path) or _BUNDLED]
    name = path.name.lower()
    if name in GAME_FILES:
        game, ini = [*game, path], [_FIRESTORM] if name in _FIRESTORM_FILES else []
    else:
        ini = [file] if any(title in file.sections for title in _LAYERED_SECTIONS) else []
    return replace(request, grid=Grid(["."], NOWHERE), game=game, ini=ini, mode="skirmish")


def _load(layers: Layers, request: StageRequest) -> tuple[StageRequest, Stage]:
    """A map without its player or its start points cannot run, but the rest can be checked."""
    try:
        return request, stage_from(layers, request, ground=False)
    except InputError:
        for house in layers.rules.section("Houses").registered()[:1]:
            lenient = replace(request, mode="campaign", player=house)
            with suppress(InputError):
                return lenient, load_stage(lenient, ground=False)
        raise
