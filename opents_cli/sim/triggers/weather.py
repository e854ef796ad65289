"""Ion storms, their lightning, and the fading of the light."""

from typing import Final

from opents_cli.core.clock import NEVER, turns_in
from opents_cli.core.geometry import cell_at, cell_under
from opents_cli.defs.kinds import AIRCRAFT, STRUCTURE
from opents_cli.defs.mobility import FLY, HOVER, JUMPJET
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.sim.combat.damage import blast, destroy
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.tags import wake_all_tags

ENDLESS: Final = -1
# The chance in a hundred that an object is among those that an aimed bolt chooses from.
_DRAWS_LIGHTNING: Final = 2
_STRUCTURE_WITH_A_ROD: Final = 42
_UNIT_WITH_A_ROD: Final = 12


def start_ion_storm(world: World, turns: int) -> None:
    """It breaks after the warning. Asking again before then changes only its length."""
    weather, warning = world.weather, world.triggers.rules.storm_warning
    if world.ion_storm:
        return
    weather.storm_length = turns
    if warning <= 0:
        _break_storm(world)
    elif weather.storm_breaks == NEVER:
        weather.storm_breaks = world.turn + warning
        weather.due = 0
        world.cue("weather", "an ion storm is approaching")


def stop_ion_storm(world: World) -> None:
    """A storm that has not broken yet still comes."""
    if not world.ion_storm:
        return
    world.ion_storm = False
    world.weather.due = 0
    world.cue("weather", "the ion storm ends")
    for actor in world.actors:
        if actor.motion.halted_until == NEVER:
            actor.motion.halted_until = world.turn
            world.stir(actor)


def run_weather(world: World) -> None:
    """Call from `weather.due` on."""
    _triggers, weather = world.triggers, world.weather
    if world.turn >= weather.storm_breaks:
        _break_storm(world)
    if world.turn >= weather.storm_ends:
        stop_ion_storm(world)
    fading = _fade_light(world)
    if world.ion_storm:
        _maybe_strike(world)
    else:
        weather.due = min(weather.storm_breaks, weather.next_fade if fading else NEVER)


def feel_storm(world: World, actor: Actor) -> None:
    """Cuts the power of what flies or hovers, and brings down what is in the air."""
    locomotor = actor.type.mobility.locomotor
    if locomotor == HOVER or (locomotor == FLY and not actor.type.is_hunter_seeker):
        actor.motion.halted_until = NEVER
        falls = actor.kind == AIRCRAFT
    else:
        falls = locomotor == JUMPJET and actor.destination is not None
    if falls and actor.altitude > 0:
        destroy(world, actor, None, "was brought down by the ion storm")


def strike(world: World, cell: int) -> None:
    blast(world, cell, world.triggers.rules.bolt_damage, world.triggers.rules.bolt_warhead)


def _break_storm(world: World) -> None:
    weather = world.weather
    world.ion_storm = True
    weather.due = 0
    weather.storm_breaks = NEVER
    length = weather.storm_length
    weather.storm_ends = NEVER if length == ENDLESS else world.turn + length
    world.cue("weather", "the ion storm breaks")
    for actor in list(world.actors):
        if actor.in_play():
            feel_storm(world, actor)


def _fade_light(world: World) -> bool:
    """Returns whether there is still some way to go."""
    triggers, weather = world.triggers, world.weather
    gap = (triggers.rules.storm_light if world.ion_storm else weather.calm_light) - weather.light
    if gap == 0 or weather.fade_minutes == 0 or weather.fade_step <= 0:
        return False
    if world.turn >= weather.next_fade:
        weather.light += max(-weather.fade_step, min(gap, weather.fade_step))
        weather.next_fade = world.turn + turns_in(weather.fade_minutes)
        wake_all_tags(triggers)
    return True


def _maybe_strike(world: World) -> None:
    chance, rules, terrain = world.chance, world.triggers.rules, world.terrain
    if chance.between(0, 999) >= rules.bolts_per_thousand:
        return
    if chance.percent(rules.random_bolts):
        cell = -1
        while terrain.area_of(cell) == OUTSIDE:
            cell = cell_at(chance.between(0, terrain.columns), chance.between(0, terrain.rows))
        strike(world, cell)
        return
    drawn = [actor for actor in world.actors if chance.percent(_attraction(actor))]
    if drawn:
        victim = drawn[chance.between(0, len(drawn) - 1)]
        strike(world, cell_under(victim.x, victim.y))


def _attraction(actor: Actor) -> int:
    if actor.kind == AIRCRAFT or not actor.in_play():
        return 0
    if not actor.type.section.flag("LightningRod"):
        return 0 if actor.team is not None and actor.team.type.ion_immune else _DRAWS_LIGHTNING
    if actor.kind == STRUCTURE:
        return _STRUCTURE_WITH_A_ROD if actor.switched_on else _DRAWS_LIGHTNING
    return _DRAWS_LIGHTNING if actor.motion.halted_until == NEVER else _UNIT_WITH_A_ROD
