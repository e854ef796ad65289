"""`opents test`: expectations, selection, variations and what CI reads."""

import re
from pathlib import Path
from xml.etree import ElementTree

from command_line import CONVOY, FINISHES, STALLS, opents, save, with_ini

UNMODELLED = with_ini(CONVOY, "[E1]\nSoylent=1") + "engine: vinifera\n"
UNDER_WAY = "expect:\n  - {team: convoy, by: 50, script_line: 0}\n"


def marks(result):
    return re.findall(
        r"^(PASS|FAIL|ERROR|SKIP) +(.*?)(?:  \(.*)?$", result.stdout.replace("\\", "/"), re.M
    )


def test_a_folder_means_every_scenario_below_it_but_for_dot_folders():
    for name in ("b.yaml", "deep/a.YML", ".github/c.yaml", "notes.txt"):
        save(name, CONVOY, FINISHES)
    assert marks(opents("test", ".", "b.yaml")) == [("PASS", "b.yaml"), ("PASS", "deep/a.YML")]


def test_a_failure_gives_file_line_and_what_was_seen():
    save("a.yaml", CONVOY, STALLS)
    line = (CONVOY + STALLS).count("\n")
    output = opents("test", "a.yaml", status=1).stdout
    assert re.search(rf"a.yaml:{line}: expected .*stalled\n +.*finished", output)


def test_nothing_to_check_is_not_a_pass():
    save("a.yaml", CONVOY)
    assert "nothing to check" in opents("test", ".", status=1).stdout


def test_a_folder_with_no_scenario_is_not_a_pass():
    assert "holds no scenario" in opents("test", ".", status=2).stderr


def test_one_broken_scenario_does_not_stop_the_others():
    save("a.yaml", "grid: [")
    save("b.yaml", CONVOY, FINISHES)
    result = opents("test", ".", "gone.yaml", "--jobs", "2", status=2)
    assert [mark for mark, _ in marks(result)] == ["ERROR", "PASS", "ERROR"]


def test_a_fault_of_our_own_is_reported_for_its_scenario(monkeypatch):
    monkeypatch.setattr("opents_cli.regress.trial.Run", lambda *_: 1 / 0)
    save("a.yaml", CONVOY, FINISHES)
    assert "ZeroDivisionError" in opents("test", ".", status=2, may_break=True).stdout


def test_filter_picks_by_part_of_the_path():
    for name in ("north/gate.yaml", "south/gate.yaml", "south/pass.yaml"):
        save(name, CONVOY, FINISHES)
    assert marks(opents("test", ".", "-k", "SOUTH*gate")) == [("PASS", "south/gate.yaml")]
    assert "no scenario's name matches" in opents("test", ".", "-k", "east", status=2).stderr


def test_a_pass_shows_what_was_unmodelled_and_strict_refuses_it():
    save("a.yaml", UNMODELLED, UNDER_WAY)
    assert "unmodelled: " in opents("test", ".").stdout
    assert "--strict refuses" in opents("test", ".", "--strict", status=1).stdout


def test_seeds_and_difficulties_multiply_and_each_case_says_how_to_repeat_it():
    save("a.yaml", CONVOY, FINISHES, "seed: 7\n")
    result = opents("test", ".", "--seeds", "2", "--difficulty", "all", "--jobs", "1")
    assert [name for _, name in marks(result)] == [
        f"a.yaml --seed {seed} --difficulty {level}"
        for seed in (7, 8)
        for level in ("easy", "normal", "hard")
    ]


def test_a_variation_really_runs_on_its_difficulty():
    trigger = """
        [Triggers]
        T=Nod,<none>,On hard only,0,0,0,1,0
        [Events]
        T=1,13,0,1
        [Tags]
        G=0,G,T
    """
    save("a.yaml", with_ini(CONVOY, trigger), "expect: [{trigger: T, fired: 1}]\n")
    result = opents("test", ".", "--difficulty", "all", "--jobs", "1", status=1)
    assert [mark for mark, _ in marks(result)] == ["FAIL", "FAIL", "PASS"]


def test_a_golden_binds_only_its_own_seed():
    save("a.yaml", CONVOY)
    opents("test", ".", "--update")
    assert [mark for mark, _ in marks(opents("test", ".", "--seeds", "2"))] == ["PASS", "SKIP"]
    opents("test", ".", "--difficulty", "hard", status=1)


def test_junit_counts_each_kind_of_result_and_keeps_text_as_text():
    save("a.yaml", CONVOY, FINISHES)
    save("b & c.yaml", CONVOY, STALLS)
    save("d.yaml", '"<\\x01>": 1\n')
    opents("test", ".", "--junit", "out/junit.xml", status=2)
    suite = ElementTree.parse("out/junit.xml").find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "stalled" in suite.find("testcase[@name='b & c.yaml']/failure").text
    assert "<\\x01>" in suite.find("testcase/error").text


def test_annotations_are_on_in_github_actions_only():
    save("a.yaml", CONVOY, STALLS)
    assert "::error" not in opents("test", ".", status=1).stdout
    in_actions = opents("test", Path().resolve(), status=1, env={"GITHUB_ACTIONS": "true"})
    assert re.search(
        r"^::error file=a.yaml,line=\d+,title=.*::a.yaml:\d+: expected ", in_actions.stdout, re.M
    )


def test_coverage_adds_up_over_scenarios_that_share_a_file():
    save("teams.ini", "[ScriptTypes]\n0=Long\n[Long]\n0=5,1\n1=5,10\n2=5,500\n3=5,1\n")
    scenario = CONVOY.replace("Script=Deliver", "Script=Long") + "ai: ../teams.ini\n" + UNDER_WAY
    save("one/a.yaml", scenario, "turns: 60\n")
    save("two/a.yaml", scenario, "turns: 400\n")
    assert "Reached 2 of 6 script lines" in opents("test", "one").stdout
    output = opents("test", ".", "--coverage").stdout
    assert "Reached 3 of 8 script lines" in output
    assert re.findall(r"teams.ini:(\d) +script Long line (\d): Guard", output) == [("7", "3")]


def test_coverage_names_the_triggers_that_never_fired():
    save("a.yaml", with_ini(CONVOY, "[Triggers]\nT=Nod,<none>,Forgotten,0,1,1,1,0"), FINISHES)
    output = opents("test", ".", "--coverage").stdout
    assert re.search(r'a.yaml:7 +trigger T "Forgotten"', output)
    assert "2 of 2 script lines and 0 of 1 trigger" in output
