"""Events that are never met, or are met at other times than they seem to be."""

from typing import Final

from opents_cli.core.words import listed
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.combat import CLOAK
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.defs.trigger_wording import TYPE_KINDS
from opents_cli.defs.triggers import ANY_HOUSE, PERSISTENT, Event, TagType, TriggerType
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING
from opents_cli.lint.subject import Subject
from opents_cli.lint.trigger_locations import EventLocation, kind_name
from opents_cli.model.graph import LISTS, moments_apart
from opents_cli.model.objectives import WIPED_OUT

_TIMERS: Final = (events.ELAPSED_TIME, events.RANDOM_DELAY)
_DEATHS: Final = (events.DESTROYED, events.DESTROYED_BY_A_HOUSE, events.DESTROYED_NOT_INFILTRATING)
_WOUNDS: Final = range(events.FIRST_DAMAGED_IN_COMBAT, events.QUARTER_HEALTH + 1)
_REPEATABLE: Final = (
    *(0, actions.WINNER_IS, actions.LOSER_IS, actions.PRODUCTION_BEGINS, actions.MAKE_ALLY),
    *(actions.SET_LOCAL, actions.SET_GLOBAL, actions.REVEAL_AROUND, actions.REVEAL_ALL),
    *(actions.DISABLE_TRIGGER, actions.DESTROY_TRIGGER, actions.AI_TRIGGERS_BEGIN),
    *(actions.WAKE_ATTACHED, actions.WAKE_GROUP, actions.CHANGE_SPOTLIGHT),
)
"""Actions of which a second run changes nothing."""
_STEPS: Final = (events.ENTERED_BY, events.ZONE_ENTRY, events.CROSSES_ROW, events.CROSSES_COLUMN)


def _first_events(subject: Subject) -> list[EventLocation]:
    """One location for each trigger, for a fault in its row of events as a whole."""
    return [
        location
        for location in subject.defined.events
        if location.event is location.trigger.events[0]
    ]


@check(
    "impossible-event",
    WARNING,
    "A trigger waits for Spied upon, Thieved by or Civilians Evacuated.",
    effect="No part of the game reports these, so the trigger fires only when it is forced.",
    fix="Use Entered by for a spy or a thief, and Leaves map for an evacuation.",
)
def impossible_event(subject: Subject) -> Problems:
    for location in subject.defined.events:
        if location.event.holds == events.UNREACHABLE:
            yield location.problem(
                "can never be met",
                mild=bool(subject.graph.live[location.trigger]),
                stops=[location.trigger],
            )


@check(
    "moments-never-coincide",
    WARNING,
    "A trigger needs two momentary events at once, and its tag does not remember either.",
    effect="Each is forgotten before the other arrives, so the trigger never fires.",
    fix="Make the tag persistent, or let one trigger set a local variable that another waits "
    "for. Entered by and the Attacked events are never remembered.",
)
def moments_never_coincide(subject: Subject) -> Problems:
    for location in _first_events(subject):
        apart = [
            moments_apart(location.trigger, tag) for tag in subject.graph.tags_of[location.trigger]
        ]
        if apart and all(apart):
            names = listed([kind_name(event) for event in apart[0]])
            yield location.problem(
                f"is in a row that needs {names} in the same instant", stops=[location.trigger]
            )


@check(
    "several-timers",
    WARNING,
    "A trigger has more than one Elapsed Time or Random delay event.",
    effect="They share one countdown, and only the first one's delay counts.",
    fix="Keep one timer, or move the other to a trigger that this one enables.",
)
def several_timers(subject: Subject) -> Problems:
    for location in subject.defined.events:
        if location.event.number in _TIMERS:
            first = next(event for event in location.trigger.events if event.number in _TIMERS)
            if first is not location.event:
                same = (first.number, first.value) == (location.event.number, location.event.value)
                yield location.problem(
                    f"asks for {location.event.value}, but an earlier timer's {first.value} counts",
                    mild=same,
                )


@check(
    "fires-for-ever",
    WARNING,
    "A persistent tag holds a trigger whose events are all remembered.",
    effect="Once met, they stay met. The trigger fires again at whatever next happens to its "
    "tag, such as any hit on a building that has long been repaired.",
    fix="Make the tag volatile, or let the trigger disable itself.",
)
def fires_for_ever(subject: Subject) -> Problems:
    for location in _first_events(subject):
        trigger = location.trigger
        if not all(event.holds in (events.MOMENT, events.RECORDED) for event in trigger.events):
            continue
        is_harmless = location.event.number not in _WOUNDS and all(
            action.number in _REPEATABLE for action in trigger.actions
        )
        for tag in subject.graph.tags_of[trigger]:
            if (
                tag.persistence == PERSISTENT
                and not is_harmless
                and _goes_on(subject, trigger, tag)
            ):
                when = "on every turn" if tag.attaches() & LISTS else "at every later occurrence"
                yield location.problem(
                    f"is remembered by the persistent tag {tag.label()}, so it fires again {when}",
                )


def _goes_on(subject: Subject, trigger: TriggerType, tag: TagType) -> bool:
    graph = subject.graph
    if (
        not graph.live[trigger]
        or graph.causes(actions.DISABLE_TRIGGER, trigger)
        or graph.causes(actions.DESTROY_TRIGGER, trigger)
        or graph.causes(actions.DESTROY_TAG, tag)
    ):
        return False
    if tag.attaches() & LISTS or not any(event.number in _DEATHS for event in trigger.events):
        return True
    # The death of a tag's only holder is the last thing to happen to it. Each team has its own tag.
    key = tag.id.lower()
    teams = [
        team.type.task_force for team in subject.defined.raised if team.type.tag.lower() == key
    ]
    return len(graph.objects_with[key]) > 1 or any(force and force.size > 1 for force in teams)


@check(
    "destroyed-at-once",
    WARNING,
    "A trigger waits for a house to lose everything, and the house starts with nothing.",
    effect="The trigger fires on the first turn.",
    fix="Let the trigger start disabled, and enable it once the house has its forces. "
    "Aircraft and Insignificant objects are not counted.",
)
def destroyed_at_once(subject: Subject) -> Problems:
    for location in _first_events(subject) if subject.is_mission else []:
        trigger = location.trigger
        if (
            trigger.starts_enabled
            and subject.graph.live[trigger]
            and all(_starts_empty(subject, event) for event in trigger.events)
        ):
            house = subject.data.house_numbered(location.event.value)
            name = house.id if house else f"house {location.event.value}"
            yield location.problem(f"is met from the start: {name} begins with nothing that counts")


def _starts_empty(subject: Subject, event: Event) -> bool:
    kinds = WIPED_OUT.get(event.number)
    house = subject.data.house_numbered(event.value) if kinds else None
    if kinds is None or house is None:
        return False
    return not any(
        of_type.kind in kinds and not of_type.insignificant
        for of_type in subject.supply.at_the_start(house)
    )


@check(
    "type-out-of-reach",
    WARNING,
    "An event waits for a type that the trigger's house can never build or own.",
    effect="The event is never met.",
    fix="The number is a position in a list of the rules, and shifts when the list is edited. "
    "Check that it still names the type that was meant.",
)
def type_out_of_reach(subject: Subject) -> Problems:
    for location in subject.defined.events if subject.is_mission else []:
        event = location.event
        kind = TYPE_KINDS.get(event.kind.argument or Argument.NUMBER) if event.kind else None
        wanted = None if kind is None else subject.data.rules.type_at(kind, event.value)
        house = subject.graph.owner(location.trigger) if wanted else None
        if wanted is None or house is None:
            continue
        bar = subject.supply.building_bar(house, wanted)
        if bar and not (kind == STRUCTURE and subject.supply.may_come_by(house, wanted)):
            yield location.problem(f"waits for type {event.value}, {wanted.label()}, but {bar}")


@check(
    "leaves-map-by-dying",
    WARNING,
    "Leaves map names a team with infantry.",
    effect="Infantry mark their team as having left from their first step, so the event is also "
    "met when the team is wiped out or disbanded anywhere.",
    fix="Use Entered by on the cells at the exit, or give the team a tag whose Destroyed event "
    "disables this trigger.",
)
def leaves_map_by_dying(subject: Subject) -> Problems:
    for location in subject.defined.events:
        team = location.event.team(subject.data.teams)
        if (
            location.event.number == events.LEAVES_MAP
            and team is not None
            and any(quota.type.kind == INFANTRY for quota in team.quotas)
        ):
            mild = not subject.graph.live[location.trigger]
            yield location.problem(f"is also met when team {team.label()} dies", mild=mild)


@check(
    "cloaked-past-cell-tag",
    WARNING,
    "A tagged cell waits for a house that has cloaking units. It is a note if the house has "
    "other units too.",
    effect="A fully cloaked unit crosses the cell without springing its tag.",
    fix="Use Comes near waypoint with a tag on the unit itself.",
)
def cloaked_past_cell_tag(subject: Subject) -> Problems:
    graph = subject.graph
    for location in subject.defined.events:
        event = location.event
        if event.number not in _STEPS or event.value == ANY_HOUSE:
            continue
        house = subject.data.house_numbered(event.value)
        if house is None or not any(
            t.id.lower() in graph.on_cells for t in graph.tags_of[location.trigger]
        ):
            continue
        walkers = [t for t in subject.supply.given(house) if t.kind not in (AIRCRAFT, STRUCTURE)]
        cloaked = [each.label() for each in walkers if each.combat.abilities & CLOAK]
        if cloaked:
            mild = len(cloaked) < len(walkers)
            yield location.problem(
                f"misses {house.id}'s {listed(cloaked)} while cloaked", mild=mild
            )
