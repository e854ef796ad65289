"""Whether a mission can be won, and what each way of winning leaves for the next."""

from typing import Final

from opents_cli.defs.catalogue import actions, events, team_missions
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.trigger_wording import describe_number
from opents_cli.defs.triggers import PERSISTENT, Event, TriggerType
from opents_cli.lint.check import Problems, check
from opents_cli.lint.checks.trigger_wiring import difficulty_words
from opents_cli.lint.finding import ERROR, WARNING
from opents_cli.lint.location import Location
from opents_cli.lint.subject import Subject
from opents_cli.lint.trigger_locations import ActionLocation
from opents_cli.model.graph import EVERY_DIFFICULTY, TriggerGraph

_BRANCHING_GLOBALS: Final = 2
"""The first two choose the next mission and its start, so they are meant to differ."""


def _wins(subject: Subject) -> list[ActionLocation]:
    player = subject.player
    return [] if player is None else subject.defined.locate(subject.graph.endings(player, True)[0])


@check(
    "unwinnable",
    ERROR,
    "None of the triggers that win a mission can fire, on one difficulty or on all.",
    effect="The mission cannot be won.",
    fix="Mend what holds the trigger back. The other findings on it, or on the triggers that "
    "lead to it, say what that is.",
)
def unwinnable(subject: Subject) -> Problems:
    wins = [] if subject.graph.is_extended else _wins(subject)
    lost = EVERY_DIFFICULTY
    for location in wins:
        lost &= ~subject.graph.live[location.trigger]
    if (
        wins
        and lost
        and all(step.idle for step in subject.defined.steps(team_missions.PLAYER_WINS))
    ):
        message = f"never runs on {difficulty_words(lost)}, and nothing else wins the mission"
        yield Location(wins[0].position, wins[0].label).problem(message)


@check(
    "victory-held-back",
    ERROR,
    "A tag with Allow Win is never released while it still holds a trigger.",
    effect="The tag holds back its house's victory from the start, and firing does not lift the "
    "hold: the mission cannot be won.",
    fix="Remove the tag with a Destroy Tag action in another trigger, or drop Allow Win and let "
    "the winning trigger wait for a local variable.",
)
def victory_held_back(subject: Subject) -> Problems:
    graph = subject.graph
    for location in subject.defined.numbered(actions.ALLOW_WIN) if subject.is_mission else []:
        for tag in graph.tags_of[location.trigger]:
            destroyed = any(graph.live[each] for each in graph.causes(actions.DESTROY_TAG, tag))
            outlived = (
                len(tag.chain) > 1
                and tag.persistence != PERSISTENT
                and any(graph.live[each] for each in tag.chain)
            )
            if not destroyed and not outlived and graph.owner(tag.chain[0]) is subject.player:
                message = f"makes tag {tag.label()} hold back the victory for good"
                yield Location(location.position, location.label).problem(message)


@check(
    "global-on-one-path",
    WARNING,
    "One way to win a mission sets a global variable, and another does not.",
    effect="The next mission finds the variable clear after the second kind of win. "
    "A branching campaign may intend that.",
    fix="Set the variable in every winning trigger.",
)
def global_on_one_path(subject: Subject) -> Problems:
    graph = subject.graph
    wins = [location for location in _wins(subject) if not location.idle]
    if len(wins) < 2:
        return
    tested = (events.GLOBAL_SET, events.GLOBAL_CLEAR)
    read_here = {
        location.event.value
        for location in subject.defined.events
        if location.event.number in tested
    }
    precedents = _Precedents(graph)
    certain = {
        location: precedents.globals_set_by(location.trigger) - read_here for location in wins
    }
    for location, own in certain.items():
        for other, theirs in certain.items():
            for number in sorted(theirs - own):
                name = describe_number(subject.data, Argument.GLOBAL, number)
                yield location.problem(
                    f"can win without setting global {name}",
                    hint=f"It is set on the way to {other.trigger.label()}.",
                    mild=number < _BRANCHING_GLOBALS,
                )


class _Precedents:
    """What must have happened by the time a trigger has fired."""

    def __init__(self, graph: TriggerGraph) -> None:
        self._graph = graph
        self._known: dict[TriggerType, set[int]] = {}

    def globals_set_by(self, trigger: TriggerType) -> set[int]:
        """Those that it sets, or that every way of getting to it does."""
        stack = [trigger]
        entered: set[TriggerType] = set()
        while stack:
            top = stack[-1]
            if top in entered or top in self._known:
                self._known.setdefault(stack.pop(), self._gather(top))
            else:
                entered.add(top)
                stack += [t for group in self._ways_to(top) for t in group if t not in entered]
        return self._known[trigger]

    def _gather(self, trigger: TriggerType) -> set[int]:
        numbers = {
            action.value
            for setter, action in self._graph.fired(actions.SET_GLOBAL)
            if self._fires_with(setter, trigger)
        }
        for group in self._ways_to(trigger):
            numbers |= set.intersection(*[self._known.get(each, set()) for each in group])
        return numbers

    def _ways_to(self, trigger: TriggerType) -> list[list[TriggerType]]:
        """Groups of triggers. One of each group has fired before this one does."""
        graph = self._graph
        groups = [] if trigger.starts_enabled else [graph.causes(actions.ENABLE_TRIGGER, trigger)]
        if forcers := graph.causes(actions.FORCE_TRIGGER, trigger):
            groups += [forcers] if any(e.number == events.NO_EVENT for e in trigger.events) else []
        else:
            groups += [
                graph.causes(actions.SET_LOCAL, event.value)
                for event in trigger.events
                if event.number == events.LOCAL_SET and not graph.local_is_free(event.value)
            ]
        return [live for group in groups if (live := [each for each in group if graph.live[each]])]

    def _fires_with(self, earlier: TriggerType, later: TriggerType) -> bool:
        """Whether one trigger is certain to have fired once another has."""
        graph = self._graph
        if earlier is later or later in graph.causes(actions.FORCE_TRIGGER, earlier):
            return True
        same_tag = graph.tags_of[earlier] == graph.tags_of[later]
        return earlier.starts_enabled and all(
            any(_implies(theirs, event, same_tag) for theirs in later.events)
            for event in earlier.events
        )


def _implies(met: Event, wanted: Event, same_tag: bool) -> bool:
    if met.number != wanted.number:
        return False
    if wanted.number in (events.ELAPSED_TIME, events.SCENARIO_TIME):
        return wanted.value <= met.value
    return wanted.parameter == met.parameter and (same_tag or wanted.holds == events.STANDING)
