"""The default report of a mission."""

import re

import pytest

from command_line import opents, save
from faulty_maps import CLEAN_MISSION, GAME, patched

QUIET = patched(CLEAN_MISSION, "[Events]\nStart=1,13,0,5000")
"""Nod's raid never comes."""
TOWN = "[Houses]\n4=Town\n[Town]\nAllies=Town\n"
LORRY = """[Units]
0=Town,TRUCKA,64,48,38,0,Sleep,None,0,-1,0,-1,1,1
1=Nod,BGGY,256,50,38,0,Area Guard,None,0,-1,0,-1,1,1
"""


def trigger(name, event, *actions, house="Nod", persistence=0):
    rows = ",".join(f"{action},0,0,0,0,A" for action in actions)
    return (
        f"[Triggers]\n{name}={house},<none>,{name},0,1,1,1,0\n[Events]\n{name}=1,{event}\n"
        f"[Actions]\n{name}={len(actions)},{rows}\n[Tags]\n{name}Tag={persistence},{name},{name}\n"
    )


def report(*patches, base=QUIET, options=("--turns", 900), **expected):
    save("a.map", patched(base, "".join(patches)))
    return opents("run", "a.map", "--game", GAME, *options, **expected).output


def section(text, title):
    return re.search(rf"^{title}\n((?:.+\n)*)", text, re.MULTILINE)[1]


def test_a_loss_is_traced_back_to_the_death_behind_it():
    text = report(
        "[Structures]\n0=GDI,GAPOWR,8,36,36,0,FallTag\n[Infantry]\n-0\n",
        trigger("Fall", "48,0,0", "56,0,0"),
        trigger("Lose", "36,0,0", "2,0,0"),
        base=CLEAN_MISSION,
        options=(),
    )
    assert text.index("the player loses") < text.index("What went wrong") < text.index("Story")
    steps = [line[15:] for line in section(text, "What caused it").splitlines()]
    assert re.fullmatch(r"E1#1 of Nod destroys GAPOWR#1 .*of GDI", steps[0])
    assert steps[1:] == [
        "Fall: Destroyed by anything, GAPOWR#1",
        'Lose: Local is set: 0 "Alarm"',
        "the game ends: trigger Lose",
    ]


def test_with_no_outcome_it_says_what_the_win_waits_for():
    text = report("[Events]\nWin=1,36,0,0\n", trigger("Last", "11,0,1", "56,0,0"))
    assert section(text, "What a win waits for").splitlines() == [
        '  Win "Nod is gone": it waits for Local is set: 0 "Alarm"',
        "    Last: it waits for Destroyed, All: Nod",
    ]
    assert "No trigger or script lets" in report("[Actions]\nWin=1,0,0,0,0,0,0,0,A\n")


def test_an_unprompted_death_names_the_allies_key():
    wrong = section(report(TOWN, LORRY), "What went wrong")
    assert re.search(r"unprompted .*BGGY#1 of Nod destroys TRUCKA#1 .*Allies= lacks Town", wrong)
    assert "TRUCKA" not in report(TOWN, LORRY, "[Nod]\nAllies=Nod,Town\n")


def test_a_hunters_kill_is_in_the_story_and_is_no_fault():
    text = report(TOWN, LORRY.replace("Area Guard", "Hunt"))
    assert "destroys TRUCKA#1" in section(text, "Story")
    assert "TRUCKA#1" not in section(text, "What went wrong")


def test_an_alliance_with_the_house_that_must_be_destroyed_is_a_fault():
    peace = trigger("Peace", "13,0,1", "37,0,0")
    text = report(TOWN, peace)
    assert "Nod and GDI become allies (trigger Peace)" in section(text, "Story")
    assert "has Nod ally with the player, who must destroy it" in section(text, "What went wrong")
    assert "refuses" not in text
    assert "refuses, as no house makes peace with its last opponent" in report(peace)
    text = report(TOWN, peace, trigger("War", "13,0,9", "38,0,0"))
    assert "cease to be allies (trigger War)" in text and "must destroy" not in text


def test_a_house_has_one_line_for_all_that_it_builds():
    plan = "[Nod]\nIQ=5\nCredits=90\nNodeCount=2\n000=NAPOWR,50,40\n001=NAPOWR,53,40\n"
    text = report(plan, "[Structures]\n2=Nod,GACNST,256,50,44,0,None\n", options=())
    assert re.search(r"Nod builds NAPOWR x2 \(2 structures, until \d", section(text, "Story"))


def test_a_loop_is_told_once():
    text = report(trigger("Again", "13,0,2", "56,0,0", persistence=2))
    assert text.count("Again") == 1
    assert "(29 times, every 0:02, until 0:58)" in text


def test_stuck_teams_are_grouped_by_the_kind_of_cause():
    def team(number, script):
        return (
            f"[TeamTypes]\n{number}=Team{number}\n[ScriptTypes]\n{number}=S{number}\n"
            f"[Team{number}]\nHouse=Nod\nTaskForce=Force\nScript=S{number}\nWaypoint=B\n"
            f"[S{number}]\n0={script}\n" + trigger(f"Go{number}", "13,0,1", f"7,1,Team{number}")
        )

    wrong = section(report(team(1, "3,70"), team(2, "99,0"), team(3, "3,71")), "What went wrong")
    assert re.findall(r"stalled +(.*)", wrong) == [
        "no-destination, 2 teams: Team1 and Team3",
        "unknown-mission, 1 team",
    ]
    assert "place waypoint 70" in wrong and "place waypoint 71" in wrong
    wrong = section(report(*[team(n, f"3,7{n}") for n in range(1, 8)]), "What went wrong")
    assert wrong.count("place waypoint") == 3 and "and 4 more alike" in wrong


@pytest.mark.parametrize("env", [{}, {"FORCE_COLOR": "1", "COLUMNS": "80", "TERM": "xterm"}])
def test_a_long_story_loses_its_least_beats_to_fit_120_rows(env):
    chatter = [trigger(f"Step{n}", f"13,0,{n // 6}", f"{56 + n % 2},0,0") for n in range(300)]
    text = report(*chatter, trigger("Build", "13,0,55", "3,0,1"), env=env)
    assert 110 < text.count("\n") <= 120
    assert "Production Begins: Nod" in text
    assert re.search(r"\d+ more: see --detail", text)


def test_detail_gives_the_timeline_wherever_it_stands():
    timeline = report(base=CLEAN_MISSION, options=("--turns", 900, "--detail"))
    assert "Triggers that did not fire" in timeline and "line 0: Move to waypoint" in timeline
    assert opents("run", "--detail", "a.map", "--game", GAME, "--turns", 900).output == timeline


def test_a_scenario_gets_the_summary_only_if_it_plays_a_whole_mission():
    save("a.map", QUIET)
    whole = f"map: a.map\ngame: {GAME}\nturns: 90\nexpect: [{{outcome: win}}]\n"
    text = opents("run", save("a.yaml", whole), status=1).stdout
    assert "What went wrong" in text and "a.yaml:4: expected" in text
    own = save("b.yaml", whole, "teams: {raid: {type: Raid}}\n")
    assert "joins raid" in opents("run", own, status=1).stdout


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Missions/gdi9a", "Missions/gdi4a", "Multiplayer/terrace"])
def test_a_real_map_fits_in_120_lines(shared, name):
    text = opents("run", shared / f"corpus/ts/Maps/{name}.map").output
    assert "What went wrong" in text
    assert text.count("\n") <= 120
