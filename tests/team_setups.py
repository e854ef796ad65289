"""Small scenarios about one team, `squad`, or about objects that are simply given orders."""

import json

from harness import check, play, start
from house_setups import team

OPEN = ["." * 30] * 11
LANE = ["#" * 24, "#" * 24, "#" + "." * 22 + "#", "#" * 24, "#" * 24]
"""One cell wide, along row 2."""


def thing(of_type, x, y, house="Nod", **keys):
    return {"type": of_type, "house": house, "cell": [x, y], **keys}


def scenario(objects, *expect, grid=OPEN, heights=None, how=None, **keys):
    """Plays it, and asserts what is expected, if anything is."""
    keys = {"grid": "\n".join(grid), "objects": objects, "turns": 600, **keys}
    if heights:
        keys["heights"] = "\n".join(heights)
    options = {name: keys.pop(name) for name in ("routes", "detail") if name in keys}
    text = json.dumps({**keys, "expect": list(expect)})
    return (how or (check if expect else play))(text, **options)


def squad(script, members, objects, *expect, kind=None, raised=None, ini="", teams=None, **keys):
    """`script` and `members` are lines parted by spaces; `kind` is more keys for the TeamType."""
    definition = team("Squad", members, script, **{"IsBaseDefense": "no", **(kind or {})})
    teams = {"squad": {"type": "Squad", **(raised or {})}, **(teams or {})}
    return scenario(objects, *expect, ini=definition + ini, teams=teams, **keys)


def staged(script, members, objects, **keys):
    """The same as a Run before its first turn."""
    return squad(script, members, objects, how=start, **keys)


def delivered(script, members, *expect, objects=None, waypoints=None, **keys):
    """The squad arrives as a reinforcement on waypoint 0."""
    raised = {"via": "reinforce", "waypoint": 0}
    waypoints = {0: [3, 5], 1: [20, 5], **(waypoints or {})}
    return squad(
        script, members, objects or {}, *expect, raised=raised, waypoints=waypoints, **keys
    )


def the_squad(**conditions):
    return {"team": "squad", **conditions}


def the(identifier, **conditions):
    return {"object": identifier, **conditions}


def order(identifier, turn=1, **what):
    return {"turn": turn, "order": identifier, **what}


def reasons(played, identifier):
    """Every `why` that the trace gives for an object or a team."""
    return [
        record["why"]
        for record in played.records
        if record.get("id") == identifier and "why" in record
    ]


def turn_of(played, identifier, **fields):
    """The first turn after the opening one on which the fields change to these values."""
    for record in played.records:
        matches = all(key in record and record[key] == value for key, value in fields.items())
        if record.get("id") == identifier and record["turn"] > 0 and matches:
            return record["turn"]
    raise AssertionError(f"{identifier} never has {fields}")


def cause(played, verdict, identifier="squad"):
    standing = played.standing(identifier)
    assert standing.verdict == verdict, standing
    return standing.cause
