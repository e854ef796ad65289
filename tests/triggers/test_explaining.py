"""Why a trigger has not fired, or will not stop."""

import pytest

from opents_cli.defs.catalogue import actions, events
from trigger_setups import (
    AT_PEACE,
    GDI,
    NOD,
    after,
    do,
    explained,
    firings,
    ini,
    story,
    team,
    trigger,
    when,
)

OFF = "1,1,1,1,0"


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ([trigger("Odd", after(0), owner="Nobody")], "Nobody, is not a house in play"),
        ([trigger("Odd", after(0), flags="0,1,0,1,0")], "left out on normal difficulty"),
        ([trigger("Odd", after(0), tag=None)], "no tag holds it"),
        ([trigger("Odd", when(events.DESTROYED))], "on no object, cell or team"),
        (
            [trigger("Odd", when(events.DESTROYED)), team("Raid", ["1,E1"], Tag="Odd")],
            "comes with team Raid, which has not been raised",
        ),
        ([trigger("Odd", after(0), tag=1)], "semi-persistent and on no object or cell"),
        ([trigger("Odd", after(0), tag=7)], "persistence 7"),
        ([trigger("Odd", after(0), flags=OFF)], "starts switched off, and nothing enables it"),
        (
            [trigger("Odd", after(0), flags=OFF), trigger("Key", after(99), do(53, "Odd"))],
            "can be enabled by trigger Key",
        ),
        (
            [trigger("Odd", after(5)), trigger("Lock", after(1), do(54, "Odd"))],
            "switched off by trigger Lock on turn 15",
        ),
        (
            [trigger("Odd", after(5)), trigger("Axe", after(1), do(12, "Odd"))],
            "trigger Axe destroyed it on turn 15",
        ),
        (
            [trigger("Odd", after(5), link="Rash"), trigger("Rash", after(1), tag=None)],
            "a linked trigger fired and used up their tag on turn 15",
        ),
        ([trigger("Odd", after(0), when(events.LOCAL_SET, 2))], "it waits for Local is set: 2"),
    ],
)
def test_the_end_record_and_the_explanation_name_the_cause(sections, cause):
    played = story(ini(*sections))
    waiting = {each["id"]: each["waiting"] for each in played.records[-1]["triggers"]}
    assert cause in waiting["Odd"]
    assert cause in explained(played, "Odd").splitlines()[0]


@pytest.mark.parametrize(
    ("event", "prospect"),
    [
        (when(events.LOCAL_SET, 2), "trigger Setter or script line 1 of team Raid can set it"),
        (when(events.GLOBAL_SET, 2), "no trigger or script here can set it, but an earlier"),
        (after(60), "the countdown ends on turn 900"),
        (when(events.TIMER_EXPIRED), "the timer is not running"),
        (when(events.ALL_DESTROYED, NOD), "Nod still has truck"),
        (when(events.CREDITS_EXCEED, 50), "GDI has 0 (a scenario can use `credits`)"),
        (when(events.BRIDGE_DESTROYED), "its tag is on no cell"),
        (when(2), "Never met"),
    ],
)
def test_an_unmet_event_says_what_could_meet_it(event, prospect):
    played = story(
        "objects: {truck: {type: TRUCKA, house: Nod, cell: [2, 2], tag: Odd}}",
        ini(
            trigger("Odd", event),
            trigger("Setter", after(99), do(actions.SET_LOCAL, 2)),
            trigger("Caller", after(99), do(4, "Raid")),
            team("Raid", ["1,E1"], "5,1", "39,2"),
        ),
    )
    assert prospect in explained(played, "Odd")


def test_a_persistent_health_event_goes_on_firing_after_a_repair():
    played = story(
        AT_PEACE,
        """
        objects:
          plant: {type: GAPOWR, house: GDI, cell: [8, 4], tag: Hurt}
          fixer: {type: ENGINEER, house: GDI, cell: [5, 4]}
        events: [{turn: 5, damage: plant, amount: 60}, {turn: 10, order: fixer, enter: plant}]
        """,
        ini("[GAPOWR]\nStrength=100", trigger("Hurt", when(events.HALF_HEALTH), after(10), tag=2)),
        turns=700,
    )
    assert played.actor("plant").health == 100
    assert firings(played, "Hurt") == [150, 300, 450, 600]
    assert "remembered from turn 5" in played.events("trigger")[-1]["why"]
    assert "never forgets it, even after a repair" in explained(played, "Hurt")


def crossing(vehicle, *conditions):
    return story(
        f"""
        objects: {{tank: {{type: {vehicle}, house: Nod, cell: [1, 3], facing: 64}}}}
        events: [{{turn: 100, order: tank, move: [12, 3]}}]
        """,
        ini(trigger("Gate", *conditions, cells=[(6, 2), (6, 3), (6, 4)])),
        turns=500,
    )


@pytest.mark.parametrize(
    ("vehicle", "conditions", "cause"),
    [
        ("STNK", [when(events.ENTERED_BY, NOD)], "tank could have sprung it, but it was cloaked"),
        ("BGGY", [when(events.ENTERED_BY, GDI)], "Nod did not meet Entered by: GDI"),
        (
            "BGGY",
            [when(events.ENTERED_BY, NOD), when(events.LOCAL_SET, 1)],
            "Local is set: 1 was not met at that same moment",
        ),
    ],
)
def test_a_crossing_that_fires_nothing(vehicle, conditions, cause):
    played = crossing(vehicle, *conditions)
    assert firings(played, "Gate") == []
    assert cause in explained(played, "Gate")
