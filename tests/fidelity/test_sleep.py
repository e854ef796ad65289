"""Passing over idle objects, teams, houses and tags must change nothing."""

from itertools import zip_longest

import pytest

from harness import ROOT, SHARED
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import EVERYTHING

EXAMPLES = sorted((ROOT / "scenarios").glob("*.yaml"))
RECORDED = sorted((SHARED / "game" / "recordings").rglob("*.yaml"))


def assert_sleep_changes_nothing(path):
    scenario = read_scenario(path)
    asleep, awake = Run(scenario, EVERYTHING), Run(scenario, EVERYTHING)
    awake.simulation.sleeps = False
    for with_sleep, without in zip_longest(asleep.records(), awake.records()):
        assert with_sleep == without


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example(path):
    assert_sleep_changes_nothing(path)


@pytest.mark.slow
@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_a_real_mission_or_probe(path):
    assert_sleep_changes_nothing(path)


def test_there_are_real_missions(shared):
    assert len(RECORDED) > 100
