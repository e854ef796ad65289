"""Trying each team of a file by itself, to see how its script comes out."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from opents_cli.defs.catalogue.team_missions import DO_THIS, GUARD, SELF_DESTRUCT
from opents_cli.defs.game_data import GameData
from opents_cli.diagnose.audit.plan import (
    MOMENTS,
    TEAM_ID,
    AuditedFile,
    Plan,
    plan_for,
    scenario_text,
)
from opents_cli.diagnose.audit.ways import disbanding_trigger
from opents_cli.load.scenario.reading import parse_scenario
from opents_cli.model.filling import never_forms_text, shortfalls
from opents_cli.model.mission import model_of
from opents_cli.runner.run import Run
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.verdicts.teams import judge, last_progress
from opents_cli.trace.records import STORY
from opents_cli.trace.verdicts import (
    CRASH,
    DISBANDED,
    RUNNING,
    STALLED,
    UNFORMED,
    VERDICTS,
    Standing,
)

MOST_TURNS: Final = 9000
PATIENCE: Final = 900
_STRIDE: Final = 30
"""Turns between looks at the team."""


@dataclass(frozen=True)
class AuditRow:
    """How one team came out."""

    type: str
    name: str
    verdict: str
    script_line: int | None
    cause: str
    cause_kind: str
    killed: bool
    """Enemies killed it before its script was done, which says nothing against the script."""
    staged: str
    raised_by: str
    assumed: list[str]
    turns: int
    unmodelled: dict[str, str]
    scenario: dict[str, Any]
    """The keys of a scenario that repeats it."""

    def needs_a_look(self) -> bool:
        return not self.killed and self.verdict in (CRASH, STALLED, UNFORMED, RUNNING)

    def rank(self) -> tuple[bool, int, bool]:
        """Worst first."""
        return not self.needs_a_look(), VERDICTS.index(self.verdict), not self.killed


def try_team(subject: AuditedFile, type_id: str) -> AuditRow:
    """A team that fails as its mission begins is tried again as things may stand later."""
    tried: list[AuditRow] = []
    plans: list[Plan] = []
    for moment in MOMENTS if subject.is_map() else MOMENTS[:1]:
        plan, data = plan_for(subject, type_id, moment)
        if plan not in plans:
            plans.append(plan)
            tried.append(_try_plan(subject, type_id, plan, data))
            if tried[-1].verdict not in (STALLED, UNFORMED):
                return tried[-1]
    return tried[0]


def _try_plan(subject: AuditedFile, type_id: str, plan: Plan, data: GameData) -> AuditRow:
    text = scenario_text(plan.keys | {"turns": MOST_TURNS})
    run = Run(parse_scenario(text, Path(), name=str(subject.file)), STORY, data=data)
    watch = _Watch(run)
    watch.follow()
    standing, team = watch.standing(type_id), watch.team
    of_type = data.teams.find(type_id)
    assert of_type is not None
    keys = {"description": f"{of_type.label()}, as an audit stages it."} | plan.keys
    if not data.terrain.exact:
        keys["terrain"] = "approximate"
    never = list(shortfalls(model_of(data), of_type).values())
    if standing.verdict == UNFORMED and never:
        standing = standing._replace(cause=never_forms_text(never), cause_kind=never[0].kind)
    assumed = plan.assumed
    if standing.verdict == STALLED and (trigger := disbanding_trigger(data, of_type)):
        assumed = [*assumed, f"trigger {trigger}, which destroys the team, has not fired"]
    keys["turns"] = run.world.turn
    keys["expect"] = [
        {"team": TEAM_ID, **({"verdict": standing.verdict} if team else {"state": "absent"})}
    ]
    return AuditRow(
        type=type_id,
        name=of_type.name,
        verdict=standing.verdict,
        script_line=standing.script_line,
        cause=standing.cause,
        cause_kind=standing.cause_kind,
        killed=standing.verdict in (DISBANDED, UNFORMED) and watch.was_killed(),
        staged=plan.way.manner,
        raised_by=plan.way.raiser,
        assumed=assumed,
        turns=run.world.turn,
        unmodelled=watch.unmodelled,
        scenario=keys,
    )


class _Watch:
    """Runs a scenario until its one team ends, loops, holds or stops making progress."""

    def __init__(self, run: Run) -> None:
        self.team: Team | None = None
        self.unmodelled: dict[str, str] = {}
        self._run = run
        self._refusal = ""
        self._members: list[Actor] = []
        self._stalled_since = -1

    def follow(self) -> None:
        world = self._run.world
        while not self._run.finished and not self._is_settled():
            for record in self._run.records(world.turn + (_STRIDE if world.turn else 3) - 1):
                if record["event"] == "no_team":
                    self._refusal = record["why"]
                elif record["event"] == "unmodelled":
                    self.unmodelled[record["kind"]] = record["text"]
            self.team = next((team for team in world.all_teams if team.id == TEAM_ID), None)
            if self.team is not None and self.team.members:
                recruits = [] if self.team.has_started else self._members
                self._members = list(dict.fromkeys([*recruits, *self.team.members]))

    def standing(self, type_id: str) -> Standing:
        if self.team is None:
            cause = self._run.simulation.fault or f"no team is made: {self._refusal}"
            return Standing(TEAM_ID, type_id, UNFORMED, None, cause, "not-raised")
        return self.team.standing or judge(self._run.world, self.team)

    def was_killed(self) -> bool:
        line = None if self.team is None else self.team.line()
        self_destructed = line is not None and line.mission == SELF_DESTRUCT
        return not self_destructed and any(member.health <= 0 for member in self._members)

    def _is_settled(self) -> bool:
        team, turn = self.team, self._run.world.turn
        if team is None:
            return turn > 0
        line = team.line()
        mission = None if line is None else line.mission
        if team.ended or team.jumps_back or mission == DO_THIS:
            return True
        if mission != GUARD and turn - last_progress(team) >= PATIENCE:
            return True
        return turn % (PATIENCE // 3) < _STRIDE and self._is_busy_in_vain(team, turn)

    def _is_busy_in_vain(self, team: Team, turn: int) -> bool:
        """Whether it has long been stalled although active, as by firing at the ground."""
        if judge(self._run.world, team).verdict != STALLED:
            self._stalled_since = -1
        elif self._stalled_since < 0:
            self._stalled_since = turn
        return 0 <= self._stalled_since <= turn - PATIENCE
