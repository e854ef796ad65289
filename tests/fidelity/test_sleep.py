"""Passing over idle objects, teams, houses and tags must change nothing."""

from itertools import zip_longest

import pytest

from harness import ROOT, SHARED
from house_setups import at, scenario
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import EVERYTHING

EXAMPLES = sorted((ROOT / "scenarios").glob("*.yaml"))
RECORDED = sorted((SHARED / "game" / "recordings").rglob("*.yaml"))


def assert_sleep_changes_nothing(path):
    """Teams sleep more when no trace shows their centers, so that is tried too."""
    scenario = read_scenario(path)
    asleep, unwatched, awake = (Run(scenario, EVERYTHING) for _ in range(3))
    awake.simulation.sleeps = False
    unwatched.world.watches_centers = False
    reference = list(awake.records())
    for with_sleep, without in zip_longest(asleep.records(), reference):
        assert with_sleep == without
    for with_sleep, without in zip_longest(*map(without_centers, [unwatched.records(), reference])):
        assert with_sleep == without


def without_centers(records):
    for record in records:
        kept = {key: value for key, value in record.items() if key != "center"}
        if kept.keys() != {"turn", "event", "id"}:
            yield kept


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example(path):
    assert_sleep_changes_nothing(path)


def test_two_computers_that_build_and_harvest(tmp_path):
    rows = ["." * 50] * 20 + ["t" * 50] + ["." * 50] * 19
    objects = {"red": at("MCV", 12, 10), "gold": at("MCV", 38, 30, "GDI")}
    rich = {"credits": 9000, "ai_triggers": False}
    keys = {"grid": "\n".join(rows), "mode": "skirmish", "player": "none", "turns": 6000}
    path = tmp_path / "match.yaml"
    path.write_text(scenario(objects=objects, nod=rich, gdi=rich, **keys))
    assert_sleep_changes_nothing(path)


@pytest.mark.slow
@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_a_real_mission_or_probe(path):
    assert_sleep_changes_nothing(path)


def test_there_are_real_missions(shared):
    assert len(RECORDED) > 100
