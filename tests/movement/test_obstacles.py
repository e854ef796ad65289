"""What a mover does about the things that stand in its way."""

import pytest

from movement.journeys import GOAL, arrives, journey, strip, trail
from team_setups import LANE, delivered, order, reasons, scenario, the, thing

PASSING_PLACE = [LANE[0], "#" * 11 + "." + "#" * 12, *LANE[2:]]
GATEWAY = ["." * 9] * 4 + ["###...###"] + ["." * 9] * 4
ONE_TRAIN = "[TRUCKA]\nIsTrain=yes\n"


def sleeper(of_type, house, x=10):
    return {"other": thing(of_type, x, 2, house, mission="Sleep")}


@pytest.mark.parametrize(
    ("mover", "other", "house", "crushed"),
    [
        ("APC", "E1", "GDI", True),
        ("TRUCKA", "E1", "GDI", False),
        ("APC", "JUMPJET", "GDI", False),
        ("APC", "TRUCKA", "GDI", False),
        ("APC", "E1", "Nod", False),
    ],
)
def test_a_crusher_runs_over_a_crushable_enemy_and_nothing_else(mover, other, house, crushed):
    played = journey(mover, grid=LANE, objects=sleeper(other, house))
    assert ("crushed by mover" in reasons(played, "other")) == crushed


@pytest.mark.parametrize(("level", "crushed"), [(1, False), (2, True)])
def test_the_crusher_ability_comes_with_the_rank(level, crushed):
    played = delivered(
        "3,1",
        "1,TRUCKA",
        objects=sleeper("E1", "GDI"),
        waypoints={0: [2, 2], 1: GOAL},
        grid=LANE,
        kind={"VeteranLevel": level},
        ini="[TRUCKA]\nVeteranAbilities=CRUSHER\n",
    )
    assert ("crushed by TRUCKA#1" in reasons(played, "other")) == crushed


def test_an_armed_mover_shoots_its_way_through_an_enemy_and_goes_on():
    expected = the("other", state="gone"), the("mover", cell=GOAL)
    journey("TTNK", *expected, grid=LANE, objects=sleeper("TRUCKA", "GDI"))


def test_it_would_rather_go_round():
    journey("TTNK", the("mover", cell=GOAL), objects=sleeper("TRUCKA", "GDI"), player="Nod")
    assert (10, 2) not in trail(journey("TRUCKB", objects=sleeper("TRUCKA", "GDI")))


@pytest.mark.parametrize(("standing", "fits"), [(2, True), (3, False)])
def test_three_infantry_share_a_cell(standing, fits):
    crowd = {f"e{n}": thing("E1", *GOAL) for n in range(standing)}
    assert arrives(journey("E1", objects=crowd)) == fits


@pytest.mark.parametrize(("mover", "other"), [("E1", "BGGY"), ("BGGY", "E1"), ("BGGY", "BGGY")])
def test_a_vehicle_shares_its_cell_with_nobody(mover, other):
    beside = the("mover", distance={"to": GOAL, "min": 1, "max": 1.5})
    journey(mover, beside, the("other", cell=GOAL), objects={"other": thing(other, *GOAL)})


def test_a_friend_with_room_to_be_passed_is_left_alone():
    journey(
        "BGGY", the("mover", cell=GOAL), the("other", cell=[10, 2]), objects=sleeper("E1", "Nod")
    )


def test_a_friend_in_a_lane_is_asked_to_move_until_it_is_out_of_the_way():
    played = journey("BGGY", grid=PASSING_PLACE, objects={"other": thing("TTNK", 10, 2)})
    assert "asks other to move aside" in reasons(played, "mover")
    assert max(trail(played))[0] >= GOAL[0] - 2


def test_a_paralyzed_vehicle_does_not_move_aside():
    stuck = {"other": thing("TTNK", 10, 2, mission="Sticky")}
    journey("BGGY", the("mover", cell=[9, 2]), grid=PASSING_PLACE, objects=stuck)


def test_two_that_meet_head_on_get_past_each_other():
    journey(
        "BGGY",
        the("mover", cell=GOAL),
        the("other", cell=[1, 2]),
        grid=[LANE[0], "." * 24, *LANE[2:]],
        objects={"other": thing("BGGY", 22, 2)},
        events=[order("other", move=[1, 2])],
        engine="ts-patches",
    )


def test_of_two_that_meet_head_on_in_a_lane_one_gives_up_and_is_pushed_back():
    played = journey(
        "BGGY",
        grid=LANE,
        objects={"other": thing("BGGY", 22, 2)},
        events=[order("other", move=[1, 2])],
        engine="ts-patches",
    )
    said = " ".join(reasons(played, "mover") + reasons(played, "other"))
    assert "finds no route" in said and "to move aside" in said


def through_the_gate(of_type, owner, **keys):
    objects = {"gate": thing("GAGATE_A", 3, 4, owner), **keys.pop("objects", {})}
    return journey(of_type, start=[4, 1], goal=[4, 7], grid=GATEWAY, objects=objects, **keys)


@pytest.mark.parametrize("of_type", ["E1", "BGGY", "MMCH", "HVR"])
def test_an_allied_gate_opens_after_its_deploy_time(of_type):
    quick, slow = (
        trail(through_the_gate(of_type, "Nod", ini=f"[GAGATE_A]\nDeployTime={minutes}\n"))[4, 7]
        for minutes in (0.1, 0.2)
    )
    assert slow - quick == pytest.approx(90, abs=3)


@pytest.mark.parametrize(("of_type", "passes"), [("TRUCKA", False), ("MMCH", True)])
def test_an_enemy_gate_stops_the_unarmed_and_is_shot_down_by_the_rest(of_type, passes):
    played = through_the_gate(of_type, "GDI", turns=1800)
    assert arrives(played, [4, 7]) == passes
    assert any("destroyed" in why for why in reasons(played, "gate")) == passes


@pytest.mark.parametrize(("stop", "passes"), [([3, 4], True), ([0, 8], False)])
def test_a_gate_stays_open_even_to_an_enemy_while_something_stands_in_it(stop, passes):
    played = scenario(
        {
            "gate": thing("GAGATE_A", 3, 4, "GDI"),
            "porter": thing("TRUCKB", 3, 2, "GDI"),
            "mover": thing("TRUCKA", 5, 1),
        },
        grid=GATEWAY,
        events=[order("porter", move=stop), order("mover", 500, move=[5, 7])],
        turns=800,
    )
    assert arrives(played, [5, 7]) == passes


def test_a_structure_is_driven_round_and_one_on_the_destination_moves_the_order():
    plants = {"a": thing("NAPOWR", 10, 1), "b": thing("NAPOWR", 21, 2)}
    played = journey("BGGY", the("mover", distance={"to": GOAL, "max": 1.5}), objects=plants)
    assert not {(10, 1), (10, 2), (11, 1), (11, 2), (21, 2)} & set(trail(played))


@pytest.mark.parametrize("house", ["Nod", "GDI"])
def test_a_train_takes_an_occupied_cell_for_a_clear_one(house):
    played = journey("TRUCKA", grid=LANE, objects=sleeper("TRUCKB", house), ini=ONE_TRAIN)
    assert arrives(played)
    assert [actor.id for actor in played.world.actors] == ["mover"], "it runs over what is there"
    assert played.actor("mover").health == played.actor("mover").type.strength - 20


def test_a_train_is_stopped_by_the_ground_like_any_vehicle():
    assert not arrives(journey("TRUCKA", grid=strip(across="#"), ini=ONE_TRAIN))


def test_a_train_never_moves_aside():
    train = {"other": thing("TRUCKA", 10, 2)}
    journey("BGGY", the("other", cell=[10, 2]), grid=PASSING_PLACE, objects=train, ini=ONE_TRAIN)
