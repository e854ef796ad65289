"""A side in the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup
from opents_cli.sim.state.base import Base
from opents_cli.sim.state.economy import Economy
from opents_cli.sim.state.production import Production, Repairs
from opents_cli.sim.state.strategy import Strategy
from opents_cli.sim.state.superweapons import Superweapons

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor

NOT_RECORDED: Final = -NEVER


class Biases:
    """What its difficulty and country multiply."""

    def __init__(self) -> None:
        self.slot = 1
        """Its difficulty slot."""
        self.speed = 1.0
        self.firepower = 1.0
        self.armor = 1.0
        self.rate_of_fire = 1.0
        self.cost = 1.0
        self.build_time = 1.0


class DueTurns:
    """The turn on which each part of a house's own turn next runs."""

    def __init__(self) -> None:
        self.wake = 0
        """The first of them."""
        self.factory = NEVER
        self.repair = NEVER
        self.cash = NEVER
        self.power = 0
        self.review = NEVER
        self.superweapons = NEVER
        self.choice = 0
        self.record = 0


class Recorded:
    """What the trace last said of a house."""

    def __init__(self) -> None:
        self.credits = NOT_RECORDED
        self.enemy = ""
        self.lag = 10 * SECOND
        """How far the trace may fall behind money that moves a little at a time."""


class House:
    def __init__(self, setup: HouseSetup, index: int) -> None:
        self.setup: Final = setup
        self.id: Final = setup.id
        self.index: Final = index
        self.bit: Final = 1 << index
        self.human: Final = setup.human or setup.player_control
        """The player gives its orders."""
        self.allies = self.bit
        """The bits of the houses that it lists. They need not list it back."""
        self.scouted = self.bit
        """The bits of the houses that its Scout lines have ticked off."""
        self.enemy: House | None = None
        self.owned: Final[list[dict[int, Actor]]] = [{}, {}, {}, {}]
        """By kind and then serial, in order of gaining them. Passengers are among them."""
        self.counts: Final[dict[str, int]] = {}
        """How many it owns, by type ID."""
        self.roster_changes = 0
        """Goes up whenever one of its objects may have become, or ceased to be, a recruit."""
        self.spares: Final[dict[tuple[ObjectType, int], list[Actor]]] = {}
        """By type and Priority, the objects that no team keeps from a team of that Priority."""
        self.spares_as_of = -1
        self.economy: Final = Economy(setup.credits)
        self.biases: Final = Biases()
        self.production: Final = Production()
        self.base: Final = Base()
        self.superweapons: Final = Superweapons()
        self.repairs: Final = Repairs()
        self.due: Final = DueTurns()
        self.recorded: Final = Recorded()
        self.strategy: Final = Strategy(setup)

    def is_ally(self, other: House) -> bool:
        return self.allies & other.bit != 0

    def count_of(self, type_ids: list[str]) -> int:
        return sum([self.counts.get(type_id, 0) for type_id in type_ids])

    def price(self, of_type: ObjectType) -> int:
        return int(of_type.production.cost * self.biases.cost)

    def actors(self) -> list[Actor]:
        """A copy, so that the caller can destroy or give away what it walks through."""
        return [actor for of_kind in self.owned for actor in of_kind.values()]
