"""Whether each trigger has fired, and what it is waiting for."""

from typing import Final

from opents_cli.core.words import counted, listed
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.setup import DIFFICULTIES
from opents_cli.defs.trigger_wording import describe_action, describe_event
from opents_cli.defs.triggers import (
    PERSISTENCE_NAMES,
    PERSISTENT,
    SEMI_PERSISTENT,
    VOLATILE,
    Event,
    TagType,
    TriggerType,
)
from opents_cli.model.mission import model_of
from opents_cli.sim.state.triggers import NOT_MARKED, Miss, Trigger
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.springing import is_met
from opents_cli.sim.triggers.tags import is_in_difficulty, owner_of, triggers_of
from opents_cli.sim.verdicts.trigger_prospects import prospect, tag_holders, triggers_naming
from opents_cli.trace.records import Record

_COUNTDOWNS: Final = (events.ELAPSED_TIME, events.RANDOM_DELAY)


def trigger_standings(world: World) -> list[Record]:
    """The `end` record's `triggers`: {id, fired, waiting}, the last in words or empty."""
    fired = world.triggers.fired
    return [
        {
            "id": each.id,
            "fired": fired.get(each.id, 0),
            "waiting": "" if each.id in fired else holdup(world, each),
        }
        for each in world.data.triggers.triggers
    ]


def explain_trigger(world: World, of_type: TriggerType) -> list[str]:
    """Sentences about its history, events, tag and actions. The first sums up the rest."""
    fired = world.triggers.fired.get(of_type.id, 0)
    history = f"It has fired {counted(fired, 'time')}" if fired else "It has not fired"
    trigger = _main_copy(world, of_type)
    repeats = "" if trigger is None or not fired else _repeats(world, trigger)
    lines = [f"{history}: {repeats or holdup(world, of_type)}."]
    if trigger is not None:
        if trigger.miss is not None:
            lines.append(_missed(world, trigger.miss))
        lines += [f"Event {each}." for each in event_prospects(world, of_type)]
        lines.append(_tag_line(world, trigger))
    if forcers := triggers_naming(world, actions.FORCE_TRIGGER, of_type):
        lines.append(f"It can be forced by {listed(forcers, 'or')}.")
    return lines + [f"Action {describe_action(world.data, each)}." for each in of_type.actions]


def event_prospects(world: World, of_type: TriggerType) -> list[str]:
    """How each of its events stands. Empty if no tag holds the trigger any more."""
    trigger = _main_copy(world, of_type)
    if trigger is None:
        return []
    return [_event_line(world, trigger, index) for index in range(len(of_type.events))]


def _main_copy(world: World, of_type: TriggerType) -> Trigger | None:
    """Of the copies that several tags can hold, an enabled one whose tag has the most holders."""
    copies = [each for each in triggers_of(world, of_type) if not each.destroyed]
    return max(copies, key=lambda each: (each.enabled, each.tag.holders), default=None)


def holdup(world: World, of_type: TriggerType) -> str:
    if owner_of(world, of_type) is None:
        return f"its owner, {of_type.house}, is not a house in play, so the game drops it"
    if not is_in_difficulty(world, of_type):
        return f"it is left out on {DIFFICULTIES[world.data.options.difficulty]} difficulty"
    trigger = _main_copy(world, of_type)
    if trigger is None:
        return world.triggers.removed_by.get(of_type.id) or _absence(world, of_type)
    if not trigger.enabled:
        return _switched_off(world, of_type)
    unmet = [describe_event(world.data, event) for event in _unmet(world, trigger)]
    return _tag_bar(world, trigger, bool(unmet)) or (
        f"it waits for {'; '.join(unmet)}" if unmet else "it fires on its tag's next offer"
    )


def _absence(world: World, of_type: TriggerType) -> str:
    tags = world.data.triggers.tags_holding(of_type)
    if not tags:
        return "no tag holds it or links to it, and the game examines only tags"
    graph = model_of(world.data).graph
    if carriers := [team.label() for tag in tags for team in graph.teams_with(tag)]:
        return f"its tag comes with team {listed(carriers, 'or')}, which has not been raised"
    if any(_has_stray_owner(world, tag) for tag in tags):
        return "it is linked from a trigger whose owner is not a house in play"
    return f"its tag, {listed([tag.label() for tag in tags])}, is on no object, cell or team"


def _has_stray_owner(world: World, tag: TagType) -> bool:
    one_for_each_owner = {each.house: each for each in tag.chain}.values()
    return any(owner_of(world, each) is None for each in one_for_each_owner)


def _switched_off(world: World, of_type: TriggerType) -> str:
    disabled_by = world.triggers.disabled_by.get(of_type.id)
    state = f"it was switched off by {disabled_by}" if disabled_by else "it starts switched off"
    if enablers := triggers_naming(world, actions.ENABLE_TRIGGER, of_type):
        return f"{state}, and can be enabled by {listed(enablers, 'or')}"
    return f"{state}, and nothing enables it"


def _tag_bar(world: World, trigger: Trigger, has_unmet_events: bool) -> str:
    tag = trigger.tag
    persistence = tag.type.persistence
    if not VOLATILE <= persistence <= PERSISTENT:
        return f"its tag has persistence {persistence}, and only 0, 1 and 2 ever fire"
    if persistence == SEMI_PERSISTENT and tag.holders == 0:
        return "its tag is semi-persistent and on no object or cell, so it can never fire"
    if persistence == SEMI_PERSISTENT and tag.holders > 1 and not has_unmet_events:
        return f"its semi-persistent tag fires for its last holder, and it has {tag.holders}"
    return ""


def _unmet(world: World, trigger: Trigger) -> list[Event]:
    return [
        event
        for event, marked in zip(trigger.type.events, trigger.marked, strict=True)
        if marked == NOT_MARKED and not is_met(world, trigger, event, world.triggers.nothing)
    ]


def _repeats(world: World, trigger: Trigger) -> str:
    """Why a persistent trigger goes on firing, if it does."""
    awaited = [event for event in _unmet(world, trigger) if event.number not in _COUNTDOWNS]
    if trigger.tag.type.persistence != PERSISTENT or not trigger.enabled or awaited:
        return ""
    again = "each time its countdown ends" if trigger.countdown else "on every offer to the tag"
    for event, marked in zip(trigger.type.events, trigger.marked, strict=True):
        if marked != NOT_MARKED:
            return (
                f"its persistent tag has remembered {describe_event(world.data, event)} since "
                f"turn {marked} and never forgets it, even after a repair, so it fires again "
                f"{again}. Make the tag volatile, or have the trigger disable itself"
            )
    return f"its tag is persistent and its events stay met, so it fires {again}"


def _missed(world: World, miss: Miss) -> str:
    offer, unmet = miss.offer, miss.unmet
    who = offer.actor.id if offer.actor is not None else "an occurrence"
    if unmet is None:
        reason = miss.reason
    elif unmet.number == offer.event and offer.house is not None:
        reason = f"{offer.house.id} did not meet {describe_event(world.data, unmet)}"
    else:
        reason = f"{describe_event(world.data, unmet)} was not met at that same moment"
    return f"On turn {miss.turn}, {who} could have sprung it, but {reason}."


def _event_line(world: World, trigger: Trigger, index: int) -> str:
    event, marked = trigger.type.events[index], trigger.marked[index]
    if marked != NOT_MARKED:
        state = f"is remembered from turn {marked}"
    elif is_met(world, trigger, event, world.triggers.nothing):
        state = "is met"
    else:
        state = f"is not met: {prospect(world, trigger, event)}"
    return f"{describe_event(world.data, event)} {state}"


def _tag_line(world: World, trigger: Trigger) -> str:
    tag = trigger.tag
    persistence = tag.type.persistence
    named = VOLATILE <= persistence <= PERSISTENT
    kind = PERSISTENCE_NAMES[persistence] if named else f"of persistence {persistence}"
    objects, cells = tag_holders(world, tag)
    lists = ["the general list"] * (tag in world.triggers.general.tags) + [
        f"the list of {house.id}"
        for house in world.houses
        if tag in world.triggers.house_lists[house.index].tags
    ]
    places = listed(lists + objects + cells) or "nothing"
    line = f"Tag {tag.type.label()} is {kind}, and is on {places}."
    lost = tag.holders - len(objects) - len(cells)
    if persistence == SEMI_PERSISTENT and lost > 0:
        line += (
            f" It still counts {counted(lost, 'holder')} that left the game without meeting "
            "its events, so the last living holder will not fire it."
        )
    return line
