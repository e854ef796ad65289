"""The part of a turn that comes after the objects: shots fly, and barriers rise and fall."""

from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.sim.combat.beams import burn, roll_wave
from opents_cli.sim.combat.cloaking import review_fields
from opents_cli.sim.combat.damage import explode
from opents_cli.sim.combat.fences import review_fences
from opents_cli.sim.combat.impact import explode_widely
from opents_cli.sim.combat.projectiles import fly
from opents_cli.sim.combat.veins import run_veins
from opents_cli.sim.state.world import World

_FIELD_REVIEW: Final = 4


def run_combat(world: World) -> None:
    combat = world.combat
    if world.turn % SECOND == 0 and (combat.fences or combat.new_posts):
        review_fences(world)
    if combat.generators and world.turn % _FIELD_REVIEW == 0:
        review_fields(world)
    if combat.shots:
        combat.shots = [shot for shot in combat.shots if fly(world, shot)]
    if combat.waves:
        combat.waves = [wave for wave in combat.waves if roll_wave(world, wave)]
    if combat.flames:
        combat.flames = [flame for flame in combat.flames if burn(world, flame)]
    if combat.veinholes:
        run_veins(world)
    if combat.explosions or combat.ground_blasts:
        _set_off_blasts(world)


def _set_off_blasts(world: World) -> None:
    """Each can bring on more, which go off in this turn too."""
    combat, warhead = world.combat, world.rules.combat.c4_warhead
    while combat.explosions or world.turn in combat.ground_blasts:
        if combat.explosions:
            explode_widely(world, combat.explosions.pop(0))
        for blast in combat.ground_blasts.pop(world.turn, []):
            if warhead is not None:
                explode(world, world.spot(blast.cell), blast.damage, warhead, None, blast.spreads)
