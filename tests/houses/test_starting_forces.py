import pytest

from game_files import map_text, write_map
from harness import play
from opents_cli.core.geometry import cell_x, cell_y
from opents_cli.defs.catalogue.object_missions import AREA_GUARD, GUARD
from opents_cli.defs.kinds import INFANTRY, VEHICLE

STARTS = "[Waypoints]\n0=24016\n1=24032\n"


def forces(folder, lobby, ini=""):
    """What the player and the computer start with, in that order."""
    write_map(folder, map_text(STARTS + ini, skirmish=True))
    world = play(f"map: Maps/test.map\nturns: 1\nlobby: {{{lobby}}}", base=folder).world
    houses = [world.house_named(name) for name in ("Spawn1", "Spawn2")]
    return [[*each.owned[VEHICLE].values(), *each.owned[INFANTRY].values()] for each in houses]


def test_a_unit_count_of_one_is_the_base_unit_alone(tmp_path):
    assert [[each.type.id for each in own] for own in forces(tmp_path, "")] == [["MCV"]] * 2


def test_the_rest_keep_clear_of_the_base_unit_and_only_a_computers_roam(tmp_path):
    for (mcv, *rest), mission in zip(
        forces(tmp_path, "unit_count: 8"), (GUARD, AREA_GUARD), strict=True
    ):
        assert {each.type.kind for each in rest} == {VEHICLE, INFANTRY}
        assert {each.mission for each in rest} == {mission}
        for each in rest:
            gaps = cell_x(each.cell) - cell_x(mcv.cell), cell_y(each.cell) - cell_y(mcv.cell)
            assert max(map(abs, gaps)) >= 2


@pytest.mark.parametrize("level", [1, 3])
def test_nothing_is_above_the_tech_level(tmp_path, level):
    player, _ = forces(tmp_path, f"unit_count: 8, bases: false, tech_level: {level}")
    assert player and all(each.type.production.tech_level <= level for each in player)


def test_a_type_can_be_kept_out(tmp_path):
    def drawn(ini=""):
        return {each.type.id for each in forces(tmp_path, "unit_count: 30", ini)[0]}

    assert "E1" in drawn() and "E1" not in drawn("[E1]\nAllowedToStartInMultiplayer=no\n")
