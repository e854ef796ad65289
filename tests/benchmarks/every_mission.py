"""Plays every campaign mission on every difficulty with the player idle, and lists the troubles.

The missions work in the game, so each trouble is either in the map's own data or our fault.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.missions import TURNS
from benchmarks.processes import Bench

DIFFICULTIES = ("easy", "normal", "hard")
EARLY = 900
"""No mission is lost in its first minute by a player who does nothing."""


def options(difficulty, turns=TURNS):
    playing = [f"--difficulty={difficulty}", f"--turns={turns}", "--past-outcome"]
    return [*playing, "--format=jsonl", "--detail=story"]


def troubles(trace):
    """The kind and the details of each, from the text of a trace."""
    for record in map(json.loads, trace.splitlines()):
        turn, event = record["turn"], record["event"]
        if event == "crash":
            yield "Crashes", f"on turn {turn}: {record['cause']}"
        elif event == "outcome" and record["outcome"] == "lose" and turn < EARLY:
            yield "Early losses", f"on turn {turn}"
        elif event == "end":
            for team in record["teams"]:
                if team["verdict"] == "stalled":
                    yield "Stalled teams", f"{team['id']}: {team['cause']}"


def main(builds, game):
    found = {"Tracebacks": [], "Crashes": [], "Early losses": [], "Stalled teams": []}
    with TemporaryDirectory() as scratch:
        bench = Bench("compiled", builds.resolve(), game.resolve(), Path(scratch))
        for mission in bench.missions:
            for difficulty in DIFFICULTIES:
                for kind, details in _play(bench, mission, difficulty):
                    found[kind].append(f"{mission.stem} {difficulty}: {details}")
    print(f"{len(bench.missions)} missions, {len(DIFFICULTIES)} difficulties, {TURNS:,} turns")
    for kind, lines in found.items():
        print(f"\n{kind}: {len(lines)}", *lines, sep="\n  ")
    return 1 if found["Tracebacks"] or not bench.missions else 0


def _play(bench, mission, difficulty):
    try:
        trace = bench.cost(bench.opents("run", mission, *options(difficulty))).output
    except RuntimeError as failure:
        return [("Tracebacks", str(failure))]
    return troubles(trace)


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
