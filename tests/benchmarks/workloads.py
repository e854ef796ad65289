"""Scenarios that grow in one way, each a function of its scale: 1 is the usual size.

Each expects what shows that its work was done.
"""

from itertools import product

import yaml

OBJECTS = 140
TEAMS = 30
TRIGGERS = 45
"""The median campaign mission has about this many of each."""
JAMMED = 12
LOOPING = 40


def written(bench, workload, scale):
    path = bench.scratch / f"{workload.__name__}-{scale}.yaml"
    path.write_text(yaml.safe_dump(workload(scale), sort_keys=False), encoding="utf-8")
    return path


def idle_objects(scale):
    """Two armies on guard, out of each other's range, on the same ground at any scale."""
    objects = {}
    for house, left in ("GDI", 0), ("Nod", 70):
        cells = list(product(range(left, left + 50), range(112)))
        for cell in cells[:: len(cells) // (OBJECTS * scale // 2)]:
            objects[f"unit{len(objects)}"] = _unit(house, cell)
    return {
        "grid": _grid(120, 112),
        "turns": 4500,
        "objects": objects,
        "expect": [{"object": "unit0", "mission": "Guard", "health": 100}],
    }


def fighting_objects(scale):
    """Two armies hunt each other on each of `scale` fields, which adjoin."""
    side, across = 60, min(scale, 5)
    objects = {}
    for field, (house, front) in product(range(scale), [("GDI", 18), ("Nod", 38)]):
        left, top = field % across * side, field // across * side
        for index in range(OBJECTS // 2):
            cell = (left + front + index % 5, top + 15 + index // 5 * 2)
            objects[f"unit{len(objects)}"] = _unit(house, cell) | {"mission": "Hunt"}
    return {
        "grid": _grid(side * across, side * scale // across),
        "turns": 900,
        "objects": objects,
        "expect": [{"object": "unit4", "state": "gone"}],
    }


def teams(scale):
    """Pairs walk to and fro in lanes of their own, while a third of the teams wait for members."""
    starts = [(index % 10 * 16, index // 10 * 4) for index in range(TEAMS * scale * 2 // 3)]
    lanes = [((x, y), (x + 6 + (x + y) % 7, y)) for x, y in starts]
    scenario = _patrols(lanes, 160, 80, 2700)
    for index in range(TEAMS * scale // 3):
        scenario["teams"][f"waiting{index}"] = {"type": "Waiting"}
    scenario["expect"].append({"team": "waiting0", "verdict": "unformed"})
    return scenario


def map_area(scale):
    """The same pairs cross the whole of a larger map."""
    side = round(128 * scale**0.5)
    rows = [index * side // TEAMS for index in range(TEAMS)]
    return _patrols([((0, row), (side - 1, row)) for row in rows], side, side, 4500)


def traffic_jam(scale):
    """Pairs all go to and fro by way of one cell, and crowd round it."""
    starts = [(index % 5 * 2, index // 5 * 2) for index in range(JAMMED * scale // 2)]
    scenario = _patrols([(start, (50, 12)) for start in starts], 60, 26, 2700)
    scenario["expect"] = [{"team": "team0", "members": 2}]
    return scenario


def looping_teams(scale):
    """Among a usual number of objects, teams go round a script whose every line ends at once."""
    scenario, count = idle_objects(scale), LOOPING * scale
    sections = {
        "TaskForces": ["0=One"],
        "One": ["0=1,E1"],
        "ScriptTypes": ["0=Round"],
        "Round": ["0=0,6", "1=49,0", "2=6,1"],  # Attack factories, of which there are none.
        "TeamTypes": ["0=Loop"],
        "Loop": ["House=GDI", "TaskForce=One", "Script=Round", "Max=-1"],
    }
    return scenario | {
        "ini": _ini(sections),
        "teams": {f"team{index}": {"type": "Loop"} for index in range(count)},
        "expect": [],
    }


def triggers(scale):
    """Repeating timers, each of which sets a variable and thereby lets another one clear it."""
    rows = {"Triggers": [], "Events": [], "Actions": [], "Tags": []}
    for index in range(TRIGGERS * scale):
        variable, seconds = index // 3 % 50, 5 + index % 23
        event, action = [
            (f"1,13,0,{seconds}", f"56,0,{variable}"),  # Elapsed Time: Local Set
            (f"2,13,0,{seconds},36,0,{variable}", f"57,0,{variable}"),  # and if set: Local Clear
            ("1,12,0,1000000", "0,0,0"),  # Credits exceed, which they never do
        ][index % 3]
        rows["Triggers"].append(f"When{index}=Nod,<none>,Timer {index},0,1,1,1,0")
        rows["Events"].append(f"When{index}={event}")
        rows["Actions"].append(f"When{index}=1,{action},0,0,0,0,A")
        rows["Tags"].append(f"Tag{index}=2,Timer {index},When{index}")
    return {
        "grid": _grid(20, 20),
        "ini": _ini(rows),
        "turns": 27_000,
        "expect": [{"trigger": "When1", "fired": {"min": 20}}],
    }


def _patrols(lanes, columns, rows, turns):
    sections = {"TaskForces": ["0=Pair"], "Pair": ["0=2,BGGY"], "TeamTypes": [], "ScriptTypes": []}
    sections["TeamTypes"].append("waiting=Waiting")
    sections["Waiting"] = ["House=Nod", "TaskForce=Pair", "Script=Script0", "Group=999"]
    objects = {}
    for index, (start, end) in enumerate(lanes):
        sections["TeamTypes"].append(f"{index}=Team{index}")
        sections["ScriptTypes"].append(f"{index}=Script{index}")
        team = ["House=Nod", "TaskForce=Pair", f"Script=Script{index}", f"Group={index}"]
        sections[f"Team{index}"] = team
        moves = [f"{slot}=4,{x + 1000 * y}" for slot, (x, y) in enumerate([end, start])]
        sections[f"Script{index}"] = [*moves, "2=6,1"]
        for row in start[1], start[1] + 1:
            member = {"type": "BGGY", "house": "Nod", "cell": [start[0], row], "group": index}
            objects[f"unit{len(objects)}"] = member
    return {
        "grid": _grid(columns, rows),
        "ini": _ini(sections),
        "turns": turns,
        "objects": objects,
        "teams": {f"team{index}": {"type": f"Team{index}"} for index in range(len(lanes))},
        "expect": [
            {"team": "team0", "members": 2},
            {"team": "team0", "by": turns - 1, "script_line": 0},
        ],
    }


def _unit(house, cell):
    kinds = {"GDI": ["E1", "E1", "MMCH"], "Nod": ["E1", "E3", "BGGY"]}[house]
    return {"type": kinds[sum(cell) % 3], "house": house, "cell": list(cell)}


def _grid(columns, rows):
    return f"{'.' * columns}\n" * rows


def _ini(sections):
    return "".join("\n".join([f"[{name}]", *rows, ""]) for name, rows in sections.items())
