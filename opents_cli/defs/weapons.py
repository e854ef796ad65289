"""Weapons, with their projectiles, and warheads."""

import math
from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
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
_SONIC_TURNS: Final = 80
"""How long a sonic wave lies over its target."""


class Warhead:
    def __init__(self, section: Section) -> None:
        self.id: Final = section.name
        written = section.numbers("Verses")[: len(ARMORS)]
        self.verses: Final = written + [1.0] * (len(ARMORS) - len(written))
        self.spread: Final = section.integer("Spread", 1)
        self.prone_damage: Final = section.number("ProneDamage", 1.0)
        self.breaks_walls: Final = section.flag("Wall")
        self.breaks_wood: Final = section.flag("Wood")
        self.ignites_tiberium: Final = section.flag("Tiberium")
        self.is_pulse: Final = section.flag("EMEffect")
        self.is_limpet: Final = section.number("LimpetFactor") >= 1
        self.is_web: Final = section.flag("Webby")
        self.web_turns: Final = section.integer("WebDuration", 300)
        self.web_variation: Final = section.integer("WebDurationVariation", 25)
        self.web_radius: Final = section.integer("WebRadius", 2)
        self.particle: Final = section.reference("Particle")


class Beam:
    """What a railgun, a sonic wave or a flame does to everything along its path."""

    def __init__(self, damage: int, hits: int, warhead: Warhead | None) -> None:
        self.damage: Final = damage
        self.hits: Final = hits
        self.warhead: Final = warhead


class Weapon:
    def __init__(self, section: Section, arsenal: "Arsenal") -> None:
        projectile = arsenal.ini.section(section.reference("Projectile"))
        sonic, flame = section.flag("IsSonic"), section.flag("UseFireParticles")
        sparks = section.flag("UseSparkParticles")
        written_damage, ambient = section.integer("Damage"), section.integer("AmbientDamage")
        self.id: Final = section.name
        self.warhead: Final = arsenal.warhead(section.reference("Warhead"))
        self.damage: Final = 0 if sonic or flame else written_damage
        self.punch: Final = written_damage + ambient
        """How hard the game takes it to hit. Below zero, it heals."""
        self.beam: Final = _beam(section, ambient, self.warhead, arsenal)
        self.reload: Final = section.integer("ROF")
        self.fixed_reload: Final = sparks or self.beam is not None
        self.burst: Final = max(section.integer("Burst", 1), 1)
        self.burst_delays: Final = [section.integer(f"BurstDelay{n}", -1) for n in range(4)]
        self.charges: Final = section.flag("Charges")
        self.is_laser: Final = section.flag("IsLaser")
        self.ion_sensitive: Final = section.flag("IonSensitive")
        self.needs_standstill: Final = flame or sparks

        self.anti_air: Final = projectile.flag("AA")
        self.anti_ground: Final = projectile.flag("AG", True)
        self.kinds: Final = (
            VEHICLES
            if projectile.flag("AV")
            else (FLYERS if self.anti_air else 0) | (GROUND_KINDS if self.anti_ground else 0)
        )
        self.arcing: Final = projectile.flag("Arcing")
        self.steering: Final = projectile.integer("ROT")
        self.instant: Final = projectile.flag("Inviso")
        self.cluster: Final = projectile.integer("Cluster", 1)
        splits = projectile.flag("Splits", projectile.flag("Airburst"))
        self.bomblet: Final = projectile.reference("AirburstWeapon") if splits else ""

        self.range: Final = section.leptons("Range")
        self.minimum_range: Final = section.leptons("MinimumRange")
        gravity = arsenal.gravity * (0.5 if projectile.flag("Floater") else 1.0)
        thrown = int(math.sqrt(max(self.range * gravity * _ARC_SURPLUS, 0.0)))
        guided = leptons_a_turn(section.integer("Speed"))
        self.speed: Final = max(guided if self.steering > 0 else thrown, 1)
        self.reach: Final = (
            int(self.speed * self.speed / gravity) if self.arcing else _straight_reach(self.range)
        )
        """How far it really carries over level ground."""

    def verses(self, armor: int) -> float:
        return 0.0 if self.warhead is None else self.warhead.verses[armor]

    def is_web(self) -> bool:
        return self.warhead is not None and self.warhead.is_web


def _straight_reach(written: int) -> int:
    """The game takes a third of a cell off every range.

    Our objects stand at cell centers, so a claw keeps enough to reach the next cell.
    """
    reach = written - CELL // 3
    return max(reach, CELL) if written > CELL else reach


def _beam(
    section: Section, ambient: int, warhead: Warhead | None, arsenal: "Arsenal"
) -> Beam | None:
    if section.flag("IsRailgun"):
        return Beam(ambient, 1, warhead)
    if section.flag("IsSonic"):
        return Beam(ambient, _SONIC_TURNS, warhead)
    if not section.flag("UseFireParticles"):
        return None
    # Each particle of the stream burns a cell every MaxDC turns for as long as it is crossing it.
    stream = arsenal.ini.section(section.reference("AttachedParticleSystem"))
    particle = arsenal.ini.section(stream.reference("HoldsWhat"))
    particles = max(stream.integer("Lifetime") // max(stream.integer("SpawnFrames", 1), 1), 1)
    stride = particle.number("Velocity") * particle.integer("MaxDC")
    hits = int(particles * CELL / stride) if stride > 0 else 0
    return Beam(particle.integer("Damage"), hits, arsenal.warhead(particle.reference("Warhead")))


class Arsenal:
    """Reads each weapon and warhead when it is first named."""

    def __init__(self, ini: IniStack) -> None:
        self.ini: Final = ini
        self.gravity: Final = max(ini.section("AudioVisual").integer("Gravity", 3), 1)
        self.greatest_verses = 0.0
        """Of any warhead read so far, whatever its sign. It bounds a threat score."""
        self._weapons: Final[dict[str, Weapon]] = {}
        self._warheads: Final[dict[str, Warhead]] = {}

    def weapon(self, identifier: str) -> Weapon | None:
        if not identifier:
            return None
        found = self._weapons.get(identifier.lower())
        if found is None:
            found = Weapon(self._section("Weapons", identifier), self)
            self._weapons[identifier.lower()] = found
        return found

    def warhead(self, identifier: str) -> Warhead | None:
        if not identifier:
            return None
        found = self._warheads.get(identifier.lower())
        if found is None:
            found = Warhead(self._section("Warheads", identifier))
            self._warheads[identifier.lower()] = found
            self.greatest_verses = max(self.greatest_verses, max(found.verses), -min(found.verses))
        return found

    def _section(self, registry: str, identifier: str) -> Section:
        """A name finds a registered entry in any letter case."""
        for listed in self.ini.section(registry).registered():
            if listed.lower() == identifier.lower():
                return self.ini.section(listed)
        return self.ini.section(identifier)
