import json
import re
import shutil
from codecs import BOM_UTF8
from pathlib import Path

import pytest
import yaml

from command_line import opents, save
from faulty_maps import CLEAN_AI, CLEAN_MISSION, GAME, marked_line, patched
from harness import ROOT

CRASHES = patched(CLEAN_MISSION, "[Raid]\nScript=<none> ;!")
MISSPELT = patched(CLEAN_MISSION, "[Raid]\nTaskForce=Forse ;!")
UNUSED_WAYPOINT = patched(CLEAN_MISSION, "[Waypoints]\n7=1001")


@pytest.fixture(autouse=True)
def game(in_a_scratch_folder):
    """The scratch folder is a game, so that every map below it finds its rules."""
    Path("INI").mkdir()
    shutil.copy(GAME / "rules.ini", "INI/Rules.ini")
    shutil.copy(GAME / "art.ini", "INI/Art.ini")


def findings(*arguments, status=None):
    return json.loads(opents("check", "--format", "json", *arguments, status=status).stdout)


def places(*arguments, status=None):
    return [(Path(f["file"]).name, f["code"]) for f in findings(*arguments, status=status)]


def test_a_finding_shows_its_line_the_editor_name_the_effect_and_the_fix():
    line = marked_line(MISSPELT)
    assert opents("check", save("a.map", MISSPELT)).stdout.split("\n")[:5] == [
        f"a.map:{line}: warning unknown-task-force",
        '  Team Raid "The raid" names the task force Forse, which is not listed in [TaskForces].',
        f"  {line} | TaskForce=Forse ;!",
        "  Effect: It gets an empty one, never starts, and in a campaign is never dissolved.",
        "  Fix: Did you mean Force? Correct the ID, or add it to [TaskForces].",
    ]


def test_neighbouring_lines_with_one_fault_are_shown_together():
    text = patched(CLEAN_MISSION, "[Units]\n0=Nod,BGGY\n1=Nod,TTNK")
    shown = opents("check", save("a.map", text)).stdout
    assert shown.count("it ends before its cell") == 1
    assert re.search(r"\| 0=Nod,BGGY\n +\d+ \| 1=Nod,TTNK\n", shown)
    assert "2 warnings" in shown and len(findings("a.map")) == 2


NEVER_ENABLED = patched(
    CLEAN_MISSION,
    "[Triggers]\nStart=Nod,<none>,Start,1,1,1,1,0 ;!\nWin=GDI,<none>,Win,1,1,1,1,0\n"
    "[Actions]\nStart=2,4,1,Raid,0,0,0,0,A,53,2,Win,0,0,0,0,A",
)


def test_a_root_cause_is_shown_once_with_what_follows_from_it():
    shown = opents("check", save("a.map", NEVER_ENABLED), status=1).stdout.split("\n")
    assert shown[0] == f"a.map:{marked_line(NEVER_ENABLED)}: error never-enabled"
    assert shown[3:5] == ["  - Never fires: Win.", '  - Never raised: Raid "The raid".']
    assert "unwinnable: " in shown[6]
    assert shown[-2].startswith("1 error in 1 file.")
    root, follower = findings("a.map")
    assert (root["root_line"], follower["root_line"]) == (None, root["line"])


def test_what_follows_from_an_ignored_finding_stands_alone():
    save("a.map", NEVER_ENABLED)
    assert (
        "error unwinnable" in opents("check", "a.map", "--ignore", "never-enabled", status=1).stdout
    )


def test_a_check_that_is_gone_can_still_be_named():
    save("known.txt", "a.map\tendless-loop\t[Script] 6,1\tnote\na.map\tunused\t[TeamTypes] Old\n")
    save("a.map", CLEAN_MISSION)
    assert findings("a.map", "--ignore", "unused", "--baseline", "known.txt", status=0) == []


def test_mode_overrules_what_a_map_says_of_itself():
    save("a.map", patched(CLEAN_MISSION, "[Units]\n0=Spawn1,BGGY,256,40,42,0,Guard,None"))
    assert "--mode skirmish" in opents("check", "a.map").stdout
    assert "Spawn1" not in opents("check", "a.map", "--mode", "skirmish").stdout


def test_a_name_that_the_rules_spell_in_two_ways_is_two_things():
    save("a.map", patched(CLEAN_MISSION, "[REPAIR]\nCost=900"))
    rules = Path("INI/Rules.ini")
    assert "only the spelling [Repair]" in opents("check", "a.map").stdout
    rules.write_text(rules.read_text() + "[Repair]\nRate=.08\n[REPAIR]\nCost=1000\n")
    assert findings("a.map") == []


def test_json_is_a_list_with_the_fixed_fields():
    assert findings(save("clean.map", CLEAN_MISSION), status=0) == []
    (finding,) = findings(save("a.map", CRASHES), status=1)
    assert list(finding.items())[:5] == [
        ("code", "no-script"),
        ("severity", "error"),
        ("file", "a.map"),
        ("line", marked_line(CRASHES)),
        ("message", 'Team Raid "The raid" has no script.'),
    ]


def test_a_name_cannot_break_out_of_an_annotation_or_the_terminal():
    save("a b.map", CRASHES.replace("The raid", "100%\x1b[31m\r::error::x"))
    annotation, _summary = opents(
        "check", "a b.map", "--format", "github", status=1
    ).stdout.splitlines()
    assert annotation.startswith(
        f"::error file=a b.map,line={marked_line(CRASHES)},title=no-script::"
    )
    assert "100%25\\x1b[31m\\r:\\x3aerror" in annotation
    assert "\x1b" not in opents("check", "a b.map", status=1).stdout


def test_only_errors_fail_unless_it_is_strict():
    opents("check", save("a.map", MISSPELT), status=0)
    opents("check", "a.map", "--strict", status=1)
    opents("check", save("b.map", UNUSED_WAYPOINT), "--strict", "--notes", status=0)


def test_notes_are_hidden_until_asked_for():
    assert places(save("a.map", UNUSED_WAYPOINT)) == []
    assert places("a.map", "--notes") == [("a.map", "off-the-map")]


def test_ignoring_codes():
    save("a.map", CRASHES)
    save("b.map", MISSPELT)
    assert places(".", "--ignore", "no-script", status=0) == [("b.map", "unknown-task-force")]
    assert places(".", "--ignore", "No-Script, unknown-task-force") == []
    assert (
        "Did you mean no-script?" in opents("check", ".", "--ignore", "no-scrip", status=2).stderr
    )


def test_a_baseline_survives_moved_lines_and_lets_new_faults_through():
    stalls = patched(CRASHES, "[Force]\n1=1,E9")
    save("Maps/a.map", stalls)
    opents("check", "Maps", "--baseline", "known.txt", "--update-baseline", status=0)
    moved = "; New\n; lines\n" + stalls.replace("0=1,E1\n1=1,E9", "0=1,E1\n1=1,E1\n2=1,E9")
    save("Maps/a.map", moved.replace("The raid", "Renamed").replace("0=1,E1\n1=1,E1", "0=1,E1"))
    assert "accepts 2 more" in opents("check", "Maps", "--baseline", "known.txt", status=0).stdout
    save("Maps/a.map", patched(stalls, "[Force]\n2=1,E9\n3=1,E8"))
    new = findings("Maps", "--baseline", "known.txt")
    assert [finding["source"] for finding in new] == ["2=1,E9", "3=1,E8"]


def test_a_baseline_works_from_any_folder_and_after_a_windows_checkout(monkeypatch):
    save("Maps/a.map", CRASHES)
    opents("check", "Maps", "--baseline", "known.txt", "--update-baseline")
    saved = Path("known.txt").read_bytes()
    Path("known.txt").write_bytes(
        BOM_UTF8 + saved.replace(b"\n", b"\r\n").replace(b"Maps", b"MAPS")
    )
    monkeypatch.chdir("Maps")
    assert findings("a.map", "--baseline", "../known.txt", status=0) == []


def test_updating_a_baseline_keeps_the_entries_of_other_files():
    save("a.map", CRASHES)
    save("b.map", CRASHES)
    opents("check", ".", "--baseline", "known.txt", "--update-baseline")
    opents("check", save("a.map", CLEAN_MISSION), "--baseline", "known.txt", "--update-baseline")
    assert Path("known.txt").read_text().splitlines()[1:] == [
        "b.map\tno-script\t[Raid] Script\terror"
    ]


def test_a_file_that_is_no_baseline_is_refused_and_left_alone():
    save("a.map", CRASHES)
    assert "--update-baseline" in opents("check", "a.map", "--baseline", "no.txt", status=2).stderr
    result = opents("check", "a.map", "--baseline", "a.map", "--update-baseline", status=2)
    assert "a.map:1: not an entry of a baseline" in result.stderr
    assert Path("a.map").read_text() == CRASHES


@pytest.mark.parametrize("jobs", [1, 2])
def test_unreadable_files_are_reported_and_the_rest_are_checked(jobs):
    Path("utf16.map").write_bytes(CRASHES.encode("utf-16"))
    files = [save("empty.map"), "utf16.map", "missing.map", save("a.map", CRASHES)]
    found = findings(*files, save("notes.txt", "hello"), "--jobs", jobs, status=2)
    assert [each["code"] for each in found] == [*["unreadable"] * 3, "no-script", "unreadable"]
    assert "UTF-16" in found[1]["message"]


def test_a_game_folder_reports_the_faults_of_its_ai_file_once():
    save("INI/AI.ini", patched(CLEAN_AI.replace("Raid", "Rush"), "[Rush]\nMax=0"))
    save("Maps/one.MAP", CLEAN_MISSION)
    save("Maps/two.mpr", CLEAN_MISSION)
    save(".git/old.map", CRASHES)
    assert places(".") == [("AI.ini", "max-zero")]
    assert "in 4 files" in opents("check", ".", "Maps/one.MAP").stdout
    assert places("Maps") == []


def test_a_map_may_use_what_the_ai_files_define():
    save("INI/AI.ini", re.sub(r"\b(Raid|Force)\b|(?<=[=\[])(Script)\b(?!=)", r"\1\2-G", CLEAN_AI))
    patch = "[Actions]\nStart=2,4,1,Raid,0,0,0,0,A,7,1,Raid-G,0,0,0,0,A\n[Raid]\nScript=Script-G"
    assert places(save("a.map", patched(CLEAN_MISSION, patch))) == []


def test_a_rules_value_that_crashes_a_maps_patrol_is_found_in_both():
    rules = Path("INI/Rules.ini")
    rules.write_text(rules.read_text().replace("PatrolScan=.016", "PatrolScan=0"))
    save("a.map", patched(CLEAN_MISSION, "[Script]\n0=16,0"))
    assert places(".", status=1) == [
        ("a.map", "patrol-scan-zero"),
        ("Rules.ini", "patrol-scan-zero"),
    ]


def test_game_names_the_rules_to_check_against():
    save(
        "a.map",
        patched(CLEAN_MISSION, "[Force]\n0=1,NEWMAN\n[Actions]\nStart=1,7,1,Raid,0,0,0,0,A"),
    )
    assert places("a.map") == [("a.map", "unknown-type")]
    rules = (
        GAME / "rules.ini"
    ).read_text() + "[InfantryTypes]\n99=NEWMAN\n[NEWMAN]\nPrimary=Rifle\n"
    save("mod/rules.ini", rules)
    assert places("a.map", "--game", ".", "--game", "mod") == []


def test_what_one_map_changes_in_a_type_does_not_reach_the_next():
    save("a.map", CLEAN_MISSION)
    save("b.map", patched(CLEAN_MISSION, "[Bullet]\nWebby=yes"))
    save("c.map", CLEAN_MISSION)
    save("d.map", patched(CLEAN_MISSION, "[E1]\nPrimary=none"))
    save("e.map", CLEAN_MISSION)
    assert places(".") == [("b.map", "web-without-fallback"), ("d.map", "attack-without-weapon")]


def test_another_engine_is_suggested_once():
    extended = patched(CLEAN_MISSION, "[Waypoints]\n200=40041\n[E1]\nSoylent=1")
    save("a.map", extended)
    save("b.map", extended)
    assert opents("check", ".").stdout.count("--engine") == 1
    assert len(findings(".")) == 4
    assert findings(".", "--engine", "vinifera") == []


def test_windows_line_ends_and_a_byte_order_mark_change_nothing():
    expected = findings(save("a.map", MISSPELT), "--notes")
    Path("a.map").write_bytes(BOM_UTF8 + MISSPELT.replace("\n", "\r\n").encode())
    assert findings("a.map", "--notes") == expected


def test_a_folder_with_nothing_to_check_is_refused():
    Path("empty").mkdir()
    assert "no map, AI or rules file" in opents("check", "empty", status=2).stderr


def test_the_hook_takes_the_files_that_a_folder_stands_for():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    names = ["Maps/a.MAP", "b.mpr", "INI/AI.ini", "rules.ini", "INI/Art.ini", "thai.ini", "a.yaml"]
    names += ["site/app.js.map", "site/style.css.map"]
    taken = [name for name in names if re.search(hook["files"], name)]
    assert [name for name in taken if not re.search(hook["exclude"], name)] == names[:4]
    save("site/app.js.map", "{}")
    assert "no map, AI or rules file" in opents("check", "site", status=2).stderr
    opents(*hook["entry"].split()[1:], save("a.map", CRASHES), status=1)


def test_an_ai_file_without_a_game_is_checked_only_if_it_suits_the_bundled_rules():
    shutil.rmtree("INI")
    assert places(save("a.ini", patched(CLEAN_AI, "[Force]\n1=1,TYPO"))) == [
        ("a.ini", "unknown-type")
    ]
    save("b.ini", patched(CLEAN_AI, "[Force]\n1=1,A\n2=1,B\n3=1,C\n4=1,D"))
    (finding,) = findings("b.ini", status=2)
    assert "--game" in finding["fix"]


def test_an_art_file_is_checked_as_text_alone():
    save("INI/Art.ini", "[MISSILE]\nImage=A\nImage=B\n[E1]\nStrength=tall\n")
    assert places("INI/Art.ini") == [("Art.ini", "repeated-key")]
