"""The search for a win, on small missions: what it finds, and what it may not do."""

import json

import pytest

from game_files import LOW_BRIDGE, LOW_WRECK, WATER_TILE, map_text, write_map
from harness import Played, field, start
from opents_cli.defs.catalogue import actions, events, team_missions
from opents_cli.diagnose.winning.playthrough import play_to_win, winning_scenario
from opents_cli.diagnose.winning.soft_locks import soft_locks
from opents_cli.runner.run import Run
from opents_cli.runner.wording import written
from trigger_setups import AT_WAR, GDI, NOD, after, do, ini, position, team, trigger, when

WIN, LOSE = do(actions.WINNER_IS, GDI), do(actions.LOSER_IS, GDI)
LOCK, UNLOCK = do(actions.LOCK_INPUT), do(actions.UNLOCK_INPUT)
STEPPED_ON = when(events.ENTERED_BY, GDI)
GOAL = trigger("Goal", STEPPED_ON, WIN, cells=[(26, 5)])
RIVER = "grid: |\n" + f"  {'.' * 13}~~~~{'.' * 13}\n" * 12
NO_CREW = "[NAHAND]\nCrewed=no\n[NAPOWR]\nCrewed=no"


def unit(of_type, x=2, y=5, house="GDI", **keys):
    return {"type": of_type, "house": house, "cell": [x, y], **keys}


def mission(*sections, ground=None, more="", **objects):
    parts = ground or field(30, 12), AT_WAR, ini(NO_CREW, *sections), more
    return start(*parts, f"objects: {json.dumps(objects)}", turns=20_000).scenario


def acts(scenario):
    """Those of its win, which must also win when played from the start."""
    won = winning_scenario(scenario)
    assert won is not None, play_to_win(scenario).obstacles
    result = Played(Run(won)).result
    assert (result.outcome, result.failures) == ("win", [])
    return [written(event) for event in won.file.events]


def obstacle(scenario):
    attempt = play_to_win(scenario)
    assert not attempt.is_won
    return "\n".join(attempt.obstacles)


def test_a_unit_arrives_no_sooner_than_it_could_walk():
    scenario = mission(GOAL, man=unit("E1"))
    [step] = acts(scenario)
    assert (step["place"], step["cell"]) == ("man", (26, 5))
    speed = Run(scenario).data.rules.find_type("E1").mobility.speed
    assert step["turn"] >= 24 * 256 // speed


def test_it_stops_on_a_tag_in_its_way():
    line = trigger("Alarm", when(events.CROSSES_COLUMN, GDI), cells=[(10, 0)])
    assert [step["cell"][0] for step in acts(mission(GOAL, line, man=unit("E1")))] == [10, 26]


def test_it_goes_round_a_tag_that_loses_and_cannot_jump_one():
    def mines(rows):
        return trigger("Mines", STEPPED_ON, LOSE, cells=[(10, y) for y in range(rows)])

    assert len(acts(mission(GOAL, mines(9), man=unit("E1")))) == 1
    assert "the mission is lost: trigger Mines" in obstacle(
        mission(GOAL, mines(12), man=unit("E1"))
    )


def test_nothing_is_done_while_input_is_locked():
    cutscene = trigger("Lock", after(0), LOCK), trigger("Unlock", after(100), UNLOCK)
    assert acts(mission(GOAL, *cutscene, man=unit("E1")))[0]["turn"] > 1500 + 24 * 256 // 20
    assert "input stays locked" in obstacle(mission(GOAL, cutscene[0], man=unit("E1")))


def test_a_river_takes_a_transport():
    reason = obstacle(mission(GOAL, ground=RIVER, man=unit("E1")))
    assert "for trigger Goal: no unit of GDI has a route to [26, 5]" in reason
    door = trigger("Door", STEPPED_ON, WIN)
    hand = unit("NAHAND", 24, 3, "Nod", tag="Door")
    steps = acts(mission(door, ground=RIVER, man=unit("ENGINEER"), apc=unit("APC", 5), hand=hand))
    orders = [step.get("enter") or step["mission"] for step in steps if "order" in step]
    assert orders == ["apc", "Unload", "hand"]


def test_a_broken_bridge_takes_an_engineer(tmp_path):
    water = {(x, y): (WATER_TILE, 0, 0) for x in range(23, 26) for y in range(48)}
    bridge = {(23, 24): LOW_BRIDGE, (24, 24): LOW_WRECK, (25, 24): LOW_BRIDGE}
    write_map(tmp_path, map_text("", water, bridge))
    objects = {"hut": unit("NAPOWR", 20, 25, "Neutral"), "man": unit("E1", 18, 22)}

    def scenario(**more):
        goal = trigger("Goal", STEPPED_ON, WIN, cells=[(29, 24)])
        parts = ini("[NAPOWR]\nBridgeRepairHut=yes", goal), f"objects: {json.dumps(objects | more)}"
        return start("map: Maps/test.map", *parts, base=tmp_path).scenario

    assert "has a route" in obstacle(scenario())
    steps = acts(scenario(fixer=unit("ENGINEER", 18, 23)))
    assert [step.get("enter") or step["place"] for step in steps] == ["fixer", "hut", "man"]


def test_an_unarmed_unit_has_a_gate_shot_down_for_it():
    walled = "grid: |\n" + "".join(f"  {'.' * 14}{'#.'[y == 5] * 3}{'.' * 13}\n" for y in range(12))
    objects = {
        "man": unit("ENGINEER"),
        "gate": unit("GAGATE_A", 14, 5, "Nod"),
        "hand": unit("NAHAND", 24, 3, "Nod", tag="Door"),
    }
    door = trigger("Door", STEPPED_ON, WIN)
    assert "has a route" in obstacle(mission(door, ground=walled, **objects))
    steps = acts(mission(door, ground=walled, tank=unit("MMCH", 3, 3), **objects))
    assert {"destroy": "gate", "attacker": "tank"}.items() <= steps[1].items()


def test_building_takes_a_yard_the_prerequisites_and_the_money():
    built = trigger("Built", when(events.BUILD_INFANTRY, position("ENGINEER")), WIN)

    def with_credits(amount):
        return mission(built, more=f"houses: {{GDI: {{credits: {amount}}}}}", mcv=unit("MCV", 9))

    steps = [step.get("build") or step["deploy"] for step in acts(with_credits(5000))]
    assert steps == ["mcv", "GAPOWR", "GAPILE", "ENGINEER"]
    assert "credits" in obstacle(with_credits(400))
    assert "has no working" in obstacle(mission(built, man=unit("E1")))


def test_a_structure_that_only_a_vehicle_becomes():
    exists = trigger("Exists", when(events.STRUCTURE_EXISTS, position("GADPSA")), WIN)
    rules = "[LPST]\nPrerequisite=GAWEAP\nTechLevel=1"
    more = "houses: {GDI: {credits: 5000}}"
    steps = acts(mission(exists, rules, more=more, works=unit("GAWEAP", 8, 3)))
    assert (steps[0]["build"], steps[-1]["deploy"]) == ("LPST", steps[0]["id"])


def test_a_fight_takes_a_weapon():
    wiped = trigger("Wiped", when(events.ALL_DESTROYED, NOD), WIN)
    enemy = unit("TRUCKA", 25, 5, "Nod")
    assert "no unit that can hurt foe" in obstacle(mission(wiped, foe=enemy, car=unit("TRUCKB")))
    assert acts(mission(wiped, foe=enemy, man=unit("E1")))[-1]["attacker"] == "man"


def test_what_must_be_entered_is_spared_until_it_has_been():
    steps = acts(
        mission(
            trigger("Door", STEPPED_ON, do(actions.SET_LOCAL, 1)),
            trigger("Wiped", when(events.ALL_DESTROYED, NOD), when(events.LOCAL_SET, 1), WIN),
            man=unit("ENGINEER"),
            tank=unit("MMCH", 3, 3),
            hand=unit("NAHAND", 24, 3, "Nod", tag="Door"),
            plant=unit("NAPOWR", 24, 8, "Nod"),
        )
    )
    assert [step["destroy"] for step in steps if "destroy" in step] == ["plant"]


def test_it_calls_for_the_reinforcements_that_it_needs():
    steps = acts(
        mission(
            team("Help", ["1,ENGINEER"], House="GDI", Waypoint="A"),
            trigger("Radio", STEPPED_ON, do(actions.REINFORCE_AT, "Help"), cells=[(2, 10)]),
            trigger("Door", STEPPED_ON, WIN),
            more="waypoints: {0: [5, 5]}",
            man=unit("E1"),
            hand=unit("NAHAND", 24, 3, "Nod", tag="Door"),
        )
    )
    assert [step["place"] for step in steps if "place" in step] == ["man", "ENGINEER#1"]


def test_it_waits_for_a_team_and_defends_it():
    lines = f"{team_missions.MOVE_TO_WAYPOINT},0", f"{team_missions.PLAYER_WINS},0"
    steps = acts(
        mission(
            team("Convoy", ["1,TRUCKB"], *lines, House="Neutral"),
            trigger("Go", after(1), do(actions.CREATE_TEAM, "Convoy")),
            more="waypoints: {0: [28, 5]}\nhouses: {GDI: {allies: Neutral}, Nod: {allies: []}}"
            "\nevents: [{turn: 60, order: raider, attack: truck}]",
            truck=unit("TRUCKB", 2, 5, "Neutral"),
            raider=unit("TTNK", 15, 8, "Nod"),
            tank=unit("MMCH", 2, 1),
        )
    )
    assert steps[-1]["destroy"] == "raider"


@pytest.mark.parametrize(
    "event",
    [
        *[when(events.DISCOVERED), when(events.SELECTED), when(events.ATTACKED)],
        *[when(events.HALF_HEALTH), when(events.QUARTER_HEALTH_IN_COMBAT), when(events.DESTROYED)],
        *[when(events.IN_SPOTLIGHT), when(events.HOUSE_DISCOVERED, NOD)],
        *[when(events.NO_FACTORIES), when(events.STRUCTURES_LOST, 2), when(events.LOW_POWER, NOD)],
    ],
)
def test_each_event_has_a_way(event):
    assert acts(
        mission(
            trigger("Win", event, WIN, owner="Nod"),
            tank=unit("MMCH"),
            hand=unit("NAHAND", 25, 2, "Nod", tag="Win"),
            plant=unit("NAPOWR", 25, 8, "Nod"),
        )
    )


def test_a_win_that_allow_win_holds_back_is_worked_for():
    held = trigger("Hold", after(9999), do(actions.ALLOW_WIN)), trigger("Win", after(1), WIN)
    release = trigger("Release", STEPPED_ON, do(actions.DESTROY_TAG, "Hold"), cells=[(26, 5)])
    assert len(acts(mission(*held, release, man=unit("E1")))) == 1


def locks(*sections, **objects):
    attempt = play_to_win(mission(*sections, **objects))
    assert attempt.is_won
    return {lock.mishap: lock for lock in soft_locks(attempt)}


def test_losing_what_must_be_entered_is_a_soft_lock_unless_it_loses():
    objects = {"man": unit("ENGINEER"), "tank": unit("MMCH", 3, 3)}
    objects["hand"] = unit("NAHAND", 24, 3, "Nod", tag="Door")
    [lock] = locks(trigger("Door", STEPPED_ON, WIN), **objects).values()
    assert (lock.mishap, lock.is_certain) == ("hand is destroyed", True)
    assert lock.causes == [
        "Entered by: GDI, for trigger Door: its tag is on no living object or cell"
    ]
    mended = trigger("Door", STEPPED_ON, WIN, link="Razed")
    assert not locks(mended, trigger("Razed", when(events.DESTROYED), LOSE, tag=None), **objects)
    assert not locks(trigger("Door", STEPPED_ON, WIN), trigger("Late", after(900), LOSE), **objects)


def test_losing_the_only_engineer_is_a_possible_soft_lock():
    found = locks(
        trigger("Door", STEPPED_ON, WIN),
        man=unit("ENGINEER"),
        hand=unit("NAHAND", 24, 8, "Nod", tag="Door"),
        guard=unit("E1", 29, 0, "Nod", mission="Sleep"),
    )
    assert not found["man is destroyed"].is_certain


def test_objectives_in_another_order():
    found = locks(
        trigger("First", STEPPED_ON, do(actions.ENABLE_TRIGGER, "Then"), cells=[(2, 10)]),
        trigger("Then", when(events.DESTROYED), WIN, flags="1,1,1,1,0"),
        tank=unit("MMCH"),
        hand=unit("NAHAND", 24, 3, "Nod", tag="Then"),
    )
    [lock] = found.values()
    assert lock.is_certain and "for trigger Then" in lock.causes[0]


def test_capture_for_destroy():
    found = locks(
        trigger("Razed", when(events.DESTROYED_BY_A_HOUSE), WIN, link="Taken"),
        trigger("Taken", STEPPED_ON, tag=None),
        man=unit("ENGINEER"),
        tank=unit("MMCH", 3, 3),
        hand=unit("NAHAND", 24, 3, "Nod", tag="Razed"),
    )
    assert found["hand is captured, not destroyed"].is_certain


def test_a_crate_is_shot_out_of_a_truck_and_collected():
    steps = acts(
        mission(
            "[Basic]\nTruckCrate=yes\n[CrateRules]\nWoodCrateImg=BOX\n[TRUCKB]\nCarriesCrate=yes",
            "[BOX]\nCrate=yes\nCrateTrigger=yes",
            trigger("Win", when(events.ANY_CRATE_PICKED_UP), WIN),
            tank=unit("MMCH"),
            truck=unit("TRUCKB", 25, 5, "Nod"),
        )
    )
    assert steps[-2]["destroy"] == "truck" and steps[-1]["cell"] == (25, 5)


def test_the_tagged_unit_is_the_one_that_is_brought_to_a_waypoint():
    near = trigger("Near", when(events.NEAR_WAYPOINT, 0), WIN)
    objects = {"man": unit("E1", 20), "truck": unit("TRUCKB", tag="Near")}
    [step] = acts(mission(near, more="waypoints: {0: [28, 5]}", **objects))
    assert step["place"] == "truck"


def test_money_is_spent_where_a_trigger_waits_for_that():
    poor = trigger("Poor", when(events.CREDITS_BELOW, 300), WIN)
    more = "houses: {GDI: {credits: 600}}"
    assert all("build" in step for step in acts(mission(poor, more=more, hut=unit("GAPILE"))))


def test_a_skirmish_is_won_by_defeating_the_enemy():
    steps = acts(
        mission(more="mode: skirmish", tank=unit("MMCH"), foe=unit("NAHAND", 24, 3, "Nod"))
    )
    assert steps[-1]["destroy"] == "foe"


def test_a_fight_at_long_odds_says_so():
    foes = {f"foe{y}": unit("TTNK", 28, y, "Nod", mission="Sleep") for y in range(3)}
    wiped = trigger("Wiped", when(events.ALL_DESTROYED, NOD), WIN)
    attempt = play_to_win(mission(wiped, man=unit("E1"), **foes))
    assert attempt.is_won and any("at long odds" in step.remark for step in attempt.game.steps)
