"""Random brawls with absurd weapons, checked as they run."""

import random

import pytest

from combat.arena import parts
from harness import start
from opents_cli.sim.state.actor import GONE, Actor

TYPES = [
    *["E1", "E2", "E3", "ENGINEER", "GHOST", "CHAMSPY", "JUMPJET"],
    *["BGGY", "TTNK", "MMCH", "HVR", "STNK", "APC", "ORCA", "NALASR", "NASAM"],
]
MISSIONS = [
    "Guard",
    "Area Guard",
    "Hunt",
    "Hunt",
    "Sticky",
    "Patrol",
    "Rescue",
    "Capture",
    "Attack",
]
WEAPONS = ["Rifle", "Cannon", "RocketRack", "AirRocket", "TurretBeam", "HandGrenade"]
NUMBERS = [-100000, -3, -1, 0, 1, 2, 7, 300, 100000]
SWITCHES = ["yes", "no"]
ODD_VALUES = [
    (WEAPONS, "Damage ROF Range MinimumRange Speed Burst BurstDelay0 AmbientDamage", NUMBERS),
    (WEAPONS, "IsRailgun IsSonic UseFireParticles Charges", SWITCHES),
    (WEAPONS, "Warhead Projectile", ["none", "Unheard"]),
    (["Bullet", "Piercing", "Blast"], "Spread ProneDamage Verses LimpetFactor", NUMBERS),
    (["Bullet", "Piercing", "Blast"], "EMEffect", SWITCHES),
    (["Instant", "Shell", "Homing"], "ROT Cluster", NUMBERS),
    (TYPES, "Ammo GuardRange Cost ROT Speed CloakingSpeed CollateralDamageCoefficient", NUMBERS),
    (TYPES, "Explodes Cloakable Crewed Cyborg SelfHealing CloakGenerator DeployToFire", SWITCHES),
    (
        ["General"],
        "VeteranRatio VeteranCap CloakingStages TargetDistanceCoefficientDefault",
        NUMBERS,
    ),
    (["CombatDamage"], "MinDamage MaxDamage ExpSpread C4Delay", NUMBERS),
]


def brawl(draw):
    sections = {}
    for _ in range(25):
        names, keys, values = draw.choice(ODD_VALUES)
        sections.setdefault(draw.choice(names), {})[draw.choice(keys.split())] = draw.choice(values)
    ini = "".join(
        f"[{name}]\n" + "".join(f"{key}={value}\n" for key, value in keys.items())
        for name, keys in sections.items()
    )
    cells = draw.sample([(x, y) for x in range(30) for y in range(12)], 20)
    objects = "".join(
        f"  o{number}: {{type: {draw.choice(TYPES)}, house: {draw.choice(['GDI', 'Nod'])},"
        f" cell: [{x}, {y}], mission: {draw.choice(MISSIONS)}}}\n"
        for number, (x, y) in enumerate(cells)
    )
    return start(*parts(f"turns: 400\nobjects:\n{objects}", ini))


@pytest.mark.parametrize("seed", range(20))
def test_health_and_aims_stay_sound_whatever_the_rules_say(seed):
    run = brawl(random.Random(seed))
    for turn in range(0, 399, 7):
        run.advance(turn)
        for actor in run.world.actors:
            assert 0 < actor.health <= actor.type.strength
            assert not (isinstance(actor.target, Actor) and actor.target.state == GONE)
        assert all(shot.age < 1000 for shot in run.world.combat.shots)
    assert run.world.turn > 390
