"""The report and the replay of the busiest mission."""

from benchmarks.figures import Figure
from benchmarks.inputs import WHOLE_RUN, mission
from replay.browsing import seek_times

BUSIEST = "gdi9a"
"""Of all the missions, it has the largest replay."""


def figures(bench):
    page = bench.scratch / "replay.html"
    run = bench.opents("run", mission(bench, BUSIEST), *WHOLE_RUN, "--quiet")
    summary = bench.opents("run", mission(bench, BUSIEST), *WHOLE_RUN)
    plain, report, replay = bench.best(run, summary, [*run, "--html", page], rounds=3)
    work = f"`run`, 27,000 turns of {BUSIEST}"
    yield Figure(work, "With `--quiet`", report.seconds, plain.seconds, at_most=2)
    work = f"`run --quiet --html`, 27,000 turns of {BUSIEST}"
    yield Figure(work, "Without `--html`", replay.seconds, plain.seconds, at_most=2)
    yield Figure("Size of the page", "5 MB", page.stat().st_size / 1e6, 5, "MB", at_most=1)
    to_start, to_end = seek_times(page)
    yield Figure("Seeking to the end", "Seeking to the start", to_end, to_start, "ms", at_most=2)
