"""Money coming in and going out, and the harvested Tiberium that is part of it.

A house's `credits` count what its structures store. Loose credits are spent first.
"""

from opents_cli.core.geometry import STEPS, cell_under
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.cells import ripen, seed


def earn(world: World, house: House, amount: int) -> None:
    """The trace hears of it after a while, so that a trickle does not fill it."""
    house.economy.credits += amount
    due = world.turn + house.recorded.lag
    if due < house.due.record:
        house.due.record = due
        world.ai.stir(house)


def spend(world: World, house: House, amount: int) -> None:
    """Takes as much as the house has."""
    economy = house.economy
    earn(world, house, -min(amount, economy.credits))
    if economy.stored > economy.credits:
        for silo in house.owned[STRUCTURE].values():
            while silo.cargo and economy.stored > economy.credits:
                economy.stored -= world.rules.tiberium.types[take_unit(silo)].value


def take_unit(holder: Actor) -> int:
    """Takes a unit out of a harvester or a silo, lowest slot first. Returns the slot."""
    slot = min(holder.cargo)
    holder.cargo.remove(slot)
    return slot


def bank(world: World, house: House, slot: int) -> None:
    """One unit comes in. What no structure has room for is lost."""
    value = world.rules.tiberium.types[slot].value
    if not house.human and not world.data.options.campaign:
        earn(world, house, value)
        return
    for silo in house.owned[STRUCTURE].values():
        if len(silo.cargo) < silo.type.production.storage and silo.in_play():
            silo.cargo.append(slot)
            house.economy.stored += value
            earn(world, house, value)
            return


def pool_weed(world: World, house: House) -> None:
    """One unit of veins comes in. It earns nothing."""
    pool = house.superweapons
    pool.weed = min(pool.weed + 1, world.rules.superweapons.weed_capacity)
    house.due.superweapons = 0
    world.ai.stir(house)


def fill_silos(world: World, house: House) -> None:
    """`FillSilos=yes` matches a house's money with Tiberium. It deducts nothing."""
    value, silos = world.rules.tiberium.types[0].value, house.owned[STRUCTURE].values()
    room = sum([silo.type.production.storage for silo in silos])
    for _ in range(min((house.economy.credits - 1) // value, room) if value > 0 else 0):
        bank(world, house, 0)


def hand_over_store(world: World, silo: Actor, former: House) -> None:
    """A captured structure keeps what it holds."""
    _count_store(world, silo, former, -1)
    _count_store(world, silo, silo.house, 1)


def empty_store(world: World, silo: Actor) -> None:
    """Call once it is off the map. A wreck scatters what it held; otherwise the house keeps it."""
    _count_store(world, silo, silo.house, -1)
    for slot in silo.cargo:
        if silo.health > 0:
            bank(world, silo.house, slot)
        else:
            of_type = world.rules.tiberium.types[slot]
            middle = cell_under(silo.x, silo.y)
            cell = middle + STEPS[world.chance.between(0, 7)] * world.chance.between(1, 3)
            if not ripen(world, cell, of_type):
                seed(world, cell, of_type, 1)
    silo.cargo.clear()


def _count_store(world: World, silo: Actor, house: House, sign: int) -> None:
    worth = sign * sum([world.rules.tiberium.types[slot].value for slot in silo.cargo])
    house.economy.stored += worth
    house.economy.credits += worth
    world.ai.report(house)
