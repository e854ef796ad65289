"""A house's income, and its money in the trace."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.catalogue.object_missions import ENTER, HARVEST, UNLOAD
from opents_cli.defs.kinds import VEHICLE
from opents_cli.sim.state.house import NOT_RECORDED, House
from opents_cli.sim.state.world import World
from opents_cli.trace.records import Record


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
