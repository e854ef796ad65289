"""A computer's use of its superweapons. It never fires a pulse or raises a firestorm."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, cell_under
from opents_cli.defs.kinds import INFANTRY, STRUCTURE, VEHICLE
from opents_cli.defs.superweapons import (
    CHEM_MISSILE,
    DROP_PODS,
    HUNTER_SEEKER,
    ION_CANNON,
    MULTI_MISSILE,
)
from opents_cli.sim.bases.choices import is_yard
from opents_cli.sim.bases.extent import random_cell, structures_of
from opents_cli.sim.movement.threat_map import ThreatMap
from opents_cli.sim.orders.deploying import deployed_type
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.difficulty import slot_entry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.superweapons import Superweapon
from opents_cli.sim.state.world import World
from opents_cli.sim.superweapons import strikes
from opents_cli.sim.superweapons.charging import recharge, use_weed
from opents_cli.trace.records import cell_field

_MISSILES: Final = (MULTI_MISSILE, CHEM_MISSILE)


def fire_superweapons(world: World, house: House, enemy: House) -> None:
    for weapon in list(house.superweapons.held.values()):
        behaviour = weapon.type.behaviour
        if weapon.ready_at > world.turn:
            continue
        if behaviour == HUNTER_SEEKER:
            _fire(world, house, weapon, NO_CELL)
        elif (cell := _aim(world, house, enemy, behaviour)) != NO_CELL:
            _fire(world, house, weapon, cell)


def _aim(world: World, house: House, enemy: House, behaviour: int) -> int:
    if behaviour == DROP_PODS:
        return random_cell(world, house, True)
    target: Actor | None = None
    if behaviour in _MISSILES:
        target = _missile_target(world, house, enemy)
    elif behaviour == ION_CANNON:
        target = _ion_target(world, house, enemy)
    return NO_CELL if target is None else cell_under(target.x, target.y)


def _fire(world: World, house: House, weapon: Superweapon, cell: int) -> None:
    of_type, aim = weapon.type, None if cell == NO_CELL else cell_field(cell)
    world.emit("superweapon", {"type": of_type.id, "house": house.id, "cell": aim})
    recharge(world, weapon)
    use_weed(world, house)
    if weapon.one_time:
        del house.superweapons.held[of_type.id]
    if of_type.behaviour == ION_CANNON:
        strikes.fire_ion_cannon(world, cell)
    elif of_type.behaviour == HUNTER_SEEKER:
        strikes.release_drone(world, house)
    elif of_type.behaviour == DROP_PODS:
        strikes.drop_troops(world, house, cell)
    elif weapon.one_time:
        strikes.launch_from_edge(world, house, of_type.behaviour, cell)
    else:
        strikes.launch_from_silo(world, house, of_type, cell)


def _missile_target(world: World, house: House, enemy: House) -> Actor | None:
    """The structure where its threat map is highest. A cloaked one is rated at random."""
    best, most, threats = None, -1, ThreatMap(world, house)
    for structure in reversed(structures_of(enemy)):
        if structure.combat.cloaked:
            rating = world.chance.between(0, 100)
        else:
            rating = threats.at(cell_under(structure.x, structure.y))
        if rating > most:
            best, most = structure, rating
    return best


def _ion_target(world: World, house: House, enemy: House) -> Actor | None:
    """One of the best rated. A cloaked object is rated at random, up to ten above the best yet."""
    best: list[Actor] = []
    most = 0
    for actor in world.actors:
        if actor.house is enemy and actor.state == ACTIVE and actor.altitude == 0:
            cloaked = actor.combat.cloaked
            rating = world.chance.between(0, most + 10) if cloaked else _rating(world, house, actor)
            if rating > most:
                best, most = [], rating
            if rating == most:
                best.append(actor)
    return best[world.chance.between(0, len(best) - 1)] if best else None


def _rating(world: World, house: House, actor: Actor) -> int:
    """What an object is only counts if the blast has as much damage as it has health."""
    if actor.health > world.rules.superweapons.ion_damage:
        return 3 if actor.kind == STRUCTURE else 1
    role = _role(world, actor)
    if not role:
        return 4 if actor.kind == STRUCTURE else 2 if actor.kind in (INFANTRY, VEHICLE) else 1
    return slot_entry(world, house, f"AIIonCannon{role}Value")


def _role(world: World, actor: Actor) -> str:
    """As it stands in the name of its `AIIonCannon...Value` key. The first that fits counts."""
    of_type, production = actor.type, actor.type.production
    roles: list[tuple[str, bool]] = []
    if actor.kind == INFANTRY:
        roles = [("Engineer", of_type.combat.engineer), ("Thief", of_type.combat.hijacker)]
    elif actor.kind == VEHICLE:
        into = deployed_type(world, actor)
        roles = [
            ("Harvester", production.harvester),
            ("MCV", into is not None and is_yard(world, into)),
            ("APC", of_type.seats > 0),
        ]
    elif actor.kind == STRUCTURE:
        roles = [
            ("ConYard", production.factory == STRUCTURE),
            ("WarFactory", production.factory == VEHICLE),
            ("Power", production.power > 0),
            ("BaseDefense", production.base_defense),
            ("Plug", of_type.section.flag("IsPlug")),
            ("Temple", of_type.section.flag("IsTemple")),
            ("Helipad", production.hover_pad),
        ]
    return "".join([role for role, fits in roles if fits][:1])
