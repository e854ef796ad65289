"""One condition, such as `members: 3`, as a test of a subject's state."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Final, NamedTuple, Protocol

from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.defs.catalogue.object_missions import NO_MISSION, mission_named
from opents_cli.load.scenario.format import Distance, Objects, Range, Waypoint
from opents_cli.runner.topics import CONDITIONS, Group, Topic
from opents_cli.runner.wording import range_text, value_text
from opents_cli.sim.state.actor import STATE_NAMES
from opents_cli.trace.records import Record, cell_field

FAR: Final = 1000.0
"""The gap to a number that is not there at all."""
_STATES: Final = {
    "object": STATE_NAMES,
    "team": ("absent", "forming", "regrouping", "running", "suspended", "ended"),
}


class Condition(ABC):
    wanted: str
    """What it asks for, in words."""

    @abstractmethod
    def gap(self, state: Record) -> float:
        """Zero where it holds, and greater the further the state is from that."""

    @abstractmethod
    def seen(self, state: Record) -> str:
        """What the state has, in words."""


def read_condition(topic: Topic, key: str, value: Any, at: Position) -> Condition:
    allowed = CONDITIONS[topic.kind]
    if key not in allowed:
        hint = f"Its conditions are {listed(allowed, most=len(allowed))}."
        raise InputError(f"{key} says nothing about {topic.label}", at, hint)
    topic.keys.add(key)
    if isinstance(value, Distance):
        return _Distance(topic, value)
    return _Field(key, f"{key} {value_text(value)}", _values(topic, key, value, at))


class _Values(Protocol):
    """The values that a condition accepts."""

    def gap(self, recorded: Any) -> float: ...


class _Field(Condition):
    def __init__(self, key: str, wanted: str, values: _Values) -> None:
        self.wanted = wanted
        self._key = key
        self._values = values

    def gap(self, state: Record) -> float:
        return self._values.gap(state.get(self._key))

    def seen(self, state: Record) -> str:
        return f"{self._key} was {value_text(state.get(self._key))}"


class _Exactly(NamedTuple):
    value: object

    def gap(self, recorded: object) -> float:
        return recorded != self.value


class _OneOf(NamedTuple):
    group: Group

    def gap(self, recorded: object) -> float:
        return str(recorded) not in self.group.ids


class _Interval(NamedTuple):
    low: float
    high: float

    def gap(self, recorded: float | None) -> float:
        return FAR if recorded is None else max(self.low - recorded, recorded - self.high, 0)


class _Missions(NamedTuple):
    numbers: _Interval

    def gap(self, recorded: str | None) -> float:
        return self.numbers.gap(mission_named(recorded or ""))


def _values(topic: Topic, key: str, value: Any, at: Position) -> _Values:
    if key == "mission" and topic.kind == "object":
        if isinstance(value, Range):
            return _Missions(_interval(value.min, value.max, at))
        number = NO_MISSION if value is None else topic.names.object_mission(value, at)
        return _Missions(_Interval(number, number))
    if key in ("center", "target", "destination") and isinstance(value, Objects):
        return _OneOf(topic.object_group(value, at))
    if isinstance(value, Range):
        return _interval(value.min, value.max, at)
    return _Exactly(_as_recorded(topic, key, value, at))


def _as_recorded(topic: Topic, key: str, value: Any, at: Position) -> object:
    names = topic.names
    if isinstance(value, tuple | Waypoint):
        return cell_field(names.cell(value, at))
    if not isinstance(value, str):
        return value
    if key == "state" and value not in _STATES[topic.kind]:
        hint = f"Its states are {listed(_STATES[topic.kind])}."
        raise InputError(f"{topic.label} cannot be {value}", at, hint)
    if key == "state" and value == "absent":
        topic.may_be_absent = True
    if key == "team":
        return topic.other_team(value, at)
    if key == "type":
        return names.object_type(value, at).id
    find: dict[str, Callable[[str, Position], object]] = {
        "mission": names.team_mission,
        "script": names.script,
        "house": names.house,
        "enemy": names.house,
    }
    return find[key](value, at) if key in find else value


def _interval(least: float | None, most: float | None, at: Position) -> _Interval:
    low, high = -math.inf if least is None else least, math.inf if most is None else most
    if least is None and most is None:
        raise InputError("a range needs min or max", at)
    if low > high:
        raise InputError(f"no number is from {value_text(least)} to {value_text(most)}", at)
    return _Interval(low, high)


class _Distance(Condition):
    def __init__(self, topic: Topic, distance: Distance) -> None:
        to, at = distance.to, distance.at("to")
        self._facts = topic.facts
        self._interval = _interval(distance.min, distance.max, distance.at())
        self._to = (
            topic.object_group(to, at) if isinstance(to, Objects) else topic.names.cell(to, at)
        )
        self._to_text = value_text(to)
        self.wanted = f"a distance of {range_text(distance.min, distance.max)} from {self._to_text}"

    def gap(self, state: Record) -> float:
        return self._interval.gap(self._measure(state))

    def seen(self, state: Record) -> str:
        cells = self._measure(state)
        if cells is None:
            return f"{self._to_text if state.get('cell') else 'it'} was not on the map"
        return f"it was at {value_text(state['cell'])}, a distance of {value_text(cells)}"

    def _measure(self, state: Record) -> float | None:
        """To the nearest, where a selector gives several."""
        if isinstance(self._to, Group):
            states = [self._facts.of(("object", other)) for other in self._to.ids]
            living = [other for other in states if other["state"] != "gone"] or states
            cells = [other.get("cell") for other in living]
        else:
            cells = [cell_field(self._to)]
        own = state.get("cell")
        # Not math.dist, whose last digit can differ between platforms.
        squares = [(own[0] - x) ** 2 + (own[1] - y) ** 2 for x, y in filter(None, cells) if own]
        return math.sqrt(min(squares)) if squares else None
