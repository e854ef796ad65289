"""The scenario keys that try a team apart from what would raise it."""

import pytest

from harness import refusal
from house_setups import FIRST_PASS, action_at, ai_trigger, at, riflemen, run, scenario, team
from opents_cli.defs.catalogue.actions import SET_LOCAL

PLOT = (
    team("Guards"),
    ai_trigger("Defend", "Guards"),
    action_at(1, (SET_LOCAL, 1)),
    "[VariableNames]\n0=Armed,1\n1=Alarm,0\n",
)


@pytest.mark.parametrize("triggers", [True, False])
def test_triggers_false_leaves_out_triggers_and_ai_triggers_but_not_variables(triggers):
    played = run(
        *PLOT,
        triggers=triggers,
        objects=riflemen(1),
        expect=[
            {"local": "Armed", "set": True},
            {"local": "Alarm", "set": triggers},
            {
                "team": "Guards",
                "turn": FIRST_PASS + 5,
                **({"members": 1} if triggers else {"state": "absent"}),
            },
        ],
    )
    assert bool(played.events("trigger")) == bool(played.events("ai_trigger")) == triggers


def test_a_trigger_that_is_left_out_cannot_be_named():
    error = refusal(scenario(*PLOT, triggers=False, expect=[{"trigger": "At1", "fired": 0}]))
    assert error.message == "there is no trigger At1"


@pytest.mark.parametrize(("keys", "recruit"), [({}, "theirs"), ({"house": "gdi"}, "ours")])
def test_a_teams_house_owns_it_and_supplies_its_members(keys, recruit):
    objects = {"ours": at("E1", 2, 2, "GDI"), "theirs": at("E1", 36, 20)}
    played = run(
        team("Guards"),
        objects=objects,
        teams={"guards": {"type": "Guards", **keys}},
        expect=[{"object": recruit, "team": "guards"}],
    )
    assert played.events("team", "guards")[0]["house"] == objects[recruit]["house"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"house": "Nodd"}, "there is no house Nodd"),
        ({"house": "GDI", "via": "reinforce"}, "a reinforcement always belongs to its House="),
    ],
)
def test_a_house_that_a_team_cannot_have(keys, message):
    teams = {"guards": {"type": "Guards", **keys}}
    assert refusal(scenario(team("Guards"), teams=teams)).message == message
