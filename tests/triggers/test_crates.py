"""Dropping and collecting crates, and what triggers hear of it."""

import pytest

from opents_cli.defs.catalogue import actions, events
from trigger_setups import AT_PEACE, after, do, firings, ini, story, trigger, when

OBJECTS = """objects:
  truck: {type: BGGY, house: Nod, cell: [9, 3]}
  ours: {type: E1, house: GDI, cell: [2, 2], tag: Mine}
  theirs: {type: E1, house: Nod, cell: [2, 6]}"""


def collect(*rules, collector="ours"):
    return story(
        AT_PEACE,
        ini(
            "[CrateRules]\nWoodCrateImg=BOX\n[BOX]\nCrate=yes\nCrateTrigger=yes",
            "[BGGY]\nCarriesCrate=yes",
            trigger("Any", when(events.ANY_CRATE_PICKED_UP)),
            trigger("Mine", when(events.CRATE_PICKED_UP)),
            *rules,
        ),
        OBJECTS,
        f"events: [{{turn: 20, destroy: truck}}, {{turn: 30, place: {collector}, cell: [9, 3]}}]",
        turns=40,
    )


def test_the_collector_and_the_general_list_hear_of_it():
    played = collect("[Basic]\nTruckCrate=yes")
    assert firings(played, "Mine") == [30]
    assert firings(played, "Any") == [30]  # An event comes before the turn's general list.
    assert not played.world.ground.overlays
    assert "ours reached the crate at [9, 3]" in played.result.unmodelled["crates"]


@pytest.mark.parametrize(
    "rules",
    [
        "[Basic]\nTrainCrate=yes",
        "[Basic]\nTruckCrate=yes\n[BGGY]\nIsTrain=yes",
        "[Basic]\nTruckCrate=yes\n[BOX]\nCrateTrigger=no",
    ],
)
def test_no_trigger_hears_without_the_keys(rules):
    assert not collect(rules).events("trigger")


def test_a_trigger_can_give_trains_their_cargo():
    toggle = trigger("Toggle", after(0), do(actions.TOGGLE_TRAIN_CARGO))
    assert firings(collect("[BGGY]\nIsTrain=yes", toggle), "Mine") == [30]


def test_a_computer_house_leaves_it_lying():
    played = collect("[Basic]\nTruckCrate=yes", collector="theirs")
    assert not played.events("trigger")
    assert played.world.ground.overlays
