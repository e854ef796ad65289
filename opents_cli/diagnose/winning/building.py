"""Building as the player does: from a deployed yard, in order, with the money and the time."""

from collections.abc import Iterator
from typing import Final

from opents_cli.core.clock import MINUTE, SECOND, clock_text
from opents_cli.core.geometry import NO_CELL, STEPS, cell_at
from opents_cli.defs.kinds import STRUCTURE
from opents_cli.defs.object_type import ObjectType
from opents_cli.diagnose.winning import forces
from opents_cli.diagnose.winning.game import PlayedGame, Unable, point
from opents_cli.diagnose.winning.walking import reachable, walk
from opents_cli.model.building import owners_overlap, tech_level_bar
from opents_cli.sim.houses.construction import order_refusal
from opents_cli.sim.houses.factories import STEPS_TO_BUILD, step_turns
from opents_cli.sim.houses.factory_search import factories_of
from opents_cli.sim.movement.room import has_room, nearby_room, site_obstruction
from opents_cli.sim.orders.deploying import corner_offset, deployed_type
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_LONGEST_SAVING: Final = 10 * MINUTE
_SITE_RADIUS: Final = 9
_DEPLOY_RADIUS: Final = 40
_BASE_RADIUS: Final = 6
_BASE_CELLS: Final = 110
"""Of the 169 within that radius, how many must be flat and fit to build on."""
_DEFAULT_ADJACENT: Final = 3


def player_of(world: World) -> House:
    assert world.player is not None, "a search needs a player"
    return world.player


def types_of_kind(world: World, kind: int) -> list[ObjectType]:
    """Those that the player's tech level allows."""
    rules, house = world.rules, player_of(world).setup
    types = [rules.type_at(kind, index) for index in range(len(rules.type_ids[kind]))]
    return [each for each in types if each is not None and not tech_level_bar(house, each)]


def base_vehicle(world: World) -> Actor | None:
    """One that could deploy into a construction yard."""
    for unit in forces.commanded_units(world):
        yard = deployed_type(world, unit)
        if unit.house is world.player and yard and yard.production.factory == STRUCTURE:
            return unit
    return None


class BuildOrder:
    """What the player would have to build first, given what it has now."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._house = player_of(world)
        owned = self._house.owned[STRUCTURE].values()
        self._has = [*[each.type for each in owned], *[u for e in owned for u in e.upgrades]]
        vehicle = base_vehicle(world)
        if yard := vehicle and deployed_type(world, vehicle):
            self._has.append(yard)
        self._structures = types_of_kind(world, STRUCTURE)
        self._captured = any(
            e.combat.captured and e.type.production.factory == STRUCTURE for e in owned
        )

    def for_type(self, wanted: ObjectType, within: tuple[ObjectType, ...] = ()) -> list[ObjectType]:
        """It ends with the type itself. Empty if it cannot be built."""
        if wanted in within or tech_level_bar(self._house.setup, wanted) or self._foreign(wanted):
            return []
        rules, production = self._world.rules, wanted.production
        needs = [
            [
                each
                for each in [*self._has, *self._structures]
                if each.production.factory == wanted.kind and owners_overlap(each, wanted, True)
            ]
        ]
        for name in filter(None, [*production.prerequisites, production.upgrade_of]):
            names = rules.economy.prerequisite_groups.get(name.upper(), [name])
            needs.append([t for each in names if (t := rules.type_of_kind(STRUCTURE, each))])
        order: list[ObjectType] = []
        for choices in needs:
            if not any(each in self._has or each in order for each in choices):
                orders = (self.for_type(each, (*within, wanted)) for each in choices)
                found = next(filter(None, orders), None)
                if found is None:
                    return []
                order += found
        return list(dict.fromkeys([*order, wanted]))

    def _foreign(self, of_type: ObjectType) -> bool:
        if of_type.kind != STRUCTURE or self._captured:
            return False
        countries = self._world.rules.ini.section("Houses").registered()
        index = self._house.setup.acts_like
        return (
            0 <= index < len(countries)
            and countries[index].lower() not in of_type.production.owners
        )


def deploy(game: PlayedGame, vehicle: Actor) -> None:
    """At the nearest place where its structure fits."""
    world, structure = game.world, deployed_type(game.world, vehicle)
    assert structure is not None

    def has_space(corner: int) -> bool:
        """For the rest of a base, unless the search has found no such place."""
        return not wants_space or _buildable_near(world, corner) >= _BASE_CELLS

    def sites(unit: Actor) -> Iterator[int]:
        for node in forces.nodes_around(world, unit.cell, _DEPLOY_RADIUS):
            corner = (node >> 1) + corner_offset(structure)
            if not site_obstruction(world, structure, corner, unit) and has_space(corner):
                yield node

    game.wait(10 * SECOND, lambda: not vehicle.motion.moving and vehicle.team is None)
    game.wait_for_input()
    wants_space = structure.production.construction_yard
    wants_space = wants_space and next(reachable(game, vehicle, sites), None) is not None
    for _ in range(3):  # Something may drive onto the site meanwhile.
        if next(reachable(game, vehicle, sites), None) != vehicle.cell * 2:
            walk(game, vehicle, sites)
            game.wait_for_input()
    game.act(deploy=vehicle.id)


def _buildable_near(world: World, cell: int) -> int:
    ground, terrain = world.ground, world.terrain
    return sum(
        world.rules.movement.buildable[ground.land[node >> 1]]
        and not terrain.ramp[node >> 1]
        and terrain.height[node >> 1] == terrain.height[cell]
        for node in forces.nodes_around(world, cell, _BASE_RADIUS)
    )


def found_base(game: PlayedGame) -> None:
    """Deploys a construction yard, unless the player has one or cannot."""
    world = game.world
    if not factories_of(player_of(world), STRUCTURE) and (vehicle := base_vehicle(world)):
        deploy(game, vehicle)
        game.wait(world.rules.economy.buildup_turns)


def secure_income(game: PlayedGame) -> None:
    """Builds a refinery, unless the player has one or cannot."""
    world, house = game.world, player_of(game.world)
    if any(each.type.production.refinery for each in house.owned[STRUCTURE].values()):
        return
    planner = BuildOrder(world)
    refineries = [each for each in types_of_kind(world, STRUCTURE) if each.production.refinery]
    order = next(filter(None, map(planner.for_type, refineries)), [])
    if order and sum(map(house.price, order)) <= house.economy.credits:
        found_base(game)
        for each in order:
            _build(game, each)


def produce(game: PlayedGame, wanted: ObjectType) -> Actor:
    """With all that it needs."""
    world, house = game.world, player_of(game.world)
    order = BuildOrder(world).for_type(wanted)
    if not order:
        raise Unable(order_refusal(world, house, wanted) or f"{house.id} cannot build {wanted.id}")
    if any(each.kind == STRUCTURE for each in order):
        found_base(game)
    if not wanted.production.refinery and house.economy.credits < 2 * sum(map(house.price, order)):
        secure_income(game)
    return [_build(game, each) for each in BuildOrder(world).for_type(wanted) or order][-1]


def _build(game: PlayedGame, of_type: ObjectType) -> Actor:
    world, house = game.world, player_of(game.world)
    turns = step_turns(world, house, of_type) * STEPS_TO_BUILD
    game.wait(turns)
    if any(each.type.production.harvester for each in house.actors()):
        game.wait(_LONGEST_SAVING, lambda: house.economy.credits >= house.price(of_type))
    game.wait_for_input()
    if refusal := order_refusal(world, house, of_type):
        raise Unable(refusal)
    cell = site_for(world, of_type)
    if cell == NO_CELL:
        raise Unable(f"there is no room for {of_type.id} in the base")
    name = None
    if of_type.kind != STRUCTURE:
        name = f"{of_type.id.lower()}-{1 + sum(step.event.id is not None for step in game.steps)}"
    before = world.serials
    game.act(f"after {clock_text(turns)} of building", build=of_type.id, cell=point(cell), id=name)
    built = [each for each in house.actors() if each.type is of_type and each.serial > before]
    if not built and not of_type.production.upgrade_of:
        raise Unable(f"the player loses {of_type.id} as soon as it is built")
    return built[0] if built else world.space.structures[cell]


def site_for(world: World, of_type: ObjectType) -> int:
    """Where a unit would come out, or a structure fit with a lane round it. Else NO_CELL."""
    house = player_of(world)
    owned = [each for each in house.owned[STRUCTURE].values() if each.in_play()]
    if host := of_type.production.upgrade_of:
        hosts = [each for each in owned if each.type.id.lower() == host.lower()]
        return min(hosts, key=lambda each: len(each.upgrades)).cell if hosts else NO_CELL
    factories = [each.structure for each in factories_of(house, of_type.kind)]
    if of_type.kind != STRUCTURE:
        door = [
            each.cell + cell_at(each.type.width, each.type.depth) for each in factories or owned
        ]
        return nearby_room(world, of_type, door[0]) if door else NO_CELL
    base = [each for each in owned if each.type.section.flag("BaseNormal", True)]
    cramped = NO_CELL
    for corner in _sites(world, of_type, list(dict.fromkeys([*factories, *base]))):
        lane = [corner + offset + step for offset in of_type.footprint for step in STEPS]
        if not any(cell in world.space.structures for cell in lane):
            return corner
        cramped = corner if cramped == NO_CELL else cramped
    return cramped


def _sites(world: World, of_type: ObjectType, base: list[Actor]) -> Iterator[int]:
    """With no more cells between it and the base than its Adjacent allows."""
    reach = of_type.section.integer("Adjacent", _DEFAULT_ADJACENT) + 1
    for neighbour in base:
        near = {
            node >> 1
            for offset in neighbour.type.footprint
            for node in forces.nodes_around(
                world, neighbour.cell + offset, min(reach, _SITE_RADIUS)
            )
        }
        for node in forces.nodes_around(world, neighbour.cell, _SITE_RADIUS):
            covered = [(node >> 1) + offset for offset in of_type.footprint]
            if not near.isdisjoint(covered) and has_room(world, of_type, node >> 1):
                yield node >> 1
