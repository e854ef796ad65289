"""Who steps aside when asked to."""

import pytest

from opents_cli.sim.orders.idle import scatter
from team_setups import scenario, thing


@pytest.mark.parametrize(
    ("of_type", "mission", "moves"),
    [
        ("MCV", "Guard", True),
        ("MCV", "Sleep", False),
        ("MCV", "Sticky", False),
        ("MCV", "Unload", False),
        ("E1", "Sleep", True),
        ("E1", "Harmless", True),
    ],
)
def test_a_forced_scatter_is_refused_by_kind_and_mission(of_type, mission, moves):
    ini = "[Sleep]\nParalyzed=no\n[Sticky]\nParalyzed=no\n[Harmless]\nScatter=no\n"
    played = scenario({"it": thing(of_type, 5, 5, mission=mission)}, turns=1, ini=ini)
    scatter(played.world, played.actor("it"), None, True)
    assert (played.actor("it").destination is not None) == moves
