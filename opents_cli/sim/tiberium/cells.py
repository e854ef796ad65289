"""Adding Tiberium to a cell and taking it away."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import STEPS
from opents_cli.defs.mobility import TIBERIUM
from opents_cli.defs.terrain import PLAYABLE, Overlay
from opents_cli.defs.tiberium import FULL_GROWN, Deposit, TiberiumType
from opents_cli.sim.movement.landscape import bare_land, resurface
from opents_cli.sim.state.world import World

_STEEPEST_RAMP: Final = 4


def type_at(world: World, cell: int) -> TiberiumType | None:
    deposit = world.tiberium.deposits.get(cell)
    return None if deposit is None else world.rules.tiberium.types[deposit.slot]


def worth_at(world: World, cell: int) -> int:
    """What a harvester rates the cell at."""
    deposit = world.tiberium.deposits[cell]
    return world.rules.tiberium.types[deposit.slot].value * (deposit.stage + 1)


def thin(world: World, cell: int, stages: int) -> int:
    """Takes stages off a cell, and clears one that has too few. Returns how many it had to give."""
    deposits = world.tiberium.deposits
    deposit = deposits.get(cell)
    if deposit is None:
        return 0
    if stages <= deposit.stage:
        deposits[cell] = Deposit(deposit.slot, deposit.stage - stages)
        return stages
    del deposits[cell]
    resurface(world, cell, None, bare_land(world, cell))
    for step in STEPS:
        if world.tiberium.trees.get(cell + step) == NEVER:
            schedule_tree(world, cell + step)
    return deposit.stage


def clear(world: World, cell: int) -> None:
    thin(world, cell, FULL_GROWN + 1)


def accepts_growth(world: World, cell: int) -> bool:
    """A slope counts, although a type without slope overlays then fails to seed it."""
    terrain, ground = world.terrain, world.ground
    if terrain.area_of(cell) != PLAYABLE or cell in ground.overlays or terrain.deck[cell]:
        return False
    structure = world.space.structures.get(cell)
    return (
        world.rules.movement.buildable[ground.land[cell]]
        and (structure is None or structure.type.is_ghost or structure.type.combat.invisible)
        and cell not in world.tiberium.trees
        and terrain.ramp[cell] <= _STEEPEST_RAMP
        and not (terrain.no_tiberium and terrain.no_tiberium[cell])
    )


def seed(world: World, cell: int, of_type: TiberiumType, stage: int) -> bool:
    """Starts Tiberium on bare ground, if the ground takes it."""
    if not accepts_growth(world, cell) or (world.terrain.ramp[cell] and not of_type.takes_slopes):
        return False
    overlay = _overlay_of(world, of_type)
    resurface(world, cell, overlay, TIBERIUM if overlay is None else overlay.land)
    world.tiberium.deposits[cell] = Deposit(of_type.slot, stage)
    growth = world.tiberium.growth[of_type.slot]
    for queue in (growth.growing, growth.spreading):
        if queue is not None:
            queue.append(cell)
    return True


def ripen(world: World, cell: int, of_type: TiberiumType) -> bool:
    """Adds a stage to a cell of that type, if it can grow."""
    deposit = world.tiberium.deposits.get(cell)
    if deposit is None or deposit.slot != of_type.slot or deposit.stage >= FULL_GROWN:
        return False
    if world.tiberium.enabled and of_type.grows:
        world.tiberium.deposits[cell] = Deposit(deposit.slot, deposit.stage + 1)
    return True


def schedule_tree(world: World, cell: int) -> None:
    """The game rolls on every turn. One draw with the same mean stands for that."""
    section = world.rules.ini.section(world.terrain.scenery[cell].id)
    mean = int(1 / max(section.number("AnimationProbability"), 1e-6))
    due = world.tiberium.trees[cell] = world.turn + world.chance.between(1, 2 * mean + 1)
    world.tiberium.wake = min(world.tiberium.wake, due)


def _overlay_of(world: World, of_type: TiberiumType) -> Overlay | None:
    """None under rules that list no overlays for it, as those of a grid may."""
    growth, ini = world.tiberium.growth[of_type.slot], world.rules.ini
    if growth.overlay is None and of_type.overlays:
        for name in ini.section("OverlayTypes").registered()[of_type.overlays[0] :][:1]:
            growth.overlay = Overlay(ini.section(name))
    return growth.overlay
