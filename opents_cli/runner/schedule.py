"""The schedule of a scenario's objects, teams and events: which act falls on which turn."""

import heapq
from typing import NamedTuple

from opents_cli.core import limits
from opents_cli.core.clock import NEVER
from opents_cli.core.problems import InputError, Position
from opents_cli.core.words import listed
from opents_cli.load.scenario.format import ScenarioEvent
from opents_cli.runner.acts import Act, EventReader, InVain, Refused
from opents_cli.runner.checks import Check
from opents_cli.runner.context import ScenarioContext
from opents_cli.runner.judge import Judge
from opents_cli.runner.player_acts import PLAYER_ACTS
from opents_cli.runner.result import Judgement
from opents_cli.runner.spawning import RaiseTeam, check_id, object_act
from opents_cli.runner.what_ifs import WHAT_IFS
from opents_cli.runner.wording import value_text, written
from opents_cli.sim.triggers.variables import set_variable

_TIMING = ("turn", "when", "delay", "optional")
_VERBS = WHAT_IFS | PLAYER_ACTS


class _Item(NamedTuple):
    rank: int
    """Within a turn: objects, then teams, then events, each in the order of the file."""
    position: Position
    text: str
    act: Act
    event: ScenarioEvent | None
    """None for an entry of `objects` or `teams`."""


def spawn_scenario(context: ScenarioContext) -> None:
    """Sets the starting globals and places the objects of turn 0, or raises InputError."""
    file, names = context.file, context.names
    if len(file.objects) > limits.OBJECTS or len(file.teams) > limits.TEAMS:
        limit = f"{limits.OBJECTS:,} objects or {limits.TEAMS:,} teams"
        raise InputError(f"more than the limit of {limit}", file.at())
    for cell in file.waypoints.values():
        names.cell(cell, file.at("waypoints"))
    for variable in file.globals:
        set_variable(context.world, True, names.variable(variable, True, file.at("globals")), True)
    for identifier, entry in file.objects.items():
        if entry.turn == 0:
            try:
                object_act(identifier, entry, context).perform(context)
            except Refused as refusal:
                raise InputError(f"{identifier}: {refusal}", entry.at()) from None


class EventSchedule:
    def __init__(self, context: ScenarioContext, judge: Judge) -> None:
        file = context.file
        self.failures: list[Judgement] = []
        self._context = context
        self._world = context.world
        self._judge = judge
        self._due: list[tuple[int, _Item]] = []
        self._waiting: list[tuple[Check, int, _Item]] = []
        self._sprung: list[tuple[Check, _Item]] = []
        """The events whose `when` has held."""
        self._count = 0
        for name, entry in file.objects.items():
            if entry.turn:
                act = object_act(name, entry, context)
                self._book(entry.turn, self._item(entry.at(), f"object {name}", act))
        for name, team in file.teams.items():
            act = RaiseTeam(name, team, context)
            self._book(team.turn, self._item(team.at(), f"team {name}", act))
        for event in file.events:
            self.add_event(event)

    def next_turn(self) -> int:
        """The next turn that needs `begin_turn`. A `when` or a selector needs every turn."""
        if self._waiting or self._judge.selectors:
            return self._world.turn
        return self._due[0][0] if self._due else NEVER

    def begin_turn(self) -> None:
        self._judge.match_selectors()
        while self._due and self._due[0][0] <= self._world.turn:
            self._perform(heapq.heappop(self._due)[1])
            self._judge.match_selectors()

    def notice_changes(self, turn: int) -> None:
        """Schedules each event whose `when` has held. Call it after `Judge.hear`."""
        for check, delay, item in self._waiting:
            check.settle(turn)
            if check.held is not None:
                heapq.heappush(self._due, (check.held + max(delay, 1), item))
                self._sprung.append((check, item))
        self._waiting = [each for each in self._waiting if each[0].held is None]

    def conclude(self, last_turn: int) -> None:
        """Fails each event that never happened, or whose `when` held of something never there."""
        context = self._context
        late = [(item, f"the run ended before turn {turn}") for turn, item in self._due]
        unmet = [
            (item, f"its `when` never held: {check.seen()}") for check, _, item in self._waiting
        ]
        shortened = context.scenario.written_turns > context.scenario.turns == last_turn + 1
        for item, reason in sorted(late + unmet):
            if item.event is not None and item.event.optional:
                continue
            if item.event is None or shortened:
                context.notices.warn(item.position, f"{item.text} never happened, because {reason}")
            else:
                seen = f"{reason}. If it need not happen, give it optional: true"
                self._fail(item, "to happen", seen, last_turn)
        for check, item in self._sprung:
            if missing := check.claim.topic.never_existed():
                self._fail(item, "to wait for something that exists", missing, last_turn)

    def _fail(self, item: _Item, wanted: str, seen: str, turn: int) -> None:
        self.failures.append(Judgement(item.position, f"{item.text} {wanted}", False, seen, turn))

    def _item(self, at: Position, text: str, act: Act, event: ScenarioEvent | None = None) -> _Item:
        self._count += 1
        return _Item(self._count, at, text, act, event)

    def _book(self, turn: int, item: _Item) -> None:
        if self._context.reaches(turn, item.position):
            heapq.heappush(self._due, (turn, item))

    def add_event(self, event: ScenarioEvent) -> None:
        if event.id is not None:
            check_id(event.id, event.at("id"))
            self._context.simulation.watch_id(event.id)
        values = {key: value for key, value in written(event).items() if value is not None}
        verb = _verb_of(event, list(values))
        act = _VERBS[verb](EventReader(event, verb, self._context))
        text = ", ".join(f"{key} {value_text(values[key])}" for key in values if key not in _TIMING)
        item = self._item(event.at(), text, act, event)
        if event.turn is not None and event.when is None and "delay" not in values:
            self._book(event.turn, item)
        elif event.turn is None and event.when is not None:
            self._waiting.append((self._judge.follow(event.when), event.delay, item))
        else:
            raise InputError(
                "an event needs either turn, or when with an optional delay", event.at()
            )

    def _perform(self, item: _Item) -> None:
        turn = self._world.turn
        if item.event is not None:
            self._world.emit("what_if", {"text": item.text})
        try:
            item.act.perform(self._context)
        except InVain as reason:
            message = f"{item.text} did nothing on turn {turn}, because {reason}"
            self._context.notices.warn(item.position, message)
        except Refused as refusal:
            self._fail(item, "to be possible", f"on turn {turn} {refusal}", turn)


def _verb_of(event: ScenarioEvent, keys: list[str]) -> str:
    verbs = [key for key in keys if key in _VERBS]
    if not verbs:
        hint = f"Give one of {listed(list(_VERBS), 'or', len(_VERBS))}."
        raise InputError("this event does nothing", event.at(), hint)
    if len(verbs) > 1:
        raise InputError(f"{listed(verbs)} are separate events", event.at(), "Write one for each.")
    verb = _VERBS[verbs[0]]
    for key in verb.needs:
        if key not in keys:
            raise InputError(f"{verbs[0]} needs {key}", event.at())
    for key in keys:
        if key not in (*_TIMING, *verbs, *verb.needs, *verb.takes):
            raise InputError(f"{verbs[0]} takes no {key}", event.at(key))
    return verbs[0]
