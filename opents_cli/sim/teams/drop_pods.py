"""Infantry coming down in drop pods."""

from typing import Final

from opents_cli.core.geometry import LEVEL, ONE, cell_under
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.defs.terrain import OUTSIDE, PLAYABLE
from opents_cli.sim.combat.damage import explode
from opents_cli.sim.movement.position import cross_into, set_altitude
from opents_cli.sim.movement.room import has_room
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.lifecycle import put, relocate, remove
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.places import Place, Spot
from opents_cli.sim.state.world import World
from opents_cli.sim.teams.roster import dismiss

_APPROACHES: Final = ((1, 0), (-1, 0), (0, 1), (0, -1))
_SHOT_TURNS: Final = 3
_SHOT_SCATTER: Final = 60
"""In leptons along each axis."""
_CRASH_DAMAGE: Final = 100


def drop(world: World, soldier: Actor, cell: int) -> None:
    """Starts a soldier who is in limbo on his way down to the cell."""
    rules, ground = world.rules.movement, world.spot(cell)
    run = rules.pod_height * rules.pod_cosine // rules.pod_sine
    motion = soldier.motion
    for across, down in _APPROACHES:
        motion.drift_x, motion.drift_y = across * run, down * run
        start = cell_under(ground.x + motion.drift_x, ground.y + motion.drift_y)
        if ground.x + motion.drift_x >= 0 and world.terrain.area_of(start) == PLAYABLE:
            break
    soldier.altitude = rules.pod_height
    set_mission(world, soldier, GUARD)
    put(world, soldier, cell)
    set_destination(world, soldier, ground)
    motion.falling_to = ground
    motion.moving = True
    _follow_slope(world, soldier, ground)


def fall(world: World, soldier: Actor, ground: Place) -> None:
    """One turn of the fall, which slows as it nears the ground."""
    rules = world.rules.movement
    speed = max(rules.pod_speed, soldier.altitude // 10 + 2)
    altitude = soldier.altitude - max(speed * rules.pod_sine // ONE, 1)
    soldier.motion.last_step = world.turn
    if altitude <= 0:
        _touch_down(world, soldier, ground)
        return
    set_altitude(world, soldier, altitude)
    _follow_slope(world, soldier, ground)
    if world.turn % _SHOT_TURNS == 0:
        _give_covering_fire(world, soldier, ground)


def _follow_slope(world: World, soldier: Actor, ground: Place) -> None:
    motion, height = soldier.motion, world.rules.movement.pod_height
    x = ground.x + motion.drift_x * soldier.altitude // height
    y = ground.y + motion.drift_y * soldier.altitude // height
    cell = cell_under(x, y)
    if x >= 0 and world.terrain.area_of(cell) != OUTSIDE:
        soldier.x, soldier.y = x, y
        if cell != soldier.cell:
            cross_into(world, soldier, cell * 2)


def _give_covering_fire(world: World, soldier: Actor, ground: Place) -> None:
    weapon = world.rules.combat.weapons.weapon(world.rules.movement.pod_weapon)
    if weapon is None or weapon.warhead is None:
        return
    standing = [each for each in world.space.mobiles_at(ground.cell) if each.altitude == 0]
    occupant = standing[0] if standing else world.space.structures.get(ground.cell)
    if occupant is None or not soldier.house.is_ally(occupant.house):
        at = Spot(ground.cell, ground.z // LEVEL, ground.on_bridge)
        at.x += world.chance.between(-_SHOT_SCATTER, _SHOT_SCATTER)
        at.y += world.chance.between(-_SHOT_SCATTER, _SHOT_SCATTER)
        explode(world, at, 2 * weapon.damage, weapon.warhead, soldier)


def _touch_down(world: World, soldier: Actor, ground: Place) -> None:
    """The game takes him off the map for a moment, which costs him his place on the team."""
    soldier.motion.falling_to = None
    if not has_room(world, soldier.type, ground.cell, ground.on_bridge):
        warhead = world.rules.combat.weapons.warhead(world.triggers.rules.c4_warhead)
        if warhead is not None:
            explode(world, ground, _CRASH_DAMAGE, warhead, soldier)
        remove(world, soldier, f"found no room where its pod came down, at {ground.label()}")
        return
    relocate(world, soldier, ground.cell)
    dismiss(world, soldier, "landed by drop pod, which takes a member off its team")
    if soldier.state == ACTIVE:
        go_idle(world, soldier)
