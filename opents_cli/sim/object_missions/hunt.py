"""The missions that go looking for a fight: Hunt, Rescue and Patrol."""

from typing import Final

from opents_cli.defs.catalogue.object_missions import AREA_GUARD, ATTACK
from opents_cli.defs.combat import C4
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.sim.combat.approach import approach
from opents_cli.sim.combat.armament import has_ability
from opents_cli.sim.combat.candidates import ANYTHING, HARVESTING
from opents_cli.sim.combat.targeting import area_radius, patrol_radius, search_map, target_around
from opents_cli.sim.movement.zones import zone_of
from opents_cli.sim.object_missions.capture import walk_in
from opents_cli.sim.object_missions.founding import found_yard
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.object_missions.rearming import return_to_pad
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.deploying import deployed_type
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.space import ANY_HOUSE
from opents_cli.sim.state.world import World

_GOING_HOME: Final = 1
_ENGAGED: Final = 1
_VAIN_HUNT_TURNS: Final = 30


def hunt(world: World, actor: Actor) -> int:
    if actor.kind == AIRCRAFT:
        return _hunt_as_aircraft(world, actor)
    structure = deployed_type(world, actor)
    if structure is not None and structure.production.construction_yard:
        return found_yard(world, actor, structure)
    if actor.target is None:
        set_target(world, actor, _find_prey(world, actor))
    combat = actor.type.combat
    goes_in = combat.engineer or combat.hijacker or has_ability(actor, C4)
    if not goes_in or not walk_in(world, actor):
        approach(world, actor)
    return usual_delay(world, actor)


def rescue(world: World, actor: Actor) -> int:
    """A defender fights whatever is near the place it was called to, then stands guard."""
    if actor.phase == _GOING_HOME:
        if actor.destination is None:
            actor.anchor = None
            set_mission(world, actor, AREA_GUARD)
    elif actor.target is not None:
        approach(world, actor)
    else:
        context = actor.anchor = actor.anchor or world.spot(actor.cell)
        threat = search_map(world, actor, ANYTHING, context, ANY_HOUSE)
        if threat is not None and threat.distance(context) < area_radius(actor) * 3 // 2:
            set_target(world, actor, threat)
            return 1
        actor.phase = _GOING_HOME
        set_destination(world, actor, context)
    return usual_delay(world, actor)


def patrol(world: World, actor: Actor) -> int:
    """Breaks off its journey for whatever it finds along the way, then takes it up again."""
    if actor.target is None:
        found = target_around(world, actor, actor.cell, patrol_radius(actor))
        if found is not None:
            if actor.phase != _ENGAGED:
                actor.phase = _ENGAGED
                actor.anchor = actor.destination or world.spot(actor.cell)
            set_destination(world, actor, None)
            set_target(world, actor, found)
        elif actor.phase == _ENGAGED:
            set_destination(world, actor, actor.anchor)
            actor.phase, actor.anchor = 0, None
    if actor.target is not None and actor.kind == AIRCRAFT:
        assign(world, actor, ATTACK)
    elif actor.type.combat.armed or not walk_in(world, actor):
        approach(world, actor)
    return usual_delay(world, actor)


def _find_prey(world: World, actor: Actor) -> Actor | None:
    """When one hunter finds nothing, its like in the same zone skip their searches for a while."""
    zone = zone_of(world, actor.type.mobility.zone, actor.cell, actor.on_bridge)
    pack = (actor.house.index, actor.type.id, zone)
    if world.turn < world.combat.vain_hunts.get(pack, 0) and not actor.combat.berserk:
        return None
    prey = search_map(world, actor, ANYTHING, actor, ANY_HOUSE)
    if prey is None:
        world.combat.vain_hunts[pack] = world.turn + _VAIN_HUNT_TURNS
    return prey


def _hunt_as_aircraft(world: World, aircraft: Actor) -> int:
    if aircraft.combat.ammo != 0 and aircraft.target is None:
        prey = None
        if not world.data.options.campaign:
            prey = search_map(world, aircraft, HARVESTING, aircraft, ANY_HOUSE)
        set_target(world, aircraft, prey or _find_prey(world, aircraft))
    if aircraft.combat.ammo != 0 and aircraft.target is not None:
        assign(world, aircraft, ATTACK)
    elif not return_to_pad(world, aircraft):
        go_idle(world, aircraft, "has nothing to hunt")
    return usual_delay(world, aircraft)
