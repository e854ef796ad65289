"""The weapons and abilities that an object has as it stands, with its rank and upgrades."""

from typing import Final

from opents_cli.core.geometry import LEVEL
from opents_cli.defs.combat import ELITE, Muzzle, total_damage
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, VEHICLE
from opents_cli.defs.weapons import SOLDIERS, VEHICLES, Weapon
from opents_cli.sim.state.actor import IN_TUNNEL, Actor
from opents_cli.sim.state.places import Place, point
from opents_cli.sim.state.world import World

_BURIED: Final = -20


def primary(actor: Actor) -> Weapon | None:
    if actor.upgrades:
        for upgrade in actor.upgrades:
            if upgrade.combat.primary is not None:
                return upgrade.combat.primary
    combat = actor.type.combat
    return combat.elite if actor.combat.veterancy >= ELITE else combat.primary


def secondary(actor: Actor) -> Weapon | None:
    if actor.upgrades:
        for upgrade in actor.upgrades:
            if upgrade.combat.secondary is not None:
                return upgrade.combat.secondary
    return actor.type.combat.secondary


def muzzle_of(actor: Actor, weapon: Weapon) -> Muzzle:
    return actor.type.combat.muzzles[0 if weapon is primary(actor) else 1]


def muzzle_position(actor: Actor, weapon: Weapon, target: Place) -> Place:
    muzzle, span = muzzle_of(actor, weapon), max(actor.flat_distance(target), 1)
    forward = min(muzzle.forward, span // 2)
    return point(
        actor.x + (target.x - actor.x) * forward // span,
        actor.y + (target.y - actor.y) * forward // span,
        actor.z + muzzle.height,
    )


def has_ability(actor: Actor, ability: int) -> bool:
    return actor.type.combat.abilities_at(actor.combat.veterancy) & ability != 0


def combat_damage(actor: Actor) -> int:
    """How hard its weapons hit together. A healer's is below zero."""
    if actor.upgrades or actor.combat.veterancy >= ELITE:
        return total_damage(primary(actor), secondary(actor))
    return actor.type.combat.combat_damage


def longest_range(actor: Actor) -> int:
    first, second = primary(actor), secondary(actor)
    return max(0 if first is None else first.range, 0 if second is None else second.range)


def mended_kinds(healer: Actor) -> int:
    combat = healer.type.combat
    if combat.heals_all:
        return SOLDIERS | VEHICLES
    return SOLDIERS if healer.kind == INFANTRY and not combat.mechanic else VEHICLES


def can_mend(healer: Actor, patient: Actor) -> bool:
    kind = VEHICLES if counts_as_vehicle(patient) else 1 << patient.kind
    return (
        patient.health < patient.type.strength
        and mended_kinds(healer) & kind != 0
        and healer.house.is_ally(patient.house)
    )


def counts_as_vehicle(actor: Actor) -> bool:
    if actor.kind == AIRCRAFT:
        return not is_airborne(actor)
    return actor.kind == VEHICLE or actor.type.combat.is_deployed_vehicle


def is_airborne(place: Place) -> bool:
    return isinstance(place, Actor) and place.altitude >= LEVEL


def is_underground(actor: Actor) -> bool:
    return actor.altitude < _BURIED or actor.state == IN_TUNNEL


def health_share(actor: Actor) -> float:
    return actor.health / actor.type.strength


def is_critical(world: World, actor: Actor) -> bool:
    return health_share(actor) <= world.rules.combat.condition_red


def is_stunned(world: World, actor: Actor) -> bool:
    return world.turn < actor.combat.stunned_until


def lacks_power(structure: Actor) -> bool:
    production = structure.type.production
    needs_power = production.powered and production.power < 0
    return not structure.switched_on or (needs_power and structure.house.economy.low_power())


def rouse(actor: Actor) -> None:
    """Has the object's healing, cloak, fear and ammunition looked at on its next turn."""
    actor.combat.busy = True
    actor.combat.upkeep_at = 0
    actor.wake = 0
