"""Actions on teams, houses and objects, and those that destroy."""

import pytest

from harness import assert_passed
from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.catalogue.object_missions import mission_name
from trigger_setups import (
    AT_PEACE,
    GDI,
    NOD,
    after,
    do,
    firings,
    ini,
    position,
    story,
    team,
    trigger,
    when,
)

CAST = """
waypoints: {1: [5, 5], 2: [20, 8]}
objects:
  rifle: {type: E1, house: Nod, cell: [5, 5], tag: Act, mission: Sleep}
  hand: {type: NAHAND, house: Nod, cell: [12, 2], tag: Act}
  other: {type: E1, house: Nod, cell: [27, 1], mission: Harmless, group: 3}
  ours: {type: TRUCKA, house: GDI, cell: [27, 10], mission: Sleep}
"""
SQUAD = team("Squad", ["1,E2"], "11,5", Waypoint="C")


def acted(*effects, rules="", owner="Nod", turns=30, sides=AT_PEACE):
    return story(
        sides, CAST, ini(rules, SQUAD, trigger("Act", after(1), *effects, owner=owner)), turns=turns
    )


def living(played):
    return [actor.id for actor in played.world.actors]


def test_teams_are_created_delivered_and_destroyed():
    played = acted(
        do(actions.CREATE_TEAM, "Squad"),
        do(actions.DESTROY_TEAM, "Squad"),
        do(actions.REINFORCE, "Squad"),
        do(actions.REINFORCE_AT, "Squad", at="B"),
        do(actions.REINFORCE_AT, "Squad", at="1"),
        do(actions.CREATE_TEAM, "Misspelt"),
    )
    assert [(each.id, len(each.members)) for each in played.world.teams] == [
        ("Squad#2", 1),
        ("Squad#3", 1),
    ]
    assert "trigger Act" in played.standing("Squad#1").cause
    assert played.actor("E2#2").distance(played.world.waypoint(1)) < 512


@pytest.mark.parametrize(
    ("effect", "awake"),
    [
        (do(actions.WAKE_ATTACHED), ["rifle"]),
        (do(actions.WAKE_SLEEPERS), ["ours"]),
        (do(actions.WAKE_HARMLESS), ["other"]),
        (do(actions.WAKE_GROUP, 3), ["other"]),
        (do(actions.ALL_ASSIGN_MISSION, 5), ["rifle", "other"]),
        (do(actions.ALL_ASSIGN_MISSION, 99), []),
    ],
)
def test_waking(effect, awake):
    played = acted(effect)
    missions = {
        name: mission_name(played.actor(name).mission) for name in ("rifle", "other", "ours")
    }
    assert [name for name, mission in missions.items() if mission == "Guard"] == awake


@pytest.mark.parametrize(
    ("number", "taken"),
    [(actions.CHANGE_HOUSE, ["rifle", "hand"]), (36, ["rifle", "hand", "other"])],
)
def test_changing_house(number, taken):
    played = acted(do(number, GDI))
    assert [a.id for a in played.world.actors if a.house.id == "GDI"] == [*taken, "ours"]


@pytest.mark.parametrize(("number", "lost"), [(actions.DESTROY_ATTACHED, 1), (115, 0)])
def test_destroying_counts_as_a_loss_and_deleting_does_not(number, lost):
    played = acted(do(number), rules=trigger("Lost", when(events.UNITS_LOST, 1), owner="Nod"))
    assert living(played) == ["other", "ours"]
    assert len(firings(played, "Lost")) == lost


def test_destroying_what_cannot_die_hangs_the_game():
    played = acted(do(32), rules="[NAHAND]\nBridgeRepairHut=yes\nImmune=yes")
    assert "hand" in played.events("crash")[0]["cause"]


def test_destroying_a_harvester_under_a_truce_is_a_crash_that_can_be_expected():
    played = story(
        "objects: {truck: {type: HARV, house: Nod, cell: [5, 5], tag: Act}}",
        "expect: [{crash: false, turn: 14}, {crash: true, turn: 15}]",
        ini("[SpecialFlags]\nHarvesterImmune=yes", trigger("Act", after(1), do(32))),
    )
    assert_passed(played.result)
    assert "HarvesterImmune=yes" in played.events("crash")[0]["cause"]


def test_an_object_that_changes_house_drops_its_orders():
    played = story(
        AT_PEACE,
        "objects: {tank: {type: BGGY, house: Nod, cell: [1, 5], facing: 64, tag: Act}}",
        "events: [{turn: 1, order: tank, move: [28, 5]}]",
        ini(trigger("Act", after(1), do(actions.CHANGE_HOUSE, GDI))),
    )
    tank = played.actor("tank")
    assert (tank.destination, mission_name(tank.mission)) == (None, "Guard")
    assert tank.cell < cell_at(6, 5)


def test_only_one_of_the_five_blasts_of_apply_damage_is_on_the_waypoint():
    rules = "[CombatDamage]\nC4Warhead=Charge\n[Charge]\nSpread=4\n[TRUCKA]\nStrength=400"
    played = story(
        "waypoints: {1: [5, 5]}\nobjects: {truck: {type: TRUCKA, house: Nod, cell: [5, 5]}}",
        ini(rules, trigger("Act", after(1), do(63, 1))),
    )
    assert 220 <= played.actor("truck").health <= 300


def test_selling_and_switching():
    assert "hand" not in living(acted(do(actions.SELL_ATTACHED), turns=200))
    assert not acted(do(actions.TURN_OFF_ATTACHED)).actor("hand").switched_on
    assert acted(do(61), do(actions.TURN_ON_ATTACHED)).actor("hand").switched_on


def test_promotion_and_berserk():
    played = acted(do(actions.MAKE_ELITE), do(actions.GO_BERSERK))
    rifle, other = played.actor("rifle").combat, played.actor("other").combat
    assert (rifle.veterancy, rifle.berserk, other.veterancy, other.berserk) == (200, True, 0, False)


def test_the_group_goes_to_the_object_that_sprang_the_tag():
    played = story(
        CAST,
        "events: [{turn: 5, select: rifle}]",
        ini(trigger("Act", when(events.SELECTED), do(actions.SET_GROUP, 8))),
    )
    assert (played.actor("rifle").group, played.actor("hand").group) == (8, -1)


@pytest.mark.parametrize(("at", "forced", "count"), [("C", 0, 1), ("B", 0, 0), ("B", 1, 1)])
def test_a_structure_needs_room_unless_it_is_forced(at, forced, count):
    played = acted(do(actions.CREATE_STRUCTURE, GDI, at, position("GAPOWR"), forced))
    assert played.world.house_named("GDI").counts.get("GAPOWR", 0) == count


def test_the_switches_of_a_house():
    nod = acted(
        do(actions.PRODUCTION_BEGINS, NOD),
        do(actions.AI_TRIGGERS_BEGIN, NOD),
        do(actions.AI_TRIGGER_RATIO, 35),
        do(actions.BASE_BUILDING, 1),
        do(actions.GIVE_CREDITS, NOD, x=700),
        do(actions.GIVE_CREDITS, NOD, x=-200),
    ).world.house_named("Nod")
    assert nod.production.begun and nod.strategy.base_building and nod.strategy.ai_triggers_on
    assert (nod.strategy.ai_trigger_ratio, nod.economy.credits) == (35, 500)
    stopped = acted(do(actions.AI_TRIGGERS_BEGIN, NOD), do(actions.AI_TRIGGERS_STOP, NOD))
    assert not stopped.world.house_named("Nod").strategy.ai_triggers_on


def test_hunting_and_selling_out():
    assert acted(do(actions.ALL_TO_HUNT, NOD)).world.house_named("Nod").strategy.hunting
    assert "hand" not in living(acted(do(actions.FIRE_SALE, NOD), turns=400))


@pytest.mark.parametrize(
    ("sides", "number", "allied"),
    [
        (AT_PEACE, actions.MAKE_ENEMY, (False, False)),
        (AT_PEACE, actions.MAKE_ENEMY_ONE_WAY, (False, False)),
        ("houses: {Rebels: {}}", actions.MAKE_ALLY, (True, True)),
        ("player: GDI", actions.MAKE_ALLY, (False, False)),
        ("player: GDI", actions.MAKE_ALLY_ONE_WAY, (True, False)),
    ],
)
def test_alliances(sides, number, allied):
    """With no third side, Make ally would leave nobody to fight, and is refused."""
    world = acted(do(number, GDI), sides=sides).world
    nod, gdi = world.house_named("Nod"), world.house_named("GDI")
    assert (nod.is_ally(gdi), gdi.is_ally(nod)) == allied


BLASTS = """
[Weapons]
0=Charge
[Charge]
Damage=900
Warhead=Demolition
[VoxelAnims]
1=Rock
[Rock]
Damage=900
Warhead=Demolition
[General]
IonLightningDamage=900
IonStormWarhead=Demolition
"""


@pytest.mark.parametrize(
    "effect",
    [
        do(actions.EXPLODE, 0, "B"),
        do(actions.APPLY_DAMAGE, 1, "C"),
        do(actions.METEOR_IMPACT, 0, "B"),
        do(actions.LIGHTNING_STRIKE, at="B"),
    ],
)
def test_blasts_kill_what_is_on_the_waypoint(effect):
    assert living(acted(effect, rules=BLASTS)) == ["hand", "other", "ours"]


def test_a_weapon_past_the_list_is_unmodelled():
    played = acted(do(actions.EXPLODE, 500, "B"), rules=BLASTS)
    assert [record["kind"] for record in played.events("unmodelled")] == ["unlisted weapon"]


def test_a_meteor_shower_takes_its_damage_from_the_art(tmp_path):
    meteor = "Damage=900\nWarhead=Demolition\n"
    (tmp_path / "art.ini").write_text(f"[METLARGE]\n{meteor}[METSMALL]\n{meteor}")
    shower = trigger("Act", after(0), *[do(actions.METEOR_SHOWER, 0, "B")] * 3)
    played = story(AT_PEACE, CAST, "art: art.ini", ini(shower), base=tmp_path)
    assert living(played) == ["hand", "other", "ours"]


def storm(rules, *triggers, turns=400):
    return story(
        """
        objects:
          orca: {type: ORCA, house: GDI, cell: [1, 1]}
          parked: {type: ORCA, house: GDI, cell: [1, 10]}
          hover: {type: HVR, house: GDI, cell: [1, 5], facing: 64}
        events: [{turn: 0, order: orca, move: [28, 1]}, {turn: 40, order: hover, move: [9, 5]}]
        """,
        ini(f"[General]\nIonStormWarning=2\n{rules}", *triggers),
        turns=turns,
    )


def weather(played):
    return [cue["turn"] for cue in played.events("cue") if cue["kind"] == "weather"]


def test_a_storm_brings_down_aircraft_and_grounds_hovercraft_until_it_ends():
    calm = "IonLightningFrequency=0"
    begin = trigger("Begin", after(0), do(actions.START_ION_STORM, 10))
    during, later = storm(calm, begin, turns=170), storm(calm, begin, turns=500)
    assert living(during) == ["parked", "hover"]
    assert (during.actor("hover").cell, later.actor("hover").cell) == (cell_at(1, 5), cell_at(9, 5))
    assert weather(later) == [0, 30, 180]


@pytest.mark.parametrize(("stop", "turns"), [(1, [0, 30]), (4, [0, 30, 60])])
def test_a_storm_can_be_stopped_only_once_it_has_broken(stop, turns):
    played = storm(
        "IonLightningFrequency=0",
        trigger("Begin", after(0), do(actions.START_ION_STORM, 100)),
        trigger("Stop", after(stop), do(actions.STOP_ION_STORM)),
    )
    assert weather(played) == turns


def test_aimed_lightning_passes_over_aircraft():
    played = storm(
        "IonLightningFrequency=100\nIonLightningRandomness=0\nIonStormWarhead=Demolition",
        trigger("Begin", after(0), do(actions.START_ION_STORM, 100)),
        turns=900,
    )
    assert living(played) == ["parked"]


def test_an_ambient_step_of_three_hundredths_comes_out_as_two():
    point_oh_three, a_long_time = 1022739087, 1120403456
    played = acted(do(71, point_oh_three), do(72, a_long_time), do(73, 0))
    assert played.world.weather.light == 98
