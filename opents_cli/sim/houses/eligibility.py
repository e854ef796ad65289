"""The gates of an AI trigger that depend on how the run stands."""

from opents_cli.defs.ai_triggers import AiTrigger
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.teams import TeamType
from opents_cli.model.ai_gates import Rejection, failed, fixed_rejections
from opents_cli.sim.houses.budget import Budget
from opents_cli.sim.houses.conditions import condition_gate
from opents_cli.sim.houses.factory_search import missing_factory
from opents_cli.sim.state.difficulty import slot_entry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.recruiting import is_available


def rejections(world: World, house: House, trigger: AiTrigger, budget: Budget) -> list[Rejection]:
    """Every one of the thirteen gates that would reject the trigger now."""
    live = {
        2: _defense_first_gate(world, house, trigger, budget),
        3: _defense_limit_gate(trigger, budget),
        11: condition_gate(world, house, trigger),
        12: _members_gate(world, house, trigger),
        13: _max_gate(house, trigger, budget),
    }
    return sorted([*fixed_rejections(world.data, house.setup, trigger), *failed(live)])


def passes_live_gates(world: World, house: House, trigger: AiTrigger, budget: Budget) -> bool:
    return not (
        _defense_first_gate(world, house, trigger, budget)
        or _defense_limit_gate(trigger, budget)
        or _max_gate(house, trigger, budget)
        or _members_gate(world, house, trigger)
        or condition_gate(world, house, trigger)
    )


def _defense_first_gate(world: World, house: House, trigger: AiTrigger, budget: Budget) -> str:
    if trigger.is_defensive or trigger.first is None:
        return ""
    only = "so it draws only triggers whose teams are all IsBaseDefense=yes"
    if house.enemy is None:
        return f"{house.id} has no enemy yet, {only}"
    if world.rules.economy.minimum_defense_rule:
        least = slot_entry(world, house, "MinimumAIDefensiveTeams")
        if budget.defensive < least:
            held = f"{budget.defensive} of the {least} teams of MinimumAIDefensiveTeams"
            return f"{house.id} has {held}, {only}"
    return ""


def _defense_limit_gate(trigger: AiTrigger, budget: Budget) -> str:
    if trigger.is_defensive and budget.defense_barred:
        return f"it is defensive, and {budget.defense_barred}"
    return ""


def _members_gate(world: World, house: House, trigger: AiTrigger) -> str:
    """Neither prerequisites nor money count here: only a factory that shares an Owner."""
    campaign = world.data.options.campaign
    for team in trigger.teams:
        for quota in team.quotas:
            missing = missing_factory(world, house, quota.type)
            if missing and not campaign:
                return missing
            if missing and not _has_recruit(world, house, team, quota.type):
                return f"{missing}, and no {quota.type.id} free to recruit"
    return ""


def _has_recruit(world: World, house: House, team: TeamType, wanted: ObjectType) -> bool:
    if house.counts.get(wanted.id, 0):
        for actor in house.owned[wanted.kind].values():
            if actor.type is wanted and actor.in_play() and is_available(world, team, actor):
                return True
    return False


def _max_gate(house: House, trigger: AiTrigger, budget: Budget) -> str:
    for team in trigger.teams:
        if team.max == 0:
            problem = "has Max=0" if team.section.has("Max") else "has no Max=, which counts as 0"
            return f"{team.label()} {problem}"
        if 0 < team.max <= budget.count(team):
            return f"{house.id} already has the Max={team.max} teams of {team.label()}"
    return ""
