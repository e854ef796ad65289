"""What CI services read: logs, annotations, step summaries and JUnit XML."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from command_line import CONVOY, FINISHES, STALLS, opents, save
from faulty_maps import CLEAN_MISSION, patched
from game_files import game_members, map_text, write_files
from opents_cli import api
from opents_cli.core.problems import Position
from opents_cli.report.github import Annotation, publish

IN_ACTIONS = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "summary.md"}


@pytest.mark.parametrize("color", [None, "1"])
@pytest.mark.parametrize("command", ["run", "run --format jsonl -q", "test"])
@pytest.mark.parametrize(
    "entry", ['expect: [{object: "ID", state: gone}]', '  "ID": {find: {type: E1}}', '"ID": 1']
)
def test_an_id_cannot_give_the_runner_a_command(entry, command, color):
    save("a.yaml", CONVOY, entry.replace("ID", r"x\n::error::boom ##[error]boom"))
    output = opents(*command.split(), "a.yaml", status=2, env={"FORCE_COLOR": color}).output
    assert "boom" in output
    assert "::error" not in output and "##[" not in output


def test_an_annotation_is_one_line_whatever_it_quotes(monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    position = Position(str(Path("a,b.yaml").resolve()), 3)
    assert Annotation("error", position, "x: y", "5%\nstop\r").command() == (
        "::error file=a%2Cb.yaml,line=3,title=x%3A y::a,b.yaml:3: 5%25%0Astop\\r"
    )


def test_the_worst_findings_come_first_and_the_summary_lists_all():
    write_files(Path(), game_members())
    save("a.map", patched(CLEAN_MISSION, "[Raid]\nTaskForce=<b>Forse"))
    save("b.map", patched(CLEAN_MISSION, "[Raid]\nScript=<none>"))
    save("summary.md", "An earlier command's.\n\n")
    output = opents(
        "check", "a.map", "b.map", "--format", "github", status=1, env=IN_ACTIONS
    ).stdout
    found = re.findall(r"^::(\w+) .*?::(\w.map):\d+: ", output, re.M)
    assert (found[0], found[-1][0]) == (("error", "b.map"), "warning")
    summary = Path("summary.md").read_text()
    assert summary.startswith("An earlier command's.\n\n<h3>opents check: 1 error")
    assert summary.count("<tr>") == len(found)
    assert "&lt;b&gt;Forse" in summary


def test_one_scenario_cannot_use_up_the_ten_annotations():
    save("a.yaml", CONVOY, "expect:\n", "  - {outcome: win}\n" * 12)
    save("b.yaml", CONVOY, STALLS)
    output = opents("test", ".", status=1, env=IN_ACTIONS).stdout
    assert re.findall(r"^::error file=(\w)", output, re.M) == ["a", "b", *"a" * 11]
    assert "opents test: 2 failed" in Path("summary.md").read_text()


def test_a_summary_stays_within_what_github_takes(monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    publish("", [Annotation("error", Position("a.map"), "", "é" * 5000)] * 200)
    summary = Path("summary.md").read_bytes()
    assert len(summary) < 1 << 20 and b"more are in the log" in summary


def without_tiles(*parts):
    write_files(Path(), {"rules.ini": game_members()["rules.ini"]})
    save("a.map", map_text())
    return save("rough.yaml", "map: a.map\nturns: 5\n", *parts)


@pytest.mark.parametrize("accepted", ["", "terrain: approximate\n"])
def test_a_failure_on_approximate_terrain_leaves_the_answer_unknown(accepted):
    path = without_tiles(accepted, "expect: [{outcome: win}]")
    for command in ["run", "run --format jsonl", "test --junit out.xml"]:
        output = opents(*command.split(), path, status=1).output
        assert "The answer is unknown" in output and "failed" not in output.lower()
    case = ElementTree.parse("out.xml").find("testsuite/testcase")
    assert [(each.tag, each.get("type")) for each in case] == [("error", "unknown")]
    result = api.run(path)
    assert (result.passed, result.unknown) == (False, True)


def test_a_pass_on_approximate_terrain_and_a_failure_on_exact_terrain_are_known():
    assert not api.run(without_tiles("expect: [{outcome: none}]")).unknown
    assert not api.run(save("a.yaml", CONVOY, STALLS)).unknown


def test_junit_is_valid_against_the_schema():
    xmlschema = pytest.importorskip("xmlschema")
    without_tiles("expect: [{outcome: win}]")
    save("a.yaml", CONVOY, FINISHES)
    save("b.yaml", CONVOY, STALLS)
    save("c.yaml", "grid: 5: 5")
    opents("test", save("d.yaml", CONVOY), "--update")
    opents("test", ".", "--seeds", "2", "--junit", "out.xml", status=2)
    tags = {each.tag for each in ElementTree.parse("out.xml").iter()}
    assert {"failure", "error", "skipped"} <= tags
    xmlschema.validate("out.xml", Path(__file__).with_name("junit-10.xsd"))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("file", ["a.map", "rules.ini"])
@pytest.mark.parametrize("command", ["run a.map", "check a.map", "check ."])
def test_a_merge_conflict_stops_every_command(command, file, line_end):
    write_files(Path(), game_members() | {"a.map": CLEAN_MISSION})
    conflict = "[General]\n<<<<<<< HEAD\nA=1\n=======\nA=2\n>>>>>>> topic\n"
    save(file, conflict.replace("\n", line_end), Path(file).read_text())
    output = opents(*command.split(), status=2).output
    assert "unresolved merge conflict" in output and f"{file}:2" in output


def test_rules_between_sections_are_no_merge_conflict():
    write_files(Path(), game_members())
    rules = "=======\n<<<<<<< Units >>>>>>>\n<<<<<<<<<<<<\n; <<<<<<< HEAD\n"
    opents("run", save("a.map", rules, CLEAN_MISSION), "--turns", "1")
