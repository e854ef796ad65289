"""Actions that blow things up, and the storms that do."""

from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.core.geometry import CELL, LEVEL, NO_CELL, cell_under
from opents_cli.defs.catalogue import actions
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.kinds import VEHICLE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.trigger_wording import listed_id
from opents_cli.defs.triggers import Action
from opents_cli.formats.ini_stack import Section
from opents_cli.sim.combat.candidates import is_under_truce
from opents_cli.sim.combat.damage import blast, destroy, detonate, explode
from opents_cli.sim.state.actor import GONE, Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.places import Spot
from opents_cli.sim.state.triggers import Firing
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers import weather
from opents_cli.sim.triggers.cells import destroy_span
from opents_cli.sim.triggers.tags import holders_of

_BLAST_OFFSETS: Final = ((0, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
"""In thirds of a cell from the waypoint."""
_BLAST_DAMAGE: Final = 100
_METEORS: Final = (1, 5, 9, 15)
"""The least that fall, by the shower's intensity."""
_SCATTER_PER_METEOR: Final = 70


def _cell_of(world: World, waypoint: int) -> int:
    cell = world.waypoints.get(waypoint, NO_CELL)
    return NO_CELL if world.terrain.area_of(cell) == OUTSIDE else cell


def _key_that_saves(world: World, actor: Actor) -> str:
    """The key by which the object survives forced damage, if there is one."""
    if actor.kind == VEHICLE and actor.type.art.integer("DeathFrames") > 0:
        return "DeathFrames"
    if actor.type.combat.repairs_bridge and actor.type.combat.immune:
        return "Immune=yes"
    warhead = world.rules.combat.weapons.warhead(world.triggers.rules.c4_warhead)
    clamps = warhead is not None and warhead.is_limpet
    return "HarvesterImmune=yes" if is_under_truce(world, actor) and not clamps else ""


def _destroy_attached(world: World, firing: Firing, action: Action) -> None:
    for actor in holders_of(world, firing.trigger.tag):
        if actor.state == GONE or actor.health <= 0:
            continue
        if key := _key_that_saves(world, actor):
            raise GameFault(
                f"{firing.cause()} strikes {actor.id} until it is dead, but {key} keeps it alive,"
                " so the game hangs. Use Delete Attached Objects, or take its tag away"
            )
        destroy(world, actor, None, f"was destroyed by {firing.cause()}")
    if firing.offer.cell != NO_CELL:
        destroy_span(world, firing.offer.cell)


def _explode(world: World, firing: Firing, action: Action) -> None:
    weapon = listed_id(world.data, Argument.WEAPON, action.value)
    cell = _cell_of(world, action.waypoint)
    if not weapon:
        world.unmodelled(
            "unlisted weapon",
            f"Weapon {action.value} of {firing.cause()} is past the end of [Weapons], where the "
            "game numbers weapons as it meets them. List it there to have it simulated.",
        )
    elif cell != NO_CELL:
        detonate(world, weapon, cell)


def _apply_damage(world: World, firing: Firing, action: Action) -> None:
    cell = _cell_of(world, action.value)
    if cell == NO_CELL:
        return
    warhead = world.rules.combat.weapons.warhead(world.triggers.rules.c4_warhead)
    if warhead is not None:
        for across, down in _BLAST_OFFSETS:
            at = Spot(cell, world.spot(cell).z // LEVEL, world.spot(cell).on_bridge)
            at.x += across * (CELL // 3)
            at.y += down * (CELL // 3)
            explode(world, at, _BLAST_DAMAGE, warhead, None)
    destroy_span(world, cell)


def _land(world: World, meteor: Section, cell: int) -> None:
    if world.terrain.area_of(cell) != OUTSIDE:
        blast(world, cell, meteor.integer("Damage"), meteor.reference("Warhead"))


def _meteor_impact(world: World, firing: Firing, action: Action) -> None:
    if debris := listed_id(world.data, Argument.DEBRIS, action.value):
        _land(world, world.rules.ini.section(debris), _cell_of(world, action.waypoint))


def _meteor_shower(world: World, firing: Firing, action: Action) -> None:
    spot, chance = world.waypoint(action.waypoint), world.chance
    if spot is None or not 0 <= action.value < len(_METEORS):
        return
    count = _METEORS[action.value] + chance.between(0, 2)
    scatter = count * _SCATTER_PER_METEOR - 1
    for _ in range(count):
        x = spot.x + chance.between(-scatter, scatter)
        y = spot.y + chance.between(-scatter, scatter)
        meteor = world.rules.art.section("METLARGE" if chance.percent(50) else "METSMALL")
        _land(world, meteor, cell_under(x, y))


def _lightning(world: World, firing: Firing, action: Action) -> None:
    cell = _cell_of(world, action.waypoint)
    if cell != NO_CELL:
        weather.strike(world, cell)


def _start_storm(world: World, firing: Firing, action: Action) -> None:
    weather.start_ion_storm(world, action.value * SECOND)


def _stop_storm(world: World, firing: Firing, action: Action) -> None:
    weather.stop_ion_storm(world)


EFFECTS: Final = {
    actions.DESTROY_ATTACHED: _destroy_attached,
    actions.EXPLODE: _explode,
    actions.APPLY_DAMAGE: _apply_damage,
    actions.METEOR_IMPACT: _meteor_impact,
    actions.METEOR_SHOWER: _meteor_shower,
    actions.LIGHTNING_STRIKE: _lightning,
    actions.START_ION_STORM: _start_storm,
    actions.STOP_ION_STORM: _stop_storm,
}
