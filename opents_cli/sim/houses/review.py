"""The review that a computer house holds every seven seconds or so."""

from typing import Final

from opents_cli.core.clock import MINUTE, NEVER
from opents_cli.defs.catalogue.object_missions import GUARD, HUNT, UNLOAD
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.sim.bases.extent import base_center, structures_of
from opents_cli.sim.houses.anger import add_anger, forgive
from opents_cli.sim.houses.commands import all_to_hunt, sell
from opents_cli.sim.houses.demand import schedule_choice
from opents_cli.sim.houses.factory_search import factories_of
from opents_cli.sim.houses.poverty import raise_money
from opents_cli.sim.orders.deploying import deployed_type
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.difficulty import slot_entry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World
from opents_cli.sim.superweapons.aiming import fire_superweapons

_PERIOD: Final = 109
"""The game draws it from 106 to 112."""
_LAST_ATTACK: Final = 8
"""Vehicles and infantry, with two counted for the crew of each structure."""


def review(world: World, house: House) -> None:
    strategy = house.strategy
    house.due.review = NEVER if strategy.defeated else world.turn + _PERIOD
    skirmish = not world.data.options.campaign
    if house.enemy is not None and house.enemy.strategy.defeated:
        forgive(world, house, house.enemy)
    if skirmish and house.enemy is None:
        _pick_first_enemy(world, house)
    if strategy.selling_out or (not house.base.follows_map and _is_finished(world, house)):
        for structure in structures_of(house)[1 if _spares_a_structure(world, house) else 0 :]:
            sell(world, structure)
        all_to_hunt(world, house)
    elif strategy.base_building:
        for vehicle in house.owned[VEHICLE].values():
            if vehicle.type.deploys_into:
                _deploy_mcv(world, vehicle)
    if not house.base.follows_map:
        raise_money(world, house)
    if house.base.nodes:
        schedule_choice(world, house)  # Nothing else tells it of a fallen wall.
    if house.enemy is not None and (
        skirmish or house.setup.iq >= world.rules.economy.superweapon_iq
    ):
        fire_superweapons(world, house, house.enemy)


def _spares_a_structure(world: World, house: House) -> bool:
    """The patch means this for a Short Game, but applies it to every game."""
    mobile = [*house.owned[VEHICLE].values(), *house.owned[INFANTRY].values()]
    forces = len([each for each in mobile if each.in_play()]) + 2 * len(structures_of(house))
    return world.rules.dialect.fire_sale_spares_one and forces >= _LAST_ATTACK


def _pick_first_enemy(world: World, house: House) -> None:
    """The nearest base that is not an ally's gets a point of anger."""
    center = base_center(house)
    if center is None or world.turn < slot_entry(world, house, "AIHateDelays"):
        return
    rivals = [
        other
        for other in world.houses
        if not house.is_ally(other) and not other.setup.passive and not other.strategy.defeated
    ]
    if rivals:
        nearest = min(rivals, key=lambda rival: center.flat_distance(base_center(rival) or Place()))
        add_anger(world, house, nearest, 1)


def _is_finished(world: World, house: House) -> bool:
    """It has structures but no factory, and has been left in peace for a minute."""
    if house.production.factories or world.turn <= house.strategy.last_attacked + MINUTE:
        return False
    return any(
        not structure.type.insignificant and not structure.type.combat.is_deployed_vehicle
        for structure in structures_of(house)
    )


def _deploy_mcv(world: World, vehicle: Actor) -> None:
    """A hunting MCV looks for room to deploy, where one on Guard only tries where it stands."""
    into = deployed_type(world, vehicle)
    if into is None or not into.production.construction_yard or not vehicle.in_play():
        return
    why = f"{vehicle.house.id} is building a base"
    if not world.data.options.campaign and not factories_of(vehicle.house, STRUCTURE):
        assign(world, vehicle, HUNT, why)
    elif vehicle.mission == GUARD and vehicle.destination is None:
        assign(world, vehicle, UNLOAD, why)
