"""Gaining superweapons, charging them and losing them."""

from opents_cli.core.clock import NEVER
from opents_cli.defs.superweapons import CHEM_MISSILE, FIRESTORM, SuperweaponType
from opents_cli.sim.state.house import House
from opents_cli.sim.state.superweapons import Superweapon
from opents_cli.sim.state.world import World
from opents_cli.sim.superweapons.firestorm import lower_wall


def review_holdings(world: World, house: House) -> None:
    """Call after its structures or its power have changed."""
    held, provided = house.superweapons.held, _provided(world, house)
    for weapon in list(held.values()):
        of_type = weapon.type
        if weapon.needs_structure:
            enabled = provided.get(of_type, False) and not house.economy.low_power()
            if not enabled and not weapon.suspended and of_type.behaviour == FIRESTORM:
                lower_wall(world, house)
            if of_type not in provided:
                del held[of_type.id]
            elif enabled or of_type.needs_power:
                _suspend(world, weapon, not enabled)
    for of_type, switched_on in provided.items():
        if of_type.id not in held:
            weapon = held[of_type.id] = Superweapon(of_type)
            recharge(world, weapon)
            _suspend(world, weapon, not switched_on or house.economy.low_power())
    use_weed(world, house)


def grant(world: World, house: House, of_type: SuperweaponType, one_time: bool) -> None:
    """A trigger's gift needs no structure. A single shot adds nothing to a weapon that is held."""
    weapon = house.superweapons.held.get(of_type.id)
    if weapon is None:
        weapon = house.superweapons.held[of_type.id] = Superweapon(of_type)
        weapon.one_time, weapon.needs_structure = one_time, False
        recharge(world, weapon)
        if one_time:
            weapon.ready_at = world.turn
    elif not one_time:
        weapon.needs_structure = False


def use_weed(world: World, house: House) -> None:
    """A full pool starts the countdown of a chemical missile afresh, unless that is ready."""
    state = house.superweapons
    for weapon in state.held.values():
        full = state.weed == world.rules.superweapons.weed_capacity > 0
        if full and weapon.type.behaviour == CHEM_MISSILE and weapon.ready_at > world.turn:
            state.weed = 0
            if not weapon.suspended:
                weapon.ready_at = world.turn + weapon.type.recharge


def recharge(world: World, weapon: Superweapon) -> None:
    weapon.ready_at = NEVER if weapon.type.manual else world.turn + weapon.type.recharge


def _suspend(world: World, weapon: Superweapon, suspended: bool) -> None:
    """The countdown stops where it stands, but a firestorm's starts afresh."""
    if suspended == weapon.suspended:
        return
    weapon.suspended = suspended
    if suspended:
        weapon.turns_left, weapon.ready_at = max(weapon.ready_at - world.turn, 0), NEVER
    elif weapon.type.manual or weapon.type.behaviour == FIRESTORM:
        recharge(world, weapon)
    else:
        weapon.ready_at = world.turn + weapon.turns_left


def _provided(world: World, house: House) -> dict[SuperweaponType, bool]:
    """What its structures grant, and whether one that grants it is switched on."""
    provided: dict[SuperweaponType, bool] = {}
    for structure in house.economy.grid.values():
        for part in (structure.type, *structure.upgrades):
            for name in part.production.superweapons:
                of_type = world.rules.superweapons.named(name)
                # The game's quirk: an upgrade does without the AuxBuilding.
                if of_type is not None and (
                    part is not structure.type
                    or not of_type.also_needs
                    or house.count_of([of_type.also_needs])
                ):
                    provided[of_type] = provided.get(of_type, False) or structure.switched_on
    return provided
