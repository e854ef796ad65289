"""Triggers that can never fire, and actions on triggers that have no effect."""

from opents_cli.core.words import labelled, listed
from opents_cli.defs.catalogue import actions, events
from opents_cli.defs.setup import DIFFICULTIES
from opents_cli.defs.triggers import TriggerType
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import ERROR, WARNING, MissingName, Problem, SwitchedOff
from opents_cli.lint.subject import Subject
from opents_cli.lint.trigger_locations import tag_location, trigger_location
from opents_cli.model.graph import difficulties_of


def difficulty_words(bits: int) -> str:
    names = [name for index, name in enumerate(DIFFICULTIES) if bits >> index & 1]
    return listed(names) or "no difficulty"


def does_nothing(trigger: TriggerType) -> bool:
    """Mappers keep such triggers as headings and comments."""
    return all(action.number == 0 for action in trigger.actions)


@check(
    "no-triggers",
    WARNING,
    "A mission has no triggers.",
    effect="Nothing happens, and the mission can be neither won nor lost.",
    fix="Add a trigger for the win and one for the loss, or check it with --mode skirmish.",
)
def no_triggers(subject: Subject) -> Problems:
    if subject.is_mission and not subject.graph.triggers:
        yield Problem(subject.data.map.section("Basic").position(), "The map has no triggers.")


@check(
    "empty-trigger",
    WARNING,
    "A trigger has no events.",
    effect="Without events it joins no list, so it is never examined unless it is forced or its "
    "tag is on something.",
    fix="Add a row with the trigger's ID to [Events].",
)
def empty_trigger(subject: Subject) -> Problems:
    graph = subject.graph
    for trigger in graph.triggers:
        if not trigger.events:
            mild = does_nothing(trigger) or bool(graph.causes(actions.FORCE_TRIGGER, trigger))
            yield trigger_location(trigger).problem("has no events", mild=mild, stops=[trigger])


@check(
    "trigger-ring",
    ERROR,
    "Linked triggers lead back to one another.",
    effect="The game follows the links for ever as it loads the tag.",
    fix="Set the link of the last trigger to <none>.",
)
def trigger_ring(subject: Subject) -> Problems:
    graph = subject.graph
    seen: set[TriggerType] = set()
    for start in graph.triggers:
        path: list[TriggerType] = []
        trigger: TriggerType | None = start
        while trigger is not None and trigger not in seen:
            seen.add(trigger)
            path.append(trigger)
            trigger = graph.book.linked(trigger.link)
        if trigger is not None and trigger in path:
            ring = listed([each.label() for each in path[path.index(trigger) :]])
            untagged = not graph.tags_of[trigger]
            yield trigger_location(path[-1]).problem(
                f"closes a ring of links: {ring}", mild=untagged
            )


@check(
    "trigger-without-tag",
    WARNING,
    "No tag holds a trigger, either directly or through a link.",
    effect="The trigger never comes to exist, so it can be neither fired nor forced.",
    fix="Add a tag for it in [Tags], or link to it from a trigger that has one.",
)
def trigger_without_tag(subject: Subject) -> Problems:
    for trigger in subject.graph.triggers:
        if not subject.graph.tags_of[trigger]:
            yield trigger_location(trigger).problem(
                "has no tag", mild=does_nothing(trigger), stops=[trigger]
            )


@check(
    "never-enabled",
    WARNING,
    "A trigger starts off and nothing switches it on, or it is off on every difficulty.",
    effect="The trigger never fires, even when it is forced.",
    fix="Add an Enable Trigger action for it, or let it start enabled.",
)
def never_enabled(subject: Subject) -> Problems:
    graph = subject.graph
    for trigger in graph.triggers:
        enablers = graph.causes(actions.ENABLE_TRIGGER, trigger)
        if not difficulties_of(trigger):
            yield trigger_location(trigger).problem("is off on every difficulty", mild=True)
        elif not trigger.starts_enabled and all(each is trigger for each in enablers):
            yield trigger_location(trigger).problem(
                "starts off, and nothing switches it on",
                mild=does_nothing(trigger),
                stops=[trigger],
                cause=SwitchedOff(trigger),
            )


@check(
    "needless-enable",
    WARNING,
    "Enable Trigger names a trigger that is never off.",
    effect="Nothing changes. A trigger that was meant to wait for this action fires without it.",
    fix="Let the other trigger start disabled, or name the trigger that was meant.",
)
def needless_enable(subject: Subject) -> Problems:
    graph = subject.graph
    for location in subject.defined.numbered(actions.ENABLE_TRIGGER):
        target = graph.book.trigger_of(location.action)
        if target is None:
            continue
        disablers = graph.causes(actions.DISABLE_TRIGGER, target)
        if target is not location.trigger and target.starts_enabled and not disablers:
            yield location.problem(f"names {target.label()}, which is never off")


@check(
    "difficulty-mismatch",
    WARNING,
    "A trigger enables, disables or forces one that exists only on other difficulties.",
    effect="The action never has anything to work on.",
    fix="Name the trigger's twin for the same difficulty.",
)
def difficulty_mismatch(subject: Subject) -> Problems:
    graph = subject.graph
    for location in subject.defined.numbered(
        actions.ENABLE_TRIGGER, actions.DISABLE_TRIGGER, actions.FORCE_TRIGGER
    ):
        target = graph.book.trigger_of(location.action)
        own, other = difficulties_of(location.trigger), difficulties_of(target or location.trigger)
        if target is not None and own and other and not own & other:
            yield location.problem(
                f"runs on {difficulty_words(own)}, but {target.label()} exists only on "
                f"{difficulty_words(other)}"
            )


@check(
    "unattached-event",
    WARNING,
    "An event happens only to a cell or an object, and the trigger's tag is on none.",
    effect="The event is never met.",
    fix="Put the tag on the cells, on the objects or in the Tag of a TeamType.",
)
def unattached_event(subject: Subject) -> Problems:
    graph = subject.graph
    for location in subject.defined.events:
        kind, trigger = location.event.kind, location.trigger
        if (
            kind is not None
            and graph.tags_of[trigger]
            and graph.is_unattached(location.event, trigger)
        ):
            places = ["cell"] if kind.attaches & events.ON_CELL else []
            places += ["object", "team"] if kind.attaches & events.ON_OBJECT else []
            mild = does_nothing(trigger) or bool(graph.live[trigger])
            yield location.problem(
                f"has its tag on no {listed(places, 'or')}",
                mild=mild,
                stops=[trigger],
                cause=trigger,
            )


@check(
    "semi-persistent-on-nothing",
    WARNING,
    "A semi-persistent tag is on no object, team or cell.",
    effect="It fires for the last of its holders, and as it has none, it never fires.",
    fix="Make the tag volatile (0) or persistent (2).",
)
def semi_persistent_on_nothing(subject: Subject) -> Problems:
    graph = subject.graph
    for tag in graph.book.tags:
        explained = any(graph.is_unattached(e, each) for each in tag.chain for e in each.events)
        if tag.chain and graph.never_counts_down(tag) and not explained:
            mild = all(does_nothing(trigger) or graph.live[trigger] for trigger in tag.chain)
            yield tag_location(tag).problem(
                "is semi-persistent and is on nothing", mild=mild, stops=tag.chain
            )


@check(
    "local-never-set",
    WARNING,
    "A trigger waits for a local variable that nothing sets.",
    effect="The event is never met.",
    fix="Add a Local Set action, or name the variable that was meant.",
)
def local_never_set(subject: Subject) -> Problems:
    graph = subject.graph
    for location in subject.defined.events:
        number = location.event.value
        if location.event.number == events.LOCAL_SET and not (
            graph.causes(actions.SET_LOCAL, number) or graph.local_is_free(number)
        ):
            name = labelled(str(number), graph.book.local_name(number))
            mild = does_nothing(location.trigger) or bool(graph.live[location.trigger])
            yield location.problem(
                f"waits for local {name}, which nothing sets",
                mild=mild,
                stops=[location.trigger],
                cause=MissingName(f"setter of {number}"),
            )
