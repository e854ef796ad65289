"""An aircraft's Attack mission. One round of ammunition pays for a whole pass.

A helicopter flies to a cell in range and fires twice from there. An aircraft whose shots barely
steer strafes: it fires five times as it flies over its target, and turns round for more.
"""

from typing import Final

from opents_cli.core.angles import angle_toward, eastward, southward
from opents_cli.core.geometry import CELL, checked_cell, length
from opents_cli.core.reasons import Reason
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.defs.weapons import Weapon
from opents_cli.sim.combat.aiming import is_aimed, swing_turret
from opents_cli.sim.combat.armament import primary
from opents_cli.sim.combat.cloaking import uncloak
from opents_cli.sim.combat.firing import can_fire_at
from opents_cli.sim.combat.reach import reaches
from opents_cli.sim.combat.reloading import fire, spend_round
from opents_cli.sim.object_missions.pace import usual_delay
from opents_cli.sim.object_missions.rearming import return_to_pad
from opents_cli.sim.orders.aims import set_destination, set_target
from opents_cli.sim.orders.idle import go_idle
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.places import Place, Spot
from opents_cli.sim.state.world import World

_PICKING: Final = 0
_FLYING: Final = 1
_FIRING: Final = 2

_SHOTS_OF_A_PASS: Final = 2
_SHOTS_OF_A_STRAFE: Final = 5
_OVERSHOOT: Final = 4 * CELL
_TURNING_ROUND: Final = 45
_BEARINGS: Final = range(0, 1 << 16, 1 << 12)


def attack_from_the_air(world: World, aircraft: Actor) -> int:
    combat, target, weapon = aircraft.combat, aircraft.target, primary(aircraft)
    if combat.shots_of_pass > 0 and (aircraft.phase != _FIRING or target is None):
        combat.shots_of_pass = 0
        spend_round(world, aircraft)
    if target is None or weapon is None or combat.ammo == 0:
        set_target(world, aircraft, None)
        set_destination(world, aircraft, None)
        if not return_to_pad(world, aircraft):
            go_idle(world, aircraft)
        return usual_delay(world, aircraft)
    if weapon.strafes:
        return _strafe(world, aircraft, weapon, target)
    if aircraft.phase == _PICKING:
        stand = _hovering_place(world, aircraft, weapon, target)
        swing_turret(world, aircraft, target)
        set_destination(world, aircraft, stand)
        aircraft.phase = _PICKING if stand is None else _FLYING
        return usual_delay(world, aircraft)
    if aircraft.phase == _FLYING:
        _close_in(world, aircraft, target)
        return 1
    return _fire_hovering(world, aircraft, weapon, target)


def _close_in(world: World, aircraft: Actor, target: Place) -> None:
    """It points where it is going until the last two cells, so it may arrive facing away."""
    stand = aircraft.destination
    just_set_off = aircraft.combat.turret_at < world.turn - 1
    if stand is None:
        aircraft.phase = _FIRING
    elif just_set_off or aircraft.flat_distance(stand) >= 2 * CELL:
        swing_turret(world, aircraft, stand)
    else:
        swing_turret(world, aircraft, target)


def _fire_hovering(world: World, aircraft: Actor, weapon: Weapon, target: Place) -> int:
    combat = aircraft.combat
    if world.turn < combat.ready_at:
        return usual_delay(world, aircraft) if combat.shots_of_pass else 1
    swing_turret(world, aircraft, target)
    able = _can_fire(world, aircraft, weapon, target)
    if able and is_aimed(aircraft, weapon, target):
        _shoot(world, aircraft, weapon, target)
        if combat.shots_of_pass % _SHOTS_OF_A_PASS != 0:
            return usual_delay(world, aircraft)
    elif able and not world.rules.combat.helicopters_shuffle:
        return 1
    # The game charges for a pass only when the aircraft moves on.
    if world.rules.combat.helicopters_shuffle or not able:
        aircraft.phase = _PICKING
    return usual_delay(world, aircraft)


def _strafe(world: World, aircraft: Actor, weapon: Weapon, target: Place) -> int:
    combat = aircraft.combat
    if combat.shots_of_pass == 0:
        near = aircraft.flat_distance(target) < weapon.range
        if not near or aircraft.destination is None:
            set_destination(world, aircraft, _beyond(world, aircraft, weapon, target))
        if world.turn < combat.ready_at or not _can_fire(world, aircraft, weapon, target):
            return 1
        combat.turret = aircraft.facing
        if not is_aimed(aircraft, weapon, target):
            return _TURNING_ROUND
        aircraft.phase = _FIRING
    if world.turn < combat.ready_at:
        return 1
    if _can_fire(world, aircraft, weapon, target):
        _shoot(world, aircraft, weapon, target)
    else:
        combat.shots_of_pass += 1
    if combat.shots_of_pass < _SHOTS_OF_A_STRAFE:
        return max(weapon.reload, 1)
    aircraft.phase = _FLYING
    return (weapon.range + _OVERSHOOT) // max(aircraft.type.mobility.speed, 1)


def _can_fire(world: World, aircraft: Actor, weapon: Weapon, target: Place) -> bool:
    return (
        aircraft.altitude > 0
        and can_fire_at(world, aircraft, weapon, target)
        and reaches(world, aircraft, weapon, aircraft, target)
    )


def _shoot(world: World, aircraft: Actor, weapon: Weapon, target: Place) -> None:
    uncloak(world, aircraft)
    fire(world, aircraft, weapon, target)
    aircraft.combat.shots_of_pass += 1


def _beyond(world: World, aircraft: Actor, weapon: Weapon, target: Place) -> Place:
    """A cell so far past the target that the aircraft does not slow down over it."""
    angle = angle_toward(target.x - aircraft.x, target.y - aircraft.y)
    farthest = weapon.range + _OVERSHOOT + aircraft.type.mobility.slowdown_distance
    for distance in range(min(farthest, 32 * CELL), 0, -CELL):
        cell = _cell_from(target, angle, distance)
        if world.terrain.area_of(cell) == PLAYABLE:
            return world.spot(cell)
    return target


def _hovering_place(world: World, aircraft: Actor, weapon: Weapon, target: Place) -> Spot | None:
    """The nearest free cell a cell inside its range, or as often the one that was nearest before.

    Against a target that is on its way, nearest means nearest to where that is going.
    """
    near = (target.destination if isinstance(target, Actor) else None) or aircraft
    for distance in range(min(weapon.range, 32 * CELL) - CELL, CELL, -CELL):
        nearer: list[int] = []
        least = -1
        for angle in _BEARINGS:
            cell = _cell_from(target, angle, distance)
            x, y = target.x + eastward(angle, distance), target.y + southward(angle, distance)
            gap = length(x - near.x, y - near.y)
            if (least < 0 or gap < least) and _is_open(world, aircraft, cell):
                nearer, least = [*nearer[-1:], cell], gap
        if nearer:
            return world.spot(nearer[-1] if world.chance.percent(50) else nearer[0])
    text = "finds no free cell in range of {} that the player has uncovered"
    aircraft.motion.setback = Reason("no-room", text, target.label())
    return None


def _cell_from(place: Place, angle: int, distance: int) -> int:
    x, y = place.x + eastward(angle, distance), place.y + southward(angle, distance)
    return checked_cell(x // CELL, y // CELL)


def _is_open(world: World, aircraft: Actor, cell: int) -> bool:
    """In a campaign even the computer's aircraft keep to what the player has uncovered."""
    if world.terrain.area_of(cell) != PLAYABLE or world.space.mobiles_at(cell):
        return False
    shrouds = world.data.options.campaign and world.player is not None
    if shrouds and not world.shroud.is_seen(cell, world.terrain.height[cell]):
        return False
    spot = world.spot(cell)
    return all(other.destination is not spot for other in aircraft.house.owned[AIRCRAFT].values())
