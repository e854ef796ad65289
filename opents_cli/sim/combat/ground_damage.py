"""What a blast would do to the ground itself, which is reported and not simulated."""

from opents_cli.core.geometry import cell_text
from opents_cli.defs.weapons import Warhead
from opents_cli.sim.state.world import World


def notice_ground_damage(world: World, cell: int, damage: int, warhead: Warhead) -> None:
    if damage > warhead.crater_threshold and damage * warhead.crater_chance >= 1:
        text = f"a blast at {cell_text(cell)} could leave a crater, and the ground stays level"
        world.unmodelled("craters", text)
    weak = cell in world.terrain.weak_cliffs
    if weak and world.rules.ini.section("CombatDamage").integer("CollapseChance", 100) > 0:
        text = f"a blast hits the destroyable cliff at {cell_text(cell)}, which stays standing"
        world.unmodelled("cliff collapse", text)
