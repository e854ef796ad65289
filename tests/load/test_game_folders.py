"""Finding a game, and finding files in it."""

import pytest

from game_files import (
    WATER_TILE,
    game_members,
    load_map,
    map_text,
    retail_layout,
    write_files,
    write_map,
)
from opents_cli.core.geometry import cell_at
from opents_cli.core.problems import NOWHERE, InputError
from opents_cli.defs.mobility import WATER
from opents_cli.formats.mix import write_mix
from opents_cli.load.files import read_ini_file
from opents_cli.load.game import Game
from opents_cli.load.game_data import load_game_data
from opents_cli.load.request import Grid, LoadRequest

LAKE = map_text(tiles={(24, 24): (WATER_TILE, 0, 0)})


@pytest.fixture(autouse=True)
def _no_game_variable(monkeypatch):
    monkeypatch.delenv("OPENTS_GAME", raising=False)


def found(folders, name="a.ini"):
    asset = Game(folders).find(name)
    return asset and asset.read(0, 100)


def on_grid(**request):
    return load_game_data(LoadRequest(grid=Grid(["..."], NOWHERE), **request))


def names(data, role):
    return [file.name for file in data.files if file.role == role]


def client_layout(members):
    ini = {f"INI/{name.title()}": data for name, data in members.items() if name.endswith(".ini")}
    tiles = {name: data for name, data in members.items() if name.endswith(".tem")}
    return ini | {"Mix/IsoTemp.MIX": write_mix(tiles)}


@pytest.mark.parametrize("layout", [dict, client_layout, retail_layout])
def test_a_map_finds_the_game_above_it_in_every_layout(tmp_path, layout):
    data = load_map(tmp_path / "Jeux vidéo", LAKE, layout(game_members()))
    assert data.terrain.exact and data.terrain.land[cell_at(24, 24)] == WATER
    assert [file.name for file in data.files] == [
        *("test.map", "rules.ini", "art.ini", "temperat.ini")
    ]


def test_the_search_order(tmp_path):
    order = ["A.ini", "INI/a.ini", "MIX/a.ini", "Maps/a.ini", "patch.mix", "pcache.mix"]
    order += ["expand99.mix", "MIX/expand01.mix", "ecache02.mix", "tibsun.mix", "cache.mix"]
    order += ["local.mix", "conquer.mix", "maps01.mix", "multi.mix"]
    for name in reversed(order):
        data = name.encode()
        write_files(tmp_path, {name: write_mix({"a.ini": data}) if ".mix" in name else data})
        assert found([tmp_path]) == data


def test_an_archive_that_the_game_does_not_mount_is_not_searched(tmp_path):
    write_files(tmp_path, {"backup.mix": write_mix({"a.ini": b"a"}), "movies01.mix": b""})
    assert found([tmp_path]) is None


def test_a_later_folder_or_file_wins(tmp_path):
    write_files(tmp_path, {"game/a.ini": "game", "game/b.ini": "b", "old/A.INI": "file"})
    write_files(tmp_path, {"mod/expand01.mix": write_mix({"a.ini": b"mod"})})
    folders = [tmp_path / "game", tmp_path / "mod"]
    assert (found(folders), found(folders, "b.ini")) == (b"mod", b"b")
    assert found([*folders, tmp_path / "old/A.INI"]) == b"file"


def test_a_deployment_names_its_own_folders_and_files(tmp_path):
    settings = "[Paths]\nSearchPaths=Data\\Text\n[Files]\nRules=Mine.INI\n"
    write_files(tmp_path, {"OPENTS.INI": settings, "data/text/mine.ini": "mine", "INI/a.ini": "a"})
    assert (found([tmp_path], "rules.ini"), found([tmp_path])) == (b"mine", None)


def test_the_variable_beats_the_folders_above_and_the_request_beats_both(tmp_path, monkeypatch):
    path = write_map(tmp_path / "above", LAKE)
    named, asked = (write_files(tmp_path / name, game_members()) for name in ("named", "asked"))
    monkeypatch.setenv("OPENTS_GAME", str(named))
    assert load_game_data(LoadRequest(map=path)).files[1].location == str(named / "rules.ini")
    data = load_game_data(LoadRequest(map=path, game=[asked]))
    assert data.files[1].location == str(asked / "rules.ini")
    monkeypatch.setenv("OPENTS_GAME", str(tmp_path / "gone"))
    with pytest.raises(InputError, match="OPENTS_GAME names no folder"):
        load_game_data(LoadRequest(map=path))


def test_a_map_never_runs_on_the_bundled_rules(tmp_path):
    with pytest.raises(InputError, match=r"(?s)no folder above this map.*--game"):
        load_map(tmp_path, LAKE, {})


def test_a_game_folder_without_rules_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"has no rules\.ini"):
        on_grid(game=[tmp_path])


def test_a_damaged_archive_is_named_through_those_that_hold_it(tmp_path):
    files = {"tibsun.mix": write_mix({"local.mix": write_mix(game_members())[:500]})}
    with pytest.raises(InputError, match=r"tibsun\.mix.local\.mix: this file is damaged") as caught:
        load_map(tmp_path, LAKE, files)
    assert "Restore" in caught.value.hint


def test_an_archive_that_holds_itself_is_mounted_once(tmp_path):
    archive = b""
    for _ in range(50):
        archive = write_mix({"tibsun.mix": archive})
    assert found([write_files(tmp_path, {"tibsun.mix": archive})]) is None


LAYERS = ["langrule.ini", "firestrm.ini", "langfs.ini", "mplayer.ini", "mplayerfs.ini", "test.ini"]


@pytest.mark.parametrize(
    ("firestorm", "mode", "expected"),
    [
        (0, "campaign", ["langrule.ini", "langfs.ini", "test.ini"]),
        (1, "campaign", [*LAYERS[:3], "test.ini"]),
        (0, "skirmish", ["langrule.ini", "langfs.ini", "mplayer.ini"]),
        (1, "skirmish", LAYERS[:5]),
    ],
)
def test_the_layers_that_apply_are_read_in_order(tmp_path, firestorm, mode, expected):
    files = game_members() | {name: f"[General]\nName={name}" for name in LAYERS}
    files |= dict.fromkeys(["artfs.ini", "ai.ini", "aifs.ini"], "")
    extra = f"[Basic]\nRequiredAddOn={firestorm}\n[Waypoints]\n0=24024\n"
    data = load_map(tmp_path, map_text(extra), files, mode=mode)
    assert names(data, "rules") == ["rules.ini", *expected]
    assert data.rules.general.text("Name") == expected[-1]
    assert names(data, "art") == ["art.ini", "artfs.ini"][: firestorm + 1]
    assert names(data, "ai") == ["ai.ini", "aifs.ini"][: firestorm + 1]


@pytest.mark.parametrize(
    ("written", "warning"),
    [("", "without NewINIFormat=4"), ("NewINIFormat=4\nRequiredAddOn=1", "no firestrm.ini")],
)
def test_what_a_map_lacks_is_named(tmp_path, written, warning):
    (notice,) = load_map(tmp_path, LAKE.replace("NewINIFormat=4", written)).notices.all()
    assert warning in notice.message


def test_a_map_overrides_the_rules_and_the_text(tmp_path):
    files = game_members() | {"tutorial.ini": "[Tutorial]\n1=Hello"}
    data = load_map(tmp_path, map_text("[E1]\nStrength=7"), files)
    assert data.rules.find_type("E1").strength == 7
    assert names(data, "text") == ["tutorial.ini"]


def test_changes_without_a_game_lie_over_the_bundled_rules_and_whole_rules_replace_them(tmp_path):
    write_files(tmp_path, {"tweak.ini": "[E1]\nStrength=7", "whole.ini": "[InfantryTypes]\n0=X"})
    tweaked = on_grid(rules=[tmp_path / "tweak.ini"])
    assert tweaked.rules.find_type("E1").strength == 7
    assert names(on_grid(rules=[tmp_path / "whole.ini"]), "rules") == ["whole.ini"]


def test_an_ai_file_gives_its_teams_and_nothing_else(tmp_path):
    text = "[TeamTypes]\n0=Raid\n[Raid]\nName=Night raid\nHouse=Wolves\n[E1]\nStrength=7\n"
    write_files(tmp_path, {"ai.map": text + "[Waypoints]\n1=1\n"})
    data = on_grid(ai=[tmp_path / "ai.map"])
    assert data.teams.find("Raid").name == "Night raid"
    assert data.find_house("wolves").number == 4
    assert data.rules.find_type("E1").strength != 7 and not data.waypoints


def test_a_file_is_parsed_once_until_it_changes(tmp_path):
    path = write_files(tmp_path, {"a.ini": "[A]"}) / "a.ini"
    assert read_ini_file(path) is read_ini_file(path)
    path.write_text("[Longer]")
    assert list(read_ini_file(path).sections) == ["Longer"]
