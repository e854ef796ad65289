"""Each of the 53 team missions."""

import pytest

from house_setups import team
from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue.team_missions import TEAM_MISSIONS
from opents_cli.defs.mobility import CLEAR
from opents_cli.sim.team_missions.table import HANDLERS
from opents_cli.sim.triggers.sight import is_shrouded
from team_setups import (
    cause,
    delivered,
    order,
    reasons,
    squad,
    the,
    the_squad,
    thing,
    turn_of,
)

NEAREST, FARTHEST, GREATEST_THREAT = 2 << 16, 3 << 16, 1 << 16
GAPOWR = 1
FRAIL = "[GAPOWR]\nStrength=30\n[TRUCKA]\nStrength=30\n"


def alone(script, *expect, member="E1", objects=None, **keys):
    objects = {"me": thing(member, 5, 5), **(objects or {})}
    return squad(script, f"1,{member}", objects, *expect, **keys)


def test_every_mission_in_the_catalogue_has_a_handler():
    assert list(HANDLERS) == list(TEAM_MISSIONS) == list(range(53))


def test_00_attack_takes_one_target_of_the_kind_after_another():
    objects = {
        "plant": thing("GAPOWR", 5, 0, "GDI"),
        "near": thing("TRUCKA", 14, 5, "GDI"),
        "far": thing("TRUCKA", 24, 5, "GDI"),
    }
    played = alone(
        "0,5", the("far", state="gone"), member="TTNK", objects=objects, ini=FRAIL, turns=1200
    )
    assert "me finds no vehicles to attack" in reasons(played, "squad")
    assert played.standing("squad").verdict == "finished"


@pytest.mark.parametrize("quarry", [0, 10, -1])
def test_00_attack_with_no_such_quarry_is_skipped(quarry):
    played = alone(f"0,{quarry}", the_squad(by=4, state="ended"))
    assert reasons(played, "squad") == [f"skipped: quarry {quarry} names no kind of target"]


def test_00_attack_ends_with_the_ammunition():
    objects = {"plant": thing("GAPOWR", 9, 5, "GDI")}
    expect = the_squad(verdict="finished"), the("plant", state="active")
    alone("0,2", *expect, member="TTNK", objects=objects, ini="[TTNK]\nAmmo=2\n")


def test_01_attack_waypoint_destroys_what_stands_there():
    alone(
        "1,1",
        the("plant", state="gone"),
        the_squad(verdict="finished"),
        member="TTNK",
        objects={"plant": thing("GAPOWR", 15, 5, "GDI")},
        waypoints={1: [16, 6]},
        ini=FRAIL,
    )


def test_02_berserk_infantry_fire_on_their_own_side():
    objects = {"friend": thing("TRUCKA", 6, 5)}
    alone("2,0 11,5", the("friend", health={"max": 99}), objects=objects, ini="[E1]\nCyborg=yes\n")


def test_03_move_to_waypoint():
    alone("3,1", the("me", cell=[15, 8]), the_squad(verdict="finished"), waypoints={1: [15, 8]})


def test_03_move_settles_for_a_cell_near_a_waypoint_that_is_taken():
    objects = {"plant": thing("NAPOWR", 15, 5)}
    played = alone("3,1", the_squad(verdict="finished"), objects=objects, waypoints={1: [15, 5]})
    assert reasons(played, "squad") == ["me could not stand on [15, 5], so it aims for [15, 4]"]


def test_04_move_to_cell_counts_a_thousand_to_the_row():
    alone("4,8012", the("me", cell=[12, 8]), the_squad(verdict="finished"))


def test_05_guard_counts_seconds():
    played = alone("5,4 11,5")
    assert turn_of(played, "squad", script_line=1) - turn_of(played, "squad", script_line=0) == 61


def test_06_jump_counts_from_one():
    alone("6,3 12,1 11,5", the_squad(script_line=2), {"global": 1, "set": False})


@pytest.mark.parametrize("line", [0, 3])
def test_06_jump_to_no_line_ends_the_team(line):
    assert "which does not exist" in cause(alone(f"6,{line} 11,5"), "finished")


@pytest.mark.parametrize(("mission", "outcome"), [(7, "win"), (23, "lose")])
def test_07_and_23_decide_the_players_game_whoever_owns_the_team(mission, outcome):
    alone(f"{mission},0", {"outcome": outcome}, player="GDI")


@pytest.mark.parametrize(
    ("mode", "rider", "carrier"),
    [
        (0, "squad", "squad"),
        (1, None, "squad"),
        (2, "squad", None),
        (3, None, None),
        (9, "squad", "squad"),
    ],
)
def test_08_unload_releases_by_mode(mode, rider, carrier):
    expect = the("E1#1", state="active", team=rider), the("APC#1", team=carrier)
    delivered(f"8,{mode} 11,5", "1,APC 2,E1", *expect)


def test_08_a_transport_told_to_return_is_released_but_stays():
    played = delivered(
        "3,1 8,0 11,5",
        "1,APC 1,E1",
        the("APC#1", team=None, cell=[20, 5]),
        kind={"TransportsReturnOnUnload": "yes"},
    )
    assert "with no return point left it stays" in reasons(played, "APC#1")[-1]


def test_09_deploy_turns_the_vehicle_into_a_structure_that_is_no_member():
    played = alone(
        "9,0 12,1", the("GACNST#1", cell=[4, 4]), {"global": 1, "set": False}, member="MCV"
    )
    assert "deployed into GACNST#1" in cause(played, "disbanded")


@pytest.mark.parametrize(
    ("key", "facing", "cell"),
    [("Bib", 128, [4, 4]), ("TickTank", 64, [5, 5]), ("Artillary", 0, [5, 5])],
)
def test_09_the_structure_decides_the_facing_and_the_site(key, facing, cell):
    played = alone("9,0", the("GACNST#1", cell=cell), member="MCV", ini=f"[GACNST]\n{key}=yes\n")
    assert played.actor("GACNST#1").facing == facing


def test_09_deploy_clears_friends_off_the_site():
    objects = {"idler": thing("E1", 7, 7)}
    alone("9,0", the("me", state="gone"), member="MCV", objects=objects)


def test_10_follow_friendlies():
    objects = {"ally": thing("TRUCKA", 15, 5, "GDI")}
    houses = {"GDI": {"allies": ["Nod"]}, "Nod": {"allies": ["GDI"]}}
    alone("10,0", the("me", distance={"to": "ally", "max": 2}), objects=objects, houses=houses)


def test_11_do_this():
    alone("11,10", the("me", mission="Area Guard"), the_squad(verdict="holding"))


@pytest.mark.parametrize(("scope", "sets", "clears"), [("global", 12, 38), ("local", 39, 40)])
def test_12_38_39_and_40_set_and_clear_variables(scope, sets, clears):
    other = "local" if scope == "global" else "global"
    alone(
        f"{sets},7 {sets},50 5,2 {clears},7",
        {scope: 7, "turn": 10, "set": True},
        {scope: 7, "set": False},
        {other: 7, "never": {"set": True}},
    )


@pytest.mark.parametrize(
    ("mission", "kind"),
    [
        *[(13, "animation"), (24, "sound"), (25, "sound"), (26, "movie"), (27, "sound")],
        *[(34, "camera"), (50, "animation"), (51, "animation"), (52, "animation")],
    ],
)
def test_13_24_25_26_27_34_50_51_and_52_give_a_cue_and_take_one_turn(mission, kind):
    played = alone(f"{mission},1 11,5")
    assert [cue["kind"] for cue in played.events("cue")] == [kind]
    assert turn_of(played, "squad", script_line=1) == turn_of(played, "squad", script_line=0) + 1


def test_14_load_takes_each_passenger_off_the_team_and_unload_puts_it_back():
    squad(
        "14,0 5,5 8,0 11,5",
        "1,APC 2,E1",
        {"apc": thing("APC", 5, 5), "one": thing("E1", 6, 5), "two": thing("E1", 5, 7)},
        the_squad(by=300, script_line=1, members=1, name="loaded"),
        the("two", after="loaded", turn=0, state="inside", team=None),
        the_squad(script_line=3, members=3),
    )


def test_14_load_without_a_transport_is_skipped():
    assert reasons(alone("14,0"), "squad") == ["skipped: no member is a transport with room"]


def test_15_spy_sends_infiltrators_in():
    objects = {"plant": thing("GAPOWR", 12, 5, "GDI")}
    expect = the("me", by=10, mission="Capture"), the("me", state="gone"), the("plant", health=100)
    alone("15,1", *expect, member="CHAMSPY", objects=objects, waypoints={1: [12, 5]})


def test_16_patrol_breaks_off_to_attack_and_then_goes_on():
    alone(
        "16,1",
        the_squad(by=400, target="foe"),
        the("foe", state="gone"),
        the("me", cell=[25, 5]),
        member="TTNK",
        objects={"foe": thing("TRUCKA", 16, 2, "GDI")},
        waypoints={1: [25, 5]},
        turns=1500,
    )


def test_17_change_script_never_starts_the_new_script():
    played = alone("17,1", {"global": 1, "set": False}, ini=team("Other", "1,E1", "12,1"))
    assert "OtherScript, which the game never starts" in cause(played, "stalled")


def test_18_change_team_hands_over_the_members_that_the_new_type_wants():
    squad(
        "18,1",
        "1,E1 1,BGGY",
        {"man": thing("E1", 5, 5), "buggy": thing("BGGY", 6, 5)},
        the("man", team="Other#1", house="Nod"),
        the("buggy", team=None),
        the_squad(verdict="disbanded"),
        ini=team("Other", "1,E1", "11,5", House="GDI"),
    )


@pytest.mark.parametrize(("script", "afraid"), [("19,0 11,0", True), ("19,0 41,0 11,0", False)])
def test_19_and_41_frighten_and_calm_infantry(script, afraid):
    played = alone(script, turns=10)
    assert (played.actor("me").combat.calm_at > played.world.turn) == afraid


def test_20_change_house_keeps_the_member_on_the_team():
    alone("20,0 11,5", the("me", house="GDI", team="squad"))


def test_20_change_house_to_an_absent_house_changes_nothing():
    alone("20,40 11,5", the("me", house="Nod"))


def test_21_scatter_steps_aside_without_waiting():
    alone(
        "21,0",
        the_squad(turn=4, state="ended"),
        the("me", distance={"to": [5, 5], "min": 1, "max": 1.5}),
    )


def test_22_goto_shroud_heads_for_what_the_player_has_not_seen():
    alone("22,0", the("me", distance={"to": [5, 5], "min": 4}), player="Nod")


def test_22_goto_shroud_ends_at_once_with_none_in_reach():
    alone("36,0 22,0", the_squad(by=5, state="ended"), the("me", cell=[5, 5]), player="Nod")


def test_28_reduce_tiberium_clears_the_members_cell():
    played = alone("28,0", grid=["t" * 10] * 10, turns=10)
    assert played.world.ground.land[cell_at(5, 5)] == CLEAR


def test_29_begin_production_lets_the_house_fill_its_teams():
    alone(
        "29,0",
        {"team": "waiting", "members": 1},
        objects={"school": thing("NAHAND", 12, 2), "plant": thing("NAPOWR", 18, 2)},
        ini=team("Waiting", "1,E3"),
        teams={"waiting": {"type": "Waiting"}},
        houses={"Nod": {"credits": 1000, "tech_level": 9}},
        turns=1500,
    )


def test_30_fire_sale_sells_the_base():
    alone("30,0", the("plant", state="gone"), objects={"plant": thing("NAPOWR", 18, 2)})


def test_31_self_destruct_kills_the_members():
    played = alone("31,0 12,1", the("me", state="gone", health=0), {"global": 1, "set": False})
    assert "self-destructed on line 0" in cause(played, "disbanded")


@pytest.mark.parametrize(("script", "storm"), [("32,9000", True), ("32,9000 5,40 33,0", False)])
def test_32_and_33_start_and_end_an_ion_storm(script, storm):
    assert alone(script, turns=900).world.ion_storm == storm


@pytest.mark.parametrize(("script", "shrouded"), [("36,0", False), ("36,0 35,0", True)])
def test_35_and_36_reshroud_and_reveal_the_map(script, shrouded):
    played = alone(script, player="GDI", turns=10)
    assert is_shrouded(played.world, cell_at(28, 5)) == shrouded


def test_37_delete_members_removes_them_unhurt():
    alone("37,0", the("me", state="gone", health=100), the_squad(verdict="disbanded"))


def test_42_force_facing_does_not_wait_for_the_turn():
    expect = (
        the_squad(turn=3, script_line=1),
        the("me", turn=5, facing={"max": 60}),
        the("me", facing=96),
    )
    alone("42,3 11,5", *expect, member="TRUCKA")


def test_43_wait_till_loaded_passes_once_every_seat_is_taken():
    alone(
        "43,0 11,5",
        the_squad(during=[3, 100], script_line=0),
        the_squad(script_line=1),
        member="APC",
        objects={"fare": thing("E1", 9, 5)},
        events=[order("fare", 100, enter="me")],
        ini="[APC]\nPassengers=1\n",
    )


@pytest.mark.parametrize(
    ("mission", "old", "new"), [(44, "TRUCKB", "TRUCKA"), (45, "TRUCKA", "TRUCKB")]
)
def test_44_and_45_swap_trucks(mission, old, new):
    alone(f"{mission},0 11,5", the("me", type=new, team="squad"), member=old)


PLANTS = {
    "near": thing("GAPOWR", 14, 5, "GDI"),
    "far": thing("GAPOWR", 56, 5, "GDI"),
    "guard": thing("MMCH", 17, 5, "GDI", mission="Sleep"),
    "own": thing("GAPOWR", 8, 1),
}


@pytest.mark.parametrize(
    ("ranking", "picked"),
    [(0, "far"), (GREATEST_THREAT, "near"), (NEAREST, "near"), (FARTHEST, "far")],
)
def test_46_attack_building_picks_by_property(ranking, picked):
    expect = the_squad(turn=5, target=picked)
    alone(f"46,{ranking + GAPOWR}", expect, objects=PLANTS, grid=["." * 60] * 11, turns=6)


def test_46_prefers_the_declared_enemy_to_a_nearer_neutral():
    objects = {"neutral": thing("GAPOWR", 9, 5, "Neutral"), "hated": thing("GAPOWR", 25, 5, "GDI")}
    expect = the_squad(turn=5, target="hated")
    alone(f"46,{NEAREST + GAPOWR}", expect, objects=objects, houses={"Nod": {"enemy": "GDI"}})


def test_46_is_skipped_with_only_the_house_enemy_wanted_and_none_declared():
    objects = {"plant": thing("GAPOWR", 25, 5, "GDI")}
    played = alone(f"46,{GAPOWR}", objects=objects, kind={"OnlyTargetHouseEnemy": "yes"})
    assert "Nod has declared no enemy" in reasons(played, "squad")[0]


def test_47_move_to_building_ends_near_it():
    objects = {"plant": thing("GAPOWR", 20, 5, "GDI")}
    expect = the("me", distance={"to": "plant", "max": 4.5}), the_squad(verdict="finished")
    alone(f"47,{NEAREST + GAPOWR}", *expect, member="TRUCKA", objects=objects)


def test_48_scout_visits_each_house_that_has_a_structure():
    objects = {"west": thing("GAPOWR", 0, 0, "GDI"), "east": thing("GAPOWR", 25, 8, "Neutral")}
    alone(
        "48,0",
        the("me", by=1499, distance={"to": "west", "max": 3}),
        the("me", by=1499, distance={"to": "east", "max": 3}),
        the_squad(verdict="finished"),
        member="TRUCKA",
        objects=objects,
        turns=1500,
    )


@pytest.mark.parametrize(("script", "succeeded"), [("49,0", True), ("5,0", False)])
def test_49_success_marks_the_team(script, succeeded):
    assert alone(script, turns=10).world.all_teams[0].succeeded == succeeded


@pytest.mark.parametrize(
    ("member", "host", "ini"),
    [("GHOST", "GAPOWR", ""), ("CHAMSPY", "TRUCKA", "[CHAMSPY]\nVehicleThief=yes\n")],
)
def test_a_commando_or_hijacker_goes_in_on_hunt_but_never_on_an_attack_line(member, host, ini):
    keys = {"member": member, "objects": {"host": thing(host, 12, 5, "GDI")}, "ini": ini}
    untouched = the("host", house="GDI", health=100, state="active")
    played = alone("0,1", untouched, **keys)
    assert "Hunt" in cause(played, "stalled")
    alone("11,14", {"object": "host", "not": {"house": "GDI", "state": "active"}}, **keys)
