"""Each of the 25 mission states, handed to a team by Do this."""

import pytest

from opents_cli.defs.catalogue.object_missions import MISSION_NAMES
from team_setups import squad, the, thing

HOME = [5, 5]
NEAR = thing("TRUCKA", 8, 5, "GDI", turn=30)
FAR = thing("TRUCKA", 25, 5, "GDI", turn=30)
IN_THE_AREA = thing("TRUCKA", 12, 5, "GDI", turn=30)
PLANT = thing("GAPOWR", 12, 5, "GDI")
HURT = {"max": 99}
RICH = ["." * 12 + "t" * 3] * 11

IDLE = [
    *["Sleep", "Return", "Stop", "Ambush", "Construction", "Selling", "Repair", "Missile"],
    *["Harmless", "Open"],
]
"""A soldier has no routine for these."""
NEEDING_AN_AIM = ["Attack", "Move", "QMove", "Enter"]
ACTIVE = {
    "Retreat": ("E1", {}, [the("one", distance={"to": HOME, "min": 5})], {}),
    "Guard": (
        "BGGY",
        {"a": NEAR, "b": IN_THE_AREA},
        [the("a", health=HURT), the("b", health=100)],
        {},
    ),
    "Sticky": ("BGGY", {"a": NEAR}, [the("a", health=HURT), the("one", cell=HOME)], {}),
    "Area Guard": (
        "BGGY",
        {"a": IN_THE_AREA | {"health": 30}, "b": FAR},  # With more it can scatter out of the area.
        [the("a", state="gone"), the("b", health=100)],
        {},
    ),
    "Patrol": (
        "BGGY",
        {"a": IN_THE_AREA, "b": FAR},
        [the("a", state="gone"), the("b", health=100)],
        {},
    ),
    "Hunt": ("BGGY", {"a": FAR}, [the("a", state="gone")], {}),
    "Rescue": ("BGGY", {"a": IN_THE_AREA | {"turn": 0}}, [the("a", state="gone")], {}),
    "Capture": ("ENGINEER", {"a": PLANT}, [the("one", by=30, mission="Capture")], {}),
    "Sabotage": ("GHOST", {"a": PLANT}, [the("one", by=30, mission="Sabotage")], {}),
    "Unload": ("MCV", {}, [the("one", state="gone"), the("GACNST#1", cell=[4, 4])], {}),
    "Harvest": (
        "HARV",
        {"a": thing("PROC", 1, 1)},
        [the("one", by=899, mission="Enter")],
        {"grid": RICH},
    ),
}


def told_to(mission, of_type, objects, *expect, **keys):
    objects = {"one": thing(of_type, *HOME), **objects}
    script = f"11,{MISSION_NAMES.index(mission)}"
    return squad(script, f"1,{of_type}", objects, *expect, turns=900, **keys)


def test_all_of_them_are_tried():
    assert sorted([*IDLE, *NEEDING_AN_AIM, *ACTIVE]) == sorted(MISSION_NAMES)


@pytest.mark.parametrize("mission", IDLE)
def test_a_state_with_no_routine_leaves_an_enemy_in_range_alone(mission):
    told_to(
        mission,
        "E1",
        {"foe": NEAR},
        the("one", during=[10, 899], mission=mission, cell=HOME),
        the("foe", health=100),
    )


@pytest.mark.parametrize("mission", NEEDING_AN_AIM)
def test_a_state_that_needs_a_target_or_a_destination_falls_back_to_guard(mission):
    told_to(
        mission,
        "BGGY",
        {"foe": FAR},
        the("one", by=10, mission=mission.removeprefix("Q")),
        the("one", between=[3, 60], mission="Guard"),
        the("one", during=[0, 899], cell=HOME),
    )


@pytest.mark.parametrize("mission", ACTIVE)
def test_a_state_with_a_routine(mission):
    of_type, objects, expected, keys = ACTIVE[mission]
    told_to(mission, of_type, objects, *expected, **keys)
