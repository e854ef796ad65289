"""Taken destinations, members without a route, and the cost of a jam."""

import pytest

from movement.journeys import journey, on_a_map, strip, trail
from opents_cli.sim.movement import planning
from team_setups import LANE, cause, order, reasons, scenario, squad, thing


@pytest.mark.parametrize(("level", "steps_aside"), [("0", False), ("6", True)])
def test_on_high_ground_a_taken_cell_is_never_close_enough(level, steps_aside):
    """As two patrols do in recordings of the campaign."""
    played = journey(
        "BGGY",
        start=[5, 2],
        goal=[6, 2],
        objects={"parked": thing("BGGY", 6, 2)},
        heights=strip(level),
        turns=100,
    )
    assert (len(trail(played)) > 1) == steps_aside


def test_a_stand_in_lies_a_short_walk_from_the_taken_cell():
    """The cell nearest to the mover is across a long wall from it."""
    grid = ["." * 40] * 3 + ["." + "#" * 39, "." * 40, "#" * 40]
    parked = {f"p{x}": thing("HARV", x, 4, mission="Sleep") for x in range(33, 38)}
    played = journey("BGGY", start=[35, 0], goal=[35, 4], objects=parked, grid=grid, turns=1500)
    assert list(trail(played))[-1][1] == 4


def test_a_parked_aircraft_stays_where_it_is():
    played = journey("BGGY", grid=LANE, objects={"parked": thing("ORCA", 9, 2)}, turns=400)
    assert list(trail(played, "parked")) == [(9, 2)]
    assert list(trail(played))[-1] == (8, 2)


@pytest.mark.parametrize(("engine", "retries"), [("opents", True), ("ts-patches", False)])
def test_a_member_with_no_route_leaves_its_team(engine, retries):
    objects = {"one": thing("BGGY", 2, 2), "plug": thing("GAPOWR", 9, 2)}
    played = squad("3,1", "1,BGGY", objects, grid=LANE, waypoints={1: [20, 2]}, engine=engine)
    assert played.actor("one").team is None
    assert any("tries again" in why for why in reasons(played, "one")) == retries


@pytest.mark.parametrize(("spot", "place"), [(0, (128, 128)), (2, (192, 64)), (3, (64, 192))])
def test_a_maps_soldier_begins_on_the_place_that_it_names(tmp_path, spot, place):
    row = f"[Infantry]\n0=GDI,E1,256,20,20,{spot},Guard,0,None,0,-1,0,1,1\n"
    (soldier,) = on_a_map(tmp_path, "turns: 1", row).world.actors
    assert (soldier.x % 256, soldier.y % 256) == place


def test_the_longer_a_jam_lasts_the_rarer_its_searches(monkeypatch):
    turns, search = [], planning.search

    def counted(world, *rest):
        turns.append(world.turn)
        return search(world, *rest)

    monkeypatch.setattr(planning, "search", counted)
    objects = {f"m{x}": thing("BGGY", x, 2) for x in range(2, 7)}
    events = [order(name, move=[21, 2]) for name in objects]
    objects["plug"] = thing("HARV", 9, 2, mission="Sleep")
    scenario(objects, grid=LANE, events=events, turns=9000)
    assert len([turn for turn in turns if turn >= 6000]) <= len(events) * 3000 / 100


def test_members_torn_between_a_target_and_their_team_are_said_to_be():
    objects = {"near": thing("E1", 8, 2), "far": thing("E1", 14, 2)}
    events = [order(name, 20, attack="mark") for name in objects]
    objects["mark"] = thing("GAPOWR", 26, 2, "GDI")
    ini = "[GAPOWR]\nStrength=30000\n"
    played = squad(
        "3,1", "2,E1", objects, waypoints={1: [4, 2]}, events=events, ini=ini, turns=20_000
    )
    assert "turns back to attack mark" in cause(played, "stalled")
