"""Thirty game minutes of each campaign mission."""

import sys

from benchmarks.figures import Figure, median_and_worst
from benchmarks.workloads import looping_teams, written

TURNS = 27_000
GOALS = {"compiled": (50, 10), "pure": (5, 1.5)}
"""How many times faster the median and the worst mission must be."""

TICK_IDLE_PROCESSES = """
import sys, time
from pathlib import Path
import simpy
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.load.game_data import load_game_data

def idle(environment):
    while True:
        yield environment.timeout(1)

mission, turns, clock = Path(sys.argv[1]), int(sys.argv[2]), getattr(time, sys.argv[3])
environment = simpy.Environment()
scenario = read_scenario(mission)
for _ in [*load_game_data(scenario.request).placements, *scenario.file.objects]:
    environment.process(idle(environment))
start = clock()
environment.run(until=turns)
print(clock() - start)
"""


def figures(bench):
    pairs = [(_playing_time(bench, path), _simpy_time(bench, path)) for path in bench.missions]
    median, worst = GOALS[bench.build]
    work, baseline = f"{TURNS:,} turns", "SimPy ticking one idle process per placed object"
    yield from median_and_worst(pairs, work, baseline, faster=median, worst_faster=worst)
    loop = written(bench, looping_teams, 1)
    times = _playing_time(bench, loop), _simpy_time(bench, loop)
    goal = 10 if bench.build == "compiled" else 0
    yield Figure("40 teams that step a looping script every turn", baseline, *times, faster=goal)


def _playing_time(bench, mission):
    run = bench.opents("run", mission, "--quiet", "--past-outcome")
    # Compiled, playing is quicker than loading, whose jitter would swamp a single measurement.
    rounds = 3 if bench.build == "compiled" else 1
    whole, opening = bench.best([*run, f"--turns={TURNS}"], [*run, "--turns=1"], rounds=rounds)
    return max(whole.seconds - opening.seconds, 0.001)  # Jitter must not make it negative.


_simpy_times = {}


def _simpy_time(bench, mission):
    """The ticking alone. Both builds are held to the same measurement."""
    if mission not in _simpy_times:
        command = [sys.executable, "-c", TICK_IDLE_PROCESSES, mission, TURNS, bench.clock]
        _simpy_times[mission] = float(bench.cost(command).output)
    return _simpy_times[mission]
