from collections import Counter

import pytest

from harness import play
from house_setups import (
    FIRST_PASS,
    action_at,
    ai_trigger,
    at,
    base,
    house,
    raised,
    riflemen,
    run,
    scenario,
    section,
    team,
)
from opents_cli.sim.houses.budget import Budget
from opents_cli.sim.houses.eligibility import rejections
from opents_cli.sim.houses.track_record import track_record

WATCH = team("Watch") + ai_trigger("T", "Watch")
BEGIN, STOP, RATIO = 74, 75, 76


def trigger_of(played, name="T"):
    return played.world.data.ai_triggers.find(name)


def test_only_the_first_pass_is_staggered():
    played = run(WATCH, objects=riflemen(3), turns=500)
    assert raised(played) == {"Watch#1": 275, "Watch#2": 375, "Watch#3": 475}
    assert [r["fired"] for r in played.events("ai_trigger") if "fired" in r] == [1, 2, 3]


@pytest.mark.parametrize(("difficulty", "turn"), [("hard", 185), ("normal", 195), ("easy", 205)])
def test_team_delays_are_listed_hardest_first(difficulty, turn):
    delays = section("General", TeamDelays="10,20,30")
    played = run(WATCH, delays, objects=riflemen(1), difficulty=difficulty)
    assert raised(played) == {"Watch#1": turn}


def test_the_countdown_runs_on_while_the_switch_is_off():
    played = run(
        WATCH,
        action_at(30, (BEGIN, 1)),
        action_at(40, (STOP, 1)),
        nod={"ai_triggers": False},
        objects=riflemen(5),
        turns=900,
    )
    assert raised(played) == {"Watch#1": 475, "Watch#2": 575}


def test_a_lost_ratio_roll_raises_nothing():
    played = run(WATCH, section("Nod", RatioAITriggerTeam=0, TechLevel=9), objects=riflemen(1))
    assert not raised(played)
    assert "RatioAITriggerTeam=0" in house(played).strategy.last_pass
    assert not raised(run(WATCH, action_at(1, (RATIO, 0)), objects=riflemen(1)))


def test_a_missing_difficulty_entry_is_a_crash():
    played = play(scenario(WATCH, section("General", TotalAITeamCap="5")))
    assert "TotalAITeamCap" in played.result.crash


def test_a_team_without_a_task_force_is_a_crash():
    played = play(scenario(team("Watch", TaskForce="<none>"), ai_trigger("T", "Watch")))
    assert "has no TaskForce" in played.result.crash


RAID = team("Watch", IsBaseDefense="no") + ai_trigger("T", "Watch")
GATES = [
    (1, "is not listed", team("Watch") + ai_trigger("T", "Nobody"), {}),
    (2, "has no enemy", RAID, {}),
    (
        2,
        "no enemy",
        team("Raid", IsBaseDefense="no") + WATCH.replace(",0,<none>,1", ",0,Raid,1"),
        {},
    ),
    (
        2,
        "0 of the 1 teams",
        RAID + section("General", MinimumAIDefensiveTeams="1,1,1"),
        {"nod": {"enemy": "GDI"}},
    ),
    (3, "MaximumAIDefensive", WATCH + section("General", MaximumAIDefensiveTeams="-1,-1,-1"), {}),
    (5, "T=yes", team("Watch") + ai_trigger("T", "Watch", enabled="no"), {}),
    (6, "skirmish", team("Watch") + ai_trigger("T", "Watch", skirmish=0), {"mode": "skirmish"}),
    (7, "on easy", WATCH.replace("1,1,1\n", "0,1,1\n"), {"difficulty": "easy"}),
    (7, "on hard", WATCH.replace("1,1,1\n", "1,1,0\n"), {"difficulty": "hard", "mode": "skirmish"}),
    (8, "owner is GDI", team("Watch") + ai_trigger("T", "Watch", owner="GDI"), {}),
    (8, "owner is <none>", team("Watch") + ai_trigger("T", "Watch", owner="<none>"), {}),
    (9, "side GDI", team("Watch") + ai_trigger("T", "Watch", side=1), {}),
    (9, "as GDI", team("Watch") + ai_trigger("T", "Watch", side=2), {"nod": {"acts_like": "GDI"}}),
    (9, "names none", team("Watch") + ai_trigger("T", "Watch", side=9), {}),
    (
        10,
        "TechLevel=2",
        team("Watch", "1,E3") + ai_trigger("T", "Watch"),
        {"nod": {"tech_level": 1}},
    ),
    (10, "counts as 11", team("Watch", "1,CIV1") + ai_trigger("T", "Watch"), {}),
    (11, "never holds", team("Watch") + ai_trigger("T", "Watch", condition=5), {}),
    (11, "has none", team("Watch") + ai_trigger("T", "Watch", condition=3), {}),
    (12, "Factory=UnitType", team("Watch", "1,BGGY") + ai_trigger("T", "Watch"), {}),
    (12, "shares an Owner", team("Watch", "1,E2") + ai_trigger("T", "Watch"), {}),
    (13, "Max=0", team("Watch", Max=0) + ai_trigger("T", "Watch"), {}),
    (13, "no Max=", team("Watch", Max="") + ai_trigger("T", "Watch"), {}),
]


@pytest.mark.parametrize(("gate", "words", "ini", "keys"), GATES, ids=[g[1] for g in GATES])
def test_each_gate_rejects_and_says_why(gate, words, ini, keys):
    played = run(ini, objects=base(), **keys)
    world, nod = played.world, house(played)
    [rejection] = rejections(world, nod, trigger_of(played), Budget(world, nod))
    assert rejection.gate == gate
    assert words in rejection.reason
    assert not raised(played)


def test_a_map_can_ignore_the_ai_files_triggers(tmp_path):
    (tmp_path / "ai.ini").write_text(WATCH)
    keys = {"ai": str(tmp_path / "ai.ini"), "objects": base()}
    assert raised(run(**keys))
    assert not raised(run(section("Basic", IgnoreGlobalAITriggers="yes"), **keys))


def test_the_sides_list_outranks_a_countrys_own_side():
    trigger = ai_trigger("T", "Watch", side=2)
    assert raised(run(team("Watch"), trigger, section("Nod", Side="GDI"), objects=base()))


def test_a_skirmish_reads_neither_the_owner_nor_a_no_in_the_enable_list():
    trigger = ai_trigger("T", "Watch", owner="GDI", enabled="no")
    assert raised(run(team("Watch"), trigger, objects=base(), mode="skirmish"))


def test_only_a_campaign_takes_a_recruit_in_place_of_a_factory():
    assert raised(run(WATCH, objects=riflemen(1)))
    assert not raised(run(WATCH, objects=riflemen(1), mode="skirmish"))
    assert not raised(run(WATCH, objects=riflemen(1, mission="Sleep")))
    passenger = {"type": "E1", "house": "Nod", "inside": "apc"}
    assert not raised(run(WATCH, objects={"apc": at("APC", 3, 3), "rider": passenger}))


@pytest.mark.parametrize(
    ("comparison", "holds"), list(enumerate(["001", "011", "010", "110", "100", "101", "000"]))
)
def test_comparisons_of_two_riflemen_with_one_two_and_three(comparison, holds):
    triggers = [
        ai_trigger(f"T{n}", "Watch", condition=1, counted="E1", number=n, comparison=comparison)
        for n in (1, 2, 3)
    ]
    eligible = house(run(team("Watch"), *triggers, objects=riflemen(2))).strategy.eligible
    assert "".join(str(int(f"T{n}" in eligible)) for n in (1, 2, 3)) == holds


@pytest.mark.parametrize(
    ("theirs", "expected"),
    [
        (["GAPOWR"], {"Rich", "Nothing"}),
        (["GAPOWR", "GAPILE"], {"Rich", "Nothing", "Yellow", "Barracks"}),
        (["GAPILE"], {"Rich", "Nothing", "Yellow", "Red", "Barracks"}),
    ],
)
def test_conditions_measure_the_enemy(theirs, expected):
    played = run(
        team("Watch"),
        ai_trigger("Barracks", "Watch", condition=0, counted="GAPILE", comparison=4),
        ai_trigger("Nothing", "Watch", condition=0, counted="NOSUCH", comparison=2),
        ai_trigger("Yellow", "Watch", condition=2),
        ai_trigger("Red", "Watch", condition=3),
        ai_trigger("Rich", "Watch", condition=4, number=700, comparison=3),
        ai_trigger("Richer", "Watch", condition=4, number=701, comparison=3),
        nod={"enemy": "GDI"},
        gdi={"credits": 700},
        objects=base(**{name: at(name, 30, 4 * n, "GDI") for n, name in enumerate(theirs)}),
    )
    assert set(house(played).strategy.eligible) == expected


def test_eligibility_is_recorded_when_it_changes():
    played = run(team("Watch", Max=1), ai_trigger("T", "Watch"), objects=riflemen(2), turns=600)
    changes = [(r["turn"], r["eligible"]) for r in played.events("ai_trigger") if "eligible" in r]
    assert changes == [(FIRST_PASS, True), (FIRST_PASS + 100, False)]


def test_the_draw_follows_the_weights():
    played = run(
        *[team(name, script="49,0") for name in ("Light", "Heavy", "Weightless")],
        ai_trigger("L", "Light", weights="10,10,10"),
        ai_trigger("H", "Heavy", weights="30,30,30"),
        ai_trigger("W", "Weightless", weights="0.9,0,0"),
        section("General", TeamDelays="10,10,10"),
        objects=riflemen(1),
        turns=4200,
    )
    drawn = Counter(name.partition("#")[0] for name in raised(played))
    assert set(drawn) == {"Light", "Heavy"}
    assert 2.2 < drawn["Heavy"] / drawn["Light"] < 4


def test_both_teams_go_to_the_drawing_house_and_recruit_as_autocreate_teams():
    played = run(
        team("Keeper", script="49,0", AreTeamMembersRecruitable="no"),
        team("One", House="GDI"),
        team("Two"),
        ai_trigger("T", "One", second="Two"),
        teams={"keeper": {"type": "Keeper"}},
        objects=base(**riflemen(1)),
        expect=[{"object": "rifle0", "team": None}],
    )
    assert [(t.id, t.house.id) for t in played.world.teams] == [("One#1", "Nod"), ("Two#1", "Nod")]


def test_a_draw_is_discarded_while_a_team_of_its_type_is_forming():
    played = run(WATCH, objects=base(), turns=600)
    assert list(raised(played)) == ["Watch#1"]
    assert "Watch#1 is not under way" in house(played).strategy.last_pass


@pytest.mark.parametrize(("mode", "teams"), [("campaign", 1), ("skirmish", 2)])
def test_in_a_campaign_another_houses_team_counts_toward_max(mode, teams):
    played = run(
        team("Watch", House="GDI", Max=1),
        ai_trigger("T", "Watch"),
        teams={"theirs": {"type": "Watch"}},
        objects=base(),
        mode=mode,
    )
    assert "T" in house(played).strategy.eligible
    assert len(raised(played)) == teams


def test_at_the_cap_the_oldest_defensive_team_is_dropped():
    played = run(WATCH, section("General", TotalAITeamCap="2,2,2"), objects=riflemen(3), turns=500)
    assert [team.id for team in played.world.teams] == ["Watch#2"]
    assert track_record(played.world, trigger_of(played)).runs == 1


def test_at_the_cap_with_few_defensive_teams_nothing_is_drawn():
    cap = section("General", TotalAITeamCap="2,2,2")
    played = run(RAID, cap, nod={"enemy": "GDI"}, objects=riflemen(3), turns=500)
    assert len(played.world.teams) == 2
    assert "TotalAITeamCap (2)" in house(played).strategy.last_pass


@pytest.mark.parametrize(
    ("script", "weights", "expected"),
    [
        ("49,0", "50,0,500", 50 + 10 + 10.5 + 11),
        ("5,0", "50,0,500", 50 - 10 - 11 - 12),
        ("49,0", "50,0,65", 65),
        ("5,0", "50,35,500", 35),
    ],
)
def test_three_outcomes_move_the_weight(script, weights, expected):
    played = run(
        team("Watch", script=script),
        team("Other"),
        ai_trigger("T", "Watch", weights=weights),
        ai_trigger("Second", "Other", second="Watch", weights=weights),
        section("General", AITriggerTrackRecordCoefficient=2),
        nod={"ai_triggers": False},
        objects=riflemen(1),
        teams={f"team{n}": {"type": "Watch", "turn": 50 * n} for n in range(3)},
    )
    assert track_record(played.world, trigger_of(played)).weight == expected
    assert track_record(played.world, trigger_of(played, "Second")).weight == 50
