"""The firestorm wall, which only a trigger raises here."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.superweapons import FIRESTORM
from opents_cli.sim.bases.extent import structures_of
from opents_cli.sim.combat.damage import destroy
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.superweapons import Superweapon
from opents_cli.sim.state.world import World


def raise_wall(world: World, house: House) -> None:
    """The player's needs a charge, and drains it. A computer's needs none."""
    state = house.superweapons
    if state.firestorm_up:
        return
    if house is world.player:
        weapon = _charge_of(house)
        if weapon is None or weapon.ready_at > world.turn:
            return
        lasts = int(weapon.type.recharge * world.rules.superweapons.drain_ratio)
        state.firestorm_drains = world.turn + lasts
        house.due.superweapons = 0
        world.ai.stir(house)
    state.firestorm_up = True
    world.space.structure_changes += 1
    for section in structures_of(house):
        if section.type.is_firestorm_wall:
            arriving = world.space.holders.get(section.cell * 2, [])
            for victim in [*world.space.mobiles_at(section.cell), *arriving]:
                _burn(world, victim, section)


def lower_wall(world: World, house: House) -> None:
    state, weapon = house.superweapons, _charge_of(house)
    if state.firestorm_up:
        if weapon is not None and state.firestorm_drains <= world.turn:
            weapon.ready_at = world.turn + weapon.type.recharge
        state.firestorm_up, state.firestorm_drains = False, NEVER
        world.space.structure_changes += 1


def cross_wall(world: World, actor: Actor) -> None:
    """Call when an object enters a cell. Only one in the air can enter a raised section's."""
    section = world.space.structures.get(actor.cell)
    if section is not None and section.is_raised_firestorm() and actor.altitude >= 0:
        _burn(world, actor, section)


def _burn(world: World, victim: Actor, section: Actor) -> None:
    if victim.in_play() and not victim.type.section.flag("IgnoresFirestorm"):
        destroy(world, victim, None, f"was burned by the firestorm of {section.id}")


def _charge_of(house: House) -> Superweapon | None:
    for weapon in house.superweapons.held.values():
        if weapon.type.behaviour == FIRESTORM:
            return weapon
    return None
