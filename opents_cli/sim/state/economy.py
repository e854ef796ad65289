"""What a house has in hand and under way."""

from opents_cli.defs.setup import HouseSetup


class Economy:
    def __init__(self, setup: HouseSetup) -> None:
        self.credits = setup.credits
        self.power_output = 0
        self.power_drain = 0
        self.speed_bias = 1.0
        """This and the next three come from the house's difficulty."""
        self.firepower_bias = 1.0
        self.armor_bias = 1.0
        self.rate_of_fire_bias = 1.0

    def low_power(self) -> bool:
        return self.power_output < self.power_drain


class Strategy:
    """A computer house's switches, grudges and AI triggers."""

    def __init__(self, setup: HouseSetup) -> None:
        self.ai_triggers_on = False
