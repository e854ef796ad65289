"""Offering an occurrence to a tag, and what its persistence then does."""

from opents_cli.core import limits
from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import NO_CELL
from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue.events import MOMENT, RECORDED, STANDING
from opents_cli.defs.triggers import PERSISTENT, SEMI_PERSISTENT, VOLATILE, Event
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.triggers import NOT_MARKED, Miss, Offer, Tag, TagList, Trigger
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.firing import fire
from opents_cli.sim.triggers.tags import (
    destroy_tag,
    destroy_trigger,
    restart_countdown,
    set_tag,
    untag_cell,
    wake_tag,
    withdraw_tag,
)


def is_met(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    """One event against one offer, whatever is remembered."""
    if event.kind is None:
        # The game has no test for a number that it does not know, so any offer meets it.
        return not event.is_unmodelled
    if event.holds != STANDING and event.holds != RECORDED and offer.event != event.number:
        return False
    test = world.triggers.tests.get(event.number)
    return test is None or test(world, trigger, event, offer)


def spring_object(world: World, actor: Actor, event: int) -> None:
    """Tells an object's tag what has happened to the object."""
    tag = actor.tag
    if tag is not None and not tag.gone:
        spring(world, tag, Offer(event, actor))


def spring(world: World, tag: Tag, offer: Offer) -> bool:
    """Returns whether a trigger fired."""
    if tag.springing or tag.gone:
        return False
    fired = satisfied = False
    for trigger in tag.triggers:
        if _is_satisfied(world, trigger, offer):
            satisfied = True
            fired = _fire_if_due(world, trigger, offer) or fired
    if satisfied and tag.type.persistence != PERSISTENT:
        _spend(world, tag, offer, fired)
    return fired


def offer_list(world: World, listed: TagList, keeps_place: bool) -> None:
    """One pass over a list, leaving out the tags that nothing has changed for.

    A tag that fires and dies lets the next one slip into its place, and the game steps past
    that one. With `keeps_place` it steps back first, except at the head of the list.
    """
    tags, turn = listed.tags, world.turn
    listed.due = NEVER
    index = 0
    while index < len(tags):
        tag = tags[index]
        if tag.wake <= turn:
            if spring(world, tag, world.triggers.nothing):
                listed.due = 0
            else:
                tag.wake = _next_change(world, tag)
        if tag.wake < listed.due:
            listed.due = tag.wake
        if not (keeps_place and tag.gone and index > 0):
            index += 1


def _next_change(world: World, tag: Tag) -> int:
    """The first turn on which time alone could make a difference to the tag."""
    turn, wake = world.turn, NEVER
    for trigger in tag.triggers:
        if trigger.enabled:
            due = max(trigger.countdown, trigger.scenario_turn)
            if turn < due < wake:
                wake = due
    return wake


def _is_satisfied(world: World, trigger: Trigger, offer: Offer) -> bool:
    if not trigger.is_live():
        _note_miss(world, trigger, offer, "it was switched off", None)
        return False
    events, marked = trigger.type.events, trigger.marked
    remembering = trigger.tag.type.persistence == PERSISTENT
    unmet: Event | None = None
    for index in range(len(events) - 1, -1, -1):
        event = events[index]
        if marked[index] != NOT_MARKED:
            continue
        if not is_met(world, trigger, event, offer):
            unmet = event
            continue
        remembering = remembering or event.starts_remembering
        if remembering and (event.holds == MOMENT or event.holds == RECORDED):
            marked[index] = world.turn
            wake_tag(world.triggers, trigger.tag)
    if unmet is not None:
        _note_miss(world, trigger, offer, "", unmet)
    elif remembering:
        restart_countdown(world, trigger)
        wake_tag(world.triggers, trigger.tag)
    return unmet is None


def _note_miss(
    world: World, trigger: Trigger, offer: Offer, reason: str, unmet: Event | None
) -> None:
    if offer is not world.triggers.nothing and offer.event in trigger.numbers:
        trigger.miss = Miss(world.turn, offer, reason, unmet)


def _fire_if_due(world: World, trigger: Trigger, offer: Offer) -> bool:
    triggers, tag = world.triggers, trigger.tag
    persistence = tag.type.persistence
    if not VOLATILE <= persistence <= PERSISTENT:
        return False
    if persistence == SEMI_PERSISTENT and tag.holders != 1:
        return False
    if triggers.nested_tags >= limits.NESTED_TAGS:
        message = f"more than {limits.NESTED_TAGS} tags spring one another within one turn"
        raise InputError(message, tag.type.position)
    tag.springing = True
    triggers.nested_tags += 1
    fire(world, trigger, offer)
    triggers.nested_tags -= 1
    tag.springing = False
    if persistence != PERSISTENT:
        destroy_trigger(world, trigger, "its firing used up its tag")
    return True


def _spend(world: World, tag: Tag, offer: Offer, fired: bool) -> None:
    persistence = tag.type.persistence
    if persistence == VOLATILE or (persistence == SEMI_PERSISTENT and not fired):
        if offer.actor is not None and offer.actor.tag is tag:
            set_tag(world, offer.actor, None)
        if offer.cell != NO_CELL:
            # For a line or a zone this is the cell stepped on, whichever tag that holds.
            untag_cell(world, offer.cell)
    if fired:
        destroy_tag(world, tag, "a linked trigger fired and used up their tag")
        withdraw_tag(world.triggers, tag)
