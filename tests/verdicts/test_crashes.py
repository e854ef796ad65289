"""States in which the game itself faults. The cause says what to change."""

import pytest

from house_setups import ai_trigger, team
from movement.journeys import on_a_map
from team_setups import cause, delivered, scenario, squad, thing

SOLDIER = {"one": thing("E1", 3, 5)}


def crash(played):
    assert played.result.crash == cause(played, "crash")
    assert played.world.turn < 500, "a crash ends the run"
    return played.result.crash


@pytest.mark.parametrize("key", ["TaskForce", "Script"])
def test_a_team_type_without_a_task_force_or_a_script(key):
    kind = {key: "<none>"}
    for played in (squad("5,1", "1,E1", SOLDIER, kind=kind), delivered("5,1", "1,E1", kind=kind)):
        assert crash(played) == f"Squad has no {key}; give it one"


def test_a_missing_script_is_harmless_until_the_team_starts():
    cause(squad("5,1", "2,E1", SOLDIER, kind={"Script": "<none>"}), "unformed")


def test_an_ai_trigger_that_names_a_team_without_a_task_force_faults_while_loading():
    played = scenario(SOLDIER, ini=team("Squad", TaskForce="<none>") + ai_trigger("Raid", "Squad"))
    assert played.result.last_turn == 0
    assert all(word in played.result.crash for word in ("Raid", "Squad", "TaskForce"))


@pytest.mark.parametrize(
    ("script", "keys", "words"),
    [
        ("5,1 16,1", {"ini": "[AI]\nPatrolScan=.001\n"}, ["line 1", "set [AI] PatrolScan"]),
        ("34,5", {}, ["line 0", "speed 5", "use 0 to 4"]),
        ("34,-1", {}, ["line 0", "speed -1", "use 0 to 4"]),
        ("5,1", {"kind": {"Waypoint": "CX"}}, ["Waypoint=CX", "use a lower one"]),
        ("17,1", {}, ["line 0", "position 1 of the ScriptTypes", "only 0 to 0"]),
        ("18,-1", {}, ["line 0", "position -1 of the TeamTypes", "only 0 to 0"]),
        ("46,500", {}, ["line 0", "position 500 of the BuildingTypes", "only 0 to"]),
        ("47,131572", {}, ["line 0", "position 500 of the BuildingTypes", "only 0 to"]),
    ],
)
def test_a_number_that_the_game_does_not_check(script, keys, words):
    text = crash(delivered(script, "1,E1", **keys))
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize(
    ("script", "keys"),
    [
        ("16,1", {"ini": "[AI]\nPatrolScan=.002\n"}),
        ("34,4", {}),
        ("49,0", {"kind": {"Waypoint": "CW"}}),
    ],
)
def test_the_last_number_that_is_safe(script, keys):
    cause(delivered(script, "1,E1", **keys), "finished")


def test_center_view_on_a_group_that_is_still_outside_the_playable_area(tmp_path):
    teams = "turns: 90\nteams: {squad: {type: Squad, via: reinforce}}"
    text = crash(on_a_map(tmp_path, teams, team("Squad", script="34,1")))
    assert "line 0" in text
    assert "put a Move line before it" in text


def test_a_reinforce_team_that_falls_under_strength_before_it_has_entered_the_map(tmp_path):
    scenario_text = """
        turns: 90
        teams: {squad: {type: Squad, via: reinforce}}
        events: [{turn: 1, destroy: 'E1#1'}]
    """
    text = crash(on_a_map(tmp_path, scenario_text, team("Squad", "2,E1", "5,9", Reinforce="yes")))
    assert "set Reinforce=no" in text


def test_a_member_with_only_a_web_that_is_hurt_by_a_vehicle():
    played = squad(
        "5,99",
        "1,E1",
        SOLDIER | {"truck": thing("TRUCKA", 5, 5, "GDI")},
        ini="[Bullet]\nWebby=yes\nParticle=Web\n",
        events=[{"turn": 9, "damage": "one", "amount": 1, "attacker": "truck"}],
    )
    assert all(word in crash(played) for word in ("one", "truck", "Give E1 a Secondary"))
