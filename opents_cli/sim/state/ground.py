"""The parts of the terrain that play can change, and what movement has worked out from them."""

from typing import Final

from opents_cli.defs.terrain import Flood, Terrain

_LAST_STAMP: Final = 255


class Gait:
    """Where the bare terrain lets one kind of mover step, worked out a node at a time."""

    def __init__(self, footing: list[bool], leaves_map: bool) -> None:
        self.footing: Final = footing
        """By land type."""
        self.leaves_map: Final = leaves_map
        self.links: Final[dict[int, list[int]]] = {}


class SearchTables:
    """Route search's tables, by node. They are reused: a stamp tells one search from the next."""

    def __init__(self, nodes: int) -> None:
        self.stamp = 0
        self.seen = [0] * nodes
        self.in_corridor = [0] * (nodes // 2)
        """By cell."""
        self.cost: Final = [0] * nodes
        self.came_by: Final = [0] * nodes
        """As `previous node * 16 + direction`."""
        self.barriers: list[int] | None = None
        """The nodes that shut in the last search, if it ran out of ground."""

    def next_stamp(self) -> int:
        """Stamps stay small, since compiled code allocates each larger number that it stores."""
        if self.stamp == _LAST_STAMP:
            self.stamp = 0
            self.seen = [0] * len(self.seen)
            self.in_corridor = [0] * len(self.in_corridor)
        self.stamp += 1
        return self.stamp


class DeadEnd:
    """A search that failed, and what it rested on."""

    def __init__(
        self, changes: int, gait: Gait, beside: bool, barriers: list[int] | None, trusted_until: int
    ) -> None:
        self.changes: Final = changes
        """How often a structure, wall or bridge had changed by then."""
        self.gait: Final = gait
        self.beside: Final = beside
        self.barriers: Final = barriers
        self.trusted_until = trusted_until


class ZoneTables:
    """What zones are flooded over, by cell. They hold until the ground changes."""

    def __init__(self, changes: int, ratings: bytes, junctions: bytes) -> None:
        self.changes: Final = changes
        self.ratings: Final = ratings
        self.junctions: Final = junctions
        """1 at a tunnel's entry and next to a deck."""
        self.levels: Final[dict[int, bytes]] = {}
        """By movement zone class: one more than the height, or 0 for ground that it refuses."""


class Ground:
    def __init__(self, terrain: Terrain) -> None:
        self.land = terrain.land
        self.deck = terrain.deck
        self.overlays: Final = dict(terrain.overlays)
        self.scenery: Final = dict(terrain.scenery)
        self.bridges: Final = {
            cell: bridge
            for bridge in terrain.bridges
            for cell in bridge.cells
            if cell not in bridge.gaps
        }
        """By cell, the parts that are standing."""
        self.tunnels: Final = {tunnel.entry: tunnel for tunnel in terrain.tunnels}
        self.changes = 0
        self.surveyed_land = terrain.land
        """The land as it was when a bridge last changed."""
        self.cleared: Final[list[int]] = []
        """The cells that have lost a wall or a tree."""

        self.gaits: Final[dict[int, Gait]] = {}
        self.zones: Final[dict[int, list[int]]] = {}
        """By movement zone class and then node; 0 until a flood has reached the node."""
        self.zone_count = 0
        self.zone_tables: ZoneTables | None = None
        """Whatever changes the land or an overlay, and does not count that, sets it to None."""
        self.latest_floods: Final[dict[int, Flood]] = {}
        """By movement zone class."""
        self.corridors: Final[dict[tuple[int, int, int, int, str], list[int]]] = {}
        """Chains of blocks, by movement zone class, size, the blocks at their ends and threats."""
        self.search: SearchTables | None = None
        self.dead_ends: Final[dict[tuple[int, int, int], DeadEnd]] = {}
        """By the mover's serial, its node and the goal's."""
