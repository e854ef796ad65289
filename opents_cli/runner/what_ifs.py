"""The events that step into a run: orders, damage, variables and triggers."""

from typing import Final

from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue.object_missions import ATTACK, CAPTURE, ENTER, MOVE
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.runner.acts import Act, InVain, Reading, Verb
from opents_cli.sim.combat.damage import destroy, inflict
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.triggers.player import force_trigger
from opents_cli.sim.triggers.variables import set_variable

_AIMS: Final = {"move": MOVE, "attack": ATTACK, "enter": ENTER}
_ORDERED: Final = "ordered by the scenario"


def _order(reading: Reading) -> Act:
    event, world = reading.event, reading.world
    aims = [key for key in _AIMS if getattr(event, key) is not None]
    if len(aims) > 1 or (not aims and event.mission is None):
        raise InputError("an order needs one of move, attack, enter and mission", reading.at)
    named = (
        None
        if event.mission is None
        else reading.names.object_mission(event.mission, event.at("mission"))
    )
    if named is not None and not aims:
        return reading.for_each(lambda actor: assign(world, actor, named, _ORDERED))
    aim, find = aims[0], reading.place(aims[0])

    def order(actor: Actor) -> None:
        place = find(actor)
        assign(world, actor, _mission_for(aim, actor, place) if named is None else named, _ORDERED)
        set_target(world, actor, place if aim == "attack" else None, _ORDERED)
        set_destination(world, actor, None if aim == "attack" else place, _ORDERED)

    return reading.for_each(order)


def _mission_for(aim: str, actor: Actor, place: Place | None) -> int:
    """An engineer, spy or thief goes in by the Capture mission, as when the player sends it."""
    if aim == "enter" and isinstance(place, Actor):
        combat = actor.type.combat
        steals = combat.hijacker and place.house is not actor.house
        if combat.infiltrates and not combat.c4 if place.kind == STRUCTURE else steals:
            return CAPTURE
    return _AIMS[aim]


def _damage(reading: Reading) -> Act:
    attacker, amount = reading.partner("attacker"), reading.event.amount or 0
    return reading.for_each(lambda victim: inflict(reading.world, victim, amount, attacker(victim)))


def _destroy(reading: Reading) -> Act:
    attacker = reading.partner("attacker")
    return reading.for_each(
        lambda victim: destroy(reading.world, victim, attacker(victim), "destroyed by the scenario")
    )


def _variable(reading: Reading) -> Act:
    change, _, scope = reading.verb.partition("_")
    is_global = scope == "global"
    number = reading.names.variable(getattr(reading.event, reading.verb), is_global, reading.at)
    return lambda: set_variable(reading.world, is_global, number, change == "set")


def _force_trigger(reading: Reading) -> Act:
    identifier = reading.names.trigger(reading.event.force_trigger or "", reading.at)

    def force() -> None:
        if not force_trigger(reading.world, identifier):
            raise InVain("the trigger is switched off, used up or held by no tag")

    return force


WHAT_IFS: Final = {
    "order": Verb(_order, takes=(*_AIMS, "mission")),
    "damage": Verb(_damage, needs=("amount",), takes=("attacker",)),
    "destroy": Verb(_destroy, takes=("attacker",)),
    "set_global": Verb(_variable),
    "clear_global": Verb(_variable),
    "set_local": Verb(_variable),
    "clear_local": Verb(_variable),
    "force_trigger": Verb(_force_trigger),
}
