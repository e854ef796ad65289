"""A structure being taken down, for money or to drive off as a vehicle."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue.object_missions import HUNT
from opents_cli.defs.kinds import INFANTRY
from opents_cli.sim.combat.aftermath import survivor_count
from opents_cli.sim.movement.room import nearby_room
from opents_cli.sim.orders.deploying import buildup_turns, undeploy
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.lifecycle import create, put, remove
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_COMING_DOWN: Final = 1


def selling(world: World, structure: Actor) -> int:
    if structure.phase != _COMING_DOWN:
        structure.phase = _COMING_DOWN
        return buildup_turns(world) + 2
    if not structure.type.combat.is_deployed_vehicle or undeploy(world, structure) is None:
        _refund(world, structure)
        remove(world, structure, "was sold")
        _release_crew(world, structure)
    return NEVER


def _refund(world: World, structure: Actor) -> None:
    """Only a human house loses anything by selling."""
    house = structure.house
    share = world.rules.economy.refund if structure.house.human else 1.0
    for part in (structure.type, *structure.upgrades):
        house.economy.credits += int(house.price(part) * share)
    world.ai.report(house)


def _release_crew(world: World, sold: Actor) -> None:
    crew = world.rules.type_of_kind(INFANTRY, world.rules.economy.crew)
    if crew is None or not sold.type.production.crewed:
        return
    for _ in range(survivor_count(world, sold)):
        cell = nearby_room(world, crew, sold.cell)
        if cell != NO_CELL:
            survivor = create(world, crew, sold.house)
            put(world, survivor, cell)
            why = f"left {sold.id} when it was sold"
            if sold.house.strategy.selling_out:
                assign(world, survivor, HUNT, why)
            else:
                go_idle(world, survivor, why)
