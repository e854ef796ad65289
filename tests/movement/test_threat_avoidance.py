import pytest

from team_setups import delivered, thing


def nearest_approach(avoids, ini=""):
    """In rows, to a tank that stands in the middle of the straight way."""
    played = delivered(
        "3,1",
        "1,TRUCKA",
        objects={"tank": thing("TTNK", 24, 21, "GDI", mission="Sleep")},
        grid=["." * 48] * 44,
        waypoints={0: [2, 20], 1: [45, 20]},
        kind={"AvoidThreats": avoids},
        ini=ini,
        turns=1500,
    )
    cells = [record["cell"] for record in played.events("object", "TRUCKA#1") if "cell" in record]
    assert cells[-1] == [45, 20]
    return min(abs(y - 21) for x, y in cells if x == 24)


@pytest.mark.parametrize(
    ("avoids", "ini", "keeps_away"),
    [
        ("no", "", False),
        ("yes", "", True),
        ("no", "[TRUCKA]\nThreatAvoidanceCoefficient=.65", True),
    ],
)
def test_a_route_goes_round_a_threat(avoids, ini, keeps_away):
    assert (nearest_approach(avoids, ini) > 4) == keeps_away
