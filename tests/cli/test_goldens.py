"""Golden traces: what they hold, what they forgive and how they fail."""

import json
import os
import re
from pathlib import Path

import pytest

from command_line import CONVOY, FINISHES, STALLS, opents, save, with_ini
from harness import ROOT
from opents_cli.trace.files import read_trace

GOLDEN = Path("a.trace")
SLOWER = with_ini(CONVOY, "[TRUCKB]\nSpeed=3")
SENTRY = "  sentry: {type: E1, house: GDI, cell: [2, 0]}\n"


def written(scenario=CONVOY):
    save("a.yaml", scenario)
    opents("test", "a.yaml", "--update")
    return [json.loads(line) for line in GOLDEN.read_text(encoding="utf-8").splitlines()]


def failure(scenario, status=1):
    save("a.yaml", scenario)
    return opents("test", "a.yaml", status=status).stdout


def test_the_examples_pass_with_their_goldens():
    examples = sorted((ROOT / "scenarios").glob("*.yaml"))
    output = opents("test", ROOT / "scenarios", "--strict").stdout
    assert output.count(", golden)") == len(examples) > 0


def test_a_golden_holds_transitions_unless_the_scenario_asks_for_more_or_less():
    def cells(level):
        return [record["cell"] for record in written(CONVOY + level) if "cell" in record]

    steps, transitions = cells("trace: steps\n"), cells("")
    assert [7, 1] in steps
    assert [7, 1] not in transitions
    assert transitions[-1] == steps[-1]
    assert cells("trace: story\n") == []


@pytest.mark.parametrize(
    "edited",
    [
        "# A comment\n" + with_ini(CONVOY, "; Another"),
        with_ini(CONVOY.replace("  [Trucks]\n  0=1,TRUCKB\n", ""), "[Trucks]\n0=1,TRUCKB"),
        with_ini(CONVOY, "[VehicleTypes]\n99=SPARE\n[SPARE]\nStrength=5"),
        CONVOY.replace("0=Convoy\n", "0=Convoy\n  1=Spare\n  [Spare]\n  House=Rebels\n"),
        CONVOY.replace("Supply convoy", "Renamed"),
        "\ufeff" + CONVOY.replace("\n", "\r\n"),
    ],
    ids=["comments", "section order", "unused type", "unused team", "editor name", "crlf"],
)
def test_a_golden_survives_a_harmless_edit(edited):
    written()
    assert edited != CONVOY
    save("a.yaml", edited)
    assert "(golden)" in opents("test", ".").stdout


def test_a_golden_survives_a_windows_checkout_and_update_leaves_it_alone():
    written()
    checkout = b"\xef\xbb\xbf" + GOLDEN.read_bytes().replace(b"\n", b"\r\n")
    GOLDEN.unlink()
    Path("A.Trace").write_bytes(checkout)
    assert "(golden)" in opents("test", ".").stdout
    assert "written" not in opents("test", ".", "--update").stdout
    assert Path("A.Trace").read_bytes() == checkout


def test_the_output_of_run_serves_as_a_golden():
    save("a.yaml", CONVOY)
    opents("run", "a.yaml", "--trace", GOLDEN)
    assert "(golden)" in opents("test", ".").stdout


def test_a_change_is_told_in_words_and_update_accepts_it():
    stored = written()
    output = failure(SLOWER)
    line, turn = re.search(r"a.trace:(\d+): .* on turn (\d+)", output).groups()
    assert stored[int(line) - 1]["turn"] == int(turn)
    assert re.search(r"golden: (truck|convoy): .*\n +now: +not until turn \d+: \1: ", output)
    assert "opents 0" not in output
    written(SLOWER)
    opents("test", ".")


def test_a_changed_setting_is_named():
    written()
    assert "written with turns 900, and this run has 800" in failure(CONVOY + "turns: 800\n")


def test_a_changed_list_of_files_is_named():
    save("slow.ini", "[TRUCKB]\nSpeed=3\n")
    written()
    assert "also reads slow.ini" in failure(CONVOY + "rules: slow.ini\n")
    written(CONVOY + "rules: slow.ini\n")
    assert "no longer reads slow.ini" in failure(CONVOY)


def test_a_new_release_is_blamed_only_when_the_files_are_unchanged():
    stored = written()
    stored[0]["version"] = "0.0.1"
    save(GOLDEN, *[json.dumps(record) + "\n" for record in stored])
    opents("test", ".")
    stored[-2]["verdict"] = "stalled"
    save(GOLDEN, *[json.dumps(record) + "\n" for record in stored])
    assert "so the new release explains it" in failure(CONVOY.replace("\n", "\r\n"))
    assert "golden: convoy: stalled" in failure(CONVOY)
    assert "The new release may explain it" in failure(SLOWER)


def test_damage_is_reported_by_name_and_line_even_past_a_divergence():
    count = len(written())
    GOLDEN.write_bytes(GOLDEN.read_bytes()[:-20])
    assert f"a.trace:{count}: damaged trace" in failure(SLOWER, status=2)
    written()
    opents("test", ".")


@pytest.mark.parametrize(
    ("scenario", "setting"),
    [
        (CONVOY + "houses: {Nod: {}}\n", "Nod.Credits=99"),
        (CONVOY + "turns: 100\n", "TRUCKB.Speed=3"),
        (
            CONVOY + SENTRY + "turns: 60\n",
            "TRUCKB.Strength=9000",
        ),
    ],
    ids=["credits", "final cell", "health"],
)
def test_what_diff_shows_fails_the_golden(scenario, setting):
    written(scenario)
    opents("diff", "a.yaml", "--set-b", setting, status=1)
    assert "departs from its golden" in opents("test", ".", "--set", setting, status=1).stdout
    opents("diff", GOLDEN, "a.yaml", "--set", setting, status=1)
    opents("diff", GOLDEN, "a.yaml")


def test_a_difference_in_steps_alone_is_found_by_the_checksum():
    stored = written()
    next(record for record in stored if record["event"] == "checksum")["crc"] = "0"
    save(GOLDEN, *[json.dumps(record) + "\n" for record in stored])
    output = failure(CONVOY)
    assert "on turns 0 to 899" in output and "`trace: steps`" in output


def test_a_team_that_loops_for_half_an_hour_is_stored_once():
    looping = CONVOY.replace("0=3,1\n  1=5,1", "0=39,1\n  1=40,1\n  2=6,1") + "turns: 27000\n"
    stored = written(looping)
    assert len(stored) < 100 and len(list(read_trace(GOLDEN))) > 10_000
    opents("test", ".")
    assert "departs" in failure(looping.replace("1=40,1", "1=40,2"))


def test_update_records_a_changed_setting_though_the_records_are_the_same():
    written()
    assert written(CONVOY + "difficulty: hard\n")[0]["difficulty"] == "hard"


def test_update_keeps_the_golden_when_the_run_fails():
    before = written()
    save("a.yaml", SLOWER, STALLS)
    assert "golden not written" in opents("test", ".", "--update", status=1).stdout
    assert [json.loads(line) for line in GOLDEN.read_bytes().splitlines()] == before


def test_update_refuses_a_difficulty_that_no_golden_records():
    save("a.yaml", CONVOY, FINISHES)
    output = opents("test", ".", "--update", "--difficulty", "hard", status=2).stdout
    assert "would write nothing" in output and not GOLDEN.exists()
    opents("test", ".", "--update", "--difficulty", "all")
    assert GOLDEN.exists()


def test_the_golden_of_a_renamed_scenario_fails_until_it_follows():
    written(CONVOY + FINISHES)
    opents("run", "a.yaml", "--trace", "scratch.trace")
    Path("a.yaml").rename("b.yaml")
    for options in ([], ["--update"]):
        output = opents("test", ".", *options, status=1).stdout
        assert "a.trace: this golden has no scenario" in output
    GOLDEN.replace("b.trace")
    opents("test", ".")


def test_two_scenarios_cannot_share_a_golden():
    before = written()
    save("a.yml", SLOWER)
    for arguments in (["."], ["a.yml", "--update"]):
        assert "would share the golden" in opents("test", *arguments, status=2).stdout
    assert [json.loads(line) for line in GOLDEN.read_bytes().splitlines()] == before


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_linked_folder_is_tested_once():
    save("tests/a.yaml", CONVOY, FINISHES)
    save("elsewhere/b.yaml", CONVOY, STALLS)
    Path("tests/linked").symlink_to("../elsewhere")
    Path("tests/loop").symlink_to(".")
    assert "1 passed, 1 failed" in opents("test", "tests", status=1).stdout


def test_update_refuses_to_record_a_changed_rule():
    save("a.yaml", CONVOY)
    opents("test", ".", "--update", "--set", "General.Stray=3", status=2)
    assert not GOLDEN.exists()
