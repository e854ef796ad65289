"""Every command on a small input."""

from benchmarks.figures import Figure
from benchmarks.inputs import API_RUN, IN_COLOR
from benchmarks.processes import ROOT
from opents_cli.load.scenario.reading import read_scenario

SMALL = ROOT / "scenarios" / "08-ambush-trigger.yaml"
"""Of the examples, it takes the median time."""
SLOWEST = ROOT / "scenarios" / "05-stalled-convoy.yaml"
"""Its stuck truck searches for a route on every turn."""
IMPORTS = "import click, yaml, rich.console"
ROUNDS = 15


def figures(bench):
    ai_file = bench.scratch / "ai.ini"
    ai_file.write_text(read_scenario(SMALL).request.ini[0].text)
    run = bench.opents("run", SMALL)
    with_goal = {
        "`run`": run,
        "`run`, with the game's own rules": [*run, "--game", bench.game],
        "`run`, in color as on a terminal": [*IN_COLOR, *run],
        "`run` of the slowest example": bench.opents("run", SLOWEST),
        "`run --format jsonl`": [*run, "--format=jsonl"],
        "`test`": bench.opents("test", SMALL),
        "`api.run`": bench.python("-c", API_RUN, SMALL),
    }
    commands = with_goal | {
        "`run --html`": [*run, "--html=replay.html"],
        "`why`": bench.opents("why", SMALL),
        "`diff`": bench.opents("diff", SMALL, "--set-b=General.CloseEnough=2"),
        "`sweep` of 5 values": bench.opents("sweep", SMALL, "--vary=General.CloseEnough=2,3,4,5,6"),
        "`check` of its team": bench.opents("check", ai_file, "--game", bench.game),
        "`audit` of its team": bench.opents("audit", ai_file, "--game", bench.game),
        "`--version`": bench.opents("--version"),
    }
    imports, *costs = bench.best(bench.python("-c", IMPORTS), *commands.values(), rounds=ROUNDS)
    for work, cost in zip(commands, costs, strict=True):
        goal = 1.5 if work in with_goal else None
        yield Figure(work, f"`{IMPORTS}`", cost.seconds, imports.seconds, at_most=goal)
