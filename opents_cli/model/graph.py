"""What causes what in a mission: its triggers, tags, variables, team scripts and outcomes.

Whatever only play can decide is taken to happen, so a "never" here is certain. Each answer is
worked out when it is first asked for.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Final, NamedTuple

from opents_cli.defs.catalogue import actions, events, team_missions
from opents_cli.defs.catalogue.events import GENERAL_LIST, HOUSE_LIST, ON_CELL, ON_OBJECT
from opents_cli.defs.game_data import GameData
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.defs.teams import ScriptLine, TeamType
from opents_cli.defs.triggers import (
    PERSISTENT,
    SEMI_PERSISTENT,
    Action,
    Event,
    TagType,
    TriggerType,
)

EVERY_DIFFICULTY: Final = 0b111
"""Sets of difficulties are bits, easy lowest."""
LISTS: Final = GENERAL_LIST | HOUSE_LIST
MOMENTS: Final = (events.MOMENT, events.FLEETING)
VARIABLE_SETTERS: Final = {
    events.GLOBAL_SET: (actions.SET_GLOBAL, team_missions.SET_GLOBAL),
    events.GLOBAL_CLEAR: (actions.CLEAR_GLOBAL, team_missions.CLEAR_GLOBAL),
    events.LOCAL_SET: (actions.SET_LOCAL, team_missions.SET_LOCAL),
    events.LOCAL_CLEAR: (actions.CLEAR_LOCAL, team_missions.CLEAR_LOCAL),
}
"""By event, the action and the team mission that meet it."""


class TriggerAction(NamedTuple):
    trigger: TriggerType
    action: Action


class TeamLine(NamedTuple):
    team: TeamType
    number: int
    """Its place in the team's script."""
    line: ScriptLine


def difficulties_of(trigger: TriggerType) -> int:
    easy, normal, hard = trigger.difficulties
    return easy | normal << 1 | hard << 2


def fixed_time(trigger: TriggerType) -> int | None:
    """The second at which it fires, if that depends on nothing that happens in the mission."""
    timers = events.ELAPSED_TIME, events.SCENARIO_TIME
    given = events.ANY_EVENT, events.GLOBAL_SET, events.GLOBAL_CLEAR
    if not trigger.starts_enabled or any(e.number not in timers + given for e in trigger.events):
        return None
    return max([0, *[event.value for event in trigger.events if event.number in timers]])


def moments_apart(trigger: TriggerType, tag: TagType) -> list[Event]:
    """Momentary events that would have to arrive in one offer, although an offer names only one."""
    remembering = tag.persistence == PERSISTENT
    unmarked: dict[int, Event] = {}
    for event in reversed(trigger.events):
        if event.holds not in MOMENTS:
            remembering = remembering or event.starts_remembering
        elif event.holds == events.FLEETING or not (remembering or event.starts_remembering):
            unmarked[event.number] = event
    return list(reversed(unmarked.values())) if len(unmarked) > 1 else []


class TriggerGraph:
    def __init__(self, data: GameData, own_teams: Sequence[TeamType] | None = None) -> None:
        """With `own_teams`, any other TeamType counts only if an action names it."""
        self.data = data
        self.book = data.triggers
        self.triggers = self.book.triggers
        self._own_teams = own_teams
        self.actions = [
            TriggerAction(each, action) for each in self.triggers for action in each.actions
        ]
        self._numbered: defaultdict[int, list[TriggerAction]] = defaultdict(list)
        for each in self.actions:
            self._numbered[each.action.number].append(each)
        self._extensions = [each for each in self.actions if each.action.kind is None]
        self.is_extended = bool(self._extensions)
        """It has an action that only another engine knows, which might do anything."""
        self._causes: dict[int, dict[object, list[TriggerType]]] = {}
        self._teams_with: dict[TagType, list[TeamType]] = {}

    def numbered(self, *numbers: int) -> list[TriggerAction]:
        return [each for number in numbers for each in self._numbered.get(number, [])]

    def fired(self, *numbers: int) -> list[TriggerAction]:
        """The actions of these numbers that can ever run."""
        return [each for each in self.numbered(*numbers) if self.live[each.trigger]]

    def causes(self, number: int, target: object) -> list[TriggerType]:
        """The triggers with an action of this number on a trigger, tag, TeamType or number."""
        if number not in self._causes:
            by_target = self._causes[number] = {}
            maybe = self._extensions if number == actions.ENABLE_TRIGGER else []
            for trigger, action in self.numbered(number) + maybe:
                named = self.book.trigger_of(action) or self.book.tag_of(action)
                key = named or action.team(self.data.teams) or action.value
                by_target.setdefault(key, []).append(trigger)
        return self._causes[number].get(target, [])

    def acting_on(self, number: int, house: HouseSetup) -> list[TriggerType]:
        """The triggers with an action of this number on a house, by any of its numbers."""
        found = [
            trigger
            for trigger, action in self.numbered(number)
            if self.data.house_numbered(action.value) is house
        ]
        return list(dict.fromkeys(found))

    def lines(self, mission: int) -> list[TeamLine]:
        return self._lines.get(mission, [])

    def setters(self, event_number: int, variable: int) -> tuple[list[TriggerType], list[TeamLine]]:
        """What can meet an event that tests a variable."""
        action, mission = VARIABLE_SETTERS[event_number]
        lines = [each for each in self.lines(mission) if each.line.argument == variable]
        return list(dict.fromkeys(self.causes(action, variable))), lines

    def local_is_free(self, number: int) -> bool:
        """Whether something other than a Local Set action can have it set."""
        starts_set = any(v.starts_set and v.number == number for v in self.book.variables)
        return starts_set or self.is_extended or bool(self.setters(events.LOCAL_SET, number)[1])

    def endings(self, player: HouseSetup, won: bool) -> tuple[list[TriggerAction], list[TeamLine]]:
        """What declares that the player has won, or lost."""
        by_house = [
            each
            for each in self.numbered(actions.WINNER_IS, actions.LOSER_IS)
            if (self.data.house_numbered(each.action.value) is player)
            == (won == (each.action.number == actions.WINNER_IS))
        ]
        outright = (actions.ANNOUNCE_WIN, actions.FORCE_END) if won else (actions.ANNOUNCE_LOSE,)
        mission = team_missions.PLAYER_WINS if won else team_missions.PLAYER_LOSES
        return by_house + self.numbered(*outright), self.lines(mission)

    def owner(self, trigger: TriggerType) -> HouseSetup | None:
        name = trigger.house
        return self.data.find_house(name) if name else self.data.house_numbered(0)

    @cached_property
    def teams(self) -> list[TeamType]:
        """Those whose scripts and tags count."""
        if self._own_teams is None:
            return self.data.teams.team_types()
        named = filter(None, [each.action.team(self.data.teams) for each in self.actions])
        return list(dict.fromkeys([*self._own_teams, *named]))

    @cached_property
    def tags_of(self) -> defaultdict[TriggerType, list[TagType]]:
        tags: defaultdict[TriggerType, list[TagType]] = defaultdict(list)
        for tag in self.book.tags:
            for trigger in tag.chain:
                tags[trigger].append(tag)
        return tags

    @cached_property
    def objects_with(self) -> defaultdict[str, list[Placement]]:
        """By tag ID in lower case."""
        objects: defaultdict[str, list[Placement]] = defaultdict(list)
        for placement in self.data.placements:
            objects[placement.tag.lower()].append(placement)
        return objects

    @cached_property
    def on_cells(self) -> set[str]:
        """Tag IDs in lower case."""
        return {cell_tag.tag.lower() for cell_tag in self.book.cell_tags}

    def teams_with(self, tag: TagType) -> list[TeamType]:
        """Only those of a file that has the tag's ID are read: an AI file has hundreds."""
        if tag not in self._teams_with:
            book, wanted = self.data.teams, tag.id.lower()
            files = [file for file in book.ini.files if wanted in file.text.lower()]
            near = [book.find(n) for n in book.team_list.ids if any(n in f.sections for f in files)]
            self._teams_with[tag] = [t for t in near if t is not None and t.tag.lower() == wanted]
        return self._teams_with[tag]

    def rides_on(self, tag: TagType) -> int:
        key = tag.id.lower()
        on_object = bool(self.objects_with.get(key)) or key in self._attached_later
        return (ON_CELL if key in self.on_cells else 0) | (ON_OBJECT if on_object else 0)

    def is_unattached(self, event: Event, trigger: TriggerType) -> bool:
        """Whether it happens only to cells or objects, and no tag of the trigger is on one."""
        if event.kind is None or event.holds not in MOMENTS or event.kind.attaches & LISTS:
            return False
        tags = self.tags_of[trigger]
        if event.number == events.ATTACKED and any(tag.attaches() & HOUSE_LIST for tag in tags):
            return False  # A hit on the base is offered to the house's list as well.
        return not any(self.rides_on(tag) & event.kind.attaches for tag in tags)

    def never_counts_down(self, tag: TagType) -> bool:
        return tag.persistence == SEMI_PERSISTENT and not self.rides_on(tag)

    @cached_property
    def live(self) -> dict[TriggerType, int]:
        """The difficulties on which each trigger can fire."""
        live = dict.fromkeys(self.triggers, 0)
        waiting = {t: self._can_be_met(t) for t in self.triggers if self._exists(t)}
        changed = True
        while changed:
            changed = False
            for trigger, can_be_met in list(waiting.items()):
                fires = self._fires_on(trigger, can_be_met, live)
                changed = changed or fires != live[trigger]
                live[trigger] = fires
                if fires == difficulties_of(trigger):
                    del waiting[trigger]
        return live

    @cached_property
    def _lines(self) -> dict[int, list[TeamLine]]:
        lines: defaultdict[int, list[TeamLine]] = defaultdict(list)
        for team in self.teams:
            for number, line in enumerate(team.script.lines if team.script else []):
                lines[line.mission].append(TeamLine(team, number, line))
        return lines

    @cached_property
    def _attached_later(self) -> set[str]:
        tags = [self.book.tag_of(each.action) for each in self._extensions]
        return {team.tag.lower() for team in self.teams} | {tag.id.lower() for tag in tags if tag}

    def _exists(self, trigger: TriggerType) -> bool:
        """Outside a campaign, the lobby decides which houses there are."""
        owned = not self.data.options.campaign or self.owner(trigger) is not None
        return owned and bool(self.tags_of[trigger])

    def _can_be_met(self, trigger: TriggerType) -> bool:
        return all(
            event.number != events.NO_EVENT
            and event.holds != events.UNREACHABLE
            and not self.is_unattached(event, trigger)
            for event in trigger.events
        ) and any(
            not self.never_counts_down(tag) and not moments_apart(trigger, tag)
            for tag in self.tags_of[trigger]
        )

    def _fires_on(
        self, trigger: TriggerType, can_be_met: bool, live: dict[TriggerType, int]
    ) -> int:
        def through(number: int, target: object) -> int:
            bits = 0
            for cause in self.causes(number, target):
                bits |= live[cause]
            return bits

        met = EVERY_DIFFICULTY if can_be_met else 0
        for event in trigger.events:
            if event.number == events.LOCAL_SET and not self.local_is_free(event.value):
                met &= through(actions.SET_LOCAL, event.value)
        fires = difficulties_of(trigger) & (met | through(actions.FORCE_TRIGGER, trigger))
        return fires if trigger.starts_enabled else fires & through(actions.ENABLE_TRIGGER, trigger)
