"""Thirty game minutes of four computers."""

from benchmarks.figures import Figure
from benchmarks.inputs import WHOLE_RUN

MAPS = ("g_canyon", "terrace", "tunnel")
"""Those with four starts."""
SECONDS = {"compiled": 10, "pure": 50}
MEGABYTES = 300
MATCH = "player: none\nlobby: {seats: [{side: GDI}, {side: Nod}, {side: GDI}, {side: Nod}]}\n"


def figures(bench):
    runs = [bench.opents("run", _scenario(bench, name), *WHOLE_RUN, "--quiet") for name in MAPS]
    seconds = max(cost.seconds for cost in bench.best(*runs, rounds=1))
    work = f"worst of {len(MAPS)} maps"
    yield Figure(f"Time, {work}", "10 s, or 50 s pure", seconds, SECONDS[bench.build], at_most=1)
    peak = max(map(bench.megabytes, runs))
    yield Figure(f"Peak memory, {work}", f"{MEGABYTES} MB", peak, MEGABYTES, "MB", at_most=1)


def _scenario(bench, name):
    path = bench.scratch / f"{name}.yaml"
    path.write_text(f"map: {bench.game}/Maps/Multiplayer/{name}.map\n{MATCH}", encoding="utf-8")
    return path
