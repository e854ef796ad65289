"""What a shot does where it goes off, and what an exploding object does around it."""

from typing import Final

from opents_cli.core.geometry import CELL, NO_CELL, STEPS, cell_x, cell_y, checked_cell, length
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.weapons import Warhead
from opents_cli.sim.combat.damage import explode, release_pulse
from opents_cli.sim.combat.stunning import cast_web
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.shots import FINE, Explosion, Shot
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World

_MOST_BLASTS: Final = 64
_MOST_SHOTS: Final = 512
"""Of one cluster, and in flight, so that an absurd count or a loop cannot hang a run."""
_BOMBLET_SPREAD: Final = 5 * CELL
_BOMBLET_FACTOR: Final = 10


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
        if not shot.weapon.projectile.splits:
            _repeat_blast(world, at, shot, warhead)
    if shot.weapon.projectile.splits:
        _split(world, shot, at)


def explode_widely(world: World, explosion: Explosion) -> None:
    """A blast in every cell of a square. The game makes them stronger toward the rim."""
    center, damage = explosion.cell, explosion.damage
    rings = (explosion.radius + CELL - 1) // CELL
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


def _split(world: World, carrier: Shot, at: Place) -> None:
    """Bomblets leave straight down, each for the carrier's target or for something near it."""
    projectile, weapons = carrier.weapon.projectile, world.rules.combat.weapons
    weapon = weapons.weapon(projectile.bomblet)
    if weapon is None or not weapons.is_read_in_time(projectile.bomblet):
        raise GameFault(
            f"the projectile of {carrier.weapon.id} splits, and the game crashes for want of an"
            " AirburstWeapon. Name one that has a Projectile, and list it in [Weapons]"
        )
    target, shots = carrier.target, world.combat.shots
    near = world.space.near(target.x, target.y, _BOMBLET_SPREAD, ANY_HOUSE)
    for _ in range(min(projectile.cluster, _MOST_BLASTS, _MOST_SHOTS - len(shots))):
        strays = near and not world.chance.percent(projectile.retarget_accuracy)
        aim = near[world.chance.between(0, len(near) - 1)] if strays else target
        bomblet = Shot(carrier.attacker, aim, weapon, weapon.damage * _BOMBLET_FACTOR, at)
        bomblet.speed, bomblet.dz = weapon.speed, -weapon.speed * FINE
        shots.append(bomblet)
