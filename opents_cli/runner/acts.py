"""What the what-if events share: their shape, and finding what they act on."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from opents_cli.core.problems import InputError
from opents_cli.load.scenario.format import Event
from opents_cli.runner.names import Names
from opents_cli.runner.selection import select
from opents_cli.runner.wording import value_text
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

Act: TypeAlias = Callable[[], None]


class Refused(Exception):
    """An act that cannot be done as things stand, and why. It fails the run."""


class InVain(Exception):
    """An act that the game would pass over, and why. It gets a warning."""


class Reading:
    """An event's values, looked up. What can be checked before the run is checked at once."""

    def __init__(self, event: Event, verb: str, names: Names, world: World) -> None:
        self.event = event
        self.verb = verb
        self.names = names
        self.world = world
        self.at = event.at(verb)

    def actors(self, key: str) -> Callable[[], list[Actor]]:
        value = getattr(self.event, key)
        selection = select(self.names, value, self.event.at(key))

        def find() -> list[Actor]:
            found = selection.actors(self.world)
            if not found:
                raise Refused(f"{value_text(value)} matched nothing")
            return found

        return find

    def for_each(self, act: Callable[[Actor], None]) -> Act:
        """Does it to everything that the verb's value matches."""
        find = self.actors(self.verb)

        def act_on_all() -> None:
            for actor in find():
                if actor.state != GONE:  # A passenger goes with its transport.
                    act(actor)

        return act_on_all

    def partner(self, key: str) -> Callable[[Actor], Actor | None]:
        """The object that a key names, if it is given. Of several, the nearest other one."""
        if getattr(self.event, key) is None:
            return lambda _: None
        find = self.actors(key)
        return lambda actor: min(find(), key=lambda other: (other is actor, actor.distance(other)))

    def place(self, key: str) -> Callable[[Actor], Place | None]:
        value = getattr(self.event, key)
        if not isinstance(value, tuple):
            return self.partner(key)
        cell = self.cell(key)
        return lambda _: self.world.spot(cell)

    def cell(self, key: str) -> int:
        return self.names.cell(getattr(self.event, key), self.event.at(key))

    def house(self) -> House:
        """The one that the event names, or else the player's."""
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


class Verb(NamedTuple):
    prepare: Callable[[Reading], Act]
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    """The keys that it may also have."""


def on_the_map(actor: Actor) -> Actor:
    if not actor.in_play():
        raise Refused(f"{actor.id} is inside a transport")
    return actor
