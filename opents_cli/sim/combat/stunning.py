"""Electromagnetic pulses and webs."""

from opents_cli.core.geometry import CELL, HALF_CELL
from opents_cli.defs.catalogue.events import PARALYZED
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.defs.weapons import Warhead
from opents_cli.sim.combat.armament import is_airborne, rouse
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World


def pulse(world: World, at: Place, radius: int, turns: int, source: Actor | None) -> list[Actor]:
    """Stuns the machines within `radius` cells. Returns those that the pulse wrecks instead."""
    wrecked: list[Actor] = []
    if turns <= 0:
        return wrecked
    for actor in _within_cells(world, at, radius):
        combat = actor.type.combat
        if actor is source or combat.invisible or (actor.kind == INFANTRY and not combat.cyborg):
            continue
        if combat.visceroid and not combat.pulse_immune:
            continue
        if not combat.pulse_immune:
            landing = actor.kind == AIRCRAFT and actor.altitude > 0
            if landing or (actor.kind == STRUCTURE and actor.type.is_ghost):
                wrecked.append(actor)
            else:
                _stun(world, actor, turns, "stunned by a pulse")
        world.hooks.afflicted(world, actor, PARALYZED)
    return wrecked


def cast_web(world: World, at: Place, warhead: Warhead) -> None:
    if not warhead.particle and warhead.web_radius >= 0:
        raise GameFault(
            f"the warhead {warhead.id} has Webby=yes and no Particle, and the game crashes when it"
            " goes off. Name a particle system in its Particle key"
        )
    for actor in _within_cells(world, at, warhead.web_radius):
        if actor.type.combat.webbable:
            variation = world.chance.between(-warhead.web_variation, warhead.web_variation)
            _stun(world, actor, warhead.web_turns + variation, "caught in a web")
            world.hooks.afflicted(world, actor, PARALYZED)


def _within_cells(world: World, at: Place, radius: int) -> list[Actor]:
    if radius < 0:
        return []
    caught = world.space.near(at.x, at.y, radius * CELL + HALF_CELL // 2, ANY_HOUSE)
    return [actor for actor in caught if not is_airborne(actor)]


def _stun(world: World, actor: Actor, turns: int, why: str) -> None:
    until = actor.combat.stunned_until = max(actor.combat.stunned_until, world.turn + turns)
    actor.motion.halted_until = max(actor.motion.halted_until, until)
    rouse(actor)
    world.stir(actor, why)
