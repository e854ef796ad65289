"""Starting a shot: its damage, where it leaves from, and the way it is thrown."""

import math
from typing import Final

from opents_cli.core.angles import eastward, southward
from opents_cli.core.geometry import length
from opents_cli.defs.catalogue.events import LIMPED
from opents_cli.defs.combat import FIREPOWER
from opents_cli.defs.kinds import AIRCRAFT, VEHICLE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.armament import has_ability, muzzle_of, muzzle_position
from opents_cli.sim.combat.beams import fire_beam
from opents_cli.sim.combat.projectiles import fly
from opents_cli.sim.orders.lifecycle import remove
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, point
from opents_cli.sim.state.shots import FINE, Shot
from opents_cli.sim.state.world import World

_LEVEL_SHOT: Final = 200
"""A shot that does not arc leaves level unless its target is this far above or below."""


def shoot(world: World, actor: Actor, weapon: Weapon, target: Place) -> bool:
    """False if no arc reaches the target, in which case nothing has happened."""
    if weapon.warhead is not None and weapon.warhead.is_limpet and isinstance(target, Actor):
        _attach_limpet(world, actor, target)
        return True
    projectile, start = weapon.projectile, muzzle_position(actor, weapon, target)
    shot = Shot(actor, target, weapon, _damage(world, actor, weapon), start)
    if projectile.steering == 1 and actor.kind == AIRCRAFT:
        shot.speed = weapon.speed
    elif (
        projectile.steering <= 0
        and not projectile.instant
        and not _throw(world, actor, shot, start)
    ):
        return False
    actor.combat.last_shot = world.turn
    if weapon.is_beam:
        fire_beam(world, actor, weapon, start, target)
    # A shot from a barrel flies two turns at once, so that it appears past the muzzle.
    head_start = muzzle_of(actor, weapon).has_barrel and not projectile.instant
    if not head_start or weapon.is_laser or (fly(world, shot) and fly(world, shot)):
        world.combat.shots.append(shot)
    return True


def _damage(world: World, actor: Actor, weapon: Weapon) -> int:
    damage = weapon.damage
    if damage > 0:
        damage = int(damage * actor.house.biases.firepower)
        if has_ability(actor, FIREPOWER):
            damage = int(damage * world.rules.combat.veteran_firepower)
    return damage


def _throw(world: World, actor: Actor, shot: Shot, start: Place) -> bool:
    """Gives an unguided shot its velocity."""
    weapon, aim = shot.weapon, _aim_point(world, actor, shot)
    east, south, up = aim.x - start.x, aim.y - start.y, aim.z - start.z
    across = max(length(east, south), 1)
    speed = max(min(weapon.speed, start.distance(aim) // 2), 1)
    gravity = int(weapon.projectile.gravity * FINE)
    if actor.kind == AIRCRAFT:
        # A bomb is let go level, at the speed of the aircraft.
        shot.dx = eastward(actor.facing << 8, actor.motion.pace * FINE)
        shot.dy = southward(actor.facing << 8, actor.motion.pace * FINE)
        return True
    run, rise = across, up if abs(up) > _LEVEL_SHOT else 0
    if weapon.projectile.arcing:
        lift, run = speed * speed * FINE, gravity * across
        spare = lift * lift - run * run - 2 * gravity * up * lift
        if spare < 0:
            return False
        high = weapon.lobs or up > across
        rise = lift + math.isqrt(spare) * (1 if high else -1)
    slant = math.isqrt(run * run + rise * rise)
    forward = speed * FINE * run // slant
    shot.dx, shot.dy = forward * east // across, forward * south // across
    shot.dz = speed * FINE * rise // slant
    return True


def _aim_point(world: World, actor: Actor, shot: Shot) -> Place:
    """A moving vehicle is led by about as far as it will go while the shot flies."""
    target, projectile = shot.target, shot.weapon.projectile
    x, y = target.x, target.y
    if isinstance(target, Actor) and target.kind == VEHICLE and target.motion.moving:
        turns = actor.distance(target) * 10 // (9 * shot.weapon.speed)
        x += eastward(target.facing << 8, target.motion.pace * turns)
        y += southward(target.facing << 8, target.motion.pace * turns)
    if projectile.inaccurate and projectile.arcing:
        widest = world.rules.combat.ballistic_scatter
        miss = world.chance.between(widest // 2, widest)
        east, south = world.chance.between(-100, 100), world.chance.between(-100, 100)
        x += east * miss // max(length(east, south), 1)
        y += south * miss // max(length(east, south), 1)
    return point(x, y, target.z)


def _attach_limpet(world: World, mine: Actor, host: Actor) -> None:
    world.unmodelled("limpet", f"{mine.id} clamps onto {host.id}, which is not slowed by it")
    world.hooks.afflicted(world, host, LIMPED)
    remove(world, mine, f"clamped onto {host.id}")
