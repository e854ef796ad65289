"""The flight of shells and missiles, a turn at a time, and where it ends."""

import math
from typing import Final

from opents_cli.core.angles import CIRCLE, angle_toward, eastward, southward, sweep_between
from opents_cli.core.geometry import CELL, HALF_CELL, LEVEL, length
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.combat.armament import is_airborne, is_underground
from opents_cli.sim.combat.impact import go_off
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, point
from opents_cli.sim.state.shots import FINE, Shot
from opents_cli.sim.state.world import World

_AS_GOOD_AS_A_HIT: Final = 42
"""A shot that goes off this near its target is moved onto it."""
_QUICK_LAUNCH: Final = 40
"""A missile that cruises more slowly than this gathers speed more slowly too."""
_DIVE: Final = 3 * CELL
_HIGHEST_CRUISE: Final = 5
_AIRBURST_HEIGHT: Final = 10 * LEVEL
_NUDGE: Final = 18
_FUSE_RADIUS: Final = 64
_LONGEST_CHASE: Final = 900
"""Turns after which a missile that is still behind its target goes off."""
_OBSTACLE_HEIGHT: Final = 150
_TALL_OVERLAY_HEIGHT: Final = 100
_SOLID_WALLS: Final = ("GAWALL", "NAWALL")
_MOST_BOUNCES: Final = 3
_LEAST_WEAKENED: Final = 5


def fly(world: World, shot: Shot) -> bool:
    """One turn of flight. False once the shot has gone off or is lost."""
    projectile, target = shot.weapon.projectile, shot.target
    if projectile.instant:
        go_off(world, shot, target)
        return False
    shot.age += 1
    homing = projectile.steering > 0
    if homing and not _is_there(target):
        return False  # The game sets it off in a corner of the map.
    end = _home(world, shot) if homing else _fall(world, shot)
    here = _position(shot)
    if world.terrain.area_of(here.cell) == OUTSIDE:
        return False
    if end is None and projectile.burns_fuel and shot.flown >= shot.weapon.fuel:
        end = here
    if end is None:
        if projectile.weakens and shot.damage > _LEAST_WEAKENED:
            shot.damage -= 1
        return True
    if projectile.airburst and homing:
        go_off(world, shot, point(end.x, end.y, world.spot(end.cell).z + _AIRBURST_HEIGHT))
        return False
    near = HALF_CELL if is_airborne(target) else _AS_GOOD_AS_A_HIT
    go_off(world, shot, target if _is_there(target) and end.distance(target) < near else end)
    return False


def _position(shot: Shot) -> Place:
    return point(shot.x // FINE, shot.y // FINE, shot.z // FINE)


def _home(world: World, shot: Shot) -> Place | None:
    """Moves a missile toward its target. Returns where it goes off, if it does."""
    weapon, target, here = shot.weapon, shot.target, _position(shot)
    gain = weapon.projectile.acceleration if weapon.speed >= _QUICK_LAUNCH else shot.age % 2
    speed = shot.speed = max(min(shot.speed + gain, weapon.speed), 1)
    gap = here.distance(target)
    bearing = angle_toward(target.x - here.x, target.y - here.y)
    sweep = 0 if is_airborne(target) or gap == 0 else sweep_between(shot.heading, bearing)
    limit = weapon.projectile.steering * 5 // 4 << 8
    on_course = abs(sweep) <= limit or gap <= speed // 2
    if on_course and gap <= speed + speed // 2:
        return target
    at_aircraft = isinstance(target, Actor) and target.kind == AIRCRAFT
    steers = weapon.projectile.steering > 1 and (speed == weapon.speed or gain > 1)
    if steers and not at_aircraft and here.flat_distance(target) > _DIVE:
        _cruise(world, shot, here)
    else:
        shot.x += (target.x * FINE - shot.x) * speed // gap
        shot.y += (target.y * FINE - shot.y) * speed // gap
        shot.z += (target.z * FINE - shot.z) * speed // gap
    if on_course:
        shot.heading = bearing
    else:
        _veer(shot, here, limit if sweep > 0 else -limit)
    shot.flown += speed
    here = _position(shot)
    if not on_course and here.distance(target) <= speed // 2:
        return target
    # The fuse is set on where the target stood, so a target that drives off is often missed.
    before, shot.fuse_gap = shot.fuse_gap, here.distance(shot.fuse)
    if shot.age >= weapon.projectile.arming_turns or at_aircraft:
        if shot.fuse_gap < _FUSE_RADIUS:
            return target
        if before < shot.fuse_gap < 2 * CELL:
            return here
    caught = is_airborne(target) and here.distance(target) < HALF_CELL
    passed = not on_course and abs(sweep) > CIRCLE // 4
    return here if caught or passed or shot.age >= _LONGEST_CHASE else None


def _veer(shot: Shot, came_from: Place, sweep: int) -> None:
    """Takes its last move again with no more of a turn than its ROT allows."""
    shot.heading = (shot.heading + sweep) % CIRCLE
    across = came_from.flat_distance(_position(shot))
    shot.x = (came_from.x + eastward(shot.heading, across)) * FINE
    shot.y = (came_from.y + southward(shot.heading, across)) * FINE


def _cruise(world: World, shot: Shot, here: Place) -> None:
    """Until it dives, a missile climbs toward a level of height for each cell still to go."""
    target, speed = shot.target, shot.speed
    across = here.flat_distance(target)
    cruising = world.spot(here.cell).z + min(across // CELL, _HIGHEST_CRUISE) * LEVEL
    climb = max(min(cruising - here.z, speed // 2), -speed // 2)
    ahead = math.isqrt(max(speed * speed - climb * climb, 0))
    shot.x += (target.x * FINE - shot.x) * ahead // across
    shot.y += (target.y * FINE - shot.y) * ahead // across
    shot.z += (climb + max(min(cruising - here.z - climb, _NUDGE), -_NUDGE)) * FINE


def _fall(world: World, shot: Shot) -> Place | None:
    """Moves a shell along its arc. Returns where it goes off, if it does."""
    came_from = _position(shot)
    shot.dz -= int(shot.weapon.projectile.gravity * FINE)
    shot.x += shot.dx
    shot.y += shot.dy
    shot.z += shot.dz
    shot.flown += length(shot.dx, shot.dy, shot.dz) // FINE
    here = _position(shot)
    if world.terrain.area_of(here.cell) == OUTSIDE:
        return None
    deck = world.ground.deck[here.cell] * LEVEL
    here.on_bridge = 0 < deck <= came_from.z
    floor = deck if here.on_bridge else world.terrain.height[here.cell] * LEVEL
    blocked = not here.on_bridge and _meets_obstacle(world, shot, here.cell, here.z - floor)
    here.z = max(here.z, floor)
    if blocked or here.z == floor:
        if not shot.weapon.projectile.bounces or _holds_enemy(world, shot, came_from.cell):
            return _landing_place(shot, here)
        shot.bounces += 1
        if shot.bounces >= _MOST_BOUNCES:
            return here
        _bounce(shot, here)
    for other in world.space.occupants(here.cell):
        if here.distance(other) < HALF_CELL and _is_in_the_way(shot, other):
            return other
    return None


def _landing_place(shot: Shot, here: Place) -> Place:
    """The game moves a shell onto its target from as far off as six turns of flight."""
    target, speed = shot.target, length(shot.dx, shot.dy, shot.dz) // FINE
    miss = length(target.x - here.x, target.y - here.y, (target.z - here.z) // 2)
    close = miss // 3 <= max(HALF_CELL, 2 * speed) and not shot.weapon.projectile.airburst
    return target if close and _is_there(target) else here


def _is_there(target: Place) -> bool:
    return not isinstance(target, Actor) or (target.in_play() and not target.combat.cloaked)


def _holds_enemy(world: World, shot: Shot, cell: int) -> bool:
    return any(_is_in_the_way(shot, other) for other in world.space.occupants(cell))


def _is_in_the_way(shot: Shot, other: Actor) -> bool:
    friendly = shot.attacker is not None and shot.attacker.house.is_ally(other.house)
    return not friendly and not is_underground(other)


def _meets_obstacle(world: World, shot: Shot, cell: int, height: int) -> bool:
    """A wall stops the shots of its own house too."""
    if height >= _OBSTACLE_HEIGHT:
        return False
    structure = world.space.structures.get(cell)
    if structure is not None and _is_in_the_way(shot, structure):
        slack = structure.type.is_fence and not structure.switched_on
        return not slack and not structure.type.combat.is_deployed_vehicle
    overlay = world.ground.overlays.get(cell)
    if overlay is None:
        return False
    too_low = height < _TALL_OVERLAY_HEIGHT and not shot.weapon.projectile.clears_walls
    return overlay.id in _SOLID_WALLS or (too_low and overlay.is_tall)


def _bounce(shot: Shot, here: Place) -> None:
    elasticity = shot.weapon.projectile.elasticity
    shot.z = here.z * FINE
    shot.dx = int(shot.dx * elasticity)
    shot.dy = int(shot.dy * elasticity)
    shot.dz = int(-shot.dz * elasticity)
