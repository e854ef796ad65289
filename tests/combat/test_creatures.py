"""Visceroids and jellyfish."""

import pytest

from movement.journeys import journey, trail
from team_setups import scenario, the, thing

CREATURES = """
[General]
SmallVisceroid=BLOB
LargeVisceroid=BIGBLOB
[VehicleTypes]
90=BLOB
91=BIGBLOB
92=FLOATER
[BLOB]
SmallVisceroid=yes
Strength=200
Speed=8
ROT=16
[BIGBLOB]
LargeVisceroid=yes
Strength=500
Speed=8
ROT=16
[FLOATER]
Jellyfish=yes
Strength=500
Speed=8
Primary=TurretBeam
"""


def types(played):
    return [actor.type.id for actor in played.world.actors]


def test_a_visceroid_roams():
    played = scenario({"blob": thing("BLOB", 10, 5)}, ini=CREATURES)
    assert len(trail(played, "blob")) > 5


def test_two_small_ones_side_by_side_become_a_large_one():
    played = scenario({"a": thing("BLOB", 10, 5), "b": thing("BLOB", 11, 5)}, ini=CREATURES)
    assert types(played) == ["BIGBLOB"]


def test_a_hurt_one_makes_for_tiberium_and_keeps_to_it():
    blob = {"blob": thing("BLOB", 2, 2, health=20)}
    grid = ["." * 10 + "tt"] * 5
    played = scenario(blob, ini=CREATURES, grid=grid, turns=900)
    assert list(trail(played, "blob"))[-1][0] >= 10


@pytest.mark.parametrize(("spawns", "left"), [("yes", ["BLOB"]), ("no", [])])
def test_a_soldier_whom_tiberium_kills_leaves_one(spawns, left):
    ini = CREATURES + f"[Basic]\nTiberiumDeathToVisceroid={spawns}\n"
    assert types(journey("E1", grid=["t" * 24] * 5, mover={"health": 2}, ini=ini)) == left


def test_a_jellyfish_stings_strangers_beside_it_and_shoots_at_nothing():
    objects = {
        "fish": thing("FLOATER", 10, 5),
        "near": thing("TRUCKA", 11, 6, "GDI", mission="Sleep"),
        "far": thing("TRUCKA", 13, 5, "GDI", mission="Sleep"),
        "friend": thing("TRUCKA", 9, 5, mission="Sleep"),
    }
    unhurt = [the(name, health=100) for name in ("far", "friend")]
    scenario(objects, the("near", health={"max": 99}), *unhurt, ini=CREATURES, turns=20)
