"""Triggers that are wired correctly, and cannot do what they were plainly written for."""

from typing import Final

from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.triggers import PERSISTENT, TriggerType
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING
from opents_cli.lint.subject import Subject
from opents_cli.lint.trigger_locations import tag_location
from opents_cli.model.graph import TriggerGraph
from opents_cli.model.objectives import leading_to

_ON_TAGGED_OBJECTS: Final = (
    *(actions.CHANGE_HOUSE, actions.SELL_ATTACHED, actions.TURN_OFF_ATTACHED),
    *(actions.TURN_ON_ATTACHED, actions.WAKE_ATTACHED, actions.GO_BERSERK),
    *(actions.MAKE_ELITE, actions.DELETE_ATTACHED, actions.DESTROY_ATTACHED),
)
_FOR_THE_COMPUTER: Final = (actions.PRODUCTION_BEGINS, actions.AI_TRIGGERS_BEGIN, actions.FIRE_SALE)
_CLOCKS: Final = (events.ELAPSED_TIME, events.SCENARIO_TIME, events.ANY_EVENT)
_ARRIVALS: Final = (events.ENTERED_BY, events.ZONE_ENTRY, events.CROSSES_ROW, events.CROSSES_COLUMN)


@check(
    "loop-runs-once",
    WARNING,
    "Triggers enable one another in a ring, and the tag of one is not persistent.",
    effect="That trigger is gone once it has fired, so the ring stops there on its second round.",
    fix="Make the tag persistent: write 2 as its first field.",
)
def loop_runs_once(subject: Subject) -> Problems:
    graph = subject.graph
    for trigger in graph.triggers:
        tags = graph.tags_of[trigger]
        if not graph.live[trigger] or any(tag.persistence == PERSISTENT for tag in tags):
            continue
        ring = [each for each in _enablers(graph, trigger) if trigger in _enablers(graph, each)]
        if ring:
            yield tag_location(tags[0]).problem(
                f"lets trigger {trigger.label()} fire only once, although what it sets off "
                "enables it again",
                cause=frozenset(ring),
            )


def _enablers(graph: TriggerGraph, trigger: TriggerType) -> list[TriggerType]:
    """Those that enable it, those that enable them, and so on."""
    found = list(dict.fromkeys(graph.causes(actions.ENABLE_TRIGGER, trigger)))
    for each in found:
        found += [one for one in graph.causes(actions.ENABLE_TRIGGER, each) if one not in found]
    return found


@check(
    "input-never-unlocked",
    WARNING,
    "A trigger locks the player's input, and no trigger that can fire unlocks it.",
    effect="The player can never give another order.",
    fix="Add Unlock input to the trigger that ends the scene.",
)
def input_never_unlocked(subject: Subject) -> Problems:
    graph, player = subject.graph, subject.player
    if player is None or graph.is_extended or graph.fired(actions.UNLOCK_INPUT):
        return
    endings = [each.trigger for won in (True, False) for each in graph.endings(player, won)[0]]
    closing = leading_to(graph, endings)
    dead = [each.trigger for each in graph.numbered(actions.UNLOCK_INPUT)]
    for location in subject.defined.numbered(actions.LOCK_INPUT):
        if not any(_go_together(location.trigger, each) for each in closing):
            yield location.problem("is never undone", cause=dead[0] if dead else None)


def _go_together(trigger: TriggerType, other: TriggerType) -> bool:
    """Whether they are one, or wait for the same thing, as the steps of a closing scene do."""
    own, theirs = (
        {(e.number, e.parameter) for e in each.events if e.number not in _CLOCKS}
        for each in (trigger, other)
    )
    return trigger is other or bool(own & theirs)


@check(
    "timer-never-runs",
    WARNING,
    "A trigger waits for the mission timer, and nothing starts it.",
    effect="The event is never met.",
    fix="Add a Timer Set action.",
)
def timer_never_runs(subject: Subject) -> Problems:
    graph = subject.graph
    if graph.is_extended or graph.fired(
        actions.SET_TIMER, actions.START_TIMER, actions.EXTEND_TIMER
    ):
        return
    dead = [each.trigger for each in graph.numbered(actions.SET_TIMER, actions.START_TIMER)]
    for location in subject.defined.events:
        if location.event.number == events.TIMER_EXPIRED and graph.live[location.trigger]:
            mild = subject.data.map.section("Basic").flag("TimerInherit")
            yield location.problem("is never met", mild=mild, cause=dead[0] if dead else "timer")


@check(
    "action-on-nothing",
    WARNING,
    "An action works on the objects that carry its trigger's tag, and the tag is on none.",
    effect="The action does nothing.",
    fix="Put the tag on the objects, or in the Tag of their TeamType.",
)
def action_on_nothing(subject: Subject) -> Problems:
    graph = subject.graph
    for location in subject.defined.numbered(*_ON_TAGGED_OBJECTS):
        fells_bridge = location.action.number == actions.DESTROY_ATTACHED
        places = events.ON_OBJECT | (events.ON_CELL if fells_bridge else 0)
        tags = graph.tags_of[location.trigger]
        if not location.idle and not any(graph.rides_on(tag) & places for tag in tags):
            yield location.problem("has no object to work on", cause=tags[0])


@check(
    "meant-for-the-computer",
    WARNING,
    "Production Begins, AI triggers begin or Fire Sale names the player's house.",
    effect="No computer house is affected. An editor fills in house 0 until another is chosen.",
    fix="Name the computer's house.",
)
def meant_for_the_computer(subject: Subject) -> Problems:
    player = subject.player
    for location in subject.defined.numbered(*_FOR_THE_COMPUTER) if player else []:
        if player and subject.data.house_numbered(location.action.value) is player:
            yield location.problem(f"names {player.id}, which is the player's house")


@check(
    "house-never-comes",
    WARNING,
    "An event waits for a computer house to enter somewhere, and it never has a ground unit.",
    effect="The event is never met.",
    fix="Name the house that was meant, or -1 for any.",
)
def house_never_comes(subject: Subject) -> Problems:
    supply = subject.supply
    for location in subject.defined.events if subject.is_mission else []:
        event = location.event
        house = subject.data.house_numbered(event.value) if event.number in _ARRIVALS else None
        if house is None or house.player_control or supply.takes_over(house):
            continue
        if subject.graph.live[location.trigger] and not any(
            each.kind not in (AIRCRAFT, STRUCTURE) or each.production.factory >= 0
            for each in supply.given(house)
        ):
            yield location.problem(
                f"waits for {house.id}, which never has infantry or a vehicle",
                cause=("no units", house.id),
            )
