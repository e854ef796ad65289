"""Deciding when an object with a target may shoot at it."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.core.geometry import HALF_CELL
from opents_cli.defs.catalogue.object_missions import ATTACK, SELLING, UNLOAD
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.aiming import is_aimed, rest_turret, swing_turret, turn_to_face
from opents_cli.sim.combat.approach import approach, can_deploy_on
from opents_cli.sim.combat.armament import (
    can_mend,
    combat_damage,
    is_stunned,
    is_underground,
    lacks_power,
)
from opents_cli.sim.combat.candidates import is_freshly_webbed
from opents_cli.sim.combat.cloaking import is_hidden_from, uncloak
from opents_cli.sim.combat.reach import bears_on, bulk, choose_weapon, reaches
from opents_cli.sim.combat.reloading import fire
from opents_cli.sim.combat.upkeep import tend
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.deploying import deployed_type
from opents_cli.sim.orders.queue import assign
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_LOOK_AGAIN: Final = 4
"""Turns between tries while its weapon is of no use."""
_FASTEST_CLOSING: Final = HALF_CELL
"""Leptons a turn by which two objects could near each other."""


def fight(world: World, actor: Actor) -> int:
    """One turn of an object with a target or `combat.busy`. Returns the turn it next needs."""
    combat = actor.combat
    if combat.busy and world.turn >= combat.upkeep_at:
        combat.upkeep_at = tend(world, actor)
        combat.busy = combat.upkeep_at < NEVER
    target, due = actor.target, NEVER
    if target is not None and not actor.type.combat.jellyfish:
        if target is not combat.engaged or world.turn > combat.look_at:
            combat.engaged, combat.released_at, combat.look_at = target, NEVER, world.turn
            rest_turret(world, actor)
        if world.turn == combat.look_at:
            combat.look_at = max(_engage(world, actor, target), world.turn + 1)
        due = combat.look_at
    return min(due, combat.upkeep_at) if combat.busy else due


def spares(world: World, actor: Actor, target: Actor) -> bool:
    """Whether the computer would take this target away from the object, as being an ally."""
    if actor.house.human or not actor.house.is_ally(target.house):
        return False
    if actor.kind == AIRCRAFT:
        # A campaign takes it away only after the aircraft has fired, and a team hands it back.
        team = actor.team
        return world.data.options.campaign and (team is None or team.target is not target)
    return not (actor.type.combat.engineer or actor.combat.berserk or combat_damage(actor) < 0)


def can_fire_at(world: World, actor: Actor, weapon: Weapon, target: Place) -> bool:
    """Whether it is in a state to use the weapon on the target, range and aim aside."""
    if not bears_on(weapon, target) or actor.combat.ammo == 0 or is_underground(actor):
        return False
    if is_stunned(world, actor) and not actor.type.combat.visceroid:
        return False
    if world.ion_storm and (weapon.ion_sensitive or actor.kind == AIRCRAFT):
        return False
    if actor.kind == STRUCTURE and (lacks_power(actor) or actor.mission == SELLING):
        return False
    return not isinstance(target, Actor) or not is_hidden_from(world, target, actor.house)


def _engage(world: World, actor: Actor, target: Place) -> int:
    """Takes the next step toward a shot. Returns the first turn on which there can be another."""
    combat, turn = actor.combat, world.turn
    if isinstance(target, Actor) and _loses_interest(world, actor, target):
        set_target(world, actor, None)
        return turn
    if actor.kind == AIRCRAFT:
        return turn + SECOND  # Its Attack mission does the aiming and firing.
    swing_turret(world, actor, target)
    loaded_at = max(combat.ready_at, combat.held_until)
    if turn < loaded_at:
        return min(loaded_at, turn + SECOND)
    weapon = choose_weapon(world, actor, target)
    if weapon is None or actor.state != ACTIVE or not can_fire_at(world, actor, weapon, target):
        combat.charged_at = combat.released_at = NEVER
        return turn + _LOOK_AGAIN
    if not reaches(world, actor, weapon, actor, target):
        combat.released_at = NEVER
        if actor.kind == VEHICLE:
            approach(world, actor)
        gap = actor.flat_distance(target) - weapon.reach - bulk(target)
        return turn + min(gap // _FASTEST_CLOSING, SECOND)
    if not _is_steady(actor, weapon):
        combat.released_at = NEVER
        return turn
    uncloak(world, actor)
    if turn < combat.visible_at:
        return combat.visible_at
    if actor.kind == VEHICLE and actor.type.deploys_into and _must_deploy(world, actor, target):
        assign(world, actor, UNLOAD, f"deploys to fire at {target.label()}")
        return turn
    return _aim_and_fire(world, actor, weapon, target)


def _aim_and_fire(world: World, actor: Actor, weapon: Weapon, target: Place) -> int:
    if actor.kind == INFANTRY:
        ready_at = _raise_weapon(world, actor, target)
    else:
        ready_at = _charged_at(world, actor, weapon)
        if not is_aimed(actor, weapon, target):
            turn_to_face(world, actor, target)
            return world.turn
    if ready_at > world.turn:
        return ready_at
    actor.combat.released_at = NEVER
    fire(world, actor, weapon, target)
    return min(actor.combat.ready_at, world.turn + SECOND)


def _loses_interest(world: World, actor: Actor, target: Actor) -> bool:
    if combat_damage(actor) < 0:
        return not can_mend(actor, target)
    return spares(world, actor, target) or is_freshly_webbed(world, actor, target)


def _is_steady(actor: Actor, weapon: Weapon) -> bool:
    """Whether what it is doing lets it shoot."""
    if actor.kind == STRUCTURE:
        return actor.mission == ATTACK
    if actor.destination is not None and (
        weapon.needs_standstill or actor.type.combat.no_moving_fire
    ):
        return False
    if actor.kind == INFANTRY:
        under_way = actor.destination is not None and actor.motion.blocked_since < 0
        return not actor.motion.moving and not under_way
    return not actor.tethered


def _must_deploy(world: World, actor: Actor, target: Place) -> bool:
    """Artillery never fires as a vehicle. The computer's tick tanks dig in against vehicles."""
    structure = deployed_type(world, actor)
    if structure is None:
        return False
    if actor.type.combat.deploys_to_fire:
        return True
    against_vehicle = isinstance(target, Actor) and target.kind == VEHICLE
    wants_to = structure.combat.digs_in and against_vehicle and not actor.house.human
    return wants_to and can_deploy_on(world, actor.cell)


def _charged_at(world: World, actor: Actor, weapon: Weapon) -> int:
    """The turn on which a structure's weapon will have wound up."""
    if not weapon.charges or actor.kind != STRUCTURE:
        return 0
    combat = actor.combat
    if actor.house.economy.low_power() and not world.rules.combat.charges_on_low_power:
        combat.charged_at = NEVER
        return world.turn + _LOOK_AGAIN
    if combat.charged_at == NEVER:
        combat.charged_at = world.turn + actor.type.combat.charge_turns
    return combat.charged_at


def _raise_weapon(world: World, soldier: Actor, target: Place) -> int:
    """Starts a soldier's firing sequence, if it has not. Returns the turn of the shot in it."""
    state, combat = soldier.combat, soldier.type.combat
    if state.released_at == NEVER:
        prone = world.turn < state.prone_until
        state.released_at = world.turn + (combat.prone_wind_up if prone else combat.wind_up)
        turn_to_face(world, soldier, target)
    return state.released_at
