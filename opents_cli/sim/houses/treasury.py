"""Prices, and a house's money."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import ENTER, HARVEST, UNLOAD
from opents_cli.defs.kinds import AIRCRAFT, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.state.house import NOT_RECORDED, House
from opents_cli.sim.state.world import World
from opents_cli.trace.records import Record


def bare_cost(world: World, of_type: ObjectType) -> int:
    """The cost without the vehicle or aircraft that comes with a structure."""
    rules, cost = world.rules, of_type.production.cost
    if of_type.production.free_unit:
        bundled = rules.type_of_kind(VEHICLE, of_type.production.free_unit)
        cost -= 0 if bundled is None else bundled.production.cost
    if of_type.production.factory == AIRCRAFT and not rules.economy.separate_aircraft:
        listed = [rules.type_of_kind(AIRCRAFT, name) for name in rules.economy.pad_aircraft[:2]]
        aircraft = [found for found in listed if found is not None]
        if aircraft and aircraft[0].combat.docks[:1] == [of_type.id]:
            cost -= sum([each.production.cost for each in aircraft]) // 2
    return max(cost, 0)


def has_income(house: House) -> bool:
    for vehicle in house.owned[VEHICLE].values():
        if vehicle.mission in (HARVEST, ENTER, UNLOAD) and vehicle.type.production.harvester:
            return True
    return False


def record_house(world: World, house: House) -> None:
    economy = house.economy
    house.due.record = NEVER
    enemy = "" if house.enemy is None else house.enemy.id
    fields: Record = {}
    if economy.credits != house.recorded.credits:
        fields["credits"] = economy.credits
    if enemy != house.recorded.enemy or house.recorded.credits == NOT_RECORDED:
        fields["enemy"] = enemy or None
    house.recorded.credits, house.recorded.enemy = economy.credits, enemy
    if fields:
        world.emit("house", {"id": house.id, **fields})
