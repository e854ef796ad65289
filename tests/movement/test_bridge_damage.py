"""Bridges that are shelled, blown up and repaired. A river runs down x 23 to 25 of a made map."""

import json

import pytest

from game_files import BRIDGE_ALONG_X, LOW_BRIDGE, LOW_WRECK, WATER_TILE, map_text, write_map
from harness import play
from house_setups import team
from team_setups import cause, order, thing

RIVER = range(23, 26)
WEST, MIDDLE, EAST = [20, 24], [24, 24], [28, 24]
HUT = "[NAPOWR]\nBridgeRepairHut=yes\nLegalTarget=no\n"


def low(middle=LOW_BRIDGE):
    water = {(x, y): (WATER_TILE, 0, 0) for x in RIVER for y in range(48)}
    return water, {(23, 24): LOW_BRIDGE, (24, 24): middle, (25, 24): LOW_BRIDGE}


def high(spanned=RIVER):
    tiles = {(x, y): (0, 0, 4) for x in range(48) for y in range(48)} | low()[0]
    return tiles, {(x, 24): BRIDGE_ALONG_X for x in spanned}


WHOLE, BROKEN = [low(), high()], [low(LOW_WRECK), high([23, 25]), high([25])]


@pytest.fixture
def run(tmp_path):
    def run(bridge, **keys):
        write_map(tmp_path, map_text("", *bridge))
        return play(json.dumps({"map": "Maps/test.map", "turns": 700, **keys}), base=tmp_path)

    return run


def crosses(run, bridge, *events, objects=None, **keys):
    objects = {"car": thing("BGGY", *WEST), **(objects or {})}
    played = run(bridge, objects=objects, events=[*events, order("car", 300, move=EAST)], **keys)
    assert not played.result.failures
    return played.actor("car").cell & 511 == EAST[0]


@pytest.mark.parametrize("bridge", WHOLE)
def test_a_bridge_can_be_crossed_until_it_falls_and_again_once_it_is_repaired(run, bridge):
    fall, rise = {"turn": 1, "destroy_bridge": MIDDLE}, {"turn": 2, "repair_bridge": MIDDLE}
    assert crosses(run, bridge)
    assert not crosses(run, bridge, fall)
    assert crosses(run, bridge, fall, rise)
    assert not crosses(run, bridge, fall, rise, fall | {"turn": 3})


@pytest.mark.parametrize("bridge", BROKEN)
def test_a_bridge_that_the_map_begins_with_broken_can_be_repaired(run, bridge):
    assert not crosses(run, bridge)
    assert crosses(run, bridge, {"turn": 1, "repair_bridge": MIDDLE})


@pytest.mark.parametrize("bridge", BROKEN)
def test_an_engineer_in_the_hut_repairs_it(run, bridge):
    objects = {"hut": thing("NAPOWR", 20, 21, "GDI"), "man": thing("ENGINEER", 19, 25)}
    assert crosses(run, bridge, order("man", attack="hut"), objects=objects, ini=HUT)


def test_a_hut_with_no_deck_left_beside_it_is_unmodelled_and_keeps_its_owner(run):
    objects = {"hut": thing("NAPOWR", 20, 21, "GDI"), "man": thing("ENGINEER", 19, 25)}
    played = run(high([]), objects=objects, events=[order("man", attack="hut")], ini=HUT)
    assert played.actor("hut").house.id == "GDI"
    assert [record["kind"] for record in played.events("unmodelled")] == ["bridge-repair"]


def test_an_event_that_changes_nothing_fails_the_run(run):
    verbs = ["repair_bridge", "destroy_bridge", "destroy_bridge"]
    played = run(low(), events=[{"turn": turn, verb: MIDDLE} for turn, verb in enumerate(verbs)])
    assert [failure.seen for failure in played.result.failures] == [
        "on turn 0 the bridge over [24, 24] is whole",
        "on turn 2 the span over [24, 24] has fallen already",
    ]


def shelled(run, bridge, ini, member="MMCH", **keys):
    return run(
        bridge,
        objects={"gun": thing(member, *WEST)},
        waypoints={1: MIDDLE},
        teams={"squad": {"type": "Sappers"}},
        ini=team("Sappers", f"1,{member}", "1,1") + ini,
        **keys,
    )


@pytest.mark.parametrize("bridge", WHOLE)
def test_shelling_a_bridge_brings_it_down_and_ends_the_attack_line(run, bridge):
    played = shelled(run, bridge, "[CombatDamage]\nBridgeStrength=100")
    assert (played.standing("squad").verdict, played.world.ground.bridges) == ("finished", {})


def test_shelling_a_strong_bridge_is_slow_and_not_stalled(run):
    played = shelled(run, high(), "[CombatDamage]\nBridgeStrength=100000")
    assert "attacking [24, 24]" in cause(played, "running")


def test_a_bridge_that_cannot_fall_stalls_the_attack_line_until_it_is_blown_up(run):
    proof = "[SpecialFlags]\nDestroyableBridges=no"
    assert "DestroyableBridges=no" in cause(shelled(run, high(), proof), "stalled")
    blown = shelled(run, high(), proof, events=[{"turn": 200, "destroy_bridge": MIDDLE}])
    assert blown.standing("squad").verdict == "finished"


def test_a_weapon_too_light_for_a_bridge_is_named(run):
    assert "lacks Wall=yes" in cause(shelled(run, high(), "", "E1"), "stalled")
