"""Where ts-patches and Vinifera fight differently."""

import pytest

from combat.arena import arrange, lost, watch
from team_setups import scenario, squad, the, thing

RIFLE_AND_TRUCK = """
objects:
  rifle: {type: E1, house: GDI, cell: [2, 5]}
  truck: {type: TRUCKA, house: Nod, cell: [4, 5], mission: Sleep}
"""
CHARGES = "[NAOBEL]\nPowered=no\n[TowerBeam]\nCharges=yes\n"
PLATE = "[ArmorTypes]\n5=plate\n[TRUCKA]\nArmor=plate\n[Rifle]\nDamage=40\n"


@pytest.mark.parametrize(
    ("rules", "loss"),
    [
        ("[Bullet]\nVerses=100%,50%,50%,50%,50%,25%", 10),
        ("[Bullet]\nModifier.plate=50%", 20),
        ("[plate]\nModifier=75%", 30),
        ("[plate]\nBaseArmor=wood\n[Bullet]\nVerses=100%,25%", 10),
        ("", 40),
    ],
)
def test_an_armor_that_vinifera_adds(rules, loss):
    assert lost(watch(RIFLE_AND_TRUCK, PLATE + rules, turns=5, engine="vinifera"), "truck") == loss


@pytest.mark.parametrize(("engine", "target"), [("ts-patches", "spy"), ("opents", None)])
def test_the_computer_sees_through_a_disguise(engine, target):
    objects = {"guard": thing("E1", 5, 4), "spy": thing("CHAMSPY", 7, 4, "GDI")}
    keys = {"ini": "[CHAMSPY]\nDisguised=yes\n", "player": "GDI", "engine": engine, "turns": 30}
    scenario(objects, the("guard", target=target), **keys)


@pytest.mark.parametrize(
    ("engine", "key", "immune"),
    [
        ("ts-patches", "EMPImmune", True),
        ("ts-patches", "ImmuneToEMP", False),
        ("vinifera", "ImmuneToEMP", True),
        ("opents", "EMPImmune", False),
    ],
)
def test_the_key_for_immunity_to_a_pulse(engine, key, immune):
    _, named = arrange(RIFLE_AND_TRUCK, f"[E1]\n{key}=yes", engine=engine)
    assert named["rifle"].type.combat.pulse_immune == immune


@pytest.mark.parametrize(("engine", "health"), [("ts-patches", 30), ("opents", 12)])
def test_the_step_of_self_healing(engine, health):
    ini = "[General]\nUnitSelfHealRepairStep=10\n[TRUCKA]\nStrength=100\nSelfHealing=yes\n"
    truck = {"truck": thing("TRUCKA", 5, 4, health=10)}
    scenario(truck, the("truck", health=health), ini=ini, engine=engine, turns=20)


@pytest.mark.parametrize(("engine", "fires"), [("ts-patches", True), ("opents", False)])
def test_a_weapon_that_charges_on_low_power(engine, fires):
    objects = {"tower": thing("NAOBEL", 5, 4), "truck": thing("TRUCKB", 9, 4, "GDI")}
    played = scenario(objects, ini=CHARGES, engine=engine, turns=60)
    assert (played.actor("tower").combat.last_shot >= 0) == fires


@pytest.mark.parametrize(("engine", "hunts"), [("vinifera", True), ("opents", False)])
def test_quarry_10_is_harvesters_and_not_their_refinery(engine, hunts):
    objects = {
        "one": thing("BGGY", 1, 1),
        "refinery": thing("PROC", 10, 6, "GDI"),
        "harvester": thing("HARV", 20, 1, "GDI", mission="Sleep"),
    }
    played = squad("0,10", "1,BGGY", objects, engine=engine, turns=30)
    assert (played.actor("one").target is played.actor("harvester")) == hunts
