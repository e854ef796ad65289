"""Whom the beam of a light tower finds."""

import pytest

from opents_cli.defs.catalogue import actions, events
from trigger_setups import do, firings, ini, story, trigger, when

RULES = """[General]
SpotlightSpeed=.015
SpotlightAcceleration=.0025
SpotlightAngle=.5
[NALASR]
Primary=none
HasSpotlight=yes
"""
FOUND = when(events.IN_SPOTLIGHT_REPEATING)


def watched(cell, *effects, house="GDI", more=""):
    """The tower is one cell large and faces east from [5, 6], so its beam falls on [9, 6]."""
    objects = f"""
        objects:
          tower: {{type: NALASR, house: Nod, cell: [5, 6], facing: 64, tag: Light}}
          plant: {{type: NAPOWR, house: Nod, cell: [0, 0]}}
          truck: {{type: TRUCKA, house: {house}, cell: {cell}}}
    """
    light = trigger("Light", FOUND, *effects, tag=2)
    return firings(story(objects, more, ini(RULES, light)), "Light")


def test_the_beam_swings_left_first_and_comes_back():
    """The turns are those of a recording."""
    assert watched([9, 3]) == [*range(16, 37), *range(110, 120)]
    assert watched([9, 9]) == [*range(63, 84)]


@pytest.mark.parametrize(("cell", "house"), [([9, 6], "Nod"), ([12, 6], "GDI"), ([1, 6], "GDI")])
def test_it_passes_over_friends_and_finds_nobody_off_its_arc(cell, house):
    assert watched(cell, house=house) == []


@pytest.mark.parametrize("behaviour", [0, 2, 3])
def test_only_a_sweeping_beam_finds_anybody(behaviour):
    assert watched([9, 6], do(actions.CHANGE_SPOTLIGHT, behaviour)) == [0]


def test_a_beam_that_loses_its_quarry_sweeps_again():
    moved = """
        events:
          - {turn: 20, place: truck, cell: [25, 6]}
          - {turn: 30, place: truck, cell: [9, 9]}
    """
    assert len(watched([9, 6], do(actions.CHANGE_SPOTLIGHT, 3), more=moved)) == 2
