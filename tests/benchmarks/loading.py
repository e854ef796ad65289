"""From files to the first turn."""

from benchmarks.figures import Figure, median_and_worst
from benchmarks.inputs import PARSE, WHOLE_RUN
from opents_cli.load.game_data import load_game_data
from opents_cli.load.scenario.reading import read_scenario

# Each times itself in a fresh process, so that imports are left out and no cache is warm.
LOAD = """
import sys, time
from opents_cli import api
start = time.process_time()
api.load(sys.argv[1]).step()
print(time.process_time() - start)
"""
TIMED_PARSE = f"""
import configparser, time
start = time.process_time()
{PARSE}
print(time.process_time() - start)
"""
LARGEST = "Maps/Fan-made/lost_contact.map"


def figures(bench):
    yield from median_and_worst(
        [_loading(bench, file) for file in bench.missions],
        "Loading",
        "configparser parsing the same INI files",
        at_most=1,
    )
    peak = bench.megabytes(bench.opents("run", bench.game / LARGEST, *WHOLE_RUN))
    work = "Peak memory, 27,000 turns of lost_contact"
    yield Figure(work, "200 MB", peak, 200, "MB", at_most=1)


def _loading(bench, file):
    inis = [source.location for source in load_game_data(read_scenario(file).request).files]
    commands = bench.python("-c", LOAD, file), bench.python("-c", TIMED_PARSE, *inis)
    return [min(float(bench.cost(command).output) for _ in range(2)) for command in commands]
