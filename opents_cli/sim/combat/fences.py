"""Laser fences. A map need hold only the posts: each lays the segments to its neighbours."""

from typing import Final

from opents_cli.core.geometry import CELL, STEPS
from opents_cli.defs.catalogue.object_missions import GUARD, SELLING
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.mobility import TIBERIUM
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.combat.armament import is_stunned, lacks_power
from opents_cli.sim.combat.damage import destroy
from opents_cli.sim.orders.lifecycle import create, put, remove
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.combat import Fence
from opents_cli.sim.state.world import World

_COMPASS_POINTS: Final = (0, 2, 4, 6)


def review_fences(world: World) -> None:
    """Takes down the runs that have lost a post, lays new ones, and switches each on or off."""
    combat = world.combat
    for fence in list(combat.fences):
        if not _holds(fence, fence.start) or not _holds(fence, fence.end):
            _take_down(world, fence)
    while combat.new_posts:
        post = combat.new_posts.pop()
        if post.in_play():
            for direction in _COMPASS_POINTS:
                _lay(world, post, STEPS[direction])
    for fence in combat.fences:
        live = _is_working(world, fence.start) and _is_working(world, fence.end)
        if live != fence.live:
            _switch(world, fence, live)


def _holds(fence: Fence, post: Actor) -> bool:
    return post.in_play() and post.house is fence.house


def _is_working(world: World, post: Actor) -> bool:
    return post.mission != SELLING and not lacks_power(post) and not is_stunned(world, post)


def _take_down(world: World, fence: Fence) -> None:
    world.combat.fences.remove(fence)
    for segment in fence.segments:
        remove(world, segment, "its run has lost a post")


def _lay(world: World, post: Actor, step: int) -> None:
    """The first structure in that direction must be a post of the same house."""
    cells: list[int] = []
    for distance in range(1, max(post.type.combat.guard_range // CELL, 1) + 1):
        cell = post.cell + step * distance
        if world.terrain.area_of(cell) == OUTSIDE:
            return
        other = world.space.structures.get(cell)
        if other is None and not _takes_a_segment(world, cell):
            return
        if other is None or _is_loose_segment(world, other):
            cells.append(cell)
            continue
        of_type = _segment_type(world) if other.type.is_fence_post and cells else None
        if of_type is not None and other.house is post.house:
            segments = [_segment(world, of_type, post, each) for each in cells]
            world.combat.fences.append(Fence(post, other, segments))
        return


def _takes_a_segment(world: World, cell: int) -> bool:
    """One cell that does not cancels the whole run."""
    ground, overlay = world.ground, world.ground.overlays.get(cell)
    if cell in ground.scenery or (overlay is not None and overlay.is_wall):
        return False
    return ground.land[cell] == TIBERIUM or world.rules.movement.buildable[ground.land[cell]]


def _is_loose_segment(world: World, structure: Actor) -> bool:
    """One that the map has placed. It joins the run that is laid over it."""
    runs = world.combat.fences
    return structure.type.is_fence and not any(structure in fence.segments for fence in runs)


def _segment(world: World, of_type: ObjectType, post: Actor, cell: int) -> Actor:
    segment = world.space.structures.get(cell)
    if segment is None:
        segment = create(world, of_type, post.house)
        set_mission(world, segment, GUARD)
        put(world, segment, cell)
    segment.switched_on = False
    return segment


def _segment_type(world: World) -> ObjectType | None:
    """The first that the rules list, whichever post asks."""
    rules = world.rules
    for index, identifier in enumerate(rules.type_ids[STRUCTURE]):
        if rules.ini.section(identifier).flag("LaserFence"):
            return rules.type_at(STRUCTURE, index)
    return None


def _switch(world: World, fence: Fence, live: bool) -> None:
    fence.live = live
    world.space.structure_changes += 1
    for segment in fence.segments:
        segment.switched_on = live
        for victim in list(world.space.mobiles_at(segment.cell)):
            if live and victim.altitude == 0 and not victim.on_bridge:
                destroy(world, victim, segment, f"stood in {segment.id} as it came on")
