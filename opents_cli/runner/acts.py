"""What all scenario events share: the `Act` interface, and looking up the names in an event."""

from abc import ABC, abstractmethod
from typing import ClassVar

from opents_cli.core.problems import InputError, Position
from opents_cli.load.scenario.format import Objects, ScenarioEvent
from opents_cli.runner.context import ScenarioContext
from opents_cli.runner.names import Names
from opents_cli.runner.selection import select
from opents_cli.runner.wording import value_text
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World


class Refused(Exception):
    """An act that cannot be done as things stand, and why. It fails the run."""


class InVain(Exception):
    """An act that the game would pass over, and why. It gets a warning."""


class Act(ABC):
    """Something that a scenario does to the world. It holds plain data, so a fork can copy it."""

    @abstractmethod
    def perform(self, context: ScenarioContext) -> None:
        """Raises Refused or InVain where it cannot."""


class Operands:
    """The objects that a key of an event names."""

    def __init__(self, names: Names, value: Objects, at: Position) -> None:
        self._written = value
        self._selection = select(names, value, at)

    def all(self, world: World) -> list[Actor]:
        found = self._selection.actors(world)
        if not found:
            raise Refused(f"{value_text(self._written)} matched nothing")
        return found

    def nearest(self, world: World, actor: Actor) -> Actor:
        """The match nearest to `actor`, which is `actor` itself only if nothing else matches."""
        return min(self.all(world), key=lambda other: (other is actor, actor.distance(other)))


class EventReader:
    """Looks up an event's values before the run, raising InputError for what cannot exist."""

    def __init__(self, event: ScenarioEvent, verb: str, context: ScenarioContext) -> None:
        self.event = event
        self.verb = verb
        self.names = context.names
        self.world = context.world
        self.at = event.at(verb)

    def objects(self, key: str) -> Operands:
        return Operands(self.names, getattr(self.event, key), self.event.at(key))

    def objects_if_given(self, key: str) -> Operands | None:
        return None if getattr(self.event, key) is None else self.objects(key)

    def cell(self, key: str) -> int:
        return self.names.cell(getattr(self.event, key), self.event.at(key))

    def place(self, key: str) -> int | Operands:
        """A cell, or objects."""
        return (
            self.objects(key) if isinstance(getattr(self.event, key), Objects) else self.cell(key)
        )

    def house(self) -> House:
        """The house that the event names, or else the player's."""
        name, world = self.event.house, self.world
        house = (
            world.house_named(self.names.house(name, self.event.at("house")))
            if name
            else world.player
        )
        if house is None:
            raise InputError(
                f"{self.verb} needs a house",
                self.at,
                "Give the event a house, or the scenario a player.",
            )
        return house


class EventAct(Act):
    """The act of an entry of `events`. There is a subclass for each verb."""

    needs: ClassVar[tuple[str, ...]] = ()
    """The keys that the entry must have beside its verb."""
    takes: ClassVar[tuple[str, ...]] = ()
    """The keys that it may have."""

    @abstractmethod
    def __init__(self, reader: EventReader) -> None: ...


class ObjectsAct(EventAct):
    """An act that is done to every object that the verb's value matches."""

    def __init__(self, reader: EventReader) -> None:
        self.objects = reader.objects(reader.verb)

    def perform(self, context: ScenarioContext) -> None:
        for actor in self.objects.all(context.world):
            if actor.state != GONE:  # A passenger goes with its transport.
                self.act_on(context.world, actor)

    @abstractmethod
    def act_on(self, world: World, actor: Actor) -> None: ...


def on_the_map(actor: Actor) -> Actor:
    if not actor.in_play():
        raise Refused(f"{actor.id} is inside a transport")
    return actor
