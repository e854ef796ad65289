"""Scripts that end, stop or loop where their author may not expect it."""

from collections import Counter
from typing import Final

from opents_cli.core.words import counted, listed
from opents_cli.defs.catalogue import team_missions as missions
from opents_cli.defs.catalogue.object_missions import SELLING
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import ScriptLine, head_count
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING
from opents_cli.lint.subject import Subject
from opents_cli.model.raising import REINFORCED
from opents_cli.model.script_path import MOVES, is_last, name_of, script_path

_MOVE_THEM: Final = "Move them before that line."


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
    "loop-goes-nowhere",
    WARNING,
    "A Jump repeats only itself, or only the last of the places that the script moves to.",
    effect="The team stands where it is for good, instead of going back and forth.",
    fix="Jump counts from 1, not from 0: write one less.",
)
def loop_goes_nowhere(subject: Subject) -> Problems:
    for step in subject.defined.steps(missions.JUMP):
        if not 1 < step.argument <= step.index + 1:
            continue
        lines = step.script.lines
        before, loop = lines[step.argument - 2], lines[step.argument - 1 : step.index]
        places = {line.argument for line in loop if line.mission in MOVES}
        only_moves = all(line.mission in (*MOVES, missions.GUARD) for line in loop)
        if not loop:
            yield step.problem("jumps to itself")
        elif (
            only_moves
            and len(places) == 1
            and before.mission in MOVES
            and before.argument not in places
        ):
            yield step.problem(
                f"repeats the move to waypoint {min(places)}, and not that to {before.argument}"
            )


@check(
    "follow-ends-at-once",
    WARNING,
    "A script ends with Follow friendlies, and does not loop.",
    effect="The line ends when the team first catches up, and so does the team.",
    fix="Add a Jump back to the Follow line.",
)
def follow_ends_at_once(subject: Subject) -> Problems:
    for step in subject.defined.steps(missions.FOLLOW_FRIENDLIES):
        if step.index == len(step.script.lines) - 1:
            yield step.problem("follows only until it has caught up once")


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
            if stop.mission != missions.CHANGE_SCRIPT and _any_acts(dead, stop):
                fix = "" if stop.mission == missions.DO_THIS else _MOVE_THEM
                yield location.problem(_never_runs(dead, stop), fix=fix)
    for visit in subject.defined.teams_at(missions.UNLOAD, missions.DEPLOY):
        lines = visit.script.lines
        dead = lines[visit.index + 1 :]
        if (
            dead
            and not is_last(lines[visit.index])
            and not visit.leaves.quotas
            and _any_acts(dead, lines[visit.index])
        ):
            location = (
                visit
                if visit.position != lines[visit.index].position
                else visit.at(dead[0].position)
            )
            yield location.problem(f"has nobody left for {_those(dead)}", fix=_MOVE_THEM)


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
