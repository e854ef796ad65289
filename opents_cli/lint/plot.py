"""How a map's triggers hang together: what holds each tag, and which triggers can ever fire."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from opents_cli.defs.catalogue import actions, events, team_missions
from opents_cli.defs.catalogue.events import GENERAL_LIST, HOUSE_LIST, ON_CELL, ON_OBJECT
from opents_cli.defs.game_data import GameData
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.defs.teams import TeamType
from opents_cli.defs.triggers import (
    PERSISTENT,
    SEMI_PERSISTENT,
    Action,
    Event,
    TagType,
    TriggerType,
)
from opents_cli.lint.site import Site

EVERY_DIFFICULTY: Final = 0b111
"""Sets of difficulties are bits, easy lowest."""
LISTS: Final = GENERAL_LIST | HOUSE_LIST
MOMENTS: Final = (events.MOMENT, events.FLEETING)


def kind_name(entry: Event | Action) -> str:
    return entry.kind.name if entry.kind else str(entry.number)


class EventSite(Site):
    def __init__(self, trigger: TriggerType, event: Event) -> None:
        super().__init__(
            event.position, lambda: f"Event {kind_name(event)} of trigger {trigger.label()}"
        )
        self.trigger = trigger
        self.event = event


class ActionSite(Site):
    def __init__(self, trigger: TriggerType, action: Action, idle: str) -> None:
        super().__init__(
            action.position,
            lambda: f"Action {kind_name(action)} of trigger {trigger.label()}",
            idle,
        )
        self.trigger = trigger
        self.action = action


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


def trigger_site(trigger: TriggerType) -> Site:
    return Site(trigger.position, lambda: f"Trigger {trigger.label()}")


def tag_site(tag: TagType) -> Site:
    return Site(tag.position, lambda: f"Tag {tag.label()}")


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


class Plot:
    """Whatever only play can decide is taken to happen, so "never" here is certain."""

    def __init__(self, data: GameData, own_teams: Sequence[TeamType]) -> None:
        self.data = data
        self.book = data.triggers
        self.triggers = self.book.triggers
        self.tags_of: defaultdict[TriggerType, list[TagType]] = defaultdict(list)
        for tag in self.book.tags:
            for trigger in tag.chain:
                self.tags_of[trigger].append(tag)
        self.objects_with: defaultdict[str, list[Placement]] = defaultdict(list)
        """By tag ID in lower case."""
        for placement in data.placements:
            self.objects_with[placement.tag.lower()].append(placement)
        self.on_cells = {cell_tag.tag.lower() for cell_tag in self.book.cell_tags}
        self._on_teams: set[str] = set()
        self._by_scripts: set[int] = set()
        self._causes: defaultdict[tuple[int, object], list[TriggerType]] = defaultdict(list)
        self.is_extended = False
        """It has an action that only another engine knows, which might do anything."""
        for team in own_teams:
            self._note_team(team)
        for trigger in self.triggers:
            for action in trigger.actions:
                self._note_action(trigger, action)
        self.live = self._find_live()
        """The difficulties on which each trigger can fire."""
        self.events: list[EventSite] = []
        self.actions: list[ActionSite] = []
        self._numbered: defaultdict[int, list[ActionSite]] = defaultdict(list)
        for trigger in self.triggers:
            self._add_sites(trigger)

    def causes(self, number: int, target: object) -> list[TriggerType]:
        """The triggers with an action of this number on a trigger, tag, team or number."""
        return self._causes.get((number, target), [])

    def numbered(self, *numbers: int) -> list[ActionSite]:
        return [site for number in numbers for site in self._numbered.get(number, [])]

    def fired(self, *numbers: int) -> list[ActionSite]:
        """The actions of these numbers that can ever run."""
        return [site for site in self.numbered(*numbers) if not site.idle]

    def owner(self, trigger: TriggerType) -> HouseSetup | None:
        name = trigger.house
        return self.data.find_house(name) if name else self.data.house_numbered(0)

    def rides_on(self, tag: TagType) -> int:
        key = tag.id.lower()
        on_object = bool(self.objects_with.get(key)) or key in self._on_teams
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

    def local_is_free(self, number: int) -> bool:
        """Whether something other than a Local Set action can have it set."""
        starts_set = any(v.starts_set and v.number == number for v in self.book.variables)
        return starts_set or self.is_extended or number in self._by_scripts

    def _note_team(self, team: TeamType) -> None:
        self._on_teams.add(team.tag.lower())
        for line in team.script.lines if team.script else []:
            if line.mission == team_missions.SET_LOCAL:
                self._by_scripts.add(line.argument)

    def _note_action(self, trigger: TriggerType, action: Action) -> None:
        named, tag = self.book.trigger_of(action), self.book.tag_of(action)
        team = action.team(self.data.teams)
        self._causes[action.number, named or tag or team or action.value].append(trigger)
        if team is not None:
            self._note_team(team)
        if action.kind is None:
            self.is_extended = True
            self._causes[actions.ENABLE_TRIGGER, named].append(trigger)
            if tag is not None:
                self._on_teams.add(tag.id.lower())

    def _find_live(self) -> dict[TriggerType, int]:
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

    def _add_sites(self, trigger: TriggerType) -> None:
        idle = "" if self.live[trigger] else "As things stand, the trigger never fires."
        self.events += [EventSite(trigger, event) for event in trigger.events]
        for action in trigger.actions:
            site = ActionSite(trigger, action, idle)
            self.actions.append(site)
            self._numbered[action.number].append(site)
