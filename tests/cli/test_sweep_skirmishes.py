"""`opents sweep` on skirmish maps."""

import csv
import json
from pathlib import Path

import pytest

from command_line import CONVOY, opents, save
from game_files import game_members, map_text, write_files
from house_setups import ai_trigger
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.runner.run import Run

TEAMS = """
[General]
TeamDelays=300,300,300
AIHateDelays=1,1,1
UseMinDefenseRule=no
DissolveUnfilledTeamDelay=700
[TaskForces]
0=One
1=Many
[One]
0=1,E1
[Many]
0=90,E1
[E1]
Strength=90000
[ScriptTypes]
0=Strike
[Strike]
0=49,0
1=0,1
[TeamTypes]
0=Raid
1=Horde
2=Barred
[Raid]
Name==Raiders
TaskForce=One
Script=Strike
Max=1
[Horde]
Name=The horde
TaskForce=Many
Script=Strike
Max=1
[Barred]
TaskForce=One
Script=Strike
[Waypoints]
0=24014
1=24034
"""
AI = "".join(
    [
        TEAMS,
        ai_trigger("Raids", "Raid", weights="90000,90000,90000"),
        ai_trigger("Hordes", "Horde"),
        ai_trigger("Maxed", "Barred"),
        ai_trigger("Campaign", "Raid", skirmish=0),
    ]
).replace("Raids name", "=Raids")
QUICK = ["--turns", "2400", "-j", "1"]


@pytest.fixture(autouse=True)
def _game(_empty_folder):
    match = map_text(AI, skirmish=True).encode()
    maps = {"Maps/a.map": match, "Maps/b.map": match, "Maps/mission.map": map_text().encode()}
    write_files(Path(), game_members() | maps)


def sweep(*arguments, output="json"):
    text = opents("sweep", *arguments, *QUICK, "--format", output).stdout
    return json.loads(text) if output == "json" else text


def test_its_figures_are_those_of_the_runs():
    tables = sweep("Maps/a.map", "--side", "Nod", "--seeds", "1")
    save("same.yaml", "map: Maps/a.map\nplayer: none\nlobby: {side: Nod}\nturns: 2400")
    records = list(Run(read_scenario(Path("same.yaml"))).records())
    own = [record for record in records if record.get("house") == "Spawn1"]
    built = [(r["type"], r["turn"]) for r in own if r["event"] == "built"]
    assert [(row["id"], row["median"]) for row in tables["build_order"]][:2] == built[:2]
    first_team, first_attack = tables["timing"]
    assert first_team["median"] == next(r["turn"] for r in own if r["event"] == "team")
    assert first_team["median"] < first_attack["median"]
    triggers = {row["id"]: row for row in tables["ai_triggers"]}
    for name in ("Raids", "Hordes"):
        row = triggers[name]
        assert row["fired"] == sum("fired" in r for r in own if r.get("id") == name) > 0
        assert row["eligible"] >= row["drawn"] >= row["fired"]
    assert triggers["Raids"]["successful"] > triggers["Hordes"]["successful"] == 0
    assert [triggers[name]["gate"] for name in ("Maxed", "Campaign")] == [
        "team-max",
        "not-for-skirmish",
    ]
    assert {row["name"] for row in tables["stuck_teams"]} == {"The horde"}


def test_it_plays_every_map_side_difficulty_and_seed():
    arguments = ["Maps", "--seeds", "2", "--difficulty", "easy", "--difficulty", "hard"]
    tables = json.loads(opents("sweep", *arguments, "--turns", "5", "--format", "json").stdout)
    assert len({(r["map"], r["side"], r["difficulty"], r["seed"]) for r in tables["runs"]}) == 16
    assert {row["map"] for row in tables["timing"]} == {"", "Maps/a.map", "Maps/b.map"}
    assert {row["gate"] for row in tables["ai_triggers"]} == {"no-pass", "not-for-skirmish"}


def test_text_and_csv_say_the_same_by_editor_name():
    arguments = "Maps/a.map", "--side", "Nod", "--seeds", "1"
    text, tables = sweep(*arguments, output="text"), sweep(*arguments)
    assert "Build order of Nod on normal" in text and "The horde x" in text
    assert "Maxed name: Barred has no Max=" in text and "of GDI" not in text
    rows = list(csv.DictReader(sweep(*arguments, output="csv").splitlines()))
    assert [row["table"] for row in rows] == [name for name in tables for _ in tables[name]]
    assert "'=Raids" in [row["name"] for row in rows]


def test_a_mission_is_not_swept_with_skirmishes():
    error = opents("sweep", "Maps/a.map", "Maps/mission.map", status=2).stderr
    assert "mission.map: is not a plain skirmish" in error


def test_a_scenario_has_csv_too():
    save("a.yaml", CONVOY)
    rows = list(csv.DictReader(sweep("a.yaml", "--seeds", "2", output="csv").splitlines()))
    assert [(row["seed"], row["verdict"]) for row in rows] == [("0", "finished"), ("1", "finished")]
