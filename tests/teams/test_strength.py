"""A team's strength, and the starts, regroups and ends that follow from it."""

import pytest

from team_setups import cause, delivered, squad, the, the_squad, thing, turn_of

REINFORCE = {"Reinforce": "yes"}


def soldiers(count):
    return {f"e{n}": thing("E1", 10 + n % 2, 4 + n // 2 % 2) for n in range(count)}


def losses(count, turn=50):
    return [{"turn": turn, "destroy": f"e{n}"} for n in range(count)]


def test_a_recruited_team_closes_ranks_for_a_turn_before_its_first_line():
    squad(
        "5,9",
        "2,E1",
        soldiers(2),
        the_squad(turn=0, members=1, state="forming"),
        the_squad(turn=1, members=2, state="forming"),
        the_squad(turn=2, script_line=None),
        the_squad(turn=3, script_line=0, state="running"),
    )


def test_a_reinforcement_is_on_its_first_line_on_its_first_turn():
    delivered("5,9", "3,E1", the_squad(turn=0, members=3, script_line=0, state="running"))


def test_the_members_of_a_team_that_is_still_filling_stay_where_they_are():
    squad(
        "5,9",
        "3,E1",
        {"west": thing("E1", 1, 1), "east": thing("E1", 28, 9)},
        the_squad(members=2, state="forming"),
        the("west", during=[0, 599], cell=[1, 1]),
        the("east", during=[0, 599], cell=[28, 9]),
    )


@pytest.mark.parametrize(
    ("size", "left", "stops"),
    [(2, 1, True), (3, 2, False), (3, 1, True), (5, 2, False), (6, 3, False), (6, 2, True)],
)
def test_reinforce_stops_a_team_at_a_third_or_one_of_two_at_any_loss(size, left, stops):
    squad(
        "11,5",
        f"{size},E1",
        soldiers(size),
        the_squad(turn=49, state="running"),
        the_squad(turn=60, members=left, state="forming" if stops else "running"),
        kind=REINFORCE,
        events=losses(size - left),
        turns=61,
    )


def test_without_reinforce_the_last_member_carries_on_and_nobody_is_replaced():
    squad(
        "5,5 3,1",
        "6,E1",
        soldiers(6) | {"spare": thing("E1", 9, 4, turn=20)},
        the_squad(verdict="finished"),
        the("e5", distance={"to": [20, 5], "max": 2}),
        the("spare", during=[20, 599], team=None),
        events=losses(5),
        waypoints={1: [20, 5]},
    )


def test_a_regroup_starts_the_script_again_from_the_top():
    squad(
        "5,1 11,5",
        "2,E1",
        soldiers(2) | {"spare": thing("E1", 9, 4, turn=100)},
        the_squad(turn=49, script_line=1),
        the_squad(during=[51, 99], state="forming", script_line=None),
        the_squad(between=[100, 110], script_line=0),
        kind=REINFORCE,
        events=losses(1),
    )


def test_a_team_above_the_threshold_tops_itself_up_without_stopping():
    squad(
        "5,1 11,5",
        "3,E1",
        soldiers(3) | {"spare": thing("E1", 25, 4, turn=20)},
        the_squad(during=[30, 599], script_line=1, state="running"),
        the("spare", turn=52, team="squad", mission="Move"),
        the("spare", distance={"to": "e1", "max": 3.5}),
        kind=REINFORCE,
        events=losses(1),
    )


def test_a_reinforcement_that_falls_under_strength_restarts_at_once():
    delivered(
        "5,1 11,5",
        "3,E1",
        the_squad(turn=49, script_line=1),
        the_squad(between=[50, 53], script_line=0, members=1),
        kind=REINFORCE,
        events=[{"turn": 50, "destroy": name} for name in ("E1#1", "E1#2")],
    )


@pytest.mark.parametrize(
    ("east", "ini", "refuge"),
    [
        (thing("NAPOWR", 24, 4), "", [5, 4]),
        (thing("NALASR", 14, 4), "", [5, 4]),
        (thing("NAPOWR", 16, 4), "", [15, 4]),
        (thing("GAHPAD", 24, 4), "[GAHPAD]\nUnitRepair=yes\n", [23, 4]),
    ],
    ids=["farther", "armed", "nearer", "a depot counts as half as far"],
)
def test_a_stopped_team_walks_to_the_nearest_unarmed_structure(east, ini, refuge):
    squad(
        "11,5",
        "2,E1",
        soldiers(2) | {"west": thing("NAPOWR", 2, 4), "east": east},
        the_squad(turn=51, target=refuge),
        the("e1", distance={"to": refuge, "max": 3}),
        the_squad(state="forming"),
        kind=REINFORCE,
        events=losses(1),
        ini=ini,
    )


@pytest.mark.parametrize(("engine", "refuge"), [("opents", [5, 4]), ("ts-patches", [11, 4])])
def test_a_threatened_structure_is_no_refuge_and_the_original_program_finds_none(engine, refuge):
    plants = {"west": thing("NAPOWR", 2, 4), "east": thing("NAPOWR", 18, 4)}
    menace = {"menace": thing("MMCH", 23, 5, "GDI", mission="Sleep")}
    squad(
        "11,5",
        "2,E1",
        soldiers(2) | plants | menace,
        the_squad(turn=51, target=refuge),
        kind=REINFORCE,
        events=losses(1),
        ini="[MMCH]\nThreatPosed=40\n",
        engine=engine,
        turns=60,
    )


def test_a_started_team_ends_with_its_last_member():
    played = squad("11,5", "2,E1", soldiers(2), events=losses(2))
    assert turn_of(played, "squad", state="ended") == 50
    assert "e1" in cause(played, "disbanded")


def test_a_team_that_has_not_started_outlives_its_members():
    squad("11,5", "3,E1", soldiers(2), the_squad(members=0, state="forming"), events=losses(2))


@pytest.mark.parametrize(
    ("mode", "members", "state"),
    [("skirmish", 0, "ended"), ("skirmish", 1, "forming"), ("campaign", 0, "forming")],
)
def test_an_empty_team_dissolves_after_the_delay_outside_a_campaign(mode, members, state):
    squad(
        "11,5",
        "3,E1",
        soldiers(members) | {"base": thing("NAPOWR", 2, 4)},
        the_squad(turn=100, state="forming"),
        the_squad(turn=102, state=state),
        ini="[General]\nDissolveUnfilledTeamDelay=100\n",
        mode=mode,
        past_outcome=True,
    )


def test_the_end_of_the_script_releases_the_members():
    squad("5,1", "2,E1", soldiers(2), the("e0", turn=5, team="squad"), the("e0", team=None))
