"""What a blast sets off on the ground: volatile Tiberium and explosive overlays."""

from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import STEPS
from opents_cli.defs.weapons import Warhead
from opents_cli.sim.combat.obstacles import call_off_attack
from opents_cli.sim.movement.landscape import clear_obstacle
from opents_cli.sim.state.shots import GroundBlast
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.cells import thin, type_at

_LEAST_VOLATILE_STAGE: Final = 2
_ODDS_A_STAGE: Final = 5
_ODDS_OF_SPREADING: Final = 80
_DAMAGE_A_STAGE: Final = 10


def touch_off(world: World, cell: int, damage: int, warhead: Warhead) -> None:
    overlay = world.ground.overlays.get(cell)
    if overlay is None:
        return
    if overlay.is_volatile and warhead.ignites_tiberium:
        ignite_tiberium(world, cell)
        if cell in world.tiberium.deposits:
            thin(world, cell, damage // _DAMAGE_A_STAGE)
    if overlay.explodes:
        clear_obstacle(world, cell)
        call_off_attack(world, world.spot(cell))
        _schedule(world, cell, world.rules.combat.overlay_damage, 1, True)


def ignite_tiberium(world: World, cell: int) -> None:
    """The riper it is, the likelier it goes off, and then its ripe neighbours may follow."""
    deposits, of_type = world.tiberium.deposits, type_at(world, cell)
    stage = 0 if of_type is None else deposits[cell].stage
    if of_type is None or stage < _LEAST_VOLATILE_STAGE:
        return
    if not world.chance.percent(_ODDS_A_STAGE * stage):
        return
    thin(world, cell, stage // 2)
    _schedule(world, cell, stage // 2 * of_type.power, 1, False)
    damage = int(world.rules.art.section("INVISO").number("Damage"))
    for step in STEPS:
        beside = deposits.get(cell + step)
        ripe = beside is not None and beside.stage > _LEAST_VOLATILE_STAGE
        if ripe and world.chance.percent(_ODDS_OF_SPREADING):
            _schedule(world, cell + step, damage, world.chance.between(SECOND, 8 * SECOND), True)


def _schedule(world: World, cell: int, damage: int, delay: int, spreads: bool) -> None:
    """At least a turn ahead, since this turn's blasts may have gone off already."""
    blast = GroundBlast(cell, damage, spreads)
    world.combat.ground_blasts.setdefault(world.turn + delay, []).append(blast)
