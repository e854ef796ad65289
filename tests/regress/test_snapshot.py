"""`opents snapshot`."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from game_files import ROCK_TILE, game_members, map_text, retail_layout, write_files
from opents_cli.cli.main import main
from opents_cli.core.problems import InputError, Notices
from opents_cli.formats.ini import IniFile
from opents_cli.formats.ini_stack import IniStack, Section
from opents_cli.load.files import read_ini_file
from opents_cli.load.game import Game
from opents_cli.load.snapshot import read_manifest

FORMAT_1 = Path(__file__).parent / "frozen/format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
"""Never rewrite these: they stand for the snapshots that users have stored."""

SCENARIO = """
    map: test.map
    game: ../game
    turns: 200
    objects: {buggy: {type: BGGY, house: Nod, cell: [21, 24]}}
    events: [{turn: 0, order: buggy, move: [27, 24]}]
"""


def opents(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def trace(*options):
    return opents("run", "mod/drive.yaml", "--format", "jsonl", *options).stdout


@pytest.fixture(autouse=True)
def _mod(tmp_path, monkeypatch):
    wall = {(24, y): (ROCK_TILE, 0, 0) for y in range(22, 27)}
    write_files(tmp_path / "game", retail_layout(game_members()))
    write_files(tmp_path / "mod", {"test.map": map_text(tiles=wall), "drive.yaml": SCENARIO})
    monkeypatch.chdir(tmp_path)


def test_a_snapshot_gives_the_games_trace_without_the_game(tmp_path):
    original = trace()
    assert opents("snapshot", "mod").exit_code == 0
    shutil.rmtree(tmp_path / "game")
    assert '"exact"' in original and trace("--game", "game-snapshot") == original


def test_a_snapshot_holds_only_what_was_read(tmp_path):
    rules = game_members()["rules.ini"] + b"\n[BGGY]\nVoiceSelect=Hello\n"
    write_files(tmp_path / "game", {"rules.ini": rules})
    opents("snapshot", "mod", "-o", "small")
    sections = read_ini_file(tmp_path / "small/rules.ini").sections
    assert "Speed" in sections["BGGY"].values() and "VoiceSelect" not in sections["BGGY"].values()
    assert not sections["ORCA"].values()


def test_a_run_that_needs_more_than_the_snapshot_holds_says_so(tmp_path):
    opents("snapshot", "mod")
    write_files(tmp_path / "mod", {"drive.yaml": SCENARIO.replace("BGGY", "MMCH")})
    result = opents("run", "mod/drive.yaml", "--game", "game-snapshot")
    assert result.exit_code == 2 and "stale: it leaves out [MMCH]" in result.output


@pytest.mark.parametrize(
    "edit",
    [
        SCENARIO.replace("test.map", "other.map"),
        SCENARIO.replace("turns: 200", "turns: 400"),
    ],
    ids=["another map", "more turns"],
)
def test_a_stale_snapshot_fails_and_update_refuses_it(tmp_path, edit):
    late = "[Triggers]\nT=Nod,<none>,T,0,1,1,1,0\n[Events]\nT=1,13,0,20\n[Tags]\nG=0,G,T\n"
    late += "[Actions]\nT=1,80,1,Late,0,0,0,0,B\n[Waypoints]\n1=24024\n"
    late += "[TeamTypes]\n0=Late\n[Late]\nHouse=Nod\nTaskForce=F\nScript=S\n"
    late += "[ScriptTypes]\n0=S\n[S]\n0=5,1\n[TaskForces]\n0=F\n[F]\n0=1,MMCH\n"
    write_files(tmp_path / "mod", {"test.map": map_text(late), "other.map": map_text()})
    opents("snapshot", "mod")
    write_files(tmp_path / "mod", {"drive.yaml": edit})
    for options in (["--update"], []):
        result = opents("test", "mod", "--game", "game-snapshot", *options)
        assert result.exit_code == 2 and "stale" in result.output
    assert not (tmp_path / "mod/drive.trace").exists()


@pytest.mark.parametrize(
    "read",
    [Section.rows, Section.registered, lambda s: s.slots(5), lambda s: s.integer("1")],
)
def test_a_key_that_was_left_out_is_never_taken_for_absent(read):
    file = IniFile("rules.ini", "[OpentsSnapshot]\nFormat=2\n[A]\n0=5\n1=\n")
    section = IniStack([file], Notices()).section("A")
    assert (section.integer("0"), section.integer("2")) == (5, 0)
    with pytest.raises(InputError, match=r"leaves out 1 of \[A\]"):
        read(section)


@pytest.mark.parametrize(("game", "status"), [("[../game, ../MyMod]", 1), ("../MyMod", 2)])
def test_a_snapshot_never_hides_an_edit_of_the_mods_own_rules(tmp_path, game, status):
    write_files(tmp_path / "MyMod", game_members())
    write_files(tmp_path / "mod", {"drive.yaml": SCENARIO.replace("../game", game)})
    opents("test", "mod", "--update")
    opents("snapshot", "mod")
    shutil.rmtree(tmp_path / "game")
    assert opents("test", "mod", "--game", "game-snapshot").exit_code == 0
    edited = game_members()["rules.ini"] + b"\n[BGGY]\nSpeed=3\n"
    write_files(tmp_path / "MyMod", {"rules.ini": edited})
    assert opents("test", "mod", "--game", "game-snapshot").exit_code == status


def test_files_that_snapshot_did_not_write_are_kept(tmp_path):
    opents("snapshot", "mod")
    folder = tmp_path / "game-snapshot"
    mine = {"copy.ini": (folder / "rules.ini").read_bytes(), "README.md": b"Mine"}
    write_files(folder, mine)
    assert opents("snapshot", "mod").exit_code == 0
    assert {name: (folder / name).read_bytes() for name in mine} == mine


def test_a_format_1_snapshot_opens_but_gives_no_golden(tmp_path):
    shutil.copytree(FORMAT_1, tmp_path / "old")
    on_old = ["--game", "old/game-snapshot"]
    assert opents("run", "old/drive.yaml", *on_old).exit_code == 0
    result = opents("test", "old/drive.yaml", "--update", *on_old)
    assert result.exit_code == 1 and "opents 0.1.0 wrote it" in result.output
    assert not (tmp_path / "old/drive.trace").exists()
    assert opents("snapshot", "mod", "-o", "old/game-snapshot").exit_code == 0


def test_a_format_2_snapshot_opens():
    assert "rules.ini" in read_manifest(FORMAT_2).found
    assert Game([FORMAT_2]).find("rules.ini").size > 0


def test_check_tells_a_stale_snapshot_and_a_new_one_replaces_it(tmp_path):
    write_files(tmp_path / "game", {"langrule.ini": "[BGGY]\nSpeed=3"})
    opents("snapshot", "mod")
    assert opents("snapshot", "mod", "--check").exit_code == 0
    (tmp_path / "game/langrule.ini").unlink()
    stale = opents("snapshot", "mod", "--check")
    assert stale.exit_code == 1 and "langrule.ini" in stale.output
    opents("snapshot", "mod")
    assert not (tmp_path / "game-snapshot/langrule.ini").exists()


def test_renamed_rules_keep_their_name(tmp_path):
    renaming = {"opents.ini": "[Files]\nRules=mine.ini", "mine.ini": game_members()["rules.ini"]}
    write_files(tmp_path / "game", renaming)
    opents("snapshot", "mod")
    assert "mine.ini" in trace() and trace("--game", "game-snapshot") == trace()


@pytest.mark.parametrize("folder", ["game", "mod", "mod/drive.yaml"])
def test_nothing_but_a_snapshot_is_written_over(tmp_path, folder):
    before = {path: path.read_bytes() for path in tmp_path.glob("*/*")}
    assert opents("snapshot", "mod", "-o", folder).exit_code == 2
    assert {path: path.read_bytes() for path in tmp_path.glob("*/*")} == before


@pytest.mark.parametrize("name", ["rules.ini", "langrule.ini"])
def test_scenarios_on_different_games_are_refused(tmp_path, name):
    changed = game_members()["rules.ini"] + b"\n[BGGY]\nSpeed=3\n"
    write_files(tmp_path / "other", game_members() | {name: changed})
    write_files(tmp_path / "mod", {"second.yaml": SCENARIO.replace("../game", "../other")})
    result = opents("snapshot", "mod")
    assert result.exit_code == 2 and "a snapshot for each" in result.output
    assert not (tmp_path / "game-snapshot").exists()


def test_a_snapshot_of_a_snapshot_or_of_the_bundled_rules_is_refused(tmp_path):
    opents("snapshot", "mod")
    assert "itself a snapshot" in opents("snapshot", "mod", "--game", "game-snapshot").output
    write_files(tmp_path, {"grid.yaml": "grid: |\n  ...\n"})
    assert "nothing to save" in opents("snapshot", "grid.yaml").output


def test_a_real_mission(shared, tmp_path):
    mission = str(shared / "corpus/ts/Maps/Missions/gdi2a.map")
    assert opents("snapshot", mission, "--turns", "600").exit_code == 0
    for name in ("Rules.ini", "Art.ini", "Tutorial.ini"):
        saved, real = tmp_path / "game-snapshot" / name.lower(), shared / "corpus/ts/INI" / name
        assert saved.stat().st_size < real.stat().st_size / 4
