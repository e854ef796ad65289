"""The file being checked, with what the checks have worked out about it."""

from functools import cached_property
from typing import TYPE_CHECKING, Final

from opents_cli.core.problems import InputError, Notices, Position
from opents_cli.core.words import listed
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.setup import HouseSetup
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack, Row
from opents_cli.lint.definitions import Definitions
from opents_cli.lint.loading import Loaded
from opents_cli.lint.references import MEMBER, Reference, references_of
from opents_cli.load.game import GAME_VARIABLE
from opents_cli.load.game_data import load_game_data
from opents_cli.trace.records import STORY

if TYPE_CHECKING:
    from opents_cli.sim.state.world import World

_PACKED: Final = ("IsoMapPack5", "OverlayPack", "OverlayDataPack", "PreviewPack", "Digest")
_MOST_TYPOS: Final = 3


class Subject:
    def __init__(self, loaded: Loaded, with_notes: bool) -> None:
        self.file, self._layers, self._request, self.data, self.lacks_game = loaded
        self.sections = [each for each in self.file.sections.values() if each.name not in _PACKED]
        """Without those that only an editor writes, which are most of a map's bytes."""
        self.with_notes = with_notes
        self.dialect = self.data.options.dialect
        self.is_map = self._request.map is not None
        self.is_mission = self.is_map and self._layers.options.campaign
        self.defined = Definitions(self.file, self.is_map, self.data)
        self.model = self.defined.model
        self.graph, self.supply = self.model.graph, self.model.supply
        self._game_lists: dict[str, list[str]] = {}
        if self.lacks_game:
            self._refuse_if_for_other_rules()

    def values(self, title: str) -> dict[str, str]:
        """The values of a section in this file alone."""
        section = self.file.sections.get(title)
        return {} if section is None else section.values()

    def position(self, title: str, key: str = "") -> Position:
        return self.file.sections[title].position(key)

    def rows(self, title: str) -> list[Row]:
        """The values with their positions, which takes longer."""
        values = self.values(title)
        return [Row(key, value, self.position(title, key)) for key, value in values.items()]

    def game_files(self, *names: str) -> list[IniFile]:
        """Those of these that the game has."""
        return self._layers.found("text", *[(name, True) for name in names])

    def game_list(self, title: str, *names: str) -> list[str]:
        """The IDs that a list in other files of the game registers. Empty if it has none."""
        if title not in self._game_lists:
            files = self.game_files(*names)
            self._game_lists[title] = IniStack(files, Notices()).section(title).registered()
        return self._game_lists[title]

    @cached_property
    def references(self) -> dict[Argument | str, list[Reference]]:
        """By the kind of thing that they name."""
        by_kind: dict[Argument | str, list[Reference]] = {}
        for reference in references_of(self.defined):
            by_kind.setdefault(reference.kind, []).append(reference)
        return by_kind

    @cached_property
    def player(self) -> HouseSetup | None:
        """None unless this is a mission whose `Player=` is a house."""
        if not self.is_mission or self._request.player:
            return None
        return next(house for house in self.data.houses if house.human)

    @cached_property
    def world(self) -> "World":
        """The map before its first turn. Unpacking it is slow, so only notes may ask for it."""
        from opents_cli.sim.engine.simulation import Simulation

        return Simulation(load_game_data(self._request), seed=0, detail=STORY).world

    def _refuse_if_for_other_rules(self) -> None:
        names = dict.fromkeys(each.name for each in self.references.get(MEMBER, []))
        unknown = [name for name in names if not self.data.rules.find_type(name)]
        if len(unknown) > _MOST_TYPOS:
            raise InputError(
                "no folder above it has the game's rules, and the bundled ones lack "
                + listed(unknown, most=_MOST_TYPOS),
                Position(self.file.name),
                f"Name the game's folder with --game DIR or {GAME_VARIABLE}.",
            )
