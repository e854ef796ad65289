"""Weapons that hurt whatever lies between the muzzle and the target, friend or foe."""

from typing import Final

from opents_cli.core.geometry import LEVEL, NO_CELL, length
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.weapons import FlameStream, Weapon
from opents_cli.sim.combat.armament import is_airborne, is_underground, muzzle_position, primary
from opents_cli.sim.combat.chain_reactions import ignite_tiberium
from opents_cli.sim.combat.damage import strike
from opents_cli.sim.combat.obstacles import batter
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, point
from opents_cli.sim.state.shots import Flame, Wave
from opents_cli.sim.state.world import World

_RAIL_STEPS: Final = 50
_WAVE_STEPS: Final = 20
_WAVE_TURNS: Final = 80
"""How long a sonic wave is fed, after which it fades from the muzzle onward."""
_WAVE_EDGE: Final = 100
"""Leptons from its middle."""
_LONGEST_WAVE: Final = 2172
_FLAME_PACE: Final = 88
"""A flame flickers, and covers this percentage of its Velocity on average."""
_LONGEST_STREAM: Final = 900


def fire_beam(world: World, actor: Actor, weapon: Weapon, muzzle: Place, target: Place) -> None:
    if weapon.is_railgun:
        actor.combat.held_until = world.turn + weapon.trail_turns
        _fire_railgun(world, actor, weapon, muzzle, target)
    if weapon.is_sonic:
        actor.combat.held_until = world.turn + _WAVE_TURNS + _WAVE_STEPS
        world.combat.waves.append(Wave(actor, target))
    if weapon.flame is not None:
        _light(world, actor, weapon.flame, muzzle, target)


def roll_wave(world: World, wave: Wave) -> bool:
    """One turn of a sonic wave, which hurts all that it covers. False once it has faded."""
    actor, target = wave.attacker, wave.target
    weapon = primary(actor)
    if weapon is None or weapon.warhead is None or not actor.in_play():
        return False
    wave.age += 1
    fed = actor.target is target and actor.distance(target) <= _LONGEST_WAVE
    if fed and wave.back == 0 and wave.age <= _WAVE_TURNS:
        wave.start = muzzle_position(actor, weapon, target)
        # It ends a hair past the target, so in a further cell of a structure of even width.
        x, y = target.x - (target.x < wave.start.x), target.y - (target.y < wave.start.y)
        wave.end = point(x, y, target.z)
        wave.front = min(wave.front + 1, _WAVE_STEPS)
    else:
        wave.back += 1
        if wave.back >= wave.front:
            return False
    for cell in _cells_under(wave):
        for victim in _occupants(world, cell, actor):
            strike(world, victim, weapon.beam_damage, weapon.warhead, actor)
        batter(world, cell, weapon.beam_damage, weapon.warhead)
        overlay = world.ground.overlays.get(cell)
        if overlay is not None and overlay.is_volatile:
            ignite_tiberium(world, cell)
    return True


def _cells_under(wave: Wave) -> list[int]:
    """While it fades, a wave also covers the cells along its upper edge on the screen."""
    start, end = wave.start, wave.end
    cells = _cells_along(start, end, wave.back, wave.front, _WAVE_STEPS)
    if wave.back > 0:
        east, south = end.x - start.x, end.y - start.y
        aside = _WAVE_EDGE if east > south else -_WAVE_EDGE
        span = max(length(east, south), 1)
        dx, dy = south * aside // span, -east * aside // span
        start, end = point(start.x + dx, start.y + dy, 0), point(end.x + dx, end.y + dy, 0)
        edge = _cells_along(start, end, wave.back, wave.front, _WAVE_STEPS)
        cells += [cell for cell in edge if cell not in cells]
    return cells


def burn(world: World, flame: Flame) -> bool:
    """One turn of a flame, which hurts what is in its cell. False once it no longer can.

    The game blames nobody for a flame, so it draws no return fire and earns no rank.
    """
    actor, stream, age = flame.attacker, flame.stream, world.turn - flame.lit_at
    if age <= 0:
        return actor.in_play() and actor.target is flame.target and actor.destination is None
    if age % stream.burn_interval == 0 and stream.warhead is not None:
        flown = (age - 1) * stream.speed * _FLAME_PACE // 100
        here = _between(flame.start, flame.end, flown, max(flame.start.distance(flame.end), 1))
        for victim in _occupants(world, here.cell, actor):
            middle = world.spot(victim.cell) if victim.kind == STRUCTURE else victim
            strike(world, victim, stream.damage, stream.warhead, None, here.distance(middle) // 10)
    return world.turn < flame.burns_until


def _fire_railgun(world: World, actor: Actor, weapon: Weapon, muzzle: Place, target: Place) -> None:
    if weapon.warhead is None:
        return
    dx, dy = target.x - muzzle.x, target.y - muzzle.y
    widest = world.rules.combat.beam_radius * max(length(dx, dy), 1)
    victims: list[Actor] = []
    for cell in _cells_along(muzzle, target, 0, _RAIL_STEPS, _RAIL_STEPS):
        for other in _occupants(world, cell, actor):
            aside = abs((other.x - muzzle.x) * dy - (other.y - muzzle.y) * dx)
            if (other.kind == STRUCTURE or aside < widest) and other not in victims:
                victims.append(other)
    if not isinstance(target, Actor):
        batter(world, target.cell, weapon.beam_damage, weapon.warhead)
    elif target not in victims:
        victims.append(target)
    for victim in victims:
        strike(world, victim, weapon.beam_damage, weapon.warhead, actor)


def _light(world: World, actor: Actor, stream: FlameStream, muzzle: Place, target: Place) -> None:
    """Lines up the flames of one stream. The weapon waits until the last has gone out."""
    stage_turns = stream.stage_turns
    if stream.paced_by_distance:
        stage_turns = muzzle.distance(target) // stream.speed // (stream.burning_stages + 1) + 1
    first = world.turn + stream.interval - world.turn % stream.interval
    for lit_at in range(first, world.turn + min(stream.turns, _LONGEST_STREAM), stream.interval):
        # Every other flame takes a turn longer over each stage.
        turns = stage_turns + lit_at // stream.interval % 2
        flame = Flame(actor, target, stream, muzzle, lit_at)
        flame.burns_until = lit_at + stream.burning_stages * turns - turns // 2
        world.combat.flames.append(flame)
        actor.combat.held_until = max(actor.combat.held_until, lit_at + stream.stages * turns)


def _between(start: Place, end: Place, part: int, whole: int) -> Place:
    return point(
        start.x + (end.x - start.x) * part // whole,
        start.y + (end.y - start.y) * part // whole,
        start.z + (end.z - start.z) * part // whole,
    )


def _cells_along(start: Place, end: Place, first: int, last: int, steps: int) -> list[int]:
    """The cells that a line passes into between two of its steps."""
    cells: list[int] = []
    behind = start.cell
    for step in range(first, last + 1):
        cell = _between(start, end, step, steps).cell
        if cell != behind and cell != NO_CELL:
            cells.append(cell)
            behind = cell
    return cells


def _occupants(world: World, cell: int, firer: Actor) -> list[Actor]:
    """What stands in the cell, on the deck if the firer is as high as that."""
    deck = world.ground.deck[cell] if world.terrain.area_of(cell) != OUTSIDE else 0
    on_deck = 0 < deck * LEVEL <= firer.z
    return [
        other
        for other in world.space.occupants(cell)
        if other.on_bridge == on_deck
        and other is not firer
        and not is_airborne(other)
        and not is_underground(other)
    ]
