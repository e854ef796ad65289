"""A map's overlays: walls, Tiberium, rails, rocks, and the bridges that they form."""

import re
import struct

from opents_cli.core.geometry import STRIDE, cell_text
from opents_cli.defs.terrain import DECK_LEVELS, Bridge, Overlay
from opents_cli.defs.tiberium import TiberiumRules
from opents_cli.formats.ini_stack import IniStack
from opents_cli.formats.lcw import expand_lcw
from opents_cli.load.ground import GroundTables
from opents_cli.load.layers import Layers
from opents_cli.load.map.file import read_pack

# The game knows bridges by their positions in [OverlayTypes].
_HIGH_BRIDGES = {24: STRIDE, 25: 1, 59: STRIDE, 60: 1}
"""For each, the step across its deck, which reaches one cell to either side of the overlay."""
_LOW_BRIDGES = range(74, 92)
"""Without the end pieces, which outlast the span."""
_LOW_WRECKS = (100, 101)
_LONGEST_GAP = 40

_STEEPEST_BEARING_RAMP = 4
WIDE_OVERLAY_FORMAT = 5
"""From this `NewINIFormat` on, Vinifera writes two bytes a cell."""


class Overlays:
    def __init__(self, layers: Layers, ground: GroundTables) -> None:
        self.by_cell: dict[int, Overlay] = {}
        self.deck = bytearray(len(ground.height))
        self.tiberium_slots: dict[int, int] = {}
        stored = read_pack(layers.map, "OverlayDataPack", expand_lcw, STRIDE * STRIDE)
        self.data = stored[: len(self.deck)].ljust(len(self.deck), b"\0")
        self._tiberium = TiberiumRules(layers.rules)
        self._high: list[int] = []
        self._low: list[int] = []
        self._low_gaps: list[int] = []
        self._high_middles: dict[int, int] = {}
        """By cell, the step across the deck."""
        self._ground = ground
        self._layers = layers
        self._ids = layers.rules.section("OverlayTypes").registered()
        types: dict[int, Overlay | None] = {}
        for cell, number in _numbers(layers.map, layers.ini_format, len(ground.height)):
            if ground.on_map[cell] and ground.ramp[cell] <= _STEEPEST_BEARING_RAMP:
                if number not in types:
                    types[number] = self._type(number, cell)
                if (overlay := types[number]) is not None:
                    self._lay(cell, number, overlay)

    def bridges(self) -> list[Bridge]:
        return [
            Bridge(cells, is_high, frozenset(gaps).intersection(cells))
            for is_high, whole, gaps in (
                (True, self._high, self._high_gaps()),
                (False, self._low, self._low_gaps),
            )
            for cells in _connected(whole + gaps)
        ]

    def _high_gaps(self) -> list[int]:
        """A map records no fallen deck, but what is left of one points at its other end."""
        gaps: list[int] = []
        for middle, across in self._high_middles.items():
            along = STRIDE + 1 - across
            for step in (along, -along):
                for cell in self._gap_after(middle, step):
                    gaps += [cell - across, cell, cell + across]
        return [cell for cell in gaps if self._ground.on_map[cell]]

    def _gap_after(self, start: int, step: int) -> range:
        level = self.deck[start]
        for cell in range(start + step, start + step * _LONGEST_GAP, step):
            if not self._ground.on_map[cell]:
                break
            if level in (self.deck[cell], self._ground.height[cell]):
                return range(start + step, cell, step)
        return range(0)

    def _type(self, number: int, cell: int) -> Overlay | None:
        if number >= len(self._ids):
            self._layers.notices.warn(
                self._layers.map.section("OverlayPack").position(),
                f"overlay {number} at {cell_text(cell)} is left out: "
                f"[OverlayTypes] lists only {len(self._ids)}",
            )
            return None
        section = self._layers.rules.section(self._ids[number])
        # The game drops an overlay without artwork, such as the rules' placeholders.
        if not section.exists() or (section.flag("Crate") and not self._layers.options.campaign):
            return None
        return Overlay(section)

    def _lay(self, cell: int, number: int, overlay: Overlay) -> None:
        self.by_cell[cell] = overlay
        if overlay.is_tiberium:
            self.tiberium_slots[cell] = self._tiberium.slot_of_overlay(number)
        elif number in _LOW_BRIDGES:
            self._low.append(cell)
        elif number in _LOW_WRECKS:
            self._low_gaps.append(cell)
        elif across := _HIGH_BRIDGES.get(number):
            self._high_middles[cell] = across
            for spanned in (cell - across, cell, cell + across):
                if self._ground.on_map[spanned]:
                    self.deck[spanned] = self._ground.height[spanned] + DECK_LEVELS
                    self._high.append(spanned)


def _numbers(map_ini: IniStack, ini_format: int, cells: int) -> list[tuple[int, int]]:
    """Each cell that has an overlay, with the overlay's position in its list."""
    if ini_format <= 1:
        return []
    data = read_pack(map_ini, "OverlayPack", expand_lcw, 2 * STRIDE * STRIDE)
    if ini_format >= WIDE_OVERLAY_FORMAT and len(data) == 2 * STRIDE * STRIDE:
        wide = enumerate(struct.iter_unpack("<h", data[: 2 * cells]))
        return [(cell, number) for cell, (number,) in wide if number >= 0]
    return [(found.start(), found[0][0]) for found in re.finditer(rb"[^\xff]", data[:cells])]


def _connected(cells: list[int]) -> list[list[int]]:
    """The cells, grouped by which of them share a side."""
    left = dict.fromkeys(cells)
    groups: list[list[int]] = []
    for first in cells:
        if first in left:
            del left[first]
            group = [first]
            for cell in group:
                for neighbour in (cell - STRIDE, cell - 1, cell + 1, cell + STRIDE):
                    if neighbour in left:
                        del left[neighbour]
                        group.append(neighbour)
            groups.append(sorted(group))
    return groups
