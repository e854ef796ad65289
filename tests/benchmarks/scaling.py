"""Ten times the size."""

from benchmarks import workloads
from benchmarks.figures import Figure
from benchmarks.inputs import mission
from benchmarks.missions import TURNS

WORKLOADS = {
    "Idle objects": (workloads.idle_objects, f"{workloads.OBJECTS}"),
    "Fighting objects, and their ground": (workloads.fighting_objects, f"{workloads.OBJECTS}"),
    "Teams": (workloads.teams, f"{workloads.TEAMS}"),
    "Triggers": (workloads.triggers, f"{workloads.TRIGGERS}"),
    "Vehicles in a traffic jam": (workloads.traffic_jam, f"{workloads.JAMMED}"),
    "Map area": (workloads.map_area, "128 by 128 cells"),
}
LONG_MISSIONS = ("nod4a", "gdi3a")
"""The first stays about as busy for as long as it runs. In the second, teams pile up and jam."""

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
        files = [workloads.written(bench, workload, scale) for scale in (1, 10)]
        usual, large = [_playing(bench, file) for file in files]
        yield Figure(work, usual_size, *_seconds(bench, large, usual), at_most=12)
    if bench.build == "compiled":  # Pure Python would take minutes to show the same.
        for name in LONG_MISSIONS:
            yield from _ten_times_the_turns(bench, name)


def _ten_times_the_turns(bench, name):
    file, baseline = mission(bench, name), f"{TURNS:,} turns of {name}"
    long, usual = _playing(bench, file, 10 * TURNS), _playing(bench, file, TURNS)
    yield Figure("Turns", baseline, *_seconds(bench, long, usual, rounds=1), at_most=12)
    run = bench.opents("run", file, "--past-outcome", "--format=jsonl")
    peaks = [bench.megabytes([*run, f"--turns={turns}"]) for turns in (10 * TURNS, TURNS)]
    yield Figure("Turns, in peak memory", baseline, *peaks, unit="MB", at_most=1.1)


def _playing(bench, path, *turns):
    return bench.python("-c", PLAY, path, bench.clock, *turns)


def _seconds(bench, *commands, rounds=2):
    """The quickest run of each, as they take turns."""
    times = [[float(bench.cost(command).output) for command in commands] for _ in range(rounds)]
    return [min(runs) for runs in zip(*times, strict=True)]
