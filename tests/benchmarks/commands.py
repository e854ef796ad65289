"""Every command on 27,000 turns of a median mission."""

import json

from benchmarks.figures import Figure
from benchmarks.inputs import API_RUN, IN_COLOR, MEDIAN, WHOLE_RUN, mission

READ_BOTH_WAYS = """
import json, time
from opents_cli import api
for records in api.read_trace("all.jsonl"), map(json.loads, open("all.jsonl", "rb")):
    start = time.process_time()
    sum(1 for _ in records)
    print(time.process_time() - start)
"""


def figures(bench):
    file = mission(bench, MEDIAN)
    scenario = {"map": str(file), "game": str(bench.game), "turns": 27000, "past_outcome": True}
    (bench.scratch / "mission.yaml").write_text(json.dumps(scenario))
    bench.cost(bench.opents("test", "mission.yaml", "--update"))
    run = bench.opents("run", file, *WHOLE_RUN)
    commands = {
        "`run`": run,
        "`run`, in color as on a terminal": [*IN_COLOR, *run],
        "`run --detail everything`": [*run, "--detail=everything"],
        "`run --format jsonl`": [*run, "--format=jsonl"],
        "`run --html`": [*run, "--html=replay.html"],
        "`test` against a golden": bench.opents("test", "mission.yaml"),
        "`why`": bench.opents("why", file, *WHOLE_RUN),
        "`diff` of 2 runs": bench.opents("diff", file, *WHOLE_RUN, "--set-b=General.Stray=3"),
        "`sweep` of 4 seeds": bench.opents("sweep", file, *WHOLE_RUN, "--seeds=4"),
        "`check`": bench.opents("check", file),
        "`api.run`": bench.python("-c", API_RUN, file),
    }
    quiet, *costs = bench.best([*run, "--quiet"], *commands.values(), rounds=3)
    for work, cost in zip(commands, costs, strict=True):
        goal = 2 if work in ("`run`", "`run --html`", "`test` against a golden") else None
        yield Figure(work, f"`run --quiet` of {MEDIAN}", cost.seconds, quiet.seconds, at_most=goal)

    bench.cost([*run, "--quiet", "--detail=everything", "--verbose", "--trace=all.jsonl"])
    reading, parsing = map(float, bench.cost(bench.python("-c", READ_BOTH_WAYS)).output.split())
    yield Figure("`api.read_trace`, less imports", "`json.loads` of each line", reading, parsing)
