"""Why an AI trigger has or has not raised its teams, house by house."""

from typing import Final, NamedTuple

from opents_cli.core.words import counted, listed
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.catalogue.actions import AI_TRIGGERS_BEGIN, AI_TRIGGERS_STOP
from opents_cli.defs.setup import DIFFICULTIES
from opents_cli.diagnose.why.answer import Answer, AnswerTopic, Point, source_of, topics_of
from opents_cli.diagnose.why.trigger import has_fired, trigger_gist, triggers_acting_on
from opents_cli.model.ai_gates import difficulty_gate, fixed_rejections
from opents_cli.sim.houses.budget import Budget
from opents_cli.sim.houses.eligibility import rejections
from opents_cli.sim.houses.team_pass import eligible_triggers, still_gathering
from opents_cli.sim.houses.track_record import drawing_weight, track_record
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

FIRED: Final = "fired"
NOT_DRAWN: Final = "not drawn"
NO_PASS_YET: Final = "no pass yet"
SWITCH_OFF: Final = "switch off"
REJECTED: Final = "rejected"
_NEAREST_FIRST: Final = (FIRED, NOT_DRAWN, NO_PASS_YET, SWITCH_OFF, REJECTED)
_HOUSE_GATES: Final = (8, 9)
"""The gates that say a trigger was written for somebody else."""


class Prospect(NamedTuple):
    """Whether one house has drawn an AI trigger, or why not."""

    house: House
    status: str
    cause: str
    points: list[Point]

    def distance(self) -> int:
        """How far it is from firing: 0 for one that has fired."""
        return _NEAREST_FIRST.index(self.status)


def ai_trigger_answer(world: World, trigger: AiTrigger, turn: int, houses: list[House]) -> Answer:
    """With no houses given, it looks at those that the trigger could be meant for."""
    prospects = prospects_of(world, trigger, houses)
    topics = [AnswerTopic(f"For {each.house.id}: {each.status}", each.points) for each in prospects]
    best = prospects[0]
    return Answer(
        "ai_trigger",
        trigger.id,
        f"AI trigger {trigger.label()}",
        turn,
        best.status,
        best.cause,
        topics_of(AnswerTopic("Definition", _definition(world, trigger)), *topics),
        source_of(trigger.row.position),
    )


def prospects_of(world: World, trigger: AiTrigger, houses: list[House]) -> list[Prospect]:
    """Nearest to firing first."""
    prospects = [_prospect(world, trigger, each) for each in houses or _audience(world, trigger)]
    return sorted(prospects, key=Prospect.distance)


def switch_point(world: World, house: House) -> Point:
    strategy = house.strategy
    if strategy.ai_triggers_on:
        last = [f"last pass: {strategy.last_pass}"] if strategy.last_pass else []
        due = "this turn" if strategy.next_pass < 0 else f"turn {strategy.next_pass}"
        return Point(f"{house.id}'s AI triggers are on, and its next pass is on {due}", last)
    ways = [
        f"trigger {each.label()} switched them off"
        for each in triggers_acting_on(world, AI_TRIGGERS_STOP, house)
        if has_fired(world, each)
    ]
    ways += [
        f"trigger {each.label()} switches them on; {trigger_gist(world, each)}"
        for each in triggers_acting_on(world, AI_TRIGGERS_BEGIN, house)
    ]
    if not world.data.options.campaign and not house.human:
        ways.append("in a skirmish they come on when its MCV deploys; a placed base does not count")
    ways = ways or [f"no trigger has the action AI triggers begin for {house.id}"]
    return Point(f"{house.id}'s AI triggers are off", ways)


def share_text(world: World, trigger: AiTrigger, eligible: list[AiTrigger]) -> str:
    weight = drawing_weight(world, trigger)
    if weight == 0:
        return "its weight is below 1, so it is never drawn"
    total = sum(drawing_weight(world, each) for each in eligible)
    return f"its weight is {weight} of {total}, a {100 * weight / total:.3g}% chance at each pass"


def _audience(world: World, trigger: AiTrigger) -> list[House]:
    drawing = [house for house in world.houses if house.strategy.ai_triggers_on]
    computers = [house for house in world.houses if not house.human and house.actors()]
    candidates = list(dict.fromkeys(drawing + computers)) or world.houses
    meant = [
        house
        for house in candidates
        if not any(
            rejection.gate in _HOUSE_GATES
            for rejection in fixed_rejections(world.data, house.setup, trigger)
        )
    ]
    active = [house for house in meant if house in drawing or not house.setup.passive]
    return active or meant or drawing or candidates


def _prospect(world: World, trigger: AiTrigger, house: House) -> Prospect:
    try:
        budget = Budget(world, house)
        barred = rejections(world, house, trigger, budget)
        outlook = "" if barred else _outlook(world, trigger, house, budget)
    except GameFault as fault:
        cause = f"the game would crash: {fault.cause}"
        return Prospect(house, REJECTED, cause, [Point(cause)])
    switch, strategy = switch_point(world, house), house.strategy
    points = [switch, *[Point(f"gate {each.gate} rejects it: {each.reason}") for each in barred]]
    if not barred:
        points.append(Point(f"it passes all 13 gates now; {outlook}"))
    if fired := strategy.firings.get(trigger.id, 0):
        now = f"now {barred[0].reason}" if barred else outlook
        return Prospect(house, FIRED, f"{house.id} drew it {counted(fired, 'time')}; {now}", points)
    if fixed := fixed_rejections(world.data, house.setup, trigger):
        return Prospect(house, REJECTED, fixed[0].reason, points)
    if not strategy.ai_triggers_on:
        return Prospect(house, SWITCH_OFF, f"{switch.text}; {switch.details[0]}", points)
    if barred:
        return Prospect(house, REJECTED, barred[0].reason, points)
    if not strategy.last_pass:
        first = f"{house.id}'s first pass is on turn {strategy.next_pass}"
        return Prospect(house, NO_PASS_YET, f"it is eligible, but {first}", points)
    return Prospect(house, NOT_DRAWN, f"it is eligible for {house.id}; {outlook}", points)


def _outlook(world: World, trigger: AiTrigger, house: House, budget: Budget) -> str:
    """For a trigger that passes its gates: its chance, and what would discard a draw."""
    if spent := budget.spent():
        return f"but no trigger is drawn while {spent}"
    share = share_text(world, trigger, eligible_triggers(world, house, budget))
    if (ratio := house.strategy.ai_trigger_ratio) < 100:
        share += f", and RatioAITriggerTeam={ratio} lets only {max(ratio, 0)}% of passes draw"
    if gathering := still_gathering(budget, trigger):
        share += f", but a draw would be discarded: {gathering}"
    return share


def _definition(world: World, trigger: AiTrigger) -> list[Point]:
    points = []
    for team in trigger.teams:
        members = listed([f"{quota.count} {quota.type.id}" for quota in team.quotas]) or "nobody"
        points.append(
            Point(f"raises {team.label()}: {members}", [], source_of(team.section.position()))
        )
    settings = [
        f"{name} {'no' if difficulty_gate(trigger, index) else 'yes'}"
        for index, name in enumerate(DIFFICULTIES)
    ]
    points.append(Point(f"by difficulty: {', '.join(settings)}"))
    record = track_record(world, trigger)
    weight = f"weight {record.weight:g} (from {trigger.least_weight} to {trigger.greatest_weight})"
    if record.runs:
        weight += f", after {record.successes} of {counted(record.runs, 'team')} reached Success"
    return [*points, Point(weight)]
