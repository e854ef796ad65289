"""Which findings follow from which, and what else never happens because of each."""

from collections.abc import Hashable, Sequence
from typing import Final

from opents_cli.core.words import listed
from opents_cli.defs.triggers import TriggerType
from opents_cli.lint.finding import NOTE, Finding, Problem
from opents_cli.lint.subject import Subject
from opents_cli.model.graph import TriggerAction
from opents_cli.model.objectives import prerequisites

_MOST_NAMED: Final = 4


def with_causes(
    subject: Subject, problems: Sequence[Problem], findings: Sequence[Finding]
) -> list[Finding]:
    """`findings` are those of the problems, in the same order. A note is nobody's root."""
    told = list(findings)
    explaining: dict[Hashable, int] = {}
    grave = [index for index, finding in enumerate(findings) if finding.severity != NOTE]
    for index in grave:
        problem = problems[index]
        stopped = _stopped_with(subject, problem.stops)
        told[index] = told[index]._replace(consequences=_losses(subject, stopped, problem.stops))
        for cause in (*problem.explains, *stopped):
            explaining.setdefault(cause, index)
    for index in grave:
        explaining.setdefault(problems[index].cause, index)
    explaining.pop(None, None)
    roots = [explaining.get(problem.cause, index) for index, problem in enumerate(problems)]
    return [
        finding._replace(root=told[root]) if root != index and roots[root] == root else finding
        for index, (finding, root) in enumerate(zip(told, roots, strict=True))
    ]


def _stopped_with(subject: Subject, stops: Sequence[TriggerType]) -> list[TriggerType]:
    """Those of these triggers that never fire, and then each dead one that waits for them."""
    if not stops:
        return []
    graph = subject.graph
    dead = {each: prerequisites(graph, each) for each in graph.triggers if not graph.live[each]}
    stopped = [each for each in stops if each in dead]
    for trigger in stopped:
        stopped += [each for each in dead if trigger in dead[each] and each not in stopped]
    return stopped


def _losses(
    subject: Subject, stopped: list[TriggerType], named: Sequence[TriggerType]
) -> tuple[str, ...]:
    """`named` are the triggers that the finding itself is about."""
    if not stopped:
        return ()
    usage, player = subject.model.usage, subject.player
    teams = [
        team.label()
        for team in subject.graph.teams
        if not usage.ways.get(team)
        and any(
            isinstance(each.by, TriggerAction) and each.by.trigger in stopped
            for each in usage.raisings(team)
        )
    ]
    lost = {"Never fires": [each.label() for each in stopped if each not in named]}
    lost["Never raised"] = teams
    for title, won in (("Never wins", True), ("Never loses", False)) if player else ():
        endings = subject.graph.endings(player, won)[0] if player else []
        lost[title] = [each.trigger.label() for each in endings if each.trigger in stopped]
    return tuple(
        f"{title}: {listed(names, most=_MOST_NAMED)}." for title, names in lost.items() if names
    )
