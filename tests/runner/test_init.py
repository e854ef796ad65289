"""`opents init`: a starter scenario that passes today."""

from pathlib import Path

import pytest

from command_line import opents
from game_files import map_text, write_map
from harness import check_file

MISSION = r"""
    [Waypoints]
    1=24024
    [TaskForces]
    0=Force
    [Force]
    0=2,E1
    [ScriptTypes]
    0=Hold
    [Hold]
    0=11,5
    [TeamTypes]
    0=01000000
    1=01000001
    [01000000]
    Name=Relief: "A" #1 {é}
    House=Nod
    TaskForce=Force
    Script=Hold
    [01000001]
    Name=no
    House=Neutral
    TaskForce=Force
    Script=Hold
    [Triggers]
    02000000=Nod,<none>,Twin,0,1,1,1,0
    02000001=Nod,<none>,Twin,0,1,1,1,0
    02000002=Nod,<none>,Back\slash,0,1,1,1,0
    [Events]
    02000000=1,13,0,10
    02000001=1,13,0,1
    02000002=1,27,0,3
    [Actions]
    02000000=1,80,1,01000000,0,0,0,0,B
    02000001=1,4,1,01000001,0,0,0,0,A
    [Tags]
    03000000=0,A,02000000
    03000001=0,B,02000001
    03000002=0,C,02000002
"""


@pytest.fixture
def mission(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_map(tmp_path / "My Game", map_text(MISSION))


def test_the_starter_passes_and_covers_teams_and_triggers(mission):
    opents("init", mission)
    check_file(Path("test.yaml"))
    text = Path("test.yaml").read_text(encoding="utf-8")
    assert 'map: "My Game/Maps/test.map"' in text
    assert '{trigger: "02000000", by: 195, fired: {min: 1}}  # 0:10' in text
    assert r'{team: "Relief: \"A\" #1 {é}#1", by: 195, members: 2}' in text
    assert '{team: "no#1", verdict: unformed}' in text
    assert r'{trigger: "Back\\slash", fired: 0}  # ' in text


def test_the_starter_notices_a_change(mission):
    opents("init", mission)
    mission.write_bytes(mission.read_bytes().replace(b"1,13,0,10", b"1,13,0,20"))
    assert "02000000" in opents("test", "test.yaml", status=1).output


def test_options_become_keys(mission):
    game = mission.parent.parent
    opents(
        "init", mission, "-o", "ci/a.yml", "--game", game, "--difficulty", "hard", "--turns", 160
    )
    check_file(Path("ci/a.yml"))
    lines = Path("ci/a.yml").read_text(encoding="utf-8").split("\n")
    assert {'game: "../My Game"', "difficulty: hard"} <= set(lines)


def test_it_stops_short_of_a_crash(mission):
    text = mission.read_bytes().replace(b"0=11,5", b"0=16,1")
    mission.write_bytes(text + b"[AI]\nPatrolScan=0\n")
    opents("init", mission)
    check_file(Path("test.yaml"))
    assert "when the game would crash" in Path("test.yaml").read_text(encoding="utf-8")


def test_it_never_overwrites(mission):
    Path("test.yaml").write_text("mine")
    assert "exists already" in opents("init", mission, status=2).output
    assert Path("test.yaml").read_text() == "mine"


def test_it_takes_only_a_map(mission):
    Path("a.yaml").write_text("grid: ..")
    assert "init takes a map" in opents("init", "a.yaml", "-o", "b.yaml", status=2).output
    assert not Path("b.yaml").exists()


def test_a_real_mission(shared, tmp_path):
    opents("init", shared / "corpus/ts/Maps/Missions/gdi1a.map", "-o", tmp_path, "--turns", 1500)
    check_file(tmp_path / "gdi1a.yaml")


@pytest.mark.parametrize("action", ["80,1,01000000,0,0,0,0,B", "1,0,0,0,0,0,0,A"])
def test_the_starter_holds_under_other_seeds(mission, action):
    text = mission.read_bytes().replace(b"1,13,0,10", b"1,51,0,20")  # A random delay.
    mission.write_bytes(text.replace(b"80,1,01000000,0,0,0,0,B", action.encode()))
    opents("init", mission)
    assert "30 passed" in opents("test", "test.yaml", "--seeds", 30, "-j1").stdout
