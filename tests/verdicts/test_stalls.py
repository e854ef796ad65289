"""Teams that will never advance. The cause names the line, what holds it, and the remedy."""

import re

import pytest

from house_setups import team
from team_setups import LANE, OPEN, cause, order, squad, thing

MOAT = [row[:14] + "~~" + row[16:] for row in OPEN]
ROCKS = [row[:14] + "#" * 16 for row in OPEN]
ISLET = ["~" * 30] * 5 + ["~" * 3 + "." + "~" * 26] + ["~" * 30] * 5
BUGGY = {"one": thing("BGGY", 3, 5)}
SOLDIER = {"one": thing("E1", 3, 5)}
MIXED = {"one": thing("BGGY", 3, 5), "boat": thing("HVR", 3, 4)}
RIDER = {"rider": {"type": "E1", "house": "Nod", "inside": "apc"}}
APC = {"apc": thing("APC", 6, 5)}
PLANT = {"plant": thing("GAPOWR", 20, 5, "GDI")}
ALLY = {"houses": {"GDI": {"allies": ["Nod"]}, "Nod": {"allies": ["GDI"]}}}
CUT_OFF = ["one at [3, 5]", "cannot reach", "MovementZone=Normal"]
REINFORCE = {"kind": {"Reinforce": "yes"}, "events": [{"turn": 20, "destroy": "two"}]}
PAIR = SOLDIER | {"two": thing("E1", 3, 4)}
REMEDY = re.compile(
    r"; (if an|use|make|change|put|place|move|write|open|give|raise|end|recruit|have|add|set) "
)

STALLS = {
    "a mission past 52": ("5,1 53,0", "1,E1", SOLDIER, {}, ["line 1", "0 to 52"]),
    "a negative mission": ("-1,0", "1,E1", SOLDIER, {}, ["line 0", "0 to 52"]),
    "Change script": (
        "17,0",
        "1,E1",
        SOLDIER,
        {},
        ["SquadScript", "never starts", "use Change team"],
    ),
    "Attack waypoint on an empty cell": (
        "1,1",
        "1,BGGY",
        BUGGY,
        {},
        ["line 0", "[20, 5]", "use Attack"],
    ),
    "Attack waypoint, unarmed": (
        "1,1",
        "1,APC",
        APC | PLANT,
        {},
        ["line 0", "plant", "apc is unarmed"],
    ),
    "Attack building, unarmed": (
        "46,1",
        "1,APC",
        APC | PLANT,
        {},
        ["line 0", "plant", "apc is unarmed"],
    ),
    "Attack on the immune": (
        "0,2",
        "1,BGGY",
        BUGGY | PLANT,
        {"ini": "[GAPOWR]\nImmune=yes\n"},
        ["line 0", "plant", "Immune=yes"],
    ),
    "Attack across water": (
        "1,1",
        "1,BGGY",
        BUGGY | PLANT,
        {"grid": [row[:9] + "~" * 9 + row[18:] for row in OPEN]},
        ["plant", "one"],
    ),
    "Spy on an empty cell": ("15,1", "1,E1", SOLDIER, {}, ["line 0", "nothing stands on [20, 5]"]),
    "Spy after the structure fell": (
        "5,2 15,1",
        "1,E1",
        SOLDIER | PLANT,
        {"events": [{"turn": 9, "destroy": "plant"}]},
        ["line 1", "nothing stands on [20, 5]"],
    ),
    "Move to an unplaced waypoint": ("3,7", "1,E1", SOLDIER, {}, ["line 0", "place waypoint 7"]),
    "Move with no usable cell": (
        "3,2",
        "1,E1",
        SOLDIER,
        {"grid": ["." * 5 + "#" * 75] * 7, "waypoints": {2: [75, 5]}},
        ["line 0", "move it to open ground"],
    ),
    "Move to a cell off the map": ("4,99099", "1,E1", SOLDIER, {}, ["line 0", "x + 1000 y"]),
    "Move, one cut off": ("3,1", "1,BGGY 1,HVR", MIXED, {"grid": MOAT}, ["line 0", *CUT_OFF]),
    "Move to cell, one cut off": ("4,5020", "1,BGGY 1,HVR", MIXED, {"grid": MOAT}, CUT_OFF),
    "Patrol, one cut off": ("16,1", "1,BGGY 1,HVR", MIXED, {"grid": MOAT}, CUT_OFF),
    "Move to building, one cut off": (
        "47,1",
        "1,BGGY 1,HVR",
        MIXED | {"plant": thing("GAPOWR", 28, 5, "GDI")},
        {"grid": MOAT},
        CUT_OFF,
    ),
    "Follow, one cut off": (
        "10,0",
        "1,BGGY 1,HVR",
        MIXED | {"friend": thing("E1", 20, 5, "GDI")},
        {"grid": MOAT, **ALLY},
        CUT_OFF,
    ),
    "Goto shroud, cut off": ("22,0", "1,BGGY", BUGGY, {"grid": ISLET, "player": "Nod"}, CUT_OFF),
    "Move past a friend that will not budge": (
        "3,1",
        "1,BGGY",
        {"one": thing("BGGY", 3, 2), "plug": thing("TTNK", 9, 2, mission="Sticky")},
        {"grid": LANE, "waypoints": {1: [20, 2]}},
        ["one at [8, 2]", "plug"],
    ),
    "Move with no speed": (
        "3,1",
        "1,BGGY",
        BUGGY,
        {"ini": "[BGGY]\nSpeed=0\n"},
        ["one", "Speed=0"],
    ),
    "Move too slowly for the ground": (
        "3,1",
        "1,BGGY",
        BUGGY,
        {"ini": "[BGGY]\nSpeed=1\n[Clear]\nWheel=.3\n"},
        ["one", "raise BGGY's Speed"],
    ),
    "Move in an endless storm": (
        "32,-1 3,1",
        "1,HVR",
        MIXED,
        {"ini": "[General]\nIonStormWarning=0\n"},
        ["boat", "ion storm"],
    ),
    "closing ranks across water": (
        "5,1",
        "2,BGGY",
        BUGGY | {"two": thing("BGGY", 25, 5)},
        {"grid": MOAT},
        ["never close ranks", "cannot reach"],
    ),
    "Follow with nobody about": ("10,0", "1,E1", SOLDIER, {}, ["line 0", "nothing to follow"]),
    "Follow with no alliance": (
        "10,0",
        "1,E1",
        SOLDIER | {"other": thing("E1", 25, 5, "GDI")},
        {},
        ["GDI does not list Nod", "Allies="],
    ),
    "Unload with no free cell": (
        "8,0",
        "1,APC 1,E1",
        {"apc": thing("APC", 3, 5), **RIDER},
        {"grid": ISLET},
        ["line 0", "apc at [3, 5]", "rider", "move the waypoint"],
    ),
    "Unload on a structure": (
        "8,0",
        "1,ORCATRAN 1,E1",
        {"pad": thing("GAHPAD", 3, 5), "apc": thing("ORCATRAN", 3, 5), **RIDER},
        {},
        ["line 0", "apc at [3, 5] is on pad", "Move"],
    ),
    "Load of a vehicle": (
        "14,0",
        "1,APC 1,BGGY",
        APC | BUGGY,
        {},
        ["line 0", "apc", "one", "IsVehicleTransport"],
    ),
    "Load of the oversized": (
        "14,0",
        "1,APC 1,E1",
        APC | SOLDIER,
        {"ini": "[E1]\nSize=2\n"},
        ["one", "SizeLimit"],
    ),
    "Load of an aircraft": (
        "14,0",
        "1,APC 1,ORCA",
        APC | {"one": thing("ORCA", 5, 5)},
        {},
        ["apc does not admit one"],
    ),
    "Load on water": (
        "14,0",
        "1,APC 1,E1",
        {"apc": thing("APC", 4, 5)} | SOLDIER,
        {"grid": ISLET},
        ["apc", "on water"],
    ),
    "Wait with spare seats": (
        "14,0 43,0",
        "1,APC 2,E1",
        APC | PAIR,
        {},
        ["line 1", "apc has 2 of its 5", "fill every seat"],
    ),
    "Wait with no Load": (
        "43,0",
        "1,APC 1,E1",
        APC | SOLDIER,
        {"ini": "[APC]\nPassengers=1\n"},
        ["0 of its 1", "put Load before it"],
    ),
    "Wait after a passenger died": (
        "5,2 14,0 43,0",
        "1,APC 2,E1",
        APC | PAIR,
        {"ini": "[APC]\nPassengers=2\n", "events": REINFORCE["events"]},
        ["line 2", "1 of its 2"],
    ),
    "Deploy with no room": (
        "9,0",
        "1,MCV",
        {"one": thing("MCV", 13, 5)},
        {"grid": ROCKS},
        ["line 0", "GACNST", "one", "open ground"],
    ),
    "Deploy with no room behind": (
        "9,0",
        "1,MCV",
        {"one": thing("MCV", 16, 5)},
        {"grid": MOAT},
        ["line 0", "GACNST", "one", "open ground"],
    ),
    "Force facing with a member that cannot stop": (
        "5,1 42,0",
        "1,E1",
        {
            "one": thing("E1", 3, 2, mission="Area Guard"),
            "gun": thing("TTNK", 9, 2, mission="Sticky"),
        },
        {"grid": LANE, "waypoints": {}, "events": [order("one", 18, move=[20, 2])]},
        ["line 1", "one", "gun"],
    ),
    "the player's team after a regroup": (
        "11,5",
        "2,E1",
        PAIR | {"spare": thing("E1", 9, 9)},
        {"player": "Nod", **REINFORCE},
        ["set Reinforce=no"],
    ),
    "no replacement after a regroup": (
        "11,5",
        "2,E1",
        PAIR,
        REINFORCE,
        ["needs 1 more E1", "owns no other"],
    ),
}


def judged(script, members, objects, turns=900, **keys):
    return squad(script, members, objects, turns=turns, **{"waypoints": {1: [20, 5]}, **keys})


@pytest.mark.parametrize("name", STALLS)
def test_a_stalled_team_is_called_so_whenever_the_run_ends(name):
    script, members, objects, keys, words = STALLS[name]
    for turns in (900, 907, 1234):
        text = cause(judged(script, members, objects, turns, **keys), "stalled")
        assert all(word in text for word in words), text
        assert REMEDY.search(text), text


@pytest.mark.parametrize(
    ("script", "verdict", "words"),
    [
        ("11,5 3,1", "holding", "the lines after it never run"),
        ("11,18", "holding", "no further mission"),
        ("5,1 6,1", "looping", "jumped back"),
        ("6,1", "looping", "jumped back"),
        ("6,9", "finished", "line 0 jumps to 9"),
        ("31,0 49,0", "disbanded", "self-destructed on line 0"),
    ],
)
def test_a_script_that_holds_or_ends_its_team_by_design(script, verdict, words):
    assert words in cause(judged(script, "1,E1", SOLDIER), verdict)


@pytest.mark.parametrize(
    ("kind", "verdict", "words"),
    [
        ({"TaskForce": "Misspelt"}, "unformed", "TaskForce Misspelt is not defined"),
        ({"Script": "Misspelt"}, "finished", "script Misspelt is not defined"),
    ],
)
def test_a_misspelt_name_is_named(kind, verdict, words):
    assert words in cause(judged("5,1", "1,E1", SOLDIER, kind=kind), verdict)


def test_a_house_that_cannot_supply_the_task_force_keeps_a_part_of_a_team():
    played = judged("5,1", "1,E1 2,BGGY", SOLDIER | {"buggy": thing("BGGY", 9, 9)})
    assert "needs 1 more BGGY" in cause(played, "unformed")
    assert played.actor("one").team.id == "squad"


def test_change_team_to_a_larger_type_waits_for_the_rest():
    played = judged("18,1", "1,E1", SOLDIER, ini=team("Larger", "3,E1"))
    assert "handed its members to Larger#1" in cause(played, "disbanded")
    assert "needs 2 more E1" in cause(played, "unformed", "Larger#1")
