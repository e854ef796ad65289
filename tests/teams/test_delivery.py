"""How a reinforcement arrives."""

import pytest

from team_setups import delivered, squad, the, the_squad, thing


def from_the_edge(script, members, *expect, objects=None, kind=None, **keys):
    keys = {"waypoints": {0: [20, 3], 1: [20, 8]}, **keys}
    kind = {"Waypoint": "A", **(kind or {})}
    raised = {"via": "reinforce"}
    return squad(script, members, objects or {}, *expect, raised=raised, kind=kind, **keys)


def test_it_is_free_and_recruits_nobody():
    delivered(
        "11,5",
        "2,E1",
        the("local", team=None),
        the_squad(members=2),
        {"house": "Nod", "credits": 500},
        objects={"local": thing("E1", 3, 4)},
        houses={"Nod": {"credits": 500}},
    )


@pytest.mark.parametrize(("turn", "cell"), [(0, [2, 4]), (1, [2, 6]), (2, [3, 4]), (7, [4, 5])])
def test_at_a_waypoint_that_is_taken_the_turn_picks_a_cell_beside_it(turn, cell):
    raised = {"via": "reinforce", "waypoint": 0, "turn": turn}
    objects = {"squatter": thing("E1", 3, 5)}
    arrival = the("E2#1", turn=turn, cell=cell)
    squad("11,5", "1,E2", objects, arrival, raised=raised, waypoints={0: [3, 5]}, turns=9)


def test_a_waypoint_just_off_the_map_serves_all_the_same():
    ini = "[Waypoints]\n0=5032\n"
    raised, kind = {"via": "reinforce"}, {"Waypoint": "A", "Droppod": "yes"}
    landed = the("E1#1", distance={"to": [29, 5], "max": 3}, state="active")
    squad("11,5", "1,E1", {}, landed, raised=raised, kind=kind, ini=ini, turns=99)


@pytest.mark.parametrize("of_type", ["E1", "BGGY", "ORCA"])
def test_otherwise_it_comes_in_from_the_edge(of_type):
    name = f"{of_type}#1"
    from_the_edge("3,1", f"1,{of_type}", the(name, turn=0, cell=[20, 0]), the(name, cell=[20, 8]))


@pytest.mark.parametrize(
    ("edge", "axis", "line"), [("North", 1, 0), ("East", 0, 29), ("South", 1, 10), ("West", 0, 0)]
)
def test_with_no_waypoint_it_comes_in_on_its_houses_edge(edge, axis, line):
    ini = f"[Houses]\n0=GDI\n1=Nod\n[Nod]\nEdge={edge}\n"
    played = squad("11,5", "1,BGGY", {}, raised={"via": "reinforce"}, ini=ini, turns=1)
    assert played.events("object", "BGGY#1")[0]["cell"][axis] == line


def test_members_with_no_cell_to_arrive_at_are_lost():
    played = delivered("11,5", "2,BGGY", grid=["~" * 30] * 11)
    assert not played.world.actors
    assert "no cell to arrive at" in played.standing("squad").cause


PODS = "[General]\nDropPodHeight=2000\nDropPodSpeed=75\nDropPodAngle=0.79\n"


def test_pods_slant_down_in_a_row_and_landing_takes_a_member_off_the_team():
    """The game's figures: from seven cells east, and down after 27 turns."""
    from_the_edge(
        "3,1",
        "2,E1",
        the("E1#2", turn=0, cell=[27, 3]),
        the("E1#2", turn=26, team="squad"),
        the("E1#2", turn=27, team=None, cell=[20, 3]),
        the("E1#1", cell=[20, 2], mission="Guard"),
        the_squad(verdict="disbanded"),
        kind={"Droppod": "yes"},
        ini=PODS,
    )


def test_only_infantry_alone_come_by_drop_pod():
    from_the_edge("5,99", "1,E1 1,BGGY", the("E1#1", turn=0, cell=[20, 0]), kind={"Droppod": "yes"})


def test_a_pod_fires_at_where_it_will_land():
    gun = "[General]\nDropPodWeapon=Gun\n[Gun]\nDamage=9\nWarhead=Wide\n[Wide]\nSpread=40\n"
    objects = {"shed": thing("NAPOWR", 21, 3, "GDI")}
    hurt = the("shed", turn=10, health={"max": 99})
    from_the_edge("5,9", "1,E1", hurt, objects=objects, kind={"Droppod": "yes"}, ini=PODS + gun)


def test_a_pod_that_comes_down_on_a_structure_kills_its_passenger():
    objects = {"shed": thing("NAPOWR", 20, 1)}
    lost, landed = the("E1#1", state="gone"), the("E1#2", state="active")
    from_the_edge("5,9", "2,E1", lost, landed, objects=objects, kind={"Droppod": "yes"})


@pytest.mark.parametrize(("members", "burrows"), [("1,SAPC", True), ("1,SAPC 1,APC", False)])
def test_a_group_surfaces_at_the_waypoint_only_if_all_of_it_burrows(members, burrows):
    arrival = the("SAPC#1", turn=0, cell=[20, 3 if burrows else 0])
    played = from_the_edge("3,0", members, arrival, turns=2)
    assert (played.actor("SAPC#1").altitude < 0) == burrows


@pytest.mark.parametrize("script", ["3,1", "5,3"])
def test_infantry_start_inside_a_structure_beside_the_waypoint_and_walk_out(script):
    hut = {"hut": thing("NAPOWR", 21, 3)}
    played = from_the_edge(script, "1,E1", the("E1#1", turn=0, cell=[21, 4]), objects=hut)
    assert played.actor("E1#1").cell not in played.world.space.structures


def test_infantry_climb_out_of_a_transport_beside_the_waypoint():
    from_the_edge(
        "5,99",
        "2,E1",
        the("E1#1", turn=0, state="inside"),
        the("E1#1", state="active", distance={"to": "apc", "max": 2.5}),
        objects={"apc": thing("APC", 21, 3)},
    )


def test_a_transport_takes_the_whole_group_aboard_whatever_its_size():
    played = delivered("5,99", "7,E1 1,BGGY 1,APC", turns=5)
    assert len(played.actor("APC#1").passengers) == 8


@pytest.mark.parametrize(("level", "veterancy"), [(0, -25), (1, 0), (2, 100), (3, 200)])
def test_veteran_level_ranks_reinforcements_but_not_recruits(level, veterancy):
    kind = {"VeteranLevel": level}
    assert delivered("5,9", "1,E1", kind=kind).actor("E1#1").combat.veterancy == veterancy
    recruited = squad("5,9", "1,E1", {"one": thing("E1", 1, 1)}, kind=kind)
    assert recruited.actor("one").combat.veterancy == 0


@pytest.mark.parametrize(
    ("members", "kind", "why"),
    [("0,E1", {}, "TaskForce is empty"), ("1,E1", {"House": "<none>"}, "no House")],
)
def test_nothing_is_delivered_and_the_trace_says_why(members, kind, why):
    played = delivered("5,9", members, kind=kind, turns=2)
    assert not played.world.all_teams
    assert why in played.events("no_team")[0]["why"]


def test_an_empty_script_becomes_an_attack_on_waypoint_zero():
    delivered("", "1,BGGY", the_squad(turn=1, mission=1, script_line=0))


@pytest.mark.parametrize("carrier", ["APC", "SAPC", "ORCATRAN"])
def test_every_kind_of_transport_carries_its_passengers_there_and_unloads(carrier):
    delivered(
        "3,1 8,2 11,5",
        f"3,E1 1,{carrier}",
        the("E1#1", turn=100, state="inside"),
        the("E1#1", state="active", team="squad", distance={"to": [20, 5], "max": 3}),
        the(f"{carrier}#1", team=None),
        the_squad(members=3, script_line=2),
        turns=900,
    )


def test_an_air_transport_that_unloads_is_a_loaner_whose_retreat_goes_nowhere():
    delivered("3,1 8,2", "1,E1 1,ORCATRAN", the("ORCATRAN#1", mission="Retreat", cell=[20, 5]))


def test_any_other_air_transport_stays_in_play():
    delivered("3,1", "1,E1 1,ORCATRAN", the("ORCATRAN#1", team=None, mission="Guard"))


def test_a_cell_that_higher_ground_overlaps_on_the_screen_is_passed_over():
    heights = ["0" * 30] * 6 + ["0000" + "1" * 26] * 5
    played = delivered("11,5", "1,BGGY", heights=heights, turns=1)
    assert played.events("object", "BGGY#1")[0]["cell"] == [2, 4]


@pytest.mark.parametrize(("script", "aloft"), [("3,1", False), ("3,1 8,1", True)])
def test_at_a_waypoint_only_a_loaner_arrives_in_the_air(script, aloft):
    played = delivered(script, "1,E1 1,ORCATRAN", turns=1)
    assert (played.actor("ORCATRAN#1").altitude > 100) == aloft


def test_the_last_of_the_task_force_sets_off_first():
    """In GDI's fifth mission, the three at the end of a TaskForce hold up the four before them."""
    grid, raised = ["#" * 12, "." * 12, "#" * 12], {"via": "reinforce", "waypoint": 0}
    waypoints = {0: [1, 1], 1: [10, 1]}
    played = squad("3,1", "3,E1 3,E2", {}, raised=raised, grid=grid, waypoints=waypoints, turns=5)
    assert [actor.type.id for actor in played.world.actors if actor.motion.moving] == ["E2"] * 3
