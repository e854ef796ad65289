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
        self._figures: Final[dict[int, int]] = {}
        """By region, once asked for."""
        self._posed: Final[dict[int, list[int]]] = {}
        """By region, the threat of each object in it."""
        for other in world.houses:
            if other is not house and not (house.human and house.is_ally(other)):
                for actor in other.actors():
                    posed = actor.type.combat.threat_posed
                    if posed > 0 and actor.in_play():
                        region = _region_of(cell_under(actor.x, actor.y))
                        self._posed.setdefault(region, []).append(posed)

    def at(self, cell: int) -> int:
        region = _region_of(cell)
        figure = self._figures.get(region)
        if figure is None:
            figure = 0
            for offset, halvings in _SHARES:
                if region + offset in self._posed:
                    for posed in self._posed[region + offset]:
                        figure += posed >> halvings
            self._figures[region] = figure
        return figure

    def weight_at(self, cell: int) -> float:
        """The figure as a mover weighs it."""
        return self.at(cell) * self._coefficient


def threats_to_avoid(world: World, mover: Actor) -> ThreatMap | None:
    """None for a mover that pays no heed to them."""
    team = mover.team
    careful = team is not None and team.type.avoids_threats
    coefficient = 1.0 if careful else mover.type.mobility.threat_avoidance
    return ThreatMap(world, mover.house, coefficient) if coefficient > 0 else None


def _region_of(cell: int) -> int:
    return (cell >> 11 << 9) + ((cell & 511) >> 2)
