"""Zones are flooded a run of cells at a time, and come out as if it were cell by cell."""

import json
import random
from itertools import product

import pytest

from harness import start
from opents_cli.core.geometry import cell_at
from opents_cli.sim.movement.zones import zone_of

NORMAL = 0
SIDE = 12


def random_rows(chance, signs):
    return ["".join(chance.choices(signs, k=SIDE)) for _ in range(SIDE)]


def joined_to(origin, levels):
    """Cells that touch are joined if their levels differ by no more than one."""
    found = [origin]
    for x, y in found:
        for other in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if other in levels and other not in found and abs(levels[other] - levels[x, y]) < 2:
                found.append(other)
    return set(found)


@pytest.mark.parametrize("seed", range(10))
def test_a_zone_is_all_the_ground_that_is_joined(seed):
    chance = random.Random(seed)
    lands, heights = random_rows(chance, "....#~"), random_rows(chance, "00124")
    scenario = {"grid": "\n".join(lands), "heights": "\n".join(heights)}
    world = start(json.dumps(scenario)).world
    cells = list(product(range(SIDE), repeat=2))
    chance.shuffle(cells)
    zones = {cell: zone_of(world, NORMAL, cell_at(*cell)) for cell in cells}
    levels = {(x, y): int(heights[y][x]) for x, y in cells if lands[y][x] == "."}
    assert {cell for cell in cells if zones[cell]} == set(levels)
    for cell in levels:
        assert {other for other in levels if zones[other] == zones[cell]} == joined_to(cell, levels)
