"""What computer houses have decided and remember."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.core.clock import NEVER
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.setup import HouseSetup
from opents_cli.sim.state.economy import CashSource

if TYPE_CHECKING:
    from opents_cli.sim.state.house import House


class Strategy:
    """A computer house's switches, anger and AI triggers."""

    def __init__(self, setup: HouseSetup) -> None:
        self.ai_triggers_on = False
        self.ai_trigger_ratio = setup.section.integer("RatioAITriggerTeam", 100)
        """The percentage of its passes on which it looks at its AI triggers."""
        self.next_pass = NEVER
        self.last_pass = ""
        """What came of its latest pass, in words."""
        self.shortlist: list[AiTrigger] | None = None
        """The AI triggers that pass the gates which nothing in a run can change."""
        self.eligible: dict[str, None] = {}
        self.firings: Final[dict[str, int]] = {}
        self.tallies: dict[str, TriggerTally] | None = None
        """By AI trigger. They are kept only for whoever sets this, since they slow each pass."""

        self.anger: Final[dict[int, int]] = {}
        """By the other house's index, as it stood on `anger_turn`."""
        self.anger_turn = 0
        self.last_attacked = 0
        """The turn of the latest hit on its base. The game starts it at 0."""

        self.base_building = False
        self.selling_out = False
        self.hunting = False
        """It was sent to hunt, so anything that is not its enemy's is a last resort."""
        self.defeated = False


class TrackRecord:
    """An AI trigger's weight, after `runs` of its first TeamType's teams have ended."""

    def __init__(self, weight: int) -> None:
        self.weight = float(weight)
        self.runs = 0
        self.successes = 0


class TriggerTally:
    """What came of one AI trigger over the passes of one house."""

    def __init__(self) -> None:
        self.eligible = 0
        self.drawn = 0
        self.first_teams: Final[list[str]] = []
        """For each time that it fired, the first team that it raised."""
        self.rejected: Final[dict[int, int]] = {}
        """By gate, on how many passes."""
        self.reasons: Final[dict[int, str]] = {}
        """By gate, the latest."""


class SharedAiState:
    """What all houses share."""

    def __init__(self) -> None:
        self.wake = 0
        """No house needs a turn before this one."""
        self.outcomes: Final[dict[str, list[bool]]] = {}
        """By TeamType, whether each team that has ended had reached Success."""
        self.track_records: Final[dict[str, TrackRecord]] = {}
        self.autocreated: Final[dict[str, None]] = {}
        """The TeamTypes that an AI trigger has drawn, which recruit as `Autocreate=yes` does."""
        self.answered: Final[dict[int, int]] = {}
        """By an attacker's serial, the turn until which it provokes no base defense call-up."""
        self.self_repairing: Final[dict[int, None]] = {}
        """The serials of the structures that a computer house repairs."""
        self.cash_sources: Final[dict[int, CashSource]] = {}
        """By the structure's serial."""
        self.wronged: Final[dict[int, None]] = {}
        """The serials of the structures that a hostile house has damaged."""

    def stir(self, house: House) -> None:
        """Call after bringing one of a house's due turns forward."""
        house.due.wake = self.wake = 0

    def report(self, house: House) -> None:
        """Call after changing a house's credits or enemy, so that this turn's trace shows it."""
        house.due.record = 0
        self.stir(house)
