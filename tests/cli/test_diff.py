"""`opents diff`."""

import re

import pytest

from command_line import BLOCKER, CONVOY, opents, save, with_ini


@pytest.fixture(autouse=True)
def _scenarios(_empty_folder):
    save("a.yaml", CONVOY, BLOCKER)
    save("b.yaml", with_ini(CONVOY, "[General]\nCloseEnough=6"), BLOCKER)
    save("wide.ini", "[General]\nCloseEnough=6\n")


@pytest.mark.parametrize(
    "arguments",
    [["b.yaml"], ["--set-b", "General.CloseEnough=6"], ["--rules-b", "wide.ini"], ["b.txt"]],
)
def test_it_gives_the_first_divergence_then_each_team(arguments):
    opents("run", "b.yaml", "--trace", "b.txt")
    output = opents("diff", "a.yaml", *arguments, status=1).stdout
    parts = [
        r"First divergence, on turn \d+",
        'convoy "Supply convoy"',
        "A  finished",
        "B  stalled on line 0",
        r"reaches line 1 +A  turn \d+ +B  never",
    ]
    assert re.search(".*".join(parts), output, re.DOTALL)


def test_traces_are_compared_in_the_detail_that_both_have():
    opents("test", "a.yaml", "--update")
    opents("run", "a.yaml", "--trace", "full.jsonl")
    opents("run", "a.yaml", "--trace", "story.jsonl", "--detail", "story")
    assert "level of transitions" in opents("diff", "a.trace", "full.jsonl").stdout
    assert "level of story" in opents("diff", "a.trace", "story.jsonl").stdout
    assert "level of steps" in opents("diff", "a.yaml", "full.jsonl").stdout


def test_a_team_that_only_one_side_has_is_named():
    save("c.yaml", CONVOY.replace("teams:\n  convoy: {type: Convoy}\n", ""), BLOCKER)
    assert "B  never created" in opents("diff", "a.yaml", "c.yaml", status=1).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.yaml"], "Give a second file"),
        (["a.yaml", "gone.trace"], "gone.trace: cannot be read"),
        (["a.trace", "--set-b", "General.Stray=1"], "cannot be run under other rules"),
        (["a.yaml", "--rules-b", "gone.ini"], "gone.ini"),
    ],
)
def test_bad_input(arguments, message):
    assert message in opents("diff", *arguments, status=2).stderr
