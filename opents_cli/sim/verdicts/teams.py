"""The verdict on a team, with its cause."""

from typing import Final

from opents_cli.core.reasons import Reason
from opents_cli.core.words import counted
from opents_cli.defs.catalogue.team_missions import JUMP
from opents_cli.defs.wording import describe_line
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.center import is_playing
from opents_cli.sim.verdicts.forming import chief_kind, shortages
from opents_cli.sim.verdicts.lines import Assessment, judge_line, running
from opents_cli.sim.verdicts.movers import journey_hindrance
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

STRANDED: Final = "stranded"
"""The kind of cause of a team that disbands since it cannot get where it is sent."""


def judge(world: World, team: Team) -> Standing:
    verdict, reason = _verdict(world, team)
    cause = reason.with_remedy()
    if not world.terrain.exact and team.has_started:
        cause += " (on approximate terrain)"
    return _standing(team, verdict, cause, reason.kind)


def crashed(team: Team, cause: str) -> Standing:
    return _standing(team, CRASH, cause, CRASH)


def last_progress(team: Team) -> int:
    """The latest turn on which it began a line, or a member got somewhere or fired."""
    latest = team.line_began
    for member in team.members:
        latest = max(latest, member.motion.last_step, member.combat.last_shot)
    return latest


def _standing(team: Team, verdict: str, cause: str, kind: str) -> Standing:
    line = team.cursor if team.line() else None
    since = team.last_joined
    if team.has_started:
        since = max([since, last_progress(team), *[each.motion.gave_up for each in team.members]])
    return Standing(team.id, team.type.id, verdict, line, cause, kind, since)


def _verdict(world: World, team: Team) -> Assessment:
    if not team.has_started:
        return _before_the_start(world, team)
    if team.ended and not team.fate:
        return FINISHED, Reason(FINISHED, _finish_text(team))
    if team.ended or not team.members:
        return DISBANDED, Reason(STRANDED if team.stranded else DISBANDED, team.fate)
    if not team.under_way:
        return _after_falling_back(world, team)
    if team.reforming:
        return _regrouping(world, team)
    line = team.line()
    if line is None:
        return _without_a_line(team)
    verdict, cause = running("it is done") if team.advance else judge_line(world, team, line)
    where = f"line {team.cursor}, {describe_line(world.data, line)}"
    if verdict == RUNNING and team.jumps_back:
        times = counted(team.jumps_back, "time")
        return LOOPING, Reason(LOOPING, "it has jumped back {}, and is on {}", times, where)
    return verdict, cause.within("{}: {}", where)


def _regrouping(world: World, team: Team) -> Assessment:
    center, stray = team.center, world.rules.movement.stray
    for member in team.members:
        if center is not None and is_playing(member) and member.distance(center) > stray:
            hindrance = journey_hindrance(world, team, member, center)
            if hindrance is None:
                continue
            hindrance = hindrance.within("it can never close ranks: {} {}", member.id)
            if isinstance(center, Actor):
                return STALLED, hindrance
            text = "{}. That is the average of where its members stand"
            remedy = "recruit them from one place, with a Waypoint or a Group"
            return STALLED, Reason(hindrance.kind, text, hindrance.with_remedy(), remedy=remedy)
    return running("it is closing ranks")


def _before_the_start(world: World, team: Team) -> Assessment:
    force = team.type.task_force
    if force is None or force.size <= 0:
        name = "" if force is None else f" {force.label()}"
        known = force is not None and force.section.exists()
        state = "is empty" if known else "is not defined"
        return UNFORMED, Reason("no-task-force", "its TaskForce{} {}", name, state)
    missing = shortages(world, team)
    causes, kind = [str(each.reason) for each in missing], chief_kind(missing)
    if team.ended:
        causes.append(f"it ended: {team.fate}")
    elif team.suspended_until >= 0:
        causes.append(f"a base defense call-up suspends it until turn {team.suspended_until}")
        kind = "suspended"
    elif len(team.members) > force.size:
        causes.append("a negative count in its TaskForce keeps it from ever being full")
        kind = "negative-count"
    return UNFORMED, Reason(kind, "; ".join(causes) or "it is full, and starts on the next turn")


def _after_falling_back(world: World, team: Team) -> Assessment:
    lead = "it fell under strength with Reinforce=yes"
    if team.house.human:
        text = "{}, and a team of the player's never recruits again"
        return STALLED, Reason("player-house", text, lead, remedy="set Reinforce=no")
    missing = shortages(world, team)
    if not missing:
        return running(f"{lead}, and is about to start again")
    text = f"{lead}: {'; '.join([str(each.reason) for each in missing])}"
    if not any(each.hopeless for each in missing):
        return running(text)
    remedy = "give the house replacements, or set Reinforce=no"
    return STALLED, Reason(chief_kind(missing), text, remedy=remedy)


def _without_a_line(team: Team) -> Assessment:
    if team.advance or team.script is None:
        return running("it is about to begin its script")
    text = "Change script gave it {}, which the game never starts"
    return STALLED, Reason("change-script", text, team.script.label(), remedy="use Change team")


def _finish_text(team: Team) -> str:
    line, script = team.line(), team.script
    if line is None:
        name = "" if script is None else f" {script.label()}"
        known = script is not None and script.section.exists()
        return f"its script{name} {'has no lines' if known else 'is not defined'}"
    if line.mission == JUMP:
        return f"line {team.cursor} jumps to {line.argument}, counted from 1, which does not exist"
    return "it came to the end of its script"
