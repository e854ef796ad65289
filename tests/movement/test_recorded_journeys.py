"""Lone journeys, against the turns on which the released game made them with the same rules."""

import pytest

from movement.journeys import trail
from team_setups import order, scenario, thing, turn_of

RULES = """
[General]
FlightLevel=600
HoverHeight=120
HoverBoost=150%
HoverAcceleration=.02
HoverBrake=.03
[Clear]
Wheel=70%
Track=70%
[JumpjetControls]
TurnRate=4
Speed=14
Climb=5
CruiseHeight=500
Acceleration=2
WobblesPerSecond=.15
WobbleDeviation=40
[TTNK]
ROT=5
Speed=6
AccelerationFactor=0.01
[HVR]
ROT=5
[ORCATRAN]
Speed=10
ROT=5
[DSHP]
Speed=18
ROT=5
FlightLevel=1600
SlowdownDistance=2000
"""
FIELD = ["." * 42] * 42

# The type, its cell and facing, the turn on which it entered some cells, and when it stopped.
JOURNEYS = {
    "a bend at speed": (
        ("BGGY", 2, 2, 64),
        {(3, 3): 23, (6, 6): 64, (7, 6): 76, (11, 6): 115, (12, 6): 138},
        150,
    ),
    "turning about, and gathering speed slowly": (
        ("TTNK", 14, 2, 192),
        {(15, 2): 62, (16, 2): 86, (18, 2): 120, (19, 3): 139, (22, 5): 234},
        255,
    ),
    "a walker going south loses two turns a cell": (
        ("MMCH", 28, 2, 128),
        {(28, 3): 16, (28, 4): 45, (28, 9): 190},
        204,
    ),
    "a walker stops to turn": (
        ("MMCH", 32, 2, 0),
        {(33, 2): 26, (34, 2): 53, (35, 3): 91, (37, 5): 167, (38, 5): 204},
        217,
    ),
    "a hovercraft swings wide": (
        ("HVR", 2, 14, 0),
        {(3, 14): 22, (7, 14): 86, (7, 15): 88, (9, 17): 130, (12, 17): 182},
        196,
    ),
    "under the ground": (("SAPC", 2, 22, 64), {(3, 22): 45, (12, 22): 166, (22, 22): 301}, 343),
    "a flight": (("ORCA", 5, 27, 64), {(6, 27): 23, (20, 27): 94, (35, 27): 175}, 212),
    "a flight that begins facing away": (
        ("ORCATRAN", 5, 31, 192),
        {(5, 32): 29, (15, 32): 139, (24, 33): 236, (25, 33): 261},
        323,
    ),
    "a dropship glides in": (("DSHP", 2, 38, 64), {(3, 38): 59, (20, 38): 154, (37, 38): 289}, 349),
}


def travelled(start, goal, **keys):
    of_type, x, y, facing = start
    mover = {"mover": thing(of_type, x, y, "GDI", facing=facing)}
    events = [order("mover", 2, move=list(goal))]
    return scenario(mover, grid=FIELD, ini=RULES, events=events, turns=500, **keys)


@pytest.mark.parametrize(("start", "entered", "stopped"), JOURNEYS.values(), ids=list(JOURNEYS))
def test_it_keeps_the_games_time(start, entered, stopped):
    played = travelled(start, list(entered)[-1])
    ours = trail(played)
    assert {cell: ours.get(cell) for cell in entered} == pytest.approx(entered, abs=1)
    assert turn_of(played, "mover", destination=None) == pytest.approx(stopped, abs=1)


def test_a_jump_jet_keeps_the_games_time_if_it_draws_the_same_place_to_land_on():
    plays = [travelled(("JUMPJET", 16, 14, 64), (28, 14), seed=seed) for seed in range(1, 7)]
    times = [(trail(each)[17, 14], trail(each)[28, 14]) for each in plays]
    assert pytest.approx((46, 283), abs=3) in times


def test_a_soldier_takes_the_northeastern_place_half_the_time_and_never_the_northwestern():
    """The game's were 79, 46 and 46."""
    cells = [(x, y) for x in range(2, 36, 4) for y in range(1, 39, 2)]
    squad = {f"m{x}_{y}": thing("E1", x, y, "GDI") for x, y in cells}
    events = [order(f"m{x}_{y}", 2, move=[x + 3, y]) for x, y in cells]
    played = scenario(squad, grid=FIELD, events=events, turns=5)
    motions = [played.actor(name).motion for name in squad]
    places = [(each.to_x % 256, each.to_y % 256) for each in motions]
    counts = {place: places.count(place) for place in places}
    assert counts == pytest.approx({(192, 64): 86, (64, 192): 43, (192, 192): 43}, abs=18)
