"""Cells, distances and facings, against values worked out apart from the code."""

import math

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from opents_cli.core import geometry as g

COORDINATES = st.integers(0, 511)
FACINGS = st.integers(0, 255)


@given(COORDINATES, COORDINATES)
@example(511, 511)
def test_a_cell_gives_back_its_coordinates_and_holds_its_center(x, y):
    cell = g.cell_at(x, y)
    assert (g.cell_x(cell), g.cell_y(cell), g.cell_text(cell)) == (x, y, f"[{x}, {y}]")
    assert (g.center_x(cell), g.center_y(cell)) == (x * 256 + 128, y * 256 + 128)
    assert g.cell_under(x * 256, y * 256) == g.cell_under(x * 256 + 255, y * 256 + 255) == cell


@pytest.mark.parametrize(("x", "y"), [(-1, 0), (0, -1), (512, 0), (0, 512)])
def test_coordinates_off_every_map_are_no_cell(x, y):
    assert g.checked_cell(x, y) == g.NO_CELL


@pytest.mark.parametrize(
    ("number", "ini_format", "cell"),
    [
        (44040, 4, g.cell_at(40, 44)),
        (128 * 3 + 5, 3, g.cell_at(5, 3)),
        (999, 4, g.NO_CELL),
        (-1, 4, g.NO_CELL),
    ],
)
def test_a_cell_as_maps_pack_it(number, ini_format, cell):
    assert g.unpack_cell(number, ini_format) == cell


@pytest.mark.parametrize("direction", range(8))
def test_the_tables_of_a_direction_agree(direction):
    dx, dy = g.STEP_X[direction], g.STEP_Y[direction]
    assert g.cell_at(9, 9) + g.STEPS[direction] == g.cell_at(9 + dx, 9 + dy)
    assert g.facing_toward(dx * 700, dy * 700) == direction * 32
    assert g.COMPASS[direction] == ("north", "", "south")[dy + 1] + ("west", "", "east")[dx + 1]
    assert {g.direction_of((direction * 32 + off) & 255) for off in range(-16, 16)} == {direction}


def test_distances_are_rounded_down():
    assert (g.length(3, 4), g.length(2, 3, 6), g.length(256, 256)) == (5, 7, 362)


@given(COORDINATES, COORDINATES, COORDINATES, COORDINATES)
def test_the_distance_between_cells_is_exact(ax, ay, bx, by):
    exact = math.isqrt(((ax - bx) ** 2 + (ay - by) ** 2) * 256 * 256)
    assert g.cell_distance(g.cell_at(ax, ay), g.cell_at(bx, by)) == exact


def test_a_distance_in_words():
    assert [g.cells_text(leptons) for leptons in (0, 256, 576, 362)] == ["0", "1", "2.25", "1.41"]


@settings(max_examples=500)
@given(st.integers(-1790, 1790), st.integers(-1790, 1790))
@example(0, 0)
def test_a_facing_is_within_one_step_of_the_true_angle(dx, dy):
    true = math.atan2(dx, -dy) * 128 / math.pi if dx or dy else 0
    assert abs((g.facing_toward(dx, dy) - true + 128) % 256 - 128) <= bool(dx or dy)


@given(FACINGS, FACINGS, st.integers(1, 40))
def test_turning_takes_the_shorter_way_and_never_overshoots(facing, goal, rate):
    gap = min((goal - facing) % 256, (facing - goal) % 256)
    for _ in range(math.ceil(gap / rate)):
        assert facing != goal
        facing = g.turned(facing, goal, rate)
    assert facing == goal


def test_with_no_rate_a_turn_is_instant():
    assert g.turned(0, 128, 0) == 128


@pytest.mark.parametrize("center", [(0, 0), (1, 510), (511, 511), (200, 3)])
@pytest.mark.parametrize("radius", [0, 1, 4])
def test_a_ring_is_the_cells_at_that_many_steps_and_does_not_wrap(center, radius):
    x, y = center
    offsets = range(-radius, radius + 1)
    cells = [
        g.checked_cell(x + dx, y + dy)
        for dy in offsets
        for dx in offsets
        if max(abs(dx), abs(dy)) == radius
    ]
    assert g.ring(g.cell_at(x, y), radius) == [cell for cell in cells if cell != g.NO_CELL]


@pytest.mark.parametrize("limit", [256, 512, 537, 576, 1152])
def test_a_measured_distance_reads_on_its_own_side_of_a_limit(limit):
    written = float(g.cells_text(limit))
    for leptons in range(limit - 5, limit + 6):
        read = float(g.measured(leptons, limit).split()[0])
        assert (read < written, read > written) == (leptons < limit, leptons > limit)
