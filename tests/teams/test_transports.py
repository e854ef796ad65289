"""Who is let aboard, and how passengers get out."""

import pytest

from team_setups import OPEN, cause, order, reasons, scenario, squad, the, thing, turn_of

FERRY = "[APC]\nIsVehicleTransport=yes\nSizeLimit=3\n"


def aboard(count, of_type="E1"):
    return {f"r{n}": {"type": of_type, "house": "Nod", "inside": "apc"} for n in range(count)}


def boarding(rider, seated=0, **keys):
    objects = {"apc": thing("APC", 8, 5), **aboard(seated), "rider": rider}
    return scenario(objects, events=[order("rider", enter="apc")], turns=250, **keys)


@pytest.mark.parametrize(
    ("rider", "seated", "ini"),
    [("E1", 4, ""), ("BGGY", 0, FERRY), ("BGGY", 2, FERRY + "[BGGY]\nSize=3\n")],
)
def test_a_passenger_that_fits_boards(rider, seated, ini):
    played = boarding(thing(rider, 3, 5), seated, ini=ini)
    assert played.actor("rider").carrier is played.actor("apc")


@pytest.mark.parametrize(
    ("rider", "seated", "ini", "why"),
    [
        (thing("E1", 3, 5), 5, "", "no room"),
        (thing("ENGINEER", 3, 5, "GDI"), 0, "", "not allied"),
        (thing("BGGY", 3, 5), 0, "", "IsVehicleTransport"),
        (thing("BGGY", 3, 5), 0, FERRY + "[BGGY]\nSize=4\n", "SizeLimit"),
        (thing("BGGY", 3, 5), 3, FERRY + "[BGGY]\nSize=3\n", "no room"),
        (thing("ORCA", 3, 5), 0, FERRY, "only infantry and vehicles"),
    ],
)
def test_any_other_is_refused(rider, seated, ini, why):
    played = boarding(rider, seated, ini=ini)
    assert played.actor("rider").carrier is None
    assert why in reasons(played, "rider")[0]


def test_a_vehicle_on_water_refuses_everyone():
    played = boarding(thing("E1", 3, 5), grid=["." * 8 + "~" * 4] * 11)
    assert "on water" in reasons(played, "rider")[0]


def test_of_two_that_head_for_the_last_seat_one_stays_outside():
    objects = {"apc": thing("APC", 8, 5), **aboard(4), "a": thing("E1", 3, 5)}
    events = [order(name, enter="apc") for name in "ab"]
    played = scenario(objects | {"b": thing("E1", 13, 5)}, events=events)
    assert len(played.actor("apc").passengers) == 5


@pytest.mark.parametrize(("facing", "rear"), [(0, [8, 6]), (64, [7, 5])])
def test_passengers_get_out_one_at_a_time_from_the_rear(facing, rear):
    objects = {"apc": thing("APC", 8, 5, facing=facing), **aboard(2)}
    played = scenario(
        objects,
        the("r1", cell=rear),
        the("apc", mission="Guard"),
        events=[order("apc", mission="Unload")],
    )
    assert turn_of(played, "r0", state="active") > turn_of(played, "r1", state="active")


def test_with_nowhere_to_put_a_passenger_it_gives_up():
    island = [*["~" * 9] * 2, "~~~~.~~~~", *["~" * 9] * 2]
    scenario(
        {"apc": thing("APC", 4, 2), **aboard(1)},
        the("r0", state="inside"),
        the("apc", mission="Guard"),
        grid=island,
        events=[order("apc", mission="Unload")],
    )


@pytest.mark.parametrize(("ground", "state"), [(OPEN, "active"), (["." * 8 + "~"] * 11, "gone")])
def test_passengers_survive_the_wreck_only_where_they_can_stand(ground, state):
    scenario(
        {"apc": thing("APC", 8, 5, health=1), **aboard(1), "gun": thing("MMCH", 4, 5, "GDI")},
        {"name": "wrecked", **the("apc", by=100, state="gone")},
        the("r0", after="wrecked", turn=0, state=state),
        grid=ground,
    )


@pytest.mark.parametrize(("player", "state"), [("GDI", "active"), ("Nod", "inside")])
def test_only_the_computers_aircraft_leaves_a_structure_to_unload(player, state):
    scenario(
        {"pad": thing("GAHPAD", 8, 5), "apc": thing("ORCATRAN", 8, 5), **aboard(1)},
        the("r0", state=state),
        player=player,
        events=[order("apc", mission="Unload")],
    )


def test_an_aircraft_keeps_trying_until_a_cell_is_free():
    scenario(
        {"apc": thing("ORCATRAN", 1, 0), **aboard(1), "plug": thing("TRUCKA", 0, 0)},
        the("r0", turn=199, state="inside"),
        the("r0", state="active"),
        grid=["..#"],
        events=[order("apc", mission="Unload"), {"turn": 200, "destroy": "plug"}],
    )


def test_a_vehicle_starts_at_once_and_turns_so_as_not_to_unload_southward():
    """In the game: out on turns 3, 17 and 32, and free for other orders 31 turns later."""
    objects = {"apc": thing("APC", 8, 5), **aboard(3)}
    events, ini = [order("apc", mission="Unload")], "[Unload]\nRate=.016\n"
    played = scenario(objects, the("r0", cell=[7, 6]), events=events, ini=ini)
    out = [turn_of(played, f"r{n}", state="active") for n in (2, 1, 0)]
    assert out == pytest.approx([3, 17, 32], abs=3)
    assert turn_of(played, "apc", mission="Guard") - out[-1] == pytest.approx(31, abs=3)


def test_an_aircraft_waits_for_each_passenger_to_walk_a_cell():
    objects = {"apc": thing("ORCATRAN", 8, 5), **aboard(2, "MMCH")}
    played = scenario(
        objects,
        the("r1", cell=[8, 6]),
        the("r0", cell=[7, 6]),
        events=[order("apc", mission="Unload")],
    )
    assert played.events("object", "r1")[1]["state"] == "active"
    assert turn_of(played, "r0", state="active") > turn_of(played, "r1", destination=None)


def test_a_transport_that_drives_off_turns_its_passenger_away():
    objects = {"apc": thing("APC", 12, 5, facing=64), "rider": thing("E1", 3, 5)}
    events = [order("rider", enter="apc"), order("apc", turn=40, move=[25, 5])]
    played = scenario(objects, the("rider", state="active", mission="Guard"), events=events)
    assert "under way" in reasons(played, "rider")[1]


def test_a_rider_with_no_route_keeps_the_others_waiting():
    objects = {"apc": thing("APC", 12, 1), "near": thing("E1", 9, 1), "far": thing("E1", 1, 1)}
    waiting = [the("far", mission="Enter"), the("near", state="active", mission="Guard")]
    keys = {"grid": ["...#" + "." * 16] * 4, "ini": "[General]\nStray=40\n"}
    assert "far" in cause(squad("14,0", "1,APC 2,E1", objects, *waiting, **keys), "stalled")
