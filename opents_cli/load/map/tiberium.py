"""The Tiberium that a map begins with."""

from opents_cli.core.geometry import STEPS
from opents_cli.defs.tiberium import FULL_GROWN, Deposit

_STAGES = (0, 1, 3, 4, 6, 7, 8, 10, FULL_GROWN)
"""By how many neighbours hold the same type."""


def settle_deposits(slots: dict[int, int]) -> dict[int, Deposit]:
    """`slots` gives each cell's type. The game discards the stages that the map stores."""
    deposits: dict[int, Deposit] = {}
    for slot in sorted(set(slots.values())):
        cells = [cell for cell, held in slots.items() if held == slot]
        by_count = [Deposit(slot, stage) for stage in _STAGES]
        counts = _neighbour_counts(cells)
        deposits.update({cell: by_count[counts[cell]] for cell in cells})
    return deposits


def _neighbour_counts(cells: list[int]) -> bytes:
    """The table is one long integer, so that eight shifts count for every cell at once."""
    held = bytearray(max(cells) + max(STEPS) + 1)
    for cell in cells:
        held[cell] = 1
    table = int.from_bytes(held, "little")
    total = sum(table << 8 * step if step > 0 else table >> -8 * step for step in STEPS)
    return total.to_bytes(len(held), "little")
