"""Structures that their house repairs unasked, or sells when it cannot."""

from opents_cli.core.clock import MINUTE, NEVER
from opents_cli.defs.catalogue.object_missions import SELLING
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.sim.combat.damage import heal
from opents_cli.sim.houses.commands import sell
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.prices import pay_for_repair


def note_damage(world: World, structure: Actor) -> None:
    house, of_type = structure.house, structure.type
    if (
        structure.health < of_type.strength
        and house.setup.iq >= world.rules.economy.repair_iq
        and of_type.combat.repairable
        and not of_type.combat.is_deployed_vehicle
    ):
        house.repairs.damaged[structure.serial] = structure
        if house.due.repair == NEVER:
            house.due.repair = _next_tick(world)
            world.ai.stir(house)


def tend_repairs(world: World, house: House) -> None:
    for structure in list(house.repairs.damaged.values()):
        if not _needs_attention(world, structure, house):
            del house.repairs.damaged[structure.serial]
            house.repairs.under_way.pop(structure.serial, None)
            continue
        if house.economy.credits < world.rules.economy.credit_reserve:
            if _is_for_sale(world, structure):
                sell(world, structure)
                continue
        elif structure.serial not in house.repairs.under_way and _is_looked_after(world, structure):
            _start_repair(world, structure)
        if structure.serial in house.repairs.under_way:
            _mend(world, structure)
    house.due.repair = _next_tick(world) if house.repairs.damaged else NEVER


def _next_tick(world: World) -> int:
    period = max(world.rules.economy.repair_turns, 1)
    return world.turn + period - world.turn % period


def _needs_attention(world: World, structure: Actor, house: House) -> bool:
    return (
        structure.in_play()
        and structure.house is house
        and structure.health < structure.type.strength
        and structure.mission != SELLING
        and (_is_looked_after(world, structure) or _is_for_sale(world, structure))
    )


def _is_looked_after(world: World, structure: Actor) -> bool:
    return structure.house.human or structure.serial in world.ai.self_repairing


def _start_repair(world: World, structure: Actor) -> None:
    house = structure.house
    if world.turn >= house.repairs.next_start:
        house.repairs.under_way[structure.serial] = None
        if not structure.house.human:
            delay = int(world.rules.economy.handicaps[house.biases.slot].repair_delay * MINUTE)
            house.repairs.next_start = world.turn + world.chance.between(delay // 4, delay * 2)


def _mend(world: World, structure: Actor) -> None:
    if pay_for_repair(world, structure):
        heal(world, structure, world.rules.economy.repair_step)
    else:
        del structure.house.repairs.under_way[structure.serial]


def _is_for_sale(world: World, structure: Actor) -> bool:
    """The game also rolls against the tech level, but on every turn, so that soon succeeds."""
    return (
        structure.health < structure.type.strength * world.rules.combat.condition_red
        and (structure.sellable or not world.data.options.campaign)
        and structure.serial in world.ai.wronged
        and structure.house.setup.tech_level >= max(world.rules.economy.sell_back_level, 1)
        and structure.tag is None
        and structure.type.production.factory != STRUCTURE
    )
