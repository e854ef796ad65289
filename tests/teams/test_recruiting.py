"""Whom a team takes, and whom it may not."""

import pytest

from house_setups import team
from team_setups import OPEN, cause, squad, the_squad, thing

WIDE = ["." * 70] * 3
AT_A = {"Waypoint": "A"}


def recruits(objects, members="1,E1", **keys):
    keys = {"waypoints": {0: [0, 1]}, "turns": 20, **keys}
    played = squad("5,99", members, objects, **keys)
    return {each.id for each in played.world.actors if each.team and each.team.id == "squad"}


def test_each_turn_fills_one_place_of_each_line():
    objects = {f"e{n}": thing("E1", n, 1) for n in range(3)}
    objects |= {f"b{n}": thing("BGGY", n, 2) for n in range(2)}
    counts = [the_squad(turn=turn, members=count) for turn, count in enumerate([2, 4, 5])]
    squad("5,99", "3,E1 2,BGGY", objects, *counts, turns=5)


def test_the_nearest_to_the_waypoint_is_taken():
    assert recruits({"far": thing("E1", 9, 1), "near": thing("E1", 3, 1)}, kind=AT_A) == {"near"}


def test_without_a_waypoint_the_nearest_to_the_center_is_taken():
    objects = {"first": thing("E1", 9, 1), "far": thing("E1", 1, 10), "near": thing("E1", 14, 1)}
    assert recruits(objects, "2,E1") == {"first", "near"}


def test_the_first_recruit_is_the_center_for_the_next_line_on_the_same_turn():
    objects = {"far": thing("BGGY", 28, 2), "first": thing("E1", 3, 2), "near": thing("BGGY", 4, 2)}
    assert recruits(objects, "1,E1 1,BGGY") == {"first", "near"}


@pytest.mark.parametrize(
    ("kind", "force", "group", "joins"),
    [
        ({}, -1, -1, True),
        ({}, -1, 3, False),
        ({"Group": 3}, -1, 3, True),
        ({"Group": 3}, -1, -1, False),
        ({}, 3, 3, True),
        ({"Group": 4}, 3, 3, False),
        ({"Group": -2}, -1, 3, True),
        ({"Group": 4, "Recruiter": "yes"}, -1, 3, True),
    ],
)
def test_the_group_decides_who_is_considered(kind, force, group, joins):
    objects = {"one": thing("E1", 3, 1, group=group)}
    assert bool(recruits(objects, kind=kind, ini=f"[SquadForce]\nGroup={force}\n")) == joins


@pytest.mark.parametrize(("x", "taken"), [(50, "insider"), (52, "outsider")])
def test_an_outsider_ranks_fifty_cells_farther_off(x, taken):
    objects = {"outsider": thing("E1", 1, 1), "insider": thing("E1", x, 1, group=3)}
    assert recruits(objects, grid=WIDE, kind={**AT_A, "Group": 3, "Recruiter": "yes"}) == {taken}


def test_joining_overwrites_the_group():
    kind = {"Group": 4, "Recruiter": "yes"}
    assert squad("49,0", "1,E1", {"one": thing("E1", 3, 1)}, kind=kind).actor("one").group == 4


@pytest.mark.parametrize(
    ("candidate", "ini", "reason"),
    [
        (thing("E1", 3, 1, "GDI"), "", "cannot take those of GDI"),
        (thing("E3", 3, 1), "", "Nod owns no E1"),
        (thing("E1", 3, 1, mission="Sleep"), "", "one is on Sleep, a mission with Recruitable=no"),
        (thing("E1", 3, 1, mission="Sticky"), "", "one is on Sticky"),
        (thing("E1", 3, 1), "[Guard]\nRecruitable=no\n", "one is on Guard"),
        ({"type": "E1", "house": "Nod", "inside": "apc"}, "", "one is inside a transport"),
    ],
)
def test_a_candidate_is_refused_and_the_verdict_says_why(candidate, ini, reason):
    objects = {"apc": thing("APC", 20, 9), "one": candidate}
    assert reason in cause(squad("5,99", "1,E1", objects, ini=ini, turns=20), "unformed")


def test_a_candidate_in_radio_contact_is_refused():
    played = squad(
        "5,99",
        "1,APC",
        {"apc": thing("APC", 20, 5), "rider": thing("E1", 2, 5)},
        raised={"turn": 10},
        events=[{"turn": 1, "order": "rider", "enter": "apc"}],
        turns=30,
    )
    assert "apc is in radio contact with rider" in cause(played, "unformed")


def test_an_aircraft_without_ammunition_is_refused():
    played = squad("5,99", "1,ORCA", {"one": thing("ORCA", 3, 1)}, ini="[ORCA]\nAmmo=0\n", turns=9)
    assert "one has no ammunition" in cause(played, "unformed")


@pytest.mark.parametrize(("priority", "joins"), [(4, False), (5, False), (6, True)])
def test_only_a_higher_priority_takes_a_member_from_another_team(priority, joins):
    assert joins == bool(
        recruits(
            {"one": thing("E1", 3, 1)},
            kind={"Priority": priority},
            raised={"turn": 5},
            ini=team("Other", Priority=5),
            teams={"other": {"type": "Other"}},
        )
    )


def test_a_team_of_the_same_type_keeps_its_members():
    played = squad(
        "5,99", "1,E1", {"one": thing("E1", 3, 1)}, teams={"twin": {"type": "Squad", "turn": 5}}
    )
    assert "a team of the same type" in cause(played, "unformed", "twin")


@pytest.mark.parametrize(("autocreate", "joins"), [("no", True), ("yes", False)])
def test_unrecruitable_members_are_locked_away_from_autocreated_teams_alone(autocreate, joins):
    assert joins == bool(
        recruits(
            {"one": thing("E1", 3, 1)},
            kind={"Autocreate": autocreate},
            raised={"turn": 10},
            ini=team("Other", script="49,0", AreTeamMembersRecruitable="no"),
            teams={"other": {"type": "Other"}},
        )
    )


def test_a_transport_brings_its_passengers():
    riders = {f"e{n}": {"type": "E1", "house": "Nod", "inside": "apc"} for n in range(2)}
    objects = {"apc": thing("APC", 3, 1), **riders}
    squad("5,99", "1,APC 2,E1", objects, the_squad(turn=0, members=3), turns=5)


@pytest.mark.parametrize(("player", "joins"), [("GDI", True), ("Nod", False)])
def test_a_team_of_the_players_never_recruits_once_it_has_started(player, joins):
    objects = {f"e{n}": thing("E1", n, 1) for n in range(4)}
    events = [{"turn": 10, "destroy": "e0"}]
    kind = {**AT_A, "Reinforce": "yes"}
    members = recruits(objects, "3,E1", kind=kind, events=events, player=player, grid=OPEN)
    assert ("e3" in members) == joins


def test_with_no_waypoint_and_no_member_the_nearest_to_the_corner_is_taken():
    assert recruits({"far": thing("E1", 20, 9), "near": thing("E1", 9, 3)}) == {"near"}


@pytest.mark.parametrize(("engine", "taken"), [("opents", "ours"), ("ts-patches", "stranger")])
def test_the_original_program_all_but_ignores_the_group_of_a_recruiters_candidates(engine, taken):
    objects = {"ours": thing("E1", 25, 1, group=3), "stranger": thing("E1", 2, 1)}
    kind = {"Group": 3, "Recruiter": "yes", **AT_A}
    assert recruits(objects, kind=kind, engine=engine) == {taken}


@pytest.mark.parametrize(
    ("engine", "taken"), [("opents", {"far1", "far2"}), ("ts-patches", {"near1", "near2"})]
)
def test_the_original_program_starts_with_a_soldier_of_any_line(engine, taken):
    objects = {
        "near2": thing("E2", 3, 9),
        "near1": thing("E1", 15, 9),
        "far1": thing("E1", 16, 1),
        "far2": thing("E2", 17, 1),
    }
    assert recruits(objects, "1,E1 1,E2", engine=engine) == taken
