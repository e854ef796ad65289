"""Both builds give the same bytes, each under a hash seed of its own."""

import pytest

from harness import ROOT, SHARED
from install.installed import BUILDS, output_of

SCENARIOS = [
    *sorted(ROOT.glob("scenarios/*.yaml")),
    *sorted(SHARED.glob("conformance/**/*.yaml")),
]
MAPS = [
    *[("Missions/gdi1a", "easy"), ("Missions/gdi5b", "normal"), ("Missions/gdi9a", "hard")],
    *[("Missions/nod2a", "hard"), ("Missions/nod7a", "easy"), ("Missions/nod12a", "normal")],
    *[("Fan-made/cold_war", "normal"), ("Multiplayer/tunnel", "normal")],
]


def assert_same(builds, *arguments):
    compiled, pure = [
        output_of(builds, build, *arguments, hash_seed=seed, statuses=(0, 1)).splitlines(True)
        for seed, build in enumerate(BUILDS, 1)
    ]
    assert compiled
    # Line by line, so that a failure shows the first difference and no more.
    for one, other in zip(compiled, pure, strict=True):
        assert one == other


def assert_same_trace(builds, file, *options):
    assert_same(builds, "run", file, "--format=jsonl", "--detail=everything", "-v", *options)


@pytest.mark.parametrize("file", SCENARIOS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_scenario(builds, file):
    assert_same_trace(builds, file)


@pytest.mark.parametrize(("name", "difficulty"), MAPS)
def test_a_real_map(builds, shared, name, difficulty):
    file = shared / f"corpus/ts/Maps/{name}.map"
    assert_same_trace(builds, file, "--turns=9000", "--past-outcome", f"--difficulty={difficulty}")


def test_four_computers(builds, shared):
    file = shared / "corpus/ts/Maps/Multiplayer/terrace.map"
    assert_same_trace(builds, file, "--turns=13500", "--player=none", "--computers=all")


@pytest.mark.parametrize("command", ["audit", "check", "why"])
def test_a_diagnosis(builds, shared, command):
    assert_same(builds, command, shared / "corpus/ts/Maps/Missions/gdi5b.map", "--format=json")
