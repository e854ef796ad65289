"""`why --outcome`, `init --win` and `api.find_win`, as a user runs them."""

import json
from pathlib import Path

import pytest

from command_line import opents
from game_files import map_text, write_map
from opents_cli import api
from opents_cli.defs.catalogue import actions, events
from trigger_setups import GDI, after, do, trigger, when

OBJECTS = """
[Infantry]
0=GDI,ENGINEER,256,20,24,0,Guard,0,None,0,-1,0,0,0
1=GDI,E1,256,20,25,0,Guard,0,None,0,-1,0,0,0
[Structures]
0=Nod,NAHAND,256,28,24,0,Door,1,0,1,0,0,None,None,None,0,0
"""
WIN = trigger("Win", when(events.LOCAL_SET, 1), do(actions.WINNER_IS, GDI))
DOOR = trigger("Door", when(events.ENTERED_BY, GDI), do(actions.SET_LOCAL, 1))
DEAD = trigger("Dead", after(5), do(actions.SET_LOCAL, 1), flags="1,1,1,1,0")


@pytest.fixture
def save_map(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENTS_GAME", raising=False)
    return lambda *parts: write_map(Path("My Game"), map_text("".join([OBJECTS, *parts])))


def tree(*arguments):
    lines = opents("why", *arguments).stdout.split("What must happen\n")[1].splitlines()
    return [line.partition("  (test.map")[0] for line in lines]


def test_the_tree_leads_back_to_the_player_and_marks_dead_branches(save_map):
    assert tree(save_map(WIN, DEAD, DOOR), "--outcome", "win") == [
        "  [open] the player wins",
        "    [open] trigger Win fires",
        "      [open] Local is set: 1",
        "        [open] trigger Door fires",
        "          [player] Entered by: GDI: enter NAHAND#1",
        "        or [impossible] trigger Dead fires",
        "          [impossible] it is enabled: nothing does that",
        "          and [waiting] Elapsed Time: 5 seconds: it counts once the trigger is enabled",
    ]


def test_a_dead_setter_gives_no_hope(save_map):
    path = save_map(WIN, DEAD)
    [answer] = json.loads(opents("why", path, "--outcome", "win", "--format", "json").stdout)
    assert answer["status"] == answer["tree"]["branches"][0]["status"] == "impossible"
    assert "trigger Dead" in answer["cause"]
    said = opents("why", path, "--trigger", "Win", "--turn", 10).stdout
    assert "nothing can set it any more: only trigger Dead (which never fires) would" in said
    assert "It can never fire" in said and "can set it." not in said


def test_triggers_that_wait_for_each_other_are_impossible(save_map):
    ring = trigger("Ring", when(events.LOCAL_SET, 1), do(actions.SET_LOCAL, 1))
    said = opents("why", save_map(WIN, ring), "--outcome", "win").stdout
    assert "in a ring" in said and "as above" in said


def test_an_outcome_that_has_come(save_map):
    path = save_map(WIN, DOOR, trigger("Late", after(1), do(actions.LOSER_IS, GDI)))
    said = opents("why", path, "--outcome", "lose", "--outcome", "win", "--turn", 200).stdout
    assert "reached" in said and "already decided, by trigger Late" in said


def test_the_written_win_passes_and_replaces_nothing(save_map):
    path = save_map(WIN, DOOR)
    assert "Wrote test-win.yaml" in opents("init", path, "--win").stdout
    assert "{outcome: win}" in Path("test-win.yaml").read_text()
    opents("test", "test-win.yaml")
    assert "exists already" in opents("init", path, "--win", status=2).output
    assert "not a folder" in opents("init", ".", "--win", status=2).output


def test_without_a_win_it_names_the_condition_and_writes_nothing(save_map):
    said = opents("init", save_map(WIN, DEAD), "--win", status=1).stdout
    assert "test.map cannot be won" in said and "trigger Dead" in said
    said = opents("init", save_map(WIN, DOOR, "[NAHAND]\nCapturable=no"), "--win", status=1).stdout
    assert "for trigger Door: the player has no unit of GDI that can enter NAHAND#1" in said
    assert not list(Path().glob("*.yaml"))


def test_a_soft_lock_comes_with_a_scenario_that_shows_it(save_map):
    said = opents("init", save_map(WIN, DOOR), "--soft-locks", status=1).stdout
    assert "NAHAND#1 is destroyed" in said and "Found 1 soft-lock." in said
    opents("test", "test-win-soft-lock-1.yaml")
    assert "impossible" in opents("why", "test-win-soft-lock-1.yaml", "--outcome", "win").stdout


def test_the_api(save_map):
    found = api.find_win(save_map(WIN, DOOR))
    assert found.won and api.loads(found.scenario).finish().outcome == "win"
    [lock] = found.soft_locks()
    assert lock.certain and api.loads(lock.scenario).finish().passed
    lost = api.find_win(save_map(WIN, DEAD))
    assert (lost.won, lost.scenario, list(lost.soft_locks())) == (False, None, [])
    assert "trigger Dead" in lost.obstacles[0]
