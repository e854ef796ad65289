"""The condition of an AI trigger."""

from typing import Final

from opents_cli.defs.ai_triggers import (
    ALWAYS,
    COMPARISONS,
    ENEMY_CREDITS,
    ENEMY_OWNS,
    ENEMY_POWER_RED,
    ENEMY_POWER_YELLOW,
    HOUSE_OWNS,
    AiTrigger,
)
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_YELLOW_SURPLUS: Final = 100


def condition_gate(world: World, house: House, trigger: AiTrigger) -> str:
    condition, enemy = trigger.condition, house.enemy
    if condition == ALWAYS:
        return ""
    if condition == HOUSE_OWNS:
        return _holdings(house, trigger)
    if not ENEMY_OWNS <= condition <= ENEMY_CREDITS:
        return f"its condition, {condition}, is not one that the game knows, so it never holds"
    if enemy is None:
        return f"its condition asks about the enemy, and {house.id} has none"
    if condition == ENEMY_OWNS:
        return _holdings(enemy, trigger)
    if condition in (ENEMY_POWER_YELLOW, ENEMY_POWER_RED):
        limit = _YELLOW_SURPLUS if condition == ENEMY_POWER_YELLOW else 0
        surplus = enemy.economy.power_output - enemy.economy.power_drain
        if surplus < limit:
            return ""
        return f"it waits for {enemy.id}'s spare power to fall below {limit}, and it is {surplus}"
    return _compare(trigger, enemy, enemy.economy.credits, "credits")


def _holdings(house: House, trigger: AiTrigger) -> str:
    if trigger.counted is None:
        return _compare(trigger, house, 0, f"{trigger.object_id} (which is no type)")
    return _compare(
        trigger, house, house.counts.get(trigger.counted.id, 0), trigger.counted.label()
    )


def _compare(trigger: AiTrigger, house: House, amount: int, what: str) -> str:
    number, comparison = trigger.number, trigger.comparison
    if not 0 <= comparison < len(COMPARISONS):
        return f"its comparison, {comparison}, is not one of 0 to 5, so it never holds"
    if trigger.accepts(amount):
        return ""
    wanted = f"{COMPARISONS[comparison]} {number} {what}"
    return f"it waits for {house.id} to have {wanted}, and {house.id} has {amount}"
