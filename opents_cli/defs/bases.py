"""The rules by which a computer house plans its base."""

from typing import Final

from opents_cli.formats.ini_stack import IniStack, Section

_GDI: Final = 0
_NOD: Final = 1


class SideRules:
    """The first two sides start from the `GDI` and `Nod` keys. A side's own section wins."""

    def __init__(self, ini: IniStack, own: Section, position: int) -> None:
        general, ai = ini.section("General"), ini.section("AI")
        gdi, nod = position == _GDI, position == _NOD
        prefix = "GDI" if gdi else "Nod"

        def structure(key: str, gdi_key: str, nod_key: str) -> str:
            stock = gdi_key if gdi else nod_key if nod else ""
            return own.reference(key) or (general.reference(stock) if stock else "")

        self.power_plant: Final = structure("RegularPowerPlant", "GDIPowerPlant", "NodRegularPower")
        self.advanced_power_plant: Final = structure("AdvancedPowerPlant", "", "NodAdvancedPower")
        self.turbine: Final = structure("PowerTurbine", "GDIPowerTurbine", "")
        self.hunter_seeker: Final = structure("HunterSeeker", "GDIHunterSeeker", "NodHunterSeeker")
        self.towers: Final = own.names("AIWallTowers") or (
            general.names("WallTower") if gdi else []
        )
        self.defense_coefficient: Final = own.number(
            "AIBaseDefenseCoefficient",
            ai.number(f"{prefix}BaseDefenseCoefficient", 1.0) if gdi or nod else 1.0,
        )
        self.spare_defenses: Final = own.integer("AIBaseDefensePlaceholders", 3 if gdi else 2)
        self.builds_walls: Final = general.flag("AIBuildsWalls", True) and own.flag(
            "AIBuildsWalls", not nod or general.flag("NodAIBuildsWalls", True)
        )
        self.spares_despite_walls: Final = own.flag("AIBaseDefensesWithWalls", nod)
        self.wall_defenses: Final = own.number(
            "AIWallDefense", ai.number("GDIWallDefense", 6.0) if gdi else 0.0
        )
        self.wall_defense_coefficient: Final = own.number(
            "AIWallDefenseCoefficient", ai.number("GDIWallDefenseCoefficient", 3.0) if gdi else 0.0
        )


class BaseRules:
    """Each list is of structure IDs, of which a house takes the first that it may own."""

    def __init__(self, ini: IniStack) -> None:
        general, ai = ini.section("General"), ini.section("AI")
        self._ini: Final = ini
        self._sides: Final[dict[str, SideRules]] = {}
        self.yards: Final = ai.names("BuildConst")
        self.power_plants: Final = ai.names("BuildPower")
        self.refineries: Final = ai.names("BuildRefinery")
        self.barracks: Final = ai.names("BuildBarracks")
        self.war_factories: Final = ai.names("BuildWeapons")
        self.radars: Final = ai.names("BuildRadar")
        self.tech_centers: Final = ai.names("BuildTech")
        self.walls: Final = ai.names("ConcreteWalls")
        self.east_west_gates: Final = ai.names("EWGates")
        self.north_south_gates: Final = ai.names("NSGates")
        self.wall_tower: Final = general.reference("WallTower")
        self.spacing: Final = max(0, min(ai.integer("AIBaseSpacing", 1), 32))
        self.most_defense_value: Final = ai.integer("MaximumBaseDefenseValue", 60)
        self.turbine_odds: Final = general.number("AIUseTurbineUpgradeProbability", 1.0)
        self.alternation_cutoff: Final = general.integer("AIAlternateProductionCreditCutoff", 1000)

    def side(self, name: str) -> SideRules:
        if name not in self._sides:
            keys = [row.key for row in self._ini.section("Sides").rows()]
            position = keys.index(name) if name in keys else -1
            self._sides[name] = SideRules(self._ini, self._ini.section(name), position)
        return self._sides[name]
