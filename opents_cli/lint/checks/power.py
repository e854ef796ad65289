"""Bases whose defenses are off for want of power."""

from opents_cli.defs.catalogue import actions
from opents_cli.defs.setup import HouseSetup, Placement
from opents_cli.lint.check import Problems, check
from opents_cli.lint.finding import WARNING, Problem
from opents_cli.lint.subject import Subject
from opents_cli.model.power import balance_of, dark_text, goes_dark, unbuilt_nodes


@check(
    "low-power",
    WARNING,
    "A house starts with less power than it uses, and has defenses or fences that need it. It is "
    "a note if the house is going to build, be given or switch on more.",
    effect="They are off from the first turn, and the base decays to half strength.",
    fix="Give the house another power plant, or more strength to the damaged ones.",
)
def low_power(subject: Subject) -> Problems:
    for house in subject.data.houses if subject.is_mission else []:
        placed = [each for each in subject.supply.placed(house) if each.switched_on]
        power, dark = balance_of(placed), [each for each in placed if goes_dark(each.type)]
        if power.is_low() and dark:
            message = (
                f"{house.id} makes {power.made} power and uses {power.used}, so these are off: "
                f"{dark_text(each.type for each in dark)}."
            )
            mild = _gets_more(subject, house)
            yield Problem(dark[0].position, message, mild, explains=(("power", house.id),))


def _gets_more(subject: Subject, house: HouseSetup) -> bool:
    supply, graph = subject.supply, subject.graph
    if supply.has_a_yard(house) and house.player_control:
        return True
    is_switched = graph.fired(actions.TURN_ON_ATTACHED) and any(
        each.tag and not each.switched_on for each in supply.placed(house)
    )
    if is_switched or _is_handed_power(subject, house):
        return True
    planned = unbuilt_nodes(subject.supply, subject.data, house)
    return bool(planned) and not balance_of([*supply.placed(house), *planned]).is_low()


def _is_handed_power(subject: Subject, house: HouseSetup) -> bool:
    graph = subject.graph
    handed: list[Placement] = []
    for trigger, action in graph.fired(actions.CHANGE_HOUSE, actions.ALL_CHANGE_HOUSE):
        giver = graph.owner(trigger)
        if action.value == house.number and action.number == actions.CHANGE_HOUSE:
            handed += [
                p for tag in graph.tags_of[trigger] for p in graph.objects_with[tag.id.lower()]
            ]
        elif action.value == house.number and giver is not None:
            handed += subject.supply.placed(giver)
    return balance_of(handed).made > 0


@check(
    "base-plan-outgrows-power",
    WARNING,
    "With all its base nodes built, a computer house uses more power than it makes.",
    effect="In a campaign the computer adds no power plant of its own accord. Its defenses go "
    "off, and its production slows.",
    fix="Add a node for a power plant, ahead of the nodes that need it.",
)
def base_plan_outgrows_power(subject: Subject) -> Problems:
    for house in subject.data.houses if subject.is_mission else []:
        planned, placed = (
            unbuilt_nodes(subject.supply, subject.data, house),
            subject.supply.placed(house),
        )
        finished = [*placed, *planned]
        power = balance_of(finished, repaired=True)
        if power.is_low() and power.used > balance_of(placed).used:
            dark = dark_text(each.type for each in finished)
            message = (
                f"The finished base plan of {house.id} makes {power.made} power and uses "
                f"{power.used}{f', so these go off: {dark}' if dark else ''}."
            )
            position = subject.data.map.section(house.id).position("NodeCount")
            mild = _is_handed_power(subject, house)
            yield Problem(position, message, mild, cause=("power", house.id))
