"""What the CnCNet client does to a map and the rules before the game starts."""

from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from command_line import opents, save
from game_files import game_members, load_map, map_text, warnings, write_map
from opents_cli.core import limits
from opents_cli.core.problems import InputError
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_merging import copy_of, lay_over, with_base_sections
from opents_cli.load.based_on import with_bases
from opents_cli.load.request import Lobby

STARTS = "[Waypoints]\n0=24016\n1=24032\n2=16024\n3=32024\n"
MATCH = map_text(STARTS, skirmish=True)
BATTLE = "[Battles]\n1=One\n[One]\nScenario=Maps\\TEST.map\n"
LISTED = "[MultiMaps]\n0=Maps/Test\n[Maps/Test]\n"


def sets_global(number):
    return dedent(f"""
        [Events]
        Level=1,8,0,0
        [Actions]
        Level=1,28,0,{number},0,0,0,0,A
        [Triggers]
        Level=Neutral,<none>,Set the level,0,1,1,1,0
        [Tags]
        LevelTag=0,Level,Level
    """)


LEVELS = {
    f"INI/Map Code/Difficulty {name}.ini": sets_global(number)
    for number, name in enumerate(("Easy", "Medium", "Hard"), 12)
}


def game(files):
    return game_members() | {name: dedent(text).encode() for name, text in files.items()}


@pytest.fixture
def load(tmp_path):
    return lambda text, files, **request: load_map(tmp_path, text, game(files), **request)


def close_enough(data):
    return data.rules.general.text("CloseEnough")


@pytest.mark.parametrize(
    ("text", "files", "is_mission"),
    [
        (map_text(STARTS + "[Basic]\nMultiplayerOnly=1"), {}, True),
        (MATCH, {}, False),
        (MATCH, {"INI/Battle.ini": BATTLE}, True),
        (MATCH, {"INI/Battle.ini": BATTLE.replace("Maps\\TEST", "est")}, False),
        (map_text(STARTS), {"INI/MPMaps.ini": LISTED}, False),
    ],
)
def test_what_makes_a_mission(load, text, files, is_mission):
    assert load(text, files).options.campaign is is_mission


@pytest.mark.parametrize(("difficulty", "number"), [("easy", 12), ("hard", 14)])
def test_a_mission_gains_the_trigger_of_its_difficulty(tmp_path, difficulty, number):
    path = write_map(tmp_path, map_text(), game(LEVELS))
    scenario = f"map: {path}\nturns: 5\nexpect: [{{global: {number}, set: true}}]"
    opents("run", save(tmp_path / "a.yaml", scenario), "--difficulty", difficulty)
    opents("run", tmp_path / "a.yaml", status=1)


def test_the_client_can_be_told_not_to_merge(load):
    off = {"Resources/ClientDefinitions.ini": "[Settings]\nCopyMissionsToSpawnmapINI=no"}
    assert load(map_text(), LEVELS).triggers.find("Level")
    assert not load(map_text(), LEVELS, lobby=Lobby(client=False)).triggers.find("Level")
    assert not load(map_text(), LEVELS | off).triggers.find("Level")


def test_battle_ini_can_keep_the_player_on_normal(load):
    pinned = BATTLE + "PlayerAlwaysOnNormalDifficulty=yes\nRequiredAddon=yes"
    data = load(map_text(), {"INI/Battle.ini": pinned}, difficulty="hard")
    assert (data.options.difficulty, data.find_house("Nod").difficulty) == (1, 2)
    assert data.options.firestorm


def test_a_match_merges_in_the_clients_order(load):
    files = {"INI/MPMaps.ini": LISTED + "ExtraININame=X.ini\nGameModes=Fast\n[Fast]\nUIName=F"}
    order = [
        "Map Code/X",
        "Map Code/Fast",
        "Map Code/GlobalCode",
        "Game Options/A",
        "Game Options/B",
    ]
    for number, name in enumerate(order):
        files[f"INI/{name}.ini"] = f"[General]\nCloseEnough={number}\n[Seen]\n{number}=yes\n"
    files["INI/Game Options/A.ini"] += "[GameModeIncludes]\nFast=INI/Game Options/B.ini"
    data = load(MATCH, files, lobby=Lobby(options=["a"]))
    assert [row.key for row in data.map.section("Seen").rows()] == list("01234")
    assert close_enough(data) == "4"
    file, line = data.rules.general.position("CloseEnough")
    assert (Path(file).name, line) == ("B.ini", 2)


def test_merging_replaces_rows_and_types_and_removes_blank_keys(load):
    units = "".join(f"{n}=Neutral,{t},256,2{n},24\n" for n, t in enumerate(["BGGY", "HARV"] * 2))
    code = "[Units]\n0=Neutral,TTNK,256,20,24\n1=\n[ReplaceMapUnits]\nBGGY=MCV\nHARV="
    data = load(MATCH + f"[Units]\n{units}", {"INI/Map Code/Default.ini": code})
    assert [p.type.id for p in data.placements if p.house == "Neutral"] == ["TTNK", "MCV"]


CONTROLS = {
    "Resources/SkirmishLobby.ini": "[INISystem]\nBasedOn=Base.ini\n[cmbCredits]\nDefaultIndex=1",
    "Resources/Base.ini": """
        [cmbCredits]
        Items=100,200,300
        DefaultIndex=0
        SpawnIniOption=Credits
        DataWriteMode=String
        [chkShort]
        SpawnIniOption=ShortGame
        Checked=True
        [chkFar]
        CustomIniPath=INI/Game Options/Near.ini
        Reversed=yes
        Checked=True
    """,
    "INI/Game Options/Near.ini": "[General]\nCloseEnough=9",
}
FORCED = {"INI/MPMaps.ini": LISTED + "ForcedOptions=F\n[F]\nchkFar=false\ncmbCredits=2"}


def test_the_lobbys_defaults_then_forced_options_then_the_users(load):
    data = load(MATCH, CONTROLS)
    assert data.houses[0].credits == 200 and close_enough(data) != "9"
    assert data.rules.ini.section("MultiplayerDefaults").flag("ShortGame")
    data = load(MATCH, CONTROLS | FORCED)
    assert (data.houses[0].credits, close_enough(data)) == (300, "9")
    data = load(MATCH, CONTROLS | FORCED, lobby=Lobby(settings={"Credits": "5"}))
    assert data.houses[0].credits == 5


COOP = (
    LISTED
    + """BaseSection=Shared
GameModes=Easy,Hard
[Shared]
IsCoopMission=yes
Credits=700
DisallowedPlayerSides=0
AllyHouse0=0,1,1
EnemyHouse0=1,2,0
EnemyHouse1=0,2,3
[Easy]
CoopDifficultyLevel=2
[Hard]
CoopDifficultyLevel=0
"""
)


def test_a_coop_map_seats_its_own_houses(load):
    houses = load(MATCH, {"INI/MPMaps.ini": COOP}, difficulty="hard").houses[:4]
    assert [(h.id, h.country, h.human, h.difficulty, h.allies[:-1]) for h in houses] == [
        ("Spawn3", "Nod", True, None, ("Spawn2",)),
        ("Spawn2", "GDI", False, 2, ("Spawn3",)),
        ("Spawn1", "Nod", False, 2, ("Spawn4",)),
        ("Spawn4", "GDI", False, 2, ("Spawn1",)),
    ]
    assert {house.credits for house in houses} == {700}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1,2,0", "1,2", "needs a side"),
        ("1,2,0", "9,2,0", "no side 9"),
        ("1,2,0", "1,2,6", "not on the map"),
        ("0,2,3", "0,2,0", "taken twice"),
        ("Credits=700", "Credits=lots", "whole number"),
        ("Credits=700", "ExtraININame=gone.ini", "cannot find"),
    ],
)
def test_a_bad_entry_is_refused_at_its_line(load, old, new, message):
    with pytest.raises(InputError, match=message) as error:
        load(MATCH, {"INI/MPMaps.ini": COOP.replace(old, new)})
    assert error.value.position.file.endswith("MPMaps.ini")
    assert error.value.position.line == COOP[: COOP.index(old)].count("\n") + 1


def test_an_unknown_option_or_game_mode_is_refused(load):
    with pytest.raises(InputError, match="Did you mean Near"):
        load(MATCH, CONTROLS, lobby=Lobby(options=["Naer"]))
    with pytest.raises(InputError, match="no game mode Slow"):
        load(MATCH, CONTROLS, lobby=Lobby(game_mode="Slow"))


def test_a_map_can_be_based_on_another(load):
    files = {"Maps/Shared/Ground.map": map_text("[General]\nCloseEnough=1\nStray=7")}
    data = load("[INISystem]\nBasedOn=shared\\ground.map\n[General]\nCloseEnough=8", files)
    assert (close_enough(data), data.rules.general.text("Stray")) == ("8", "7")


HEIRS = (
    "[E1]\nBaseSection=Heavy\n[Heavy]\nBaseSection=Root\n[Root]\nNote=kept\n[E2]\nBaseSection=No"
)


def test_the_rules_in_base_are_read_with_their_base_sections(tmp_path):
    files = game_members()
    rules = files.pop("rules.ini")
    files |= {"INI/Rules.ini": rules, "INI/Base/Rules.ini": rules + HEIRS.encode()}
    data = load_map(tmp_path, map_text(), files)
    assert data.rules.ini.section("E1").text("Note") == "kept"
    assert any("no section [No]" in warning for warning in warnings(data))


def test_a_snapshot_holds_the_clients_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = game(LEVELS | CONTROLS | FORCED | {"INI/Map Code/Default.ini": "[Waypoints]\n1="})
    files["INI/Base/Rules.ini"] = files.pop("rules.ini") + HEIRS.encode()
    write_map(Path("game"), MATCH, files)
    save("one.map", map_text())
    save("tests/a.yaml", "map: ../one.map\nturns: 5\nexpect: [{trigger: Level, fired: 1}]")
    expected = "[{house: Spawn1, credits: 300}, {house: Spawn3, credits: {min: 300}}]"
    save("tests/b.yaml", f"map: ../game/Maps/test.map\nturns: 5\nexpect: {expected}")
    opents("snapshot", "tests", "--game", "game")
    opents("test", "tests", "--game", "game-snapshot")
    opents("run", "tests/a.yaml", "--game", "game-snapshot", "--difficulty", "hard")


def chain(length, circle=False):
    names = [*range(1, length), 0 if circle else length]
    return IniFile("f", "".join(f"[{n}]\nBaseSection={to}\n" for n, to in enumerate(names)))


def test_base_sections_that_circle_or_go_too_deep_are_refused():
    with pytest.raises(InputError, match=r"f:6: .* 0 > 1 > 2 > 0"):
        with_base_sections(chain(3, circle=True))
    with_base_sections(chain(limits.BASE_SECTIONS))
    with pytest.raises(InputError, match="deeper than the limit"):
        with_base_sections(chain(limits.BASE_SECTIONS + 2))


NAMES = st.sampled_from("abcd")
SECTIONS = st.dictionaries(NAMES, st.dictionaries(NAMES, NAMES))


def written(name, sections):
    lines = [
        line
        for title, values in sections.items()
        for line in (f"[{title}]", *(f"{key}={value}" for key, value in values.items()))
    ]
    return IniFile(name, "\n".join(lines))


@given(st.lists(SECTIONS, min_size=1, max_size=4))
def test_merging_is_updating_and_each_value_keeps_its_line(layers):
    files = [written(str(number), layer) for number, layer in enumerate(layers)]
    merged, expected = copy_of(files[0]), {}
    for file in files[1:]:
        lay_over(merged, file, ())
    for title, values in (item for layer in layers for item in layer.items()):
        expected.setdefault(title, {}).update(values)
    assert merged.sections.keys() == expected.keys()
    for title, section in merged.sections.items():
        assert list(section.values().items()) == list(expected[title].items())
        for key, value in section.values().items():
            name, line = section.position(key)
            assert files[int(name)].text.split("\n")[line - 1] == f"{key}={value}"


@given(st.dictionaries(NAMES, st.lists(NAMES, max_size=3), min_size=1))
def test_any_web_of_based_on_is_merged_or_refused_at_a_line(web):
    files = {
        name: IniFile(name, f"[INISystem]\nBasedOn={','.join(bases)}\n[S]\nTop={name}\n{name}=1")
        for name, bases in web.items()
    }
    top = next(iter(web))
    reached, waiting, sound = {top}, [[top]], True
    while waiting and sound:
        path = waiting.pop()
        sound = all(base in web and base not in path for base in web[path[-1]])
        waiting += [[*path, base] for base in web[path[-1]]]
        reached.update(web[path[-1]])
    try:
        values = with_bases(files[top], lambda _, path: files.get(path)).sections["S"].values()
    except InputError as error:
        assert error.position.line == 2 and (not sound or "limit" in error.message)
    else:
        assert sound and values == {"Top": top} | dict.fromkeys(reached, "1")


@pytest.mark.parametrize(
    ("listing", "warning"),
    [
        (LISTED.replace("Maps/", "Other/"), "Other/Test is not the path of test.map"),
        (LISTED.replace("Test", "Test.map"), "Maps/Test.map is not the path of test.map"),
        ("[Maps/Test]\nCredits=5", "[Maps/Test] is not in [MultiMaps]"),
        ("[MultiMaps]\n0=Maps/Test", "there is no section [Maps/Test]"),
    ],
)
def test_an_entry_that_misses_its_map_is_named(load, listing, warning):
    (found,) = warnings(load(MATCH, {"INI/MPMaps.ini": listing}))
    assert warning in found


def test_a_ticked_setting_that_is_not_simulated_is_reported(load):
    box = {"Resources/SkirmishLobby.ini": "[chkCrates]\nSpawnIniOption=Crates\nChecked=True"}
    assert "Crates is on" in load(MATCH, box).unmodelled["lobby settings"]
    assert not load(map_text(), box).unmodelled
