"""The center, and the two routines that keep the members round it or walk them to a target."""

import pytest

from team_setups import OPEN, delivered, order, reasons, squad, the, the_squad, thing, turn_of

WALLED = [row[:10] + "#" + row[11:] if y == 5 else row for y, row in enumerate(OPEN)]
"""A rock on [10, 5]."""
LOOSE = "[General]\nStray=9\n"


def pair(west, east, of_type="BGGY"):
    return {"west": thing(of_type, west, 5, facing=64), "east": thing(of_type, east, 5, facing=64)}


def test_on_open_ground_the_center_is_the_member_nearest_the_target():
    expected = the_squad(turn=5, center="east")
    squad("3,1", "2,BGGY", pair(7, 13), expected, waypoints={1: [25, 5]}, ini=LOOSE)


def test_the_average_stands_where_that_member_could_not_enter_it():
    squad("5,9", "2,BGGY", pair(9, 11), the_squad(turn=5, center=[10, 5]), grid=WALLED)


@pytest.mark.parametrize(("slower", "center"), [("no", [10, 5]), ("yes", [9, 5])])
def test_guard_slower_counts_a_slow_member_twice(slower, center):
    squad(
        "5,9",
        "1,MCV 1,BGGY",
        {"slow": thing("MCV", 7, 5), "fast": thing("BGGY", 13, 5)},
        the_squad(turn=5, center=center),
        grid=[*OPEN[:5], "." * 8 + "#####" + "." * 17, *OPEN[6:]],
        kind={"GuardSlower": slower},
        ini=LOOSE,
    )


def test_guard_slower_makes_nobody_wait():
    def arrival(slower):
        objects = {"slow": thing("MCV", 2, 4), "fast": thing("BGGY", 2, 5)}
        kind = {"GuardSlower": slower}
        played = squad("3,1", "1,MCV 1,BGGY", objects, kind=kind, waypoints={1: [25, 5]})
        return turn_of(played, "fast", cell=[22, 5])

    assert arrival("yes") == arrival("no")


def test_a_passenger_does_not_count_toward_the_center():
    delivered("5,9", "1,APC 3,E1", the_squad(turn=5, center="APC#1"))


def test_a_recruit_counts_only_once_it_has_reached_the_center():
    squad(
        "11,5",
        "3,E1",
        {"a": thing("E1", 2, 5), "b": thing("E1", 2, 5), "c": thing("E1", 2, 5)}
        | {"late": thing("E1", 28, 5, turn=20)},
        the("late", turn=55, team="squad", mission="Move"),
        the_squad(during=[51, 300], **{"not": {"center": "late"}}),
        the("b", during=[0, 599], cell=[2, 5]),
        kind={"Reinforce": "yes"},
        events=[{"turn": 50, "destroy": "a"}],
    )


@pytest.mark.parametrize(("east", "called"), [(4, False), (5, True)])
def test_a_regroup_calls_in_only_those_beyond_stray(east, called):
    played = squad("5,9", "2,BGGY", pair(2, east))
    assert (
        any("Stray" in why for why in reasons(played, "west") + reasons(played, "east")) == called
    )


def test_a_member_that_is_already_on_its_way_does_not_hold_the_regroup():
    squad("5,99", "2,BGGY", pair(2, 28), the_squad(by=10, script_line=0))


@pytest.mark.parametrize(("mission", "after"), [("Stop", "Guard"), ("Area Guard", "Area Guard")])
def test_a_regroup_puts_the_rest_on_guard_unless_they_guard_an_area(mission, after):
    objects = {"one": thing("BGGY", 2, 5, mission=mission)}
    squad("5,99", "1,BGGY", objects, the("one", turn=9, mission=after))


@pytest.mark.parametrize(
    ("of_type", "x", "moves"),
    [("BGGY", 4, False), ("BGGY", 5, True), ("ORCA", 8, False), ("ORCA", 9, True)],
)
def test_a_move_orders_those_beyond_stray_which_is_tripled_for_aircraft(of_type, x, moves):
    squad(
        "3,1",
        f"1,{of_type}",
        {"one": thing(of_type, 2, 5)},
        the("one", cell=[x if moves else 2, 5]),
        the_squad(verdict="finished"),
        waypoints={1: [x, 5]},
    )


def test_a_move_waits_for_its_slowest_member():
    objects = {"slow": thing("MCV", 2, 4), "fast": thing("BGGY", 2, 5)}
    played = squad("3,1 11,5", "1,MCV 1,BGGY", objects, waypoints={1: [14, 5]}, turns=900)
    arrivals = [turn_of(played, name, destination=None) for name in ("fast", "slow")]
    assert arrivals[0] < arrivals[1] <= turn_of(played, "squad", script_line=1) <= arrivals[1] + 3


def test_a_move_takes_back_a_member_that_was_ordered_elsewhere():
    squad(
        "3,1",
        "1,BGGY",
        {"one": thing("BGGY", 2, 5)},
        the("one", by=200, cell=[5, 0]),
        the("one", cell=[20, 5]),
        waypoints={1: [20, 5]},
        events=[order("one", 20, move=[5, 0])],
    )


def test_a_burrowed_member_has_not_arrived_until_it_surfaces():
    played = squad("3,1", "1,SAPC", {"one": thing("SAPC", 2, 5)}, waypoints={1: [20, 5]})
    assert turn_of(played, "squad", state="ended") > turn_of(played, "one", cell=[20, 5]) + 20
    assert played.actor("one").altitude == 0


@pytest.mark.parametrize("script", ["3,1 3,2", "3,1 5,0 3,2"])
def test_an_aircraft_lands_at_a_waypoint_whatever_follows(script):
    objects, waypoints = {"one": thing("ORCA", 2, 5)}, {1: [15, 5], 2: [28, 5]}
    played = squad(script, "1,ORCA", objects, waypoints=waypoints)
    turn = turn_of(played, "squad", script_line=1)
    then = squad(script, "1,ORCA", objects, waypoints=waypoints, turns=turn)
    assert then.actor("one").altitude == 0
