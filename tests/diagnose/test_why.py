import json

import pytest
from click.testing import CliRunner

from house_setups import (
    GRID,
    PRODUCING,
    action_at,
    ai_trigger,
    at,
    base,
    riflemen,
    scenario,
    section,
    team,
)
from opents_cli.cli.main import main

SQUAD = {"squad": {"type": "Squad"}}
WATCH = team("Watch") + ai_trigger("T", "Watch")


@pytest.fixture
def why(tmp_path):
    def ask(arguments, *ini, **keys):
        path = tmp_path / "case.yaml"
        path.write_text(scenario(*ini, **keys), encoding="utf-8")
        words = arguments.split() if isinstance(arguments, str) else arguments
        return CliRunner().invoke(main, ["why", str(path), *words], catch_exceptions=False)

    return ask


def says(result, *phrases):
    assert result.exit_code == 0, result.output
    for phrase in phrases:
        assert phrase in result.output, result.output


def trigger(event, actions="1,56,0,1,0,0,0,0,A", persistence=0, disabled=0):
    return (
        f"[Triggers]\nT1=Nod,<none>,The trap,{disabled},1,1,1,0\n[Events]\nT1=1,{event}\n"
        f"[Actions]\nT1={actions}\n[Tags]\nTag1={persistence},Trap tag,T1\n"
    )


# What modders have reported.


def test_production_counts_a_rifleman_whom_the_group_keeps_out(why):
    ini = PRODUCING + team("Squad", Group=5, Recruiter="no")
    result = why(
        "--team squad", ini, objects=base(**riflemen(1)), teams=SQUAD, nod={"credits": 900}
    )
    says(
        result,
        "unformed",
        "- rifle0 is in group -1, and the team has Group=5, Recruiter=no",
        "- Nod builds no E1: production counts rifle0 as supply",
        "- Recruiter=yes would let it",
    )


def test_a_team_cannot_take_a_member_at_equal_priority(why):
    result = why(
        "--team b",
        team("Patrol", script="16,1 16,2 6,1"),
        team("Squad"),
        objects=riflemen(1),
        waypoints={"1": [12, 2], "2": [2, 2]},
        teams={"a": {"type": "Patrol"}, "b": {"type": "Squad", "turn": 10}},
    )
    says(result, "- rifle0 is on a, whose Priority 7 is not below this team's 7", "Priority=8")


def test_a_carrier_that_should_return_stays_at_the_drop(why):
    result = why(
        "--team squad",
        team(
            "Squad", "1,E1 1,APC", "3,2 8,2 3,1 3,2", TransportsReturnOnUnload="yes", Waypoint="B"
        ),
        waypoints={"1": [3, 3], "2": [12, 3]},
        teams={"squad": {"type": "Squad", "via": "reinforce"}},
        turns=1500,
    )
    says(result, "APC#1: ", "released by TransportsReturnOnUnload=yes", "no return point")


def test_a_persistent_health_tag_fires_on_after_the_repair(why):
    result = why(
        ["--trigger", "the trap"],
        trigger("39,0,0", persistence=2),
        objects={"plant": at("NAPOWR", 4, 4, tag="Tag1"), "foe": at("MCV", 30, 20, "GDI")},
        events=[
            {"turn": 5, "damage": "plant", "amount": 310, "attacker": "foe"},
            {"turn": 800, "damage": "plant", "amount": 1, "attacker": "foe"},
        ],
        mode="skirmish",
        turns=805,
        expect=[{"object": "plant", "turn": 799, "health": 100}],
    )
    says(result, "has remembered", "even after a repair", "turn 800: ")


def test_a_cloaked_tank_crosses_a_cell_tag_unnoticed(why):
    result = why(
        "--trigger T1",
        trigger("1,0,1") + "[CellTags]\n3010=Tag1\n4010=Tag1\n5010=Tag1\n",
        objects={"tank": at("STNK", 2, 4)},
        events=[{"turn": 100, "order": "tank", "move": [14, 4]}],
        turns=600,
    )
    says(result, "not fired", "tank could have sprung it", "cloaked")


def test_an_attack_on_a_waypoint_whose_victim_has_gone(why):
    result = why(
        "--team squad",
        team("Squad", script="5,2 1,1"),
        objects={"victim": at("CIV1", 9, 2, "Neutral"), **riflemen(1)},
        waypoints={"1": [9, 2]},
        teams=SQUAD,
        events=[{"turn": 1, "destroy": "victim"}],
    )
    says(result, "stalled", "victim at [9, 2] was destroyed on turn 1, so it fires at the ground")


# Teams.


def test_the_member_that_holds_up_a_move(why):
    moat = "".join(row[:6] + "~" + row[7:] + "\n" for row in GRID.split())
    result = why(
        "--team squad",
        team("Squad", "1,E1 1,HVR", "3,1"),
        grid=moat,
        objects={"hover": at("HVR", 3, 3), **riflemen(1)},
        waypoints={"1": [12, 3]},
        teams=SQUAD,
        turns=600,
    )
    says(result, "stalled", ">  0 Move to waypoint", "- it holds the team up", "- it has arrived")
    assert result.output.index("rifle0 is on") < result.output.index("- it holds the team up")


def test_any_turn_can_be_asked_about_even_past_the_scenarios_last(why):
    keys = {"objects": riflemen(1), "waypoints": {"1": [30, 2]}, "teams": SQUAD, "turns": 50}
    ini = team("Squad", script="3,1")
    says(why("--team squad --turn 20", ini, **keys), "on turn 20", "the team waits for it")
    says(why("--team squad --turn 3000", ini, **keys), "on turn 3000", "finished")


def test_a_run_that_ends_early_says_so(why):
    result = why("--house Nod --turn 200", action_at(1, (1, 0)))
    says(result, "with the outcome win; --past-outcome goes on")


def test_the_trigger_that_would_begin_production(why):
    result = why("--team Squad", team("Squad"), action_at(99, (3, 1)), objects=base(), teams=SQUAD)
    says(result, "production has not begun", "At99 begins production", "Elapsed Time")


CREATES_SQUAD = "1,4,1,Squad,0,0,0,0,A"


@pytest.mark.parametrize(
    ("ini", "keys", "phrase"),
    [
        ("", {}, "no trigger, AI trigger or script raises it"),
        ("", {"teams": {"squad": {"type": "Squad", "turn": 200}}}, "due on turn 200"),
        (trigger("27,0,4", CREATES_SQUAD), {}, "it has not fired: it waits for Global"),
        (trigger("13,0,0", CREATES_SQUAD, disabled=1), {}, "nothing enables it"),
        (trigger("13,0,0", CREATES_SQUAD) + section("Squad", House="<none>"), {}, "has no House"),
        (ai_trigger("T", "Squad", owner="<none>"), {}, "rejected: its owner is <none>"),
        (team("Other", script="18,0"), {}, "line 0 of Other changes to it"),
    ],
)
def test_a_type_that_was_never_raised(why, ini, keys, phrase):
    result = why(
        ["--team", "the squad", "--turn", "99"], team("Squad", Name="The squad"), ini, **keys
    )
    says(result, "never raised", phrase)


def test_a_team_names_what_raised_it(why):
    says(why("--team Squad", team("Squad"), trigger("13,0,1", CREATES_SQUAD)), "by trigger T1")
    says(why("--team Watch#1", WATCH, objects=riflemen(1)), "raised by AI trigger T")
    says(why("--team Watch#2", WATCH, objects=riflemen(1)), "has had 1 team so far")


def test_with_no_subject_it_explains_the_teams_in_trouble(why):
    teams = {**SQUAD, "fine": {"type": "Fine"}}
    result = why("", team("Squad", "1,BGGY"), team("Fine"), teams=teams, objects=riflemen(1))
    says(result, "Team squad", "Nod owns no BGGY")
    assert "Team fine" not in result.output
    says(why(""), "No team is unformed")


# AI triggers and houses.

RIVALS = WATCH + team("Other") + ai_trigger("U", "Other", weights="9990,9990,9990")


@pytest.mark.parametrize(
    ("status", "phrase", "arguments", "ini", "keys"),
    [
        ("switch off", "no trigger has the action", "", WATCH, {"nod": {"ai_triggers": False}}),
        (
            "switch off",
            "At99 switches them on",
            "",
            WATCH + action_at(99, (74, 1)),
            {"nod": {"ai_triggers": False}},
        ),
        ("no pass yet", "first pass is on turn 275", "--turn 10", WATCH, {}),
        ("not drawn", "10 of 10000, a 0.1% chance", "", RIVALS, {}),
        ("fired", "Nod drew it 1 time", "", WATCH, {}),
        ("rejected", "its owner is Nod, not GDI", "--house gdi", WATCH, {}),
        ("rejected", "would crash", "", WATCH + section("General", TotalAITeamCap=1), {}),
    ],
)
def test_how_an_ai_trigger_stands(why, status, phrase, arguments, ini, keys):
    result = why(f"--ai-trigger t --format json {arguments}", ini, objects=riflemen(3), **keys)
    [answer] = json.loads(result.stdout)
    assert (answer["kind"], answer["id"], answer["status"]) == ("ai_trigger", "T", status)
    assert phrase in answer["cause"]


def test_every_gate_that_rejects_is_listed(why):
    result = why(
        "--ai-trigger T --difficulty hard",
        team("Raid", "1,BGGY", IsBaseDefense="no", Max=0),
        ai_trigger("T", "Raid", difficulties="1,1,0", condition=1, counted="PROC", comparison=4),
    )
    gates = [int(line.split()[1]) for line in result.output.splitlines() if " rejects it" in line]
    assert gates == [2, 7, 11, 12, 13]
    says(result, "easy yes, normal yes, hard no", "more than 0 PROC")


def test_a_house(why):
    result = why(
        "--house nod",
        PRODUCING + WATCH + team("Raid", IsBaseDefense="no") + ai_trigger("R", "Raid"),
        objects=base(),
        nod={"credits": 500},
    )
    says(
        result,
        "100 made, 20 used",
        "it has no enemy until it is damaged",
        "school is building E1",
        "next pass is on turn 375",
        "1 rejected at gate 2",
        "Watch#1: unformed",
    )


@pytest.mark.parametrize("option", ["--team", "--trigger", "--ai-trigger", "--house"])
def test_an_unknown_name_is_refused(why, option):
    result = why([option, "Nodd"], WATCH)
    assert result.exit_code == 2
    assert "there is no" in result.stderr


def test_a_name_of_another_kind_points_to_its_option(why):
    assert "Did you mean --ai-trigger T?" in why("--team t", WATCH).stderr
