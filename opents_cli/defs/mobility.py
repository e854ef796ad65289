"""How a type moves, and the rules that all movement shares."""

import math
from typing import Final

from opents_cli.core.angles import CIRCLE
from opents_cli.core.clock import turns_in
from opents_cli.core.geometry import cosine, sine
from opents_cli.core.rounding import single
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY
from opents_cli.formats.ini_stack import IniStack, Section

CLEAR: Final = 0
ROAD: Final = 1
WATER: Final = 2
ROCK: Final = 3
WALL: Final = 4
TIBERIUM: Final = 5
BEACH: Final = 6
ROUGH: Final = 7
ICE: Final = 8
RAILROAD: Final = 9
TUNNEL: Final = 10
LAND_NAMES: Final = (
    "Clear",
    "Road",
    "Water",
    "Rock",
    "Wall",
    "Tiberium",
    "Beach",
    "Rough",
    "Ice",
    "Railroad",
    "Tunnel",
    "Weeds",
)

FOOT: Final = 0
TRACK: Final = 1
WHEEL: Final = 2
WINGED: Final = 4
SPEED_TYPES: Final = ("Foot", "Track", "Wheel", "Hover", "Winged", "Float", "Amphibious", "Creep")

MOVEMENT_ZONES: Final = (
    "Normal",
    "Crusher",
    "Destroyer",
    "AmphibiousDestroyer",
    "AmphibiousCrusher",
    "Amphibious",
    "Subterannean",  # The game's own spelling.
    "Infantry",
    "InfantryDestroyer",
    "Fly",
)

NORMAL_ZONE: Final = 0
INFANTRY_ZONE: Final = 7
PLAIN_ZONES: Final = (0, 0, 0, 5, 5, 5, 6, 7, 7, 9)
"""For each movement zone class, the one like it that neither crushes nor shoots its way."""

TELEPORT: Final = 0
DRIVE: Final = 1
HOVER: Final = 2
BURROW: Final = 3
WALK: Final = 4
DROP_POD: Final = 5
FLY: Final = 6
MECH: Final = 7
JUMPJET: Final = 8
LEVITATE: Final = 9
_LOCOMOTORS: Final = {
    "{4A582741": DRIVE,
    "{4A582742": HOVER,
    "{4A582743": BURROW,
    "{4A582744": WALK,
    "{4A582745": DROP_POD,
    "{4A582746": FLY,
    "{55D141B8": MECH,
    "{92612C46": JUMPJET,
    "{3DC0B295": LEVITATE,
}

_LEVELLING_RATE: Final = 0.02
"""Radians a turn."""


def leptons_a_turn(speed: int) -> int:
    """A `Speed=` figure, which is a percentage of one cell a turn."""
    return min(max(speed, 0) * 256 // 100, 255)


class Mobility:
    def __init__(self, section: Section, kind: int) -> None:
        self.locomotor: Final = _LOCOMOTORS.get(section.text("Locomotor")[:9].upper(), TELEPORT)
        self.burrows: Final = self.locomotor == BURROW
        self.driven: Final = self.locomotor == DRIVE or self.burrows
        """A subterranean vehicle drives while it is on the surface."""
        self.steps_from_rest: Final = not self.driven and self.locomotor != HOVER
        """Infantry and walkers, to which some rules of being held up apply differently."""
        self.speed: Final = leptons_a_turn(section.integer("Speed"))
        self.turn_rate: Final = section.integer("ROT")
        self.crusher: Final = section.flag("Crusher")
        self.crushable: Final = section.flag("Crushable", kind == INFANTRY)
        self.speed_type: Final = section.choice(
            "SpeedType", SPEED_TYPES, _default_speed_type(kind, self.crusher)
        )
        self.zone: Final = section.choice("MovementZone", MOVEMENT_ZONES, 0)
        self.restricted_to: Final = section.choice("MovementRestrictedTo", LAND_NAMES, -1)
        self.threat_avoidance: Final = section.number("ThreatAvoidanceCoefficient")
        self.is_train: Final = section.flag("IsTrain")
        self.passive: Final = section.flag("Passive")
        """A train car: it has no power of its own."""
        self.accelerates: Final = section.flag("Accelerates", True)
        self.acceleration: Final = single(section.number("AccelerationFactor", 0.03))
        self.braking: Final = single(section.number("DeaccelerationFactor", 0.002))
        self.slowdown_distance: Final = section.integer("SlowdownDistance", 500)
        self.flight_level: Final = section.integer("FlightLevel", -1)
        self.is_dropship: Final = section.flag("IsDropship")
        pitch = math.radians(section.number("PitchAngle", 20.0)) if self.is_dropship else 0.0
        self.levelling_turns: Final = max(math.ceil(pitch / _LEVELLING_RATE) - 1, 0)
        """A dropship lands nose up, and is not down until it is level."""
        self.landable: Final = section.flag("Landable")


def _default_speed_type(kind: int, crusher: bool) -> int:
    if kind == INFANTRY:
        return FOOT
    if kind == AIRCRAFT:
        return WINGED
    return TRACK if crusher else WHEEL


def _share_a_turn(minutes: float) -> float:
    return 1 / (minutes * 900) if minutes > 0 else 1.0


class MovementRules:
    def __init__(self, ini: IniStack) -> None:
        general, ai = ini.section("General"), ini.section("AI")
        jumpjet = ini.section("JumpjetControls")
        self.close_enough: Final = general.leptons("CloseEnough", 2.5)
        self.stray: Final = general.leptons("Stray", 2.0)
        self.path_delay: Final = turns_in(ai.number("PathDelay", 0.016))
        self.blockage_delay: Final = ai.integer("BlockagePathDelay", 60)
        self.tracked_uphill: Final = general.number("TrackedUphill", 1.0)
        self.tracked_downhill: Final = general.number("TrackedDownhill", 1.0)
        self.wheeled_uphill: Final = general.number("WheeledUphill", 1.0)
        self.wheeled_downhill: Final = general.number("WheeledDownhill", 1.0)
        self.tunnel_speed: Final = general.number("TunnelSpeed", 1.0)
        self.flight_level: Final = general.integer("FlightLevel", 500)
        self.pod_height: Final = max(general.integer("DropPodHeight", 1500), 1)
        self.pod_speed: Final = general.integer("DropPodSpeed", 40)
        self.pod_weapon: Final = general.reference("DropPodWeapon")
        angle = min(max(general.number("DropPodAngle", math.pi / 4), math.pi / 8), math.pi * 3 / 8)
        self.pod_sine: Final = sine(angle)
        self.pod_cosine: Final = cosine(angle)
        self.jumpjet_speed: Final = jumpjet.integer("Speed", 30)
        self.jumpjet_acceleration: Final = jumpjet.number("Acceleration", 0.25)
        self.jumpjet_turn_rate: Final = jumpjet.integer("TurnRate", 3)
        self.jumpjet_climb: Final = max(int(jumpjet.number("Climb", 5.0)), 1)
        self.jumpjet_height: Final = max(jumpjet.integer("CruiseHeight", 400), 1)
        self.jumpjet_wobble: Final = jumpjet.integer("WobbleDeviation", 40)
        self.jumpjet_wobble_rate: Final = int(
            jumpjet.number("WobblesPerSecond", 0.25) * CIRCLE / 15
        )
        self.hover_height: Final = general.integer("HoverHeight", 120) * 3 // 4
        """The height that a hovercraft bobs about, which counts toward every distance."""
        self.hover_boost: Final = general.number("HoverBoost", 1.3)
        self.hover_acceleration: Final = _share_a_turn(general.number("HoverAcceleration", 0.03))
        self.hover_braking: Final = _share_a_turn(general.number("HoverBrake", 0.03))
        self.footing: Final = [
            [single(min(ini.section(land).number(speed_type), 1.0)) for land in LAND_NAMES]
            for speed_type in SPEED_TYPES
        ]
        """The share of full speed, by speed type and then land type. Zero is impassable.

        Most are a hair short, so that 80% of a top speed of 20 comes to 15.
        """
        self.buildable: Final = [ini.section(land).flag("Buildable") for land in LAND_NAMES]
