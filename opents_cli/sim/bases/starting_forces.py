"""The vehicles and infantry that each house of a skirmish draws as the game begins."""

from typing import Final

from opents_cli.core.geometry import NO_CELL, STEP_X, STEP_Y, cell_x, cell_y, checked_cell
from opents_cli.defs.catalogue.object_missions import AREA_GUARD, GUARD
from opents_cli.defs.kinds import INFANTRY, VEHICLE
from opents_cli.defs.object_type import ObjectType
from opents_cli.sim.bases.choices import may_own
from opents_cli.sim.movement.room import has_room
from opents_cli.sim.orders.lifecycle import create, put
from opents_cli.sim.orders.queue import set_mission
from opents_cli.sim.state.fault import GameFault
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_NEAREST: Final = 3
"""The cells nearer the start are left for the base unit to deploy into."""
_FARTHEST: Final = 32
_MOST_FAILURES: Final = 50


def place_starting_forces(world: World) -> None:
    options = world.data.options
    seated = [house for house in world.houses if house.setup.start >= 0 and not house.setup.passive]
    count = options.unit_count - (1 if options.bases else 0)
    allowed = _allowed_types(world) if seated and count > 0 else []
    if allowed:
        budget = count * (sum([each.production.cost for each in allowed]) // len(allowed))
        for house in seated:
            _spend_budget(world, house, allowed, budget)


def _allowed_types(world: World) -> list[ObjectType]:
    rules = world.rules
    base_units = [name.lower() for name in rules.general.names("BaseUnit")]
    types = [
        rules.type_of_kind(kind, name)
        for kind in (VEHICLE, INFANTRY)
        for name in rules.type_ids[kind]
        if name.lower() not in base_units
        and rules.ini.section(name).flag("AllowedToStartInMultiplayer", True)
    ]
    return [each for each in types if each is not None]


def _spend_budget(world: World, house: House, allowed: list[ObjectType], budget: int) -> None:
    """Two thirds of it go on vehicles."""
    own = [
        each
        for each in allowed
        if each.production.tech_level <= house.setup.tech_level and may_own(world, house, each)
    ]
    vehicles = [each for each in own if each.kind == VEHICLE]
    infantry = [each for each in own if each.kind == INFANTRY]
    spent, failures = 0, 0
    while spent < budget:
        choices = vehicles if vehicles and spent < budget * 2 // 3 else infantry
        if not choices:
            return
        of_type = choices[world.chance.between(0, len(choices) - 1)]
        cell = _landing_cell(world, of_type, world.waypoints[house.setup.start])
        if cell != NO_CELL:
            actor = create(world, of_type, house)
            set_mission(world, actor, GUARD if house.human else AREA_GUARD)
            put(world, actor, cell)
            spent += of_type.production.cost
        elif (failures := failures + 1) == _MOST_FAILURES:
            raise GameFault(
                f"there is no room around waypoint {house.setup.start} for the starting forces of"
                f" {house.id}, so the game never finishes loading. Lower the unit count"
            )


def _landing_cell(world: World, of_type: ObjectType, start: int) -> int:
    """The start itself, else outward along the eight directions, straight and then astray."""
    if has_room(world, of_type, start):
        return start
    chance = world.chance
    for distance in range(_NEAREST, _FARTHEST + 1):
        first = chance.between(0, 7)
        for attempt in range(16):
            direction, astray = (first + attempt) & 7, attempt // 8
            x = cell_x(start) + STEP_X[direction] * distance + chance.between(-astray, astray)
            y = cell_y(start) + STEP_Y[direction] * distance + chance.between(-astray, astray)
            cell = checked_cell(x, y)
            if cell != NO_CELL and has_room(world, of_type, cell):
                return cell
    return NO_CELL
