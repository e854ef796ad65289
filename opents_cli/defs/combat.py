"""How a type fights, and the rules that all combat shares."""

from typing import Final

from opents_cli.core.clock import turns_in
from opents_cli.core.geometry import CELL
from opents_cli.defs.dialects import Dialect
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.production import HANDICAP_SECTIONS
from opents_cli.defs.weapons import NO_ARMOR, Weapon, WeaponBook
from opents_cli.formats.ini_stack import IniStack, Section

VETERAN: Final = 100
ELITE: Final = 200
"""Ranks, in the hundredths that maps write."""

# Abilities, as bits. Some come with the type as well as with a rank.
FASTER: Final = 1 << 0
STRONGER: Final = 1 << 1
FIREPOWER: Final = 1 << 2
SCATTER: Final = 1 << 3
ROF: Final = 1 << 4
CLOAK: Final = 1 << 5
TIBERIUM_PROOF: Final = 1 << 6
SELF_HEAL: Final = 1 << 7
EXPLODES: Final = 1 << 8
SENSORS: Final = 1 << 9
FEARLESS: Final = 1 << 10
C4: Final = 1 << 11
TIBERIUM_HEAL: Final = 1 << 12
GUARD_AREA: Final = 1 << 13
SIGHT: Final = 1 << 14
CRUSHER: Final = 1 << 15
VEIN_PROOF: Final = 1 << 16
_ABILITIES: Final = (
    ("FASTER", FASTER, ""),
    ("STRONGER", STRONGER, ""),
    ("FIREPOWER", FIREPOWER, ""),
    ("SCATTER", SCATTER, ""),
    ("ROF", ROF, ""),
    ("CLOAK", CLOAK, "Cloakable"),
    ("TIBERIUM_PROOF", TIBERIUM_PROOF, "TiberiumProof"),
    ("SELF_HEAL", SELF_HEAL, "SelfHealing"),
    ("EXPLODES", EXPLODES, "Explodes"),
    ("SENSORS", SENSORS, "Sensors"),
    ("FEARLESS", FEARLESS, "Fearless"),
    ("C4", C4, "C4"),
    ("TIBERIUM_HEAL", TIBERIUM_HEAL, "TiberiumHeal"),
    ("GUARD_AREA", GUARD_AREA, ""),
    ("SIGHT", SIGHT, ""),
    ("CRUSHER", CRUSHER, ""),
    ("VEIN_PROOF", VEIN_PROOF, "ImmuneToVeins"),
)
"""Each with its name in an ability list, and the key that gives it to a whole type."""

_CHARGE_STAGES: Final = 12
_GREATEST_BULK: Final = (6 + 4) * CELL // 4


class CombatRules:
    def __init__(self, ini: IniStack, dialect: Dialect) -> None:
        general, damage = ini.section("General"), ini.section("CombatDamage")
        audio_visual = ini.section("AudioVisual")
        self.general: Final = general
        self.weapons: Final = WeaponBook(ini, dialect)
        self.condition_yellow: Final = audio_visual.number("ConditionYellow", 0.5)
        self.condition_red: Final = audio_visual.number("ConditionRed", 0.5)

        self.min_damage: Final = damage.integer("MinDamage", 1)
        self.max_damage: Final = damage.integer("MaxDamage", 1000)
        self.explosion_spread: Final = damage.number("ExpSpread", 0.5)
        self.beam_radius: Final = damage.integer("RailgunDamageRadius", CELL // 2)
        self.ballistic_scatter: Final = damage.leptons("BallisticScatter", 1.0)
        self.crush_distance: Final = damage.leptons("Crush", 1.5)
        self.c4_turns: Final = turns_in(damage.number("C4Delay", 0.03))
        ion_warhead = self.weapons.warhead(general.reference("IonStormWarhead"))
        self.ion_warhead: Final = "" if ion_warhead is None else ion_warhead.id
        self.tiberium_explodes: Final = damage.flag("TiberiumExplosive")
        self.helicopters_shuffle: Final = general.flag("CurleyShuffle")
        self.berserk_allowed: Final = damage.flag("BerzerkAllowed")
        self.player_returns_fire: Final = damage.flag("PlayerReturnFire")
        self.player_scatters: Final = damage.flag("PlayerScatter")
        self.destroys_walls: Final = [
            ini.section(name).flag("DestroyWalls", True) for name in HANDICAP_SECTIONS
        ]
        """By difficulty slot, whether the computer picks walls as targets."""
        self.tree_strength: Final = general.integer("TreeStrength", 25)
        self.harvesters_immune: Final = ini.section("SpecialFlags").flag("HarvesterImmune")
        self.bridges_fall: Final = ini.section("SpecialFlags").flag("DestroyableBridges", True)
        self.bridge_strength: Final = damage.integer("BridgeStrength", 1000)
        self.inert: Final = ini.section("SpecialFlags").flag("Inert")

        self.enemy_house_bonus: Final = general.number("EnemyHouseThreatBonus")
        self.greatest_special_threat = 0.0
        """Of any type read so far, whatever its sign. It bounds a threat score."""
        self.computer_sees_disguise: Final = dialect.computer_sees_disguise or ini.section(
            "AI"
        ).flag("AIDetectDisguise")
        self.charges_on_low_power: Final = dialect.charges_on_low_power
        self.pulse_immunity_key: Final = dialect.pulse_immunity_key
        self.self_heal_step: Final = general.integer(dialect.self_heal_step_key, 1)

        self.veteran_ratio: Final = general.number("VeteranRatio", 10.0)
        self.veteran_cap: Final = int(general.number("VeteranCap", 1.0) * VETERAN)
        self.veteran_firepower: Final = general.number("VeteranCombat", 1.0) + 1
        self.veteran_speed: Final = general.number("VeteranSpeed", 1.0) + 1
        self.veteran_sight: Final = general.number("VeteranSight", 1.0) + 1
        self.veteran_armor: Final = max(general.number("VeteranArmor", 1.0) + 1, 0.01)
        self.veteran_rate_of_fire: Final = max(general.number("VeteranROF", 1.0) + 1, 0.01)

        self.cloak_delay: Final = turns_in(general.number("CloakDelay"))
        self.cloak_stages: Final = general.integer("CloakingStages", 9)
        self.jumpjet_detection: Final = ini.section("JumpjetControls").integer(
            "CloakDetectionRadius"
        )
        self.reload_turns: Final = max(turns_in(general.number("ReloadRate", 0.05)), 1)
        self.tiberium_heal_turns: Final = max(turns_in(general.number("TiberiumHeal", 1 / 60)), 1)
        tiberium = ini.section("Tiberiums").registered()
        power = ini.section(tiberium[0]).integer("Power") if tiberium else 0
        self.tiberium_damage: Final = max(power // 10, 1)
        self.infantry_heal_step: Final = general.integer("IRepairStep", 1)

        self.c4_warhead: Final = self.weapons.warhead(damage.reference("C4Warhead"))
        self.overlay_damage: Final = damage.integer("AmmoCrateDamage", 100)

        self.ice_grows: Final = ini.section("Basic").flag("IceGrowthEnabled", True)
        self.ice_cracking_weight: Final = general.number("IceCrackingWeight", 2.0)
        self.ice_breaking_weight: Final = general.number("IceBreakingWeight", 4.0)
        self.ice_mending_turns: Final = audio_visual.integer("IceSolidifyFrameTime", 500)

        self.veinhole: Final = ini.section(general.reference("VeinholeTypeClass"))
        self.veins_grow: Final = ini.section("Basic").flag("VeinGrowthEnabled", True)
        self.vein_growth_turns: Final = general.integer("VeinholeGrowthRate", 100)
        self.vein_withering_turns: Final = general.integer("VeinholeShrinkRate", 100)
        self.most_veins: Final = general.integer("MaxVeinholeGrowth", 1000)
        self.vein_damage: Final = general.integer("VeinDamage", 2)
        self.vein_warhead: Final = self.weapons.warhead(damage.reference("VeinholeWarhead"))

        self.small_visceroid: Final = general.reference("SmallVisceroid")
        self.large_visceroid: Final = general.reference("LargeVisceroid")
        self.deaths_leave_visceroids: Final = ini.section("Basic").flag(
            "TiberiumDeathToVisceroid", True
        )
        self.technician: Final = general.reference("Technician")
        self.engineer: Final = general.reference("Engineer")
        self.crew_escape: Final = int(general.number("CrewEscape", 0.5) * 100)


class Weights:
    """What a type prefers in a target."""

    def __init__(self, section: Section, general: Section) -> None:
        self.own_effect: Final = _weight(section, general, "MyEffectiveness")
        self.its_effect: Final = _weight(section, general, "TargetEffectiveness")
        self.special: Final = _weight(section, general, "TargetSpecialThreat")
        self.health: Final = _weight(section, general, "TargetStrength")
        self.distance: Final = _weight(section, general, "TargetDistance")


class Muzzle:
    """Where a weapon's shots start, in leptons from the object."""

    def __init__(self, art: Section, slot: str) -> None:
        forward, _, height = [*art.integers(f"{slot}FireFLH"), 0, 0, 0][:3]
        self.forward: Final = forward + art.integer("TurretOffset")
        self.height: Final = height
        self.has_barrel: Final = art.integer(f"{slot[0]}BarrelLength") > 0


class Combat:
    def __init__(self, section: Section, art: Section, kind: int, rules: CombatRules) -> None:
        soldier, structure = kind == INFANTRY, kind == STRUCTURE
        self.primary: Final = rules.weapons.weapon(section.reference("Primary"))
        self.secondary: Final = rules.weapons.weapon(section.reference("Secondary"))
        self.elite: Final = rules.weapons.weapon(section.reference("Elite")) or self.primary
        self.muzzles: Final = (Muzzle(art, "Primary"), Muzzle(art, "Secondary"))
        self.armed: Final = self.primary is not None
        self.ammo: Final = section.integer("Ammo", -1)
        self.turret: Final = section.flag("Turret")
        self.guard_range: Final = max(section.leptons("GuardRange"), 0)
        self.combat_damage: Final = total_damage(self.primary, self.secondary)
        self.farthest_hit: Final = max(
            [farthest_hit(weapon) for weapon in (self.primary, self.secondary, self.elite)]
        )
        self.scan_radius: Final = self.guard_range or self.farthest_hit
        """With no enemy this near, a search of its guard radius is sure to find none."""
        self.weights: Final = Weights(section, rules.general)
        self.holds_fire: Final = section.flag("NoAutoFire")
        self.sees_disguise: Final = section.flag("DetectDisguise")
        self.deploys_to_fire: Final = kind == VEHICLE and section.flag("DeployToFire")
        self.no_moving_fire: Final = section.flag("NoMovingFire")
        self.wind_up: Final = art.integer("FireUp") if soldier else 0
        """Turns from a soldier raising its weapon to the shot."""
        self.prone_wind_up: Final = art.integer("FireProne") if soldier else 0
        self.crawls: Final = not soldier or art.flag("Crawls", True)
        self.mechanic: Final = section.flag("Mechanic")
        self.heals_all: Final = section.flag("OmniHealer")
        self.docks: Final = section.names("Dock")

        self.armor: Final = section.choice("Armor", rules.weapons.armors, NO_ARMOR)
        self.legal_target: Final = section.flag("LegalTarget", True)
        self.invisible: Final = structure and section.flag("InvisibleInGame")
        self.immune: Final = section.flag("Immune") or (structure and section.flag("LaserFence"))
        self.type_immune: Final = section.flag("TypeImmune")
        self.pulse_immune: Final = section.flag(
            rules.pulse_immunity_key, section.flag("IsCoreDefender")
        )
        self.weight: Final = section.number("Weight", 1.0)
        self.amphibious: Final = section.text("MovementZone").lower().startswith("amphibious")
        self.threat_posed: Final = section.integer("ThreatPosed")
        self.special_threat: Final = section.number("SpecialThreatValue")
        rules.greatest_special_threat = max(rules.greatest_special_threat, abs(self.special_threat))
        self.collateral: Final = section.number(
            "CollateralDamageCoefficient", 0.66 if soldier else 1.0
        )

        self.trainable: Final = section.flag("Trainable", not structure)
        self.abilities: Final = _innate(section, soldier)
        self.veteran_abilities: Final = self.abilities | _listed(section, "VeteranAbilities")
        self.elite_abilities: Final = self.veteran_abilities | _listed(section, "EliteAbilities")
        self.cloaking_speed: Final = section.integer("CloakingSpeed", 7)
        self.cloaks_only_at_rest: Final = section.flag("CloakStop")

        self.engineer: Final = soldier and section.flag("Engineer")
        self.c4: Final = soldier and self.abilities & C4 != 0
        self.infiltrates: Final = self.engineer or self.c4 or section.flag("Infiltrate")
        self.hijacker: Final = soldier and section.flag("VehicleThief")
        self.thief: Final = soldier and section.flag("Thief")
        self.disguised: Final = soldier and section.flag("Disguised")
        self.cyborg: Final = soldier and section.flag("Cyborg")
        self.timid: Final = soldier and section.flag("Fraidycat")
        self.webbable: Final = soldier and not section.flag("IsWebImmune")
        self.merges: Final = kind == VEHICLE and section.flag("SmallVisceroid")
        self.visceroid: Final = self.merges or section.flag("LargeVisceroid")
        self.jellyfish: Final = kind == VEHICLE and section.flag("Jellyfish")

        self.capturable: Final = structure and section.flag("Capturable")
        self.repairable: Final = structure and section.flag("Repairable", True)
        self.is_deployed_vehicle: Final = (
            structure
            and bool(section.reference("UndeploysInto"))
            and not section.flag("ConstructionYard")
        )
        self.digs_in: Final = section.flag("TickTank")
        self.is_artillery: Final = section.flag("Artillary")
        self.packs_up: Final = self.digs_in or self.is_artillery or section.flag("IsJuggernaut")
        self.is_launcher: Final = structure and (
            section.flag("EMPulseCannon") or section.text("SuperWeapon") == "ChemicalSpecial"
        )
        self.charge_turns: Final = section.integer("TurretChargeAnimRate", 3) * _CHARGE_STAGES
        self.repairs_bridge: Final = structure and section.flag("BridgeRepairHut")
        self.rearms: Final = structure and section.flag("UnitReload")
        self.cloak_generator: Final = structure and section.flag("CloakGenerator")
        self.sensor_array: Final = structure and section.flag("SensorArray")
        self.field_radius: Final = section.integer("CloakRadiusInCells", 20) * CELL

    def abilities_at(self, veterancy: int) -> int:
        if veterancy < VETERAN:
            return self.abilities
        return self.veteran_abilities if veterancy < ELITE else self.elite_abilities


def total_damage(first: Weapon | None, second: Weapon | None) -> int:
    """How hard two weapons hit together. A healer's figure is below zero."""
    return (0 if first is None else first.combat_damage) + (
        0 if second is None else second.combat_damage
    )


def farthest_hit(weapon: Weapon | None) -> int:
    """How far off the middle of the largest structure can be, for the weapon to hit it."""
    return (0 if weapon is None else weapon.reach) + _GREATEST_BULK


def _weight(section: Section, general: Section, name: str) -> float:
    """A written 0 holds until a later file has the type's section without it."""
    key = f"{name}Coefficient"
    weight = section.number(key)
    if weight != 0 or (section.has(key) and key in section.parts[-1].values()):
        return weight
    return general.number(f"{key}Default")


def _innate(section: Section, soldier: bool) -> int:
    abilities = 0
    for _, ability, key in _ABILITIES:
        if key and section.flag(key, soldier and ability == SENSORS):
            abilities |= ability
    return abilities


def _listed(section: Section, key: str) -> int:
    written = section.text(key).upper().split(",")
    abilities = 0
    for name, ability, _ in _ABILITIES:
        if name in written:
            abilities |= ability
        elif f" {name}" in written:
            problem = f"{key} has a space before {name}, so the game ignores that ability"
            section.notices.warn(section.position(key), problem)
    return abilities
