"""Auditing a mission."""

from benchmarks.figures import median_and_worst
from benchmarks.inputs import WHOLE_RUN

SAMPLE_STEP = 5


def figures(bench):
    """Every fifth mission in order of name, to keep it to a few minutes."""
    pairs = [_audit_and_run(bench, file) for file in bench.missions[::SAMPLE_STEP]]
    yield from median_and_worst(pairs, "`audit`", "`run` of 27,000 turns", at_most=5)


def _audit_and_run(bench, file):
    commands = bench.opents("audit", file), bench.opents("run", file, *WHOLE_RUN)
    return [bench.cost(command).seconds for command in commands]
