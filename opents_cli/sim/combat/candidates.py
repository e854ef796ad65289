"""What an object asks for when it looks for a target, and what it then accepts."""

from typing import Final

from opents_cli.defs.combat import C4
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.defs.production import NO_FACTORY
from opents_cli.defs.weapons import FLYERS, GROUND_KINDS, HEAVY, SOLDIERS, STRUCTURES, VEHICLES
from opents_cli.sim.combat.armament import (
    can_mend,
    combat_damage,
    counts_as_vehicle,
    has_ability,
    is_airborne,
    is_critical,
    is_underground,
    mended_kinds,
    primary,
    secondary,
)
from opents_cli.sim.combat.cloaking import is_hidden_from
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

# A request is the kinds of defs/weapons.py, and these bits, which narrow it.
CAPTURABLE: Final = 1 << 4
PROCESSORS: Final = 1 << 5
FACTORIES: Final = 1 << 6
DEFENSES: Final = 1 << 7
POWER_PLANTS: Final = 1 << 8
ANYTHING: Final = 0
NOTHING: Final = 1 << 9
HARVESTERS: Final = 1 << 10
HARVESTING: Final = STRUCTURES | VEHICLES | PROCESSORS

QUARRIES: Final = {
    1: ANYTHING,
    2: STRUCTURES,
    3: HARVESTING,
    4: SOLDIERS,
    5: VEHICLES,
    6: STRUCTURES | FACTORIES,
    7: STRUCTURES | DEFENSES,
    8: ANYTHING,
    9: STRUCTURES | POWER_PLANTS,
    10: VEHICLES | HARVESTERS,
}
"""By the number that an Attack line gives. Only Vinifera has 10."""


def request_of(actor: Actor, asked: int) -> int:
    """What the object really looks for when its mission asks for this."""
    combat, human = actor.type.combat, actor.house.human
    if human and (combat.holds_fire or combat.deploys_to_fire):
        return NOTHING
    if combat_damage(actor) < 0:
        return mended_kinds(actor)
    if actor.kind == INFANTRY:
        return _soldiers_request(actor, asked)
    if actor.kind == STRUCTURE:
        request = asked | _weapon_kinds(actor)
        return request & ~STRUCTURES if human else request
    return asked or (0 if actor.kind == AIRCRAFT else _weapon_kinds(actor)) or GROUND_KINDS


def houses_sought(world: World, actor: Actor) -> int:
    """The bits of the houses whose objects it may pick."""
    house = actor.house
    if actor.combat.berserk or actor.type.combat.engineer:
        sought = -1
    else:
        sought = house.allies if combat_damage(actor) < 0 else ~house.allies
    if not world.data.options.campaign:
        for other in world.houses:
            if other.setup.passive:
                sought &= ~other.bit
    return sought


def is_of_kind(candidate: Actor, request: int) -> bool:
    """For an object on the ground."""
    if request & (1 << candidate.kind):
        return True
    return request & VEHICLES != 0 and counts_as_vehicle(candidate)


def accepts(world: World, actor: Actor, candidate: Actor, request: int) -> bool:
    """Every test of a candidate but those of its kind, house, distance and zone."""
    if candidate is actor or not _is_exposed(world, actor, candidate):
        return False
    if not fits(candidate, request) or not _suits_role(world, actor, candidate):
        return False
    weapon = primary(actor)
    if weapon is not None and not weapon.projectile.anti_ground and not is_airborne(candidate):
        return False
    if actor.house.human and not _draws_players_fire(world, actor, candidate):
        return False
    decks = world.ground.deck
    if actor.on_bridge != candidate.on_bridge and decks[actor.cell] and decks[candidate.cell]:
        return False
    return not is_freshly_webbed(world, actor, candidate)


def is_freshly_webbed(world: World, actor: Actor, candidate: Actor) -> bool:
    """A webber leaves a soldier alone until the web is in its last quarter."""
    left = candidate.combat.stunned_until - world.turn
    if left <= 0 or candidate.kind != INFANTRY:
        return False
    for weapon in (secondary(actor), primary(actor)):
        if weapon is not None and weapon.warhead is not None and weapon.warhead.is_web:
            return left > weapon.warhead.web_turns // 4
    return False


def is_under_truce(world: World, actor: Actor) -> bool:
    return world.rules.combat.harvesters_immune and actor.type.production.harvester


def _weapon_kinds(actor: Actor) -> int:
    first, second = primary(actor), secondary(actor)
    return (0 if first is None else first.projectile.kinds) | (
        0 if second is None else second.projectile.kinds
    )


def _soldiers_request(actor: Actor, asked: int) -> int:
    combat, human = actor.type.combat, actor.house.human
    weapon = primary(actor)
    if weapon is None:
        if combat.hijacker:
            return asked & ~(STRUCTURES | FLYERS) | VEHICLES
        if combat.infiltrates and not human:
            return asked | STRUCTURES | CAPTURABLE
        return STRUCTURES if combat.engineer else NOTHING
    request = asked or _weapon_kinds(actor)
    if weapon.warhead is not None and weapon.warhead.verses[HEAVY] == 0:
        request &= SOLDIERS
    if human:
        request &= ~STRUCTURES
    elif has_ability(actor, C4):
        request |= STRUCTURES
    if combat.engineer:
        request &= ~(SOLDIERS | VEHICLES)
    return request or NOTHING


def _is_exposed(world: World, actor: Actor, candidate: Actor) -> bool:
    combat = candidate.type.combat
    if not combat.legal_target or combat.invisible or not candidate.entered_map:
        return False
    if not candidate.in_play() or candidate.health <= 0 or is_underground(candidate):
        return False
    if world.rules.control(candidate.mission).no_threat or is_under_truce(world, candidate):
        return False
    if combat.disguised and not _sees_disguise(world, actor):
        return False
    return not is_hidden_from(world, candidate, actor.house)


def _sees_disguise(world: World, actor: Actor) -> bool:
    for_the_computer = world.rules.combat.computer_sees_disguise and not actor.house.human
    return for_the_computer or actor.type.combat.sees_disguise


def fits(candidate: Actor, request: int) -> bool:
    """Whether it passes the bits that narrow a request."""
    if request < CAPTURABLE:
        return True
    production, structure = candidate.type.production, candidate.kind == STRUCTURE
    return not (
        (request & CAPTURABLE and not candidate.type.combat.capturable)
        or (request & PROCESSORS and production.storage == 0)
        or (request & HARVESTERS and not production.harvester)
        or (request & FACTORIES and structure and production.factory == NO_FACTORY)
        or (request & DEFENSES and primary(candidate) is None)
        or (request & POWER_PLANTS and structure and production.power <= 0)
    )


def _suits_role(world: World, actor: Actor, candidate: Actor) -> bool:
    combat = actor.type.combat
    if combat_damage(actor) < 0:
        parked = candidate.kind == AIRCRAFT and candidate.cell in world.space.structures
        return can_mend(actor, candidate) and not parked
    if combat.hijacker and candidate.type.mobility.is_train:
        return False
    if not combat.engineer:
        return True
    if candidate.kind != STRUCTURE:
        return False
    if not actor.house.is_ally(candidate.house):
        return True
    return is_critical(world, candidate) and candidate.type.production.cost > 0


def _draws_players_fire(world: World, actor: Actor, candidate: Actor) -> bool:
    unseen = not candidate.discovered and candidate.house is not world.player
    if unseen and candidate.kind != AIRCRAFT and world.data.options.campaign:
        return False
    if candidate.kind != STRUCTURE or actor.team is not None or actor.type.combat.engineer:
        return True
    weapon = primary(candidate)
    return (weapon is not None and weapon.range > 0) or candidate.type.combat.is_deployed_vehicle
