"""Testing 200 scenarios on one game folder."""

import json
from itertools import cycle, islice

from benchmarks.figures import Figure

SCENARIOS = 200
TURNS = 300


def figures(bench):
    """The missions in turn, as a mod's own suite would have them, each held to a golden."""
    for seed, file in enumerate(sorted(islice(cycle(bench.missions), SCENARIOS))):
        scenario = {"map": str(file), "game": str(bench.game), "turns": TURNS, "seed": seed}
        (bench.scratch / f"{seed:03}.yaml").write_text(json.dumps(scenario))
    test = bench.opents("test", ".")
    bench.cost([*test, "--update"])
    one, two = bench.best([*test, "--jobs=1"], [*test, "--jobs=2"], rounds=2)
    yield Figure("`test --jobs 2`", "`test --jobs 1`", two.seconds, one.seconds, faster=1.7)
