"""Ten times the size."""

import yaml

from benchmarks import workloads
from benchmarks.figures import Figure
from benchmarks.missions import TURNS

WORKLOADS = {
    "Idle objects": (workloads.idle_objects, f"{workloads.OBJECTS}"),
    "Fighting objects, and their ground": (workloads.fighting_objects, f"{workloads.OBJECTS}"),
    "Teams": (workloads.teams, f"{workloads.TEAMS}"),
    "Triggers": (workloads.triggers, f"{workloads.TRIGGERS}"),
    "Map area": (workloads.map_area, "128 by 128 cells"),
}
LONG_MISSION = "Maps/Missions/nod4a.map"
"""Its teams and factories stay busy for as long as it runs."""

# Timed from inside, because the fixed cost of starting Python would flatter every ratio.
PLAY = """
import sys, time
from opents_cli import api

path, clock = sys.argv[1], getattr(time, sys.argv[2])
options = {"turns": int(sys.argv[3]), "past_outcome": True} if sys.argv[3:] else {}
start = clock()
result = api.run(path, **options)
print(clock() - start)
assert result.passed, result.failures
"""


def figures(bench):
    for work, (workload, usual_size) in WORKLOADS.items():
        usual, large = [_playing(bench, _written(bench, workload, scale)) for scale in (1, 10)]
        yield Figure(work, usual_size, *_seconds(bench, large, usual), at_most=12)
    mission, baseline = bench.game / LONG_MISSION, f"{TURNS:,} turns of a mission"
    long, usual = _playing(bench, mission, 10 * TURNS), _playing(bench, mission, TURNS)
    yield Figure("Turns", baseline, *_seconds(bench, long, usual), at_most=12)
    run = bench.opents("run", mission, "--past-outcome", "--format=jsonl")
    peaks = [bench.megabytes([*run, f"--turns={turns}"]) for turns in (10 * TURNS, TURNS)]
    yield Figure("Turns, in peak memory", baseline, *peaks, unit="MB", at_most=1.1)


def _written(bench, workload, scale):
    path = bench.scratch / f"{workload.__name__}-{scale}.yaml"
    path.write_text(yaml.safe_dump(workload(scale), sort_keys=False), encoding="utf-8")
    return path


def _playing(bench, path, *turns):
    return bench.python("-c", PLAY, path, bench.clock, *turns)


def _seconds(bench, *commands, rounds=2):
    """The quickest run of each, as they take turns."""
    times = [[float(bench.cost(command).output) for command in commands] for _ in range(rounds)]
    return [min(runs) for runs in zip(*times, strict=True)]
