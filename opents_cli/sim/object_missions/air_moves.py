"""An aircraft's Move mission, which keeps checking that it will be able to land."""

from typing import Final

from opents_cli.core.geometry import CELL, NO_CELL, STEP_X, STEP_Y, cell_x, cell_y, checked_cell
from opents_cli.defs.catalogue.object_missions import NO_MISSION
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.sim.movement.room import is_free_for
from opents_cli.sim.object_missions.carrying import fetch, is_fetching, set_load_down
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Spot
from opents_cli.sim.state.world import World

_OTHER_PASSES: Final = 3
"""Turns that the game's mission spends on other things between two checks."""
_SOUTH: Final = 4
_WEST: Final = 6


def move_in_the_air(world: World, aircraft: Actor) -> int:
    if aircraft.type.is_carryall and is_fetching(aircraft):
        return fetch(world, aircraft)
    destination = aircraft.destination
    if isinstance(destination, Spot):
        _check_landing(world, aircraft, destination)
    elif destination is None and not aircraft.motion.moving and aircraft.queued == NO_MISSION:
        if aircraft.type.is_carryall and aircraft.passengers and aircraft.altitude == 0:
            set_load_down(world, aircraft)
        else:
            go_idle(world, aircraft)
            return 1 if aircraft.queued != NO_MISSION else usual_delay(world, aircraft)
    return usual_delay(world, aircraft) + _OTHER_PASSES


def _check_landing(world: World, aircraft: Actor, destination: Spot) -> None:
    """Its team takes the outcome for its own target.

    Two aircraft of one team therefore keep moving that target off each other's cell, and it
    wanders away to the northwest.
    """
    team = aircraft.team
    if team is not None and team.leaving:
        return
    if not _can_land_on(world, aircraft, destination.cell):
        cell = _other_landing(world, aircraft, destination.cell)
        if cell != NO_CELL:
            why = f"{destination.label()} is taken, or is another aircraft's destination"
            destination = world.spot(cell)
            set_destination(world, aircraft, destination, why if team is None else "")
    if team is not None:
        world.hooks.landing_chosen(world, team, destination)


def _can_land_on(world: World, aircraft: Actor, cell: int) -> bool:
    if world.terrain.area_of(cell) != PLAYABLE:
        return True
    if not is_free_for(world, aircraft, cell):
        return False
    if any(other is not aircraft for other in world.space.mobiles_at(cell)):
        return False
    own, spot = aircraft.house, world.spot(cell)
    for house in world.houses:
        if house.is_ally(own) and own.is_ally(house):
            for other in house.owned[AIRCRAFT].values():
                if other.destination is spot and other is not aircraft:
                    return False
    return True


def _other_landing(world: World, aircraft: Actor, center: int) -> int:
    """It tries eight cells at each distance, from a random direction on."""
    for radius in range(1, 2 * world.rules.general.leptons("LZScanRadius", 16.0) // CELL):
        first = world.chance.between(0, 7)
        for turn in range(8):
            cell = _cell_toward(center, (first + turn) & 7, radius)
            if world.terrain.area_of(cell) == PLAYABLE and _can_land_on(world, aircraft, cell):
                return cell
    return NO_CELL


def _cell_toward(center: int, direction: int, radius: int) -> int:
    """The game rounds both coordinates down, even where one is off by only a rounding error."""
    reach = radius * (707 if direction & 1 else 1000)
    across = STEP_X[direction] * reach // 1000 - (1 if direction == _SOUTH else 0)
    down = STEP_Y[direction] * reach // 1000 - (1 if direction == _WEST else 0)
    return checked_cell(cell_x(center) + across, cell_y(center) + down)
