"""Looks up what a scenario names, by ID or editor name in any letter case, and gives its ID."""

from collections.abc import Callable, Iterable
from typing import Final

from opents_cli.core.geometry import cell_at, cell_text
from opents_cli.core.problems import NOWHERE, InputError, Position, near_miss
from opents_cli.core.words import listed
from opents_cli.defs.catalogue.object_missions import MISSION_NAMES, SELLING
from opents_cli.defs.catalogue.team_missions import TEAM_MISSIONS
from opents_cli.defs.game_data import GameData
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import Registry
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.trigger_wording import variable_name
from opents_cli.formats.ini_values import is_integer
from opents_cli.load.scenario.format import Cell, ScenarioEvent, ScenarioFile, Waypoint

_OBJECT_MISSIONS: Final = {str(number): name for number, name in enumerate(MISSION_NAMES)}


class UnknownNameError(InputError):
    """Nothing of the kind has that ID or name."""


class AmbiguousNameError(InputError):
    """Several things of the kind have that name."""


def _resolve(
    text: str,
    kind: str,
    ids: Iterable[str],
    name_of: Callable[[str], str],
    at: Position,
    shortlist: Callable[[str], list[str]] | None = None,
) -> str:
    """`name_of` is slow, so `shortlist` can narrow the IDs to those that may have the name."""
    ids, wanted = list(dict.fromkeys(ids)), text.strip().lower()
    if text in ids:
        return text
    found = [each for each in ids if each.lower() == wanted]
    if wanted and not found:
        likely = ids if shortlist is None else shortlist(wanted)
        found = [each for each in likely if name_of(each).strip().lower() == wanted]
    if len(found) > 1:
        raise AmbiguousNameError(
            f"more than one {kind} is called {text}",
            at,
            f"Use the ID: {listed(found, 'or', len(found))}.",
        )
    if not found:
        hint = near_miss(text, [*filter(None, map(name_of, ids)), *ids])
        raise UnknownNameError(f"there is no {kind} {text}", at, hint)
    return found[0]


def _among(text: str, kind: str, names: dict[str, str], at: Position) -> str:
    return _resolve(text, kind, names, names.__getitem__, at)


def _registered(text: str, kind: str, registry: Registry, at: Position) -> str:
    def name_of(identifier: str) -> str:
        return registry.section(identifier).text("Name")

    return _resolve(text, kind, registry.ids, name_of, at, registry.mentioning)


def _numbered(text: str) -> tuple[str, int] | None:
    """The parts of `TYPE#N`."""
    of_type, mark, number = text.rpartition("#")
    return (of_type, int(number)) if mark and is_integer(number) else None


def _own(text: str, ids: Iterable[str]) -> str | None:
    """The one of a scenario's own ids that this is, in any letter case."""
    matches = [each for each in ids if each.lower() == text.lower()]
    return text if text in matches else next(iter(matches), None)


class Names:
    """Each method raises an InputError, at the position given, for what cannot exist."""

    def __init__(self, data: GameData, file: ScenarioFile) -> None:
        self._data = data
        self._file = file
        self._built: dict[str, None] = {}
        self.add_built(file.events)
        self.renamed: dict[str, str] = {}
        """The scenario's ids for the objects that it found, by their ids until then."""

    def add_built(self, events: Iterable[ScenarioEvent]) -> None:
        """Learns the ids that `build` events give."""
        for event in events:
            if event.id in self._file.objects or event.id in self._built:
                raise InputError(f"two objects are named {event.id}", event.at("id"))
            if event.id is not None:
                self._built[event.id] = None

    def object(self, text: str, at: Position = NOWHERE) -> str:
        if text in self._file.objects:
            return text
        own = [*self._file.objects, *self._built]
        if found := _own(text, own):
            return found
        if numbered := _numbered(text):
            identifier = self._nth(self.object_type(numbered[0], at).id, numbered[1], at)
            return self.renamed.get(identifier, identifier)
        of_type = self._data.rules.find_type(text)
        hint = (
            f"Write {of_type.id}#1 for the first of that type, or {{type: {of_type.id}}} for all."
            if of_type
            else near_miss(text, own) or "Name it under objects, or write TYPE#N."
        )
        raise UnknownNameError(f"there is no object {text}", at, hint)

    def team(self, text: str, at: Position = NOWHERE) -> str:
        """A bare TeamType stands for the scenario's team of that type, or else for the first."""
        own = self._file.teams
        if found := _own(text, own):
            return found
        numbered = _numbered(text)
        try:
            of_type = self.team_type(text, at)
        except InputError as error:
            if numbered:
                return self._nth(self.team_type(numbered[0], at), numbered[1], at)
            if isinstance(error, AmbiguousNameError):
                raise
            hint = near_miss(text, own) or error.hint
            raise UnknownNameError(f"there is no team {text}", at, hint) from None
        raised = [each for each in own if self.team_type(own[each].type, own[each].at()) == of_type]
        if len(raised) > 1:
            raise AmbiguousNameError(
                f"more than one team is of type {text}", at, f"Use {listed(raised, 'or')}."
            )
        return raised[0] if raised else f"{of_type}#1"

    def team_type(self, text: str, at: Position = NOWHERE) -> str:
        return _registered(text, "TeamType", self._data.teams.team_list, at)

    def script(self, text: str, at: Position = NOWHERE) -> str:
        return _registered(text, "script", self._data.teams.script_list, at)

    def object_type(self, text: str, at: Position = NOWHERE) -> ObjectType:
        rules = self._data.rules
        found = rules.find_type(text)
        if found is not None:
            return found
        ids = [each for of_kind in rules.type_ids for each in of_kind]
        identifier = _resolve(
            text, "type", ids, lambda each: rules.ini.section(each).text("Name"), at
        )
        return self.object_type(identifier, at)

    def house(self, text: str, at: Position = NOWHERE) -> str:
        found = self._data.find_house(text)
        names = {house.id: house.name for house in self._data.houses}
        return _among(text, "house", names, at) if found is None else found.id

    def trigger(self, text: str, at: Position = NOWHERE) -> str:
        return _among(
            text, "trigger", {each.id: each.name for each in self._data.triggers.triggers}, at
        )

    def tag(self, text: str, at: Position = NOWHERE) -> str:
        return _among(text, "tag", {tag.id: tag.name for tag in self._data.triggers.tags}, at)

    def ai_trigger(self, text: str, at: Position = NOWHERE) -> str:
        return _among(text, "AI trigger", self._data.ai_triggers.names(), at)

    def variable(self, text: str, is_global: bool, at: Position = NOWHERE) -> int:
        slots = self._data.options.dialect.variable_slots
        kind = "global variable" if is_global else "local variable"
        if not is_integer(text):
            names = {str(each): variable_name(self._data, is_global, each) for each in range(slots)}
            return int(_among(text, kind, names, at))
        if not 0 <= int(text) < slots:
            hint = f"The game has numbers 0 to {slots - 1}."
            raise UnknownNameError(f"there is no {kind} {text}", at, hint)
        return int(text)

    def object_mission(self, text: str, at: Position = NOWHERE) -> int:
        if text.lower() == "deconstruction":
            return SELLING
        return int(_among(text, "mission", _OBJECT_MISSIONS, at))

    def team_mission(self, text: str, at: Position = NOWHERE) -> int:
        """Any number will do, because a script can hold one that the game does not know."""
        if is_integer(text):
            return int(text)
        names = {str(number): each.name.rstrip(".") for number, each in TEAM_MISSIONS.items()}
        return int(_among(text.rstrip("."), "team mission", names, at))

    def cell(self, written: Cell, at: Position = NOWHERE) -> int:
        if isinstance(written, Waypoint):
            if written.waypoint not in self._data.waypoints:
                raise InputError(f"there is no waypoint {written.waypoint}", at)
            return self._data.waypoints[written.waypoint]
        cell, terrain = cell_at(*written), self._data.terrain
        if terrain.area_of(cell) != OUTSIDE:
            return cell
        if terrain.isometric:
            raise InputError(f"cell {cell_text(cell)} is off the map", at, "A cell is [x, y].")
        last = cell_text(cell_at(terrain.columns - 1, terrain.rows - 1))
        hint = f"Its cells are [0, 0] to {last}: column, then row."
        raise InputError(f"cell {cell_text(cell)} is off the grid", at, hint)

    def _nth(self, type_id: str, number: int, at: Position) -> str:
        if number < 1:
            raise UnknownNameError(f"there is no {type_id}#{number}", at, "Numbering starts at 1.")
        return f"{type_id}#{number}"
