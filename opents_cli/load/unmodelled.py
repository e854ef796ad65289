"""What the loaded files ask for that a run leaves out."""

from opents_cli.defs.terrain import Terrain
from opents_cli.load.client.settings import unmodelled_settings
from opents_cli.load.extensions import unmodelled_extensions
from opents_cli.load.layers import Layers

_BRIDGE_BUILDERS = slice(122, 126)
"""The overlays from which the game lays a whole low bridge as it loads."""


def find_unmodelled(layers: Layers, terrain: Terrain) -> dict[str, str]:
    """A sentence by kind."""
    found = unmodelled_extensions(layers) | _of_terrain(layers, terrain)
    if not layers.options.campaign:
        found |= unmodelled_settings(layers.lobby.settings)
    if layers.rules.section("CombatDamage").number("FireSupress", 1.0) >= 2:
        found["fire suppression"] = "weapons with Supress=yes do not spare targets near friends"
    return found


def _of_terrain(layers: Layers, terrain: Terrain) -> dict[str, str]:
    found: dict[str, str] = {}
    types = {overlay.id: overlay for overlay in terrain.overlays.values()}
    if types and types.keys() & layers.rules.section("OverlayTypes").registered()[_BRIDGE_BUILDERS]:
        found["bridge ends"] = "no low bridge is laid between the map's bridge end markers"
    return found
