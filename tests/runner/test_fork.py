"""A fork has its original's future, and neither affects the other."""

import gc
from types import FunctionType, ModuleType

import pytest

from harness import ROOT, field, start
from opents_cli.core.problems import InputError
from opents_cli.load.request import Overrides
from opents_cli.load.scenario.format import ScenarioEvent, Selector
from opents_cli.load.scenario.reading import read_scenario
from opents_cli.runner.run import Run
from opents_cli.trace.records import EVERYTHING

EXAMPLES = sorted((ROOT / "scenarios").glob("*.yaml"))
TANKS = """
    turns: 200
    objects:
      a: {type: BGGY, house: Nod, cell: [2, 2]}
      b: {type: BGGY, house: Nod, cell: [2, 5]}
"""


def future(run):
    return list(run.records()), run.result()


def reachable(root):
    """By id, as the garbage collector sees it, which owes nothing to the copier."""
    found, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, int | str | type | ModuleType):
            found[id(each)] = each
            is_function = isinstance(each, FunctionType) or type(each) is type(len)
            waiting += [] if is_function else gc.get_referents(each)
    return found


def assert_forks(scenario, turn):
    expected = future(Run(scenario, EVERYTHING))
    run = Run(scenario, EVERYTHING)
    past = list(run.records(turn))
    first = run.fork()
    second = first.fork()
    ours, theirs = reachable(run), reachable(first)
    state = [each for each in ours.values() if ".sim.state." in type(each).__module__]
    shared = {type(each).__name__ for each in state if id(each) in theirs}
    assert shared <= {"SearchTables"}
    for each in (first, run, second):
        records, result = future(each)
        assert past + records == expected[0]
        assert result == expected[1]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_a_fork_of_an_example_has_the_same_future(path):
    scenario = read_scenario(path)
    assert_forks(scenario, scenario.turns // 8)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["gdi1a", "nod1a"])
def test_a_fork_of_a_playthrough_has_the_same_future(shared, name):
    overrides = Overrides(game=(shared / "corpus/ts",))
    assert_forks(read_scenario(ROOT / f"tests/playthroughs/{name}.yaml", overrides), 300)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["gdi4a", "nod7a"])
def test_a_fork_of_a_mission_has_the_same_future(shared, name):
    game = shared / "corpus/ts"
    path = next(path for path in game.rglob("*") if path.name.lower() == f"{name}.map")
    assert_forks(read_scenario(path, Overrides(game=(game,), turns=1200)), 500)


def test_added_events_act_on_the_fork_alone_and_as_if_they_were_written():
    run = start(field(), TANKS)
    past = list(run.records(9))
    fork = run.fork()
    fork.add_events(
        ScenarioEvent(turn=10, order="a", move=(12, 2)),
        ScenarioEvent(turn=90, destroy=Selector(cell=(2, 5))),
    )
    events = "events: [{turn: 10, order: a, move: [12, 2]}, {turn: 90, destroy: {cell: [2, 5]}}]"
    assert past + list(fork.records()) == list(start(field(), TANKS, events).records())
    assert past + list(run.records()) == list(start(field(), TANKS).records())
    assert [len(each.world.actors) for each in (run, fork)] == [2, 1]


def test_an_event_cannot_be_added_to_the_past():
    run = start(field(), TANKS)
    run.advance(9)
    with pytest.raises(InputError, match="still to run"):
        run.add_events(ScenarioEvent(turn=9, destroy="a"))


@pytest.mark.parametrize("make", [lambda run: lambda: run, lambda run: run.records()])
def test_state_that_is_not_plain_data_is_refused(make):
    run = start(field(), TANKS)
    run.world.records.append({"held": make(run)})
    with pytest.raises(TypeError, match="cannot be forked"):
        run.fork()
