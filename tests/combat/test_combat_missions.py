"""Guard, Area Guard, Sticky, Hunt, Rescue, Patrol, Capture and Sabotage."""

import pytest

from combat.arena import fight


def test_guard_shoots_what_comes_in_range_and_never_gives_chase():
    fight(
        """
        turns: 600
        objects:
          rifle: {type: E1, house: GDI, cell: [12, 3]}
          truck: {type: TRUCKB, house: Nod, cell: [2, 5]}
        events: [{turn: 0, order: truck, move: [28, 5]}]
        expect:
          - {object: rifle, by: 400, target: truck}
          - {object: rifle, during: [0, 599], cell: [12, 3], mission: Guard}
          - {object: rifle, target: null}
        """
    )


def test_area_guard_goes_out_to_twice_its_range():
    fight(
        """
        objects:
          rifle: {type: E1, house: GDI, cell: [5, 5], mission: Area Guard}
          near: {type: TRUCKA, house: Nod, cell: [10, 5], mission: Sleep}
          far: {type: TRUCKA, house: Nod, cell: [14, 5], mission: Sleep}
        expect:
          - {object: near, state: gone}
          - {object: far, health: 100}
          - {object: rifle, mission: Area Guard, target: null}
        """
    )


def test_area_guard_breaks_off_a_chase_and_goes_home():
    fight(
        """
        objects:
          buggy: {type: BGGY, house: GDI, cell: [2, 5], mission: Area Guard}
          truck: {type: TRUCKB, house: Nod, cell: [8, 5]}
        events: [{turn: 20, order: truck, move: [29, 5]}]
        expect:
          - {object: buggy, by: 400, distance: {to: [2, 5], min: 6}}
          - {object: buggy, cell: [2, 5], target: null}
        """
    )


def test_ambush_does_nothing():
    fight(
        """
        objects:
          rifle: {type: E1, house: GDI, cell: [5, 5], mission: Ambush}
          truck: {type: TRUCKA, house: Nod, cell: [6, 5]}
        expect: [{object: truck, health: 100}]
        """
    )


def test_sticky_shoots_from_where_it_stands():
    fight(
        """
        objects:
          rifle: {type: E1, house: GDI, cell: [5, 5], mission: Sticky}
          truck: {type: TRUCKA, house: Nod, cell: [7, 5], mission: Sleep}
        expect:
          - {object: truck, state: gone}
          - {object: rifle, cell: [5, 5], mission: Sticky}
        """
    )


def test_hunt_kills_everything_that_it_can_get_to_nearest_first():
    fight(
        """
        turns: 1500
        objects:
          buggy: {type: BGGY, house: GDI, cell: [0, 1], mission: Hunt}
          far: {type: TRUCKA, house: Nod, cell: [18, 1], mission: Sleep}
          near: {type: TRUCKA, house: Nod, cell: [9, 2], mission: Sleep}
          island: {type: TRUCKA, house: Nod, cell: [21, 1], mission: Sleep}
        expect:
          - {object: buggy, turn: 1, target: near}
          - {object: far, state: gone}
          - {object: island, health: 100}
          - {object: buggy, mission: Hunt, target: null}
        """,
        grid="grid: |\n" + "  ....................~..\n" * 4,
    )


def test_a_hunting_base_crawler_deploys():
    fight(
        """
        turns: 30
        objects: {mcv: {type: MCV, house: GDI, cell: [5, 5], mission: Hunt}}
        expect: [{object: "GACNST#1", state: active}]
        """
    )


def test_a_hunting_aircraft_attacks():
    fight(
        """
        objects:
          orca: {type: ORCA, house: GDI, cell: [2, 5], mission: Hunt}
          truck: {type: TRUCKA, house: Nod, cell: [25, 5], mission: Sleep}
        expect: [{object: truck, state: gone}]
        """
    )


def test_rescue_clears_its_surroundings_and_then_guards_the_area():
    fight(
        """
        objects:
          buggy: {type: BGGY, house: GDI, cell: [2, 5], mission: Rescue}
          near: {type: TRUCKA, house: Nod, cell: [12, 5], mission: Sleep}
          far: {type: TRUCKA, house: Nod, cell: [25, 5], mission: Sleep}
        expect:
          - {object: near, state: gone}
          - {object: far, health: 100}
          - {object: buggy, mission: Area Guard}
        """
    )


def test_patrol_breaks_off_to_fight_and_returns():
    fight(
        """
        objects:
          buggy: {type: BGGY, house: GDI, cell: [2, 5], mission: Patrol}
          truck: {type: TRUCKA, house: Nod, cell: [9, 5], mission: Sleep}
        expect:
          - {object: truck, state: gone}
          - {object: buggy, cell: [2, 5], mission: Patrol}
        """
    )


def visit(soldier, host, house="Nod", health=100, order="attack"):
    return f"""
objects:
  man: {{type: {soldier}, house: GDI, cell: [2, 5]}}
  host: {{type: {host}, house: {house}, cell: [9, 5], health: {health}}}
events: [{{turn: 0, order: man, {order}: host}}]
"""


@pytest.mark.parametrize(
    ("soldier", "ini", "owner"),
    [
        ("ENGINEER", "", "GDI"),
        ("ENGINEER", "[NAPOWR]\nCapturable=no", "Nod"),
        ("CHAMSPY", "", "Nod"),
    ],
)
def test_whoever_walks_in_is_used_up_and_only_an_engineer_captures(soldier, ini, owner):
    fight(
        visit(soldier, "NAPOWR")
        + f"expect: [{{object: man, state: gone}}, {{object: host, house: {owner}, health: 100}}]",
        ini,
    )


def test_an_engineer_restores_a_structure_of_its_own_side():
    fight(visit("ENGINEER", "GAPOWR", "GDI", 20) + "expect: [{object: host, health: 100}]")


def test_a_hunting_engineer_picks_a_structure_that_it_can_capture():
    fight(
        """
        objects:
          man: {type: ENGINEER, house: GDI, cell: [2, 5], mission: Hunt}
          mast: {type: GADPSA, house: Nod, cell: [5, 5]}
          plant: {type: NAPOWR, house: Nod, cell: [12, 5]}
        expect: [{object: plant, house: GDI}, {object: mast, house: Nod}]
        """
    )


def test_a_hijacker_takes_a_vehicle():
    fight(
        visit("CHAMSPY", "TRUCKA", order="enter") + "expect: [{object: host, house: GDI}]",
        "[CHAMSPY]\nVehicleThief=yes",
    )


def test_a_charge_goes_off_after_c4_delay_and_the_commando_lives():
    played = fight(
        visit("GHOST", "NAPOWR")
        + "expect: [{object: host, state: gone}, {object: man, state: active}]",
        player="GDI",
    )
    (armed,) = [r["turn"] for r in played.events("object", "man") if "charge" in r.get("why", "")]
    assert played.events("object", "host")[-1]["turn"] == armed + 36
