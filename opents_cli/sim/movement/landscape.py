"""Changes to the ground."""

from dataclasses import replace

from opents_cli.core.geometry import STEPS
from opents_cli.defs.mobility import CLEAR, TIBERIUM
from opents_cli.sim.movement.zones import reopen
from opents_cli.sim.state.world import World


def clear_obstacle(world: World, cell: int) -> None:
    """Takes away the tree or the overlay, such as a wall, on a cell."""
    ground = world.ground
    if ground.scenery.pop(cell, None) is None and not _strip_overlay(world, cell):
        return
    ground.changes += 1
    reopen(world, cell)
    for gait in ground.gaits.values():
        for step in STEPS:
            gait.links.pop((cell + step) * 2, None)


def fell_bridge(world: World, cells: list[int]) -> None:
    """Takes away one of `terrain.bridges`. The caller deals with whatever stood on it."""
    ground = world.ground
    deck = bytearray(ground.deck)
    for cell in cells:
        if deck[cell]:
            deck[cell] = 0
        else:
            _strip_overlay(world, cell)
    ground.deck = bytes(deck)
    world.forget_spots(cells)
    _survey_afresh(world)


def resize_playable(world: World, x: int, y: int, width: int, height: int) -> None:
    """In the units of LocalSize. A grid has no border to move."""
    terrain = world.terrain
    if terrain.playfield is not None:
        area = terrain.playfield.area([x, y, width, height], terrain.height, terrain.ramp)
        world.terrain = replace(terrain, area=area)
        _survey_afresh(world)


def _survey_afresh(world: World) -> None:
    ground = world.ground
    ground.changes += 1
    ground.zones.clear()
    ground.gaits.clear()
    ground.crossings.clear()
    for actor in world.actors:
        actor.motion.route = []


def _strip_overlay(world: World, cell: int) -> bool:
    ground = world.ground
    land = ground.land[cell]
    if ground.overlays.pop(cell, None) is None and land != TIBERIUM:
        return False
    # A grid's Tiberium is a land type with no overlay, and nothing recorded beneath it.
    bare = world.terrain.bare_land.get(cell, CLEAR if land == TIBERIUM else land)
    ground.land = ground.land[:cell] + bytes([bare]) + ground.land[cell + 1 :]
    return True
