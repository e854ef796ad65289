"""Thirty game minutes of each campaign mission."""

import sys

from benchmarks.figures import Figure

TURNS = 27_000
GOALS = {"compiled": {"median": 10, "worst": 3}, "pure": {"median": 1}}

TICK_IDLE_PROCESSES = """
import sys, time
from pathlib import Path
import simpy
from opents_cli.load.request import Overrides
from opents_cli.load.scenario import read_scenario
from opents_cli.load.stage import load_stage

def idle(environment):
    while True:
        yield environment.timeout(1)

mission, turns, clock = Path(sys.argv[1]), int(sys.argv[2]), getattr(time, sys.argv[3])
environment = simpy.Environment()
for _ in load_stage(read_scenario(mission, Overrides()).request).placements:
    environment.process(idle(environment))
start = clock()
environment.run(until=turns)
print(clock() - start)
"""


def figures(bench):
    times = {mission.stem: _playing_time(bench, mission) for mission in bench.missions}
    bases = {mission.stem: _simpy_time(bench, mission) for mission in bench.missions}
    ranked = sorted(times, key=lambda name: bases[name] / times[name])
    baseline = "SimPy ticking one idle process per placed object"
    # Of two middle missions the slower one is taken, so that the figure is a real mission's.
    for rank, name in ("median", ranked[(len(ranked) - 1) // 2]), ("worst", ranked[0]):
        print(f"The {rank} mission is {name}", file=sys.stderr)
        goal = GOALS[bench.build].get(rank)
        yield Figure(f"The {rank} mission", baseline, times[name], bases[name], faster=goal or 0)
    yield Figure(f"All {len(times)}", baseline, sum(times.values()), sum(bases.values()), faster=0)


def _playing_time(bench, mission):
    run = bench.opents("run", mission, "--quiet", "--past-outcome")
    # Compiled, playing is quicker than loading, whose jitter would swamp a single measurement.
    rounds = 3 if bench.build == "compiled" else 1
    whole, opening = bench.best([*run, f"--turns={TURNS}"], [*run, "--turns=1"], rounds=rounds)
    return max(whole.seconds - opening.seconds, 0.001)


_simpy_times = {}


def _simpy_time(bench, mission):
    """The ticking alone. Both builds are held to the same measurement."""
    if mission not in _simpy_times:
        command = [sys.executable, "-c", TICK_IDLE_PROCESSES, mission, TURNS, bench.clock]
        _simpy_times[mission] = float(bench.cost(command).output)
    return _simpy_times[mission]
