"""Coming onto a map and leaving it. The playable area runs from 32 to 62 in x + y."""

import pytest

from house_setups import team
from movement.journeys import on_a_map, trail
from opents_cli.core.geometry import cell_at
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.terrain import BORDER, PLAYABLE
from team_setups import cause, reasons
from trigger_setups import after, firings, trigger, when

MIDDLE, NORTH, BEYOND = (24, 24), (18, 18), (15, 15)
WAYPOINTS = "[Waypoints]\n" + "".join(
    f"{number}={x + 1000 * y}\n" for number, (x, y) in enumerate([MIDDLE, NORTH, BEYOND])
)
DELIVERED = "turns: 900\nteams: {squad: {type: Squad, via: reinforce}}"
PLACED = "turns: 900\nteams: {squad: {type: Squad, via: reinforce, waypoint: 0}}"


def area(played, cell):
    return played.world.terrain.area_of(cell_at(*cell))


def ordered(of_type, goal, turn=0):
    return f"""
        turns: 600
        objects: {{mover: {{type: {of_type}, house: Nod, cell: {list(MIDDLE)}}}}}
        events: [{{turn: {turn}, order: mover, move: {list(goal)}}}]
    """


@pytest.mark.parametrize("of_type", ["E1", "BGGY", "ORCA"])
def test_a_reinforcement_appears_outside_the_playable_area_and_travels_in(tmp_path, of_type):
    definition = team("Squad", f"1,{of_type}", "3,0", Waypoint="C")
    played = on_a_map(tmp_path, DELIVERED, WAYPOINTS + definition)
    first, *_, last = trail(played, f"{of_type}#1")
    assert (area(played, first), last) == (BORDER, MIDDLE)


def test_with_a_waypoint_that_the_northern_border_is_not_joined_to_it_falls_back(tmp_path):
    played = on_a_map(tmp_path, DELIVERED, WAYPOINTS + team("Squad", "1,BGGY", "5,9", Waypoint="B"))
    assert area(played, next(iter(trail(played, "BGGY#1")))) == PLAYABLE
    assert "no cell of the edge" in reasons(played, "squad")[0]


@pytest.mark.parametrize("of_type", ["E1", "BGGY", "ORCA"])
def test_a_move_to_a_waypoint_outside_takes_a_team_off_the_map(tmp_path, of_type):
    watch = trigger("Gone", when(events.LEAVES_MAP, "Squad"))
    definition = team("Squad", f"1,{of_type}", "3,2 11,5")
    played = on_a_map(tmp_path, PLACED, WAYPOINTS + definition + watch)
    assert "left the map" in cause(played, "disbanded")
    assert len(firings(played, "Gone")) == 1


def test_an_ordinary_vehicle_may_not_leave(tmp_path):
    played = on_a_map(tmp_path, ordered("BGGY", BEYOND))
    assert list(trail(played)) == [MIDDLE]


def test_a_train_may_and_is_deleted(tmp_path):
    played = on_a_map(tmp_path, ordered("TRUCKA", BEYOND), "[TRUCKA]\nIsTrain=yes\n")
    assert reasons(played, "mover")[-1] == "left the map"


def test_an_object_on_retreat_leaves(tmp_path):
    scenario = (
        "turns: 900\nobjects: {one: {type: BGGY, house: Nod, cell: [24, 24], mission: Retreat}}"
    )
    assert reasons(on_a_map(tmp_path, scenario), "one")[-1] == "left the map"


def test_a_trains_cars_follow_its_engine(tmp_path):
    cars = "".join(
        f"{n}=Nod,TRUCKA,256,{22 - n},24,64,Guard,None,0,-1,0,{n + 1 if n < 2 else -1},1,1\n"
        for n in range(3)
    )
    scenario = "turns: 500\nevents: [{turn: 0, order: 'TRUCKA#1', move: [30, 24]}]"
    played = on_a_map(tmp_path, scenario, f"[TRUCKA]\nIsTrain=yes\n[Units]\n{cars}")
    assert [each.cell for each in played.world.actors] == [cell_at(x, 24) for x in (30, 29, 28)]


def resized(x, y, width, height):
    return trigger("Resize", after(1), f"{actions.RESIZE_VIEW},0,0,{x},{y},{width},{height},A")


@pytest.mark.parametrize(("turn", "arrives"), [(0, False), (30, True)])
def test_resize_player_view_opens_new_ground(tmp_path, turn, arrives):
    played = on_a_map(tmp_path, ordered("BGGY", BEYOND, turn), resized(2, 2, 20, 16))
    assert (BEYOND in trail(played)) == arrives


def test_resize_player_view_closes_ground_too(tmp_path):
    played = on_a_map(tmp_path, ordered("BGGY", NORTH, 30), resized(2, 8, 20, 10))
    assert (area(played, NORTH), list(trail(played))) == (BORDER, [MIDDLE])


def test_its_rectangle_is_not_clipped_as_local_size_is(tmp_path):
    corner = (13, 13)
    clipped = on_a_map(tmp_path / "a", "turns: 30", "[Map]\nLocalSize=0,0,24,20\n")
    whole = on_a_map(tmp_path / "b", "turns: 30", resized(0, 0, 24, 20))
    assert (area(clipped, corner), area(whole, corner)) == (BORDER, PLAYABLE)
