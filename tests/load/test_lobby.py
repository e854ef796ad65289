"""Seats and settings, from a scenario, the command line or the client's spawn.ini."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from command_line import opents, save
from game_files import RAID, game_members, map_text, write_files
from opents_cli.core.problems import InputError
from opents_cli.load.game_data import load_game_data
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import parse_scenario, read_scenario
from opents_cli.runner.run import Run

MATCH = map_text("[Waypoints]\n0=24016\n1=24032\n2=16024\n3=32024\n", skirmish=True)
SPAWN = """\
[Settings]
Name=Me
Side=1
Color=3
AIPlayers=2
Seed=77
Credits=2500
TechLevel=4
UnitCount=1
[Other1]
Name=You
Side=0
Color=1
[HouseHandicaps]
Multi3=0
Multi4=5
[HouseCountries]
Multi3=1
Multi4=0
[SpawnLocations]
Multi1=3
Multi2=2
Multi4=0
[Multi3_Alliances]
HouseAllyOne=3
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    maps = {"spawnmap.ini": MATCH.encode(), "Maps/one.map": map_text().encode()}
    return write_files(tmp_path_factory.mktemp("game"), game_members() | maps)


def seats(scenario):
    houses = load_game_data(scenario.request).houses
    return [
        (h.id, h.country, "human" if h.player_control else h.difficulty, *h.allies[:-1])
        for h in houses
        if h.start >= 0
    ]


def scenario(folder, text="", **overrides):
    return parse_scenario(f"map: spawnmap.ini\n{text}", folder, Overrides(**overrides))


def spawn(folder, text, **overrides):
    return read_scenario(save(folder / "spawn.ini", text), Overrides(**overrides))


@pytest.mark.parametrize(
    ("text", "overrides", "expected"),
    [
        ("", {}, [("Spawn1", "GDI", "human"), ("Spawn2", "Nod", None)]),
        ("player: Nod", {}, [("Spawn1", "GDI", None), ("Spawn2", "Nod", "human")]),
        ("player: Nod", {"side": "nod"}, [("Spawn1", "Nod", None), ("Spawn2", "Nod", "human")]),
        ("player: none", {}, [("Spawn1", "GDI", None), ("Spawn2", "Nod", None)]),
        ("player: none", {"side": "Nod"}, [("Spawn1", "Nod", None), ("Spawn2", "GDI", None)]),
        ("player: none", {"computers": 1}, [("Spawn1", "GDI", None)]),
        ("", {"computers": 0}, [("Spawn1", "GDI", "human")]),
        (
            "expect: [{house: spawn4, credits: 1}]",
            {},
            [("Spawn1", "GDI", "human"), ("Spawn2", "Nod", None), ("Spawn4", "Nod", None)],
        ),
        (
            "lobby: {seats: [{side: Nod, start: 3}, {difficulty: hard, allies: 3}, {human: true}]}",
            {},
            [
                ("Spawn3", "Nod", "human", "Spawn1"),
                ("Spawn1", "GDI", 2, "Spawn3"),
                ("Spawn2", "Nod", "human"),
            ],
        ),
    ],
)
def test_who_is_seated(folder, text, overrides, expected):
    assert seats(scenario(folder, text, **overrides)) == expected


def test_options_win_over_the_lobby(folder):
    text = "lobby: {credits: 1, tech_level: 2, unit_count: 3, bases: false}"
    data = load_game_data(scenario(folder, text, credits=9).request)
    assert (data.houses[1].credits, data.houses[1].tech_level) == (9, 2)
    assert (data.options.unit_count, data.placements) == (3, [])


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("- {side: Nob}", "Did you mean Nod"),
        ("- {start: 1}", "taken twice"),
        ("- {start: 7}", "not on the map"),
        ("- {allies: 4}", "Spawn4 has no seat"),
    ],
)
def test_a_bad_seat_is_refused_at_its_line(folder, lines, message):
    with pytest.raises(InputError, match=f"(?s)scenario:5: .*{message}"):
        seats(scenario(folder, f"lobby:\n  seats:\n  - {{start: 1}}\n  {lines}"))


def test_all_fills_the_map(folder):
    assert len(seats(scenario(folder, "lobby: {computers: all}"))) == 4
    report = opents("run", folder / "spawnmap.ini", "--computers", "all", "--turns", "1").stdout
    assert "Spawn4 Nod (normal)" in report


def test_an_audit_seats_the_house_of_every_team(folder):
    raid = RAID.replace("Player=GDI", "MultiplayerOnly=1").replace("House=Nod", "House=Spawn4")
    path = save(folder / "Maps/raid.map", raid, "[Waypoints]\n0=24016\n3=20024\n")
    assert "1 finished" in opents("audit", path).stdout


def test_init_writes_the_lobby_that_it_was_given(folder, tmp_path):
    path = save(folder / "Maps/match.map", MATCH)
    chosen = "--computers", "2", "--credits", "700", "--turns", "5"
    opents("init", path, "-o", tmp_path / "a.yaml", *chosen)
    houses = load_game_data(read_scenario(tmp_path / "a.yaml").request).houses
    assert [house.credits for house in houses if house.start >= 0] == [700] * 3


def test_too_many_computers_are_refused(folder):
    with pytest.raises(InputError, match="4 start positions for 5 players"):
        seats(scenario(folder, computers=4))


def test_spawn_ini_seats_people_by_color_and_allies_as_written(folder):
    played = spawn(folder, SPAWN)
    assert seats(played) == [
        ("Spawn3", "Nod", "human"),
        ("Spawn4", "GDI", "human"),
        ("Spawn2", "Nod", 2, "Spawn1"),
        ("Spawn1", "GDI", 0),
    ]
    player = Run(played).world.player
    assert (played.seed, player.id, player.setup.credits) == (77, "Spawn3", 2500)


def test_a_spectator_has_no_house(folder):
    played = spawn(folder, SPAWN + "[IsSpectator]\nMulti2=yes")
    assert len(seats(played)) == 3 and Run(played).world.player is None


def test_spawn_ini_starts_a_mission_with_two_difficulties_and_globals(folder):
    text = (
        "[Settings]\nScenario=maps\\ONE.map\nIsSinglePlayer=Yes\nDifficultyModeHuman=1\n"
        "DifficultyModeComputer=0\n[GlobalFlags]\nGlobalFlag7=True"
    )
    run = Run(spawn(folder, text))
    slots = {house.id: house.biases.slot for house in run.world.houses}
    assert (run.data.options.difficulty, slots["Nod"]) == (1, 0)
    assert any(r["event"] == "variable" and r["number"] == 7 for r in run.records(until=1))


def test_spawn_ini_is_played_by_the_engine_beside_it(tmp_path):
    write_files(tmp_path, game_members() | {"spawnmap.ini": MATCH.encode(), "Vinifera.dll": b""})
    assert spawn(tmp_path, SPAWN).request.engine == "vinifera"
    assert spawn(tmp_path, SPAWN, engine="opents").request.engine == "opents"


def test_the_command_plays_spawn_ini(folder):
    report = opents("run", save(folder / "spawn.ini", SPAWN), "--turns", "5").stdout
    assert "Spawn3 Nod (idle player)" in report and "Spawn2 Nod (hard)" in report


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("AIPlayers=2", "AIPlayers=7", "from 0 to 6"),
        ("Credits=2500", "Credits=2.500", "whole number"),
        ("Credits=2500", "credits=2500", "only the spelling Credits"),
        ("Side=1", "Side=9", "no side 9"),
        ("Multi4=5", "Multi4=7", "from -1 to 6"),
        ("Multi2=2", "Multi2=6", "not on the map"),
        ("HouseAllyOne=3", "HouseAllyOne=4", "from -1 to 3"),
        ("Seed=77", "Scenario=gone.map", "cannot find the map"),
        ("Seed=77", "LoadSaveGame=Yes", "saved game"),
    ],
)
def test_a_bad_spawn_ini_is_refused_at_its_line(folder, old, new, message):
    with pytest.raises(InputError, match=message) as error:
        seats(spawn(folder, SPAWN.replace(old, new)))
    file, line = error.value.position
    assert (Path(file).name, line) == ("spawn.ini", SPAWN[: SPAWN.index(old)].count("\n") + 1)


LINES = SPAWN.splitlines()
VALUES = st.one_of(st.integers(-2, 9).map(str), st.text("01-.,yn;$ x", max_size=12))


@given(
    st.dictionaries(st.sampled_from([line for line in LINES if "=" in line]), VALUES, max_size=3)
)
def test_any_values_in_spawn_ini_seat_a_match_or_name_their_line(folder, changes):
    lines = [f"{n.partition('=')[0]}={changes[n]}" if n in changes else n for n in LINES]
    try:
        houses = [seat[0] for seat in seats(spawn(folder, "\n".join(lines)))]
    except InputError as error:
        assert error.position.file.endswith("spawn.ini") and error.position.line
    else:
        assert len(set(houses)) == len(houses) >= 2


@pytest.mark.parametrize("value", ["Yes", "No"])
def test_each_setting_that_could_change_a_match_is_simulated_or_reported(folder, value):
    keys = "".join(f"{key}={value}\n" for key in ("BridgeDestroy", "Crates", "MultiEngineer"))
    data = load_game_data(spawn(folder, SPAWN.replace("Seed=", keys + "Seed=")).request)
    assert data.rules.combat.bridges_fall is (value == "Yes")
    reported = data.unmodelled.get("lobby settings", "")
    assert ("Crates" in reported and "MultiEngineer" in reported) is (value == "Yes")
