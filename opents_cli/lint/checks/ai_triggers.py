"""AI triggers that can never spring, or that raise the wrong teams."""

from dataclasses import replace

from opents_cli.core.words import listed
from opents_cli.defs.ai_triggers import HOUSE_OWNS, AiTrigger
from opents_cli.defs.catalogue import actions
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.setup import DIFFICULTIES, HouseSetup
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING, Problem
from opents_cli.lint.subject import Subject
from opents_cli.load.countries import TOP_TECH_LEVEL
from opents_cli.model import ai_gates as gates
from opents_cli.model.building import owners_overlap


def _switched_on(subject: Subject) -> list[HouseSetup]:
    numbers = {location.action.value for location in subject.graph.fired(actions.AI_TRIGGERS_BEGIN)}
    return [house for house in subject.data.houses if house.number in numbers]


def _drawing_houses(subject: Subject) -> list[HouseSetup]:
    """Those that could ever draw an AI trigger, at the highest tech level that they could have."""
    if subject.is_mission:
        return subject.data.houses
    return [replace(house, tech_level=TOP_TECH_LEVEL) for house in subject.data.houses]


def _enabled(subject: Subject) -> list[AiTrigger]:
    return list(filter(subject.model.usage.is_enabled, subject.defined.ai_triggers))


@check(
    "ai-trigger-never-springs",
    WARNING,
    "No house can pass an AI trigger's owner, side and tech level, or its weight is below 1. One "
    "that is off on every difficulty is a note.",
    effect="It is never drawn. The tech level is that of its teams' members, and TechLevel=-1 "
    "counts as 11.",
    fix="Correct the field, or take the member out of the team.",
)
def ai_trigger_never_springs(subject: Subject) -> Problems:
    triggers = _enabled(subject)
    houses = _drawing_houses(subject) if triggers else []
    for trigger in triggers:
        location = subject.defined.ai_location(trigger)
        if not any(trigger.on_difficulty):
            yield location.problem("is off on every difficulty", mild=True)
        elif trigger.weight < 1:
            yield location.problem("has a weight below 1")
        elif reason := _rejection_by_all(subject, trigger, houses):
            yield location.problem(f"never springs: {reason}", cause=reason)


def _rejection_by_all(subject: Subject, trigger: AiTrigger, houses: list[HouseSetup]) -> str:
    """The reason of the house that gets furthest. Empty if one gets through."""
    furthest = (-1, "")
    switched_on = (_switched_on(subject) if subject.is_mission else []) or houses
    for house in houses:
        reasons = [
            gates.owner_gate(trigger, house) if subject.is_mission else "",
            gates.side_gate(subject.data.rules, trigger, house),
            "" if house in switched_on else f"nothing begins the AI triggers of {house.id}",
            gates.tech_level_gate(trigger, house),
        ]
        if not any(reasons):
            return ""
        failed = next((index, reason) for index, reason in enumerate(reasons) if reason)
        furthest = failed if failed[0] > furthest[0] else furthest
    return furthest[1]


@check(
    "max-zero",
    WARNING,
    "An AI trigger names a team that has Max=0, or no Max.",
    effect="The AI trigger never springs. Trigger actions can still raise the team.",
    fix="Set Max to the most such teams that a house should have at once.",
)
def max_zero(subject: Subject) -> Problems:
    for trigger in subject.defined.ai_triggers:
        for team in trigger.teams:
            if team.max == 0:
                problem = f"names team {team.label()}, which has Max=0"
                yield subject.defined.ai_location(trigger).problem(problem, cause=("Max", team))


@check(
    "wrong-side",
    WARNING,
    "An AI trigger for one side raises the other side's units, or waits to own the other side's "
    "structure.",
    effect="It does not spring unless the house captures the other side's factory or structure.",
    fix="Name the team or type of the AI trigger's own side, or correct its side field.",
)
def wrong_side(subject: Subject) -> Problems:
    rules = subject.data.rules
    countries = [
        replace(house, acts_like=house.number, id=house.country or house.id)
        for house in (subject.data.houses if subject.defined.ai_triggers else [])
    ]
    owners: dict[int, set[str]] = {}
    for trigger in _enabled(subject):
        if trigger.side not in owners:
            fits = [house for house in countries if not gates.side_gate(rules, trigger, house)]
            owners[trigger.side] = {house.id.lower() for house in fits}
        if not trigger.side or not owners[trigger.side]:
            continue
        location, ours = subject.defined.ai_location(trigger), owners[trigger.side]
        for team in trigger.teams:
            types = [quota.type for quota in team.quotas]
            if foreign := [each.id for each in types if _is_foreign(subject, each, ours)]:
                yield location.problem(
                    f"raises team {team.label()}, but its side cannot build {listed(foreign)}"
                )
        counted = trigger.counted if trigger.condition == HOUSE_OWNS else None
        if counted is not None and not trigger.accepts(0) and _is_foreign(subject, counted, ours):
            yield location.problem(f"waits to own {counted.label()}, which its side cannot build")


def _is_foreign(subject: Subject, of_type: ObjectType, countries: set[str]) -> bool:
    production = of_type.production
    if not production.owners or countries.intersection(production.owners):
        return False
    if not subject.is_mission:
        return not production.double_owned
    return not any(
        of_type in (given := subject.supply.given(house))
        or any(
            each.production.factory == of_type.kind and owners_overlap(each, of_type, True)
            for each in given
        )
        for house in _switched_on(subject)
    )


@check(
    "ai-triggers-never-begin",
    WARNING,
    "A mission enables AI triggers of its own, and has no AI triggers begin action.",
    effect="In a campaign every house's switch starts off, so none of them is ever drawn.",
    fix="Add an AI triggers begin action for the house.",
)
def ai_triggers_never_begin(subject: Subject) -> Problems:
    if subject.is_mission and _enabled(subject) and not _switched_on(subject):
        position = subject.position("AITriggerTypes")
        yield Problem(position, "Nothing switches on the AI triggers of any house.")


@check(
    "no-ai-trigger-for-difficulty",
    WARNING,
    "A mission ignores the global AI triggers, and on one difficulty has none of its own.",
    effect="On that difficulty the computer raises no team through AI triggers.",
    fix="Set that difficulty's flag, one of the last three fields, on some of them.",
)
def no_ai_trigger_for_difficulty(subject: Subject) -> Problems:
    triggers = _enabled(subject)
    if subject.is_map and triggers and subject.data.ai_triggers.ignore_global:
        bare = [
            name
            for difficulty, name in enumerate(DIFFICULTIES)
            if all(gates.difficulty_gate(trigger, difficulty) for trigger in triggers)
        ]
        if bare:
            yield Problem(
                subject.position("AITriggerTypes"),
                f"The map ignores the global AI triggers, and none of its own {len(triggers)} "
                f"is allowed on {listed(bare, 'or')}.",
            )


@check(
    "ai-trigger-not-enabled",
    WARNING,
    "A map's AI trigger is not enabled. It is a note if the map says no for it.",
    effect="It is never drawn.",
    fix="Add ID=yes to [AITriggerTypesEnable].",
)
def ai_trigger_not_enabled(subject: Subject) -> Problems:
    for trigger in subject.defined.ai_triggers:
        if not subject.model.usage.is_enabled(trigger):
            message = f"AI trigger {trigger.label()} is not enabled."
            is_listed = subject.data.map.section("AITriggerTypesEnable").has(trigger.row.id)
            yield Problem(trigger.row.position, message, mild=is_listed, cause="not enabled")
