"""One object, `mover`, that is ordered somewhere on the first turn."""

from game_files import map_text, write_map
from harness import play
from team_setups import order, scenario, thing

START, GOAL = [2, 2], [21, 2]


def strip(symbol=".", across=""):
    """Five rows of one ground. `across` is a band of another, from column 10 on."""
    return [(symbol * 10 + across).ljust(24, symbol)] * 5


def journey(of_type, *expect, start=START, goal=GOAL, objects=None, mover=None, **keys):
    objects = {
        "mover": thing(of_type, *start, **{"facing": 64, **(mover or {})}),
        **(objects or {}),
    }
    events = [order("mover", 0, move=goal), *keys.pop("events", [])]
    return scenario(objects, *expect, events=events, **{"grid": strip(), "turns": 900, **keys})


def on_a_map(folder, scenario_text, extra="", **terrain):
    write_map(folder, map_text(extra, **terrain))
    return play("map: Maps/test.map", scenario_text, base=folder)


def trail(played, identifier="mover"):
    """The turn on which it came into each cell."""
    records = played.events("object", identifier)
    return {tuple(record["cell"]): record["turn"] for record in records if record.get("cell")}


def arrives(played, goal=GOAL):
    return list(trail(played))[-1] == tuple(goal)


def pace(played, first=8, last=16):
    """Leptons a turn between two columns of row 2."""
    turns = trail(played)
    return (last - first) * 256 / (turns[last, 2] - turns[first, 2])
