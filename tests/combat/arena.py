"""Small fights on the bundled rules."""

from textwrap import dedent, indent

from harness import check, field, play, start

DUMMIES = """
[TRUCKA]
Strength=100
[TRUCKB]
Strength=10000
"""
"""TRUCKA's health in percent is its hit points, and TRUCKB outlasts any test."""


def parts(text, ini="", grid=None):
    rules = indent(dedent(DUMMIES) + dedent(ini), "  ")
    return grid or field(30, 12), f"ini: |{rules}", text


def fight(text, ini="", grid=None, **options):
    """Plays the scenario and asserts its `expect`."""
    return check(*parts(text, ini, grid), **options)


def watch(text, ini="", grid=None, **options):
    return play(*parts(text, ini, grid), **options)


def arrange(text, ini="", grid=None, **options):
    """The world after one turn, and its objects by name."""
    run = start(*parts(text, ini, grid), **options)
    run.advance(0)
    return run.world, {actor.id: actor for actor in run.world.actors}


def hurts(played, victim):
    """The turns on which an object's health fell from full, or changed again."""
    records = played.events("object", victim)
    return [record["turn"] for record in records if record.get("health", 100) != 100]


def lost(played, victim):
    actor = played.actor(victim)
    return actor.type.strength - actor.health
