"""What a mission's win depends on."""

from typing import Final

from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.setup import HouseSetup
from opents_cli.defs.triggers import TriggerType
from opents_cli.model.graph import VARIABLE_SETTERS, TriggerGraph

_RAISING: Final = (actions.CREATE_TEAM, actions.REINFORCE, actions.REINFORCE_AT)
WIPED_OUT: Final = {
    events.ALL_UNITS_DESTROYED: (INFANTRY, VEHICLE),
    events.ALL_STRUCTURES_DESTROYED: (STRUCTURE,),
    events.ALL_DESTROYED: (INFANTRY, VEHICLE, STRUCTURE),
}
"""The events that wait for a house to lose everything, with the kinds that each counts."""


def prerequisites(graph: TriggerGraph, trigger: TriggerType) -> list[TriggerType]:
    """The triggers that force or enable it, or set a variable as one of its events asks."""
    found = [*graph.causes(actions.FORCE_TRIGGER, trigger)]
    if not trigger.starts_enabled:
        found += graph.causes(actions.ENABLE_TRIGGER, trigger)
    for event in trigger.events:
        if event.number in VARIABLE_SETTERS:
            found += graph.setters(event.number, event.value)[0]
    return list(dict.fromkeys(found))


def leading_to_win(graph: TriggerGraph, player: HouseSetup) -> list[TriggerType]:
    return leading_to(graph, [each.trigger for each in graph.endings(player, won=True)[0]])


def leading_to(graph: TriggerGraph, goals: list[TriggerType]) -> list[TriggerType]:
    """The goals, then their prerequisites, and so on back."""
    leading = list(dict.fromkeys(goals))
    for trigger in leading:
        leading += [each for each in prerequisites(graph, trigger) if each not in leading]
    return leading


def houses_to_destroy(graph: TriggerGraph, player: HouseSetup) -> dict[HouseSetup, TriggerType]:
    """Those whose destruction leads toward a win, each with the trigger that waits for it."""
    return {
        house: trigger
        for trigger in reversed(leading_to_win(graph, player))
        for event in trigger.events
        if event.number in WIPED_OUT and (house := graph.data.house_numbered(event.value))
    }


def alliance_triggers(
    graph: TriggerGraph, house: HouseSetup, other: HouseSetup, allied: bool
) -> list[TriggerType]:
    """Those of either house that make, or break, an alliance with the other."""
    makers = actions.MAKE_ALLY, actions.MAKE_ALLY_ONE_WAY
    breakers = actions.MAKE_ENEMY, actions.MAKE_ENEMY_ONE_WAY
    found = [
        trigger
        for trigger, action in graph.numbered(*(makers if allied else breakers))
        if {graph.owner(trigger), graph.data.house_numbered(action.value)} == {house, other}
    ]
    return list(dict.fromkeys(found))


def lasting_alliances(
    graph: TriggerGraph, player: HouseSetup
) -> list[tuple[HouseSetup, TriggerType, list[TriggerType]]]:
    """Houses to be destroyed that nothing turns on the player: each, its goal and its allying."""
    return [
        (enemy, goal, alliance_triggers(graph, player, enemy, allied=True))
        for enemy, goal in houses_to_destroy(graph, player).items()
        if enemy is not player and not alliance_triggers(graph, player, enemy, allied=False)
    ]


def lead_up(graph: TriggerGraph, trigger: TriggerType) -> list[TriggerType]:
    """One series of triggers that lets this one fire, in order, and ending with it."""
    series: list[TriggerType] = []
    entered = {trigger}
    waiting = [(trigger, _needs(graph, trigger))]
    while waiting:
        needs = waiting[-1][1]
        if not needs:
            series.append(waiting.pop()[0])
        elif entered.isdisjoint(choices := needs.pop(0)):
            entered.add(choices[0])
            waiting.append((choices[0], _needs(graph, choices[0])))
    return series


def _needs(graph: TriggerGraph, trigger: TriggerType) -> list[list[TriggerType]]:
    """Groups of triggers that can fire, of each of which one has to come first."""
    groups = [] if trigger.starts_enabled else [graph.causes(actions.ENABLE_TRIGGER, trigger)]
    for event in trigger.events:
        if event.number == events.NO_EVENT:
            groups.append(graph.causes(actions.FORCE_TRIGGER, trigger))
        elif event.number in (events.LOCAL_SET, events.GLOBAL_SET):
            setters, lines = graph.setters(event.number, event.value)
            raisers = [graph.causes(way, each.team) for each in lines for way in _RAISING]
            groups.append(setters + [each for found in raisers for each in found])
    return [live for group in groups if (live := [each for each in group if graph.live[each]])]
