"""The manual's page on the CloseEnough key, a sentence at a time."""

import re

import pytest

from opents_cli.core.problems import Notices
from opents_cli.defs.mobility import MovementRules
from opents_cli.formats.ini_stack import IniStack
from opents_cli.sim.movement.close_enough import settles_without_route
from team_setups import LANE, cause, order, reasons, scenario, squad, the, the_squad, thing, turn_of

DRIVEN = ["BGGY", "HVR"]
ON_FOOT = ["E1", "MMCH"]
WIDE_LANE = ["#" * 24] * 2 + ["#" + "." * 22 + "#"] * 2 + ["#" * 24] * 2


def close_enough(cells):
    return f"[General]\nCloseEnough={cells}\n"


def blocked(mover, cells, *expect, **keys):
    """A friend is parked four cells short of the destination, so the mover halts five short."""
    objects = {"mover": thing(mover, 6, 2, facing=64), "friend": thing("TRUCKA", 10, 2)}
    keys = {
        "grid": LANE,
        "events": [order("mover", move=[14, 2])],
        "ini": close_enough(cells),
        **keys,
    }
    return scenario(objects, *expect, **keys)


def walled_off(mover, cells, *expect, events=None, extra=None):
    """A structure fills the lane, so the destination, three cells off, has no route."""
    objects = {
        "mover": thing(mover, 9, 2, facing=64),
        "plant": thing("NAPOWR", 10, 2),
        **(extra or {}),
    }
    events = events or [order("mover", move=[12, 2])]
    return scenario(objects, *expect, grid=WIDE_LANE, events=events, ini=close_enough(cells))


def test_when_omitted_it_is_two_and_a_half_cells():
    assert MovementRules(IniStack([], Notices())).close_enough == 640


@pytest.mark.parametrize("mover", DRIVEN + ON_FOOT)
def test_every_kind_stops_and_drops_the_order_when_blocked_this_close(mover):
    played = blocked(
        mover,
        6,
        the("mover", cell=[9, 2], destination=None),
        the("friend", during=[0, 599], cell=[10, 2]),
    )
    said = reasons(played, "mover")[-1]
    assert re.search(r"stopped (5|5\.0\d|4\.75) cells short: inside CloseEnough 6", said)


@pytest.mark.parametrize("mover", DRIVEN + ON_FOOT)
def test_an_unblocked_object_goes_all_the_way(mover):
    objects = {"mover": thing(mover, 6, 2)}
    events = [order("mover", move=[12, 2])]
    scenario(objects, the("mover", cell=[12, 2]), grid=LANE, events=events, ini=close_enough(9))


@pytest.mark.parametrize("x", [2, 13])
@pytest.mark.parametrize("mover", DRIVEN + ON_FOOT)
def test_an_unreachable_destination_is_dropped_at_once_however_near_or_far(mover, x):
    scenario(
        {"mover": thing(mover, x, 2)},
        the("mover", during=[1, 599], destination=None, cell=[x, 2]),
        grid=["." * 14 + "#" + "." * 5] * 5,
        events=[order("mover", move=[15, 2])],
    )


@pytest.mark.parametrize("mover", DRIVEN + ON_FOOT)
def test_with_no_path_an_object_this_near_drops_the_order_at_once(mover):
    walled_off(mover, 4, the("mover", during=[1, 599], destination=None))


@pytest.mark.parametrize("mover", DRIVEN)
@pytest.mark.parametrize(("mission", "at_once"), [("Area Guard", True), ("Open", False)])
def test_a_driven_vehicle_or_hovercraft_must_be_on_move_or_area_guard(mover, mission, at_once):
    events = [order("mover", move=[12, 2]), order("mover", mission=mission)]
    played = walled_off(mover, 4, events=events)
    assert any("tries again" in why for why in reasons(played, "mover")) != at_once


@pytest.mark.parametrize("mover", DRIVEN)
def test_a_driven_vehicle_or_hovercraft_on_a_priority_mission_retries(mover):
    played = walled_off(
        mover,
        4,
        events=[order("mover", enter="carrier")],
        extra={"carrier": thing("APC", 12, 2)},
    )
    assert not any("inside CloseEnough" in why for why in reasons(played, "mover"))
    actor = played.actor("mover")
    actor.mission = 7
    assert not settles_without_route(played.world, actor, played.actor("carrier"))


@pytest.mark.parametrize("mover", ON_FOOT)
def test_infantry_or_a_walker_need_not_be_on_move(mover):
    events = [order("mover", move=[12, 2]), order("mover", mission="Open")]
    walled_off(mover, 4, the("mover", during=[1, 599], destination=None), events=events)


def test_a_passenger_that_is_being_unloaded_is_tethered_and_so_does_not_settle():
    mover = {"type": "E1", "house": "Nod", "inside": "air"}
    objects = {"air": thing("ORCATRAN", 8, 2), "mover": mover}

    def settles(turns):
        events = [order("air", mission="Unload")]
        played = scenario(objects, grid=WIDE_LANE, events=events, turns=turns)
        assert played.actor("mover").in_play()
        return settles_without_route(played.world, played.actor("mover"), played.actor("air"))

    assert (settles(22), settles(99)) == (False, True)


@pytest.mark.parametrize("mover", DRIVEN)
def test_farther_away_a_driven_vehicle_or_hovercraft_retries_and_then_drops_the_order(mover):
    played = walled_off(mover, 2, the("mover", during=[1, 60], destination=[12, 2]))
    assert 60 < turn_of(played, "mover", destination=None) < 200


@pytest.mark.parametrize("mover", ON_FOOT)
def test_farther_away_infantry_or_a_walker_stops_but_keeps_the_order(mover):
    walled_off(mover, 2, the("mover", during=[1, 599], destination=[12, 2], cell=[9, 2]))


def test_a_retry_finds_a_way_that_has_opened():
    events = [order("mover", move=[12, 2]), {"turn": 30, "destroy": "plant"}]
    walled_off("BGGY", 2, the("mover", cell=[12, 2]), events=events)


@pytest.mark.parametrize("mover", DRIVEN + ON_FOOT)
def test_a_friend_in_the_next_cell_is_normally_asked_to_move_aside(mover):
    blocked(mover, 4, the("friend", **{"not": {"cell": [10, 2]}}))


def test_it_must_be_nearer_than_the_distance_and_not_just_as_near():
    blocked("BGGY", 5, the("friend", **{"not": {"cell": [10, 2]}}))


@pytest.mark.parametrize(
    ("heights", "stops"),
    [
        ("0" * 12 + "1" * 12, True),
        ("0" * 12 + "1" + "2" * 11, False),
        ("2" * 12 + "1" * 12, True),
        ("2" * 12 + "1" + "0" * 11, False),
    ],
)
def test_the_destination_must_be_less_than_two_levels_above_or_below(heights, stops):
    played = blocked("BGGY", 9, heights=[heights] * 5, turns=150)
    assert any("asks friend" in why for why in reasons(played, "mover")) != stops


def test_it_does_not_stop_while_standing_in_a_tunnel():
    grid = ["#" * 24] * 2 + ["#" + "." * 6 + "#" * 5 + "." * 11 + "#"] + ["#" * 24] * 2
    scenario(
        {"mover": thing("BGGY", 3, 2, facing=64), "friend": thing("TRUCKA", 13, 2)},
        the("friend", **{"not": {"cell": [13, 2]}}),
        grid=grid,
        tunnels=[{"from": [6, 2], "to": [12, 2]}],
        events=[order("mover", move=[15, 2])],
        ini=close_enough(4),
    )


def boarding(mover):
    objects = {
        "mover": thing(mover, 6, 2, facing=64),
        "friend": thing("TRUCKA", 10, 2),
        "carrier": thing("APC", 14, 2),
    }
    ini = close_enough(9) + "[APC]\nIsVehicleTransport=yes\n"
    played = scenario(objects, grid=LANE, events=[order("mover", enter="carrier")], ini=ini)
    return " ".join(reasons(played, "mover"))


@pytest.mark.parametrize("mover", ON_FOOT)
def test_an_object_in_radio_contact_never_stops_this_way(mover):
    said = boarding(mover)
    assert "asks friend to move aside" in said
    assert "is blocked by friend, and stopped" not in said


@pytest.mark.parametrize("mover", DRIVEN)
def test_a_driven_vehicle_or_hovercraft_stops_even_in_radio_contact(mover):
    assert "is blocked by friend, and stopped 5" in boarding(mover)


@pytest.mark.parametrize(("cells", "destination"), [(7, [13, 5]), (9, [14, 5])])
def test_an_occupied_destination_is_swapped_only_from_farther_than_this(cells, destination):
    scenario(
        {"mover": thing("BGGY", 6, 5, facing=64), "friend": thing("TRUCKA", 14, 5)},
        the("mover", turn=5, destination=destination),
        events=[order("mover", move=[14, 5])],
        ini=close_enough(cells),
    )


@pytest.mark.parametrize(("stray", "destination"), [(7, [13, 5]), (9, [14, 5])])
def test_a_member_of_a_team_compares_against_stray_instead(stray, destination):
    squad(
        "11,10",
        "1,BGGY",
        {"mover": thing("BGGY", 6, 5, facing=64), "friend": thing("TRUCKA", 14, 5)},
        the("mover", turn=15, destination=destination),
        events=[order("mover", 10, move=[14, 5])],
        ini=f"[General]\nStray={stray}\nCloseEnough={16 - stray}\n",
    )


def held_at_a_gate(*expect, foe=None):
    """The member stands before a gate that takes long to open, two cells from the waypoint."""
    objects = {
        "mover": thing("BGGY", 4, 2, facing=64),
        "gate": thing("GAGATE_A", 10, 2),
        **(foe or {}),
    }
    ini = "[General]\nCloseEnough=4.5\nStray=4.5\n[GAGATE_A]\nDeployTime=1\n[MCV]\nStrength=9999\n"
    return squad("3,1 11,5", "1,BGGY", objects, *expect, grid=LANE, waypoints={1: [13, 2]}, ini=ini)


def test_a_member_stopped_this_near_its_destination_goes_idle_and_is_no_longer_waited_for():
    played = held_at_a_gate(
        the("mover", cell=[9, 2], mission="Guard", destination=None), the_squad(script_line=1)
    )
    assert "so the team stops waiting for it" in reasons(played, "mover")[-1]


def test_unless_it_has_a_target():
    held_at_a_gate(
        the("mover", cell=[9, 2], mission="Move", target="foe", destination=[13, 2]),
        the_squad(script_line=0),
        foe={"foe": thing("MCV", 9, 0, "GDI")},
    )


def test_a_member_that_stops_beyond_stray_is_ordered_on_for_ever():
    played = squad(
        "3,1",
        "1,BGGY",
        {"mover": thing("BGGY", 6, 2, facing=64), "friend": thing("TRUCKA", 10, 2)},
        grid=LANE,
        waypoints={1: [14, 2]},
        ini=close_enough(6),
    )
    assert "CloseEnough 6; that is 5 cells from [14, 2] and beyond Stray 2" in cause(
        played, "stalled"
    )
