"""Each house's power output and drain, and what a shortfall does."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.sim.combat.damage import inflict
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.economy import Economy
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.superweapons.charging import review_holdings

_WATCH_TURNS: Final = SECOND
"""How often a base is recounted while a structure could be healed or discovered unannounced."""


def join_grid(world: World, structure: Actor) -> None:
    production = structure.type.production
    if (
        production.power
        or production.upgrade_slots
        or production.superweapons
        or structure.upgrades
    ):
        structure.house.economy.grid[structure.serial] = structure
        if world.turn == 0:
            # Objects take their first turn before the houses do.
            _recount(world, structure.house)
        schedule_recount(world, structure.house)


def leave_grid(world: World, structure: Actor, house: House) -> None:
    if house.economy.grid.pop(structure.serial, None) is not None:
        schedule_recount(world, house)


def schedule_recount(world: World, house: House) -> None:
    """As in the game, the figures stand until the house's next turn."""
    house.due.power = 0
    world.ai.stir(house)


def tend_power(world: World, house: House) -> None:
    economy, turn = house.economy, world.turn
    settled = _recount(world, house)
    if world.rules.superweapons.types:
        review_holdings(world, house)
    house.due.power = NEVER if settled else turn + _WATCH_TURNS
    if economy.low_power():
        period = max(world.rules.economy.damage_delay, 1)
        house.due.power = min(house.due.power, turn + period - turn % period)
        if turn > 0 and turn % period == 0:
            _wear_down(world, house)


def production_speed(world: World, economy: Economy) -> float:
    """What a build time is divided by."""
    speed = 1.0
    if economy.low_power():
        speed = max(0.5, min(economy.power_output / economy.power_drain, 0.75))
    return max(speed, world.rules.economy.least_production_speed)


def _recount(world: World, house: House) -> bool:
    """Returns whether the figures will hold until a recount is scheduled."""
    economy = house.economy
    was_low = economy.low_power()
    needs_discovery = house.human and world.data.options.campaign and world.player is not None
    output, drain, settled = 0, 0, True
    for structure in economy.grid.values():
        if needs_discovery and not structure.discovered:
            settled = False
        elif structure.switched_on:
            rated = 0
            for part in (structure.type, *structure.upgrades):
                rated += max(part.production.power, 0)
                drain -= min(part.production.power, 0)
            output += rated * structure.health // structure.type.strength
            if rated and structure.health < structure.type.strength:
                settled = False
    economy.power_output, economy.power_drain = output, drain
    if economy.low_power() != was_low:
        for structure in economy.grid.values():
            world.stir(structure)
    return settled


def _wear_down(world: World, house: House) -> None:
    floor = world.rules.combat.condition_yellow
    for structure in list(house.economy.grid.values()):
        of_type = structure.type
        if (
            of_type.production.power < 0
            and structure.in_play()
            and structure.health > of_type.strength * floor
            and not of_type.combat.immune
        ):
            inflict(world, structure, 1, None)
