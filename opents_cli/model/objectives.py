"""What a mission's win depends on."""

from typing import Final

from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.setup import HouseSetup
from opents_cli.defs.triggers import TriggerType
from opents_cli.model.graph import VARIABLE_SETTERS, TriggerGraph

_WIPED_OUT: Final = (
    events.ALL_DESTROYED,
    events.ALL_UNITS_DESTROYED,
    events.ALL_STRUCTURES_DESTROYED,
)


def prerequisites(graph: TriggerGraph, trigger: TriggerType) -> list[TriggerType]:
    """The triggers that force or enable it, or set a variable as one of its events asks."""
    found = [*graph.causes(actions.FORCE_TRIGGER, trigger)]
    if not trigger.starts_enabled:
        found += graph.causes(actions.ENABLE_TRIGGER, trigger)
    for event in trigger.events:
        if event.number in VARIABLE_SETTERS:
            found += graph.setters(event.number, event.value)[0]
    return list(dict.fromkeys(found))


def houses_to_destroy(graph: TriggerGraph, player: HouseSetup) -> dict[HouseSetup, TriggerType]:
    """Those whose destruction leads toward a win, each with the trigger that waits for it."""
    leading = list(dict.fromkeys(each.trigger for each in graph.endings(player, won=True)[0]))
    for trigger in leading:
        leading += [each for each in prerequisites(graph, trigger) if each not in leading]
    return {
        house: trigger
        for trigger in reversed(leading)
        for event in trigger.events
        if event.number in _WIPED_OUT and (house := graph.data.house_numbered(event.value))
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
