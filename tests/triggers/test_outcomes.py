"""Winning, losing, Allow Win, and defeat in a skirmish."""

import pytest

from opents_cli.defs.catalogue import actions
from trigger_setups import AT_WAR, GDI, NOD, after, do, ini, story, trigger

SAVOUR = 45
WIN, LOSE = do(actions.WINNER_IS, GDI), do(actions.LOSER_IS, GDI)
TWO_SIDES = """
objects:
  ours: {type: TRUCKA, house: GDI, cell: [2, 2]}
  theirs: {type: TRUCKA, house: Nod, cell: [20, 2]}
  base: {type: NAPOWR, house: Nod, cell: [24, 6]}
"""


def ending(*parts, **options):
    played = story(AT_WAR, *parts, turns=400, **options)
    return [(record["outcome"], record["turn"]) for record in played.events("outcome")]


@pytest.mark.parametrize(
    ("effects", "outcome"),
    [
        ([WIN], ("win", 15 + SAVOUR)),
        ([LOSE], ("lose", 15 + SAVOUR)),
        ([do(actions.WINNER_IS, NOD)], ("lose", 15 + SAVOUR)),
        ([do(actions.LOSER_IS, NOD)], ("win", 15 + SAVOUR)),
        ([do(actions.ANNOUNCE_WIN)], ("win", 15)),
        ([do(actions.ANNOUNCE_LOSE)], ("lose", 15)),
        ([do(actions.FORCE_END)], ("win", 15 + SAVOUR)),
        ([WIN, LOSE], ("lose", 15 + SAVOUR)),
        ([LOSE, WIN, do(actions.FORCE_END)], ("lose", 15 + SAVOUR)),
        ([do(actions.DESTROY_HOUSE, NOD)], ("win", 15 + SAVOUR)),
        ([do(actions.DESTROY_HOUSE, GDI)], ("lose", 15 + SAVOUR)),
    ],
)
def test_endings(effects, outcome):
    assert ending(TWO_SIDES, ini(trigger("End", after(1), *effects))) == [outcome]


PERMIT = trigger("Permit", after(2), do(actions.ALLOW_WIN))
VICTORY = trigger("Victory", after(1), WIN)


def test_firing_an_allow_win_tag_leaves_the_win_held():
    assert ending(ini(PERMIT, VICTORY)) == []


def test_a_skirmish_ignores_allow_win():
    assert ending(ini(PERMIT, VICTORY), mode="skirmish") == [("win", 15 + SAVOUR)]


def test_destroying_the_tag_lets_the_win_through_four_seconds_later():
    permit = trigger("Permit", after(999), do(actions.ALLOW_WIN))
    release = trigger("Release", after(10), do(actions.DESTROY_TAG, "Permit"))
    assert ending(ini(permit, VICTORY, release)) == [("win", 150 + 60)]


def test_a_linked_trigger_that_outlives_the_tag_lets_the_win_through():
    permit = trigger("Permit", after(10), do(actions.ALLOW_WIN), link="Spare")
    assert ending(ini(permit, trigger("Spare", after(999), tag=None), VICTORY)) == [("win", 210)]


def test_without_a_player_nobody_wins_and_the_run_says_so():
    played = story(ini(VICTORY))
    assert played.events("outcome") == []
    assert "`player`" in played.events("unmodelled")[0]["text"]


@pytest.mark.parametrize(
    ("short_game", "mode", "outcomes"),
    [
        (actions.SHORT_GAME_OFF, "skirmish", [("win", 100 + SAVOUR)]),
        (actions.SHORT_GAME_ON, "skirmish", [("win", 50 + SAVOUR)]),
        (actions.SHORT_GAME_ON, "campaign", []),
    ],
)
def test_a_skirmish_ends_when_a_side_is_beaten(short_game, mode, outcomes):

    blows = "{turn: 50, destroy: base}" + ", {turn: 100, destroy: theirs}" * (
        short_game == actions.SHORT_GAME_OFF
    )
    played = ending(
        TWO_SIDES.replace("ours: {type: TRUCKA", "ours: {type: MCV"),
        f"events: [{blows}]",
        ini(trigger("Rule", after(0), do(short_game))),
        mode=mode,
    )
    assert played == outcomes
