"""Choosing a base defense and its cell, for the quarter of the base that is weakest."""

from typing import Final

from opents_cli.core.geometry import CELL, NO_CELL, cell_distance, cell_x, cell_y, facing_toward
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.weapons import HEAVY, NO_ARMOR
from opents_cli.model.base_plan import ANY_DEFENSE, NAMED_STRUCTURE
from opents_cli.sim.bases.choices import first_ownable, has_prerequisites, tower_of, types_with
from opents_cli.sim.bases.extent import structures_of
from opents_cli.sim.bases.sites import Grounds, find_site
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

# What a defense is rated against, in the order that wins a tie.
_INFANTRY: Final = 0
_ARMOR: Final = 1
_AIR: Final = 2
_COVER_RADIUS: Final = 6 * CELL
_CHEAPNESS: Final = 10000
_QUARTERS: Final = 4


class _Defense:
    """One that is standing."""

    def __init__(self, cell: int, ratings: list[int]) -> None:
        self.cell: Final = cell
        self.ratings: Final = ratings


def ratings_of(world: World, of_type: ObjectType) -> list[int]:
    """Against infantry, armor and aircraft."""
    weapon = of_type.combat.primary
    if weapon is None or not of_type.production.base_defense:
        return [0, 0, 0]
    written = world.rules.ini.section(weapon.id).integer("Damage")
    damage = int(written / (max(weapon.reload, 1) * 0.025))
    most = world.rules.bases.most_defense_value
    soft, hard = (min(int(damage * weapon.verses(armor)), most) for armor in (NO_ARMOR, HEAVY))
    ground = [soft, hard] if weapon.projectile.anti_ground else [0, 0]
    return [*ground, hard if weapon.projectile.anti_air else 0]


def plan_defense(world: World, house: House, index: int) -> bool:
    """Fills in a placeholder, or a tower's node and the placeholder after it."""
    base, node = house.base, house.base.nodes[index]
    standing = _standing_defenses(world, house)
    quarter, totals = _weakest_quarter(house, standing)
    available, tower = _available(world, house), node.type
    if tower is not None:
        fitting = [each for each in available if each.production.upgrades(tower.id)]
        available, tower = (fitting, tower) if fitting else (available, None)
    for threat in (totals.index(min(totals)), _ARMOR, _INFANTRY, _AIR):
        candidates = [each for each in available if ratings_of(world, each)[threat] > 0]
        if candidates:
            break
    else:
        return False
    odds = [
        _CHEAPNESS // max(house.price(each), 1) + ratings_of(world, each)[threat]
        for each in candidates
    ]
    choice = candidates[world.chance.weighted(odds)]
    cell = _defense_site(world, house, tower or choice, standing, threat, quarter)
    if cell == NO_CELL:
        return False
    node.order, node.type, node.cell = NAMED_STRUCTURE, tower or choice, cell
    for following in base.nodes[index + 1 : index + 2]:
        if tower is not None and following.order == ANY_DEFENSE:
            following.order, following.type, following.cell = NAMED_STRUCTURE, choice, cell
            wall = first_ownable(world, house, world.rules.bases.walls)
            base.nodes[:] = [at for at in base.nodes if at.cell != cell or at.type is not wall]
    return True


def _standing_defenses(world: World, house: House) -> list[_Defense]:
    """A tower is rated by its weapon."""
    found: list[_Defense] = []
    for structure in structures_of(house):
        ratings = ratings_of(world, structure.type)
        for upgrade in structure.upgrades:
            added = ratings_of(world, upgrade)
            ratings = [ratings[threat] or added[threat] for threat in range(len(added))]
        if sum(ratings) > 0:
            found.append(_Defense(structure.cell, ratings))
    return found


def _weakest_quarter(house: House, standing: list[_Defense]) -> tuple[int, list[int]]:
    """With its total against each threat. Where a wall is planned, it must run through it."""
    totals = [[0, 0, 0] for _ in range(_QUARTERS)]
    for defense in standing:
        for threat, rating in enumerate(defense.ratings):
            totals[_quarter_of(house, defense.cell)][threat] += rating
    walled = [_quarter_of(house, cell) for cell in house.base.wall_cells]
    quarters = [quarter for quarter in range(_QUARTERS) if not walled or quarter in walled]
    weakest = min(quarters, key=lambda quarter: sum(totals[quarter]))
    return weakest, totals[weakest]


def _available(world: World, house: House) -> list[ObjectType]:
    owned = [each.type for each in structures_of(house) if not each.type.production.base_defense]
    tower = tower_of(world, house)
    if tower is not None:
        owned.append(tower)
    defenses = types_with(world, house, "IsBaseDefense")
    return [each for each in defenses if has_prerequisites(world, house, each, owned)]


def _defense_site(
    world: World,
    house: House,
    of_type: ObjectType,
    standing: list[_Defense],
    threat: int,
    quarter: int,
) -> int:
    """The least covered cell of the wall, or else of the base's edge, toward the quarter."""
    wall = house.base.wall_cells
    if wall:
        cells = [cell for cell in wall if _quarter_of(house, cell) == quarter]
        best = min(cells, key=lambda cell: _cover(standing, threat, cell))
        wall.remove(best)
        return best
    grounds = Grounds(world, house)
    ranks = [
        128 * _cover(standing, threat, cell)
        + abs(((_bearing(house, cell) - quarter * 64 + 128) & 255) - 128)
        for cell in grounds.edge
    ]
    return find_site(world, house, of_type, grounds, ranks)


def _cover(standing: list[_Defense], threat: int, cell: int) -> int:
    """A defense counts in full beside it, and for a tenth less with each further cell."""
    total = 0
    for defense in standing:
        distance = max(cell_distance(cell, defense.cell), CELL)
        if distance < _COVER_RADIUS:
            total += max(defense.ratings[threat], 1) * 10 * CELL // (distance + 9 * CELL)
    return total


def _bearing(house: House, cell: int) -> int:
    center = house.base.center
    return facing_toward(cell_x(cell) - cell_x(center), cell_y(cell) - cell_y(center))


def _quarter_of(house: House, cell: int) -> int:
    """North, east, south or west."""
    return ((_bearing(house, cell) + 32) >> 6) & 3
