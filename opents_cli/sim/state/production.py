"""What a house is building and repairing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.core.clock import NEVER
from opents_cli.defs.object_type import ObjectType

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor

EVERYTHING: Final = 0
STRUCTURES_FIRST: Final = 1
UNITS_FIRST: Final = 2


class Factory:
    """One factory of a computer house, and what it is building."""

    def __init__(self, structure: Actor) -> None:
        self.structure: Final = structure
        self.product: ObjectType | None = None
        self.steps_left = 0
        self.balance = 0
        """What is still to pay."""
        self.due = NEVER
        self.lets_go = NEVER
        """The turn on which it ends its radio contact with the last object."""
        self.busy_until = 0
        """Its door is taken up with the last object until this turn."""


class Production:
    def __init__(self) -> None:
        self.begun = False
        """Its factories act on its choices."""
        self.favours = EVERYTHING
        """What a skirmish computer that is short of money spends it on first."""
        self.choices: Final[list[ObjectType | None]] = [None, None, None, None]
        """By kind, the type that every idle factory takes until one of them lets it out."""
        self.factories: Final[dict[int, Factory]] = {}
        """By the structure's serial."""
        self.produced: Final[dict[str, int]] = {}
        """How many it has ever built, by type ID."""


class Repairs:
    """Structures are listed by serial."""

    def __init__(self) -> None:
        self.damaged: Final[dict[int, Actor]] = {}
        self.under_way: Final[dict[int, None]] = {}
        self.next_start = 0
        """The house starts no further repair before this turn."""
