"""Runs on one stage share the floods of their zones, and never see the difference."""

from harness import start
from opents_cli.core.geometry import cell_at
from opents_cli.runner.run import Run
from opents_cli.sim.movement.landscape import clear_obstacle
from opents_cli.sim.movement.zones import zone_of

NORMAL = 0
WEST, EAST, WALL = cell_at(0, 0), cell_at(4, 0), cell_at(2, 0)


def two_runs():
    """Tiberium that wheels cannot cross parts the grid."""
    first = start("grid: ..t..", settings=("Tiberium.Wheel=0",))
    return first.world, Run(first.scenario, data=first.data).world


def is_joined(world):
    return zone_of(world, NORMAL, WEST) == zone_of(world, NORMAL, EAST)


def test_a_second_run_floods_nothing_anew():
    first, second = two_runs()
    assert not is_joined(first)
    floods = list(first.terrain.floods.values())
    assert len(floods) == 2
    assert not is_joined(second)
    assert list(second.terrain.floods.values()) == floods
    assert second.ground.zones == first.ground.zones


def test_changed_ground_takes_no_flood_from_another_run():
    first, second = two_runs()
    assert not is_joined(first)
    clear_obstacle(second, WALL)
    assert is_joined(second)


def test_changed_ground_leaves_no_flood_for_another_run():
    first, second = two_runs()
    clear_obstacle(first, WALL)
    assert is_joined(first)
    assert not is_joined(second)
