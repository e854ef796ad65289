"""Harvest: finding Tiberium or veins, loading it and choosing a refinery."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue.object_missions import GUARD
from opents_cli.sim.combat.veins import cut_vein
from opents_cli.sim.movement.room import nearby_for
from opents_cli.sim.object_missions.docking import go_unload, has_refinery
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.orders.radio import hang_up
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.cells import thin
from opents_cli.sim.tiberium.search import drawn_patch, is_harvestable, nearest_patch, nearest_vein

_LOOKING: Final = 0
_DRIVING: Final = 1
_LOADING: Final = 2
_GOING_HOME: Final = 3
_GIVING_UP: Final = 4
_WEEDING: Final = 3
"""How many times longer a weeder takes over a lift."""
_PATIENCE: Final = 7 * SECOND


def harvest(world: World, actor: Actor) -> int:
    """`anchor` is the patch that it will come back to."""
    if not actor.type.production.gathers:
        return NEVER
    if not has_refinery(actor):
        assign(world, actor, GUARD, f"{actor.house.id} has no refinery")
        return 1
    if actor.destination is not None or actor.motion.moving:
        if actor.phase == _LOADING:
            actor.phase = _DRIVING
        return usual_delay(world, actor)
    if actor.phase == _LOADING:
        return _lift(world, actor)
    if actor.phase == _GIVING_UP:
        _give_up(world, actor)
    elif actor.phase == _GOING_HOME or _is_full(actor):
        actor.phase = _GOING_HOME
        go_unload(world, actor)
    else:
        return _look(world, actor)
    return usual_delay(world, actor)


def _is_full(actor: Actor) -> bool:
    return len(actor.cargo) >= actor.type.production.storage


def _look(world: World, actor: Actor) -> int:
    hang_up(world, actor)
    rules = world.rules.tiberium
    if actor.anchor is not None:
        patch, actor.anchor = actor.anchor.cell, None
    elif actor.phase == _LOOKING and _draws_a_patch(world, actor):
        patch = drawn_patch(world, actor, rules.far_scan)
    else:
        patch = _nearest(world, actor, rules.far_scan)
    if patch == NO_CELL:
        actor.house.economy.tiberium_short |= actor.type.production.harvester
        actor.phase = _GIVING_UP
        return _PATIENCE
    return _work_at(world, actor, patch)


def _draws_a_patch(world: World, actor: Actor) -> bool:
    return not (actor.house.human or world.data.options.campaign or actor.type.production.weeder)


def _nearest(world: World, actor: Actor, reach: int) -> int:
    search = nearest_vein if actor.type.production.weeder else nearest_patch
    return search(world, actor, reach)


def _work_at(world: World, actor: Actor, patch: int) -> int:
    if patch == actor.cell:
        actor.phase = _LOADING
        return world.rules.tiberium.load_turns * (_WEEDING if actor.type.production.weeder else 1)
    actor.phase = _DRIVING
    set_destination(world, actor, world.spot(patch))
    return usual_delay(world, actor)


def _lift(world: World, actor: Actor) -> int:
    """The lift that clears a cell yields nothing."""
    rules = world.rules.tiberium
    if actor.type.production.weeder:
        if actor.cell in world.combat.veins:
            cut_vein(world, actor.cell)
            actor.cargo.extend([0] * min(2, actor.type.production.storage - len(actor.cargo)))
    elif is_harvestable(world, actor.cell):
        slot = world.tiberium.deposits[actor.cell].slot
        if thin(world, actor.cell, 1):
            actor.cargo.append(slot)
    patch = _nearest(world, actor, rules.near_scan)
    if patch != NO_CELL and not _is_full(actor):
        return _work_at(world, actor, patch)
    actor.anchor = None if patch == NO_CELL else world.spot(patch)
    actor.phase = _GOING_HOME
    return 1


def _give_up(world: World, actor: Actor) -> None:
    if actor.cell in world.space.structures:
        aside = nearby_for(world, actor, actor.cell + 2)
        if aside != NO_CELL:
            set_destination(world, actor, world.spot(aside))
    assign(world, actor, GUARD, "there is nothing to gather within TiberiumFarScan")
