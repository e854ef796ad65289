"""A side in the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup
from opents_cli.sim.state.economy import Economy, Strategy

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor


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
        self.economy: Final = Economy(setup)
        self.strategy: Final = Strategy(setup)

    def is_ally(self, other: House) -> bool:
        return self.allies & other.bit != 0

    def actors(self) -> list[Actor]:
        """A copy, so that the caller can destroy or give away what it walks through."""
        return [actor for of_kind in self.owned for actor in of_kind.values()]
