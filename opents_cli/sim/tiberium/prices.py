"""What a thing is worth, and what a step of its repair costs."""

from opents_cli.defs.kinds import AIRCRAFT, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.storage import spend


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


def pay_for_repair(world: World, actor: Actor) -> bool:
    """Its house pays for one step, if it can."""
    rules, strength = world.rules.economy, actor.type.strength
    if not 0 < rules.repair_step <= strength:
        raise GameFault(
            f"repairing {actor.id} divides by zero: [General] RepairStep={rules.repair_step}"
            f" must be from 1 to its Strength, {strength}"
        )
    steps = strength // rules.repair_step
    cost = max(int(bare_cost(world, actor.type) // steps * rules.repair_price), 1)
    affordable = cost <= actor.house.economy.credits
    if affordable:
        spend(world, actor.house, cost)
    return affordable
