"""Trying each team of a file, alone and then in its mission, to see how its script comes out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final

from opents_cli.core.clock import MINUTE
from opents_cli.defs.game_data import GameData
from opents_cli.defs.teams import TeamType
from opents_cli.defs.waypoints import NO_WAYPOINT
from opents_cli.diagnose.audit.plan import (
    MOMENTS,
    TEAM_ID,
    AuditedFile,
    Plan,
    game_data_for,
    plan_for,
    scenario_of,
)
from opents_cli.diagnose.audit.playing import cued_mission, idle_mission, played_mission, results_in
from opents_cli.diagnose.audit.watching import PATIENCE, RunWatch, TeamResult, is_troubled
from opents_cli.diagnose.audit.ways import (
    AI_TRIGGER,
    DELIVERED,
    Way,
    disbanding_trigger,
    ways_for_unused,
    ways_to_raise,
)
from opents_cli.model.filling import never_forms_text, shortfalls
from opents_cli.model.mission import MissionModel, model_of
from opents_cli.runner.run import Run
from opents_cli.trace.records import STORY
from opents_cli.trace.verdicts import CRASH, DISBANDED, STALLED, STUCK, UNFORMED, VERDICTS, Standing

MOST_TURNS: Final = 30 * MINUTE
_NOT_RAISED: Final = "not-raised"
_FAULTS_OF_THE_TEAM: Final = (
    *("never-loaded", "not-admitted", "no-task-force"),
    *("change-script", "unknown-mission", _NOT_RAISED),
)
"""Kinds of cause that nothing else in a mission can mend."""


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
    waypoint: int | None
    """Where an action delivers it, if not at its own Waypoint."""
    in_a_run: str
    """Its cause in a run with the player idle, if that leaves it stuck and this row does not."""
    assumed: list[str]
    turns: int
    unmodelled: dict[str, str]
    scenario: dict[str, Any]
    """The keys of a scenario that repeats it."""

    def needs_a_look(self) -> bool:
        return not self.killed and is_troubled(self.verdict, self.cause_kind)

    def rank(self) -> tuple[bool, int, bool]:
        """Worst first."""
        return not self.needs_a_look(), VERDICTS.index(self.verdict), not self.killed


def try_team(subject: AuditedFile, type_id: str) -> list[AuditRow]:
    """A row for each way in which it is raised."""
    data = game_data_for(subject)
    of_type = data.teams.find(type_id)
    assert of_type is not None
    ways = ways_to_raise(data, of_type, subject.is_map())
    if not subject.is_map():
        way = (ways or ways_for_unused(data, of_type))[0]
        plan, data = plan_for(subject, type_id, way, MOMENTS[0])
        return [_row(data, of_type, plan.way, _try_alone(subject, of_type, plan, data))]
    if ways:
        return [_try_way(subject, of_type, way, len(ways) == 1) for way in ways]
    rows = []
    for way in ways_for_unused(data, of_type):
        rows.append(_row(data, of_type, way, _staged(subject, of_type, way)))
        if not rows[-1].needs_a_look() or rows[-1].verdict == CRASH:
            return rows[-1:]
    return rows[:1]


def _try_way(subject: AuditedFile, of_type: TeamType, way: Way, is_only_way: bool) -> AuditRow:
    """Where the mission itself shows otherwise than the staging, the mission is right."""
    data = game_data_for(subject)
    result = _staged(subject, of_type, way)
    if result.standing.verdict == CRASH:
        return _row(data, of_type, way, result)
    idle = results_in(idle_mission(subject), of_type.id, way, is_only_way)
    stuck = [each for each in idle if _is_lastingly_stuck(each)]
    if not result.is_well():
        played = _in_the_mission(subject, of_type, way, is_only_way, result)
        result = next((each for each in played if _shows_it_works(way, each)), result)
    if idle and len(stuck) == len(idle) and result.standing.verdict not in STUCK:
        if stuck[0].standing.verdict == STALLED and result.keys.get("triggers") is False:
            return _row(data, of_type, way, stuck[0])
        return _row(data, of_type, way, result, stuck[0].standing.cause)
    return _row(data, of_type, way, result)


def _is_lastingly_stuck(result: TeamResult) -> bool:
    standing = result.standing
    return (
        standing.verdict in STUCK
        and not result.killed
        and result.turns - standing.since >= PATIENCE
    )


def _in_the_mission(
    subject: AuditedFile, of_type: TeamType, way: Way, is_only_way: bool, alone: TeamResult
) -> Iterator[TeamResult]:
    """The slower plays are made only if the caller is not content with the quicker."""
    yield from results_in(idle_mission(subject), of_type.id, way, is_only_way)
    data = game_data_for(subject)
    is_its_own = alone.standing.cause_kind in _FAULTS_OF_THE_TEAM and not of_type.loadable
    if not way.triggers or shortfalls(model_of(data), of_type):
        return
    if is_its_own and not disbanding_trigger(data, of_type):
        return
    yield from results_in(cued_mission(subject, of_type.id, way), of_type.id, way, is_only_way)
    if not alone.killed:
        yield from results_in(played_mission(subject), of_type.id, way, is_only_way)


def _shows_it_works(way: Way, result: TeamResult) -> bool:
    """Authors end one team by having another take its members. An AI team loses them by chance."""
    is_chance = result.standing.verdict == DISBANDED and way.raiser == AI_TRIGGER
    return result.is_well() and not is_chance


def _staged(subject: AuditedFile, of_type: TeamType, way: Way) -> TeamResult:
    """A team that fails as its mission begins is tried again as things may stand later."""
    tried: list[TeamResult] = []
    plans: list[Plan] = []
    for moment in MOMENTS:
        plan, data = plan_for(subject, of_type.id, way, moment)
        if plan not in plans:
            plans.append(plan)
            tried.append(_try_alone(subject, of_type, plan, data))
            if tried[-1].is_well() or tried[-1].killed or tried[-1].standing.verdict == CRASH:
                return tried[-1]
    return max(tried, key=_lines_reached)


def _lines_reached(result: TeamResult) -> int:
    """The try that gets furthest owes the least of its trouble to the staging."""
    line = result.standing.script_line
    return 0 if line is None else line + 1


def _try_alone(subject: AuditedFile, of_type: TeamType, plan: Plan, data: GameData) -> TeamResult:
    """Until it ends, loops, holds or stops making progress."""
    run = Run(scenario_of(subject, plan.keys | {"turns": MOST_TURNS}), STORY, data=data)
    # This run has no triggers, but a verdict's "never" has to hold for the map.
    run.data.derived[MissionModel] = model_of(data)
    watch = RunWatch(run, plan.keys, plan.assumed)
    watch.play_on()
    team = next((each for each in watch.teams if each.team.id == TEAM_ID), None)
    if team is None:
        cause = run.simulation.fault or f"no team is made: {watch.refusal}"
        return watch.as_result(Standing(TEAM_ID, of_type.id, UNFORMED, None, cause, _NOT_RAISED))
    while not run.finished and team.result is None and not team.is_stuck(run.world):
        watch.play_on()
    return watch.result_of(team)


def _row(
    data: GameData, of_type: TeamType, way: Way, result: TeamResult, in_a_run: str = ""
) -> AuditRow:
    standing, assumed = result.standing, result.assumed
    keys: dict[str, Any] = {
        "description": f"{of_type.label()}, as an audit tries it."
    } | result.keys
    if not data.terrain.exact:
        keys["terrain"] = "approximate"
    if standing.verdict == UNFORMED and way.manner != DELIVERED:
        is_drawn = way.raiser == AI_TRIGGER and "map" in keys and "ai" not in keys
        house = data.find_house(way.owner or of_type.house) if is_drawn else None
        if never := list(shortfalls(model_of(data), of_type, house).values()):
            standing = standing._replace(cause=never_forms_text(never), cause_kind=never[0].kind)
    if standing.verdict == STALLED and (trigger := disbanding_trigger(data, of_type)):
        assumed = [*assumed, f"trigger {trigger}, which destroys the team, has not fired"]
    state = (
        {"state": "absent"} if standing.cause_kind == _NOT_RAISED else {"verdict": standing.verdict}
    )
    keys |= {"turns": result.turns, "expect": [{"team": standing.id} | state]}
    keys["events"] = [each for each in keys.get("events", []) if each["turn"] < result.turns]
    return AuditRow(
        type=of_type.id,
        name=of_type.name,
        verdict=standing.verdict,
        script_line=standing.script_line,
        cause=standing.cause,
        cause_kind=standing.cause_kind,
        killed=result.killed,
        staged=way.manner,
        raised_by=way.raiser,
        waypoint=None if way.waypoint == NO_WAYPOINT else way.waypoint,
        in_a_run=in_a_run,
        assumed=assumed,
        turns=result.turns,
        unmodelled=result.unmodelled,
        scenario=keys,
    )
