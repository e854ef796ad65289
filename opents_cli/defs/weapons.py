"""Weapons, with their projectiles, and warheads."""

import math
from fractions import Fraction
from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.defs.dialects import Dialect
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, REGISTRIES, STRUCTURE, VEHICLE
from opents_cli.defs.mobility import leptons_a_turn
from opents_cli.formats.ini_stack import IniStack, Section

ARMORS: Final = ("none", "wood", "light", "heavy", "concrete")
NO_ARMOR: Final = 0
WOOD: Final = 1
HEAVY: Final = 3

# What a search for a target asks for: one bit for each kind of object.
SOLDIERS: Final = 1 << INFANTRY
VEHICLES: Final = 1 << VEHICLE
FLYERS: Final = 1 << AIRCRAFT
STRUCTURES: Final = 1 << STRUCTURE
GROUND_KINDS: Final = SOLDIERS | VEHICLES | STRUCTURES

_ARC_SURPLUS: Final = 1.2
"""An unguided shot is thrown hard enough to carry this many times its weapon's Range."""
_TRAIL_SURPLUS: Final = 12
"""Turns by which a railgun's trail outlasts the MaxEC of its particles."""
_WEAPON_KEYS: Final = ("Primary", "Secondary", "Elite", "WeaponType")
_A_HAIR_UNDER: Final = 1 - 1e-12


class Warhead:
    def __init__(self, section: Section, weapons: "WeaponBook") -> None:
        self.id: Final = section.name
        self.verses: Final = weapons.read_verses(section)
        self.spread: Final = section.integer("Spread", 1)
        self.prone_damage: Final = weapons.as_stored(section.number("ProneDamage", 1.0))
        self.damage_shares: Final = [weapons.as_stored(share) for share in self.verses]
        """Verses, as damage is multiplied by it."""
        self.breaks_walls: Final = section.flag("Wall")
        self.crater_chance: Final = section.number("Deform")
        """In percent for each point of damage."""
        self.crater_threshold: Final = section.integer("DeformThreshhold")
        self.breaks_wood: Final = section.flag("Wood")
        self.cracks_ice: Final = self.breaks_walls or section.flag("Fire")
        self.ignites_tiberium: Final = section.flag("Tiberium")
        self.is_pulse: Final = section.flag("EMEffect")
        self.is_limpet: Final = section.number("LimpetFactor") >= 1
        self.is_web: Final = section.flag("Webby")
        self.web_turns: Final = section.integer("WebDuration", 300)
        self.web_variation: Final = section.integer("WebDurationVariation", 25)
        self.web_radius: Final = section.integer("WebRadius", 2)
        self.particle: Final = section.reference("Particle")


class Projectile:
    """How a weapon's shots fly, and what they may be aimed at."""

    def __init__(self, section: Section, gravity: int) -> None:
        self.anti_air: Final = section.flag("AA")
        self.anti_ground: Final = section.flag("AG", True)
        self.kinds: Final = (
            VEHICLES
            if section.flag("AV")
            else (FLYERS if self.anti_air else 0) | (GROUND_KINDS if self.anti_ground else 0)
        )
        self.instant: Final = section.flag("Inviso")
        self.steering: Final = section.integer("ROT")
        """Above zero, it homes on its target."""
        self.acceleration: Final = section.integer("Acceleration", 3)
        self.arming_turns: Final = section.integer("Arm")
        self.arcing: Final = section.flag("Arcing")
        self.gravity: Final = gravity * (0.5 if section.flag("Floater") else 1.0)
        self.inaccurate: Final = section.flag("Inaccurate")
        self.bounces: Final = section.flag("Bouncy")
        self.elasticity: Final = section.number("Elasticity", 0.75)
        self.clears_walls: Final = section.flag("High")
        self.burns_fuel: Final = section.flag("Ranged")
        self.weakens: Final = section.flag("Degenerates")
        self.airburst: Final = section.flag("Airburst")
        self.cluster: Final = section.integer("Cluster", 1)
        self.splits: Final = section.flag("Splits", self.airburst)
        self.bomblet: Final = section.reference("AirburstWeapon") if self.splits else ""
        self.retarget_accuracy: Final = int(section.number("RetargetAccuracy") * 100)


class FlameStream:
    """The particles that a flamethrower gives off."""

    def __init__(self, system: Section, particle: Section, warhead: Warhead | None) -> None:
        self.turns: Final = system.integer("Lifetime")
        self.interval: Final = max(system.integer("SpawnFrames", 1), 1)
        self.speed: Final = max(int(particle.number("Velocity")), 1)
        self.damage: Final = particle.integer("Damage")
        self.warhead: Final = warhead
        self.burn_interval: Final = max(particle.integer("MaxDC"), 1)
        first = particle.integer("StartStateAI")
        self.stages: Final = max(particle.integer("EndStateAI") - first, 1)
        self.burning_stages: Final = max(particle.integer("FinalDamageState") + 1 - first, 1)
        self.stage_turns: Final = max(particle.integer("StateAIAdvance", 4), 1)
        self.paced_by_distance: Final = particle.flag("Normalized")
        """Its stages are timed so that it stops burning just past its target."""


class Weapon:
    def __init__(self, section: Section, weapons: "WeaponBook") -> None:
        ini = weapons.ini
        self.id: Final = section.name
        self.projectile: Final = Projectile(
            ini.section(section.reference("Projectile")), weapons.gravity
        )
        self.warhead: Final = weapons.warhead(section.reference("Warhead"))

        system = ini.section(section.reference("AttachedParticleSystem"))
        particle = ini.section(system.reference("HoldsWhat"))
        burns, sparks = section.flag("UseFireParticles"), section.flag("UseSparkParticles")
        self.flame: Final = (
            FlameStream(system, particle, weapons.warhead(particle.reference("Warhead")))
            if burns
            else None
        )
        self.is_sonic: Final = section.flag("IsSonic")
        self.is_railgun: Final = section.flag("IsRailgun")
        self.trail_turns: Final = (
            particle.integer("MaxEC") + _TRAIL_SURPLUS if self.is_railgun else 0
        )
        """How long a railgun's trail lasts, which it must wait out."""
        self.is_beam: Final = burns or self.is_sonic or self.is_railgun
        self.is_laser: Final = section.flag("IsLaser")

        written_damage = section.integer("Damage")
        self.damage: Final = 0 if self.is_sonic or burns else written_damage
        self.beam_damage: Final = section.integer("AmbientDamage")
        self.combat_damage: Final = written_damage + self.beam_damage
        """How hard the game takes it to hit. Below zero, it heals."""

        self.reload: Final = section.integer("ROF")
        self.fixed_reload: Final = sparks or self.is_beam
        self.burst: Final = max(section.integer("Burst", 1), 1)
        self.burst_delays: Final = [section.integer(f"BurstDelay{n}", -1) for n in range(4)]
        self.charges: Final = section.flag("Charges")
        self.ion_sensitive: Final = section.flag("IonSensitive")
        self.needs_standstill: Final = burns or sparks

        self.range: Final = section.leptons("Range")
        self.minimum_range: Final = section.leptons("MinimumRange")
        self.fuel: Final = section.leptons("ProjectileRange", 390.0)
        self.strafes: Final = self.projectile.steering <= 1 and not self.projectile.instant
        """An aircraft fires it in passing, and not while it hovers."""
        self.lobs: Final = section.flag("Lobber")
        gravity = self.projectile.gravity
        thrown = int(math.sqrt(max(self.range * gravity * _ARC_SURPLUS, 0.0)))
        guided = leptons_a_turn(section.integer("Speed"))
        self.speed: Final = max(guided if self.projectile.steering > 0 else thrown, 1)
        self.reach: Final = (
            int(self.speed * self.speed / gravity)
            if self.projectile.arcing
            else self.range - CELL // 3
        )
        """How far it really carries over level ground: a third of a cell short, unless it arcs."""

    def verses(self, armor: int) -> float:
        return 0.0 if self.warhead is None else self.warhead.verses[armor]

    def is_web(self) -> bool:
        return self.warhead is not None and self.warhead.is_web


class WeaponBook:
    """Reads each weapon and warhead when it is first named."""

    def __init__(self, ini: IniStack, dialect: Dialect) -> None:
        self.ini: Final = ini
        self.dialect: Final = dialect
        self.gravity: Final = max(ini.section("AudioVisual").integer("Gravity", 3), 1)
        added = ini.section("ArmorTypes").registered() if dialect.adds_armors else []
        self.armors: Final = [*ARMORS, *(name for name in added if name.lower() not in ARMORS)]
        self.greatest_verses = 0.0
        """Of any warhead read so far, whatever its sign. It bounds a threat score."""
        self._named: Final[set[str]] = set()
        self._weapons: Final[dict[str, Weapon]] = {}
        self._warheads: Final[dict[str, Warhead]] = {}

    def read_verses(self, warhead: Section) -> list[float]:
        """A warhead's figure against each armor."""
        verses = warhead.numbers("Verses")[: len(self.armors)]
        if not self.dialect.adds_armors:
            return verses + [1.0] * (len(ARMORS) - len(verses))
        for index, name in enumerate(self.armors):
            if index >= len(verses):
                armor = self.ini.section(name)
                base = armor.choice("BaseArmor", self.armors[:index], -1)
                verses.append(verses[base] if base >= 0 else armor.number("Modifier", 1.0))
            verses[index] = warhead.number(f"Modifier.{name}", verses[index])
        return verses

    def as_stored(self, share: float) -> float:
        """A percentage as the engine multiplies by it.

        The original program rounds toward zero, so most percentages come out a hair small, and
        60% of 40 is 23.
        """
        if not self.dialect.rounds_toward_zero or not 0 < share < 1e6:
            return share
        percent = Fraction(share * 100).limit_denominator(1000)
        product = percent * Fraction(0.01)
        stored = float(product)
        if stored > product:
            stored = math.nextafter(stored, 0.0)
        return share * _A_HAIR_UNDER if stored < percent / 100 else share

    def weapon(self, identifier: str) -> Weapon | None:
        if not identifier:
            return None
        found = self._weapons.get(identifier.lower())
        if found is None:
            found = Weapon(self._section("Weapons", identifier), self)
            self._weapons[identifier.lower()] = found
        return found

    def is_read_in_time(self, identifier: str) -> bool:
        """The game reads a weapon's section only if `[Weapons]` or a type has named it by then."""
        if not self._named:
            ini = self.ini
            self._named.update(name.lower() for name in ini.section("Weapons").registered())
            for registry in (*REGISTRIES, "SuperWeaponTypes"):
                for owner in map(ini.section, ini.section(registry).registered()):
                    self._named.update(owner.reference(key).lower() for key in _WEAPON_KEYS)
        known = identifier.lower() in self._named
        return known and self._section("Weapons", identifier).has("Projectile")

    def warhead(self, identifier: str) -> Warhead | None:
        if not identifier:
            return None
        found = self._warheads.get(identifier.lower())
        if found is None:
            found = Warhead(self._section("Warheads", identifier), self)
            self._warheads[identifier.lower()] = found
            self.greatest_verses = max(self.greatest_verses, max(found.verses), -min(found.verses))
        return found

    def _section(self, registry: str, identifier: str) -> Section:
        """A name finds a registered entry in any letter case."""
        for listed in self.ini.section(registry).registered():
            if listed.lower() == identifier.lower():
                return self.ini.section(listed)
        return self.ini.section(identifier)
