"""Each family of events, and the happenings that offer them."""

from dataclasses import replace

import pytest

from harness import Played, field, start
from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.terrain import Bridge
from opents_cli.runner.run import Run
from trigger_setups import (
    AT_PEACE,
    AT_WAR,
    GDI,
    NOD,
    after,
    do,
    explained,
    firings,
    ini,
    position,
    story,
    team,
    trigger,
    when,
)

DRIVE_EAST = """
objects: {car: {type: BGGY, house: Nod, cell: [1, 3], facing: 64}}
events: [{turn: 0, order: car, move: [12, 3]}]
"""
TAGGED_PLANT = """
objects:
  plant: {type: NAPOWR, house: Nod, cell: [24, 4], tag: Watch}
  foe: {type: TRUCKA, house: GDI, cell: [1, 1]}
  fixer: {type: ENGINEER, house: GDI, cell: [1, 9]}
"""


@pytest.mark.parametrize(
    ("event", "house", "cell", "fires"),
    [
        (events.ENTERED_BY, NOD, (6, 3), True),
        (events.ENTERED_BY, -1, (6, 3), True),
        (events.ENTERED_BY, GDI, (6, 3), False),
        (events.ENTERED_BY, NOD, (6, 9), False),
        (events.CROSSES_COLUMN, NOD, (6, 9), True),
        (events.CROSSES_COLUMN, NOD, (20, 3), False),
        (events.CROSSES_ROW, NOD, (25, 3), True),
        (events.CROSSES_ROW, NOD, (6, 9), False),
        (events.ZONE_ENTRY, NOD, (20, 9), True),
        (events.ZONE_ENTRY, NOD, (28, 9), False),
    ],
)
def test_cells_lines_and_zones(event, house, cell, fires):
    walled = "grid: |\n" + f"  {'.' * 26}#...\n" * 12
    watch = ini(trigger("Watch", when(event, house), cells=[cell]))
    played = story(DRIVE_EAST, watch, ground=walled, turns=300)
    assert len(firings(played, "Watch")) == fires


def test_a_row_hides_the_column_that_it_crosses():
    played = story(
        DRIVE_EAST,
        ini(
            trigger("Column", when(events.CROSSES_COLUMN, NOD), cells=[(6, 9)]),
            trigger("Row", when(events.CROSSES_ROW, GDI), cells=[(25, 3)]),
        ),
        turns=300,
    )
    assert played.events("trigger") == []


def test_a_semi_persistent_cell_tag_fires_on_its_last_cell():
    watch = trigger("Watch", when(events.ENTERED_BY, NOD), tag=1, cells=[(3, 3), (9, 3)])
    last = trigger("Last", when(events.CROSSES_COLUMN, NOD), cells=[(9, 9)])
    played = story(DRIVE_EAST, ini(watch, last), turns=300)
    assert firings(played, "Watch") == firings(played, "Last") != []


def test_near_a_waypoint_is_five_cells():
    played = story(
        DRIVE_EAST.replace("facing: 64", "facing: 64, tag: Near"),
        "waypoints: {4: [14, 3]}",
        ini(
            trigger("Near", when(events.NEAR_WAYPOINT, 4)),
            trigger("Nine", when(events.ENTERED_BY, NOD), cells=[(9, 3)]),
        ),
        turns=300,
    )
    assert firings(played, "Near") == firings(played, "Nine") != []


def met_by(*happenings):
    """The events of an object that these what-ifs meet, each tried on a volatile tag."""
    numbers = [kind.number for kind in events.EVENTS if kind.attaches & events.ON_OBJECT]
    timed = ", ".join(f"{{turn: {5 + n}, {text}}}" for n, text in enumerate(happenings))
    rules = "[NAPOWR]\nStrength=100\nCapturable=yes"
    return {
        number
        for number in set(numbers) - {events.ANY_EVENT}
        if story(
            AT_WAR,
            TAGGED_PLANT,
            f"events: [{timed}]",
            ini(rules, trigger("Watch", when(number, GDI))),
            turns=10,
        ).events("trigger")
    }


HIT = {events.ATTACKED, events.ATTACKED_BY, events.FIRST_DAMAGED_IN_COMBAT, events.FIRST_DAMAGED}
SEEN_OR_GONE = {events.DESTROYED, events.DESTROYED_NOT_INFILTRATING}


@pytest.mark.parametrize(
    ("happening", "met"),
    [
        ("damage: plant, amount: 10", {events.FIRST_DAMAGED}),
        ("damage: plant, amount: 10, attacker: foe", HIT),
        ("damage: plant, amount: 60", {events.FIRST_DAMAGED, events.HALF_HEALTH}),
        ("damage: plant, amount: 80", {events.FIRST_DAMAGED, events.QUARTER_HEALTH}),
        (
            "damage: plant, amount: 60, attacker: foe",
            HIT | {events.HALF_HEALTH, events.HALF_HEALTH_IN_COMBAT},
        ),
        ("destroy: plant", SEEN_OR_GONE | {events.FIRST_DAMAGED, events.QUARTER_HEALTH}),
        (
            "destroy: plant, attacker: foe",
            HIT - {events.ATTACKED_BY}
            | SEEN_OR_GONE
            | {events.QUARTER_HEALTH, events.QUARTER_HEALTH_IN_COMBAT}
            | {events.DESTROYED_BY_A_HOUSE, events.DISCOVERED},
        ),
        ("capture: plant, engineer: fixer", SEEN_OR_GONE | {events.ENTERED_BY}),
        ("select: plant", {events.SELECTED}),
        ("spotlight: plant", {events.IN_SPOTLIGHT, events.IN_SPOTLIGHT_REPEATING}),
        ("reveal: plant", {events.DISCOVERED}),
    ],
)
def test_what_happens_to_an_object(happening, met):
    assert met_by(happening) == met


def test_a_capture_is_entered_twice_by_the_taker_and_once_by_the_loser():
    played = story(
        TAGGED_PLANT,
        "events: [{turn: 5, capture: plant, engineer: fixer}]",
        ini(
            trigger("Watch", when(events.ENTERED_BY, GDI), tag=2, link="Loser"),
            trigger("Loser", when(events.ENTERED_BY, NOD), tag=None),
        ),
    )
    assert [record["id"] for record in played.events("trigger")] == ["Watch", "Watch", "Loser"]


@pytest.mark.parametrize(
    ("event", "turns"), [(events.DESTROYED, [5]), (events.DESTROYED_NOT_INFILTRATING, [])]
)
def test_a_soldier_that_is_used_up(event, turns):
    played = story(
        TAGGED_PLANT.replace(", tag: Watch", "").replace("[1, 9]", "[1, 9], tag: Watch"),
        "events: [{turn: 5, capture: plant, engineer: fixer}]",
        ini(trigger("Watch", when(event))),
    )
    assert firings(played, "Watch") == turns


def test_a_transferable_tag_passes_to_what_its_holder_captures():
    played = story(
        TAGGED_PLANT.replace(", tag: Watch", "").replace("[1, 9]", "[1, 9], tag: Watch"),
        "events: [{turn: 5, capture: plant, engineer: fixer}, {turn: 9, select: plant}]",
        ini(trigger("Watch", when(events.SELECTED), flags="0,1,1,1,1")),
    )
    assert firings(played, "Watch") == [9]


def test_a_sale_is_a_destruction_but_not_a_loss():
    played = story(
        TAGGED_PLANT,
        "events: [{turn: 5, sell: plant}]",
        ini(
            trigger("Watch", when(events.DESTROYED)),
            trigger("Lost", when(events.STRUCTURES_LOST, 1), owner="Nod"),
        ),
    )
    assert [record["id"] for record in played.events("trigger")] == ["Watch"]


def test_damage_to_a_base_is_offered_to_the_tags_of_its_house():
    played = story(
        TAGGED_PLANT.replace(", tag: Watch", ""),
        "events: [{turn: 5, damage: plant, amount: 1, attacker: foe}]",
        ini(trigger("Base", when(events.ATTACKED), when(events.ANY_EVENT), owner="Nod")),
    )
    assert firings(played, "Base") == [5]


def test_what_a_house_has_and_has_lost():
    played = story(
        """
        objects:
          barracks: {type: NAHAND, house: Nod, cell: [2, 2]}
          plant: {type: NAPOWR, house: Nod, cell: [8, 2]}
          mast: {type: GADPSA, house: Nod, cell: [14, 2]}
          truck: {type: TRUCKA, house: Nod, cell: [20, 2]}
          orca: {type: ORCA, house: Nod, cell: [26, 8]}
        events:
          - {turn: 10, destroy: truck}
          - {turn: 20, destroy: plant}
          - {turn: 30, destroy: barracks}
          - {turn: 40, destroy: mast}
        """,
        ini(
            *[
                trigger(name, when(number, value), owner="Nod")
                for name, number, value in [
                    ("Pad", events.CREDITS_EXCEED, 99999),
                    ("UnitLost", events.UNITS_LOST, 1),
                    ("Dark", events.LOW_POWER, NOD),
                    ("TwoLost", events.STRUCTURES_LOST, 2),
                    ("NoFactory", events.NO_FACTORIES, 0),
                    ("NoBase", events.ALL_STRUCTURES_DESTROYED, NOD),
                    ("NoUnits", events.ALL_UNITS_DESTROYED, NOD),
                    ("Nothing", events.ALL_DESTROYED, NOD),
                    ("Absent", events.ALL_DESTROYED, 17),
                ]
            ]
        ),
    )
    assert {record["id"]: record["turn"] for record in played.events("trigger")} == {
        "Absent": 0,
        "UnitLost": 10,
        "Dark": 20,
        **dict.fromkeys(["TwoLost", "NoFactory", "NoBase"], 30),
        **dict.fromkeys(["NoUnits", "Nothing"], 40),
    }


def test_credits_are_compared_inclusively():
    played = story(
        "houses: {GDI: {credits: 500}}",
        "events: [{turn: 10, credits: 100, house: GDI}, {turn: 20, credits: -400, house: GDI}]",
        ini(
            trigger("Rich", when(events.CREDITS_EXCEED, 600)),
            trigger("Poor", when(events.CREDITS_BELOW, 200)),
        ),
    )
    assert (firings(played, "Rich"), firings(played, "Poor")) == ([10], [20])


def test_build_events_are_remembered_even_on_a_volatile_tag():
    played = story(
        """
        player: GDI
        houses: {GDI: {credits: 9000}}
        objects: {yard: {type: GACNST, house: GDI, cell: [2, 2]}}
        events:
          - {turn: 10, build: GAPOWR, cell: [6, 2]}
          - {turn: 20, build: GAPILE, cell: [9, 2]}
          - {turn: 30, build: E1, cell: [9, 8]}
        """,
        ini(
            trigger("Yard", when(events.BUILD_STRUCTURE, position("GACNST"))),
            trigger("Rifle", when(events.BUILD_INFANTRY, position("E1"))),
            trigger("Has", when(events.STRUCTURE_EXISTS, position("GAPOWR"))),
            trigger("Both", *[when(19, position(name)) for name in ("GAPOWR", "GAPILE")]),
        ),
    )
    fired = {record["id"]: record["turn"] for record in played.events("trigger")}
    assert fired == {"Has": 10, "Both": 20, "Rifle": 30}


@pytest.mark.parametrize(("script", "turns"), [("11,5", 1), ("5,1", 0)])
def test_an_infantry_team_leaves_the_map_by_dying_but_not_by_finishing(script, turns):
    played = story(
        AT_PEACE,
        """
        waypoints: {1: [5, 5]}
        teams: {squad: {type: Squad, via: reinforce, waypoint: 1}}
        events: [{turn: 80, destroy: {type: E1}}]
        """,
        ini(
            team("Squad", ["1,E1"], script),
            team("Other", ["1,E1"], script),
            trigger("Left", when(events.LEAVES_MAP, "Squad")),
            trigger("OtherLeft", when(events.LEAVES_MAP, "Other")),
        ),
    )
    assert [record["id"] for record in played.events("trigger")] == ["Left"] * turns


def test_the_light_fades_a_step_at_a_time():
    played = story(
        ini(
            "[AudioVisual]\nAmbientChangeRate=.02\nAmbientChangeStep=.1\n[Lighting]\nAmbient=.9",
            trigger("Dusk", after(1), do(actions.SET_LIGHT, 40)),
            trigger("Dim", when(events.LIGHT_AT_MOST, 60), do(actions.SET_LIGHT, 100)),
            trigger("Bright", when(events.LIGHT_AT_LEAST, 100)),
        ),
        turns=200,
    )
    assert (firings(played, "Dim"), firings(played, "Bright")) == ([52], [52 + 4 * 18])


def with_a_bridge(*parts):
    """Grids have no bridges, so this raises a deck over x 10 to 14 of row 5."""
    run = start(field(30, 12), *parts, turns=60)
    span = [cell_at(x, 5) for x in range(10, 15)]
    deck = bytearray(run.data.terrain.deck)
    for cell in span:
        deck[cell] = 4
    terrain = replace(run.data.terrain, bridges=[Bridge(span, is_high=True)], deck=bytes(deck))
    return Played(Run(run.scenario, data=replace(run.data, terrain=terrain)))


def test_a_falling_bridge_springs_the_tags_beside_it_and_kills_what_is_on_it():
    played = with_a_bridge(
        """
        waypoints: {1: [10, 5]}
        objects: {truck: {type: TRUCKA, house: Nod, cell: [2, 2]}}
        events: [{turn: 2, place: truck, cell: [14, 5]}]
        """,
        ini(
            trigger("Bomb", after(1), do(actions.APPLY_DAMAGE, 1), tag=2),
            trigger("Beside", when(events.BRIDGE_DESTROYED), tag=2, cells=[(12, 6)]),
            trigger("Afar", when(events.BRIDGE_DESTROYED), cells=[(20, 5)]),
        ),
    )
    assert (firings(played, "Beside"), firings(played, "Afar")) == ([15], [])
    assert played.world.actors == []


@pytest.mark.parametrize("event", [events.PARALYZED, events.LIMPED])
def test_an_affliction_is_offered_to_the_tag_of_its_victim(event):
    run = start(field(30, 12), TAGGED_PLANT, ini(trigger("Watch", when(event))), turns=5)
    run.advance(2)
    run.world.hooks.afflicted(run.world, run.world.actors[0], event)
    assert firings(Played(run), "Watch") == [3]


def test_passing_under_a_bridge_enters_no_cell():
    played = with_a_bridge(
        """
        objects: {car: {type: BGGY, house: Nod, cell: [12, 4], facing: 128}}
        events: [{turn: 0, order: car, move: [12, 6]}]
        """,
        ini(
            trigger("Under", when(events.ENTERED_BY, NOD), cells=[(12, 5)]),
            trigger("Row", when(events.CROSSES_ROW, NOD), cells=[(2, 5)]),
        ),
    )
    assert [record["id"] for record in played.events("trigger")] == ["Row"]
    assert "under the bridge" in explained(played, "Under")
