"""A team that gets there in the end is never called stalled on the way."""

import pytest

from team_setups import LANE, staged, thing

FAR = {"waypoints": {1: [27, 5]}}
IN_THE_LANE = {"grid": LANE, "waypoints": {1: [20, 2]}}
MAZE = [
    "".join("#" if x % 4 == 3 and y != (0 if x % 8 == 3 else 10) else "." for x in range(26))
    + "...."
    for y in range(11)
]
GATEWAY = ["." * 9] * 4 + ["###...###"] + ["." * 9] * 4


def crowd(of_type, count):
    return {f"m{n}": thing(of_type, n % 3, 3 + n // 3) for n in range(count)}


SLOW = {
    "a crawling vehicle": (
        "3,1",
        "1,MCV",
        crowd("MCV", 1),
        {"ini": "[MCV]\nSpeed=2\n", "waypoints": {1: [6, 3]}},
    ),
    "a crawling soldier": (
        "3,1",
        "1,E1",
        crowd("E1", 1),
        {"ini": "[E1]\nSpeed=1\n", "waypoints": {1: [12, 3]}},
    ),
    "a crawling aircraft": (
        "3,1",
        "1,ORCA",
        crowd("ORCA", 1),
        {"ini": "[ORCA]\nSpeed=1\n", "waypoints": {1: [12, 3]}},
    ),
    "a long way round": ("3,1", "3,TTNK", crowd("TTNK", 3), {"grid": MAZE, **FAR}),
    "a crowd of vehicles": ("3,1", "9,TTNK", crowd("TTNK", 9), FAR),
    "a crowd of soldiers": ("3,1", "15,E1", crowd("E1", 15), FAR),
    "a flight": ("3,1", "1,ORCA", crowd("ORCA", 1), FAR),
    "a long guard": ("5,120", "1,E1", crowd("E1", 1), {}),
    "a slow gate": (
        "3,1",
        "1,BGGY",
        {"one": thing("BGGY", 4, 1), "gate": thing("GAGATE_A", 3, 4)},
        {"grid": GATEWAY, "waypoints": {1: [4, 8]}, "ini": "[GAGATE_A]\nDeployTime=1\n"},
    ),
    "shooting a way through": (
        "3,1",
        "1,BGGY",
        {"one": thing("BGGY", 2, 2), "plug": thing("HARV", 9, 2, "GDI", mission="Sleep")},
        IN_THE_LANE,
    ),
    "a hard target": (
        "1,1",
        "1,E1",
        crowd("E1", 1) | {"plant": thing("GAPOWR", 27, 5, "GDI")},
        FAR,
    ),
    "a long reload": (
        "1,1",
        "1,TTNK",
        crowd("TTNK", 1) | {"truck": thing("TRUCKA", 27, 5, "GDI", mission="Sleep", health=30)},
        {"ini": "[Cannon]\nROF=1500\n", **FAR},
    ),
    "a storm that passes": (
        "32,1200 3,1",
        "1,HVR",
        crowd("HVR", 1),
        {"ini": "[General]\nIonStormWarning=0\n", **FAR},
    ),
    "shelling the ground with little ammunition": ("1,1", "1,ORCA", crowd("ORCA", 1), FAR),
    "boarding from afar": (
        "14,0",
        "1,APC 4,E1",
        crowd("E1", 4) | {"apc": thing("APC", 4, 5)},
        {"ini": "[E1]\nSpeed=1\n"},
    ),
    "a ride": ("14,0 3,1 8,0", "1,SAPC 4,E1", crowd("E1", 4) | {"apc": thing("SAPC", 4, 5)}, FAR),
    "an airlift": (
        "14,0 3,1 8,0",
        "1,ORCATRAN 4,E1",
        crowd("E1", 4) | {"apc": thing("ORCATRAN", 4, 5)},
        FAR,
    ),
    "a slow door": (
        "14,0 8,0",
        "1,APC 2,E1",
        crowd("E1", 2) | {"apc": thing("APC", 4, 5)},
        {"ini": "[APC]\nDeployTime=1\n"},
    ),
    "clearing a site": (
        "9,0 49,0",
        "1,MCV 2,E1",
        {"mcv": thing("MCV", 9, 5), "a": thing("E1", 10, 6), "b": thing("E1", 10, 5)},
        {},
    ),
}


@pytest.mark.parametrize("name", SLOW)
def test_it_is_running_until_it_has_finished(name):
    script, members, objects, keys = SLOW[name]
    run = staged(script, members, objects, turns=6000, **keys)
    standing = None
    while not run.finished and (standing is None or standing.verdict != "finished"):
        run.advance(run.world.turn + 2)
        (standing,) = run.simulation.standings()
        assert standing.verdict != "stalled", f"turn {run.world.turn}: {standing.cause}"
    assert standing.verdict == "finished", standing
