"""Checking every mission."""

from benchmarks.figures import Figure
from benchmarks.inputs import PARSE


def figures(bench):
    check = bench.opents("check", *bench.missions)
    parsing, every_core, one_core = bench.best(
        bench.python("-c", PARSE, *bench.missions), check, [*check, "--jobs=1"]
    )
    work, baseline = f"`check` of {len(bench.missions)} missions", "configparser parsing them"
    yield Figure(work, baseline, every_core.seconds, parsing.seconds, at_most=1)
    yield Figure(f"{work}, `--jobs 1`", baseline, one_core.seconds, parsing.seconds)
