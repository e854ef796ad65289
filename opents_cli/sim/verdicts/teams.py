"""How a team stands, and why."""

from opents_cli.core.words import counted
from opents_cli.defs.catalogue.team_missions import JUMP
from opents_cli.defs.wording import describe_line
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.verdicts.forming import shortages
from opents_cli.sim.verdicts.lines import judge_line
from opents_cli.sim.verdicts.movers import regroup_hindrance
from opents_cli.trace.verdicts import (
    CRASH,
    DISBANDED,
    FINISHED,
    LOOPING,
    RUNNING,
    STALLED,
    UNFORMED,
    Standing,
)


def judge(world: World, team: Team) -> Standing:
    verdict, cause = _verdict(world, team)
    if not world.terrain.exact and team.has_started:
        cause += " (on approximate terrain)"
    return _standing(team, verdict, cause)


def crashed(team: Team, cause: str) -> Standing:
    return _standing(team, CRASH, cause)


def last_progress(team: Team) -> int:
    """The latest turn on which it began a line, or a member got somewhere or fired."""
    latest = team.line_began
    for member in team.members:
        latest = max(latest, member.motion.last_step, member.combat.last_shot)
    return latest


def _standing(team: Team, verdict: str, cause: str) -> Standing:
    return Standing(team.id, team.type.id, verdict, team.cursor if team.line() else None, cause)


def _verdict(world: World, team: Team) -> tuple[str, str]:
    if not team.has_started:
        return _before_the_start(world, team)
    if team.ended and not team.fate:
        return FINISHED, _finish_text(team)
    if team.ended or not team.members:
        return DISBANDED, team.fate
    if not team.under_way:
        return _after_falling_back(world, team)
    if team.reforming:
        hindrance = regroup_hindrance(world, team)
        if hindrance:
            return STALLED, f"it can never close ranks: {hindrance}"
        return RUNNING, "it is closing ranks"
    line = team.line()
    if line is None:
        return _without_a_line(team)
    verdict, cause = (RUNNING, "it is done") if team.advance else judge_line(world, team, line)
    where = f"line {team.cursor}, {describe_line(world.data, line)}"
    if verdict == RUNNING and team.jumps_back:
        return LOOPING, f"it has jumped back {counted(team.jumps_back, 'time')}, and is on {where}"
    return verdict, f"{where}: {cause}"


def _before_the_start(world: World, team: Team) -> tuple[str, str]:
    force = team.type.task_force
    if force is None or force.size <= 0:
        name = "" if force is None else f" {force.label()}"
        known = force is not None and force.section.exists()
        return UNFORMED, f"its TaskForce{name} {'is empty' if known else 'is not defined'}"
    causes = [shortage.text for shortage in shortages(world, team)]
    if team.ended:
        causes.append(f"it ended: {team.fate}")
    elif team.suspended_until >= 0:
        causes.append(f"a base defense call-up suspends it until turn {team.suspended_until}")
    elif len(team.members) > force.size:
        causes.append("a negative count in its TaskForce keeps it from ever being full")
    return UNFORMED, "; ".join(causes) or "it is full, and starts on the next turn"


def _after_falling_back(world: World, team: Team) -> tuple[str, str]:
    lead = "it fell under strength with Reinforce=yes"
    if team.house.human:
        return STALLED, f"{lead}, and a team of the player's never recruits again; set Reinforce=no"
    missing = shortages(world, team)
    verdict = STALLED if any(shortage.hopeless for shortage in missing) else RUNNING
    causes = "; ".join([shortage.text for shortage in missing])
    if verdict == STALLED:
        causes += "; give the house replacements, or set Reinforce=no"
    return verdict, f"{lead}: {causes}" if causes else f"{lead}, and is about to start again"


def _without_a_line(team: Team) -> tuple[str, str]:
    if team.advance or team.script is None:
        return RUNNING, "it is about to begin its script"
    return STALLED, (
        f"Change script gave it {team.script.label()}, which the game never starts; use Change team"
    )


def _finish_text(team: Team) -> str:
    line, script = team.line(), team.script
    if line is None:
        name = "" if script is None else f" {script.label()}"
        known = script is not None and script.section.exists()
        return f"its script{name} {'has no lines' if known else 'is not defined'}"
    if line.mission == JUMP:
        return f"line {team.cursor} jumps to {line.argument}, counted from 1, which does not exist"
    return "it came to the end of its script"
