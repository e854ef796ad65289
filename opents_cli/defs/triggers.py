"""A map's triggers, tags and variables.

Rows are kept as they are written, dangling references included, so that checks can point at them.
"""

import struct
from typing import Final, NamedTuple

from opents_cli.core.problems import Position
from opents_cli.core.words import labelled
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.comparisons import VARIABLE_TESTS
from opents_cli.defs.catalogue.events import STANDING
from opents_cli.defs.dialects import Dialect
from opents_cli.defs.teams import TeamBook, TeamType
from opents_cli.defs.waypoints import NO_WAYPOINT, waypoint_number
from opents_cli.formats.ini_stack import Row, Section
from opents_cli.formats.ini_values import is_none, leading_integer, read_list

VOLATILE: Final = 0
SEMI_PERSISTENT: Final = 1
PERSISTENT: Final = 2
PERSISTENCE_NAMES: Final = ("volatile", "semi-persistent", "persistent")

ANY_HOUSE: Final = -1

# What the second field of an event or action says that the third one holds.
HOLDS_NUMBER: Final = 0
HOLDS_TEAM: Final = 1
HOLDS_TRIGGER: Final = 2
HOLDS_TAG: Final = 3
HOLDS_TEAM_AND_TIME: Final = 4

EVENT_FIELDS: Final = 3
ACTION_FIELDS: Final = 8
_LONG_EVENT_FIELDS: Final = {2: 4, 3: 4, 4: 5, 5: 6, 6: 7}
"""By an event's second field, where the engine has long events."""


def split_entries(fields: list[str], is_events: bool, dialect: Dialect) -> list[list[str]]:
    """The whole events or actions among the fields that follow a row's count."""
    entries: list[list[str]] = []
    start = 0
    while start + 1 < len(fields):
        size = EVENT_FIELDS if is_events else ACTION_FIELDS
        if is_events and dialect.has_long_events:
            size = _LONG_EVENT_FIELDS.get(leading_integer(fields[start + 1]), size)
        # The last action may leave out its waypoint.
        if start + size <= len(fields) + (not is_events):
            entries.append(fields[start : start + size])
        start += size
    return entries


class Event:
    def __init__(self, fields: list[str], position: Position, dialect: Dialect) -> None:
        self.fields: Final = fields
        self.position: Final = position
        self.number: Final = leading_integer(fields[0])
        self.code: Final = leading_integer(fields[1])
        self.parameter: Final = fields[2]
        is_long = len(fields) > EVENT_FIELDS
        self.value: Final = (
            leading_integer(fields[2]) if self.code == HOLDS_NUMBER or is_long else 0
        )
        self.second_value: Final = leading_integer(fields[3]) if is_long else 0
        kind = dialect.event_kind(self.number)
        self.kind: Final = kind
        """None for a number that the engine does not know, or whose event is not simulated."""
        self.holds: Final = STANDING if kind is None else kind.holds
        self.starts_remembering: Final = kind is not None and kind.starts_remembering
        self.is_unmodelled: Final = self.number in dialect.unmodelled_events

    def variables(self) -> list[tuple[bool, int]]:
        """Those that it tests: whether each is global, and its number."""
        kind, test = self.kind, VARIABLE_TESTS.get(self.number)
        if kind is None:
            return []
        sides = [(kind.argument, self.value), (test.right if test else None, self.second_value)]
        return [
            (argument is Argument.GLOBAL, number)
            for argument, number in sides
            if argument is Argument.GLOBAL or argument is Argument.LOCAL
        ]

    def team(self, teams: TeamBook) -> TeamType | None:
        """By ID or by editor name."""
        return teams.named(self.parameter) if self.code == HOLDS_TEAM else None


class Action:
    def __init__(self, fields: list[str], position: Position, dialect: Dialect) -> None:
        """The last of the eight fields may be missing."""
        self.fields: Final = fields
        self.position: Final = position
        self.number: Final = leading_integer(fields[0])
        self.kind: Final = dialect.action_kind(self.number)
        """None for a number that the engine does not know, or whose action is not simulated."""
        self.is_unmodelled: Final = self.number in dialect.unmodelled_actions
        self.code: Final = leading_integer(fields[1])
        self.parameter: Final = fields[2]
        self.area: Final = [leading_integer(field) for field in fields[3:7]]
        """The x, y, width and height fields."""
        self.last: Final = fields[7] if len(fields) == ACTION_FIELDS else "A"
        timed = self.code == HOLDS_TEAM_AND_TIME
        written = self.last if timed else self.parameter if self.code == HOLDS_NUMBER else ""
        self.value: Final = leading_integer(written)
        self.waypoint: Final = (
            NO_WAYPOINT if timed else waypoint_number(self.last, dialect.waypoint_letters)
        )

    def list_position(self) -> int | None:
        """A reference of under three characters counts along a list instead of naming an ID."""
        number = leading_integer(self.parameter)
        return number if number == -1 or len(self.parameter) < 3 else None

    def team(self, teams: TeamBook) -> TeamType | None:
        if self.code not in (HOLDS_TEAM, HOLDS_TEAM_AND_TIME):
            return None
        index = self.list_position()
        return teams.find(self.parameter) if index is None else teams.team_at(index)

    def fraction(self) -> float:
        """The game reads the bits of the whole number as a float: 1036831948 is about 0.1."""
        number: float = struct.unpack("<f", struct.pack("<i", self.value))[0]
        return number


class TriggerType:
    def __init__(
        self, row: Row, event_row: Row | None, action_row: Row | None, heeds_difficulty: bool
    ) -> None:
        fields = _padded(row, ["<none>", "<none>", "", "0", "1", "1", "1", "0"])
        self.id: Final = row.key
        self.row: Final = row
        self.position: Final = row.position
        self.event_row: Final = event_row
        self.action_row: Final = action_row
        self.house: Final = "" if is_none(fields[0]) else fields[0]
        """Empty stands for the first house of the rules."""
        self.link: Final = "" if is_none(fields[1]) else fields[1]
        self.name: Final = fields[2]
        self.starts_enabled: Final = leading_integer(fields[3]) == 0
        self.ticked: Final = [leading_integer(field) != 0 for field in fields[4:7]]
        self.difficulties: Final = self.ticked if heeds_difficulty else [True, True, True]
        """Whether it exists on easy, normal and hard."""
        self.transfers: Final = leading_integer(fields[7]) != 0
        self.events: Final[list[Event]] = []
        self.actions: Final[list[Action]] = []
        """Both are in the order they are written."""

    def label(self) -> str:
        return labelled(self.id, self.name)


class TagType:
    def __init__(self, row: Row) -> None:
        fields = _padded(row, ["0", "", "<none>"])
        self.id: Final = row.key
        self.row: Final = row
        self.position: Final = row.position
        self.persistence: Final = leading_integer(fields[0])
        self.name: Final = fields[1]
        self.trigger: Final = "" if is_none(fields[2]) else fields[2]
        self.chain: Final[list[TriggerType]] = []
        """Its trigger, then each linked one, stopping short of a repeat."""
        self.links_in_a_ring = False

    def label(self) -> str:
        return labelled(self.id, self.name)

    def attaches(self) -> int:
        """The attachments that any event of its chain permits, as bits."""
        bits = 0
        for trigger in self.chain:
            for event in trigger.events:
                bits |= 0 if event.kind is None else event.kind.attaches
        return bits

    def has_event(self, number: int) -> bool:
        return any(event.number == number for each in self.chain for event in each.events)

    def has_action(self, number: int) -> bool:
        return any(action.number == number for each in self.chain for action in each.actions)


class CellTag(NamedTuple):
    cell: int
    """NO_CELL for a number that fits no map."""
    tag: str
    position: Position


class Variable(NamedTuple):
    number: int
    name: str
    starts_set: bool
    row: Row


class TriggerBook:
    def __init__(
        self,
        triggers: list[TriggerType],
        tags: list[TagType],
        cell_tags: list[CellTag],
        variables: list[Variable],
        tutorial: Section,
    ) -> None:
        self.triggers: Final = triggers
        self.tags: Final = tags
        self.cell_tags: Final = cell_tags
        self.variables: Final = variables
        """The map's locals."""
        self.tutorial: Final = tutorial
        self._triggers: Final = {trigger.id.lower(): trigger for trigger in triggers}
        self._names: Final = {trigger.name.lower(): trigger for trigger in reversed(triggers)}
        self._tags: Final = {tag.id.lower(): tag for tag in tags}
        for tag in tags:
            self._follow_links(tag)

    def find(self, identifier: str) -> TriggerType | None:
        return self._triggers.get(identifier.lower())

    def find_tag(self, identifier: str) -> TagType | None:
        return self._tags.get(identifier.lower())

    def linked(self, reference: str) -> TriggerType | None:
        """A tag's trigger or a trigger's link, which may be an ID or an editor name."""
        return (self.find(reference) or self._names.get(reference.lower())) if reference else None

    def trigger_of(self, action: Action) -> TriggerType | None:
        if action.code != HOLDS_TRIGGER:
            return None
        index = action.list_position()
        if index is None:
            return self.find(action.parameter)
        return self.triggers[index] if 0 <= index < len(self.triggers) else None

    def tag_of(self, action: Action) -> TagType | None:
        if action.code != HOLDS_TAG:
            return None
        index = action.list_position()
        if index is None:
            return self.find_tag(action.parameter)
        return self.tags[index] if 0 <= index < len(self.tags) else None

    def tags_holding(self, trigger: TriggerType) -> list[TagType]:
        return [tag for tag in self.tags if trigger in tag.chain]

    def local_name(self, number: int) -> str:
        names = [variable.name for variable in self.variables if variable.number == number]
        return names[-1] if names else ""

    def _follow_links(self, tag: TagType) -> None:
        seen: dict[str, TriggerType] = {}
        trigger = self.linked(tag.trigger)
        while trigger is not None and trigger.id not in seen:
            seen[trigger.id] = trigger
            trigger = self.linked(trigger.link)
        tag.chain.extend(seen.values())
        tag.links_in_a_ring = trigger is not None


def _padded(row: Row, defaults: list[str]) -> list[str]:
    fields = read_list(row.value)
    return fields + defaults[len(fields) :]
