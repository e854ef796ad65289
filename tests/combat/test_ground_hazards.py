"""Veins, ice, and what blows up on the ground."""

import pytest

from game_files import ORE, blocks, lcw_fills, packed_section
from harness import start
from movement.journeys import on_a_map
from team_setups import reasons, scenario, thing

VEINS, HOLE, ICE, BARREL = range(10, 14)
RULES = f"""
[General]
VeinholeTypeClass=MONSTER
VeinDamage=5
VeinholeGrowthRate=20
VeinholeShrinkRate=10
MaxVeinholeGrowth=2000
[CombatDamage]
VeinholeWarhead=Beam
[MONSTER]
Strength=100
[OV{VEINS}]
IsVeins=yes
Land=Weeds
[OV{HOLE}]
IsVeins=yes
IsVeinholeMonster=yes
[OV{ICE}]
Land=Ice
[OV{BARREL}]
Explodes=yes
"""
FIELD = {(x, y): VEINS for x in range(22, 27) for y in range(22, 27)} | {(24, 24): HOLE}


def stored(cells, frame):
    """The `[OverlayDataPack]` that gives these cells one frame."""
    layer = bytearray(512 * 512)
    for x, y in cells:
        layer[y * 512 + x] = frame
    return packed_section("OverlayDataPack", blocks(bytes(layer), lcw_fills))


def among_veins(folder, text, ini="", frame=48):
    return on_a_map(folder, text, stored(FIELD, frame) + RULES + ini, overlays=FIELD)


def standing(of_type, turns):
    return f"turns: {turns}\nobjects: {{it: {{type: {of_type}, house: Nod, cell: [22, 24]}}}}"


@pytest.mark.parametrize(
    ("ini", "frame", "loss"), [("", 48, 25), ("[TRUCKA]\nImmuneToVeins=yes", 48, 0), ("", 3, 0)]
)
def test_mature_veins_hurt_every_other_turn(tmp_path, ini, frame, loss):
    played = among_veins(tmp_path, standing("TRUCKA", 10), ini, frame)
    assert played.actor("it").type.strength - played.actor("it").health == loss
    assert not played.result.unmodelled


@pytest.mark.parametrize("grows", [True, False])
def test_a_field_spreads_unless_the_map_forbids_it(tmp_path, grows):
    played = among_veins(tmp_path, "turns: 200", f"[Basic]\nVeinGrowthEnabled={grows}")
    assert (len(played.world.combat.veins) > len(FIELD)) == grows


def test_a_weeder_brings_veins_home_and_earns_nothing(tmp_path):
    ini = "[HARV]\nHarvester=no\nWeeder=yes\nImmuneToVeins=yes\nStorage=4\n[PROC]\nWeeder=yes\n"
    text = (
        "turns: 900\nobjects:\n  works: {type: PROC, house: Nod, cell: [16, 26]}\n"
        "  it: {type: HARV, house: Nod, cell: [21, 24], mission: Harvest}"
    )
    nod = among_veins(tmp_path, text, ini + "[General]\nWeedCapacity=3").world.house_named("Nod")
    assert (nod.superweapons.weed, nod.economy.credits) == (3, 0)


def test_a_victim_turns_on_the_veinhole_and_its_field_withers(tmp_path):
    played = among_veins(tmp_path, standing("MMCH", 900), "[MMCH]\nStrength=9000")
    assert "turns on the veinhole at [24, 24]" in " ".join(reasons(played, "it"))
    assert not played.world.combat.veins
    assert played.actor("it").target is None


@pytest.mark.parametrize(("weight", "survivors"), [(1, 2), (2, 1), (4, 0)])
def test_ice_bears_the_light_cracks_under_the_heavy_and_then_gives_way(tmp_path, weight, survivors):
    text = """
        turns: 900
        objects:
          first: {type: TRUCKA, house: Nod, cell: [20, 24]}
          second: {type: TRUCKA, house: Nod, cell: [17, 24], turn: 200}
        events:
          - {turn: 1, order: first, move: [30, 24]}
          - {turn: 200, order: second, move: [28, 24]}
    """
    lake = {(x, y): ICE for x in range(23, 26) for y in range(14, 35)}
    played = on_a_map(tmp_path, text, RULES + f"[TRUCKA]\nWeight={weight}", overlays=lake)
    assert len(played.world.actors) == survivors


SHELLING = """
    turns: 900
    objects:
      gun: {type: MMCH, house: Nod, cell: [20, 24]}
      truck: {type: TRUCKB, house: GDI, cell: [24, 24], mission: Sleep}
"""
STOUT = "[TRUCKB]\nStrength=30000\n[CombatDamage]\nC4Warhead=Demolition\nAmmoCrateDamage=300\n"


def shelled(folder, ini, overlays, extra=""):
    played = on_a_map(folder, SHELLING, extra + RULES + STOUT + ini, overlays=overlays)
    return played, 30000 - played.actor("truck").health


def test_an_explosive_overlay_goes_off_once(tmp_path):
    (played, loss), (_, plain) = (shelled(tmp_path, "", at) for at in ({(24, 24): BARREL}, {}))
    assert loss - plain == 300
    assert not played.world.ground.overlays


@pytest.mark.parametrize("ignites", [True, False])
def test_a_shell_wears_away_volatile_tiberium(tmp_path, ignites):
    ini = f"[OV{ORE}]\nChainReaction=yes\n[Piercing]\nTiberium={ignites}\n"
    played, _ = shelled(tmp_path, ini, {(24, 24): ORE}, stored([(24, 24)], 11))
    assert (24 * 512 + 24 in played.world.tiberium.deposits) != ignites


@pytest.mark.parametrize(("explosive", "hurt"), [("yes", True), ("no", False)])
def test_the_load_of_a_wrecked_harvester_blows_up(explosive, hurt):
    run = scenario(
        {"harvester": thing("HARV", 2, 2), "truck": thing("TRUCKA", 3, 3)},
        events=[{"turn": 5, "destroy": "harvester"}],
        ini=f"[CombatDamage]\nTiberiumExplosive={explosive}\nC4Warhead=Demolition\n"
        "[HARV]\nExplosion=BANG\n[Riparius]\nPower=10\n",
        how=start,
    )
    run.advance(0)
    harvester, truck = run.world.actors
    harvester.cargo.extend([0] * 10)
    run.advance(5)
    assert (truck.health < truck.type.strength) == hurt


@pytest.mark.parametrize(("heals", "cells"), [("yes", 5), ("no", 0)])
def test_a_soldier_whom_tiberium_heals_leaves_some_where_it_dies(heals, cells):
    played = scenario(
        {"one": thing("E1", 5, 5)},
        events=[{"turn": 1, "destroy": "one"}],
        ini=f"[E1]\nTiberiumHeal={heals}\n",
        turns=3,
    )
    assert len(played.world.tiberium.deposits) == cells
