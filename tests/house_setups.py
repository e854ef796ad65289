"""Scenarios in which Nod, a computer house, has teams to raise and fill. GDI is the player."""

import json

from harness import play
from opents_cli.trace.records import EVERYTHING

GRID = ("." * 40 + "\n") * 24
FIRST_PASS = 175 + 100
"""Nod is the second house, and `scenario` sets TeamDelays to 100."""


def section(name, **keys):
    return f"[{name}]\n" + "".join(f"{key}={value}\n" for key, value in keys.items())


def team(name, members="1,E1", script="11,5", **keys):
    """A TeamType with a TaskForce and a script of its own. Lines are separated by spaces."""
    keys = {"House": "Nod", "Max": 9, "IsBaseDefense": "yes", **keys}
    return (
        f"[TeamTypes]\n{name}={name}\n[TaskForces]\n{name}={name}Force\n"
        f"[ScriptTypes]\n{name}={name}Script\n"
        + section(f"{name}Force", **{str(n): line for n, line in enumerate(members.split())})
        + section(f"{name}Script", **{str(n): line for n, line in enumerate(script.split())})
        + section(name, **{"TaskForce": f"{name}Force", "Script": f"{name}Script", **keys})
    )


def ai_trigger(
    name,
    first,
    *,
    second="<none>",
    owner="Nod",
    condition=-1,
    counted="<none>",
    number=0,
    comparison=0,
    weights="10,10,10",
    skirmish=1,
    side=0,
    difficulties="1,1,1",
    enabled="yes",
):
    block = (number.to_bytes(4, "little") + comparison.to_bytes(4, "little")).hex()
    row = (
        f"{name} name,{first},{owner},1,{condition},{counted},{block},{weights},{skirmish},0,"
        f"{side},0,{second},{difficulties}"
    )
    return f"[AITriggerTypes]\n{name}={row}\n[AITriggerTypesEnable]\n{name}={enabled}\n"


def action_at(second, *actions, house="Nod"):
    """A trigger that runs these (action, number) pairs once, so many seconds in."""
    name = f"At{second}"
    fields = ",".join(f"{action},0,{number},0,0,0,0,A" for action, number in actions)
    return (
        f"[Triggers]\n{name}={house},<none>,{name},0,1,1,1,0\n[Events]\n{name}=1,13,0,{second}\n"
        f"[Actions]\n{name}={len(actions)},{fields}\n[Tags]\n{name}Tag=0,{name},{name}\n"
    )


def at(of_type, x, y, house="Nod", **keys):
    return {"type": of_type, "house": house, "cell": [x, y], **keys}


def riflemen(count, **keys):
    return {f"rifle{n}": at("E1", 2 + n, 2, **keys) for n in range(count)}


def base(**more):
    return {"plant": at("NAPOWR", 4, 10), "school": at("NAHAND", 8, 10), **more}


PRODUCING = section("Nod", IQ=5, TechLevel=10)


def scenario(*ini, nod=None, gdi=None, **keys):
    timing = section("General", TeamDelays="100,100,100")
    whole = {
        "grid": GRID,
        "player": "GDI",
        "turns": FIRST_PASS + 10,
        "houses": {"GDI": gdi or {}, "Nod": {"ai_triggers": True, **(nod or {})}},
        "ini": timing + "".join(ini),
        **keys,
    }
    return json.dumps(whole, indent=1)


def run(*ini, **keys):
    """Plays the scenario, and asserts its `expect`."""
    played = play(scenario(*ini, **keys), detail=EVERYTHING)
    assert not played.result.failures, "\n".join(map(str, played.result.failures))
    return played


def raised(played):
    """The teams of a run, each with the turn of its first record."""
    turns = {}
    for record in played.events("team"):
        turns.setdefault(record["id"], record["turn"])
    return turns


def built(played, of_type):
    """The turns on which factories let out objects of a type."""
    return [
        record["turn"]
        for record in played.events("object")
        if record.get("type") == of_type and record.get("why", "").startswith("built")
    ]


def house(played, name="Nod"):
    return played.world.house_named(name)
