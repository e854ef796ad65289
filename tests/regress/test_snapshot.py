"""`opents snapshot`."""

import shutil

import pytest
from click.testing import CliRunner

from game_files import ROCK_TILE, game_members, map_text, retail_layout, write_files
from opents_cli.cli.main import main
from opents_cli.load.files import read_ini_file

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
    assert "this snapshot leaves out [MMCH]" in result.output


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
    assert (
        "itself part of a snapshot" in opents("snapshot", "mod", "--game", "game-snapshot").output
    )
    write_files(tmp_path, {"grid.yaml": "grid: |\n  ...\n"})
    assert "nothing to save" in opents("snapshot", "grid.yaml").output


def test_a_real_mission(shared, tmp_path):
    mission = str(shared / "corpus/ts/Maps/Missions/gdi2a.map")
    assert opents("snapshot", mission, "--turns", "600").exit_code == 0
    for name in ("Rules.ini", "Art.ini", "Tutorial.ini"):
        saved, real = tmp_path / "game-snapshot" / name.lower(), shared / "corpus/ts/INI" / name
        assert saved.stat().st_size < real.stat().st_size / 4
