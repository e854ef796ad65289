"""Where an aircraft on Move lands, and what a carryall lifts."""

import pytest

from team_setups import cause, order, reasons, scenario, squad, the, the_squad, thing, turn_of

CARRYALL = "[ORCATRAN]\nCarryall=yes\nPassengers=0\n"
WAYPOINTS = {0: [20, 8], 1: [28, 2]}


def flight(count):
    return {f"air{n}": thing("ORCATRAN", 2, 4 + n) for n in range(count)}


def test_a_taken_waypoint_moves_the_teams_target_beside_it():
    objects = flight(1) | {"tank": thing("TTNK", 20, 8)}
    landed = the("air0", distance={"to": [20, 8], "min": 1, "max": 1.5})
    played = squad("3,0", "1,ORCATRAN", objects, landed, waypoints=WAYPOINTS)
    assert turn_of(played, "squad", target=played.events("object", "air0")[1]["destination"]) < 5


def test_two_aircraft_drive_their_teams_target_away_to_the_northwest():
    objects = {f"air{n}": thing("ORCATRAN", 29, 9 + n) for n in range(2)}
    played = squad("3,0", "2,ORCATRAN", objects, the_squad(script_line=0), waypoints={0: [15, 8]})
    assert "a team of its own" in cause(played, "stalled")
    assert played.world.teams[0].target.cell >> 9 < 4


def test_two_aircraft_on_no_team_take_a_cell_each():
    events = [order(name, move=[20, 8]) for name in flight(2)]
    played = scenario(flight(2), events=events)
    assert played.actor("air0").cell != played.actor("air1").cell
    assert [each.altitude for each in played.world.actors] == [0, 0]


def lifting(*expect, house="Nod", ini="", **keys):
    objects = flight(1) | {"load": thing("TRUCKA", 12, 4, house)}
    events = [order("air0", move="load"), order("air0", turn=300, move=[25, 4])]
    return scenario(objects, *expect, events=events, ini=CARRYALL + ini, turns=800, **keys)


def test_a_carryall_lifts_a_vehicle_sets_it_down_and_moves_off():
    lifting(
        the("load", turn=5, mission="Sleep"),
        the("load", turn=299, state="inside"),
        the("load", state="active", cell=[25, 4]),
        the("air0", mission="Guard", distance={"to": "load", "min": 1, "max": 1.5}),
    )


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"house": "GDI"}, "not allied"),
        ({"ini": "[TRUCKA]\nTotable=no\n"}, "Totable=no"),
        ({"ini": "[TRUCKA]\nTooBigForCarryalls=yes\n", "engine": "ts-patches"}, "TooBig"),
    ],
)
def test_a_carryall_settles_beside_what_it_may_not_lift(keys, why):
    beside = the("air0", turn=299, distance={"to": "load", "min": 1, "max": 1.5})
    played = lifting(beside, the("load", cell=[12, 4]), **keys)
    assert why in reasons(played, "air0")[0]
