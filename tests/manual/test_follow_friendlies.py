"""The manual's page on team mission 10, Follow friendlies, a sentence at a time."""

from team_setups import OPEN, cause, order, squad, the, the_squad, thing

FRIENDS = {"GDI": {"allies": ["Nod"]}, "Nod": {"allies": ["GDI"]}}
FOLLOW_THEN_HOLD = "10,0 11,5"


def follow(objects, *expect, members="1,E1", script=FOLLOW_THEN_HOLD, houses=FRIENDS, **keys):
    return squad(
        script, members, {"me": thing("E1", 10, 5), **objects}, *expect, houses=houses, **keys
    )


def test_the_nearest_allied_vehicle_or_infantry_becomes_the_center():
    follow(
        {"truck": thing("TRUCKA", 22, 5, "GDI"), "man": thing("E2", 2, 5, "GDI")},
        the_squad(during=[3, 40], center="man"),
    )


def test_the_choice_is_remade_every_turn():
    follow(
        {"far": thing("TRUCKA", 28, 5, "GDI"), "near": thing("TRUCKA", 3, 5, "GDI", turn=20)},
        the_squad(turn=19, center="far"),
        the_squad(turn=20, center="near"),
    )


def test_candidates_are_measured_against_one_member():
    follow(
        {
            "newest": thing("E1", 28, 5),
            "between": thing("TRUCKA", 19, 6, "GDI"),
            "beside": thing("TRUCKA", 28, 10, "GDI"),
        },
        the_squad(during=[6, 20], center="beside"),
        members="2,E1",
    )


def test_a_dead_object_is_not_followed():
    follow(
        {"near": thing("TRUCKA", 2, 5, "GDI"), "far": thing("TRUCKA", 28, 5, "GDI")},
        the_squad(turn=9, center="near"),
        the_squad(turn=10, center="far"),
        events=[{"turn": 10, "destroy": "near"}],
    )


def test_an_object_in_limbo_is_not_followed():
    follow(
        {
            "carrier": thing("APC", 8, 5),
            "rider": {"type": "E2", "house": "GDI", "inside": "carrier"},
            "truck": thing("TRUCKA", 28, 5, "GDI"),
        },
        the_squad(during=[3, 40], center="truck"),
    )


def test_the_teams_own_house_does_not_qualify():
    played = follow({"own": thing("TRUCKA", 15, 5)}, the_squad(during=[3, 599], center=None))
    assert "no house other than Nod itself" in cause(played, "stalled")


def test_the_candidates_house_must_be_allied_to_the_teams():
    played = follow(
        {"truck": thing("TRUCKA", 25, 5, "GDI")},
        the_squad(during=[3, 599], center=None),
        houses={"Nod": {"allies": ["GDI"]}},
    )
    assert "GDI does not list Nod as an ally" in cause(played, "stalled")


def test_a_member_of_the_team_is_not_followed_even_after_changing_house():
    follow(
        {"truck": thing("TRUCKA", 28, 5, "GDI")},
        the("me", during=[5, 40], house="GDI", team="squad"),
        the_squad(during=[5, 40], center="truck"),
        script="20,0 10,0",
    )


def test_an_object_in_a_tunnel_is_replaced_by_the_exit_cell():
    follow(
        {"truck": thing("TRUCKA", 13, 5, "GDI", facing=64)},
        the("truck", by=200, state="tunnel", name="inside"),
        the_squad(after="inside", during=[1, 60], center=[23, 5]),
        grid=["." * 16 + "#" * 7 + "." * 7] * 11,
        tunnels=[{"from": [15, 5], "to": [23, 5]}],
        events=[order("truck", move=[28, 5])],
        script="10,0 6,1",
    )


def test_the_center_is_made_the_destination():
    follow(
        {"truck": thing("TRUCKA", 25, 5, "GDI")},
        the_squad(during=[3, 100], target="truck"),
        the("me", during=[3, 100], mission="Move"),
    )


def test_the_move_coordinator_ends_the_line_once_everyone_has_arrived_and_stopped():
    follow(
        {"truck": thing("TRUCKA", 18, 5, "GDI")},
        the_squad(during=[3, 120], script_line=0),
        the_squad(by=300, script_line=1, name="ended"),
        the("me", after="ended", turn=0, destination=None, distance={"to": "truck", "max": 2}),
    )


def test_a_moving_ally_can_keep_the_line_open():
    follow(
        {"buggy": thing("BGGY", 15, 5, "GDI", facing=64)},
        the_squad(during=[3, 599], script_line=0),
        the_squad(verdict="running"),
        grid=["." * 90] * 11,
        events=[order("buggy", move=[88, 5])],
    )


def test_a_target_that_the_followed_object_does_not_share_is_dropped():
    follow(
        {"truck": thing("TRUCKA", 28, 5, "GDI"), "foe": thing("MCV", 10, 0, "Special")},
        the("me", turn=19, target=None),
        the("me", during=[20, 40], target=None),
        events=[order("me", 20, attack="foe")],
    )


def fight(member, *expect):
    objects = {
        "me": thing(member, 10, 5),
        "ally": thing("MMCH", 11, 5, "GDI"),
        "foe": thing("MCV", 29, 5, "Special", mission="Sleep"),
    }
    events = [order("ally", 0, attack="foe")]
    follow(objects, *expect, members=f"1,{member}", events=events, turns=30)


def test_an_armed_member_standing_on_guard_attacks_what_the_followed_object_aims_at():
    fight("E1", the("me", by=5, mission="Attack", target="foe"))


def test_an_unarmed_member_does_not_join_in():
    fight("TRUCKA", the("me", during=[0, 29], target=None))


def test_a_member_on_the_move_does_not_join_in():
    follow(
        {"ally": thing("MMCH", 20, 5, "GDI"), "foe": thing("MCV", 26, 5, "Special")},
        the("ally", during=[1, 60], target="foe"),
        the("me", during=[3, 60], mission="Move", target=None),
        events=[order("ally", 0, attack="foe")],
    )


def test_an_allied_aircraft_is_never_followed():
    follow({"parked": thing("ORCA", 14, 5, "GDI")}, the_squad(during=[3, 599], center=None))


def test_with_nothing_to_follow_it_sits_until_an_ally_appears():
    follow(
        {"truck": thing("TRUCKA", 20, 5, "GDI", turn=200)},
        the_squad(during=[3, 199], script_line=0, center=None, target=None),
        the("me", during=[0, 199], cell=[10, 5], destination=None),
        the("me", turn=201, mission="Move"),
        grid=OPEN,
    )
