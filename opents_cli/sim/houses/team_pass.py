"""The pass in which a house draws one AI trigger and raises its teams."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.words import counted, listed
from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.teams import TeamType
from opents_cli.model.ai_gates import enabled_gate, fixed_rejections, scope_gate
from opents_cli.sim.houses.budget import Budget
from opents_cli.sim.houses.eligibility import passes_live_gates, rejections
from opents_cli.sim.houses.track_record import drawing_weight
from opents_cli.sim.state.difficulty import slot_entry
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.house import House
from opents_cli.sim.state.strategy import TriggerTally
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.roster import create_team, end_team

_STAGGER: Final = 175
"""Turns by which a house's first pass follows that of the house before it."""
_UNSCHEDULED: Final = -1


def switch_ai_triggers(world: World, house: House, on: bool) -> None:
    strategy = house.strategy
    if strategy.ai_triggers_on != on:
        strategy.ai_triggers_on = on
        strategy.next_pass = _UNSCHEDULED if on else NEVER
        world.ai.stir(house)


def tend_ai_triggers(world: World, house: House) -> None:
    """The countdown runs with the switch off too, but then there is no need to watch it."""
    strategy, turn = house.strategy, world.turn
    delay = max(slot_entry(world, house, "TeamDelays"), 1)
    if strategy.next_pass == _UNSCHEDULED:
        first = _STAGGER * _place_in_order(world, house) + delay
        strategy.next_pass = first if turn <= first else turn + (first - turn) % delay
    if strategy.next_pass <= turn:
        strategy.next_pass = turn + delay
        strategy.last_pass = f"on turn {turn} {_run_pass(world, house)}"


def eligible_triggers(world: World, house: House, budget: Budget) -> list[AiTrigger]:
    shortlist = _shortlist(world, house)
    return [trigger for trigger in shortlist if passes_live_gates(world, house, trigger, budget)]


def still_gathering(budget: Budget, trigger: AiTrigger) -> str:
    """Why drawing the trigger would come to nothing."""
    for team in budget.teams:
        if team.type in trigger.teams and (team.reforming or not team.under_way):
            return (
                f"{team.id} is not under way yet, and a house waits for that before it raises more"
            )
    return ""


def _place_in_order(world: World, house: House) -> int:
    """A skirmish makes the player's house first, whichever seat it has."""
    player = world.player
    seated_later = player is not None and player.setup.start >= 0 and player.index > house.index
    return house.index + (1 if seated_later else 0)


def _run_pass(world: World, house: House) -> str:
    """Returns what came of it."""
    ratio = house.strategy.ai_trigger_ratio
    if ratio < 100 and not world.chance.percent(ratio):
        return f"it lost the roll against RatioAITriggerTeam={ratio}"
    budget = Budget(world, house)
    if budget.culled is not None:
        end_team(world, budget.culled, f"{budget.defense_barred}, so it dropped the oldest")
    if spent := budget.spent():
        return f"it drew nothing: {spent}"
    eligible = eligible_triggers(world, house, budget)
    _record_eligible(world, house, eligible)
    trigger = _draw(world, eligible)
    tally = _tally_pass(world, house, budget, trigger)
    if trigger is None:
        return "no eligible trigger had any weight" if eligible else "no trigger was eligible"
    drew = f"it drew {trigger.label()} from {counted(len(eligible), 'eligible trigger')}"
    if gathering := still_gathering(budget, trigger):
        return f"{drew}, but {gathering}"
    raised = _fire(world, house, trigger)
    if not raised:
        return f"{drew}, but in a campaign other houses' teams count toward Max too"
    if tally is not None:
        tally.first_teams.append(raised[0])
    return f"{drew} and raised {listed(raised)}"


def _tally_pass(
    world: World, house: House, budget: Budget, drawn: AiTrigger | None
) -> TriggerTally | None:
    """Returns the tally of the drawn trigger, if tallies are kept."""
    tallies = house.strategy.tallies
    if tallies is None:
        return None
    for trigger in _shortlist(world, house):
        tally = tallies.setdefault(trigger.id, TriggerTally())
        tally.drawn += trigger is drawn
        if trigger.id in house.strategy.eligible:
            tally.eligible += 1
            continue
        for gate, reason in rejections(world, house, trigger, budget):
            tally.rejected[gate] = tally.rejected.get(gate, 0) + 1
            tally.reasons[gate] = reason
    return None if drawn is None else tallies[drawn.id]


def load_ai_triggers(world: World) -> None:
    """The map's own are read at once, on or off. Those of the AI files wait for a house's pass."""
    book = world.data.ai_triggers
    for row in book.rows:
        if not row.is_global:
            _require_task_forces(book.trigger(row))


def _shortlist(world: World, house: House) -> list[AiTrigger]:
    shortlist = house.strategy.shortlist
    if shortlist is None:
        book, campaign = world.data.ai_triggers, world.data.options.campaign
        in_use = [
            book.trigger(row)
            for row in book.rows
            if not scope_gate(book, row) and not enabled_gate(row, campaign)
        ]
        for trigger in in_use:
            _require_task_forces(trigger)
        shortlist = house.strategy.shortlist = [
            trigger for trigger in in_use if not fixed_rejections(world.data, house.setup, trigger)
        ]
    return shortlist


def _require_task_forces(trigger: AiTrigger) -> None:
    for team in trigger.teams:
        if team.task_force is None:
            raise GameFault(
                f"AI trigger {trigger.label()} names {team.label()}, which has no TaskForce, so the"
                " game would have crashed while loading. Give it one"
            )


def _record_eligible(world: World, house: House, eligible: list[AiTrigger]) -> None:
    before = house.strategy.eligible
    now: dict[str, None] = {trigger.id: None for trigger in eligible}
    for identifier in before | now:
        if (identifier in before) != (identifier in now):
            fields = {"id": identifier, "house": house.id, "eligible": identifier in now}
            world.emit("ai_trigger", fields)
    house.strategy.eligible = now


def _draw(world: World, triggers: list[AiTrigger]) -> AiTrigger | None:
    weights = [drawing_weight(world, trigger) for trigger in triggers]
    return triggers[world.chance.weighted(weights)] if sum(weights) > 0 else None


def _fire(world: World, house: House, trigger: AiTrigger) -> list[str]:
    """The teams belong to the drawing house, whatever their House= says."""
    raised: list[str] = []
    for of_type in trigger.teams:
        world.ai.autocreated[of_type.id] = None
        if _is_below_max(world, house, of_type):
            if not raised:
                fired = house.strategy.firings.get(trigger.id, 0) + 1
                house.strategy.firings[trigger.id] = fired
                world.emit("ai_trigger", {"id": trigger.id, "house": house.id, "fired": fired})
            team = create_team(world, of_type, house)
            world.note_team(team, f"raised by AI trigger {trigger.label()}")
            raised.append(team.id)
    return raised


def _is_below_max(world: World, house: House, of_type: TeamType) -> bool:
    anywhere = world.data.options.campaign
    alive = [
        team
        for team in world.teams
        if team.type is of_type and not team.ended and (anywhere or team.house is house)
    ]
    return of_type.max < 0 or len(alive) < of_type.max
