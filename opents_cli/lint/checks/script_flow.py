"""Scripts that end, stop or loop where their author may not expect it."""

from collections import Counter

from opents_cli.core.words import counted, listed
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.catalogue.object_missions import SELLING
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import ScriptLine, head_count
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import NOTE, WARNING
from opents_cli.lint.subject import Subject
from opents_cli.model.raising import REINFORCED
from opents_cli.model.script_path import is_last, name_of, script_path


@check(
    "empty-script",
    WARNING,
    "A reinforcement's script has no lines. For another team that is a note.",
    effect="A reinforcement is given an attack on waypoint 0. Any other team ends as it starts.",
    fix="Give the script a line, such as Guard area or Do this.",
)
def empty_script(subject: Subject) -> Problems:
    for team in subject.defined.teams:
        script = team.type.script
        if script is not None and script.section.exists() and not script.lines:
            mild = not team.ways & REINFORCED
            yield team.key("Script").problem(f"has the empty script {script.label()}", mild=mild)


@check(
    "jump-to-no-line",
    WARNING,
    "A Jump names a line that the script does not have.",
    effect="The team is deleted instead of looping.",
    fix="Jump counts from 1, and gaps in the slots do not count: write 1 for the first line.",
)
def jump_to_no_line(subject: Subject) -> Problems:
    for step in subject.defined.steps(missions.JUMP):
        if not 0 < step.argument <= len(step.script.lines):
            yield step.problem(f"leaves a script of {counted(len(step.script.lines), 'line')}")


@check(
    "endless-loop",
    NOTE,
    "A Jump leads backwards.",
    effect="The team loops until it dies, loses its members or a trigger destroys it.",
    fix="Nothing needs doing for a patrol. Otherwise end it with a Destroy Team action.",
)
def endless_loop(subject: Subject) -> Problems:
    for step in subject.defined.steps(missions.JUMP):
        if 0 < step.argument <= step.index + 1:
            yield step.problem("loops with no way out")


@check(
    "change-script-stalls",
    WARNING,
    "A script has a Change script line.",
    effect="The new script never starts, and the team stands on no line for good. Only the "
    "regroup of a Reinforce=yes team starts it.",
    fix="Use Change team, with a TeamType that has the same task force and the new script.",
)
def change_script_stalls(subject: Subject) -> Problems:
    for step in subject.defined.steps(missions.CHANGE_SCRIPT):
        yield step.problem("never starts the new script")


@check(
    "dead-lines",
    WARNING,
    "Lines come after one that no team gets past: Do this, Self destruct, Delete members, Change "
    "team, a Jump, or an Unload or Deploy that leaves it nobody.",
    effect="They never run.",
    fix="Move them before that line. To hold a team for a while, use Guard area, not Do this.",
)
def dead_lines(subject: Subject) -> Problems:
    for script in subject.defined.scripts:
        reached = script_path(script)
        if len(reached) < len(script.lines):
            dead = [line for index, line in enumerate(script.lines) if index not in reached]
            location = subject.defined.script_location(script).at(dead[0].position)
            stop = script.lines[script.lines.index(dead[0]) - 1]
            if stop.mission != missions.CHANGE_SCRIPT:
                yield location.problem(_never_runs(dead, stop), mild=not _any_acts(dead, stop))
    for visit in subject.defined.teams_at(missions.UNLOAD, missions.DEPLOY):
        lines = visit.script.lines
        dead = lines[visit.index + 1 :]
        if dead and not is_last(lines[visit.index]) and not visit.leaves.quotas:
            location = (
                visit
                if visit.position != lines[visit.index].position
                else visit.at(dead[0].position)
            )
            yield location.problem(
                f"has nobody left for {_those(dead)}",
                mild=not _any_acts(dead, lines[visit.index]),
            )


def _those(lines: list[ScriptLine]) -> str:
    return listed([name_of(line.mission) for line in lines], most=3)


def _never_runs(dead: list[ScriptLine], stop: ScriptLine) -> str:
    return f"never gets past {_those([stop])} to {_those(dead)}"


def _any_acts(dead: list[ScriptLine], stop: ScriptLine) -> bool:
    """Whether an unreached line does more than wait, loop, or hold what has deployed."""
    idle = [missions.JUMP, missions.GUARD, missions.SUCCESS]
    idle += [missions.DO_THIS, missions.FORCE_FACING] if stop.mission == missions.DEPLOY else []
    return any(line.mission not in idle and line[:2] != stop[:2] for line in dead)


@check(
    "members-left-selling",
    WARNING,
    "Do this gives the mission Selling.",
    effect="The members do nothing, and take no order from then on, from anyone.",
    fix="Use Sleep or Harmless to keep them still, or Delete members to be rid of them.",
)
def members_left_selling(subject: Subject) -> Problems:
    for step in subject.defined.steps(missions.DO_THIS):
        if step.argument == SELLING:
            yield step.problem("leaves its members deaf to orders")


def _in_words(members: Counter[ObjectType]) -> str:
    return listed([f"{count} {of_type.id}" for of_type, count in members.items()])


@check(
    "change-team-mismatch",
    WARNING,
    "Change team hands over other members than the new TeamType wants.",
    effect="Members that it does not want, or that are in a transport, are left standing. "
    "If it wants more, it waits until it can recruit them.",
    fix="Give both teams the same task force, and unload before the change.",
)
def change_team_mismatch(subject: Subject) -> Problems:
    for visit in subject.defined.teams_at(missions.CHANGE_TEAM):
        successor = subject.data.teams.team_at(visit.argument)
        if successor is None:
            continue
        members, wanted = visit.members.quotas, head_count(successor.quotas)
        handed = head_count([q for q in members if not visit.members.aboard or q.type.seats > 0])
        faults = []
        if dropped := head_count(members) - (handed & wanted):
            faults.append(f"drops {_in_words(dropped)}")
        if missing := wanted - handed:
            faults.append(f"leaves the new team waiting for {_in_words(missing)}")
        if faults:
            yield visit.problem(", and ".join(faults))
