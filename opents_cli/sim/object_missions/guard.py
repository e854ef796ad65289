"""Guard, which Sticky runs too, and Area Guard."""

from typing import Final

from opents_cli.core.clock import NEVER, SECOND
from opents_cli.core.geometry import NO_CELL
from opents_cli.defs.catalogue.object_missions import ATTACK, HARVEST, MOVE
from opents_cli.defs.combat import C4
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY, STRUCTURE
from opents_cli.sim.combat.approach import approach
from opents_cli.sim.combat.armament import has_ability, primary
from opents_cli.sim.combat.obstacles import wall_in_range
from opents_cli.sim.combat.reach import in_range
from opents_cli.sim.combat.targeting import area_radius, target_around, target_in_range
from opents_cli.sim.combat.upkeep import pad_under
from opents_cli.sim.movement.nearby import nearby_cell
from opents_cli.sim.movement.obstacles import is_solid
from opents_cli.sim.object_missions.capture import walk_in
from opents_cli.sim.object_missions.docking import has_refinery
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.object_missions.rearming import return_to_pad
from opents_cli.sim.object_missions.services import seeks_repair
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.queue import assign, set_mission
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.world import World

_DOZE: Final = 3 * SECOND
_AWAIT_UPGRADE: Final = 100


def guard(world: World, actor: Actor) -> int:
    if actor.kind == STRUCTURE:
        return _guard_as_structure(world, actor)
    if actor.health < actor.type.strength and world.combat.depots and seeks_repair(world, actor):
        return 1
    if actor.kind == AIRCRAFT:
        return _guard_as_aircraft(world, actor)
    if actor.kind == INFANTRY and actor.cell in world.space.structures and _steps_out(world, actor):
        return usual_delay(world, actor)
    if actor.type.production.gathers and not actor.house.human:
        if has_refinery(actor) and (
            actor.type.production.weeder or not actor.house.economy.tiberium_short
        ):
            assign(world, actor, HARVEST)
        return usual_delay(world, actor)
    if not actor.type.combat.armed:
        return NEVER
    keep_watch(world, actor)
    if actor.target is not None:
        _turn_saboteur(world, actor)
    reloading = actor.combat.ready_at - world.turn
    return reloading if reloading > 0 else usual_delay(world, actor)


def area_guard(world: World, actor: Actor) -> int:
    if actor.type.production.gathers:
        set_mission(world, actor, HARVEST)
        return world.chance.between(2, 11)
    if actor.health < actor.type.strength and world.combat.depots and seeks_repair(world, actor):
        return 1
    if actor.kind == AIRCRAFT and (actor.target is not None or actor.combat.ammo == 0):
        return _guard_as_aircraft(world, actor)
    home = actor.anchor
    if home is None:
        home = actor.anchor = world.spot(actor.cell)
    radius = area_radius(actor)
    if (
        actor.destination is None
        and home.cell != actor.cell
        and actor.distance(home) > radius * 3 // 4
    ):
        set_target(world, actor, None)
        set_destination(world, actor, home, f"goes back to its post at {home.label()}")
    if actor.target is None:
        found = target_around(world, actor, home.cell, radius) or wall_in_range(world, actor)
        if found is not None:
            set_target(world, actor, found)
            return 1
    elif not _turn_saboteur(world, actor) and (
        primary(actor) is not None or not walk_in(world, actor)
    ):
        approach(world, actor)
    delay = world.rules.control(actor.mission).delay
    return (2 * delay if actor.kind == AIRCRAFT else delay) + world.chance.between(1, 5)


def keep_watch(world: World, actor: Actor) -> None:
    """Lets go of a target that is out of range, and looks for one if it has none."""
    target = actor.target
    if target is None or not in_range(world, actor, target):
        found = target_in_range(world, actor) or wall_in_range(world, actor)
        if found is not target:
            set_target(world, actor, found)


def _guard_as_structure(world: World, structure: Actor) -> int:
    combat = structure.type.combat
    if primary(structure) is None or combat.is_launcher:
        may_be_armed = combat.turret or structure.type.production.upgrade_slots > 0
        return _AWAIT_UPGRADE if may_be_armed and not combat.is_launcher else NEVER
    if structure.target is None:
        keep_watch(world, structure)
    if structure.target is not None:
        set_mission(world, structure, ATTACK)
        return 1
    return world.rules.control(structure.mission).anti_air_delay + world.chance.between(0, 2)


def _guard_as_aircraft(world: World, aircraft: Actor) -> int:
    """An aircraft on Guard picks a target only from its pad, and only for the computer."""
    state, combat = aircraft.combat, aircraft.type.combat
    if aircraft.team is not None and aircraft.altitude > 0:
        if aircraft.destination is not None:
            assign(world, aircraft, MOVE)
        return world.rules.control(aircraft.mission).delay
    if not combat.armed or (state.ammo == 0 and return_to_pad(world, aircraft)):
        return _DOZE
    on_pad = pad_under(world, aircraft) is not None
    if state.ammo == 0 or (on_pad and 0 < state.ammo < combat.ammo // 2):
        return SECOND
    if aircraft.target is None and on_pad and not aircraft.house.human:
        set_target(world, aircraft, target_in_range(world, aircraft))
    if aircraft.target is not None:
        assign(world, aircraft, ATTACK)
        return 1
    return usual_delay(world, aircraft) if on_pad else _DOZE


def _steps_out(world: World, soldier: Actor) -> bool:
    """A soldier who is left standing inside a structure makes for a cell nearby."""
    structure = world.space.structures[soldier.cell]
    if soldier.on_bridge or structure.type.is_gate or not is_solid(structure, soldier.cell):
        return False
    if soldier.destination is None and not soldier.motion.moving:
        cell = nearby_cell(world, soldier.type, soldier.cell)
        set_destination(world, soldier, None if cell == NO_CELL else world.spot(cell))
    return True


def _turn_saboteur(world: World, actor: Actor) -> bool:
    """The computer's commando goes in with a charge instead of shooting at a structure."""
    if actor.kind != INFANTRY or actor.house.human or not has_ability(actor, C4):
        return False
    target = actor.target
    return isinstance(target, Actor) and target.type.combat.repairable and walk_in(world, actor)
