"""A circle that is known to be empty, so that whoever looks into it need not search it again."""

from typing import TYPE_CHECKING, Final

from opents_cli.core.geometry import CELL, HALF_CELL
from opents_cli.defs.kinds import STRUCTURE

if TYPE_CHECKING:
    from opents_cli.sim.state.actor import Actor

_CELL_MARGIN: Final = CELL * 3 // 4
"""Farther than any point of a cell is from its middle."""


class Watch:
    """`Space.look` fills it in, and from then on tells it of everybody who comes near."""

    __slots__ = ("houses", "intruder", "radius", "sectors", "sees_structures", "x", "y")

    def __init__(self, sees_structures: bool) -> None:
        self.sees_structures: Final = sees_structures
        self.x = 0
        self.y = 0
        self.radius = -1
        self.houses = 0
        """The bits of those whose objects it looks for."""
        self.intruder: Actor | None = None
        """Somebody who was in the circle, and may have left. Without one, the circle is empty."""
        self.sectors: list[int] = []
        """Those in which the space has it listed."""

    def sees(self, actor: "Actor") -> bool:
        """A mobile object counts if it could get into the circle without leaving its cell."""
        if not actor.house.bit & self.houses:
            return False
        if actor.kind == STRUCTURE:
            combat = actor.type.combat
            if not self.sees_structures or not combat.legal_target or combat.invisible:
                return False
            dx, dy, reach = actor.x - self.x, actor.y - self.y, self.radius
        else:
            dx = (actor.cell & 511) * CELL + HALF_CELL - self.x
            dy = (actor.cell >> 9) * CELL + HALF_CELL - self.y
            reach = self.radius + _CELL_MARGIN
        return dx * dx + dy * dy <= reach * reach
