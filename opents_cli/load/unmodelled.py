"""What the loaded files ask for that a run leaves out, and what only an extended engine reads."""

import re
from functools import lru_cache

from opents_cli.core.problems import Position
from opents_cli.core.words import listed
from opents_cli.defs.mobility import ICE
from opents_cli.defs.setup import STOCK_ENGINE
from opents_cli.defs.terrain import Terrain
from opents_cli.formats.ini import IniFile
from opents_cli.load.layers import Layers
from opents_cli.load.map.overlays import WIDE_OVERLAY_FORMAT

_EXTENSION_KEYS = re.compile(
    r"\n[ \t]*(AILegalTarget|BaseArmor|CanPassiveAcquire|CanRetaliate|CrewCount|ForbiddenHouses"
    r"|ImmuneToEMP|Mechanic|MissileSpawn|OmniHealer|ProduceCashAmount|ProduceCashStartup"
    r"|RequiredHouses|Soylent|SpawnsNumber|TargetZoneScan|WaterTunnel)[ \t]*="
)
"""Rules keys of Vinifera and ts-patches that can change a result. Cosmetic ones do not matter."""
_BRIDGE_BUILDERS = slice(122, 126)
"""The overlays from which the game lays a whole low bridge as it loads."""


def find_unmodelled(layers: Layers, terrain: Terrain, seated: bool) -> dict[str, str]:
    """A sentence by kind. `seated` is whether houses take the start positions of a skirmish."""
    found = _of_extensions(layers) | _of_terrain(layers, terrain)
    if seated and layers.rules.section("MultiplayerDefaults").integer("UnitCount", 10) > 1:
        found["starting forces"] = "each house starts without its randomly drawn troops"
    if layers.rules.section("CombatDamage").number("FireSupress", 1.0) >= 2:
        found["fire suppression"] = "weapons with Supress=yes do not spare targets near friends"
    return found


def _of_terrain(layers: Layers, terrain: Terrain) -> dict[str, str]:
    found: dict[str, str] = {}
    if ICE in terrain.land:
        found["ice"] = "ice never cracks, breaks or grows"
    types = {overlay.id: overlay for overlay in terrain.overlays.values()}
    if any(overlay.section.flag("IsVeinholeMonster") for overlay in types.values()):
        found["veins"] = "veins neither spread nor do damage, and veinholes cannot be attacked"
    if types and types.keys() & layers.rules.section("OverlayTypes").registered()[_BRIDGE_BUILDERS]:
        found["bridge ends"] = "no low bridge is laid between the map's bridge end markers"
    return found


def _of_extensions(layers: Layers) -> dict[str, str]:
    keys: dict[str, Position] = {}
    for file in layers.rules.files:
        keys |= _extension_keys(file)
    if layers.options.engine != STOCK_ENGINE:
        return {"extension keys": f"no effect is given to {listed(list(keys))}"} if keys else {}
    suggestion = "if this is for Vinifera or ts-patches, name that engine with --engine"
    if keys:
        message = f"no effect is given to {listed(list(keys))}; {suggestion}"
        layers.notices.warn(next(iter(keys.values())), message)
    if layers.ini_format >= WIDE_OVERLAY_FORMAT:
        position = layers.map.section("Basic").position("NewINIFormat")
        layers.notices.warn(position, f"the stock engine's last format is 4; {suggestion}")
    return {}


@lru_cache(maxsize=64)
def _extension_keys(file: IniFile) -> dict[str, Position]:
    """Where each is first written."""
    keys: dict[str, Position] = {}
    for found in _EXTENSION_KEYS.finditer(file.text):
        if found[1] not in keys:
            line = file.first_line + file.text.count("\n", 0, found.end())
            keys[found[1]] = Position(file.name, line)
    return keys
