"""A shot from the muzzle to where it lands. Its flight is a delay, and it does not miss."""

from typing import Final

from opents_cli.core.geometry import (
    CELL,
    NO_CELL,
    STEPS,
    cell_under,
    cell_x,
    cell_y,
    checked_cell,
    length,
)
from opents_cli.defs.catalogue.events import LIMPED
from opents_cli.defs.combat import FIREPOWER
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.weapons import Beam, Warhead, Weapon
from opents_cli.sim.combat.armament import has_ability, is_airborne, is_underground
from opents_cli.sim.combat.damage import explode, release_pulse, strike
from opents_cli.sim.combat.obstacles import batter
from opents_cli.sim.combat.stunning import cast_web
from opents_cli.sim.orders.lifecycle import remove
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.combat import Shot
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World

_WIDEST_EXPLOSION: Final = 3 * CELL
_MOST_BLASTS: Final = 64
"""Of one cluster, so that an absurd count cannot hang a run."""


def shoot(world: World, actor: Actor, weapon: Weapon, target: Place) -> None:
    actor.combat.last_shot = world.turn
    if weapon.warhead is not None and weapon.warhead.is_limpet and isinstance(target, Actor):
        _attach_limpet(world, actor, target)
        return
    damage = weapon.damage
    if damage > 0:
        damage = int(damage * actor.house.biases.firepower)
        if has_ability(actor, FIREPOWER):
            damage = int(damage * world.rules.combat.veteran_firepower)
    flight = 0 if weapon.instant else actor.distance(target) // weapon.speed
    world.combat.launch(Shot(actor, target, weapon, damage, weapon.warhead), world.turn + flight)


def land(world: World, shot: Shot) -> None:
    attacker, target, weapon, warhead = shot.attacker, shot.target, shot.weapon, shot.warhead
    if attacker is not None and attacker.state == GONE:
        attacker = None
    if weapon is not None and weapon.beam is not None and attacker is not None:
        _sweep(world, attacker, target, weapon.beam)
    if warhead is None:
        return
    if weapon is None:
        _explode_widely(world, cell_under(target.x, target.y), shot.damage, warhead, attacker)
    elif weapon.steering > 0 and isinstance(target, Actor) and not target.in_play():
        return  # A homing shot that loses its target goes off in a corner of the map.
    elif warhead.is_pulse:
        release_pulse(world, target, shot.damage, warhead, attacker)
    elif warhead.is_web:
        cast_web(world, target, warhead)
    else:
        explode(world, target, shot.damage, warhead, attacker)
        if weapon.cluster > 1 or weapon.bomblet:
            _scatter_cluster(world, target, weapon, shot.damage, warhead, attacker)


def _scatter_cluster(
    world: World, at: Place, weapon: Weapon, damage: int, warhead: Warhead, attacker: Actor | None
) -> None:
    count = min(weapon.cluster, _MOST_BLASTS)
    bomblet = world.rules.combat.arsenal.weapon(weapon.bomblet)
    if bomblet is None:
        for _ in range(count - 1):
            cell = at.cell + STEPS[world.chance.between(0, 7)] * world.chance.between(1, 2)
            if world.terrain.area_of(cell) != OUTSIDE:
                explode(world, world.spot(cell), damage, warhead, attacker)
    elif bomblet.warhead is not None:
        for _ in range(count):
            explode(world, at, bomblet.damage, bomblet.warhead, attacker)


def _sweep(world: World, attacker: Actor, target: Place, beam: Beam) -> None:
    """Hits the target and whatever stands on the line to it, friend or foe."""
    warhead = beam.warhead
    if warhead is None:
        return
    dx, dy = target.x - attacker.x, target.y - attacker.y
    span = max(length(dx, dy), 1)
    for victim in world.space.near(
        attacker.x + dx // 2, attacker.y + dy // 2, span // 2, ANY_HOUSE
    ):
        aside = abs((victim.x - attacker.x) * dy - (victim.y - attacker.y) * dx) // span
        width = victim.type.width * CELL // 2 if victim.kind == STRUCTURE else 0
        if victim is attacker or victim is target or is_airborne(victim) or is_underground(victim):
            continue
        if aside < max(width, world.rules.combat.beam_radius) and victim.in_play():
            strike(world, victim, beam.damage, warhead, attacker, 0, beam.hits)
    if not isinstance(target, Actor):
        batter(world, target.cell, beam.damage * beam.hits, warhead)
    elif target.in_play():
        strike(world, target, beam.damage, warhead, attacker, 0, beam.hits)


def _explode_widely(
    world: World, center: int, damage: int, warhead: Warhead, attacker: Actor | None
) -> None:
    """A blast in every cell of a square. The game makes them stronger toward the rim."""
    spread = world.rules.combat.explosion_spread
    radius = int(damage // 100 / spread * CELL) if spread > 0 else _WIDEST_EXPLOSION
    radius = min(max(radius, 1), _WIDEST_EXPLOSION)
    damage *= max(radius // CELL, 1)
    rings = (radius + CELL - 1) // CELL
    for dy in range(-rings, rings + 1):
        for dx in range(-rings, rings + 1):
            cell = checked_cell(cell_x(center) + dx, cell_y(center) + dy)
            if cell != NO_CELL and world.terrain.area_of(cell) != OUTSIDE:
                share = damage * (length(dx, dy) or rings) // rings
                explode(world, world.spot(cell), share, warhead, attacker)


def _attach_limpet(world: World, mine: Actor, host: Actor) -> None:
    world.unmodelled("limpet", f"{mine.id} clamps onto {host.id}, which is not slowed by it")
    world.hooks.afflicted(world, host, LIMPED)
    remove(world, mine, f"clamped onto {host.id}")
