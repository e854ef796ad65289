"""Crates, as far as triggers hear of them: a wreck drops one, and an object collects it."""

from typing import Final

from opents_cli.core.geometry import cell_text, ring
from opents_cli.defs.catalogue import events
from opents_cli.defs.kinds import VEHICLE
from opents_cli.defs.mobility import DRIVE, HOVER, MECH, TRACK, WALK
from opents_cli.defs.terrain import PLAYABLE, Overlay
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.triggers import Offer
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.springing import spring, spring_object

_COLLECTING_LOCOMOTORS: Final = (WALK, MECH, HOVER, DRIVE)
_DROP_RADIUS: Final = 8


def carries_crate(actor: Actor) -> bool:
    return actor.kind == VEHICLE and actor.type.section.flag("CarriesCrate")


def drops_crate(world: World, actor: Actor) -> bool:
    """Whether its wreck would leave one, as things stand."""
    triggers = world.triggers
    allowed = triggers.train_crates if actor.type.mobility.is_train else triggers.rules.truck_crates
    return allowed and carries_crate(actor)


def drop_crate(world: World, wreck: Actor) -> None:
    section = world.rules.ini.section(world.triggers.rules.dropped_crate)
    if not drops_crate(world, wreck) or not section.exists():
        return
    for radius in range(_DROP_RADIUS):
        for cell in ring(wreck.cell, radius):
            if _takes_a_crate(world, cell, wreck):
                world.ground.overlays[cell] = Overlay(section)
                world.ground.zone_tables = None
                return


def _takes_a_crate(world: World, cell: int, wreck: Actor) -> bool:
    ground = world.ground
    return (
        world.terrain.area_of(cell) == PLAYABLE
        and cell not in ground.overlays
        and cell not in ground.scenery
        and cell not in world.space.structures
        and all(other is wreck for other in world.space.mobiles_at(cell))
        and world.rules.movement.footing[TRACK][ground.land[cell]] > 0
    )


def springs_tags(overlay: Overlay) -> bool:
    return overlay.section.flag("Crate") and overlay.section.flag("CrateTrigger")


def collects_crates(world: World, actor: Actor) -> bool:
    """The game's other objects pass over a crate or keep off its cell."""
    house = actor.house
    willing = house.human or not (
        world.data.options.campaign or house.setup.passive or actor.kind != VEHICLE
    )
    return willing and actor.type.mobility.locomotor in _COLLECTING_LOCOMOTORS


def collect_crate(world: World, actor: Actor) -> None:
    """Call when an object on the ground has reached a cell."""
    cell = actor.cell
    crate = world.ground.overlays.get(cell)
    if crate is None or not crate.section.flag("Crate"):
        return
    if actor.on_bridge or not collects_crates(world, actor):
        return
    if springs_tags(crate):
        spring_object(world, actor, events.CRATE_PICKED_UP)
        if actor.state == GONE:
            return
        world.triggers.crate_collected = True
    del world.ground.overlays[cell]
    world.ground.zone_tables = None
    text = f"{actor.id} reached the crate at {cell_text(cell)}. It holds nothing here."
    world.unmodelled("crates", text)


def announce_crate(world: World) -> None:
    """The general list hears of a collected crate on the next turn."""
    world.triggers.crate_collected = False
    for tag in list(world.triggers.general.tags):
        spring(world, tag, Offer(events.ANY_CRATE_PICKED_UP))
