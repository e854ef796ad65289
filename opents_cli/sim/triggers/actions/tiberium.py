"""Actions on Tiberium."""

from typing import Final

from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue import actions
from opents_cli.defs.triggers import Action
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.cells import clear


def _reduce(world: World, firing: Firing, action: Action) -> None:
    clear(world, world.waypoints.get(action.value, NO_CELL))


def _switch_growth(world: World, firing: Firing, action: Action) -> None:
    world.tiberium.enabled = action.value != 0


EFFECTS: Final = {actions.REDUCE_TIBERIUM: _reduce, actions.TIBERIUM_GROWTH: _switch_growth}
