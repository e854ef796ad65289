"""The types of Tiberium, and the rules of growing and harvesting it."""

from typing import Final, NamedTuple

from opents_cli.core.clock import turns_in
from opents_cli.core.geometry import CELL
from opents_cli.formats.ini_stack import IniStack, Section

FULL_GROWN: Final = 11
"""The last stage. A cell yields as many units as its stage."""

_OVERLAY_SETS: Final = {
    1: range(102, 122),
    2: range(27, 39),
    3: range(127, 147),
    4: range(147, 167),
}
"""By `Image=`, positions in [OverlayTypes]. Those past the twelfth are for slopes."""
_FLAT_OVERLAYS: Final = 12
_LEAST_SHARE: Final = 0.00001
_QUICK_GROWTH: Final = 0.3
_TICKS_A_UNIT: Final = 9


class Deposit(NamedTuple):
    """The Tiberium on one cell."""

    slot: int
    stage: int


class TiberiumType:
    def __init__(self, section: Section, slot: int) -> None:
        self.id: Final = section.name
        self.slot: Final = slot
        self.value: Final = section.integer("Value")
        """Of one unit."""
        self.power: Final = section.integer("Power")
        self.growth_turns: Final = section.integer("Growth")
        self.growth_share: Final = section.number("GrowthPercentage")
        self.grows: Final = self.growth_share >= _LEAST_SHARE
        self.spread_turns: Final = section.integer("Spread")
        self.spread_share: Final = section.number("SpreadPercentage")
        self.spreads: Final = self.spread_share >= _LEAST_SHARE
        self.overlays: Final = _OVERLAY_SETS.get(section.integer("Image"), range(0))
        self.takes_slopes: Final = len(self.overlays) > _FLAT_OVERLAYS


class TiberiumRules:
    def __init__(self, ini: IniStack) -> None:
        general, ai = ini.section("General"), ini.section("AI")
        names = ini.section("Tiberiums").registered() or [""]
        self.types: Final = [TiberiumType(ini.section(name), at) for at, name in enumerate(names)]
        self.load_turns: Final = max(general.integer("HarvesterLoadRate", 2), 1) * _TICKS_A_UNIT
        self.dump_turns: Final = turns_in(general.number("HarvesterDumpRate", 0.016)) + 1
        """The game counts until it has passed the rate."""
        self.near_scan: Final = ai.leptons("TiberiumNearScan", 6.0) // CELL
        self.far_scan: Final = ai.leptons("TiberiumFarScan", 32.0) // CELL

    def slot_of_overlay(self, position: int) -> int:
        for of_type in self.types:
            if position in of_type.overlays:
                return of_type.slot
        return 0


def growth_period(of_type: TiberiumType, quick: bool) -> int:
    return max(int(of_type.growth_turns * _QUICK_GROWTH) if quick else of_type.growth_turns, 1)
