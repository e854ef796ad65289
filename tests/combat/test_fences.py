"""Laser fence posts, and the runs that they lay between them."""

import pytest

from team_setups import cause, order, reasons, scenario, squad, the, thing

RULES = """
[BuildingTypes]
90=POST
91=BEAM
[POST]
LaserFencePost=yes
GuardRange=6
Strength=300
Power=-10
Powered=yes
Capturable=yes
[BEAM]
LaserFence=yes
Strength=1
LegalTarget=no
"""
GRID = ["." * 24] * 7
FENCE = {
    "north": thing("POST", 10, 0),
    "south": thing("POST", 10, 6),
    "plant": thing("NAPOWR", 20, 0),
}


def segments(objects, **keys):
    played = scenario(FENCE | objects, grid=GRID, ini=RULES, **{"turns": 60, **keys})
    return [each for each in played.world.actors if each.type.id == "BEAM"]


def test_two_posts_in_a_line_fill_the_cells_between_them_once():
    assert [each.switched_on for each in segments({})] == [True] * 5


@pytest.mark.parametrize(
    "objects",
    [
        {"south": thing("POST", 11, 6)},
        {"south": thing("POST", 10, 6, "GDI")},
        {"south": thing("POST", 17, 0)},
        {"between": thing("NALASR", 10, 3)},
    ],
    ids=["out of line", "another house", "beyond GuardRange", "a structure between"],
)
def test_otherwise_there_is_no_run(objects):
    assert segments(objects) == []


@pytest.mark.parametrize(
    ("events", "left"),
    [
        ([{"turn": 20, "destroy": "plant"}], [False] * 5),
        ([{"turn": 20, "destroy": "south"}], []),
        ([{"turn": 20, "capture": "south", "house": "GDI"}], []),
    ],
)
def test_a_run_goes_slack_without_power_and_comes_down_without_a_post(events, left):
    laid = segments({}, events=events, houses={"GDI": {}})
    assert [each.switched_on for each in laid] == left


def test_a_segment_that_the_map_places_between_two_posts_goes_with_their_run():
    laid = segments({"own": thing("BEAM", 10, 3)}, events=[{"turn": 20, "destroy": "plant"}])
    assert [each.switched_on for each in laid] == [False] * 5


def test_the_new_owner_of_both_posts_lays_a_run_of_its_own():
    events = [{"turn": 20, "capture": post, "house": "GDI"} for post in ("north", "south")]
    laid = segments({}, events=events, houses={"GDI": {}})
    assert [each.house.id for each in laid] == ["GDI"] * 5


@pytest.mark.parametrize(("events", "x"), [([], 2), ([{"turn": 1, "destroy": "plant"}], 18)])
def test_only_a_live_run_stops_a_vehicle(events, x):
    scenario(
        FENCE | {"mover": thing("TTNK", 2, 3)},
        the("mover", cell=[x, 3]),
        grid=GRID,
        ini=RULES,
        events=[*events, order("mover", 30, move=[18, 3])],
    )


def test_whatever_stands_in_a_run_dies_when_it_comes_on():
    objects = FENCE | {"plant": FENCE["plant"] | {"turn": 50}, "one": thing("TTNK", 10, 3)}
    played = scenario(objects, the("one", turn=49, health=100), grid=GRID, ini=RULES)
    assert reasons(played, "one")[-1].endswith("as it came on")


def test_weapons_do_not_harm_a_segment():
    objects = {"tank": thing("TTNK", 7, 3, "GDI"), "truck": thing("TRUCKA", 11, 3, mission="Sleep")}
    assert len(segments(objects, turns=300)) == 5


def fenced_off(script, turns=900):
    objects = FENCE | {"one": thing("BGGY", 2, 3), "prey": thing("GAPOWR", 20, 4, "GDI")}
    keys = {"grid": GRID, "ini": RULES, "waypoints": {1: [20, 4], 2: [16, 3]}, "turns": turns}
    return squad(script, "1,BGGY", objects, **keys)


def test_a_team_that_is_fenced_off_from_its_waypoint_is_told_by_what():
    assert "BEAM#" in cause(fenced_off("3,2"), "disbanded")


@pytest.mark.parametrize("script", ["0,2", "1,1", "46,1"])
def test_an_attack_on_what_no_route_leads_to_costs_the_team_that_member(script):
    played = fenced_off(script)
    assert "left its team, as it finds no route" in cause(played, "disbanded")
    assert played.actor("one").target is None


def test_one_cell_that_takes_no_segment_cancels_the_run():
    grid = [row if y != 2 else "." * 10 + "#" + "." * 13 for y, row in enumerate(GRID)]
    played = scenario(FENCE, grid=grid, ini=RULES, turns=40)
    assert not [actor for actor in played.world.actors if actor.type.is_fence]
