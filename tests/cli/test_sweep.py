"""`opents sweep`."""

import json
import re

import pytest

from command_line import BLOCKER, CONVOY, FINISHES, opents, save
from opents_cli.regress.sweep import Sample, SweepPoint, findings, parse_axes


def test_it_tabulates_and_finds_the_threshold():
    save("a.yaml", CONVOY, BLOCKER, FINISHES)
    output = opents("sweep", "a.yaml", "--vary", "General.CloseEnough=6,1,2,5").stdout
    assert re.search(r"^6 +0 +none +fail +stalled, line 0$", output, re.M)
    assert re.search(r"^1 +0 +none +pass +finished, turn \d+$", output, re.M)
    assert "convoy finishes up to CloseEnough=2, stalls from 5." in output


def test_json_has_a_row_for_each_combination():
    save("a.yaml", CONVOY, "seed: 4\n")
    varied = ["--vary", "TRUCKB.Speed=3,9", "--vary", "General.Stray=2"]
    rows = json.loads(opents("sweep", "a.yaml", *varied, "--seeds", "2", "--format", "json").stdout)
    assert [(row["settings"]["TRUCKB.Speed"], row["seed"]) for row in rows] == [
        ("3", 4),
        ("3", 5),
        ("9", 4),
        ("9", 5),
    ]
    assert rows[0]["teams"][0]["ended"] > rows[2]["teams"][0]["ended"]


def test_semicolons_part_values_that_hold_commas():
    assert parse_axes(["General.TeamDelays = 1,2; 3,4"]) == {"General.TeamDelays": ["1,2", "3,4"]}


@pytest.mark.parametrize(
    ("runs", "sentence"),
    [
        (
            {"1": "win", "2": "lose", "3": "lose", "10": "win"},
            "wins up to K=1, loses from 2 to 3, wins from 10",
        ),
        ({"yes": "win", "no": "lose"}, "loses with K=no, wins with K=yes"),
        ({"1": "win lose", "2": "win win"}, "wins in 3 of 4 runs, loses in 1 of 4 runs"),
    ],
)
def test_findings_claim_only_what_the_runs_show(runs, sentence):
    samples = [
        Sample(SweepPoint({"S.K": value}, seed), outcome, 0, {}, None, [], [])
        for value, outcomes in runs.items()
        for seed, outcome in enumerate(outcomes.split())
    ]
    assert findings(samples) == [f"the player {sentence}"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "--vary or --seeds"),
        (["--vary", "CloseEnough=1,2"], "is not Section.Key=a,b,c"),
        (["--vary", "A.B=1", "--vary", "A.B=2"], "twice"),
        (["--vary", "A.B=1,2", "--seeds", "10000"], "over the limit"),
        (["--seeds", "2", "--jobs", "2", "--game", "."], "rules.ini"),
    ],
)
def test_bad_input(arguments, message):
    save("a.yaml", CONVOY)
    assert message in opents("sweep", "a.yaml", *arguments, status=2).stderr
