"""The superweapons that the rules declare."""

from typing import Final

from opents_cli.core.clock import turns_in
from opents_cli.formats.ini_stack import IniStack, Section

# The behaviours that `Type=` selects.
NO_EFFECT: Final = -1
MULTI_MISSILE: Final = 0
PULSE: Final = 1
FIRESTORM: Final = 2
ION_CANNON: Final = 3
HUNTER_SEEKER: Final = 4
CHEM_MISSILE: Final = 5
DROP_PODS: Final = 6
_BEHAVIOURS: Final = (
    *("MultiMissile", "EMPulse", "Firestorm", "IonCannon"),
    *("HunterSeeker", "ChemMissile", "DropPod"),
)
_DEFAULT_RECHARGE: Final = 5.0


class SuperweaponType:
    def __init__(self, section: Section) -> None:
        self.id: Final = section.name
        self.behaviour: Final = section.choice("Type", _BEHAVIOURS, NO_EFFECT)
        self.recharge: Final = turns_in(section.number("RechargeTime") or _DEFAULT_RECHARGE)
        self.needs_power: Final = section.flag("IsPowered", True)
        self.manual: Final = section.flag("ManualControl")
        """Only a full pool of veins starts its countdown."""
        self.also_needs: Final = section.reference("AuxBuilding")
        self.weapon: Final = section.reference("WeaponType")


class SuperweaponRules:
    def __init__(self, ini: IniStack) -> None:
        general, damage = ini.section("General"), ini.section("CombatDamage")
        names = ini.section("SuperWeaponTypes").registered()
        self.types: Final = [SuperweaponType(ini.section(name)) for name in names]
        """Triggers name one by its position here."""
        self.ion_damage: Final = damage.integer("IonCannonDamage", 700)
        self.ion_warhead: Final = damage.reference("IonCannonWarhead")
        self.drone_bases: Final = ini.section("SpecialWeapons").names("HSBuilding")
        self.drone_fuse: Final = general.integer("HunterSeekerDetonateProximity")
        self.fewest_pods: Final = general.integer("DropPodInfantryMinimum", 3)
        self.most_pods: Final = general.integer("DropPodInfantryMaximum", 5)
        self.weed_capacity: Final = general.integer("WeedCapacity")
        self.drain_ratio: Final = general.number("ChargeToDrainRatio", 3.0)

    def named(self, name: str) -> SuperweaponType | None:
        for of_type in self.types:
            if of_type.id.lower() == name.lower():
                return of_type
        return None
