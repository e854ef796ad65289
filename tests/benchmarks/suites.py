"""A whole campaign, on two cores and on one."""

import json
import shutil

from benchmarks.figures import Figure

TURNS = 2700
AUDITED = 8


def figures(bench):
    for file in bench.missions:
        scenario = {"map": str(file), "game": str(bench.game), "turns": TURNS}
        (bench.scratch / f"{file.stem}.yaml").write_text(json.dumps(scenario))
    scenarios = sorted(bench.scratch.glob("*.yaml"))
    bench.cost(bench.opents("test", *scenarios, "--update"))
    edited = shutil.copytree(bench.game, bench.scratch / "edited")
    rules = next(path for path in edited.rglob("*") if path.name.lower() == "rules.ini")
    rules.write_bytes(rules.read_bytes().replace(b"\nStray=2", b"\nStray=3"))
    commands = {
        f"`test` of {len(scenarios)} missions": ["test", *scenarios],
        "`sweep` of 24 seeds": ["sweep", bench.missions[0], "--seeds=24", "--turns=9000"],
        f"`audit` of {AUDITED} missions": ["audit", *bench.missions[:AUDITED]],
        "`diff` of two game folders": ["diff", bench.game, edited, "-k", "nod1", "--turns=900"],
    }
    for work, words in commands.items():
        one, two = (bench.cost(bench.opents(*words, f"--jobs={jobs}")) for jobs in (1, 2))
        yield Figure(work, "`--jobs 1`", two.seconds, one.seconds, faster=1.7)
