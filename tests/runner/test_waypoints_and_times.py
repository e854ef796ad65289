"""A waypoint does for a cell, and m:ss for a turn."""

import jsonschema
import pytest

from command_line import opents
from harness import check, field, refusal
from opents_cli.load.scenario.schema import scenario_schema

TEMPLATE = """
    turns: {t600}
    waypoints: {{1: [2, 2], 2: [12, 2], 3: [4, 6], 4: [9, 6]}}
    player: Nod
    tunnels: [{{from: {c3}, to: {c4}}}]
    objects:
      a: {{type: BGGY, house: Nod, cell: {c1}, turn: {t15}}}
    events:
      - {{turn: {t30}, order: {{cell: {c1}}}, move: {c2}}}
      - {{when: {{object: a, cell: {c2}}}, delay: {t30}, place: a, cell: {c1}}}
      - {{turn: {t30}, reveal: {c2}}}
    expect:
      - {{object: a, turn: {t30}, destination: {c2}}}
      - {{object: a, by: {t450}, distance: {{to: {c2}, max: 0}}}}
      - {{object: a, during: [{t450}, {t585}], cell: {c1}}}
"""
PLAIN = {"c1": "[2, 2]", "c2": "[12, 2]", "c3": "[4, 6]", "c4": "[9, 6]"}
PLAIN |= {f"t{turn}": turn for turn in (15, 30, 450, 585, 600)}
OTHER = {f"c{number}": f"{{waypoint: {number}}}" for number in (1, 2, 3, 4)}
OTHER |= {"t15": "0:01", "t30": "0:02", "t450": "0:30", "t585": "0:39", "t600": "0:40"}


def test_both_spellings_give_the_same_run():
    plain, other = (check(field(), TEMPLATE.format(**each)) for each in (PLAIN, OTHER))
    assert other.events("object") == plain.events("object")
    assert other.world.terrain.tunnels == plain.world.terrain.tunnels != []
    assert other.result.last_turn == 599


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("events: [{turn: 1, reveal: {waypoint: 7}}]", "there is no waypoint 7"),
        ("tunnels: [{from: {waypoint: 7}, to: [3, 3]}]", "there is no waypoint 7"),
        ("events: [{turn: 1, reveal: {waypoint: x}}]", "waypoint must be a whole number"),
        ("turns: 1:75", "a time m:ss"),
        ("turns: 0:00", "from 1 up to"),
        ("seed: 1:00", "seed must be a whole number"),
    ],
)
def test_a_wrong_one_is_refused(text, message):
    assert message in refusal(field(), "player: GDI\nhouses: {GDI: }", text).message


@pytest.mark.parametrize(("turn", "waypoint"), [("1:30", 1), (5, 1), ("soon", 1), (5, "x")])
def test_the_schema_knows_them(turn, waypoint):
    scenario = {"grid": ".", "events": [{"turn": turn, "reveal": {"waypoint": waypoint}}]}
    is_valid = jsonschema.Draft202012Validator(scenario_schema()).is_valid(scenario)
    assert is_valid == (turn != "soon" and waypoint != "x")


@pytest.mark.parametrize("option", ["run --turns", "run --every", "why --team convoy --turn"])
def test_options_take_a_time(option):
    command, *options = option.split()
    timed, counted, other = (
        opents(command, "scenarios/05-stalled-convoy.yaml", *options, value, status=None).output
        for value in ("0:40", "600", "700")
    )
    assert timed == counted != other
