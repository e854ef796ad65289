"""What a scenario's what-if events do to triggers."""

from opents_cli.core.geometry import NO_CELL, cell_x, cell_y, checked_cell
from opents_cli.defs.catalogue.events import SELECTED
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.firing import fire
from opents_cli.sim.triggers.sight import LONGEST_SIGHT, reveal_around
from opents_cli.sim.triggers.springing import spring_object
from opents_cli.sim.triggers.tags import triggers_of


def force_trigger(world: World, identifier: str) -> bool:
    """As the Force Trigger action does it. Returns whether there was a live one to fire."""
    world.triggers.started = True
    fired = False
    for trigger in triggers_of(world, world.data.triggers.find(identifier)):
        if trigger.is_live():
            fire(world, trigger, world.triggers.nothing, "forced by the scenario")
            fired = True
    return fired


def select(world: World, actor: Actor) -> None:
    spring_object(world, actor, SELECTED)


def reveal(world: World, cell: int, radius: int) -> None:
    """As if the player's units had looked from there, or from all round for a wide radius."""
    world.triggers.started = True
    spread = min(max(radius - LONGEST_SIGHT, 0), max(world.terrain.columns, world.terrain.rows))
    for dy in range(-spread, spread + 1):
        for dx in range(-spread, spread + 1):
            looker = checked_cell(cell_x(cell) + dx, cell_y(cell) + dy)
            if looker != NO_CELL and dx * dx + dy * dy <= spread * spread:
                reveal_around(world, looker, radius)
