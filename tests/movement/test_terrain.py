"""Where the ground lets each kind of mover go."""

import pytest

from game_files import BRIDGE_ALONG_X, CLEAR_TILE, LOW_BRIDGE, WALL, WATER_TILE
from movement.journeys import GOAL, START, arrives, journey, on_a_map, strip, trail
from team_setups import order, reasons, the, thing

GROUND = ["E1", "BGGY", "TTNK", "MMCH"]
ALOFT = ["ORCA", "JUMPJET"]
TUNNEL = {"grid": strip(across="####"), "tunnels": [{"from": [9, 2], "to": [14, 2]}]}


@pytest.mark.parametrize("of_type", [*GROUND, "HVR", "APC", "SAPC", *ALOFT])
def test_every_locomotor_crosses_open_ground_and_comes_to_rest_on_it(of_type):
    played = journey(of_type, the("mover", cell=GOAL, destination=None))
    assert played.actor("mover").altitude == 0


@pytest.mark.parametrize(
    ("of_type", "water", "rock"),
    [
        *[(of_type, False, False) for of_type in GROUND],
        *[(of_type, True, True) for of_type in ALOFT],
        ("HVR", True, False),
        ("APC", True, False),
        ("SAPC", True, True),
    ],
)
def test_who_gets_past_water_and_rock(of_type, water, rock):
    assert [arrives(journey(of_type, grid=strip(across=band))) for band in "~#"] == [water, rock]


def test_a_destination_in_another_zone_is_refused_without_a_step():
    played = journey("BGGY", the("mover", cell=START, destination=None), grid=strip(across="~"))
    assert "MovementZone=Normal" in reasons(played, "mover")[0]


@pytest.mark.parametrize("ini", ["[HVR]\nMovementZone=Normal\n", "[Water]\nHover=0\n"])
def test_a_hovercraft_needs_both_its_zone_and_its_figure_for_water(ini):
    assert not arrives(journey("HVR", grid=strip(across="~"), ini=ini))


@pytest.mark.parametrize(("wheel", "open_to_tracks"), [(0, False), (0.005, False), (0.02, True)])
def test_zones_are_rated_by_the_wheel_column_for_everyone(wheel, open_to_tracks):
    played = journey("TTNK", grid=strip(across=","), ini=f"[Rough]\nWheel={wheel}\n")
    assert arrives(played) == open_to_tracks


def test_a_vehicle_keeps_to_the_land_that_it_is_restricted_to():
    grid = ["=" * 24, *["..=" + "." * 18 + "=.."] * 4]
    played = journey("BGGY", grid=grid, ini="[BGGY]\nMovementRestrictedTo=Road\n")
    assert arrives(played)
    assert all(grid[y][x] == "=" for x, y in trail(played))


def test_a_route_takes_no_account_of_roads():
    played = journey("BGGY", grid=["," * 24, "=" * 24, *["," * 24] * 3])
    assert {y for _, y in trail(played)} == {2}


@pytest.mark.parametrize("of_type", [*GROUND, "HVR"])
@pytest.mark.parametrize(("level", "climbs"), [("1", True), ("2", False), ("4", False)])
def test_a_ramp_leads_up_one_level_and_a_cliff_stops_everything(of_type, level, climbs):
    assert arrives(journey(of_type, heights=["0" * 10 + level * 14] * 5)) == climbs


@pytest.mark.parametrize("of_type", [*GROUND, "HVR"])
def test_a_tunnel_joins_two_zones_in_both_directions(of_type):
    for start, goal in ((START, GOAL), (GOAL, START)):
        expected = the("mover", by=800, state="tunnel"), the("mover", state="active", cell=goal)
        journey(of_type, *expected, start=start, goal=goal, **TUNNEL)


def test_a_friend_in_the_far_mouth_is_asked_out_of_it():
    assert arrives(journey("BGGY", objects={"plug": thing("TTNK", 14, 2)}, **TUNNEL))


@pytest.mark.parametrize(("goal", "digs"), [([6, 2], False), (GOAL, True)])
def test_a_subterranean_vehicle_drives_a_short_way_and_digs_a_long_one(goal, digs):
    assert (journey("SAPC", goal=goal, turns=40).actor("mover").altitude < 0) == digs


@pytest.mark.parametrize(("goal", "flies"), [([4, 2], False), (GOAL, True)])
def test_a_jump_jet_walks_a_short_way_and_flies_a_long_one(goal, flies):
    assert (journey("JUMPJET", goal=goal, turns=20).actor("mover").altitude > 0) == flies


@pytest.mark.parametrize("of_type", ["SAPC", "ORCA", "JUMPJET"])
def test_what_cannot_surface_or_land_on_its_cell_takes_one_beside_it(of_type):
    beside = the("mover", destination=None, distance={"to": GOAL, "min": 1, "max": 1.5})
    played = journey(of_type, beside, objects={"squatter": thing("TRUCKA", *GOAL)})
    assert played.actor("mover").altitude == 0


@pytest.mark.parametrize("of_type", ALOFT)
def test_what_is_stopped_in_flight_comes_down_on_a_place_in_a_cell(of_type):
    mover = journey(of_type, events=[order("mover", 63, mission="Guard")]).actor("mover")
    places = [(192, 64), (64, 192), (192, 192)] if of_type == "JUMPJET" else [(128, 128)]
    assert mover.altitude == 0 and (mover.x % 256, mover.y % 256) in places


def test_an_aircraft_with_nowhere_to_land_says_so():
    played = journey("ORCA", grid=["...".ljust(60, "~")] * 5, goal=[55, 2])
    assert "nowhere to land" in reasons(played, "mover")[-1]


def drive_on_a_map(folder, start, goal, of_type="BGGY", extra="", **terrain):
    scenario = f"""
        turns: 500
        objects: {{mover: {{type: {of_type}, house: Nod, cell: {start}}}}}
        events: [{{turn: 0, order: mover, move: {goal}}}]
    """
    return on_a_map(folder, scenario, extra, **terrain)


EVERYWHERE = [(x, y) for x in range(1, 48) for y in range(1, 48) if 24 < x + y <= 72]
INSIDE = [(x, y) for x, y in EVERYWHERE if abs(x - y) < 24]
RIVER = {(x, y): (WATER_TILE, 0, 0) for x, y in INSIDE if 23 <= x <= 25}
GORGE = {(x, y): (CLEAR_TILE, 0, 0 if 23 <= x <= 25 else 4) for x, y in INSIDE}
HIGH_BRIDGE = {(x, 24): BRIDGE_ALONG_X for x in (23, 24, 25)}


@pytest.mark.parametrize(
    ("tiles", "bridge"),
    [(RIVER, {(x, 24): LOW_BRIDGE for x in (23, 24, 25)}), (GORGE, HIGH_BRIDGE)],
    ids=["low", "high"],
)
def test_a_bridge_is_the_only_way_across(tmp_path, tiles, bridge):
    for overlays, crosses in ((bridge, True), ({}, False)):
        folder = tmp_path / str(crosses)
        played = drive_on_a_map(folder, [20, 24], [28, 24], tiles=tiles, overlays=overlays)
        assert arrives(played, [28, 24]) == crosses


def test_the_deck_and_the_ground_beneath_it_are_held_separately(tmp_path):
    parked = "".join(
        f"{y}=Nod,TRUCKA,256,24,{y},0,Sticky,None,0,-1,1,-1,1,1\n" for y in (23, 24, 25)
    )
    played = drive_on_a_map(
        tmp_path,
        [24, 20],
        [24, 28],
        extra=f"[General]\nCliffBackImpassability=0\n[Units]\n{parked}",
        tiles=GORGE,
        overlays=HIGH_BRIDGE,
    )
    assert played.actor("TRUCKA#2").on_bridge
    assert list(trail(played)) == [(24, y) for y in range(20, 29)]


@pytest.mark.parametrize(
    ("of_type", "zone", "passes"),
    [("APC", "Crusher", True), ("APC", "Normal", False), ("TRUCKA", "Crusher", False)],
)
def test_a_crushable_wall_takes_a_crusher_whose_zone_accepts_it(tmp_path, of_type, zone, passes):
    wall = {(x, y): WALL for x, y in INSIDE if x == 24}
    extra = f"[GAWALL]\nCrushable=yes\n[{of_type}]\nMovementZone={zone}\n"
    played = drive_on_a_map(tmp_path, [20, 24], [28, 24], of_type, extra, overlays=wall)
    assert arrives(played, [28, 24]) == passes
    assert len(played.world.ground.overlays) == len(wall) - passes


def test_a_gap_in_a_wall_joins_the_zones_on_either_side(tmp_path):
    scenario = """
        turns: 1200
        objects:
          mover: {type: TRUCKA, house: Nod, cell: [20, 26]}
          breaker: {type: APC, house: Nod, cell: [20, 24]}
        events:
          - {turn: 0, order: mover, move: [28, 26]}
          - {turn: 10, order: breaker, move: [30, 22]}
          - {turn: 500, order: mover, move: [28, 26]}
    """
    wall = {(x, y): WALL for x, y in INSIDE if x == 24}
    played = on_a_map(tmp_path, scenario, "[GAWALL]\nCrushable=yes\n", overlays=wall)
    assert "cannot reach" in reasons(played, "mover")[0]
    assert arrives(played, [28, 26])
