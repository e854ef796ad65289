"""Events that test a house. Where one names a house that is not in play, it is met."""

from typing import Final

from opents_cli.defs import kinds
from opents_cli.defs.catalogue import events
from opents_cli.defs.production import NO_FACTORY
from opents_cli.defs.triggers import Event
from opents_cli.sim.state.triggers import Offer, Trigger
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers import census

WIPE_OUTS: Final[dict[int, tuple[int, ...]]] = {
    events.ALL_UNITS_DESTROYED: census.UNITS,
    events.ALL_STRUCTURES_DESTROYED: census.STRUCTURES,
    events.ALL_DESTROYED: census.ALL_BUT_AIRCRAFT,
}
BUILT_KINDS: Final = {
    events.BUILD_STRUCTURE: kinds.STRUCTURE,
    events.BUILD_VEHICLE: kinds.VEHICLE,
    events.BUILD_INFANTRY: kinds.INFANTRY,
    events.BUILD_AIRCRAFT: kinds.AIRCRAFT,
}


def _wiped_out(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    house = world.house_numbered(event.value)
    return house is None or census.is_wiped_out(world, house, WIPE_OUTS[event.number])


def _discovered(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    house = world.house_numbered(event.value)
    return house is None or world.triggers.ledgers[house.index].discovered


def _low_power(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    house = world.house_numbered(event.value)
    return house is None or house.economy.low_power()


def _credits_exceed(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return trigger.house.economy.credits >= event.value


def _credits_below(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return trigger.house.economy.credits <= event.value


def _structures_lost(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return world.triggers.ledgers[trigger.house.index].structures_lost >= event.value


def _units_lost(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return world.triggers.ledgers[trigger.house.index].units_lost >= event.value


def _no_factories(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    structures = trigger.house.owned[kinds.STRUCTURE].values()
    return not any(s.type.production.factory != NO_FACTORY and s.in_play() for s in structures)


def _last_built(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    last_built = world.triggers.ledgers[trigger.house.index].last_built
    return last_built[BUILT_KINDS[event.number]] == event.value


def _structure_exists(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    wanted = world.rules.type_at(kinds.STRUCTURE, event.value)
    if wanted is None or wanted.insignificant:
        return False
    house = trigger.house
    return house.counts.get(wanted.id, 0) > 0 or wanted in census.products(house, census.STRUCTURES)


TESTS: Final = {
    **dict.fromkeys(WIPE_OUTS, _wiped_out),
    **dict.fromkeys(BUILT_KINDS, _last_built),
    events.HOUSE_DISCOVERED: _discovered,
    events.LOW_POWER: _low_power,
    events.CREDITS_EXCEED: _credits_exceed,
    events.CREDITS_BELOW: _credits_below,
    events.STRUCTURES_LOST: _structures_lost,
    events.UNITS_LOST: _units_lost,
    events.NO_FACTORIES: _no_factories,
    events.STRUCTURE_EXISTS: _structure_exists,
}
