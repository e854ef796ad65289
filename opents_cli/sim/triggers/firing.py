"""Running a trigger's actions, and those of the triggers that it forces."""

from typing import Final

from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.core.words import listed
from opents_cli.defs.catalogue.actions import (
    CHANGE_HOUSE,
    DESTROY_HOUSE,
    GIVE_CREDITS,
    LOCK_INPUT,
    UNLOCK_INPUT,
)
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.dialects import DIALECTS
from opents_cli.defs.trigger_wording import describe_action, describe_event, describe_number
from opents_cli.defs.triggers import Action, Event
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.triggers import NOT_MARKED, Firing, Offer, Trigger
from opents_cli.sim.state.world import World

_NEED_A_SEATED_HOUSE: Final = (CHANGE_HOUSE, GIVE_CREDITS, DESTROY_HOUSE)
"""These pass over an empty seat even where other actions take it for Neutral."""
_LAPS_OF_A_RING: Final = 3
"""A ring can switch one of its own triggers off and so end. One that gets this far has not."""


def fire(world: World, trigger: Trigger, offer: Offer, why: str = "") -> None:
    """Forced triggers go on a stack of our own, so a long chain cannot exhaust Python's."""
    firings = world.triggers.firings
    floor, forced = len(firings), 0
    _begin(world, trigger, offer, why or _occasion(world, trigger, offer))
    while len(firings) > floor:
        firing = firings[-1]
        actions = firing.trigger.type.actions
        if firing.forced:
            forced += 1
            if forced > limits.FORCED_FIRINGS:
                message = f"{trigger.type.id} forces more than {limits.FORCED_FIRINGS} firings"
                raise InputError(message, trigger.type.position)
            target = firing.forced.pop(0)
            if target.is_live():
                _begin(world, target, world.triggers.nothing, f"forced by {firing.trigger.type.id}")
        elif firing.actions_done < len(actions):
            firing.actions_done += 1
            _perform(world, firing, actions[firing.actions_done - 1])
        else:
            firings.pop().trigger.running -= 1


def report_extension(world: World, entry: Event | Action) -> None:
    """An event or action with no kind: the engine does not know it, or we do not simulate it."""
    engine, number = world.rules.dialect.name, entry.number
    noun = "event" if isinstance(entry, Event) else "action"
    if entry.is_unmodelled:
        text = f"is left to {engine}, and is not simulated"
    else:
        effect = "any offer meets it" if isinstance(entry, Event) else "it does nothing"
        others = [
            f"`engine: {other.name}`"
            for other in DIALECTS.values()
            if (other.has_event(number) if isinstance(entry, Event) else other.has_action(number))
        ]
        text = f"is unknown to {engine}, where {effect}"
        if others:
            text += f"; for the engine that adds it, set {listed(others, 'or')}"
    world.unmodelled(f"{noun} {number}", f"Trigger {noun} {number} {text}.")


def _begin(world: World, trigger: Trigger, offer: Offer, why: str) -> None:
    triggers, identifier = world.triggers, trigger.type.id
    if trigger.running >= _LAPS_OF_A_RING:
        raise GameFault(_ring_fault(world, trigger))
    trigger.running += 1
    triggers.firings.append(Firing(trigger, offer))
    fired = triggers.fired[identifier] = triggers.fired.get(identifier, 0) + 1
    world.emit("trigger", {"id": identifier, "fired": fired, "why": why})


def _ring_fault(world: World, trigger: Trigger) -> str:
    ring = [trigger.type.label()]
    for firing in reversed(world.triggers.firings):
        ring.insert(0, firing.trigger.type.label())
        if firing.trigger is trigger:
            break
    return (
        f"triggers force each other without end, which overflows the stack: {' -> '.join(ring)}. "
        "Remove one of the Force Trigger actions, or disable a trigger of the ring before it"
    )


def _occasion(world: World, trigger: Trigger, offer: Offer) -> str:
    clauses: list[str] = []
    for event, marked in zip(trigger.type.events, trigger.marked, strict=True):
        clause = describe_event(world.data, event)
        if offer.actor is not None and event.number == offer.event:
            clause += f", {offer.actor.id}"
        if marked != NOT_MARKED and marked < world.turn:
            clause += f", remembered from turn {marked}"
        clauses.append(clause)
    return "; ".join(clauses) or "it has no events"


def _perform(world: World, firing: Firing, action: Action) -> None:
    kind = action.kind
    if kind is None:
        report_extension(world, action)
    elif kind.cue:
        if action.number in (LOCK_INPUT, UNLOCK_INPUT):
            world.triggers.input_locked = action.number == LOCK_INPUT
        world.cue(kind.cue, _shown(world, action, Argument.TEXT in kind.arguments))
    elif not kind.inert and not (
        action.number in _NEED_A_SEATED_HOUSE and world.data.is_empty_seat(action.value)
    ):
        world.triggers.effects[action.number](world, firing, action)


def _shown(world: World, action: Action, is_text: bool) -> str:
    texts = world.triggers.cue_texts
    if action not in texts:
        texts[action] = (
            describe_number(world.data, Argument.TEXT, action.value)
            if is_text
            else describe_action(world.data, action)
        )
    return texts[action]
