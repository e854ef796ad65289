"""One condition, such as `members: 3`, as a test of a subject's state."""

import math
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.defs.catalogue.object_missions import NO_MISSION, mission_named
from opents_cli.load.scenario.format import Distance, Range, Selector
from opents_cli.runner.topics import CONDITIONS, Topic
from opents_cli.runner.wording import range_text, value_text
from opents_cli.sim.state.actor import STATE_NAMES
from opents_cli.trace.records import Record, cell_field

FAR: Final = 1000.0
"""The gap to a number that is not there at all."""
_STATES: Final = {
    "object": STATE_NAMES,
    "team": ("absent", "forming", "regrouping", "running", "suspended", "ended"),
}


class Condition(NamedTuple):
    wanted: str
    gap: Callable[[Record], float]
    """Zero where it holds, and greater the further a state is from that."""
    seen: Callable[[Record], str]


def read_condition(topic: Topic, key: str, value: Any, at: Position) -> Condition:
    allowed = CONDITIONS[topic.kind]
    if key not in allowed:
        hint = f"Its conditions are {listed(allowed, most=len(allowed))}."
        raise InputError(f"{key} says nothing about {topic.label}", at, hint)
    topic.keys.add(key)
    if isinstance(value, Distance):
        return _distance(topic, value)
    gap = _gap(topic, key, value, at)
    return Condition(
        f"{key} {value_text(value)}",
        lambda state: gap(state.get(key)),
        lambda state: f"{key} was {value_text(state.get(key))}",
    )


def _gap(topic: Topic, key: str, value: Any, at: Position) -> Callable[[Any], float]:
    """How far a recorded value is from the written one."""
    if key == "mission" and topic.kind == "object":
        if not isinstance(value, Range):
            number = NO_MISSION if value is None else topic.names.object_mission(value, at)
            value = Range(min=number, max=number)
        within = _range_gap(value.min, value.max, at)
        return lambda name: within(mission_named(name or ""))
    if key in ("center", "target", "destination") and isinstance(value, str | Selector):
        ids = topic.object_group(value, at).ids
        return lambda place: str(place) not in ids
    if isinstance(value, Range):
        return _range_gap(value.min, value.max, at)
    wanted = _as_recorded(topic, key, value, at)
    return lambda recorded: recorded != wanted


def _as_recorded(topic: Topic, key: str, value: Any, at: Position) -> object:
    names = topic.names
    if isinstance(value, tuple):
        return cell_field(names.cell(value, at))
    if not isinstance(value, str):
        return value
    if key == "state" and value not in _STATES[topic.kind]:
        hint = f"Its states are {listed(_STATES[topic.kind])}."
        raise InputError(f"{topic.label} cannot be {value}", at, hint)
    if key == "type":
        return names.object_type(value, at).id
    find: dict[str, Callable[[str, Position], object]] = {
        "mission": names.team_mission,
        "script": names.script,
        "team": names.team,
        "house": names.house,
        "enemy": names.house,
    }
    return find[key](value, at) if key in find else value


def _range_gap(
    least: float | None, most: float | None, at: Position
) -> Callable[[float | None], float]:
    low, high = -math.inf if least is None else least, math.inf if most is None else most
    if least is None and most is None:
        raise InputError("a range needs min or max", at)
    if low > high:
        raise InputError(f"no number is from {value_text(least)} to {value_text(most)}", at)
    return lambda number: FAR if number is None else max(low - number, number - high, 0)


def _distance(topic: Topic, distance: Distance) -> Condition:
    to, at = distance.to, distance.at("to")
    gap = _range_gap(distance.min, distance.max, distance.at())
    if isinstance(to, tuple):
        topic.names.cell(to, at)
    others = {} if isinstance(to, tuple) else topic.object_group(to, at).ids

    def measure(state: Record) -> float | None:
        """To the nearest, where a selector gives several."""
        own = state.get("cell")
        states = [topic.facts.of(("object", other)) for other in others]
        living = [other for other in states if other["state"] != "gone"] or states
        cells = [to] if isinstance(to, tuple) else [other.get("cell") for other in living]
        # Not math.dist, whose last digit can differ between platforms.
        squares = [(own[0] - x) ** 2 + (own[1] - y) ** 2 for x, y in filter(None, cells) if own]
        return math.sqrt(min(squares)) if squares else None

    def seen(state: Record) -> str:
        cells = measure(state)
        if cells is None:
            return f"{value_text(to) if state.get('cell') else 'it'} was not on the map"
        return f"it was at {value_text(state['cell'])}, a distance of {value_text(cells)}"

    wanted = f"a distance of {range_text(distance.min, distance.max)} from {value_text(to)}"
    return Condition(wanted, lambda state: gap(measure(state)), seen)
