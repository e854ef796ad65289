"""Structures that pay their owner, or drain him, with the ProduceCash keys."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import CONSTRUCTION, SELLING
from opents_cli.sim.combat.armament import is_stunned
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.economy import CashSource
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.storage import earn, spend


def open_cash_source(world: World, structure: Actor) -> None:
    """Call when a house gains a structure. Its interval starts afresh."""
    terms = structure.type.production.cash
    if terms.amount or terms.startup:
        sources = world.ai.cash_sources
        source = sources.get(structure.serial) or CashSource(structure)
        sources[structure.serial] = source
        source.turns_left = terms.delay
        if terms.resets_on_capture:
            source.moved = 0
        structure.house.due.cash = 0
        world.ai.stir(structure.house)


def pay_for_capture(world: World, structure: Actor, former: House) -> None:
    source, terms = world.ai.cash_sources.get(structure.serial), structure.type.production.cash
    from_neutral = former.setup.passive and not structure.house.setup.passive
    if source is None or not from_neutral or world.rules.dialect.cash_period:
        return
    if not (source.paid_bonus and terms.pays_bonus_once):
        source.paid_bonus = True
        _pay(world, structure.house, terms.startup)


def tend_cash(world: World, house: House) -> None:
    """On every turn, for as long as the house has such a structure."""
    house.due.cash = NEVER
    period = world.rules.dialect.cash_period
    for source in world.ai.cash_sources.values():
        structure = source.structure
        if structure.house is house and structure.in_play():
            house.due.cash = world.turn + 1
            if not period:
                _count_down(world, house, source)
            elif world.turn % period == 0:
                # The patch keeps the amount in a signed byte, and pays only what is above zero.
                amount = structure.type.production.cash.amount & 255
                _pay(world, house, amount if amount < 128 else 0)


def _count_down(world: World, house: House, source: CashSource) -> None:
    terms = source.structure.type.production.cash
    if terms.delay <= 0 or not _is_working(world, house, source.structure):
        return
    if source.turns_left <= 0:
        amount = abs(terms.amount)
        if terms.budget > 0:
            amount = min(amount, terms.budget - source.moved)
        source.moved += amount
        source.turns_left = terms.delay
        _pay(world, house, amount if terms.amount > 0 else -amount)
    source.turns_left -= 1


def _is_working(world: World, house: House, structure: Actor) -> bool:
    if house.setup.passive or structure.mission in (CONSTRUCTION, SELLING):
        return False
    if structure.queued == SELLING or (house.human and not structure.discovered):
        return False
    if not structure.type.production.powered:
        return True
    powered = structure.switched_on and not house.economy.low_power()
    return powered and not is_stunned(world, structure)


def _pay(world: World, house: House, amount: int) -> None:
    if amount > 0:
        earn(world, house, amount)
    elif amount < 0:
        spend(world, house, -amount)
