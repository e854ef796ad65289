"""An infantry, vehicle, aircraft or structure type."""

from typing import Final

from opents_cli.core.clock import turns_in
from opents_cli.core.geometry import cell_at
from opents_cli.core.words import labelled
from opents_cli.defs.combat import Combat, CombatRules
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import Mobility
from opents_cli.defs.production import ProductionRules
from opents_cli.formats.ini_stack import IniStack, Section

FOUNDATIONS: Final = (
    *("1x1", "2x1", "1x2", "2x2", "2x3", "3x2", "3x3", "3x5", "4x2", "3x3Refinery", "1x3"),
    *("3x1", "4x3", "1x4", "1x5", "2x6", "2x5", "5x3", "4x4", "3x4", "6x4", "0x0"),
)
_FACES_EAST: Final = ("SensorArray", "TickTank", "ICBMLauncher")
_MOBILE_DEPLOYERS: Final = (
    *_FACES_EAST,
    *("Artillary", "IsMobileStealth", "IsJuggernaut", "IsCoreDefender", "IsLimpetMine"),
)


class ObjectType:
    """Other types are named by ID, because types are read only when a run first needs them."""

    def __init__(
        self, section: Section, art_ini: IniStack, kind: int, index: int, combat: CombatRules
    ) -> None:
        art = art_ini.section(section.text("Image", section.name))
        self.id: Final = section.name
        self.name: Final = section.text("Name")
        self.kind: Final = kind
        self.index: Final = index
        """Its position in its registry, by which scripts and triggers name it."""
        self.section: Final = section
        self.art: Final = art
        self.strength: Final = max(section.integer("Strength"), 1)
        self.sight: Final = section.integer("Sight")
        self.insignificant: Final = section.flag("Insignificant")
        self.selectable: Final = section.flag("Selectable", True)
        self.mobility: Final = Mobility(section, kind)
        self.combat: Final = Combat(section, art, kind, combat)
        self.production: Final = ProductionRules(section, art, kind)

        self.seats: Final = section.integer("Passengers")
        self.size: Final = section.number("Size", 1.0)
        self.size_limit: Final = section.number("SizeLimit", 1.0)
        self.carries_vehicles: Final = section.flag("IsVehicleTransport")
        self.is_carryall: Final = section.flag("Carryall")
        self.deploys_into: Final = section.reference("DeploysInto")
        self.undeploys_into: Final = section.reference("UndeploysInto")
        self.is_mobile_deployer: Final = any(section.flag(key) for key in _MOBILE_DEPLOYERS)
        """It stands on the cell of the vehicle that deploys into it."""
        self.deploy_facing: Final = _deploy_facing(section)
        self.deploy_turns: Final = turns_in(section.number("DeployTime"))

        shape = FOUNDATIONS[art.choice("Foundation", FOUNDATIONS, 0) if kind == STRUCTURE else 0]
        self.width: Final = int(shape[0])
        self.depth: Final = int(shape[2])
        self.footprint: Final = [
            cell_at(x, y) for y in range(self.depth) for x in range(self.width)
        ]
        """What to add to the top-left cell to reach each cell that it covers."""
        self.repairs: Final = section.flag("UnitRepair")
        self.is_hunter_seeker: Final = section.flag("HunterSeeker")
        self.is_gate: Final = section.flag("Gate")
        self.gate_close_turns: Final = turns_in(section.number("GateCloseDelay"))
        self.has_bib: Final = section.flag("Bib")
        self.is_ghost: Final = section.flag("InvisibleInGame") or section.flag("IsLimpetMine")
        """Everything drives through it."""
        self.is_fence: Final = section.flag("LaserFence")
        self.is_fence_post: Final = section.flag("LaserFencePost")
        self.is_firestorm_wall: Final = section.flag("FirestormWall")

    def label(self) -> str:
        return labelled(self.id, self.name)


def _deploy_facing(section: Section) -> int:
    """The way that a vehicle must face to become this structure."""
    if section.flag("Artillary"):
        return 0
    return 64 if any(section.flag(key) for key in _FACES_EAST) else 128
