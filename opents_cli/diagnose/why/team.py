"""What a team is waiting for: its recruits, its members and its script."""

from opents_cli.core.geometry import cell_text, measured
from opents_cli.core.words import labelled, listed
from opents_cli.defs.catalogue.object_missions import mission_name
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.wording import describe_line
from opents_cli.diagnose.why.answer import Answer, AnswerTopic, Point, source_of, topics_of
from opents_cli.diagnose.why.history import RunHistory
from opents_cli.diagnose.why.house import production_outlook
from opents_cli.diagnose.why.raising import never_forms, raising_triggers
from opents_cli.model.filling import never_forms_text
from opents_cli.model.mission import model_of
from opents_cli.model.recruiting import NO_GROUP, considers_group
from opents_cli.runner.run import Run
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.coordinators import must_move
from opents_cli.sim.teams.recruiting import is_recruiting
from opents_cli.sim.verdicts.forming import candidates
from opents_cli.sim.verdicts.lines import MOVING_LINES
from opents_cli.sim.verdicts.movers import move_hindrance
from opents_cli.sim.verdicts.teams import judge
from opents_cli.trace.verdicts import UNFORMED


def team_answer(run: Run, history: RunHistory, team: Team) -> Answer:
    world = run.world
    standing = team.standing or judge(world, team)
    never = never_forms(run, team.type) if standing.verdict == UNFORMED else []
    return Answer(
        "team",
        team.id,
        f"Team {_name(team)} of {team.house.id}",
        history.turn,
        standing.verdict,
        never_forms_text(never) or standing.cause,
        topics_of(
            AnswerTopic("Missing members", _missing(world, team)),
            AnswerTopic("Members", [_member(world, team, each) for each in reversed(team.members)]),
            AnswerTopic("Former members", _departures(history, team)),
            AnswerTopic("Script", _script(world, team)),
            AnswerTopic("History", _history(world, history, team)),
        ),
        source_of(team.type.section.position()),
    )


def _name(team: Team) -> str:
    if team.id.startswith(f"{team.type.id}#"):
        return labelled(team.id, team.type.name)
    return f"{team.id} ({team.type.label()})"


def _missing(world: World, team: Team) -> list[Point]:
    if team.ended or not is_recruiting(team):
        return []
    return [
        Point(
            f"{quota.count - filled} of {quota.count} {quota.type.label()}",
            _candidates(world, team, quota.type),
            source_of(quota.position),
        )
        for quota, filled in zip(team.type.quotas, team.filled, strict=True)
        if filled < quota.count
    ]


def _candidates(world: World, team: Team, wanted: ObjectType) -> list[str]:
    """The test that refuses each object of the type, and then what production is doing."""
    willing, lines = candidates(world, team, wanted)
    if willing:
        return [f"{listed(willing, 'or')} can join; a team takes one for each line a turn"]
    return lines + production_outlook(world, team.house, wanted) + _remedies(world, team, wanted)


def _remedies(world: World, team: Team, wanted: ObjectType) -> list[str]:
    own, remedies = team.type, []
    others = [actor for actor in team.house.owned[wanted.kind].values() if actor.type is wanted]
    if not considers_group(own, NO_GROUP) or any(not considers_group(own, o.group) for o in others):
        remedies.append("Recruiter=yes would let it take any group, new objects' -1 included")
    rivals = [o.team.type.priority for o in others if o.team is not None and o.team.type is not own]
    if rivals and min(rivals) >= own.priority:
        remedies.append(f"Priority={min(rivals) + 1} would let it take one from another team")
    autocreated = own.autocreate or own.id in world.ai.autocreated
    if autocreated and any(o.team is None and not o.autocreate_recruitable for o in others):
        remedies.append(
            "the autocreate mark comes from an object's map row, or from its having been on a team"
            " with AreTeamMembersRecruitable=no"
        )
    return remedies


def _member(world: World, team: Team, member: Actor) -> Point:
    if member.carrier is not None:
        return Point(f"{member.id} is inside {member.carrier.id}")
    if not member.in_play():
        return Point(f"{member.id} is not on the map")
    text = f"{member.id} is on {mission_name(member.mission)} at {cell_text(member.cell)}"
    if member.destination is not None:
        text += f", heading for {member.destination.label()}"
    if member.target is not None:
        text += f", aiming at {member.target.label()}"
    return Point(text, [_holdup(world, team, member)])


def _holdup(world: World, team: Team, member: Actor) -> str:
    """Whether the team is waiting for this member to get somewhere."""
    line, target = team.line(), team.target
    if team.reforming or line is None or line.mission not in MOVING_LINES or target is None:
        return ""
    if hindrance := move_hindrance(world, team, member):
        return f"it holds the team up: {hindrance.with_remedy()}"
    cells = measured(member.distance(target), world.rules.movement.stray)
    distance = f"{cells} from {target.label()}"
    if member.destination is not None or must_move(world, team, member, target):
        return f"the team waits for it: it is {distance}"
    return f"it has arrived, {distance}"


def _departures(history: RunHistory, team: Team) -> list[Point]:
    return [
        Point(f"turn {record['turn']}: {record['id']}: {record['why']}")
        for record in history.departures[team.id]
    ]


def _script(world: World, team: Team) -> list[Point]:
    lines = [] if team.script is None else team.script.lines
    return [
        Point(
            f"{'>' if index == team.cursor else ' '} {index:2} {describe_line(world.data, line)}",
            [],
            source_of(line.position) if index == team.cursor else "",
        )
        for index, line in enumerate(lines)
    ]


def _history(world: World, history: RunHistory, team: Team) -> list[Point]:
    origin = history.origins[team.id]
    triggers = raising_triggers(model_of(world.data).usage.raisings(team.type))
    raisers = [each.label() for each in triggers if each.id in origin.triggers]
    story = [f"raised by trigger {listed(raisers, 'or')}" if raisers else "", origin.why]
    points = [Point(f"turn {team.created}: {'; '.join(filter(None, story)) or 'raised'}")]
    for record in history.remarks[team.id]:
        who = "" if record["event"] == "team" else f"{record['id']}: "
        points.append(Point(f"turn {record['turn']}: {who}{record['why']}"))
    return points
