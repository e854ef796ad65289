"""Blasts, losing health, and dying."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import CELL, HALF_CELL, LEVEL, cell_under, length
from opents_cli.defs.catalogue.object_missions import AREA_GUARD
from opents_cli.defs.combat import STRONGER
from opents_cli.defs.kinds import AIRCRAFT, VEHICLE
from opents_cli.defs.weapons import Warhead
from opents_cli.sim.combat.aftermath import (
    credit_kill,
    escape,
    prime_explosions,
    release_survivors,
    shed_tiberium,
)
from opents_cli.sim.combat.armament import has_ability, is_underground, rouse
from opents_cli.sim.combat.candidates import is_under_truce
from opents_cli.sim.combat.chain_reactions import touch_off
from opents_cli.sim.combat.ground_damage import notice_ground_damage
from opents_cli.sim.combat.obstacles import batter, batter_bridge
from opents_cli.sim.combat.stunning import pulse
from opents_cli.sim.orders.lifecycle import lift, remove
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World

_BLAST_RADIUS: Final = CELL + HALF_CELL
_MOST_STEPS: Final = 16
_STEPS_WITH_A_FLOOR: Final = 4
_HEALING_RADIUS: Final = 8


def inflict(world: World, victim: Actor, amount: int, attacker: Actor | None) -> None:
    """Takes hit points as they are, with no armor or warhead. Nobody survives the wreck."""
    _wound(world, victim, amount, attacker, True, "")


def destroy(world: World, victim: Actor, attacker: Actor | None, why: str = "") -> None:
    _wound(world, victim, victim.health, attacker, True, why)


def detonate(world: World, weapon_id: str, cell: int) -> None:
    """A weapon's warhead goes off on a cell with nobody to blame, as triggers set it off."""
    weapon = world.rules.combat.weapons.weapon(weapon_id)
    if weapon is not None and weapon.warhead is not None:
        explode(world, world.spot(cell), weapon.damage, weapon.warhead, None)
        if weapon_id.lower() == "empulseweapon":
            release_pulse(world, world.spot(cell), weapon.damage, weapon.warhead, None)


def blast(world: World, cell: int, amount: int, warhead_id: str) -> None:
    """A blast on a cell with nobody to blame."""
    warhead = world.rules.combat.weapons.warhead(warhead_id)
    if warhead is not None:
        explode(world, world.spot(cell), amount, warhead, None)


def release_pulse(
    world: World, at: Place, turns: int, warhead: Warhead, attacker: Actor | None
) -> None:
    for wrecked in pulse(world, at, warhead.spread, turns, attacker):
        destroy(world, wrecked, attacker, "wrecked by a pulse")


def explode(
    world: World,
    at: Place,
    damage: int,
    warhead: Warhead,
    attacker: Actor | None,
    spreads: bool = True,
) -> None:
    """A blast. With `spreads`, it can set off what lies on the ground."""
    if damage == 0:
        return
    cell = cell_under(at.x, at.y)
    aloft = _is_aloft(world, at)
    struck = None if aloft or at.on_bridge else world.space.structures.get(cell)
    caught = world.space.near(at.x, at.y, _BLAST_RADIUS, ANY_HOUSE)
    if struck is not None and struck not in caught:
        caught.append(struck)
    for victim in caught:
        distance = 0 if victim is struck else _blast_distance(at, victim)
        if victim is attacker or distance >= _BLAST_RADIUS or _is_spared(world, victim, warhead):
            continue
        if victim.altitude > 0:
            exposed = aloft and at.distance(victim) < CELL
        else:
            exposed = victim.on_bridge == at.on_bridge
        if exposed:
            strike(world, victim, damage, warhead, attacker, distance)
    if damage > 0 and not aloft:
        if spreads:
            touch_off(world, cell, damage, warhead)
        notice_ground_damage(world, cell, damage, warhead)
        batter(world, cell, damage, warhead)
        batter_bridge(world, at, damage, warhead)


def strike(
    world: World,
    victim: Actor,
    damage: int,
    warhead: Warhead,
    attacker: Actor | None,
    distance: int = 0,
) -> None:
    """Damage that armor, rank and distance have their say in."""
    combat = victim.type.combat
    if combat.immune or world.rules.combat.inert or victim.health <= 0 or damage == 0:
        return
    if victim.is_raised_firestorm():
        return
    if damage < 0:
        if distance < _HEALING_RADIUS:
            heal(world, victim, -damage)
        return
    twin = attacker is not None and attacker.type is victim.type and attacker.house is victim.house
    if not (twin and combat.type_immune):
        _wound(world, victim, loss(world, victim, damage, warhead, distance), attacker, False, "")


def loss(world: World, victim: Actor, damage: int, warhead: Warhead, distance: int) -> int:
    """The health that one hit costs."""
    rules = world.rules.combat
    if world.turn < victim.combat.prone_until:
        damage = max(int(damage * warhead.prone_damage), 1)
    damage = int(damage / max(victim.house.biases.armor, 0.01))
    if has_ability(victim, STRONGER):
        damage = int(damage / rules.veteran_armor)
    damage = int(max(damage, 1) * warhead.damage_shares[victim.type.combat.armor]) or 1
    steps = min(max(distance // (3 * warhead.spread or 2), 0), _MOST_STEPS)
    if steps > 0:
        damage //= steps
    if steps < _STEPS_WITH_A_FLOOR:
        damage = max(damage, rules.min_damage)
    return min(damage, rules.max_damage)


def heal(world: World, actor: Actor, amount: int) -> None:
    before = actor.health
    actor.health = min(before + amount, actor.type.strength)
    if actor.health != before:
        world.note(actor)


def _is_aloft(world: World, at: Place) -> bool:
    if isinstance(at, Actor):
        return at.altitude > 0
    return at.z >= world.spot(at.cell).z + 2 * LEVEL


def _blast_distance(at: Place, victim: Actor) -> int:
    rise = victim.z - at.z
    distance = length(victim.x - at.x, victim.y - at.y, rise if abs(rise) >= LEVEL else 0)
    return distance // 2 if victim.kind == AIRCRAFT else distance


def _is_spared(world: World, victim: Actor, warhead: Warhead) -> bool:
    if not victim.in_play() or victim.type.combat.invisible or is_underground(victim):
        return True
    team = victim.team
    if team is not None and team.type.ion_immune and warhead.id == world.rules.combat.ion_warhead:
        return True
    return is_under_truce(world, victim)


def _wound(
    world: World, victim: Actor, amount: int, attacker: Actor | None, forced: bool, why: str
) -> None:
    before = victim.health
    if amount <= 0 or before <= 0 or victim.state == GONE:
        return
    victim.health = max(before - amount, 0)
    victim.combat.last_hurt = world.turn
    if victim.type.combat.cyborg and not forced:
        _wound_cyborg(world, victim, before)
    world.note(victim)
    world.hooks.damaged(world, victim, attacker, before)
    if victim.health > 0:
        rouse(victim)
    elif victim.state != GONE:
        _kill(world, victim, attacker, forced, why)


def _wound_cyborg(world: World, cyborg: Actor, before: int) -> None:
    combat, strength = cyborg.combat, cyborg.type.strength
    if cyborg.health == 0:
        if combat.prone_until <= world.turn:
            cyborg.health = max(strength // 4, 1)
            combat.prone_until = NEVER
    elif world.rules.combat.berserk_allowed and cyborg.health < strength // 2 <= before:
        combat.berserk = True
        assign(world, cyborg, AREA_GUARD, "went berserk")


def _kill(world: World, victim: Actor, attacker: Actor | None, forced: bool, why: str) -> None:
    on_the_ground = victim.in_play() and victim.altitude == 0
    if attacker is not None:
        credit_kill(world, attacker, victim)
    if on_the_ground:
        prime_explosions(world, victim, attacker)
        shed_tiberium(world, victim)
    victim.fate = why
    world.hooks.destroyed(world, victim, attacker)
    survivable = on_the_ground and not forced
    if victim.passengers and victim.state != GONE:
        lift(world, victim)
        for passenger in list(victim.passengers):
            if not (survivable and victim.kind == VEHICLE and escape(world, passenger, victim)):
                destroy(world, passenger, attacker, f"killed aboard {victim.id}")
    remove(
        world, victim, why or ("destroyed" if attacker is None else f"destroyed by {attacker.id}")
    )
    if survivable:
        release_survivors(world, victim)
