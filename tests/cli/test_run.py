"""`opents run` and its report."""

import json
import re
import tracemalloc
from pathlib import Path

from command_line import BLOCKER, CONVOY, STALLS, opents, save, with_ini
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.report.run import Layout, show_run
from opents_cli.report.screen import Screen
from opents_cli.runner.run import Run

TRIGGERS = """
    [Triggers]
    T1=Nod,<none>,Start the clock,0,1,1,1,0
    T2=Nod,<none>,Much later,0,1,1,1,0
    [Events]
    T1=1,13,0,1
    T2=1,13,0,5000
    [Actions]
    T1=1,56,0,3,0,0,0,0,A
    T2=1,57,0,3,0,0,0,0,A
    [Tags]
    G1=0,One,T1
    G2=0,Two,T2
    [VariableNames]
    3=Clock runs,0
"""
SECOND_TEAM = (
    CONVOY.replace("teams:\n", "teams:\n  spare: {type: Convoy, turn: 30}\n")
    + "  other: {type: TRUCKB, house: Nod, cell: [18, 0]}\n"
)


def report(scenario, *options, **expected):
    save("a.yaml", scenario)
    return opents("run", "a.yaml", *options, **expected).stdout


def records(scenario, *options, **expected):
    lines = report(scenario, "--format", "jsonl", *options, **expected).splitlines()
    return [json.loads(line) for line in lines]


def test_the_report_goes_from_files_through_timeline_to_verdicts():
    parts = [
        "scenario  a.yaml",
        "rules.ini",
        r"900 turns \(1:00\), seed 0",
        r'0 +0:00 +convoy +new team Convoy "Supply convoy" of Nod',
        'TRUCKB "Loaded Truck" of Nod',
        "convoy +.*line 0: Move to waypoint",
        r"truck +Guard -> Move, heads for \[13, 1\]",
        r"convoy +ends",
        r"finished +convoy",
    ]
    assert re.search(".*".join(parts), report(CONVOY), re.DOTALL)


def test_piped_output_is_plain_ascii():
    text = report(CONVOY)
    assert text.isascii()
    assert "\x1b" not in text


def test_a_terminal_gets_color_and_wrapping_and_names_stay_text():
    scenario = CONVOY.replace("Supply convoy", "[red]x[/] :smile:")
    text = report(
        scenario, env={"FORCE_COLOR": "1", "COLUMNS": "70", "TERM": "xterm", "NO_COLOR": None}
    )
    plain = re.sub(r"\x1b\[[0-9;]*m", "", text)
    assert plain != text
    assert "[red]x[/] :smile:" in plain
    assert max(map(len, plain.splitlines())) <= 70


def test_control_characters_in_a_name_are_shown_not_obeyed():
    save("names.ini", "[TRUCKB]\nName=a\x1b[2Jb\n")
    assert '"a\\x1b[2Jb"' in report(CONVOY + "rules: names.ini\n")


def test_steps_are_shown_only_when_asked_for():
    assert "at [7, 1]" not in report(CONVOY)
    assert "at [7, 1]" in report(CONVOY, "--verbose")


def test_a_stall_is_given_with_its_line_and_cause():
    text = report(CONVOY + BLOCKER, "--set", "General.CloseEnough=6")
    assert re.search(r"stalled +convoy .*on line 0: Move to waypoint.*\n +truck .*tank", text)
    assert "set       General.CloseEnough=6" in text


def test_a_tight_loop_is_not_retold_for_ever_but_a_slow_one_is():
    def lengths(wait):
        loop = CONVOY.replace("0=3,1", f"0=5,{wait}").replace("1=5,1", "1=6,1")
        return [report(loop, "--turns", turns).count("\n") for turns in (900, 3000)]

    (short, long), (slow_short, slow_long) = lengths(1), lengths(30)
    assert short == long
    assert slow_short < slow_long


def test_quiet_gives_verdicts_only():
    text = report(CONVOY, "--quiet")
    assert "finished" in text
    assert "truck" not in text
    assert "rules.ini" not in text


def test_every_prints_the_member_table_even_while_nothing_happens():
    text = report(CONVOY, "--every", "400")
    assert re.findall(r"(\d+) +\d:\d\d +as the turn ends", text)[-2:] == ["400", "800"]
    assert len(re.findall(r"truck +TRUCKB +\S+ +active +\w+ +\[", text)) == 3


def test_team_narrows_to_a_team_and_its_members():
    shown = records(SECOND_TEAM, "--team", "SPARE")
    assert {record.get("id") for record in shown} == {None, "spare", "other"}
    assert next(record for record in shown if record.get("id") == "other")["type"] == "TRUCKB"
    assert [team["id"] for team in shown[-1]["teams"]] == ["spare"]


def test_team_takes_a_type_by_its_editor_name():
    assert len(records(SECOND_TEAM, "--team", "supply convoy")[-1]["teams"]) == 2


def test_a_misspelt_team_is_bad_input():
    save("a.yaml", SECOND_TEAM)
    assert "Did you mean spare?" in opents("run", "a.yaml", "--team", "spar", status=2).stderr


def test_triggers_and_variables_are_told_by_name():
    text = report(with_ini(CONVOY, TRIGGERS))
    assert re.search(r'T1 +trigger "Start the clock" fires', text)
    assert re.search(r'local +3 "Clock runs" is set', text)
    assert re.search(
        r'fired \(1 of 2\)\n +0:01  T1 .*did not fire .*T2 "Much later": \w', text, re.DOTALL
    )


def test_a_failed_expectation_is_shown_with_its_line_and_exits_1():
    line = (CONVOY + STALLS).count("\n")
    assert f"a.yaml:{line}: expected" in report(CONVOY + STALLS, status=1)


def test_jsonl_keeps_failures_off_standard_output():
    save("a.yaml", CONVOY, STALLS)
    result = opents("run", "a.yaml", "--format", "jsonl", status=1)
    events = [json.loads(line)["event"] for line in result.stdout.splitlines()]
    assert (events[0], events[-1]) == ("start", "end")
    assert "expected" in result.stderr


def test_trace_saves_what_jsonl_prints():
    report(CONVOY, "--quiet", "--trace", "out/a.jsonl")
    assert Path("out/a.jsonl").read_text() == report(CONVOY, "--format", "jsonl")


def test_detail_decides_which_objects_are_followed():
    def kinds(detail):
        return {record["event"] for record in records(CONVOY, "--detail", detail)}

    assert kinds("members") - kinds("story") == {"object"}


def test_warnings_go_to_standard_error():
    save("a.yaml", with_ini(CONVOY, "[General]\nStray=2,5"))
    assert "warning: a.yaml:7: Stray=2,5" in opents("run", "a.yaml").stderr


def test_the_reports_memory_is_flat_in_turns():
    class Nowhere(Screen):
        def line(self, *spans, indent=0):
            pass

    def peak(turns):
        run = Run(read_scenario(path, Overrides(turns=turns)))
        tracemalloc.start()
        show_run(Nowhere(), run, run.records(), Layout(False, False, None, ()))
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used

    path = save("a.yaml", CONVOY.replace("1=5,1", "1=6,1"))
    usual = peak(1000)
    assert peak(6000) < 1.5 * usual


def test_a_map_tells_its_story_and_members_on_request(shared):
    mission = next(shared.glob("corpus/ts/**/gdi1a.map"))
    story = opents("run", mission, "--turns", "900", "--detail").stdout
    assert "Triggers that did not fire" in story
    assert " -> " not in story
    assert " -> " in opents("run", mission, "--turns", "900", "--detail", "members").stdout
