"""Each case in cases/ is a change to the clean mission or AI file, under a heading:

    ;;; what is wrong -> SEVERITY CODE [ai] [vinifera] ["words of the message"]

The finding must be on the line marked `;!`. A case that ends `-> clean` must give no error or
warning, and one that ends `-> no CODE` must not give that code even as a note.
"""

import gc
import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faulty_maps import CLEAN_AI, CLEAN_MISSION, GAME, marked_line, patched
from opents_cli.lint.catalogue import CHECKS
from opents_cli.lint.inspection import check_file
from opents_cli.load.request import Overrides


def read_cases():
    for file in sorted((Path(__file__).parent / "cases").glob("*.ini")):
        for block in re.split(r"^;;; ", file.read_text(), flags=re.MULTILINE)[1:]:
            heading, _, patch = block.partition("\n")
            title, _, outcome = heading.partition(" -> ")
            yield pytest.param(shlex.split(outcome), patch, id=f"{file.stem}: {title}")


CASES = list(read_cases())


def check_text(folder, text, *, name="mission.map", engine=None, notes=True, game=GAME):
    path = folder / name
    path.write_text(text)
    return check_file(path, Overrides(game=(game,), engine=engine), notes)


@pytest.mark.parametrize(("outcome", "patch"), CASES)
def test_case(tmp_path, outcome, patch):
    is_ai = "ai" in outcome
    text = patched(CLEAN_AI if is_ai else CLEAN_MISSION, patch)
    options = {
        "name": "ai.ini" if is_ai else "mission.map",
        "engine": "vinifera" if "vinifera" in outcome else None,
    }
    everything = check_text(tmp_path, text, **options)
    shown = check_text(tmp_path, text, notes=False, **options)
    assert shown == [finding for finding in everything if finding.severity != "note"]
    if outcome[0] == "clean":
        assert shown == []
    elif outcome[0] == "no":
        assert outcome[1] in CHECKS
        assert [finding for finding in everything if finding.code == outcome[1]] == []
    else:
        severity, code, *rest = outcome
        words = [each for each in rest if each not in ("ai", "vinifera")]
        found = [
            (f.severity, f.code, f.line) for f in everything if all(w in f.message for w in words)
        ]
        assert (severity, code, marked_line(text)) in found, everything


def test_every_check_has_a_case_at_its_own_severity():
    covered = {tuple(case.values[0][:2]) for case in CASES} | {("warning", "unknown-text")}
    assert {(check.severity, code) for code, check in CHECKS.items()} - covered == set()


def test_the_clean_files_have_not_even_a_note(tmp_path):
    assert check_text(tmp_path, CLEAN_MISSION) == []
    assert check_text(tmp_path, CLEAN_AI, name="ai.ini") == []


@pytest.mark.parametrize(
    ("file", "title", "action"), [("Sound.ini", "SoundList", 19), ("Theme.ini", "Themes", 20)]
)
def test_sounds_and_themes_are_looked_up_in_the_game(tmp_path, file, title, action):
    (tmp_path / "rules.ini").write_text((GAME / "rules.ini").read_text())
    (tmp_path / file).write_text(f"[{title}]\n0=FIRST\n1=SECOND\n")
    for number, codes in ((1, []), (2, ["unknown-sound"])):
        row = f"Start=2,4,1,Raid,0,0,0,0,A,{action},0,{number},0,0,0,0,A"
        text = patched(CLEAN_MISSION, f"[Actions]\n{row}")
        assert [each.code for each in check_text(tmp_path, text, game=tmp_path)] == codes


def test_a_line_of_text_is_looked_up_in_the_game_and_the_map(tmp_path):
    (tmp_path / "rules.ini").write_text((GAME / "rules.ini").read_text())
    (tmp_path / "Tutorial.ini").write_text("[Tutorial]\n1=Welcome.\n")
    for number, codes in ((1, []), (2, []), (3, ["unknown-text"])):
        patch = f"[Tutorial]\n2=Ours.\n[Actions]\nStart=1,11,0,{number},0,0,0,0,A"
        findings = check_text(tmp_path, patched(CLEAN_MISSION, patch), game=tmp_path)
        assert [each.code for each in findings] == codes


@pytest.mark.parametrize(
    ("following", "is_offered"), [("maps/two.map", True), ("Maps/THREE.MAP", False), ("x", False)]
)
def test_the_next_mission_is_one_that_this_one_s_stage_offers(tmp_path, following, is_offered):
    (tmp_path / "rules.ini").write_text((GAME / "rules.ini").read_text())
    (tmp_path / "MapSel.ini").write_text(
        "[GDI]\n1=A\n2=B\n3=C\n[A]\nScenario=Maps/MISSION.MAP\n7=b\n"
        "[B]\nScenario=Maps/TWO.MAP\n8=C\n[C]\nScenario=Maps/THREE.MAP\n"
    )
    text = patched(CLEAN_MISSION, f"[Basic]\nSkipMapSelect=yes\nNextScenario={following}")
    findings = check_text(tmp_path, text, game=tmp_path)
    assert [each.code for each in findings] == ["next-scenario-unreachable"] * (not is_offered)
    assert all("Maps/TWO.MAP" in each.fix for each in findings)


def test_teams_that_share_a_faulty_script_make_one_finding(tmp_path):
    patch = (
        "[Script]\n0=14,0\n[TeamTypes]\n1=Twin\n[Twin]\nHouse=Nod\nTaskForce=Force\nScript=Script"
    )
    findings = check_text(tmp_path, patched(CLEAN_MISSION, patch))
    (finding,) = [each for each in findings if each.code == "load-without-transport"]
    assert finding.severity == "warning"
    assert '"The raid"' in finding.message and "1 other" in finding.message


def test_a_checked_map_is_freed_without_the_garbage_collector(tmp_path):
    """Reference cycles would cost the check of a game folder a twelfth of its time."""
    check_text(tmp_path, CLEAN_MISSION, notes=False)
    gc.collect()
    check_text(tmp_path, CLEAN_MISSION, notes=False)
    assert gc.collect() == 0


@settings(max_examples=6)
@given(chance=st.randoms(use_true_random=True))
def test_no_damage_to_a_file_breaks_a_check(tmp_path, chance):
    junk = ["", "-1", "0", "7", "50", "101", "99999999999", "<none>", "Raid", "Start", "²", "x y"]
    for case in chance.sample(CASES, 40):
        outcome, patch = case.values
        pieces = re.split(
            r"([=,\n])", patched(CLEAN_AI if "ai" in outcome else CLEAN_MISSION, patch)
        )
        for _ in range(12):
            pieces[chance.randrange(0, len(pieces), 2)] = chance.choice(junk)
        text = "".join(pieces)
        path = tmp_path / ("ai.ini" if "ai" in outcome else "mission.map")
        path.write_text(text, encoding="utf-8")
        for finding in check_file(path, Overrides(game=(GAME,)), with_notes=True):
            assert finding.file == str(path)
            assert (
                not finding.source or finding.source == text.split("\n")[finding.line - 1].strip()
            )
