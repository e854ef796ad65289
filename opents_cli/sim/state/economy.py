"""A house's money and power."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor


class Economy:
    def __init__(self, credits: int) -> None:
        self.credits = credits
        self.stored = 0
        """The part of its credits that is harvested Tiberium, which it spends last."""
        self.tiberium_short = False
        """One of its harvesters has found nothing to harvest."""
        self.power_output = 0
        self.power_drain = 0
        self.grid: Final[dict[int, Actor]] = {}
        """By serial, the structures that can supply or draw power."""

    def low_power(self) -> bool:
        return self.power_output < self.power_drain


class CashSource:
    """How far a structure with the ProduceCash keys has got."""

    def __init__(self, structure: Actor) -> None:
        self.structure: Final = structure
        self.turns_left = 0
        self.moved = 0
        """Paid or drained so far, which its budget limits."""
        self.paid_bonus = False
