"""Getting within range of a target."""

from typing import Final

from opents_cli.core.angles import angle_toward, eastward, facing_of, southward
from opents_cli.core.geometry import CELL, NO_CELL, cell_under, checked_cell, steps_between
from opents_cli.defs.catalogue.object_missions import STICKY
from opents_cli.defs.kinds import AIRCRAFT, INFANTRY
from opents_cli.defs.mobility import FLY, JUMPJET
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.armament import is_airborne
from opents_cli.sim.combat.cloaking import uncloak
from opents_cli.sim.combat.reach import bulk, choose_weapon, in_range, reaches
from opents_cli.sim.combat.targeting import shorten_sight
from opents_cli.sim.movement.corridors import walking_distance
from opents_cli.sim.movement.footing import node_of
from opents_cli.sim.movement.obstacles import is_crusher
from opents_cli.sim.movement.planning import RETRIES
from opents_cli.sim.movement.room import is_beside, is_free_for, nearby_for
from opents_cli.sim.movement.zones import can_reach
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, Spot
from opents_cli.sim.state.world import World

_SOLDIERS_MARGIN: Final = 282
_VEHICLES_MARGIN: Final = 180
_NEAREST_STAND: Final = 205
_FARTHEST_STAND: Final = 64 * CELL
_FAN: Final = (0, 8, -8, 16, -16, 24, -24, 32, -32, 48, -48, 64, -64)
"""The bearings that are tried, as facings to either side of the object's own."""
_LONGEST_DETOUR: Final = 8


def approach(world: World, actor: Actor) -> None:
    """Sends the object somewhere to shoot from, unless it is in range or already on its way.

    Where there is no such place, it forgets the target and goes as near to it as it can.
    """
    target = actor.target
    if target is None or actor.type.combat.jellyfish:
        return
    if actor.motion.retries > RETRIES and not in_range(world, actor, target):
        _lose_heart(world, actor, target)
        return
    if actor.mission != STICKY and actor.destination is not None and not is_airborne(actor):
        return
    if isinstance(target, Actor) and target.combat.cloaked and is_beside(world, actor, target):
        uncloak(world, target)  # It has walked into something that it could not see.
    weapon = choose_weapon(world, actor, target)
    within = weapon is not None and reaches(world, actor, weapon, actor, target)
    if actor.mission == STICKY:
        if not within:
            set_target(world, actor, None, f"does not chase {target.label()}")
            set_destination(world, actor, None)
    elif isinstance(target, Actor) and _would_rather_crush(world, actor, target):
        set_destination(world, actor, world.spot(target.cell))
    elif not within or not actor.entered_map or not _can_set_up(world, actor, actor.cell):
        stand = None if weapon is None else firing_position(world, actor, weapon, target)
        if stand is None:
            _give_up(world, actor, target)
        else:
            set_destination(world, actor, stand)


def firing_position(world: World, actor: Actor, weapon: Weapon, target: Place) -> Spot | None:
    """A free cell on the object's side of the target, as far out as its weapon allows."""
    farthest = min(weapon.range, _FARTHEST_STAND) + bulk(target)
    if not _can_set_up(world, actor, actor.cell):
        farthest = min(farthest, actor.distance(target) + 2 * CELL)
    farthest -= _SOLDIERS_MARGIN if actor.kind == INFANTRY else _VEHICLES_MARGIN
    bearing = facing_of(angle_toward(actor.x - target.x, actor.y - target.y))
    for distance in range(max(farthest, CELL - 1) if farthest > 0 else 0, _NEAREST_STAND, -CELL):
        for aside in _FAN:
            angle = (bearing + aside & 255) << 8
            x, y = target.x + eastward(angle, distance), target.y + southward(angle, distance)
            cell = checked_cell(x // CELL, y // CELL)
            if _is_usable(world, actor, cell):
                stand = world.spot(cell)
                if reaches(world, actor, weapon, stand, target) and _is_direct(
                    world, actor, cell, target
                ):
                    return stand
    return None


def _is_direct(world: World, actor: Actor, cell: int, target: Place) -> bool:
    """The walk from the cell to the target, or from the object to the cell, must be no detour."""
    if actor.type.mobility.locomotor in (FLY, JUMPJET):
        return True
    for other in (cell_under(target.x, target.y), actor.cell):
        walk = walking_distance(world, actor.type.mobility.zone, cell, other)
        if walk <= steps_between(cell, other) + _LONGEST_DETOUR:
            return True
    return False


def _is_usable(world: World, actor: Actor, cell: int) -> bool:
    if world.terrain.area_of(cell) != PLAYABLE or (cell == actor.cell and actor.altitude == 0):
        return False
    if actor.kind == AIRCRAFT:
        return True
    return (
        node_of(world.spot(cell)) not in world.space.holders
        and can_reach(world, actor, cell)
        and is_free_for(world, actor, cell)
        and _can_set_up(world, actor, cell)
    )


def can_deploy_on(world: World, cell: int) -> bool:
    flat = not world.terrain.ramp[cell] and not world.ground.deck[cell]
    return flat and world.rules.movement.buildable[world.ground.land[cell]]


def _can_set_up(world: World, actor: Actor, cell: int) -> bool:
    return not actor.type.combat.deploys_to_fire or can_deploy_on(world, cell)


def _would_rather_crush(world: World, actor: Actor, target: Actor) -> bool:
    return (
        is_crusher(actor)
        and not actor.house.human
        and target.type.mobility.crushable
        and not is_airborne(target)
        and actor.distance(target) < world.rules.combat.crush_distance
    )


def _lose_heart(world: World, actor: Actor, target: Place) -> None:
    """With no route to the target, it and its whole team drop it and look only within range."""
    actor.motion.retries = 0
    set_destination(world, actor, None)
    team = actor.team
    for member in [actor] if team is None else team.members:
        shorten_sight(world, member)
        set_target(world, member, None, f"{actor.id} finds no route to {target.label()}")
    if team is not None and team.mission_target is target:
        team.target = team.mission_target = None
        world.note_team(team, f"gives up {target.label()}, to which {actor.id} finds no route")


def _give_up(world: World, actor: Actor, target: Place) -> None:
    set_target(world, actor, None, f"finds no cell from which to hit {target.label()}")
    standoff = (actor.cell, target.cell)
    if actor.flat_distance(target) >= 2 * CELL + bulk(target) and standoff != actor.combat.thwarted:
        cell = nearby_for(world, actor, cell_under(target.x, target.y))
        if cell == NO_CELL or cell == actor.cell:
            actor.combat.thwarted = standoff
        else:
            set_destination(world, actor, world.spot(cell))
