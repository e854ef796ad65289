"""`Run`: plays one scenario, streams its records and judges the result."""

from collections import deque
from collections.abc import Iterator
from typing import Final

from opents_cli.core.problems import InputError, Position
from opents_cli.core.version import VERSION
from opents_cli.defs.game_data import GameData
from opents_cli.load.game_data import load_game_data
from opents_cli.load.scenario.format import ScenarioEvent
from opents_cli.load.scenario.reading import Scenario
from opents_cli.runner.cautions import cautions
from opents_cli.runner.context import ScenarioContext
from opents_cli.runner.judge import Judge, reads_members
from opents_cli.runner.result import Judgement, Result
from opents_cli.runner.schedule import EventSchedule, spawn_scenario
from opents_cli.sim.engine.copying import copy_state
from opents_cli.sim.engine.simulation import Simulation
from opents_cli.sim.verdicts.triggers import trigger_standings
from opents_cli.trace.records import FORMAT, MEMBERS, STORY, Record

_STRETCH: Final = 128
"""The most turns that run at once, so that records stream and memory stays flat."""


class Run:
    def __init__(
        self,
        scenario: Scenario,
        detail: int = MEMBERS,
        routes: bool = False,
        data: GameData | None = None,
    ) -> None:
        """Raises InputError for bad input. `data` is an earlier load of the same request."""
        file = scenario.file
        self.scenario: Final = scenario
        data = data or load_game_data(scenario.request)
        self.data: Final = data if file.triggers else data.without_triggers()
        self._story_only = detail == STORY
        self.simulation: Final = Simulation(
            self.data,
            scenario.seed,
            max(detail, MEMBERS if reads_members(file) else STORY),
            routes,
        )
        self.world: Final = self.simulation.world
        self._context = ScenarioContext(scenario, self.simulation)
        self.names: Final = self._context.names
        spawn_scenario(self._context)
        self._judge = Judge(self._context)
        self._schedule = EventSchedule(self._context, self._judge)
        self._unread = deque([self._start_record()])
        self.unmodelled: Final = self.world.omissions
        self._result: Result | None = None

    @property
    def finished(self) -> bool:
        return self.world.turn >= self.scenario.turns or bool(self._context.early_end())

    @property
    def failed_events(self) -> list[Judgement]:
        """Those that the game has refused so far."""
        return self._schedule.failures

    def records(self, until: int | None = None) -> Iterator[Record]:
        """Runs on, to the end or through turn `until`, and gives each record once."""
        stop = self.scenario.turns if until is None else min(until + 1, self.scenario.turns)
        while True:
            while self._unread:
                yield self._unread.popleft()
            if self._result is not None or self.world.turn >= stop:
                return
            self._play(stop)
            if self.finished:
                self._conclude()

    def advance(self, until: int | None = None) -> None:
        """Runs on as `records` does, and discards them."""
        deque(self.records(until), maxlen=0)

    def result(self) -> Result:
        """Runs whatever is left, and judges it."""
        self.advance()
        assert self._result is not None
        return self._result

    def fork(self) -> "Run":
        """A copy that has the same future, and shares only the definitions and the terrain."""
        twin: Run = copy_state(self)
        return twin

    def add_events(self, *events: ScenarioEvent) -> None:
        """As if they stood last in the scenario's `events`. Raises InputError for a bad one.

        Each needs a `turn` that is still to run. A `when` could have held in the past, of which a
        run keeps no account.
        """
        for event in events:
            if self.finished or event.turn is None or event.turn < self.world.turn:
                raise InputError("an added event needs a turn that is still to run", event.at())
        self.names.add_built(events)
        for event in events:
            self._schedule.add_event(event)

    def _play(self, stop: int) -> None:
        turn, due = self.world.turn, self._schedule.next_turn()
        if due <= turn or self.simulation.fault:  # A crash while loading falls on turn 0.
            self.simulation.step(self._schedule.begin_turn)
        else:
            self.simulation.run_until(min(stop, due, turn + _STRETCH), self.scenario.past_outcome)
        records = self.simulation.take_records()
        if records or turn == 0 or self._judge.selectors:  # Else no fact has changed.
            self._judge.hear(records)
            self._schedule.notice_changes(turn)
            has_more = self._story_only and (self.world.watches_members or self.simulation.watches)
            self._unread += _story_of(records) if has_more else records

    def _conclude(self) -> None:
        last_turn, outcome, crash = (
            self.world.turn - 1,
            self.world.ending.outcome,
            self.simulation.fault,
        )
        standings, triggers = self.simulation.standings(), trigger_standings(self.world)
        expectations = self._judge.conclude(standings, last_turn)
        self._schedule.conclude(last_turn)
        seen = f"on turn {last_turn} the game would crash: {crash}"
        unasked = Judgement(Position(self.scenario.name), "no crash", False, seen, last_turn)
        self._result = Result(
            last_turn=last_turn,
            outcome=outcome,
            standings=standings,
            triggers=triggers,
            expectations=expectations,
            failed_events=self._schedule.failures,
            crash=crash,
            unexpected_crash=unasked if crash and not self._judge.expects_crash() else None,
            unmodelled=self.unmodelled,
            notices=[
                *self.data.notices.all(),
                *cautions(self.scenario, self.world),
                *self._context.notices.all(),
            ],
            approximate_terrain=not self.data.terrain.exact,
            approximate_allowed=self.scenario.file.terrain == "approximate",
        )
        teams = [standing.record() for standing in standings]
        self._unread.append(
            {
                "turn": last_turn,
                "event": "end",
                "outcome": outcome,
                "teams": teams,
                "triggers": triggers,
            }
        )

    def _start_record(self) -> Record:
        options, files, player = self.data.options, self.data.files, self.world.player
        return {
            "turn": 0,
            "event": "start",
            "format": FORMAT,
            "version": VERSION,
            "engine": options.dialect.name,
            "seed": self.scenario.seed,
            "turns": self.scenario.turns,
            "mode": "campaign" if options.campaign else "skirmish",
            "difficulty": self.scenario.request.difficulty,
            "player": None if player is None else player.id,
            "rules": [file.name for file in files if file.role == "rules"],
            "files": [{"role": file.role, "name": file.name} for file in files],
            "terrain": "exact" if self.data.terrain.exact else "approximate",
        }


def _story_of(records: list[Record]) -> Iterator[Record]:
    """The records without the member detail that was recorded only for the expectations."""
    for record in records:
        if record["event"] == "team":
            kept = {key: value for key, value in record.items() if key not in ("center", "target")}
            if kept.keys() - {"turn", "event", "id"}:
                yield kept
        elif record["event"] != "object":
            yield record
