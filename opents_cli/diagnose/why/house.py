"""The answer about a house: its money, its enemy, its production and its AI triggers."""

from collections import defaultdict
from typing import Final

from opents_cli.core.words import counted, labelled, listed
from opents_cli.defs.catalogue.actions import PRODUCTION_BEGINS
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.diagnose.why.ai_trigger import share_text, switch_point
from opents_cli.diagnose.why.answer import Answer, AnswerTopic, Point, source_of, topics_of
from opents_cli.diagnose.why.trigger import trigger_gist, triggers_acting_on
from opents_cli.model.ai_gates import fixed_rejections
from opents_cli.model.building import NOT_PRODUCING
from opents_cli.model.mission import model_of
from opents_cli.model.power import balance_of, dark_text, unbuilt_nodes
from opents_cli.model.sides import acts_like_doubt
from opents_cli.sim.bases.nodes import is_built
from opents_cli.sim.houses.anger import anger_toward
from opents_cli.sim.houses.budget import Budget, teams_of
from opents_cli.sim.houses.demand import tally_demand
from opents_cli.sim.houses.eligibility import rejections
from opents_cli.sim.houses.obstruction import production_obstruction
from opents_cli.sim.houses.team_pass import eligible_triggers
from opents_cli.sim.houses.track_record import drawing_weight
from opents_cli.sim.houses.treasury import has_income
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.house import House
from opents_cli.sim.state.team import Team
from opents_cli.sim.state.world import World
from opents_cli.sim.verdicts.teams import judge

_MOST_TRIGGERS: Final = 10


def house_answer(world: World, house: House, turn: int) -> Answer:
    status = "player" if house.human else "passive" if house.setup.passive else "computer"
    teams = teams_of(world, house)
    enemy = "no enemy" if house.enemy is None else f"{house.enemy.id} as its enemy"
    switch = "on" if house.strategy.ai_triggers_on else "off"
    return Answer(
        "house",
        house.id,
        f"House {house.id}",
        turn,
        "defeated" if house.strategy.defeated else status,
        f"it has {counted(len(teams), 'team')} and {enemy}, and its AI triggers are {switch}",
        topics_of(
            AnswerTopic("Means", _means(world, house)),
            AnswerTopic("Relations", _relations(world, house)),
            AnswerTopic("Production", _production(world, house)),
            AnswerTopic("AI triggers", [switch_point(world, house), *_ai_triggers(world, house)]),
            AnswerTopic("Teams", [_team(world, team) for team in teams]),
        ),
        source_of(house.setup.section.position()),
    )


def production_outlook(world: World, house: House, of_type: ObjectType) -> list[str]:
    """What the house is doing about a type that a team lacks."""
    if obstruction := production_obstruction(world, house, of_type):
        starters = triggers_acting_on(world, PRODUCTION_BEGINS, house)
        return [str(obstruction)] + [
            f"trigger {each.label()} begins production; {trigger_gist(world, each)}"
            for each in (starters if obstruction.kind == NOT_PRODUCING else [])
        ]
    choice = house.production.choices[of_type.kind]
    if choice is None:
        return [f"{house.id} will build one as soon as it can pay"]
    return [f"{house.id} is building one" if choice is of_type else f"{choice.id} is built first"]


def _team(world: World, team: Team) -> Point:
    standing = judge(world, team)
    return Point(f"{labelled(team.id, team.type.name)}: {standing.verdict}", [standing.cause])


def _means(world: World, house: House) -> list[Point]:
    economy, setup = house.economy, house.setup
    income = "a harvester at work" if has_income(house) else "no harvester at work"
    structures = len(house.owned[STRUCTURE])
    return [
        Point(f"{economy.credits} credits, and {income}"),
        _power(house),
        *_acting(world, house),
        *_base_plan(world, house),
        Point(
            f"{counted(structures, 'structure')} and"
            f" {counted(len(house.actors()) - structures, 'unit')};"
            f" TechLevel {setup.tech_level}, IQ {setup.iq}"
        ),
    ]


def _power(house: House) -> Point:
    economy = house.economy
    power = f"power: {economy.power_output} made, {economy.power_drain} used"
    if not economy.low_power():
        return Point(power)
    dark = dark_text(each.type for each in house.owned[STRUCTURE].values())
    return Point(f"{power}, which slows production", [f"these are off: {dark}"] if dark else [])


def _base_plan(world: World, house: House) -> list[Point]:
    nodes, choice = house.base.nodes, house.production.choices[STRUCTURE]
    if house.human or not nodes:
        return []
    standing = len([index for index in range(len(nodes)) if is_built(world, house, index)])
    text = f"base plan: {standing} of {counted(len(nodes), 'node')} built"
    return [Point(text if choice is None else f"{text}, and {choice.label()} is next")]


def _acting(world: World, house: House) -> list[Point]:
    """What its construction yard would build, where that is not the obvious thing."""
    supply, setup = model_of(world.data).supply, house.setup
    points = []
    acted = world.data.house_numbered(setup.acts_like)
    if acted is not None and acted is not setup and world.data.options.campaign:
        doubt = acts_like_doubt(supply, world.data, setup)
        points.append(Point(f"ActsLike: it {doubt or f'acts like {acted.id}'}"))
    if planned := unbuilt_nodes(supply, world.data, setup):
        made, used = balance_of([*supply.placed(setup), *planned], repaired=True)
        points.append(Point(f"power with its base plan finished: {made} made, {used} used"))
    return points


def _relations(world: World, house: House) -> list[Point]:
    others = [other for other in world.houses if other is not house]
    anger_points = [
        f"anger toward {other.id}: {anger}"
        for other in others
        if (anger := anger_toward(world, house, other))
    ]
    if house.enemy is not None:
        enemy = f"its enemy is {house.enemy.id}"
    elif world.data.options.campaign or house.human:
        enemy = "it has no enemy until it is damaged or a trigger runs Make enemy"
    else:
        enemy = "it has no enemy until it is damaged, or has a base and AIHateDelays has run out"
    allies = [other.id for other in others if house.is_ally(other)]
    one_way = [
        f"{other.id} does not return it" if house.is_ally(other) else f"{other.id} counts it as one"
        for other in others
        if house.is_ally(other) != other.is_ally(house)
    ]
    names = listed(allies, most=20) or "none"
    return [Point(enemy, anger_points), Point(f"its allies: {names}", one_way)]


def _production(world: World, house: House) -> list[Point]:
    factories = [] if house.human else list(house.production.factories.values())
    points = [
        Point(f"{each.structure.id} is building {each.product.id}: {each.steps_left} steps to go")
        for each in factories
        if each.product is not None
    ]
    if idle := [each.structure.id for each in factories if each.product is None]:
        points.append(Point(f"idle: {listed(idle)}"))
    for demand in tally_demand(teams_of(world, house)):
        lack = f"its teams lack {demand.places} {demand.type.label()}"
        points.append(Point(lack, production_outlook(world, house, demand.type)))
    return points


def _ai_triggers(world: World, house: House) -> list[Point]:
    if not house.strategy.ai_triggers_on:
        return []
    try:
        budget = Budget(world, house)
        return [_eligible(world, house, budget), *_rejected(world, house, budget)]
    except GameFault as fault:
        return [Point(f"the game would crash: {fault.cause}")]


def _eligible(world: World, house: House, budget: Budget) -> Point:
    eligible = eligible_triggers(world, house, budget)
    likeliest = sorted(eligible, key=lambda each: -drawing_weight(world, each))[:_MOST_TRIGGERS]
    details = [f"{each.label()}: {share_text(world, each, eligible)}" for each in likeliest]
    if len(eligible) > len(likeliest):
        details.append(f"and {len(eligible) - len(likeliest)} more")
    spent = f", but none is drawn while {budget.spent()}" if budget.spent() else ""
    return Point(f"{len(eligible)} eligible now{spent}", details)


def _rejected(world: World, house: House, budget: Budget) -> list[Point]:
    """Each trigger is counted under a gate that no turn of the run can open, if it has one."""
    by_gate: defaultdict[int, list[str]] = defaultdict(list)
    for trigger in world.data.ai_triggers.all():
        barred = fixed_rejections(world.data, house.setup, trigger)
        for first in (barred or rejections(world, house, trigger, budget))[:1]:
            by_gate[first.gate].append(f"such as {trigger.label()}: {first.reason}")
    return [
        Point(f"{len(by_gate[gate])} rejected at gate {gate}", by_gate[gate][:1])
        for gate in sorted(by_gate)
    ]
