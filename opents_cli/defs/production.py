"""What a type costs, needs and makes, and the rules of production and computer houses."""

from typing import Final

from opents_cli.core.clock import turns_in
from opents_cli.defs.kinds import STRUCTURE, VEHICLE
from opents_cli.formats.ini_stack import IniStack, Section

NO_FACTORY: Final = -1
FACTORY_NAMES: Final = ("InfantryType", "UnitType", "AircraftType", "BuildingType")
"""What `Factory=` says, by the kind that is made."""
_FACTORY_VALUES: Final = (*FACTORY_NAMES, "Infantry", "Unit", "Aircraft", "Building")

UNBUILDABLE: Final = -1
"""The tech level of a type that nobody can build."""
NO_LIMIT: Final = 2**31 - 1

HANDICAP_SECTIONS: Final = ("Easy", "Normal", "Difficult")
"""By difficulty slot. A computer house holds slot 0 when the player chose hard."""
SLOT_LISTS: Final = (
    "TeamDelays",
    "TotalAITeamCap",
    "MinimumAIDefensiveTeams",
    "MaximumAIDefensiveTeams",
    "FillEarliestTeamProbability",
    "AIHateDelays",
    "MultiplayerAICM",
)
"""The [General] lists with an entry for each difficulty slot. None has a default."""
_ION_CANNON_LISTS: Final = [
    f"AIIonCannon{role}Value"
    for role in (
        *("Engineer", "Thief", "Harvester", "MCV", "APC", "ConYard", "WarFactory", "Power"),
        *("BaseDefense", "Plug", "Temple", "Helipad"),
    )
]
"""The same, but only a computer with an ion cannon reads them."""

_PREREQUISITE_GROUPS: Final = (
    *("Power", "Factory", "Barracks", "Radar"),
    *("Tech", "GDIFactory", "NodFactory"),
)


class Handicap:
    """A difficulty section. Each file that has one replaces it whole."""

    def __init__(self, stacked: Section) -> None:
        last_file = [row.position.file for row in stacked.rows()][-1:]
        parts = [part for part in stacked.parts if part.file in last_file]
        section = Section(stacked.name, parts, stacked.notices)
        self.exists: Final = section.exists()
        self.firepower: Final = section.number("FirePower", 1.0)
        self.speed: Final = section.number("Groundspeed", 1.0)
        self.armor: Final = section.number("Armor", 1.0)
        self.rate_of_fire: Final = section.number("ROF", 1.0)
        self.cost: Final = section.number("Cost", 1.0)
        self.build_time: Final = section.number("BuildTime", 1.0)
        self.repair_delay: Final = section.number("RepairDelay", 0.02)


class EconomyRules:
    def __init__(self, ini: IniStack) -> None:
        general, ai, iq = ini.section("General"), ini.section("AI"), ini.section("IQ")
        self.handicaps: Final = [Handicap(ini.section(name)) for name in HANDICAP_SECTIONS]
        self.game_speed_bias: Final = general.number("GameSpeedBias", 1.0)
        self.by_slot: Final = {
            key: general.integers(key) for key in (*SLOT_LISTS, *_ION_CANNON_LISTS)
        }

        self.build_speed: Final = general.number("BuildSpeed", 1.0)
        self.multiple_factory: Final = general.number("MultipleFactory", 1.0)
        self.wall_build_time: Final = general.number("WallBuildSpeedCoefficient", 0.5)
        self.least_production_speed: Final = general.number("MinProductionSpeed", 0.5)
        self.placement_delay: Final = turns_in(general.number("PlacementDelay", 0.05))
        self.buildup_turns: Final = turns_in(general.number("BuildupTime", 0.05))
        self.damage_delay: Final = turns_in(general.number("DamageDelay", 1.0))
        self.prerequisite_groups: Final = {
            name.upper(): general.names(f"Prerequisite{name}") for name in _PREREQUISITE_GROUPS
        }
        self.separate_aircraft: Final = general.flag("SeparateAircraft")
        self.pad_aircraft: Final = general.names("PadAircraft")
        self.harvesters: Final = general.names("HarvesterUnit")
        self.repair_bay: Final = general.reference("RepairBay")

        self.refund: Final = general.number("RefundPercent", 0.5)
        self.survivor_rate: Final = general.number("SurvivorRate", 0.5)
        self.survivor_divisor: Final = general.integer("SurvivorDivisor", 100)
        self.crew: Final = general.reference("Crew")
        self.repair_turns: Final = turns_in(general.number("RepairRate", 0.016))
        self.depot_turns: Final = turns_in(general.number("URepairRate", 0.016)) + 1
        self.hospital_turns: Final = turns_in(general.number("IRepairRate", 0.016)) + 1
        self.repair_step: Final = general.integer("RepairStep", 5)
        self.repair_price: Final = general.number("RepairPercent", 0.25)
        self.credit_reserve: Final = ai.integer("CreditReserve", 1000)

        self.production_iq: Final = iq.integer("Production", 5)
        self.harvester_iq: Final = iq.integer("Harvester", 3)
        self.repair_iq: Final = iq.integer("RepairSell", 3)
        self.superweapon_iq: Final = iq.integer("SuperWeapons", 4)
        self.sell_back_level: Final = iq.integer("SellBack", 2)

        self.sides: Final = list(dict.fromkeys([row.key for row in ini.section("Sides").rows()]))
        self.minimum_defense_rule: Final = general.flag("UseMinDefenseRule", True)
        self.success_delta: Final = general.number("AITriggerSuccessWeightDelta", 1.0)
        self.failure_delta: Final = general.number("AITriggerFailureWeightDelta", -1.0)
        self.track_record: Final = general.number("AITriggerTrackRecordCoefficient", 1.0)

        self.defense_response: Final = ai.integer("ComputerBaseDefenseResponse", 3)
        self.defense_delay: Final = turns_in(general.number("BaseDefenseDelay", 0.25))
        self.suspend_priority: Final = general.integer("SuspendPriority", 20)
        self.suspend_delay: Final = turns_in(general.number("SuspendDelay", 2.0))


class CashTerms:
    """What a structure pays without any harvesting."""

    def __init__(self, section: Section) -> None:
        self.amount: Final = section.integer("ProduceCashAmount")
        self.delay: Final = section.integer("ProduceCashDelay")
        self.budget: Final = section.integer("ProduceCashBudget")
        self.resets_on_capture: Final = section.flag("ProduceCashResetOnCapture")
        self.startup: Final = section.integer("ProduceCashStartup")
        self.pays_bonus_once: Final = section.flag("ProduceCashStartupOneTime")


class ProductionRules:
    def __init__(self, section: Section, art: Section, kind: int) -> None:
        self.cost: Final = section.integer("Cost")
        self.tech_level: Final = section.integer("TechLevel", 255)
        self.owners: Final = [name.lower() for name in section.names("Owner")]
        self.double_owned: Final = section.flag("DoubleOwned")
        self.prerequisites: Final = section.names("Prerequisite")
        self.build_limit: Final = section.integer("BuildLimit", NO_LIMIT)
        self.protected: Final = section.flag("ToProtect")
        self.harvester: Final = section.flag("Harvester")
        self.weeder: Final = section.flag("Weeder")
        """A vehicle that gathers veins, or the structure that takes them."""
        self.gathers: Final = self.harvester or (self.weeder and kind == VEHICLE)
        self.storage: Final = section.integer("Storage")

        made = section.choice("Factory", _FACTORY_VALUES, NO_FACTORY) if kind == STRUCTURE else -1
        self.factory: Final = made % len(FACTORY_NAMES) if made >= 0 else NO_FACTORY
        """The kind that it makes."""
        self.short_factory_name: Final = made >= len(FACTORY_NAMES)
        """`Factory=Unit` and the like: it builds for the computer, but no search finds it."""
        self.war_factory: Final = section.flag("WeaponsFactory")
        self.construction_yard: Final = section.flag("ConstructionYard")
        self.refinery: Final = section.flag("Refinery")
        self.unloads_harvesters: Final = section.flag("DockUnload") or self.weeder
        self.base_defense: Final = section.flag("IsBaseDefense")
        self.wall_overlay: Final = art.reference("ToOverlay") if section.flag("Wall") else ""
        self.hospital: Final = section.flag("Hospital")
        self.armory: Final = section.flag("Armory")
        self.hover_pad: Final = section.flag("HoverPad")
        self.free_unit: Final = section.reference("FreeUnit")
        self.power: Final = section.integer("Power") if kind == STRUCTURE else 0
        """Below zero for a drain."""
        self.cash: Final = CashTerms(section)
        self.powered: Final = section.flag("Powered")
        self.upgrade_of: Final = section.reference("PowersUpBuilding")
        self.upgrade_stacks: Final = section.integer("PowersUpToLevel", -1) == -1
        """Otherwise it fits only a structure that has no upgrade."""
        self.upgrade_slots: Final = section.integer("Upgrades")
        granted = [section.reference("SuperWeapon"), section.reference("SuperWeapon2")]
        self.superweapons: Final = [name for name in granted if name]
        self.crewed: Final = section.flag("Crewed")
        self.has_buildup: Final = bool(art.reference("Buildup")) or not art.exists()
        """Without that animation a structure cannot be sold."""

    def upgrades(self, host_id: str) -> bool:
        return self.upgrade_of.lower() == host_id.lower()
