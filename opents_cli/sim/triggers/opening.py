"""The triggers as a run begins."""

from opents_cli.defs.catalogue import events
from opents_cli.defs.catalogue.actions import ALLOW_WIN
from opents_cli.defs.triggers import TagType, TriggerType
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.house import House
from opents_cli.sim.state.triggers import Gauge, Tag
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.cells import lay_cell_tags
from opents_cli.sim.triggers.firing import report_extension
from opents_cli.sim.triggers.outcome import hold_win
from opents_cli.sim.triggers.tags import is_in_difficulty, owner_of, shared_tag
from opents_cli.sim.triggers.variables import set_variable


def create_tags(world: World) -> None:
    book = world.data.triggers
    for variable in book.variables:
        set_variable(world, False, variable.number, variable.starts_set)
    lay_cell_tags(world)
    for of_type in book.tags:
        if of_type.links_in_a_ring:
            ring = " -> ".join([trigger.label() for trigger in of_type.chain])
            raise GameFault(
                f"the links of tag {of_type.id} lead round in a ring, which hangs the game as it"
                f" loads: {ring}. Set the link of the last to <none>"
            )
        _join_lists(world, of_type)
        for trigger in of_type.chain:
            if is_in_difficulty(world, trigger):
                _report_unmodelled_events(world, trigger)


def _join_lists(world: World, of_type: TagType) -> None:
    house = owner_of(world, of_type.chain[0]) if of_type.chain else None
    if house is None:
        return
    attaches = of_type.attaches()
    if attaches & events.GENERAL_LIST:
        world.triggers.general.tags.append(shared_tag(world, of_type))
    if attaches & events.HOUSE_LIST:
        tag = shared_tag(world, of_type)
        world.triggers.house_lists[house.index].tags.append(tag)
        _fit_gauges(world, tag)
    if of_type.has_action(ALLOW_WIN):
        hold_win(world, house)


def _fit_gauges(world: World, tag: Tag) -> None:
    for trigger in tag.triggers:
        for event in trigger.type.events:
            if event.number in (events.CREDITS_EXCEED, events.CREDITS_BELOW):
                _gauge_of(world, trigger.house).tags.append(tag)
            elif event.number == events.LOW_POWER and (house := world.house_numbered(event.value)):
                _gauge_of(world, house).tags.append(tag)


def _gauge_of(world: World, house: House) -> Gauge:
    for gauge in world.triggers.gauges:
        if gauge.economy is house.economy:
            return gauge
    world.triggers.gauges.append(Gauge(house))
    return world.triggers.gauges[-1]


def _report_unmodelled_events(world: World, trigger: TriggerType) -> None:
    for event in trigger.events:
        if event.kind is None:
            report_extension(world, event)
