"""Files and paths as people really have them, through the commands."""

import os
import sys
from pathlib import Path
from unicodedata import normalize

import pytest

from command_line import BLOCKER, CONVOY, FINISHES, opents, process, save, with_ini
from faulty_maps import CLEAN_MISSION
from game_files import game_members, write_files

FAULTY = CLEAN_MISSION.replace("Script=Script", "Script=Café").replace("The raid", "Équipe")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's file names")

SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-8 mark": lambda text: text.encode("utf-8-sig"),
    "no last newline": lambda text: text.rstrip().encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
}
REFUSALS = {
    ("a.yaml", "Windows-1252"): "Save the file as UTF-8",
    ("a.map", "UTF-16"): "saved as UTF-16",
    ("a.map", "CR"): "CR alone",
    ("a.trace", "UTF-16"): "saved as UTF-16",
    ("a.trace", "Windows-1252"): "UTF-8",
    ("a.trace", "CR"): "CR alone",
    ("baseline", "UTF-16"): "not UTF-8",
    ("baseline", "Windows-1252"): "not UTF-8",
}
READERS = {
    "a.yaml": "run a.yaml --turns 50",
    "a.map": "run a.map --turns 120",
    "a.trace": "diff a.trace a.yaml",
    "baseline": "check é.map --strict --baseline baseline",
}


@pytest.fixture(autouse=True)
def _game(_empty_folder):
    write_files(Path(), game_members())


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("name", READERS)
def test_a_file_in_another_form_reads_the_same_or_names_the_cause(name, form):
    save("a.yaml", CONVOY.replace("convoy:", "équipe:"))
    save("a.map", FAULTY)
    opents("test", "a.yaml", "--update")
    opents("check", save("é.map", FAULTY), "--baseline", "baseline", "--update-baseline")
    clean = opents(*READERS[name].split()).output
    Path(name).write_bytes(SAVED[form](Path(name).read_text(encoding="utf-8")))
    if (name, form) in REFUSALS:
        refusal = opents(*READERS[name].split(), status=2).stderr
        assert REFUSALS[name, form].lower() in refusal.lower()
    else:
        assert opents(*READERS[name].split()).output == clean


@pytest.mark.parametrize("folder", ["My mod (v2) [é]", "任務\u3000一", "no\xa0break", "50% #1's"])
def test_every_command_takes_a_path_with_spaces_and_accents(folder):
    write_files(Path(folder), game_members())
    mission, scenario = save(f"{folder}/{folder}.map", CLEAN_MISSION), f"out/{folder}.yaml"
    opents("init", mission, "--game", folder, "--turns", 120, "-o", scenario)
    opents("test", "out", "--update", "--junit", f"{folder}.xml")
    opents("snapshot", scenario, "-o", f"{folder} snapshot")
    opents("diff", scenario, f"out/{folder}.trace", "--game", f"{folder} snapshot")
    opents("run", scenario, "--html", f"{folder}.html")
    opents("why", scenario, "--team", "Raid")
    opents("sweep", scenario, "--seeds", 1)
    opents("check", folder)
    opents("audit", mission, "--write", f"{folder} rows")
    assert "Raid" in opents("run", f"{folder} rows/Raid.yaml").stdout


def test_an_accent_matches_however_the_file_system_stores_it():
    save(normalize("NFD", "règles.ini"), "[General]\nCloseEnough=5\n")
    save("a.yaml", "rules: Règles.ini\n", CONVOY, BLOCKER)
    assert "stalled" in opents("run", "a.yaml", "-q").stdout


def test_the_companions_that_macos_leaves_are_not_taken_for_input():
    save("mod/a.yaml", CONVOY, FINISHES)
    save("mod/a.map", CLEAN_MISSION)
    write_files(Path("mod"), {"._a.yaml": b"\0\5\26\7", "._a.map": b"\0\5\26\7"})
    assert "1 passed in" in opents("test", "mod").stdout
    assert "in 1 file" in opents("check", "mod").stdout


@linux_only
@pytest.mark.parametrize("command", ["run", "test", "check", "audit", "snapshot", "why"])
def test_a_link_that_leads_to_itself(command):
    Path("loop.yaml").symlink_to("loop.yaml")
    assert "loop.yaml" in opents(command, "loop.yaml", status=2).output


@linux_only
def test_a_file_name_that_is_not_utf_8():
    name = save(os.fsdecode(b"caf\xe9.map"), FAULTY)
    assert '"caf?.map"' in opents("run", name, "--turns", 1, "--format", "jsonl").stdout
    check = process("check", name, "--format", "json")
    assert b"caf\\udce9 is not UTF-8" in check.communicate()[1]
    assert check.returncode == 2


@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        ("CloseEnough=5\n[AI]\n", "r.ini:1: CloseEnough=5 comes before any [section]"),
        ("", "r.ini:1: this has no [section]"),
        ("[General]\ncloseenough=5", "r.ini:2: closeenough=5 is ignored"),
        ("[General]\n\xa0CloseEnough=5", "r.ini:2: \xa0CloseEnough=5 is ignored"),
    ],
)
def test_a_change_of_the_rules_that_the_game_would_miss_gets_a_warning(rules, warning):
    save("r.ini", rules)
    result = opents("run", save("a.yaml", "rules: r.ini\n", CONVOY, BLOCKER, FINISHES))
    assert warning in result.stderr


def test_a_scenarios_own_ini_without_its_section_gets_a_warning():
    result = opents("run", save("a.yaml", with_ini(CONVOY, "CloseEnough=5")))
    assert "a.yaml:6: CloseEnough=5 comes before" in result.stderr


def test_a_scenario_copied_with_its_fence():
    assert "``` lines" in opents("run", save("a.yaml", f"```yaml\n{CONVOY}```\n"), status=2).stderr


def test_check_names_a_missing_game_once():
    result = opents("check", save("a.map", CLEAN_MISSION), "--game", "nowhere", status=2)
    assert (result.stdout, result.stderr.count("cannot find nowhere")) == ("", 1)
    assert "scenario" not in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "run a.yaml --html file/a.html",
        "run a.yaml --trace file/a.trace",
        "test a.yaml --junit file/a.xml",
        "test a.yaml --set General.CloseEnough=5 --html file",
        "audit a.map --write file",
        "init a.map --turns 1 -o file/a.yaml",
        "snapshot a.map --turns 1 -o file/below",
        "check a.map --update-baseline --baseline file/baseline",
    ],
)
def test_output_that_cannot_be_written_is_named(command):
    save("file")
    save("a.map", CLEAN_MISSION)
    save("a.yaml", CONVOY, BLOCKER, FINISHES)
    assert "a file stands where its folder should be" in opents(*command.split(), status=2).stderr


@linux_only
def test_a_full_disk_is_named():
    result = opents("run", save("a.yaml", CONVOY), "--html", "/dev/full", status=2)
    assert "/dev/full: cannot be written: No space left" in result.stderr


def test_the_longest_file_name_can_be_written():
    name = "x" * 250 + ".html"
    opents("run", save("a.yaml", CONVOY), "--html", name)
    assert Path(name).stat().st_size


def test_two_outputs_cannot_share_a_file():
    result = opents("run", save("a.yaml", CONVOY), "--html", "o", "--trace", "o", status=2)
    assert "a file each" in result.stderr
