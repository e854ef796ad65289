"""`check`, `audit` and `why` give one answer to whether a team can form."""

import json

import pytest

from command_line import opents
from faulty_maps import CLEAN_MISSION, GAME, patched

TWO_MEN = "[Force]\n0=2,E1\n"
BARRACKS = TWO_MEN + "[Structures]\n2=Nod,NAHAND,256,48,42,0,None\n[Nod]\nCredits=100\n"
BEGINS = "[Actions]\nStart=2,3,0,1,0,0,0,0,A,4,1,Raid,0,0,0,0,A\n"
DEAD_TRIGGER_BEGINS = (
    "[Triggers]\nLate=Nod,<none>,Late,1,1,1,1,0\n[Events]\nLate=1,13,0,1\n"
    "[Actions]\nLate=1,3,0,1,0,0,0,0,A\n[Tags]\nLateTag=0,Late,Late\n"
)
BEGINS_LATE = (
    "[Triggers]\nLate=Nod,<none>,Late,0,1,1,1,0\n[Events]\nLate=1,13,0,500\n"
    "[Actions]\nLate=1,3,0,1,0,0,0,0,A\n[Tags]\nLateTag=0,Late,Late\n"
)


@pytest.fixture
def mission(tmp_path):
    def write(patch):
        path = tmp_path / "mission.map"
        path.write_text(patched(CLEAN_MISSION, patch))
        return path

    return write


def ask(command, file, *options):
    return json.loads(opents(command, file, "--game", GAME, "--format", "json", *options).stdout)


@pytest.mark.parametrize(
    ("patch", "kind", "words"),
    [
        (BARRACKS, "production-not-begun", "Nod's production never begins"),
        (BARRACKS + DEAD_TRIGGER_BEGINS, "production-not-begun", "Nod's production never begins"),
        (TWO_MEN, "no-factory", "Nod has no factory for it"),
        (BARRACKS + BEGINS + "[Raid]\nGroup=5\n", "wrong-group", "it refuses any new one"),
    ],
)
def test_all_three_say_that_a_team_never_forms_and_why(mission, patch, kind, words):
    file = mission(patch)
    (finding,) = [each for each in ask("check", file) if each["code"] == "unfillable-team"]
    (row,) = ask("audit", file, "--jobs", 1)
    (answer,) = ask("why", file, "--team", "Raid")
    assert (row["verdict"], answer["status"], row["cause_kind"]) == ("unformed", "unformed", kind)
    assert row["cause"] == answer["cause"]
    shortfall = row["cause"].removeprefix("it never forms: it ")
    assert words in shortfall
    assert shortfall in finding["message"]


def test_all_three_see_it_form_once_production_begins(mission):
    file = mission(BARRACKS + BEGINS)
    assert ask("check", file) == []
    assert ask("audit", file, "--jobs", 1)[0]["verdict"] != "unformed"
    assert ask("why", file, "--team", "Raid")[0]["status"] not in ("unformed", "never raised")


def test_why_says_so_before_the_team_is_raised(mission):
    (answer,) = ask("why", mission(BARRACKS), "--team", "Raid", "--turn", 1)
    assert answer["status"] == "never raised"
    assert "production never begins" in answer["topics"][-1]["points"][0]["text"]


def test_why_does_not_say_never_when_a_scenario_may_supply_the_member(mission):
    scenario = mission(BARRACKS).with_name("case.yaml")
    scenario.write_text(
        "format: 1\nmap: mission.map\nterrain: approximate\nturns: 300\n"
        "events: [{turn: 200, build: E1, house: Nod, cell: [44, 40]}]\n"
    )
    (answer,) = ask("why", scenario, "--team", "Raid", "--turn", 100)
    assert answer["status"] == "unformed"
    assert "never forms" not in answer["cause"]


@pytest.mark.parametrize(
    ("patch", "words"), [(BARRACKS, "never begins"), (BARRACKS + BEGINS_LATE, "has not begun")]
)
def test_a_run_says_never_only_where_the_others_do(mission, patch, words):
    shown = opents("run", mission(patch), "--game", GAME, "--turns", 300).stdout
    assert f"Nod's production {words}" in " ".join(shown.split())


def test_a_team_that_shot_its_own_victim_early_is_told_so(mission):
    file = mission(
        "[Script]\n0=5,20\n1=1,1\n[TRUCKA]\nStrength=20\n"
        "[Units]\n0=Neutral,TRUCKA,256,40,44,0,Sleep,None\n"
        "[Infantry]\n-0\n1=Nod,E1,256,42,44,0,Guard,0,None,0,-1,0,1,1"
    )
    (row,) = ask("audit", file, "--jobs", 1)
    assert "the team itself destroyed TRUCKA#1 at [40, 44] on line 0" in row["cause"]


def test_why_names_what_check_finds_wrong_with_a_house(mission):
    file = mission(
        "[GDI]\nActsLike=1\nAllies=Neutral\n[Structures]\n2=GDI,GAPILE,256,32,42,0,None\n"
        "3=GDI,GACNST,256,30,46,0,None\n4=Nod,NAOBEL,256,52,38,0,None"
    )
    nod, gdi = (str(ask("why", file, "--house", name, "--turn", 5)) for name in ("Nod", "GDI"))
    assert "these are off: 1 NAOBEL" in nod
    assert "acts like Nod and builds its structures, but it has GAPILE" in gdi
    assert "Neutral does not return it" in gdi
