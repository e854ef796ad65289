"""The manual's page on team mission 11, Do this, a sentence at a time."""

import pytest

from house_setups import team
from team_setups import cause, order, reasons, squad, the, the_squad, thing

OPEN_STATE = 23


def scattered(state, apart, *expect, stray=2):
    """The second member is sent off once the line has begun, and falls idle so many cells away."""
    return squad(
        f"11,{state}",
        "2,BGGY",
        {"first": thing("BGGY", 2, 5), "second": thing("BGGY", 3, 5, facing=64)},
        *expect,
        # Water keeps the averaged cell from mattering: the center is a member or that lake.
        events=[order("second", 10, move=[2 + apart, 5])],
        ini=f"[General]\nStray={stray}\n",
    )


def test_every_gathered_member_is_put_on_the_named_state():
    squad(
        "11,14",
        "1,E1 1,BGGY",
        {"man": thing("E1", 2, 5), "buggy": thing("BGGY", 3, 5)},
        the("man", during=[5, 599], mission="Hunt"),
        the("buggy", during=[5, 599], mission="Hunt"),
    )


def test_the_line_holds_the_team_for_good():
    played = squad(
        "11,5 12,1",
        "1,E1",
        {"man": thing("E1", 2, 5)},
        the_squad(during=[3, 599], script_line=0),
        {"global": 1, "set": False},
    )
    assert "the lines after it never run" in cause(played, "holding")


def test_an_idle_member_beyond_twice_stray_is_sent_to_the_center_and_offered_the_state_later():
    played = scattered(
        OPEN_STATE,
        12,
        the("second", by=300, cell=[14, 5], name="away"),
        the(
            "second",
            after="away",
            between=[1, 30],
            mission="Move",
            **{"not": {"destination": [14, 5]}},
        ),
        the("second", mission="Open", distance={"to": "first", "max": 4}),
    )
    assert "idle and farther than twice Stray, 4, from the center" in reasons(played, "second")[1]


def test_an_idle_member_within_twice_stray_takes_the_state_where_it_stands():
    scattered(OPEN_STATE, 7, the("second", mission="Open", cell=[9, 5]), stray=4)


def test_area_guard_is_handed_out_with_no_recall():
    scattered(10, 12, the("second", mission="Area Guard", cell=[14, 5]))


def test_a_member_with_a_destination_is_passed_over():
    scattered(OPEN_STATE, 12, the("second", during=[11, 100], mission="Move", destination=[14, 5]))


def test_a_member_with_a_target_is_passed_over():
    squad(
        f"11,{OPEN_STATE}",
        "1,E1",
        {"man": thing("E1", 2, 5), "foe": thing("MCV", 5, 5, "GDI")},
        the("man", during=[11, 199], mission="Attack", target="foe"),
        the("man", mission="Open"),
        events=[order("man", 10, attack="foe"), {"turn": 200, "destroy": "foe"}],
    )


def test_a_member_already_on_the_state_is_left_alone():
    played = squad("11,14", "1,E1", {"man": thing("E1", 2, 5)})
    changes = [each["mission"] for each in played.events("object", "man") if "mission" in each]
    assert changes == ["Guard", "Hunt"]


@pytest.mark.parametrize(("state", "rider"), [(5, "active"), (OPEN_STATE, "inside")])
def test_only_guard_leaves_a_member_to_finish_unloading(state, rider):
    squad(
        f"11,{state}",
        "1,APC",
        {
            "apc": thing("APC", 5, 5, facing=64),
            "rider": {"type": "E1", "house": "Nod", "inside": "apc"},
        },
        the("rider", state=rider),
        events=[order("apc", 10, mission="Unload")],
    )


def test_qmove_is_rewritten_to_move_so_that_the_two_numbers_are_interchangeable():
    runs = [squad(f"11,{state}", "1,E1", {"man": thing("E1", 2, 5)}, turns=50) for state in (2, 3)]
    assert runs[0].events("object") == runs[1].events("object")
    assert {each.get("mission") for each in runs[1].events("object")} == {"Guard", "Move"}


def test_a_member_on_deconstruction_takes_no_mission_from_the_player():
    squad(
        "11,18",
        "1,E1",
        {"man": thing("E1", 2, 5)},
        the("man", during=[5, 599], mission="Deconstruction", state="active"),
        events=[order("man", 50, mission="Hunt")],
    )


def test_a_member_on_deconstruction_takes_no_mission_from_a_later_team():
    squad(
        "11,18",
        "1,E1",
        {"man": thing("E1", 2, 5)},
        the("man", team="hunters", mission="Selling"),
        ini=team("Hunters", "1,E1", "11,14", Priority=20) + "[Selling]\nRecruitable=yes\n",
        teams={"hunters": {"type": "Hunters", "turn": 50}},
    )


@pytest.mark.parametrize("state", [0, 11, 12, 13, 17, 19, 21, 22, 23])
def test_a_state_with_no_handling_becomes_the_mission_and_does_nothing(state):
    squad(
        f"11,{state}",
        "1,E1",
        {"man": thing("E1", 2, 5), "foe": thing("TRUCKA", 4, 5, "GDI", turn=10)},
        the("man", during=[5, 599], mission=state, target=None, cell=[2, 5]),
    )


def test_the_line_repeats_until_something_takes_the_members():
    squad(
        "11,5",
        "1,E1",
        {"man": thing("E1", 2, 5)},
        the("man", turn=52, mission="Guard"),
        the_squad(verdict="disbanded"),
        events=[order("man", 50, mission="Sleep")],
        ini=team("Thieves", "1,E1", "11,5", Priority=20),
        teams={"thieves": {"type": "Thieves", "turn": 100}},
    )
