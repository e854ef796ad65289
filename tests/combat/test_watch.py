"""A watch never calls its circle empty while a search of the circle would find somebody."""

import random

import pytest

from combat.arena import arrange
from harness import field
from opents_cli.core.geometry import CELL
from opents_cli.sim.movement.position import move_to
from opents_cli.sim.state.watch import Watch

OBJECTS = """
objects:
  post: {type: E1, house: GDI, cell: [15, 15], mission: Sleep}
  one: {type: E1, house: Nod, cell: [2, 2], mission: Sleep}
  two: {type: BGGY, house: Nod, cell: [28, 28], mission: Sleep}
"""


@pytest.mark.parametrize("seed", range(5))
def test_a_watch_hears_of_everybody_who_comes_into_its_circle(seed):
    draw = random.Random(seed)
    world, named = arrange(OBJECTS, grid=field(30, 30))
    post, watch = named["post"], Watch(True)
    circle = post.x, post.y, draw.randrange(3 * CELL, 7 * CELL), ~post.house.allies
    answers = set()
    for _ in range(2000):
        mover = named[draw.choice(["one", "two"])]
        stride = draw.choice([CELL // 4, 6 * CELL])
        x, y = (at + draw.randint(-stride, stride) for at in (mover.x, mover.y))
        move_to(world, mover, x, y)
        empty = world.space.look(watch, *circle)
        assert not (empty and world.space.near(*circle))
        answers.add(empty)
    assert answers == {True, False}
