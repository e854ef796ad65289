"""Running a scenario that is written inside a test."""

from pathlib import Path
from textwrap import dedent

import pytest

from opents_cli.core.problems import InputError
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.reading import parse_scenario, read_scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import MEMBERS

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"


def field(columns=20, rows=8):
    """The `grid` key for open ground, to put in front of a scenario's other keys."""
    return "grid: |\n" + f"  {'.' * columns}\n" * rows


def start(*parts, base=ROOT, detail=MEMBERS, routes=False, **overrides):
    """A Run before its first turn. Each part is scenario text, at any indentation."""
    text = "".join(dedent(part).strip("\n") + "\n" for part in parts)
    return Run(parse_scenario(text, base, Overrides(**overrides)), detail, routes)


class Played:
    """A finished run."""

    def __init__(self, run):
        self.run = run
        self.records = list(run.records())
        self.result = run.result()
        self.world = run.world

    def events(self, event, identifier=None):
        return [
            record
            for record in self.records
            if record["event"] == event and identifier in (None, record.get("id"))
        ]

    def standing(self, team):
        return {standing.id: standing for standing in self.result.standings}[team]

    def actor(self, identifier):
        """An object that still exists."""
        return {actor.id: actor for actor in self.world.actors}[identifier]


def play(*parts, **options):
    return Played(start(*parts, **options))


def check(*parts, **options):
    """Plays a scenario and asserts its `expect`."""
    played = play(*parts, **options)
    assert_passed(played.result)
    return played


def check_file(path):
    assert_passed(Run(read_scenario(path)).result())


def assert_passed(result):
    assert result.expectations, "the scenario expects nothing"
    if result.failures:
        pytest.fail("\n".join(map(str, result.failures)), pytrace=False)


def refusal(*parts, **options):
    """The InputError with which a scenario is turned away."""
    with pytest.raises(InputError) as caught:
        start(*parts, **options)
    return caught.value
