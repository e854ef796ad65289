"""How often a mission runs, and how long the step into another object takes."""

from opents_cli.core.geometry import center_x, center_y, length
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World


def usual_delay(world: World, actor: Actor) -> int:
    """The Rate of its mission's section, and up to two turns more."""
    return world.rules.control(actor.mission).delay + world.chance.between(0, 2)


def last_step_turns(actor: Actor, host: Actor) -> int:
    """From beside the host to the middle of its nearest cell, where the game has it go in."""
    cells = [host.cell + offset for offset in host.type.footprint] or [host.cell]
    gap = min([length(center_x(cell) - actor.x, center_y(cell) - actor.y) for cell in cells])
    return gap // max(actor.type.mobility.speed, 1) + 1
