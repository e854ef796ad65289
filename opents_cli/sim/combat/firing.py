"""Turning to a target and shooting at it."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.core.geometry import CELL, cell_under, facing_toward, turned
from opents_cli.defs.catalogue.object_missions import ATTACK, SELLING
from opents_cli.defs.combat import ROF
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.terrain import OUTSIDE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.armament import (
    can_mend,
    has_ability,
    is_stunned,
    is_underground,
    lacks_power,
    punch,
    rouse,
    secondary,
)
from opents_cli.sim.combat.candidates import is_freshly_webbed
from opents_cli.sim.combat.cloaking import is_hidden_from, review_fields, uncloak
from opents_cli.sim.combat.fences import review_fences
from opents_cli.sim.combat.reach import bears_on, choose_weapon, reaches
from opents_cli.sim.combat.shots import land, shoot
from opents_cli.sim.combat.upkeep import tend
from opents_cli.sim.orders.aims import set_target
from opents_cli.sim.orders.deploying import deploy, deploy_obstruction, deployed_type
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

_LOOK_AGAIN: Final = 4
"""Turns between tries while something other than reloading holds its fire."""
_AIM_TOLERANCE: Final = 8
_SHOTS_OF_A_PASS: Final = 2
_SHOTS_OF_A_STRAFE: Final = 5
_STRAFE_OVERSHOOT: Final = 4 * CELL


def fight(world: World, actor: Actor) -> int:
    """One turn of an object with a target or `arms.busy`. Returns the turn it next needs."""
    combat = actor.combat
    if combat.busy and world.turn >= combat.upkeep_at:
        combat.upkeep_at = tend(world, actor)
        combat.busy = combat.upkeep_at < NEVER
    target = actor.target
    if target is None:
        due = NEVER
    else:
        due = combat.retry_at if world.turn < combat.retry_at else _engage(world, actor, target)
        if world.turn >= combat.retry_at:
            due = world.turn + 1  # It keeps its aim on the target while it reloads.
    return min(due, combat.upkeep_at) if combat.busy else due


def land_shots(world: World) -> None:
    """Once a turn, after the objects: projectiles that are due hit, and barriers rise and fall."""
    if world.turn % SECOND == 0 and (world.combat.fences or world.combat.new_posts):
        review_fences(world)
    if world.combat.generators and world.turn % _LOOK_AGAIN == 0:
        review_fields(world)
    if world.combat.shots:
        for shot in world.combat.shots.pop(world.turn, []):
            land(world, shot)


def spares(world: World, actor: Actor, target: Actor) -> bool:
    """Whether the computer would take this target away from the object, as being an ally."""
    if actor.house.human or not actor.house.is_ally(target.house):
        return False
    if actor.kind == AIRCRAFT:
        # A campaign takes it away only after the aircraft has fired, and a team hands it back.
        team = actor.team
        return world.data.options.campaign and (team is None or team.target is not target)
    return not (actor.type.combat.engineer or actor.combat.berserk or punch(actor) < 0)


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
    combat = actor.combat
    if isinstance(target, Actor) and _loses_interest(world, actor, target):
        set_target(world, actor, None)
        return NEVER
    weapon = choose_weapon(world, actor, target)
    if weapon is None:
        return NEVER
    if actor.state != ACTIVE or not can_fire_at(world, actor, weapon, target):
        combat.charged_at = NEVER
        return _try_later(world, actor)
    if not _is_steady(actor, weapon) or not reaches(world, actor, weapon, actor, target):
        return _try_later(world, actor)
    if actor.kind == VEHICLE and actor.type.deploys_into and _must_deploy(world, actor, target):
        if not actor.motion.moving:
            deploy(world, actor)
        return _try_later(world, actor)
    if not _take_aim(world, actor, weapon, target):
        return world.turn + 1
    if world.turn >= combat.ready_at:
        uncloak(world, actor)
    ready = max(combat.ready_at, combat.visible_at, _charged_at(world, actor, weapon))
    if ready <= world.turn and actor.kind == INFANTRY:
        ready = _released_at(world, actor, target)
    if ready > world.turn:
        return ready
    if actor.kind == AIRCRAFT:
        _fire_from_the_air(world, actor, weapon, target)
    else:
        _fire(world, actor, weapon, target)
    return combat.ready_at


def _try_later(world: World, actor: Actor) -> int:
    actor.combat.retry_at = world.turn + _LOOK_AGAIN
    return actor.combat.retry_at


def _loses_interest(world: World, actor: Actor, target: Actor) -> bool:
    if punch(actor) < 0:
        return not can_mend(actor, target)
    return spares(world, actor, target) or is_freshly_webbed(world, actor, target)


def _is_steady(actor: Actor, weapon: Weapon) -> bool:
    """Whether what it is doing lets it shoot."""
    if actor.kind == AIRCRAFT:
        return actor.mission == ATTACK and actor.altitude > 0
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
    return wants_to and not deploy_obstruction(world, actor)


def _take_aim(world: World, actor: Actor, weapon: Weapon, target: Place) -> bool:
    """One turn of turning. True once the gun points well enough."""
    combat, state = actor.type.combat, actor.combat
    if combat.visceroid or (actor.kind == STRUCTURE and not combat.turret):
        return True
    bearing = facing_toward(target.x - actor.x, target.y - actor.y)
    rate = 0 if actor.kind == INFANTRY else actor.type.mobility.turn_rate
    if combat.turret or actor.kind == AIRCRAFT:
        gun = state.turret = turned(
            actor.facing if state.turret < 0 else state.turret, bearing, rate
        )
    else:
        parked = actor.destination is None and not actor.motion.moving
        if actor.facing != bearing and (parked or actor.kind == INFANTRY):
            actor.facing = turned(actor.facing, bearing, rate)
            world.note(actor)
        gun = actor.facing
    error = abs(((bearing - gun + 128) & 255) - 128)
    return error <= (2 * _AIM_TOLERANCE if weapon.steering > 0 else _AIM_TOLERANCE)


def _charged_at(world: World, actor: Actor, weapon: Weapon) -> int:
    """The turn on which a structure's weapon will have wound up."""
    if not weapon.charges or actor.kind != STRUCTURE:
        return 0
    combat = actor.combat
    if actor.house.economy.low_power():
        combat.charged_at = NEVER
        return world.turn + _LOOK_AGAIN
    if combat.charged_at == NEVER:
        combat.charged_at = world.turn + actor.type.combat.charge_turns
    return combat.charged_at


def _released_at(world: World, soldier: Actor, target: Place) -> int:
    """The turn of a soldier's shot. Changing its target, or missing that turn, starts it over."""
    state, combat = soldier.combat, soldier.type.combat
    if state.aimed_at is not target or state.released_at < world.turn:
        prone = world.turn < state.prone_until
        state.aimed_at = target
        state.released_at = world.turn + (combat.prone_wind_up if prone else combat.wind_up)
    return state.released_at


def _fire(world: World, actor: Actor, weapon: Weapon, target: Place) -> None:
    combat = actor.combat
    combat.burst += 1
    combat.ready_at = world.turn + max(_reload_turns(world, actor, weapon), 1)
    combat.burst %= weapon.burst
    if weapon.is_laser and combat.ammo <= 1:
        combat.charged_at = NEVER
    if combat.ammo > 0:
        _spend_round(world, actor)
    if actor.upgrades and secondary(actor) is weapon:
        shoot(world, actor, weapon, target)
    shoot(world, actor, weapon, target)


def _fire_from_the_air(world: World, actor: Actor, weapon: Weapon, target: Place) -> None:
    """One round of ammunition pays for a whole pass."""
    combat = actor.combat
    strafing = weapon.steering <= 1 and not weapon.instant
    bombing = strafing and weapon.steering == 0
    shoot(world, actor, weapon, _bomb_site(world, actor, weapon, target) if bombing else target)
    combat.burst += 1
    delay = weapon.reload if strafing else _reload_turns(world, actor, weapon)
    if combat.burst >= (_SHOTS_OF_A_STRAFE if strafing else _SHOTS_OF_A_PASS):
        combat.burst = 0
        if strafing:
            delay = 2 * (weapon.range + _STRAFE_OVERSHOOT) // max(actor.type.mobility.speed, 1)
        if combat.ammo > 0:
            _spend_round(world, actor)
    combat.ready_at = world.turn + max(delay, 1)


def _bomb_site(world: World, actor: Actor, weapon: Weapon, target: Place) -> Place:
    """A stick of bombs falls along the line of flight, with its middle one on the target."""
    along = (
        (actor.combat.burst - _SHOTS_OF_A_STRAFE // 2) * actor.type.mobility.speed * weapon.reload
    )
    span = max(actor.flat_distance(target), 1)
    x = target.x + (target.x - actor.x) * along // span
    y = target.y + (target.y - actor.y) * along // span
    cell = cell_under(max(x, 0), max(y, 0))
    return target if along == 0 or world.terrain.area_of(cell) == OUTSIDE else world.spot(cell)


def _reload_turns(world: World, actor: Actor, weapon: Weapon) -> int:
    combat = actor.combat
    if actor.kind == STRUCTURE and combat.ammo > 1:
        return 1
    if weapon.fixed_reload:
        return weapon.reload
    if combat.burst < weapon.burst:
        gaps = weapon.burst_delays
        written = gaps[combat.burst - 1] if combat.burst <= len(gaps) else -1
        return world.chance.between(3, 5) if written == -1 else written
    turns = int(weapon.reload * actor.house.biases.rate_of_fire) + world.chance.between(0, 2)
    return (
        int(turns / world.rules.combat.veteran_rate_of_fire) if has_ability(actor, ROF) else turns
    )


def _spend_round(world: World, actor: Actor) -> None:
    combat = actor.combat
    combat.ammo -= 1
    if actor.kind == STRUCTURE:
        combat.ammo = combat.ammo or actor.type.combat.ammo
    else:
        rouse(actor)
        world.stir(actor, "" if combat.ammo else "is out of ammunition")
