"""Shooting at walls, trees and bridges."""

from combat.arena import parts
from harness import start
from opents_cli.core.geometry import cell_at
from opents_cli.defs.terrain import Overlay, Scenery

LANE = "grid: |\n  ............\n"
OBSTACLE = cell_at(6, 0)


def lane(text, ini="", tree=False):
    run = start(*parts(text, ini, LANE))
    world = run.world
    if tree:
        world.ground.scenery[OBSTACLE] = Scenery("TREE", True, False)
    else:
        wall = Overlay(world.rules.ini.section("GAWALL"))
        world.ground.overlays[OBSTACLE] = world.terrain.overlays[OBSTACLE] = wall
    world.space.clutter[OBSTACLE] += 1
    return run


def drive(type_id, tree=False):
    run = lane(
        f"""
        turns: 1800
        objects: {{it: {{type: {type_id}, house: GDI, cell: [0, 0]}}}}
        events: [{{turn: 1, order: it, move: [11, 0]}}]
        """,
        f"[{type_id}]\nMovementZone=Destroyer",
        tree,
    )
    run.result()
    return run.world.actors[0].cell


def test_a_cannon_shoots_its_way_through_a_wall_and_drives_on():
    assert drive("MMCH") == cell_at(11, 0)


def test_a_cannon_fells_a_tree_in_its_way():
    assert drive("MMCH", tree=True) == cell_at(11, 0)


def test_a_machine_gun_does_not_get_through_a_wall():
    assert drive("BGGY") < OBSTACLE


def test_the_computer_shoots_at_a_wall_that_stands_nearest_an_enemy_structure():
    def stands(owner, ini=""):
        run = lane(
            "objects: {it: {type: MMCH, house: GDI, cell: [2, 0]}}",
            f"[Structures]\n0={owner},GADPSA,256,11,0,0,None\n{ini}",
        )
        run.result()
        return OBSTACLE in run.world.ground.overlays

    assert not stands("Nod")
    assert stands("GDI")
    assert stands("Nod", "[Normal]\nDestroyWalls=no")
