"""What a team does when a member is hit."""

import pytest

from team_setups import squad, the, the_squad, thing, turn_of

WAYPOINT = [27, 5]
TOUGH = "[TRUCKA]\nStrength=30000\n[BGGY]\nStrength=30000\n[TTNK]\nStrength=30000\n"
FOES = {
    "truck": thing("TRUCKA", 6, 10, "GDI", mission="Harmless"),
    "flyer": thing("ORCA", 1, 10, "GDI", mission="Harmless"),
    "gun": thing("TTNK", 8, 9, "GDI", mission="Sleep"),
    "friend": thing("E1", 1, 1),
}


def hit(attacker, turn=30):
    return {"turn": turn, "damage": "buggy", "amount": 1, "attacker": attacker}


def on_the_move(*expect, events, members="1,BGGY", objects=None, script="3,1", **keys):
    objects = {"buggy": thing("BGGY", 2, 5, facing=64), **FOES, **(objects or {})}
    keys = {"waypoints": {1: WAYPOINT, 2: [8, 9]}, "ini": TOUGH, "turns": 100, **keys}
    return squad(script, members, objects, *expect, events=events, **keys)


def test_it_turns_on_the_attacker_and_takes_up_its_line_afterwards():
    on_the_move(
        the_squad(during=[30, 59], target="truck"),
        the_squad(turn=61, target=WAYPOINT),
        the_squad(verdict="finished"),
        events=[hit("truck"), {"turn": 60, "destroy": "truck"}, {"turn": 60, "destroy": "gun"}],
        turns=600,
    )


def test_reaching_the_attacker_ends_a_move_short_of_its_waypoint():
    on_the_move(
        the_squad(verdict="finished"),
        the("buggy", distance={"to": "truck", "max": 3}),
        events=[hit("truck")],
        objects={"truck": FOES["truck"] | {"cell": [4, 6]}},
    )


@pytest.mark.parametrize(
    ("attacker", "kind"),
    [("friend", {}), ("flyer", {}), ("truck", {"Suicide": "yes"}), (None, {})],
    ids=["an ally", "an aircraft", "Suicide", "nobody"],
)
def test_it_keeps_its_target(attacker, kind):
    event = {key: value for key, value in hit(attacker).items() if value is not None}
    on_the_move(the_squad(during=[3, 99], target=WAYPOINT), events=[event], kind=kind)


@pytest.mark.parametrize(
    ("members", "target"),
    [("1,BGGY 1,TRUCKB", WAYPOINT), ("1,BGGY 1,ORCA", WAYPOINT), ("1,TRUCKB 1,BGGY", "truck")],
)
def test_it_answers_only_if_its_newest_member_is_armed_and_on_the_ground(members, target):
    objects = {"lorry": thing("TRUCKB", 2, 4), "orca": thing("ORCA", 2, 6)}
    expected = the_squad(turn=31, target=target)
    on_the_move(expected, events=[hit("truck")], members=members, objects=objects)


@pytest.mark.parametrize(("x", "target"), [(5, "gun"), (28, "truck")])
def test_it_stays_on_an_armed_target_that_can_reach_its_center(x, target):
    on_the_move(
        the_squad(turn=31, target=target),
        events=[hit("truck")],
        script="1,2",
        objects={"gun": FOES["gun"] | {"cell": [x, 5]}},
        waypoints={2: [x, 5]},
    )


def test_annoyance_keeps_an_armed_target_however_far_off_it_is():
    on_the_move(
        the_squad(during=[3, 99], target="gun"),
        events=[hit("truck")],
        script="1,2",
        objects={"gun": FOES["gun"] | {"cell": [28, 5]}},
        waypoints={2: [28, 5]},
        kind={"Annoyance": "yes"},
    )


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        ({}, "running"),
        ({"Annoyance": "yes"}, "regrouping"),
        ({"Annoyance": "yes", "Suicide": "yes"}, "running"),
    ],
)
def test_annoyance_makes_it_close_ranks_unless_suicide_is_set(kind, state):
    on_the_move(
        the_squad(turn=90, state=state),
        events=[hit("truck", 90)],
        members="1,E3 1,BGGY",
        objects={"slow": thing("E3", 2, 4)},
        kind=kind,
    )


@pytest.mark.parametrize(("suicide", "target"), [("no", "gun"), ("yes", None)])
def test_suicide_keeps_a_member_from_returning_fire(suicide, target):
    expected = the("buggy", turn=30, target=target)
    on_the_move(expected, events=[hit("gun", 25), hit("gun")], kind={"Suicide": suicide})


def test_a_team_that_turns_on_an_attacker_takes_the_target_from_its_member():
    """As recorded: the member answers first, and its team then wipes its orders."""
    on_the_move(
        the("buggy", turn=30, target=None),
        the_squad(turn=30, target="gun"),
        events=[hit("gun")],
    )


@pytest.mark.parametrize(("aggressive", "waits"), [("no", True), ("yes", False)])
def test_aggressive_does_not_wait_for_a_member_that_has_a_target(aggressive, waits):
    played = squad(
        "3,1 11,5",
        "1,BGGY 1,MMCH",
        {
            "buggy": thing("BGGY", 2, 1),
            "walker": thing("MMCH", 2, 3),
            "bait": thing("TRUCKA", 3, 8, "GDI", turn=10),
        },
        waypoints={1: [27, 1]},
        kind={"Aggressive": aggressive},
        ini=TOUGH,
        turns=900,
    )
    assert (turn_of(played, "squad", script_line=1) > 500) == waits


def test_a_member_does_not_go_back_to_attacking_once_its_attacker_is_dead():
    on_the_move(
        the("buggy", during=[70, 599], **{"not": {"mission": "Attack"}}),
        events=[hit("gun", 30), hit("gun", 30), {"turn": 60, "destroy": "gun"}],
        turns=600,
    )


def test_a_team_that_is_still_filling_does_not_turn_on_its_attacker():
    expected = the_squad(during=[0, 99], target=None, state="forming")
    on_the_move(expected, events=[hit("truck")], members="2,BGGY")
