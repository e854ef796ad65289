"""Actions that grant superweapons, or strike without one."""

from typing import Final

from opents_cli.defs.catalogue import actions
from opents_cli.defs.superweapons import CHEM_MISSILE, MULTI_MISSILE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.triggers import Action
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.superweapons.charging import grant
from opents_cli.sim.superweapons.firestorm import lower_wall, raise_wall
from opents_cli.sim.superweapons.strikes import fire_ion_cannon, launch_from_edge


def _grant(world: World, firing: Firing, action: Action) -> None:
    types, once = world.rules.superweapons.types, action.number == actions.ADD_ONE_TIME_SUPERWEAPON
    if 0 <= action.value < len(types):
        grant(world, firing.trigger.house, types[action.value], once)


def _raise_firestorm(world: World, firing: Firing, action: Action) -> None:
    raise_wall(world, firing.trigger.house)


def _lower_firestorm(world: World, firing: Firing, action: Action) -> None:
    lower_wall(world, firing.trigger.house)


def _strike(world: World, firing: Firing, action: Action) -> None:
    spot = world.waypoint(action.waypoint)
    if spot is None or world.terrain.area_of(spot.cell) == OUTSIDE:
        return
    if action.number == actions.ION_STRIKE:
        fire_ion_cannon(world, spot.cell)
    else:
        missile = MULTI_MISSILE if action.number == actions.NUKE_STRIKE else CHEM_MISSILE
        launch_from_edge(world, firing.trigger.house, missile, spot.cell)


EFFECTS: Final = {
    actions.ADD_ONE_TIME_SUPERWEAPON: _grant,
    actions.ADD_SUPERWEAPON: _grant,
    actions.RAISE_FIRESTORM: _raise_firestorm,
    actions.LOWER_FIRESTORM: _lower_firestorm,
    actions.ION_STRIKE: _strike,
    actions.NUKE_STRIKE: _strike,
    actions.CHEM_STRIKE: _strike,
}
