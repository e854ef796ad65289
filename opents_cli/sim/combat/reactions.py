"""How fighting objects answer what happens to them."""

from typing import Final

from opents_cli.core.clock import NEVER
from opents_cli.core.geometry import CELL, HALF_CELL
from opents_cli.defs.catalogue.object_missions import (
    AREA_GUARD,
    ATTACK,
    GUARD,
    HUNT,
    NO_MISSION,
    PATROL,
    RESCUE,
)
from opents_cli.defs.combat import (
    C4,
    FEARLESS,
    SCATTER,
    TIBERIUM_HEAL,
    TIBERIUM_PROOF,
)
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.mobility import ICE
from opents_cli.sim.combat.armament import (
    combat_damage,
    has_ability,
    health_share,
    is_airborne,
    is_critical,
    is_stunned,
    primary,
    rouse,
)
from opents_cli.sim.combat.cloaking import detect_on_arrival, is_covered, uncloak
from opents_cli.sim.combat.creatures import spawn_visceroid
from opents_cli.sim.combat.damage import destroy, inflict
from opents_cli.sim.combat.ice import bear_weight
from opents_cli.sim.combat.reach import choose_weapon, in_range, reaches
from opents_cli.sim.combat.threat import threat_score
from opents_cli.sim.combat.upkeep import ANXIOUS, stands_in_tiberium
from opents_cli.sim.combat.veins import stir_veins
from opents_cli.sim.orders.aims import set_destination
from opents_cli.sim.orders.deploying import deployed_type, undeploy
from opents_cli.sim.orders.idle import go_idle, scatter
from opents_cli.sim.orders.queue import assign, override
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.places import Place, point
from opents_cli.sim.state.world import World

_SCARED: Final = 100
_PANICKED: Final = 200
_MOST_FEAR: Final = 255
_TRAIN_DENT: Final = 20
_CLOSING: Final = (ATTACK, HUNT, AREA_GUARD, RESCUE)
_IDLE: Final = (GUARD, AREA_GUARD)


def on_appeared(world: World, actor: Actor) -> None:
    combat = actor.type.combat
    if combat.cloak_generator:
        world.combat.generators.append(actor)
    if combat.sensor_array:
        world.combat.sensor_arrays.append(actor)
    if actor.type.repairs:
        world.combat.depots.append(actor)
    on_changed_house(world, actor)
    if world.combat.veinholes:
        for offset in actor.type.footprint if actor.kind == STRUCTURE else [0]:
            stir_veins(world, actor.cell + offset)
    rouse(actor)


def on_changed_house(world: World, actor: Actor) -> None:
    if actor.type.is_fence_post:
        world.combat.new_posts.append(actor)


def on_entered_cell(world: World, actor: Actor) -> None:
    if world.combat.veinholes:
        stir_veins(world, actor.cell)
    on_the_ground = actor.altitude == 0 and not actor.on_bridge
    if actor.kind == VEHICLE and on_the_ground and world.ground.land[actor.cell] == ICE:
        bear_weight(world, actor)
    if actor.type.combat.thief:
        _report_theft(world, actor)
    if actor.type.mobility.is_train:
        _run_over(world, actor)
    if actor.target is not None:
        actor.combat.look_at = min(actor.combat.look_at, world.turn)
        _stop_in_range(world, actor, actor.target)
    if world.combat.any_cloaked:
        detect_on_arrival(world, actor)
    if world.combat.generators and is_covered(world, actor) != actor.combat.cloaked:
        rouse(actor)
    if stands_in_tiberium(world, actor):
        if has_ability(actor, TIBERIUM_HEAL):
            rouse(actor)
        if actor.kind == INFANTRY and not has_ability(actor, TIBERIUM_PROOF):
            inflict(world, actor, world.rules.combat.tiberium_damage, None)
            if actor.health <= 0:
                spawn_visceroid(world, actor.cell)


def _stop_in_range(world: World, actor: Actor, target: Place) -> None:
    """An attacker goes no farther once it can hit the place that its target is stepping to."""
    if not isinstance(target, Actor) or target.kind == STRUCTURE or actor.destination is None:
        return
    mission = actor.mission if actor.queued == NO_MISSION else actor.queued
    if mission not in _CLOSING or is_airborne(actor) or actor.type.combat.deploys_to_fire:
        return
    weapon, motion = choose_weapon(world, actor, target), target.motion
    stepping = motion.moving and target.altitude == 0
    bound_for = point(motion.to_x, motion.to_y, target.z) if stepping else target
    if weapon is not None and reaches(world, actor, weapon, actor, bound_for):
        set_destination(world, actor, None)


def _report_theft(world: World, thief: Actor) -> None:
    prize = thief.target or thief.destination
    if isinstance(prize, Actor) and prize.kind == VEHICLE and not thief.house.is_ally(prize.house):
        world.unmodelled("thief", f"{thief.id} walks up to {prize.id}, and does not steal it")


def _run_over(world: World, train: Actor) -> None:
    """A train destroys whatever it cannot simply crush, friend or foe, and is dented by each."""
    for other in world.space.occupants(train.cell):
        mobility = other.type.mobility
        level = other.altitude == 0 and other.on_bridge == train.on_bridge
        if level and not mobility.is_train and not mobility.crushable:
            destroy(world, other, None, f"run over by {train.id}")
            inflict(world, train, _TRAIN_DENT, None)


def on_damaged(world: World, actor: Actor, attacker: Actor | None) -> None:
    """Retaliation, fear and scattering. Its team has its say afterward."""
    control = world.rules.control(actor.mission)
    uncloak(world, actor)
    if attacker is not None and attacker.in_play() and _may_retaliate(world, actor, attacker):
        _retaliate(world, actor, attacker)
    elif control.scatters and actor.target is None and not actor.tethered:
        _dodge(world, actor)
    lying_low = control.no_threat and not control.zombie and actor.team is None
    if lying_low and attacker is not None and actor.kind != STRUCTURE and actor.target is None:
        go_idle(world, actor, f"roused by {attacker.id}")
    if actor.kind == INFANTRY:
        _frighten(world, actor, attacker is not None)
    if actor.type.combat.engineer and not actor.house.human and actor.mission in _IDLE:
        assign(world, actor, HUNT, "hurt while idle")


def go_berserk(world: World, actor: Actor) -> None:
    if actor.kind == INFANTRY:
        actor.combat.berserk = True
        world.stir(actor, "went berserk")


def set_panic(world: World, actor: Actor, panicking: bool) -> None:
    if actor.kind == INFANTRY and not (panicking and has_ability(actor, FEARLESS)):
        _set_fear(world, actor, _MOST_FEAR if panicking else 0)


def _may_retaliate(world: World, actor: Actor, attacker: Actor) -> bool:
    house = actor.house
    if not world.rules.control(actor.mission).retaliates or house.is_ally(attacker.house):
        return False
    if (
        primary(actor) is None
        or combat_damage(actor) <= 0
        or (house.human and actor.target is not None)
    ):
        return False
    weapon = choose_weapon(world, actor, attacker)
    if weapon is None:
        raise GameFault(
            f"{actor.id} was hurt by {attacker.id}, which it cannot web, and the game crashes"
            f" looking for its second weapon. Give {actor.type.id} a Secondary",
            actor.team,
        )
    if weapon.verses(attacker.type.combat.armor) == 0:
        return False
    if attacker.kind == AIRCRAFT and not weapon.projectile.anti_air:
        return False
    if actor.team is not None and actor.team.type.suicide:
        return False
    if house.human:
        return _player_retaliates(world, actor, attacker)
    target = actor.target
    if not isinstance(target, Actor) or target is attacker:
        return True
    return _score(world, actor, target) <= _score(world, actor, attacker)


def _player_retaliates(world: World, actor: Actor, attacker: Actor) -> bool:
    if attacker.kind == STRUCTURE and has_ability(actor, C4):
        return False
    deployed = deployed_type(world, actor)
    if deployed is not None and deployed.combat.is_artillery:
        return False
    on_watch = actor.kind == STRUCTURE or actor.mission in (GUARD, AREA_GUARD, PATROL)
    return on_watch or world.rules.combat.player_returns_fire


def _score(world: World, actor: Actor, other: Actor) -> float:
    return threat_score(world, actor, other, actor.distance(other) // CELL)


def _retaliate(world: World, actor: Actor, attacker: Actor) -> None:
    if not in_range(world, actor, attacker):
        if actor.kind == STRUCTURE:
            if (
                actor.type.combat.packs_up
                and not actor.house.human
                and not is_stunned(world, actor)
            ):
                undeploy(world, actor)
            return
        if actor.house.human and actor.distance(attacker) > actor.type.sight * CELL + HALF_CELL:
            _dodge(world, actor)
            return
    turning = actor.target is not attacker
    override(world, actor, ATTACK, attacker, None)
    if actor.kind == VEHICLE:
        actor.combat.look_at = min(actor.combat.look_at, world.turn + 1)  # It sets off again.
    if turning:
        world.note(actor, f"returns the fire of {attacker.id}")


def _dodge(world: World, actor: Actor) -> None:
    allowed = not actor.house.human or world.rules.combat.player_scatters
    if actor.kind != AIRCRAFT and (allowed or has_ability(actor, SCATTER)):
        scatter(world, actor, None, True)


def _frighten(world: World, soldier: Actor, attacked: bool) -> None:
    fear = max(soldier.combat.calm_at - world.turn, 0)
    if attacked and fear < _SCARED and soldier.type.combat.timid:
        _set_fear(world, soldier, _PANICKED)
    elif has_ability(soldier, FEARLESS):
        return
    elif attacked and fear < _SCARED:
        _set_fear(world, soldier, _SCARED)
    else:
        more = ANXIOUS if is_critical(world, soldier) else ANXIOUS // 2
        if health_share(soldier) > world.rules.combat.condition_yellow:
            more //= 2
        _set_fear(world, soldier, min(fear + more, _MOST_FEAR))


def _set_fear(world: World, soldier: Actor, fear: int) -> None:
    combat = soldier.combat
    combat.calm_at = world.turn + fear
    under_orders = soldier.house.human and soldier.destination is not None
    if combat.prone_until != NEVER and not under_orders:
        combat.prone_until = combat.calm_at - ANXIOUS + 1
    rouse(soldier)
