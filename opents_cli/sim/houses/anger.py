"""How angry a house is with each other house, and which is therefore its enemy."""

from typing import Final

from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_DECAY_TURNS: Final = 100


def anger_toward(world: World, house: House, other: House) -> int:
    """Anger falls by one every hundredth turn, but never below one."""
    strategy = house.strategy
    anger = strategy.anger.get(other.index, 0)
    decay = world.turn // _DECAY_TURNS - strategy.anger_turn // _DECAY_TURNS
    return max(anger - decay, 1) if anger > 1 else anger


def add_anger(world: World, house: House, other: House, amount: int) -> None:
    """Any change, even of nothing, makes the house choose its enemy afresh."""
    strategy = house.strategy
    if world.turn // _DECAY_TURNS != strategy.anger_turn // _DECAY_TURNS:
        for index in strategy.anger:
            strategy.anger[index] = anger_toward(world, house, world.houses[index])
        strategy.anger_turn = world.turn
    if other is not house:
        strategy.anger[other.index] = strategy.anger.get(other.index, 0) + amount
    enemy: House | None = None
    most = 0
    for index in sorted(strategy.anger):
        candidate, anger = world.houses[index], strategy.anger[index]
        if anger > most and not candidate.strategy.defeated and not house.is_ally(candidate):
            enemy, most = candidate, anger
    declare_enemy(world, house, enemy)


def forgive(world: World, house: House, other: House) -> None:
    add_anger(world, house, other, -anger_toward(world, house, other))


def declare_enemy(world: World, house: House, enemy: House | None) -> None:
    if house.enemy is not enemy:
        house.enemy = enemy
        world.ai.report(house)
