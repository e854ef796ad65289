"""What a shot does where it goes off, and what an exploding object does around it."""

from typing import Final

from opents_cli.core.geometry import CELL, NO_CELL, STEPS, cell_x, cell_y, checked_cell, length
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.weapons import Projectile, Warhead
from opents_cli.sim.combat.damage import explode, release_pulse
from opents_cli.sim.combat.stunning import cast_web
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.shots import Explosion, Shot
from opents_cli.sim.state.world import World

_WIDEST_EXPLOSION: Final = 3 * CELL
_MOST_BLASTS: Final = 64
"""Of one cluster, so that an absurd count cannot hang a run."""


def go_off(world: World, shot: Shot, at: Place) -> None:
    attacker, warhead = _to_blame(shot.attacker), shot.weapon.warhead
    if warhead is None:
        return
    if warhead.is_pulse:
        release_pulse(world, at, shot.damage, warhead, attacker)
    elif warhead.is_web:
        cast_web(world, at, warhead)
    else:
        explode(world, at, shot.damage, warhead, attacker)
        projectile = shot.weapon.projectile
        if projectile.splits:
            _drop_bomblets(world, at, projectile, attacker)
        else:
            _repeat_blast(world, at, shot, warhead)


def explode_widely(world: World, explosion: Explosion) -> None:
    """A blast in every cell of a square. The game makes them stronger toward the rim."""
    center, damage = explosion.cell, explosion.damage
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
                explode(
                    world, world.spot(cell), share, explosion.warhead, _to_blame(explosion.attacker)
                )


def _to_blame(attacker: Actor | None) -> Actor | None:
    return None if attacker is None or attacker.state == GONE else attacker


def _repeat_blast(world: World, at: Place, shot: Shot, warhead: Warhead) -> None:
    """Each further blast of a Cluster lands one or two cells away."""
    for _ in range(min(shot.weapon.projectile.cluster, _MOST_BLASTS) - 1):
        cell = at.cell + STEPS[world.chance.between(0, 7)] * world.chance.between(1, 2)
        if world.terrain.area_of(cell) != OUTSIDE:
            explode(world, world.spot(cell), shot.damage, warhead, _to_blame(shot.attacker))


def _drop_bomblets(world: World, at: Place, carrier: Projectile, attacker: Actor | None) -> None:
    bomblet = world.rules.combat.weapons.weapon(carrier.bomblet)
    if bomblet is not None and bomblet.warhead is not None:
        for _ in range(min(carrier.cluster, _MOST_BLASTS)):
            explode(world, at, bomblet.damage, bomblet.warhead, attacker)
