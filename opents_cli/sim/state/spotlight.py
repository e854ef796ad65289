"""The beam of a structure with HasSpotlight=yes."""

from typing import Final

from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.watch import Watch

SWEEPING: Final = 1
FOLLOWING: Final = 3
"""Maps and triggers number the behaviours. One that is off or circles finds nobody."""
NO_FACING: Final = -1


class LightBeam(Place):
    """Its position is that of the pool of light."""

    def __init__(self, tower: Actor, swings_right: bool) -> None:
        super().__init__()
        self.tower: Final = tower
        self.behaviour = SWEEPING
        self.swings_right = swings_right
        self.angle = 0.0
        """In radians from straight ahead."""
        self.swing = 0.0
        """In radians a turn."""
        self.swings_owed = 0
        """The turns for which it has swept unseen: its angle and position are that far behind."""
        self.watch: Final = Watch(False)
        """On a circle that holds all that it can light as it sweeps."""
        self.watched_facing = NO_FACING
        """Its tower's facing when that circle was worked out."""
        self.quarry: Actor | None = None
