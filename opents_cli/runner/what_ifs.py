"""The what-if events: orders, damage, variables and triggers."""

from typing import Final

from opents_cli.core.problems import InputError
from opents_cli.defs.catalogue.object_missions import ATTACK, CAPTURE, ENTER, MOVE
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.runner.acts import EventAct, EventReader, InVain, ObjectsAct, Operands
from opents_cli.runner.context import ScenarioContext
from opents_cli.sim.combat.damage import destroy, inflict
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.player import force_trigger
from opents_cli.sim.triggers.variables import set_variable

_AIMS: Final = {"move": MOVE, "attack": ATTACK, "enter": ENTER}
_ORDERED: Final = "ordered by the scenario"


class Order(ObjectsAct):
    takes = (*_AIMS, "mission")

    def __init__(self, reader: EventReader) -> None:
        event = reader.event
        aims = [key for key in _AIMS if getattr(event, key) is not None]
        if len(aims) > 1 or (not aims and event.mission is None):
            raise InputError("an order needs one of move, attack, enter and mission", reader.at)
        self.mission = None
        if event.mission is not None:
            self.mission = reader.names.object_mission(event.mission, event.at("mission"))
        self.aim = aims[0] if aims else ""
        self.place = reader.place(self.aim) if aims else None
        super().__init__(reader)

    def act_on(self, world: World, actor: Actor) -> None:
        place: Place | None = None
        if isinstance(self.place, Operands):
            place = self.place.nearest(world, actor)
        elif self.place is not None:
            place = world.spot(self.place)
        mission = _mission_for(self.aim, actor, place) if self.mission is None else self.mission
        assign(world, actor, mission, _ORDERED)
        if place is not None:
            set_target(world, actor, place if self.aim == "attack" else None, _ORDERED)
            set_destination(world, actor, None if self.aim == "attack" else place, _ORDERED)


def _mission_for(aim: str, actor: Actor, place: Place | None) -> int:
    """An engineer, spy or thief goes in by the Capture mission, as when the player sends it."""
    if aim == "enter" and isinstance(place, Actor):
        combat = actor.type.combat
        steals = combat.hijacker and place.house is not actor.house
        if combat.infiltrates and not combat.c4 if place.kind == STRUCTURE else steals:
            return CAPTURE
    return _AIMS[aim]


class Damage(ObjectsAct):
    needs = ("amount",)
    takes = ("attacker",)

    def __init__(self, reader: EventReader) -> None:
        super().__init__(reader)
        self.attacker = reader.objects_if_given("attacker")
        self.amount = reader.event.amount or 0

    def act_on(self, world: World, actor: Actor) -> None:
        attacker = self.attacker.nearest(world, actor) if self.attacker else None
        inflict(world, actor, self.amount, attacker)


class Destroy(ObjectsAct):
    takes = ("attacker",)

    def __init__(self, reader: EventReader) -> None:
        super().__init__(reader)
        self.attacker = reader.objects_if_given("attacker")

    def act_on(self, world: World, actor: Actor) -> None:
        attacker = self.attacker.nearest(world, actor) if self.attacker else None
        destroy(world, actor, attacker, "destroyed by the scenario")


class ChangeVariable(EventAct):
    def __init__(self, reader: EventReader) -> None:
        change, _, scope = reader.verb.partition("_")
        self.is_global = scope == "global"
        self.value = change == "set"
        name = getattr(reader.event, reader.verb)
        self.number = reader.names.variable(name, self.is_global, reader.at)

    def perform(self, context: ScenarioContext) -> None:
        set_variable(context.world, self.is_global, self.number, self.value)


class ForceTrigger(EventAct):
    def __init__(self, reader: EventReader) -> None:
        self.trigger = reader.names.trigger(reader.event.force_trigger or "", reader.at)

    def perform(self, context: ScenarioContext) -> None:
        if not force_trigger(context.world, self.trigger):
            raise InVain("the trigger is switched off, used up or held by no tag")


WHAT_IFS: Final[dict[str, type[EventAct]]] = {
    "order": Order,
    "damage": Damage,
    "destroy": Destroy,
    "set_global": ChangeVariable,
    "clear_global": ChangeVariable,
    "set_local": ChangeVariable,
    "clear_local": ChangeVariable,
    "force_trigger": ForceTrigger,
}
