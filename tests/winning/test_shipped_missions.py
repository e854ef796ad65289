"""How many shipped missions the search wins, each judged by playing the scenario that it wrote."""

import pytest

from harness import start
from opents_cli import api
from opents_cli.diagnose.winning.routes import flies
from opents_cli.runner.player_acts import Relocate
from opents_cli.runner.schedule import EventSchedule
from opents_cli.sim.engine.copying import copy_state
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.routes import Goal, Search, find_route

WON_AT_LEAST = 38


@pytest.mark.slow
def test_the_missions_that_are_won(shared, monkeypatch):
    perform = EventSchedule._perform

    def perform_if_fair(schedule, item):
        """By the simulation's own route search, which the search for a win does not use."""
        world, act = schedule._world, item.act
        assert not world.triggers.input_locked, item.text
        if isinstance(act, Relocate):
            [unit] = act.objects.all(world)
            goal = Goal(node_of(world.spot(act.cell)))
            assert unit.house.human, item.text
            if not flies(world, unit):
                world, unit = copy_state((world, unit))  # A search leaves its marks.
                route = find_route(world, Search(unit), node_of(unit), goal)
                assert route is not None, item.text
        perform(schedule, item)

    game, lost = shared / "corpus/ts", []
    missions = sorted(game.glob("Maps/Missions/*.map"))
    for path in missions:
        found = api.find_win(path, game=game, base=game)
        if found.won:
            with monkeypatch.context() as patch:
                patch.setattr(EventSchedule, "_perform", perform_if_fair)
                result = start(found.scenario, base=game).result()
            assert (result.outcome, result.failures) == ("win", []), path.name
        else:
            lost.append(path.name)
    assert len(missions) - len(lost) >= WON_AT_LEAST, lost
