"""Figures read from recordings of the released game, with its weapons' numbers restated.

The game sometimes passes over a projectile for a turn, so a flight may be a turn shorter here.
"""

from itertools import pairwise

import pytest

from combat.arena import DUMMIES
from harness import start
from opents_cli.defs.catalogue.object_missions import GUARD
from team_setups import order, scenario, the, thing

FIELD = ["." * 30] * 16
MISSILE = "Projectile=Homing\nWarhead=Beam\nDamage=1\n[Homing]\nROT=8\nArm=2\n"
SHELL = "Projectile=Shell\nWarhead=Beam\nDamage=1\nRange=6.75\n"
FLAME = """Damage=0\nAmbientDamage=2\nROF=50\nUseFireParticles=yes\nAttachedParticleSystem=Jet
[Jet]\nHoldsWhat=Flame\nSpawnFrames=4\nLifetime=30
[Flame]\nVelocity=28\nMaxDC=3\nDamage=2\nWarhead=Heat\nStartStateAI=1\nEndStateAI=19
FinalDamageState=14\nNormalized=yes
[Warheads]\n90=Heat\n[Heat]\nSpread=8
"""


@pytest.fixture
def shoot(tmp_path):
    """A vehicle fires east at a sleeping target, which loses the listed health on each turn."""

    def shoot(weapon, cells, turns, target="TRUCKB", art="", body="", facing=64, **keys):
        (tmp_path / "art.ini").write_text(f"[MMCH]\n{art}\n")
        ini = (
            f"{DUMMIES}[AudioVisual]\nGravity=6\n[MMCH]\nPrimary=Gun\nROT=5\n{body}\n"
            f"[Gun]\nRange=9\nROF=80\nProjectile=Instant\nWarhead=Beam\n[Gun]\n{weapon}"
        )
        objects = {
            "gun": thing("MMCH", 2, 8, facing=facing),
            "victim": thing(target, 2 + cells, 8, "GDI", mission="Sleep"),
        }
        keys = {"engine": "ts-patches", "art": str(tmp_path / "art.ini"), **keys}
        run = scenario(objects, grid=FIELD, ini=merged(ini), turns=turns, how=start, **keys)
        losses, victim, health = {}, None, None
        for turn in range(turns):
            run.advance(turn)
            victim = victim or run.world.actors[1]
            health = victim.type.strength if health is None else health
            if victim.health != health:
                losses[turn], health = health - victim.health, victim.health
        return losses

    return shoot


def merged(ini):
    """Of two like keys in like sections, the later one."""
    sections = {}
    for line in filter(None, ini.splitlines()):
        if line.startswith("["):
            section = sections.setdefault(line, {})
        else:
            section[line.partition("=")[0]] = line
    return "".join("\n".join([name, *keys.values(), ""]) for name, keys in sections.items())


def test_a_turret_stops_turning_before_it_fires(shoot):
    assert list(shoot("Damage=1", 6, 20, facing=0)) == [13]


def test_a_vehicle_without_one_fires_once_it_is_nearly_round(shoot):
    assert list(shoot("Damage=1", 3, 20, body="Turret=no\nROT=8", facing=192)) == [15]


@pytest.mark.parametrize(("cells", "turn"), [(2, 16), (4, 26), (7, 37)])
def test_a_missile_gathers_speed_and_climbs(shoot, cells, turn):
    (hit,) = shoot("Speed=30\n" + MISSILE, cells, 50, art="PrimaryFireFLH=0,0,90")
    assert turn - 1 <= hit <= turn


def test_a_shell_from_a_barrel(shoot):
    art = "PrimaryFireFLH=40,32,96\nPBarrelLength=192"
    assert list(shoot(SHELL, 6, 20, art=art)) == [11]


def test_a_railgun_waits_for_its_trail_to_fade(shoot):
    rail = "IsRailgun=yes\nAmbientDamage=9\nROF=60\nAttachedParticleSystem=Rail\n"
    hits = shoot(rail + "[Rail]\nHoldsWhat=Spark\n[Spark]\nMaxEC=70", 5, 260)
    assert [later - earlier for earlier, later in pairwise(hits)] == [82] * 3


def test_a_sonic_wave_reaches_its_target_and_hurts_it_on_every_turn(shoot):
    hits = shoot("IsSonic=yes\nAmbientDamage=3\nROF=120", 5, 119, art="TurretOffset=-64")
    assert hits == dict.fromkeys(range(18, 99), 3)


def test_a_stream_of_flame(shoot):
    """The game's first hits are on turns 28 and 105, and a stream does 30 to 46."""
    hits = shoot(FLAME, 3, 150, art="PrimaryFireFLH=128,0,40")
    first = {turn: loss for turn, loss in hits.items() if turn < 90}
    assert min(first) == 28
    assert 30 <= sum(first.values()) <= 46
    assert min(hits.keys() - first) == pytest.approx(105, abs=5)


@pytest.mark.parametrize(("reload", "second_hit"), [(85, 13), (95, 20)])
def test_a_soldier_stays_down_for_90_turns(shoot, reload, second_hit):
    weapon = f"Damage=20\nROF={reload}\n[Beam]\nProneDamage=70%"
    assert list(shoot(weapon, 3, 110, target="E1").values()) == [20, second_hit]


@pytest.mark.parametrize(
    ("engine", "verses", "loss"),
    [("ts-patches", 60, 23), ("ts-patches", 75, 30), ("vinifera", 65, 25), ("opents", 60, 24)],
)
def test_the_original_program_rounds_a_percentage_down(shoot, engine, verses, loss):
    weapon = "Damage=40\n[Beam]\nVerses=" + ",".join([f"{verses}%"] * 5)
    assert list(shoot(weapon, 3, 5, engine=engine).values()) == [loss]


def test_a_vehicle_drives_back_to_a_target_that_it_has_passed():
    objects = {"car": thing("BGGY", 2, 5, facing=64), "plant": thing("GAPOWR", 3, 7, "GDI")}
    scenario(
        objects,
        the("car", by=300, cell=[19, 5]),
        the("car", distance={"to": "plant", "max": 6}),
        events=[order("car", 5, move=[19, 5])],
        grid=FIELD,
    )


def test_a_guard_that_is_hit_sets_off_only_when_it_would_next_have_looked():
    """Guard's Rate of .030 is 26 turns to the game, and up to two more."""
    played = scenario(
        {"guard": thing("E1", 2, 5), "far": thing("TRUCKB", 20, 5, "GDI")},
        the("guard", turn=5, mission="Attack", destination=None),
        events=[{"turn": 5, "damage": "guard", "amount": 1, "attacker": "far"}],
        ini="[Guard]\nRate=.030\n",
        grid=FIELD,
        turns=40,
    )
    assert played.world.rules.control(GUARD).delay == 26
    (set_off,) = [each["turn"] for each in played.events("object") if each.get("destination")]
    assert 26 <= set_off <= 28


def test_a_helicopter_that_does_not_shuffle_never_runs_out_of_ammunition():
    objects = {"orca": thing("ORCA", 2, 5), "truck": thing("TRUCKB", 14, 5, "GDI", mission="Sleep")}
    ini = DUMMIES + "[General]\nCurleyShuffle=no\n[ORCA]\nAmmo=1\n"
    played = scenario(objects, events=[order("orca", attack="truck")], ini=ini, grid=FIELD)
    assert played.actor("orca").combat.last_shot > 500


@pytest.mark.parametrize("cell", [[13, 9], [9, 13], [4, 8]])
def test_a_sonic_wave_ends_a_hair_past_the_middle_of_a_structure(cell):
    """So from any side it hurts two of the four cells, each for 3 points a turn."""
    ini = (
        "[MMCH]\nPrimary=Gun\n[GAPOWR]\nStrength=10000\n"
        "[Gun]\nRange=6\nROF=120\nIsSonic=yes\nAmbientDamage=3\nProjectile=Instant\nWarhead=Beam"
    )
    objects = {"gun": thing("MMCH", *cell), "plant": thing("GAPOWR", 8, 8, "GDI")}
    events = [{"turn": 1, "order": "gun", "attack": "plant"}]
    run = scenario(objects, grid=FIELD, ini=ini, events=events, how=start)
    run.advance(70)
    plant = run.world.actors[1]
    before = plant.health
    run.advance(71)
    assert before - plant.health == 6


@pytest.mark.parametrize(("steering", "hits"), [(1, False), (8, True)])
def test_a_missile_that_turns_slowly_misses_a_vehicle_that_crosses_its_path(steering, hits):
    """The game's Cyborg Commando, with ROT=1, only grazes an APC that drives by four cells off."""
    ini = (
        "[MMCH]\nPrimary=Gun\nROT=100\n[APC]\nSpeed=8\nStrength=200\n[Warheads]\n90=Plasma\n"
        "[Gun]\nDamage=100\nROF=500\nRange=5\nSpeed=70\nProjectile=Homing\nWarhead=Plasma\n"
        f"[Plasma]\nSpread=0\n[Homing]\nROT={steering}"
    )
    objects = {"gun": thing("MMCH", 12, 2), "apc": thing("APC", 2, 6, "GDI", facing=64)}
    events = [{"turn": 1, "order": "apc", "move": [28, 6]}]
    played = scenario(objects, grid=FIELD, ini=ini, events=events, turns=250)
    assert played.actor("gun").combat.last_shot > 0
    assert (played.actor("apc").health <= 100) == hits


def test_a_vehicle_that_is_hit_on_its_way_crawls_to_the_end_of_its_track():
    """A recorded buggy takes 20 turns over the cell that otherwise takes it 11."""

    def crossing(*hits):
        objects = {
            "buggy": thing("BGGY", 15, 8, facing=192),
            "gun": thing("MMCH", 2, 8, "GDI", mission="Sleep"),
        }
        events = [{"turn": at, "damage": "buggy", "amount": 1, "attacker": "gun"} for at in hits]
        played = scenario(objects, grid=FIELD, ini="[BGGY]\nSpeed=10", events=events, turns=60)
        turns = [each["turn"] for each in played.events("object", "buggy") if "cell" in each]
        return turns[2] - turns[1]

    assert crossing(5) == pytest.approx(11, abs=1)
    assert crossing(5, 9) == pytest.approx(20, abs=2)
