"""What houses have in hand and under way."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import HouseSetup

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor

NOT_RECORDED: Final = -NEVER


class Factory:
    """One factory of a computer house, and what it is building."""

    def __init__(self, structure: Actor) -> None:
        self.structure: Final = structure
        self.product: ObjectType | None = None
        self.steps_left = 0
        self.balance = 0
        """What is still to pay."""
        self.due = NEVER


class Economy:
    def __init__(self, setup: HouseSetup) -> None:
        self.credits = setup.credits
        self.stored = 0
        """The part of its credits that is harvested Tiberium, which it spends last."""
        self.tiberium_short = False
        """One of its harvesters has found nothing to harvest."""
        self.power_output = 0
        self.power_drain = 0
        self.grid: Final[dict[int, Actor]] = {}
        """By serial, the structures that can supply or draw power."""

        self.slot = 1
        """Its difficulty slot, from which the biases come."""
        self.speed_bias = 1.0
        self.firepower_bias = 1.0
        self.armor_bias = 1.0
        self.rate_of_fire_bias = 1.0
        self.cost_bias = 1.0
        self.build_time_bias = 1.0

        self.producing = False
        """Production has begun, so its factories act on its choices."""
        self.choices: Final[list[ObjectType | None]] = [None, None, None]
        """By kind, the type that every idle factory takes until one of them lets it out."""
        self.factories: Final[dict[int, Factory]] = {}
        self.produced: Final[dict[str, int]] = {}
        self.damaged: Final[dict[int, Actor]] = {}
        self.repairing: Final[dict[int, None]] = {}
        self.next_repair = 0
        """It starts no further repair before this turn."""

        self.wake = 0
        """The first of the turns below on which something falls due."""
        self.power_due = 0
        self.choice_due = 0
        self.factory_due = NEVER
        self.repair_due = NEVER
        self.record_due = 0
        self.recorded_credits = NOT_RECORDED
        self.record_lag = 10 * SECOND
        """How far the trace may fall behind money that goes out a little at a time."""

    def price(self, of_type: ObjectType) -> int:
        return int(of_type.production.cost * self.cost_bias)

    def low_power(self) -> bool:
        return self.power_output < self.power_drain


class Strategy:
    """A computer house's switches, grudges and AI triggers."""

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

        self.anger: Final[dict[int, int]] = {}
        """By the other house's index, as it stood on `anger_turn`."""
        self.anger_turn = 0
        self.recorded_enemy = ""
        self.last_attacked = 0
        """The turn of the latest hit on its base. The game starts it at 0."""

        self.review_due = NEVER
        self.base_changed = True
        """It has gained or lost a structure since it last looked at its plan."""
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
        self.wronged: Final[dict[int, None]] = {}
        """The serials of the structures that a hostile house has damaged."""

    def stir(self, economy: Economy) -> None:
        """Call after bringing one of a house's due turns forward."""
        economy.wake = self.wake = 0

    def report(self, economy: Economy) -> None:
        """Call after changing a house's credits or enemy, so that this turn's trace shows it."""
        economy.record_due = 0
        self.stir(economy)
