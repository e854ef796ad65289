"""Where a plan comes from: the map's nodes, or the house's own list."""

from typing import Final

from opents_cli.defs.object_type import ObjectType
from opents_cli.model.base_plan import ANY_DEFENSE, NAMED_STRUCTURE, PERIMETER_WALL, base_plan
from opents_cli.sim.bases.choices import (
    first_ownable,
    has_prerequisites,
    is_yard,
    side_of,
    tower_of,
    types_with,
)
from opents_cli.sim.state.base import PlanEntry
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

_UPGRADE_CENTER: Final = "GAPLUG"
_PLUGS: Final = ("GAPLUG2", "GAPLUG3", "GAPLUG4")
"""The game knows these by name."""
_UNDEFENDED_WORTH: Final = 2000
_WORTH_A_DEFENSE: Final = 1500
_OPENING_ENTRIES: Final = 3
_MOST_DEFENSES: Final = 1000
"""So that an absurd coefficient cannot hang a run."""


def read_plan(world: World, house: House) -> None:
    """The game takes a name that no structure has for a request for a defense."""
    base = house.base
    uses_nodes = world.data.map.section("Basic").flag("UseMPAIBaseNodes")
    base.follows_map = world.data.options.campaign or uses_nodes
    if base.follows_map:
        for written in base_plan(world.data, house.setup):
            unknown = written.order == NAMED_STRUCTURE and written.type is None
            order = ANY_DEFENSE if unknown else written.order
            base.nodes.append(PlanEntry(order, written.type, written.cell))


def found_base(world: World, house: House, yard_cell: int) -> None:
    """A skirmish computer has deployed a construction yard."""
    nodes = house.base.nodes
    house.base.center = yard_cell
    if not nodes:
        nodes.extend(_with_defenses(world, house, _build_order(world, house)))
    for node in nodes:
        if node.type is not None and node.type.production.construction_yard:
            node.cell = yard_cell
            break


def _build_order(world: World, house: House) -> list[ObjectType]:
    """Yard, power, then round after round of whatever the rounds before have made possible."""
    bases, waiting = world.rules.bases, _candidates(world, house)
    order = [each for each in waiting if is_yard(world, each)][:1]
    for place, names in enumerate((bases.barracks, bases.war_factories)):
        wanted = first_ownable(world, house, names)
        if wanted is not None and wanted in waiting and place < len(waiting):
            found = waiting.index(wanted)
            waiting[found], waiting[place] = waiting[place], wanted
    waiting = [each for each in waiting if each not in order]
    plant = first_ownable(world, house, bases.power_plants)
    if plant is not None:
        order.append(plant)
    while waiting:
        last = [each for each in waiting if each.id.upper() == _UPGRADE_CENTER]
        others = [each for each in waiting if each not in last]
        ready = [each for each in others if has_prerequisites(world, house, each, order)] or last
        if not ready:
            break
        for each in ready:
            waiting.remove(each)
            order += [each] * (world.chance.between(2, 4) if each.section.flag("Helipad") else 1)
    refinery = first_ownable(world, house, bases.refineries)
    if refinery is not None and refinery in order[:-1]:
        for _ in range(2 - house.biases.slot):
            order.insert(world.chance.between(order.index(refinery) + 1, len(order)), refinery)
    return order


def _candidates(world: World, house: House) -> list[ObjectType]:
    left_out = _PLUGS[world.chance.between(0, 2)] if world.data.options.firestorm else ""
    return [
        each
        for each in types_with(world, house, "AIBuildThis")
        if each.id.upper() != left_out and (not each.production.weeder or world.combat.veinholes)
    ]


def _with_defenses(world: World, house: House, order: list[ObjectType]) -> list[PlanEntry]:
    """The dearer the base has become, the more defenses it wants before its next structure."""
    side, tower = side_of(world, house), tower_of(world, house)
    nodes = [PlanEntry(NAMED_STRUCTURE, each) for each in order[:_OPENING_ENTRIES]]
    if len(order) < _OPENING_ENTRIES:
        return nodes
    worth = sum([house.price(each) for each in order[1:_OPENING_ENTRIES]])
    defenses = 0
    for each in order[_OPENING_ENTRIES:]:
        wanted = int(int((worth - _UNDEFENDED_WORTH) / _WORTH_A_DEFENSE) * side.defense_coefficient)
        nodes += defense_nodes(tower, wanted - defenses)
        nodes.append(PlanEntry(NAMED_STRUCTURE, each))
        defenses = max(defenses, wanted)
        worth += house.price(each)
    if not side.builds_walls or side.spares_despite_walls:
        nodes += defense_nodes(tower, (3 - house.biases.slot) * side.spare_defenses)
    if side.builds_walls:
        nodes.append(PlanEntry(PERIMETER_WALL, None))
    return nodes


def defense_nodes(tower: ObjectType | None, count: int) -> list[PlanEntry]:
    """For a side with towers, each defense is a tower and a weapon for it."""
    nodes: list[PlanEntry] = []
    for _ in range(min(count, _MOST_DEFENSES)):
        if tower is not None:
            nodes.append(PlanEntry(NAMED_STRUCTURE, tower))
        nodes.append(PlanEntry(ANY_DEFENSE, None))
    return nodes
