"""The parts of the terrain that play can change."""

from typing import Final

from opents_cli.defs.terrain import Terrain


class Ground:
    def __init__(self, terrain: Terrain) -> None:
        self.land = terrain.land
        self.deck = terrain.deck
        self.overlays: Final = dict(terrain.overlays)
        self.scenery: Final = dict(terrain.scenery)
