"""`opents diff` of two folders, and against a git revision."""

import shutil
import subprocess
from pathlib import Path

import pytest

from command_line import opents, save
from game_files import RAID, game_members, map_text, write_files
from opents_cli.formats.tmp import TileCell, write_tile
from opents_cli.regress.patch.milestones import Fact, beyond_chance
from opents_cli.trace.phrases import Glossary

UNREACHED = "[ScriptTypes]\n0=Late\n[Late]\nName=Late `@raid`\n0=46,131072\n"


@pytest.fixture(autouse=True)
def _two_copies(_empty_folder):
    maps = {"Maps/raid.map": RAID.encode(), "Maps/quiet.map": map_text(UNREACHED).encode()}
    for name in ("old", "new"):
        write_files(Path(name), game_members() | maps)


def append(text, name="new/rules.ini"):
    save(name, Path(name).read_text(), f"\n{text}\n")


def edit(name, old, new):
    assert old in Path(name).read_text()
    save(name, Path(name).read_text().replace(old, new))


def diff(*arguments, status):
    folders = [] if "--base" in arguments else ["old", "new"]
    quick = ["--turns", "500", "-j", "1"]
    return opents("diff", *folders, *arguments, *quick, status=status).stdout


def test_comments_and_line_ends_change_nothing_and_nothing_is_played():
    edit("new/rules.ini", "[E1]", "; Riflemen\n[E1]  ; cheap")
    Path("new/Maps/raid.map").write_bytes(RAID.replace("\n", "\r\n").encode())
    assert "2 maps: 2 not touched by any edit." in diff(status=0)


def test_an_edit_that_no_run_feels_is_no_difference():
    append("[BGGY]\nCost=1")
    assert "2 played the same" in diff(status=0)


def test_it_finds_the_one_edit_among_several():
    append("[BGGY]\nCost=1\n[E1]\nCost=2\nSpeed=2\nPoints=3\n[HARV]\nCost=4")
    line = Path("new/rules.ini").read_text().split("\n").index("Speed=2", -8) + 1
    output = diff(status=1)
    assert f"rules.ini:{line}: [E1] Speed=2 (was " in output
    assert "1 changed, 1 played the same" in output and "quiet.map" not in output


def test_an_edit_of_one_map_plays_that_map_and_says_what_comes_of_it():
    edit("new/Maps/raid.map", "Win=1,13,0,30", "Win=1,13,0,20")
    output = diff(status=1)
    assert "[Events] Win=1,13,0,20 (was 1,13,0,30)" in output
    assert "the player wins: was turn 4" in output and "1 not touched" in output


def test_a_reshuffle_of_chance_is_told_from_a_change():
    """The edit only draws one more random number, before the win's own."""
    for name in ("old", "new"):
        edit(f"{name}/Maps/raid.map", "Win=1,13,0,30", "Win=1,51,0,20")
    extra = "[Triggers]\nA=Nod,<none>,A,0,1,1,1,0\n[Events]\nA=1,51,0,900\n[Tags]\nA=0,A,A\n"
    edit("new/Maps/raid.map", "[Triggers]", extra + "[Triggers]")
    assert "1 within chance" in diff(status=1)


@pytest.mark.parametrize(
    ("new", "is_change"), [([130, 150], False), ([150, 160], True), ([None, None], True)]
)
def test_a_fact_must_move_further_than_seeds_move_it(new, is_change):
    def runs(turns):
        return [{} if turn is None else {Fact("win"): turn} for turn in turns]

    assert bool(beyond_chance(runs([100, 120]), runs(new), 900, Glossary())) is is_change


def swap_structures():
    head, _, rest = Path("new/rules.ini").read_text().partition("[BuildingTypes]\n")
    first, second, rest = rest.split("\n", 2)
    save("new/rules.ini", f"{head}[BuildingTypes]\n{second}\n{first}\n{rest}")
    return first.partition("=")[2], second.partition("=")[2]


def test_a_reordered_list_retargets_a_line_that_no_run_reaches():
    was, now = swap_structures()
    output = diff(status=1)
    assert f"[BuildingTypes] position 0 was {was}, is now {now}: 1 use" in output
    assert "Maps/quiet.map:" in output and "2 played the same" in output


def test_a_number_that_was_changed_with_its_list_is_not_retargeted():
    swap_structures()
    edit("new/Maps/quiet.map", "131072", "131073")
    diff(status=0)


def test_markdown_keeps_names_as_text():
    swap_structures()
    output = diff("--format", "markdown", status=1)
    assert (
        output.startswith("## 2 maps")
        and '"Late `@raid`" line 0, Attack enemy building ``' in output
    )


def test_a_changed_tile_counts():
    cells = {(x, 24): (0, 0, 0) for x in (26, 27)}
    ground = map_text(tiles=cells)
    for name in ("old", "new"):
        save(f"{name}/Maps/raid.map", ground, RAID[RAID.index("[Waypoints]") :])
    Path("new/clear01.tem").write_bytes(write_tile([TileCell(7, 0)]))
    assert "no one INI edit: the tiles" in diff(status=1)


def test_added_removed_and_broken_maps():
    Path("new/Maps/quiet.map").rename("new/Maps/other.map")
    assert "1 added, 1 removed" in diff(status=1)
    save("new/Maps/raid.map", "<<<<<<< ours\n", RAID)
    assert "Maps/raid.map:1: it holds an unresolved merge conflict" in diff(status=2)
    diff("-k", "other", status=1)


def test_mods_of_the_rules_alone_play_the_maps_of_their_game():
    Path("old").rename("game")
    shutil.rmtree("new")
    for name in ("old", "new"):
        save(f"{name}/Rules.ini", Path("game/rules.ini").read_text())
    append("[E1]\nSpeed=2", "new/Rules.ini")
    assert "Maps/raid.map" in diff("--game", "game", status=1)


def git(*arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("settings", ["", 'game = ["../old", "."]'])
def test_the_working_tree_against_a_revision(monkeypatch, settings):
    monkeypatch.chdir("new")
    if settings:
        save("opents.toml", settings)
    git("init")
    git("add", "rules.ini", "Maps")  # The tiles stay untracked.
    git("commit", "-m", "First")
    diff("--base", "HEAD", status=0)
    append("[E1]\nSpeed=2", "rules.ini")
    edited = Path("rules.ini").read_bytes()
    monkeypatch.chdir("Maps")
    assert "[E1] Speed=2" in diff("--base", "HEAD", status=1)
    assert Path("../rules.ini").read_bytes() == edited
    assert "no revision" in opents("diff", "--base", "nope", status=2).stderr


@pytest.mark.parametrize("arguments", [[], ["old"], ["old", "new/Maps/raid.map"], ["old", "gone"]])
def test_it_needs_two_folders(arguments):
    opents("diff", *arguments, status=2)
