"""The Python API, beyond the examples of its page."""

import pytest

from harness import ROOT
from opents_cli import api

SCENARIO = ROOT / "tests/runner/frozen/format-1.yaml"


def test_stepping_gives_the_records_of_a_whole_run():
    game, stepped = api.load(SCENARIO), []
    while not game.finished:
        stepped += game.step(7)
    assert stepped == list(api.load(str(SCENARIO)).records())
    assert (game.turn, game.step(), game.finish().passed) == (600, [], True)


def test_teams_and_objects_can_be_read_between_steps():
    game = api.load(SCENARIO)
    assert game.team("relief") == {"id": "relief", "state": "absent", "members": 0}
    game.step(61)
    assert game.team("SENTRIES")["members"] == 1
    assert game.object("buggy")["health"] == 50
    assert [standing.id for standing in game.standings()] == ["sentries", "relief"]


def test_options_stand_in_for_keys():
    game = api.load(SCENARIO, game=ROOT / "rules", difficulty="easy", set={"Hold.0": "5,1"})
    assert game.step()[0]["difficulty"] == "easy"
    assert game.finish().standings[0].verdict == "finished"


def test_the_api_refuses_what_the_command_line_would():
    with pytest.raises(api.InputError, match="easy, normal or hard"):
        api.loads("grid: ..", difficulty="brutal")
    with pytest.raises(api.InputError, match="turns must be"):
        api.loads("grid: ..", turns=0)
    with pytest.raises(TypeError, match="sead"):
        api.loads("grid: ..", sead=1)
