"""The speed chain. `Speed=10` is a tenth of a cell, 25 leptons, a turn."""

import math

import pytest

from movement.journeys import journey, pace, strip, trail

WALKERS = ["E1", "MMCH", "HVR"]
STAIRS = ["000000000123456789999999"] * 5


def ten(of_type, more=""):
    return f"[{of_type}]\nSpeed=10\n{more}\n"


def about(leptons):
    return pytest.approx(leptons, rel=0.03)


def walked(pace):
    """It takes the last 16 leptons at once, but spends a turn on that and one on setting off."""
    return about(256 / (math.ceil(240 / pace) + 2))


def driven(pace):
    """The game's buggy, at a pace of 17, crosses a cell in 9.6 turns."""
    return about(pace * 256 / (17 * 9.6))


@pytest.mark.parametrize(
    ("of_type", "ground", "leptons"),
    [("BGGY", "=", 25), ("BGGY", ".", 18), ("BGGY", ",", 11), ("TTNK", ".", 19), ("TTNK", ",", 16)],
)
def test_the_ground_throttles_a_driven_vehicle_by_its_speed_type(of_type, ground, leptons):
    assert pace(journey(of_type, grid=strip(ground), ini=ten(of_type))) == driven(leptons)


@pytest.mark.parametrize("of_type", WALKERS)
def test_nothing_else_is_slowed_by_the_ground_or_by_damage(of_type):
    played = journey(of_type, grid=strip(","), ini=ten(of_type), mover={"health": 20})
    assert pace(played) == (about(25) if of_type == "HVR" else walked(25))


@pytest.mark.parametrize(("health", "leptons"), [(60, 25), (50, 18)])
def test_a_driven_vehicle_in_the_yellow_keeps_three_quarters(health, leptons):
    assert pace(journey("BGGY", grid=strip("="), mover={"health": health})) == driven(leptons)


@pytest.mark.parametrize(
    ("of_type", "heights", "leptons"),
    [
        ("BGGY", STAIRS, 25 * 0.75 * 0.55),
        ("TTNK", STAIRS, 25 * 0.8 * 0.6 - 0.01),
        ("BGGY", ["999999999876543210000000"] * 5, 25 * 0.75 * 1.25),
        ("E1", STAIRS, 25),
    ],
)
def test_a_slope_multiplies_the_throttle(of_type, heights, leptons):
    played = journey(of_type, heights=heights, ini=ten(of_type, "Accelerates=no"))
    assert pace(played, 10, 16) == (walked if of_type == "E1" else driven)(int(leptons))


def test_a_figure_above_one_is_cut_to_full_speed():
    assert pace(journey("BGGY", ini="[Clear]\nWheel=70\n")) == driven(25)


def test_speed_is_cut_to_one_hundred():
    fast, faster = (trail(journey("E1", ini=f"[E1]\nSpeed={speed}\n")) for speed in (100, 500))
    assert fast == faster


def test_an_accelerating_vehicle_starts_slowly():
    slow, quick = (
        trail(journey("BGGY", ini=f"[BGGY]\nAccelerates={flag}\n")) for flag in ("yes", "no")
    )
    assert slow[4, 2] > quick[4, 2] + 5


@pytest.mark.parametrize(("of_type", "leptons"), [("E1", 50), ("ORCA", 25)])
def test_the_houses_ground_speed_reaches_all_but_aircraft(of_type, leptons):
    played = journey(of_type, ini=ten(of_type) + "[Normal]\nGroundspeed=2\n")
    assert pace(played) == (walked if of_type == "E1" else about)(leptons)


def test_a_jump_jet_flies_at_the_shared_speed_whatever_its_own():
    played = journey(
        "JUMPJET", ini="[JUMPJET]\nSpeed=1\n[JumpjetControls]\nSpeed=32\nAcceleration=2\n"
    )
    assert pace(played) == pytest.approx(32, abs=1)


def test_under_the_ground_the_rate_is_fixed():
    slow, fast = (pace(journey("SAPC", ini=f"[SAPC]\nSpeed={speed}\n")) for speed in (3, 30))
    assert slow == about(fast)


@pytest.mark.parametrize(
    ("of_type", "ini", "stops"),
    [("BGGY", "", True), ("BGGY", "Turret=yes", True), ("MMCH", "", True), ("E1", "", False)],
)
def test_mechs_and_driven_vehicles_stand_still_to_turn(of_type, ini, stops):
    ahead, behind = (
        trail(journey(of_type, mover={"facing": facing}, ini=ten(of_type, f"ROT=4\n{ini}")))[3, 2]
        for facing in (64, 192)
    )
    assert behind - ahead == pytest.approx(128 / 4 if stops else 0, abs=1)


@pytest.mark.parametrize(("crawls", "leptons"), [("yes", 25 - 8), ("no", 25 + 12)])
def test_a_prone_soldier_loses_a_third_or_gains_a_half(tmp_path, crawls, leptons):
    (tmp_path / "art.ini").write_text(f"[E1]\nCrawls={crawls}\n")
    played = journey(
        "E1",
        ini=ten("E1", "Strength=1000"),
        art=str(tmp_path / "art.ini"),
        events=[{"turn": turn, "damage": "mover", "amount": 1} for turn in range(1, 250)],
    )
    assert pace(played, 6, 14) == walked(leptons)
