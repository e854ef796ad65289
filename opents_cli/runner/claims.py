"""The conditions of an expectation or a `when`, as tests of the facts."""

import math
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from opents_cli.core.geometry import cell_x, cell_y
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.defs.catalogue.object_missions import NO_MISSION, mission_named
from opents_cli.load.scenario_format import Conditions, Distance, Range, Selector
from opents_cli.runner.facts import Facts, Subject
from opents_cli.runner.names import Names
from opents_cli.runner.selection import Selection, select
from opents_cli.runner.wording import range_text, value_text, written
from opents_cli.sim.state.actor import STATE_NAMES
from opents_cli.trace.records import Record

CONDITIONS: Final = {
    "object": (
        *("state", "mission", "destination", "target", "cell", "health", "facing"),
        *("type", "house", "team", "distance"),
    ),
    "team": ("state", "script_line", "mission", "script", "members", "center", "target", "verdict"),
    "trigger": ("fired",),
    "ai_trigger": ("house", "eligible", "fired"),
    "global": ("set",),
    "local": ("set",),
    "house": ("credits", "enemy"),
    "outcome": ("outcome",),
}
"""By subject. Of the subject keys that an entry has, the first here is its subject."""

_STATES: Final = {
    "object": STATE_NAMES,
    "team": ("absent", "forming", "regrouping", "running", "suspended", "ended"),
}
_NOT_CONDITIONS: Final = ("not", "never", "turn", "by", "between", "during", "name", "after")
_FAR: Final = 1000.0


class Test(NamedTuple):
    wanted: str
    gap: Callable[[Record], float]
    """Zero where it holds, and greater the further a state is from that."""
    seen: Callable[[Record], str]


class Group:
    """The IDs that a subject or a value stands for. A selector's grow as objects match it."""

    def __init__(self, label: str, selection: Selection | None = None) -> None:
        self.label = label
        self.selection = selection
        self.ids: dict[str, None] = {} if selection else {label: None}


class Topic:
    """The subject of an entry, and everything else that its conditions read."""

    def __init__(self, entry: Conditions, names: Names, facts: Facts) -> None:
        self.names = names
        self.facts = facts
        self.objects: list[Group] = []
        self.keys: set[str] = set()
        """Of every condition on it."""
        self.owner, self.kind = _find_subject(entry)
        value, at = written(self.owner)[self.kind], self.owner.at(self.kind)
        self.group = self._subject_group(value, at)
        self.label = "the run" if self.kind == "outcome" else f"{self.kind} {self.group.label}"

    def object_group(self, value: str | Selector, at: Position) -> Group:
        selection = select(self.names, value, at)
        group = Group(selection.id) if selection.id else Group(value_text(value), selection)
        self.objects.append(group)
        return group

    def subjects(self) -> list[Subject]:
        """Whose records can change what is true of it."""
        own = [(self.kind, identifier) for identifier in self.group.ids]
        return own + [("object", identifier) for group in self.objects for identifier in group.ids]

    def _subject_group(self, value: Any, at: Position) -> Group:
        if value is None:
            raise InputError(f"{self.kind} needs an ID, not null", at)
        if self.kind == "object":
            return self.object_group(value, at)
        if self.kind in ("global", "local"):
            return Group(str(self.names.variable(value, self.kind == "global", at)))
        find = {
            "team": self.names.team,
            "trigger": self.names.trigger,
            "ai_trigger": self.names.ai_trigger,
            "house": self.names.house,
        }.get(self.kind)
        return Group(find(value, at) if find else "")


def _find_subject(entry: Conditions) -> tuple[Conditions, str]:
    """It may stand inside `not` or `never`, as in `never: {outcome: lose}`."""
    for kind in CONDITIONS:
        if kind in entry.given():
            return entry, kind
    inner = entry.not_ or getattr(entry, "never", None)
    if inner is None:
        hint = f"Give one of {listed(list(CONDITIONS), 'or', len(CONDITIONS))}."
        raise InputError("this has no subject", entry.at(), hint)
    return _find_subject(inner)


class Claim:
    """Conditions that hold together."""

    def __init__(self, topic: Topic, entry: Conditions) -> None:
        self.topic = topic
        values = {key: value for key, value in written(entry).items() if key not in _NOT_CONDITIONS}
        if entry is topic.owner and topic.kind != "outcome":
            del values[topic.kind]
        self.house = ""
        if topic.kind == "ai_trigger" and "house" in written(topic.owner) | values:
            source = entry if "house" in values else topic.owner
            self.house = topic.names.house(str(source.house), source.at("house"))
            values.pop("house", None)
        self.tests = [_test(topic, key, value, entry.at(key)) for key, value in values.items()]
        if entry.not_ is not None:
            self.tests.append(_negation(required_claim(topic, entry.not_)))

    def wanted(self) -> str:
        tests = listed([test.wanted for test in self.tests], most=len(self.tests))
        return f"{tests} for {self.house}" if self.house else tests

    def states(self) -> dict[str, Record]:
        """By ID. A selector that has matched nothing stands for one absent object."""
        facts, kind = self.topic.facts, self.topic.kind
        if self.house:
            return {each: facts.for_house(each, self.house) for each in self.topic.group.ids}
        return {each: facts.of((kind, each)) for each in self.topic.group.ids or [""]}

    def gap(self, state: Record) -> float:
        """Counts the conditions that fail, and breaks ties by how badly."""
        gaps = [test.gap(state) for test in self.tests]
        return sum(1 + gap / (gap + _FAR) for gap in gaps if gap)

    def seen(self, state: Record) -> str:
        """The values that fail, or all of them if none does."""
        tests = [test for test in self.tests if test.gap(state)] or self.tests
        values = list(dict.fromkeys(test.seen(state) for test in tests))
        return listed(values, most=len(values))


def required_claim(topic: Topic, entry: Conditions) -> Claim:
    claim = Claim(topic, entry)
    if not claim.tests:
        conditions = CONDITIONS[topic.kind]
        hint = f"Give {listed(conditions, 'or', len(conditions))}."
        raise InputError(f"this says nothing about {topic.label}", entry.at(), hint)
    return claim


def _negation(claim: Claim) -> Test:
    wanted = f"not ({claim.wanted()})" if len(claim.tests) > 1 else f"not {claim.wanted()}"
    return Test(wanted, lambda state: not claim.gap(state), claim.seen)


def _test(topic: Topic, key: str, value: Any, at: Position) -> Test:
    allowed = CONDITIONS[topic.kind]
    if key not in allowed:
        hint = f"Its conditions are {listed(allowed, most=len(allowed))}."
        raise InputError(f"{key} says nothing about {topic.label}", at, hint)
    topic.keys.add(key)
    if isinstance(value, Distance):
        return _distance_test(topic, value)

    def seen(state: Record) -> str:
        return f"{key} was {value_text(state.get(key))}"

    if key == "mission" and topic.kind == "object":
        if isinstance(value, str):
            number = topic.names.object_mission(value, at)
            gap = _range_gap(number, number, at)
        else:
            gap = (
                _range_gap(NO_MISSION, NO_MISSION, at)
                if value is None
                else _range_gap(value.min, value.max, at)
            )
        return Test(
            f"mission {value_text(value)}",
            lambda state: gap(mission_named(state.get(key) or "")),
            seen,
        )
    if key in ("center", "target", "destination") and isinstance(value, str | Selector):
        ids = topic.object_group(value, at).ids
        return Test(
            f"{key} {value_text(value)}", lambda state: str(state.get(key)) not in ids, seen
        )
    wanted = f"{key} {value_text(value)}"
    if isinstance(value, Range):
        within = _range_gap(value.min, value.max, at)
        return Test(wanted, lambda state: within(state.get(key)), seen)
    recorded = _as_recorded(topic, key, value, at)
    return Test(wanted, lambda state: state.get(key) != recorded, seen)


def _as_recorded(topic: Topic, key: str, value: Any, at: Position) -> object:
    names = topic.names
    if isinstance(value, tuple):
        cell = names.cell(value, at)
        return [cell_x(cell), cell_y(cell)]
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
    return lambda number: _FAR if number is None else max(low - number, number - high, 0)


def _distance_test(topic: Topic, distance: Distance) -> Test:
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
        return f"it was at {value_text(state['cell'])}, {value_text(cells)} cells away"

    wanted = f"{range_text(distance.min, distance.max)} cells from {value_text(to)}"
    return Test(wanted, lambda state: gap(measure(state)), seen)
