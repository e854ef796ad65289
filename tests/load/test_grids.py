"""The terrain and houses of a grid."""

import pytest

from opents_cli.core import limits
from opents_cli.core.geometry import cell_at
from opents_cli.core.problems import InputError, Position
from opents_cli.defs.mobility import CLEAR, ROAD, ROCK, ROUGH, TIBERIUM, TUNNEL, WATER
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE, Tunnel
from opents_cli.formats.ini import IniFile
from opents_cli.load.game_data import load_game_data
from opents_cli.load.grid import grid_terrain
from opents_cli.load.request import Grid, LoadRequest

AT = Position("a.yaml", 10)


def test_signs():
    terrain = grid_terrain(Grid([".#~=,t"], AT))
    assert list(terrain.land[:6]) == [CLEAR, ROCK, WATER, ROAD, ROUGH, TIBERIUM]
    assert list(terrain.area[5:7]) == [PLAYABLE, OUTSIDE]


def test_a_cell_beside_one_a_level_higher_is_a_ramp():
    terrain = grid_terrain(Grid(["......"], AT, ["001330"]))
    assert list(terrain.ramp[:6]) == [0, 1, 0, 0, 0, 0]


def test_a_tunnel_runs_both_ways_between_two_mouths():
    top, middle, bottom = (cell_at(n, n) for n in range(3))
    terrain = grid_terrain(Grid(["..."] * 3, AT, tunnels=[(top, bottom, AT)]))
    assert terrain.tunnels == [
        Tunnel(top, bottom, 3, [middle, bottom]),
        Tunnel(bottom, top, 7, [middle, top]),
    ]
    assert [terrain.land[cell] for cell in (top, middle, bottom)] == [TUNNEL, CLEAR, TUNNEL]


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        (Grid(["..", "."], AT), "a.yaml:11: this row has 1"),
        (Grid(["..", ".x"], AT), r"a.yaml:11: 'x' at \[1, 1\]"),
        (Grid([], AT), "1 to"),
        (Grid(["." * (limits.GRID_SIDE + 1)], AT), "1 to"),
        (Grid([".", "."], AT, ["0"], AT), "heights has 1"),
        (Grid(["."], AT, ["a"], AT), "one digit"),
        (Grid(["..."] * 2, AT, tunnels=[(0, cell_at(2, 1), AT)]), "no straight tunnel"),
        (Grid(["..."], AT, tunnels=[(0, 3, AT)]), "off the grid"),
    ],
)
def test_bad_grids(grid, message):
    with pytest.raises(InputError, match=message):
        grid_terrain(grid)


def test_the_ini_of_a_grid_works_as_a_map_does():
    text = "[Houses]\n0=Wolves\n[Wolves]\nCredits=3\n[Waypoints]\n4=1002\n"
    text += "[Infantry]\n0=Wolves,E1,256,1,1\n[TeamTypes]\n0=Raid\n[Raid]\nHouse=Bears\n"
    data = load_game_data(LoadRequest(grid=Grid(["..."] * 2, AT), ini=[IniFile("a.yaml", text)]))
    assert [house.id for house in data.houses] == [
        *("GDI", "Nod", "Neutral", "Special", "Wolves", "Bears")
    ]
    assert data.house_numbered(4).credits == 300 and data.waypoints == {4: cell_at(2, 1)}
    assert [each.cell for each in data.placements] == [cell_at(1, 1)]
    assert not any(house.human for house in data.houses)
