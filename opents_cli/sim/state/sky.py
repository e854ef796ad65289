"""The player's shroud, the light and the weather."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import cell_x, cell_y
from opents_cli.defs.terrain import Terrain
from opents_cli.defs.trigger_rules import TriggerRules

MARGIN: Final = 32
"""Spare rows and columns round the shroud, so that no look has to be clipped."""


class Shroud:
    """It is kept by the cell that ground is drawn over, which on a hill lies further north."""

    def __init__(self, terrain: Terrain, rules: TriggerRules) -> None:
        self.seen = [0] * (terrain.rows + 2 * MARGIN)
        """For each row, a bit for each column."""
        self.lifted = False
        """The whole map is revealed."""
        self.looks: Final[dict[int, None]] = {}
        """The looks already taken, which can uncover nothing more."""
        self.ally_reveal = rules.ally_reveal
        self.regrowth_turn = 0 if rules.regrowth_turns > 0 else NEVER
        self._isometric: Final = terrain.isometric

    def offset(self, level: int) -> int:
        """What to add to the row and column of a cell at this level to find its bit."""
        return MARGIN - (level >> 1 if self._isometric else 0)

    def is_seen(self, cell: int, level: int) -> bool:
        offset = self.offset(level)
        return self.lifted or self.seen[cell_y(cell) + offset] >> (cell_x(cell) + offset) & 1 == 1


class Weather:
    def __init__(self, rules: TriggerRules) -> None:
        self.due = NEVER
        """The turn on which it next changes."""
        self.storm_breaks = NEVER
        self.storm_length = 0
        self.storm_ends = NEVER
        self.light = rules.light
        """This and the next are in hundredths of daylight."""
        self.calm_light = rules.light
        self.fade_step = rules.fade_step
        self.fade_minutes = rules.fade_minutes
        self.next_fade = 0
