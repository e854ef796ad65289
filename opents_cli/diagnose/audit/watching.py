"""Following a run's teams until it is plain how each has come out."""

from collections import defaultdict
from typing import Any, Final, NamedTuple

from opents_cli.defs.catalogue.team_missions import DO_THIS, GUARD, SELF_DESTRUCT
from opents_cli.runner.run import Run
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.verdicts.teams import STRANDED, judge, last_progress
from opents_cli.trace.verdicts import (
    CRASH,
    DISBANDED,
    HOLDING,
    LOOPING,
    RUNNING,
    STALLED,
    UNFORMED,
    Standing,
)

PATIENCE: Final = 900
STRIDE: Final = 30
"""Turns between looks at the teams."""
_TROUBLED: Final = (CRASH, STALLED, UNFORMED, RUNNING)


def is_troubled(verdict: str, cause_kind: str) -> bool:
    return verdict in _TROUBLED or cause_kind == STRANDED


class TeamResult(NamedTuple):
    """How one team came out in one run."""

    standing: Standing
    killed: bool
    turns: int
    keys: dict[str, Any]
    """Of the run's scenario, less its turns and expectations."""
    assumed: list[str]
    unmodelled: dict[str, str]

    def is_well(self) -> bool:
        return not self.killed and not is_troubled(self.standing.verdict, self.standing.cause_kind)


class TeamWatch:
    def __init__(self, team: Team) -> None:
        self.team = team
        self.result: TeamResult | None = None
        """Once it has ended, or loops or holds."""
        self._members: list[Actor] = []
        self._stalled_since = -1

    def look(self) -> None:
        team = self.team
        if team.members:
            recruits = [] if team.has_started else self._members
            self._members = list(dict.fromkeys([*recruits, *team.members]))

    def was_killed(self) -> bool:
        line = self.team.line()
        self_destructed = line is not None and line.mission == SELF_DESTRUCT
        return not self_destructed and any(member.health <= 0 for member in self._members)

    def has_done_its_part(self, world: World) -> bool:
        team, line = self.team, self.team.line()
        is_lasting = team.jumps_back or (line is not None and line.mission == DO_THIS)
        return team.ended or bool(is_lasting and judge(world, team).verdict in (LOOPING, HOLDING))

    def is_stuck(self, world: World) -> bool:
        team, line = self.team, self.team.line()
        is_guarding = line is not None and line.mission == GUARD
        if not is_guarding and world.turn - last_progress(team) >= PATIENCE:
            return True
        return world.turn % (PATIENCE // 3) < STRIDE and self._is_busy_in_vain(world)

    def _is_busy_in_vain(self, world: World) -> bool:
        """Whether it has long been stalled although active, as by firing at the ground."""
        if judge(world, self.team).verdict != STALLED:
            self._stalled_since = -1
        elif self._stalled_since < 0:
            self._stalled_since = world.turn
        return 0 <= self._stalled_since <= world.turn - PATIENCE


class RunWatch:
    def __init__(self, run: Run, keys: dict[str, Any], assumed: list[str]) -> None:
        self.run = run
        self.keys = keys
        self.assumed = assumed
        self.teams: list[TeamWatch] = []
        self.firings: defaultdict[int, list[str]] = defaultdict(list)
        """The IDs of the triggers that fired, by turn."""
        self.refusal = ""
        """Why the last team that could not be raised was not."""
        self._unmodelled: dict[str, str] = {}
        self._open: list[TeamWatch] = []

    def play_on(self) -> None:
        """For one stride."""
        world = self.run.world
        for record in self.run.records(world.turn + (STRIDE if world.turn else 3) - 1):
            if record["event"] == "no_team":
                self.refusal = record["why"]
            elif record["event"] == "unmodelled":
                self._unmodelled[record["kind"]] = record["text"]
            elif record["event"] == "trigger":
                self.firings[record["turn"]].append(record["id"])
        new = [TeamWatch(team) for team in world.all_teams[len(self.teams) :]]
        self.teams += new
        for watch in self._open + new:
            watch.look()
            if watch.has_done_its_part(world):
                watch.result = self.result_of(watch)
        self._open = [watch for watch in self._open + new if watch.result is None]

    def result_of(self, watch: TeamWatch) -> TeamResult:
        if watch.result is not None:
            return watch.result
        standing = watch.team.standing or judge(self.run.world, watch.team)
        killed = standing.verdict in (DISBANDED, UNFORMED) and watch.was_killed()
        return self.as_result(standing, killed)

    def as_result(self, standing: Standing, killed: bool = False) -> TeamResult:
        turns, unmodelled = self.run.world.turn, dict(self._unmodelled)
        return TeamResult(standing, killed, turns, self.keys, self.assumed, unmodelled)
