"""The course of a run: its first and last records, and how it ends."""

import pytest

from harness import ROOT, check, field, play, refusal, start

PLACED = """
    ini: |
      [Infantry]
      0=Nod,E1,256,2,2,0,Guard,0,None,0,-1,0,1,1
      1=Nod,E1,256,5,2,0,Guard,0,None,0,-1,0,1,1
"""
WIN = """
    player: GDI
    ini: |
      [Triggers]
      Win=GDI,<none>,Win,0,1,1,1,0
      [Events]
      Win=1,13,0,1
      [Actions]
      Win=1,1,0,0,0,0,0,0,A
      [Tags]
      Tag=0,Tag,Win
"""
CRASH = """
    ini: |
      [AI]
      PatrolScan=0
      [TaskForces]
      0=Force
      [Force]
      0=1,E1
      [ScriptTypes]
      0=Patrol
      [Patrol]
      0=16,1
      [TeamTypes]
      0=Team
      [Team]
      House=GDI
      TaskForce=Force
      Script=Patrol
    waypoints: {1: [18, 1]}
    objects: {ann: {type: E1, house: GDI, cell: [1, 1]}}
    teams: {squad: {type: Team}}
"""


def test_a_trace_runs_from_start_to_end():
    first, *_, last = play(field(), "turns: 30\nseed: 4").records
    assert first.items() >= {"turn": 0, "event": "start", "format": 1, "seed": 4}.items()
    assert (first["engine"], first["rules"], first["terrain"]) == ("opents", ["rules.ini"], "exact")
    assert str(ROOT) not in str(first)
    assert last == {"turn": 29, "event": "end", "outcome": "none", "teams": [], "triggers": []}


def test_a_run_in_pieces_gives_the_same_records():
    text = field(), PLACED, "events: [{turn: 3, order: 'E1#1', move: [15, 6]}]"
    run = start(*text, detail=2)
    pieces = [next(run.records()), *run.records(0), *run.records(200)]
    assert (run.world.turn, run.finished) == (201, False)
    assert [*pieces, *run.records(), *run.records()] == play(*text, detail=2).records


def test_find_names_an_object_of_the_map():
    objects = "objects: {far: {find: {type: E1, cell: [5, 2]}}}"
    expect = "expect: [{object: far, cell: [5, 2]}, {object: 'E1#2', cell: [5, 2]}]"
    assert check(field(), PLACED, objects, expect).events("object", "far")


def test_find_can_wait_for_its_turn():
    objects = "objects: {far: {find: {cell: [5, 2]}, turn: 9}}"
    expect = "expect: [{object: far, turn: 8, state: absent}, {object: far, turn: 9, type: E1}]"
    check(field(), PLACED, objects, expect)


def test_find_lists_what_it_cannot_choose_between():
    error = refusal(field(), PLACED, "objects: {one: {find: {house: Nod}}}")
    assert "E1#1 at [2, 2] and E1#2 at [5, 2]" in error.message


@pytest.mark.parametrize("health", [1, 7, 33, 50, 99])
def test_an_object_starts_with_the_health_that_was_asked_for(health):
    objects = f"objects: {{a: {{type: PROC, house: GDI, cell: [1, 1], health: {health}}}}}"
    played = check(field(), objects, f"expect: [{{object: a, health: {health}}}]", turns=1)
    assert played.actor("a").health == 10 * health


def test_a_run_ends_at_a_win_and_later_turns_read_the_final_state():
    expect = "expect: [{outcome: win, during: [800, 899]}, {trigger: Win, turn: 850, fired: 1}]"
    result = check(field(), WIN, expect).result
    assert result.last_turn < 200


def test_past_outcome_goes_on():
    result = play(field(), WIN, past_outcome=True).result
    assert (result.outcome, result.last_turn) == ("win", 899)


def test_a_crash_ends_the_run_and_fails_it():
    result = play(field(), CRASH, "expect: [{team: squad, members: 1}]").result
    assert result.last_turn < 100
    assert [failure.wanted for failure in result.failures] == ["no crash", "team squad: members 1"]


def test_a_crash_that_was_asked_for_passes():
    assert check(field(), CRASH, "expect: [{team: squad, verdict: crash}]").result.crash


def test_only_a_reinforcement_takes_a_waypoint_and_it_must_exist():
    head = field(), CRASH.replace("teams: {squad: {type: Team}}", "")
    assert "via: reinforce" in refusal(*head, "teams: {a: {type: Team, waypoint: 1}}").hint
    missing = refusal(*head, "teams: {a: {type: Team, via: reinforce, waypoint: 2}}")
    assert missing.message == "there is no waypoint 2"


def warnings(*parts, **options):
    return [notice.message for notice in play(field(), *parts, turns=1, **options).result.notices]


def test_a_house_that_looks_misspelt_gets_a_warning():
    soldier = "objects: {a: {type: E1, house: %s, cell: [1, 1]}}"
    assert warnings(soldier % "Nodd") == ["Nodd is a new house. Did you mean Nod?"]
    assert warnings(soldier % "Beasties") == warnings(soldier % "nod") == []


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("General.CloseEnough=3", []),
        (
            "General.CloseEnuf=3",
            ["nothing in this run reads General.CloseEnuf. Did you mean CloseEnough?"],
        ),
        ("Genral.Stray=3", ["nothing in this run reads Genral.Stray. Did you mean General?"]),
        ("MMCH.Strength=3", ["nothing in this run reads MMCH.Strength."]),
    ],
)
def test_a_setting_that_nothing_reads_gets_a_warning(setting, expected):
    assert warnings(settings=(setting,)) == expected


def test_an_object_without_room_gets_a_warning():
    tank = "{type: TTNK, house: Nod, cell: [1, 1]}"
    (warning,) = warnings(f"objects: {{a: {tank}, b: {tank}}}")
    assert warning.startswith("b is placed at [1, 1], which is taken")
    plant = "{type: NAPOWR, house: Nod, cell: [0, 0]}"
    assert warnings(f"objects: {{a: {tank}, b: {plant}}}") == ["b is placed on top of a"]


def test_a_team_that_the_game_would_not_raise_gets_a_warning():
    (warning,) = warnings("ini: |\n  [TeamTypes]\n  0=T\nteams: {a: {type: T}}")
    assert warning.startswith("team a did nothing on turn 0, because it has no House")


def test_a_tag_or_waypoint_that_ai_leaves_behind_gets_a_warning(tmp_path):
    team = "[TeamTypes]\n0=T\n[T]\nHouse=Nod\nTag=01000000\nWaypoint=C\n"
    (tmp_path / "a.map").write_text(f"{team}[Waypoints]\n2=1001\n[Tags]\n01000000=0,Tag,<none>\n")
    text = "ai: a.map\nteams: {a: {type: T}}"
    tag, waypoint = warnings(text, base=tmp_path)
    assert tag.startswith("Tag=01000000 is a tag")
    assert waypoint.startswith("Waypoint=C is waypoint 2, which this scenario lacks")
    assert warnings(text, "waypoints: {2: [1, 1]}", base=tmp_path) == [tag]
