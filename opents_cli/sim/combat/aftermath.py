"""What a death leaves behind: experience, an explosion and survivors."""

from typing import Final

from opents_cli.core.geometry import CELL, NO_CELL, STEPS, cell_under
from opents_cli.defs.catalogue.object_missions import GUARD, HUNT
from opents_cli.defs.combat import EXPLODES, TIBERIUM_HEAL, VETERAN
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.combat.armament import has_ability, primary, rouse
from opents_cli.sim.movement.room import has_room, nearby_room
from opents_cli.sim.orders.idle import scatter
from opents_cli.sim.orders.lifecycle import create, put
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.shots import Explosion
from opents_cli.sim.state.world import World
from opents_cli.sim.tiberium.cells import seed

_WIDEST_BLAST: Final = 3 * CELL
_LOAD_BLAST: Final = 3 * CELL // 2
_SHED_TOWARD: Final = (7, 0, 2, 4, 6)
_MOST_SURVIVORS: Final = 5
_LEAST_SURVIVOR_HEALTH: Final = 5


def credit_kill(world: World, killer: Actor, victim: Actor) -> None:
    if not killer.type.combat.trainable or victim.house.is_ally(killer.house):
        return
    rules, combat = world.rules.combat, killer.combat
    worth = killer.type.production.cost * rules.veteran_ratio
    combat.experience += (
        victim.type.production.cost * VETERAN / worth if worth > 0 else rules.veteran_cap
    )
    rank = combat.veterancy // VETERAN
    combat.veterancy = min(combat.veterancy + int(combat.experience), rules.veteran_cap)
    combat.experience -= int(combat.experience)
    if combat.veterancy // VETERAN > rank:
        rouse(killer)


def prime_explosions(world: World, victim: Actor, attacker: Actor | None) -> None:
    """They wait until the turn's shots have landed, so that a row of barrels is no recursion."""
    rules, weapon, cell = world.rules.combat, primary(victim), cell_under(victim.x, victim.y)
    if weapon is not None and weapon.warhead is not None and has_ability(victim, EXPLODES):
        damage, radius = int(victim.type.strength * victim.type.combat.collateral), _WIDEST_BLAST
        if rules.explosion_spread > 0:
            radius = min(max(int(damage // 100 / rules.explosion_spread * CELL), 1), radius)
        damage *= max(radius // CELL, 1)
        world.combat.explosions.append(Explosion(attacker, cell, damage, weapon.warhead, radius))
    volatile = rules.tiberium_explodes and not rules.harvesters_immune and victim.kind == VEHICLE
    if volatile and victim.cargo and rules.c4_warhead and victim.type.section.has("Explosion"):
        damage = sum([world.rules.tiberium.types[slot].power for slot in victim.cargo])
        world.combat.explosions.append(Explosion(None, cell, damage, rules.c4_warhead, _LOAD_BLAST))


def shed_tiberium(world: World, victim: Actor) -> None:
    """A type that Tiberium heals seeds the first kind of it around where it dies."""
    if victim.type.combat.abilities & TIBERIUM_HEAL:
        first = world.rules.tiberium.types[0]
        for direction in _SHED_TOWARD:
            seed(world, victim.cell + STEPS[direction], first, world.chance.between(0, 2))


def release_survivors(world: World, wreck: Actor) -> None:
    """Call once the wreck is off the map."""
    if wreck.kind == STRUCTURE and wreck.type.production.crewed:
        _release_occupants(world, wreck)
    elif wreck.kind == VEHICLE:
        crew = wreck.combat.hijacker
        crewed = wreck.type.production.crewed and wreck.type.seats == 0
        if crew is None and crewed and world.chance.percent(world.rules.combat.crew_escape):
            crew = _crew_type(world, wreck)
        if crew is not None and wreck.type.art.integer("DeathFrames") <= 0:
            _step_out(world, wreck, crew, wreck.cell, crew.strength // 2)


def escape(world: World, passenger: Actor, wreck: Actor) -> bool:
    """A passenger gets out of a transport that is off the map, if it could stand where that did."""
    if not has_room(world, passenger.type, wreck.cell, wreck.on_bridge):
        cell = nearby_room(world, passenger.type, wreck.cell)
        crowded = bool(world.space.mobiles_at(wreck.cell))
        if not crowded or cell == NO_CELL:
            return False
    else:
        cell = wreck.cell
    put(world, passenger, cell, wreck.on_bridge)
    if passenger.team is None:
        _take_to_the_field(world, passenger)
    else:
        set_mission(world, passenger, GUARD)
    return True


def survivor_count(world: World, structure: Actor) -> int:
    """The most that can come out of a crewed structure."""
    rules = world.rules.economy
    divisor = rules.survivor_divisor * (2 if structure.combat.captured else 1)
    if divisor == 0:
        return 0
    worth = structure.house.price(structure.type) * rules.survivor_rate
    return min(max(int(worth / divisor), 1), _MOST_SURVIVORS)


def _release_occupants(world: World, ruin: Actor) -> None:
    left, captured = survivor_count(world, ruin), ruin.combat.captured
    one_in = (9 if captured else 3) - (0 if ruin.combat.saboteur is None else 1)
    for offset in ruin.type.footprint:
        if left > 0 and world.chance.between(1, one_in) == 1:
            left -= 1
            crew = _crew_type(world, ruin)
            if crew is not None:
                _step_out(world, ruin, crew, ruin.cell + offset, crew.strength)


def _crew_type(world: World, wreck: Actor) -> ObjectType | None:
    rules = world.rules
    name = rules.economy.crew
    builder = wreck.type.production.factory == STRUCTURE and not wreck.combat.captured
    if builder and world.chance.percent(25):
        name = rules.combat.engineer
    elif not wreck.house.setup.side or (primary(wreck) is not None and world.chance.percent(15)):
        name = rules.combat.technician
    return rules.type_of_kind(INFANTRY, name)


def _step_out(world: World, wreck: Actor, crew: ObjectType, cell: int, most_health: int) -> None:
    if has_room(world, crew, cell, wreck.on_bridge):
        survivor = create(world, crew, wreck.house)
        health = world.chance.between(_LEAST_SURVIVOR_HEALTH, most_health)
        survivor.health = max(min(health, crew.strength), 1)
        put(world, survivor, cell, wreck.on_bridge)
        _take_to_the_field(world, survivor)
        if wreck.kind == VEHICLE:
            world.hooks.bailed_out(world, wreck, survivor)


def _take_to_the_field(world: World, survivor: Actor) -> None:
    set_mission(world, survivor, GUARD if survivor.house.human else HUNT)
    scatter(world, survivor, None, True)
