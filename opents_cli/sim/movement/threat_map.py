"""How dangerous each region of 4 by 4 cells is to a house.

The game keeps a running total. This one is made from where things stand when somebody asks.
"""

from typing import Final

from opents_cli.core.geometry import STRIDE, cell_under
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_SHARES: Final = [
    (across + down * STRIDE, abs(across) + abs(down))
    for down in (-1, 0, 1)
    for across in (-1, 0, 1)
]
"""An object counts in full in its own region, by half beside it and by a quarter at the corners."""


class ThreatMap:
    def __init__(self, world: World, house: House, coefficient: float = 1.0) -> None:
        """A computer counts its allies too."""
        self._coefficient: Final = coefficient
        posers: dict[int, list[int]] = {}  # By region, the sums of their shares.
        for other in world.houses:
            if other is not house and not (house.human and house.is_ally(other)):
                for actor in other.actors():
                    posed = actor.type.combat.threat_posed
                    if posed > 0 and actor.in_play():
                        middle = _region_of(cell_under(actor.x, actor.y))
                        shares = posers.get(middle)
                        if shares is None:
                            shares = posers[middle] = [0, 0, 0]
                        shares[0] += posed
                        shares[1] += posed >> 1
                        shares[2] += posed >> 2
        self._figures: Final[dict[int, int]] = {}
        figures = self._figures
        for middle, shares in posers.items():
            for offset, halvings in _SHARES:
                figures[middle + offset] = figures.get(middle + offset, 0) + shares[halvings]

    def signature(self) -> str:
        """Maps that have the same one weigh every cell alike."""
        return f"{self._coefficient} {self._figures}"

    def at(self, cell: int) -> int:
        return self._figures.get(_region_of(cell), 0)

    def weight_at(self, cell: int) -> float:
        """The figure as a mover weighs it."""
        return self._figures.get(_region_of(cell), 0) * self._coefficient


def threats_to_avoid(world: World, mover: Actor) -> ThreatMap | None:
    """None for a mover that pays no heed to them."""
    team = mover.team
    careful = team is not None and team.type.avoids_threats
    coefficient = 1.0 if careful else mover.type.mobility.threat_avoidance
    return ThreatMap(world, mover.house, coefficient) if coefficient > 0 else None


def _region_of(cell: int) -> int:
    return (cell >> 11 << 9) + ((cell & 511) >> 2)
