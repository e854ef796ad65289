"""The Tiberium on the map, and what is due to grow."""

from typing import Final

from opents_cli.defs.terrain import Overlay, Terrain
from opents_cli.defs.tiberium import TiberiumType


class Growth:
    """The queues of one type. Each is made from the map when its first pass comes."""

    def __init__(self, of_type: TiberiumType) -> None:
        self.type: Final = of_type
        self.next_growth = 0
        self.next_spread = 0
        self.growing: list[int] | None = None
        self.spreading: list[int] | None = None
        self.overlay: Overlay | None = None
        """What it lays on a cell that it spreads to."""


class TiberiumState:
    def __init__(self, terrain: Terrain, types: list[TiberiumType]) -> None:
        self.deposits: Final = dict(terrain.tiberium)
        """By cell."""
        self.growth: Final = [Growth(of_type) for of_type in types]
        """By slot."""
        self.enabled = True
        """`TiberiumGrowthEnabled`, which a trigger can switch."""
        self.grows_quickly = True
        self.spreads = True
        self.trees: Final[dict[int, int]] = {}
        """By cell, the turn on which a blossom tree next seeds. NEVER while it has no room."""
        self.wake = 0
