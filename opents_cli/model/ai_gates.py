"""The gates of an AI trigger that the files alone decide, so that they need no running world.

Each returns why it rejects the trigger, or nothing. `sim.houses.eligibility` has the other five.
"""

from typing import Final, NamedTuple

from opents_cli.defs.ai_triggers import FIRST_TEAM_FIELD, AiTrigger, AiTriggerBook, AiTriggerRow
from opents_cli.defs.game_data import GameData
from opents_cli.defs.production import UNBUILDABLE
from opents_cli.defs.rules import Rules
from opents_cli.defs.setup import DIFFICULTIES, GameOptions, HouseSetup

_BEYOND_ANY_HOUSE: Final = 11
"""The tech level that a member with `TechLevel=-1` makes its AI trigger ask for."""


class Rejection(NamedTuple):
    gate: int
    """Its place, from 1 to 13, in the order in which the game tests them."""
    reason: str


def failed(reasons: dict[int, str]) -> list[Rejection]:
    return [Rejection(gate, reason) for gate, reason in reasons.items() if reason]


def fixed_rejections(data: GameData, house: HouseSetup, trigger: AiTrigger) -> list[Rejection]:
    campaign = data.options.campaign
    return failed(
        {
            1: first_team_gate(trigger),
            4: scope_gate(data.ai_triggers, trigger.row),
            5: enabled_gate(trigger.row, campaign),
            6: "" if campaign or trigger.in_skirmish else "its skirmish field is 0",
            7: difficulty_gate(trigger, tested_difficulty(data.options, house)),
            8: owner_gate(trigger, house) if campaign else "",
            9: side_gate(data.rules, trigger, house),
            10: tech_level_gate(trigger, house),
        }
    )


def first_team_gate(trigger: AiTrigger) -> str:
    if trigger.first is not None:
        return ""
    written = trigger.row.fields[FIRST_TEAM_FIELD]
    if written.lower() == "<none>":
        return "it names no first team"
    return f"its first team, {written}, is not listed in [TeamTypes]"


def scope_gate(book: AiTriggerBook, row: AiTriggerRow) -> str:
    if row.is_global and book.ignore_global:
        return "it comes from an AI file, and the map sets IgnoreGlobalAITriggers=yes"
    return ""


def enabled_gate(row: AiTriggerRow, campaign: bool) -> str:
    if row.enabled if campaign else row.enabled_in_skirmish:
        return ""
    return f"the map's [AITriggerTypesEnable] does not say {row.id}=yes"


def tested_difficulty(options: GameOptions, house: HouseSetup) -> int:
    """In a skirmish each computer tests its own flag, and a human house the medium one."""
    if options.campaign:
        return options.difficulty
    if house.human or house.player_control:
        return 1
    return options.difficulty if house.difficulty is None else house.difficulty


def difficulty_gate(trigger: AiTrigger, difficulty: int) -> str:
    if trigger.on_difficulty[difficulty]:
        return ""
    return f"it is switched off on {DIFFICULTIES[difficulty]}"


def owner_gate(trigger: AiTrigger, house: HouseSetup) -> str:
    """Only a campaign tests the owner."""
    if trigger.owner.lower() in ("<all>", house.id.lower(), house.name.lower() or "<all>"):
        return ""
    return f"its owner is {trigger.owner}, not {house.id} or <all>"


def side_gate(rules: Rules, trigger: AiTrigger, house: HouseSetup) -> str:
    if trigger.side == 0:
        return ""
    sides = rules.economy.sides
    if not 1 <= trigger.side <= len(sides):
        return f"its side field, {trigger.side}, names none of the {len(sides)} in [Sides]"
    wanted, acted = sides[trigger.side - 1], house.acted_side
    if wanted.lower() == acted.lower():
        return ""
    return f"it is for the side {wanted}, and {house.id} acts as {acted or 'no side'}"


def tech_level_gate(trigger: AiTrigger, house: HouseSetup) -> str:
    """The row's own tech level field is never read: the members decide."""
    for team in trigger.teams:
        needed, reason = 0, ""
        for quota in team.quotas:
            level = quota.type.production.tech_level
            if level > needed:
                needed, reason = level, f"{quota.type.label()} has TechLevel={level}"
            elif level == UNBUILDABLE:
                needed = _BEYOND_ANY_HOUSE
                reason = f"{quota.type.label()} has TechLevel=-1, which counts as {needed}"
        if needed > house.tech_level:
            return (
                f"{reason or 'it needs level 0'}, and {house.id} has TechLevel={house.tech_level}"
            )
    return ""
