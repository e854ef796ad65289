"""A computer's search for a site: outward from the edge of the ground that its base reserves."""

from typing import Final

from opents_cli.core.geometry import (
    CELL,
    NO_CELL,
    STEP_X,
    STEP_Y,
    STEPS,
    STRIDE,
    cell_under,
    cell_x,
    cell_y,
    center_x,
    center_y,
    direction_of,
    facing_toward,
    length,
    steps_between,
)
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import PLAYABLE
from opents_cli.sim.bases.extent import base_center, structures_of
from opents_cli.sim.movement.room import site_obstruction
from opents_cli.sim.state.house import House
from opents_cli.sim.state.world import World

LEVELS_OF_A_BASE: Final = 2
"""How far above or below its center a base may reach."""


class _Plot:
    """A foundation with a margin to the north and west and one to the south and east."""

    def __init__(self, of_type: ObjectType, corner: int, before: int, after: int) -> None:
        self.left: Final = cell_x(corner) - before
        self.top: Final = cell_y(corner) - before
        self.right: Final = cell_x(corner) + of_type.width - 1 + after
        self.bottom: Final = cell_y(corner) + of_type.depth - 1 + after

    def overlaps(self, other: "_Plot") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )

    def cells(self) -> list[int]:
        rows = range(self.top, self.bottom + 1)
        return [x + y * STRIDE for x in range(self.left, self.right + 1) for y in rows]

    def corners(self) -> list[int]:
        return [x + y * STRIDE for x in (self.left, self.right) for y in (self.top, self.bottom)]


class Grounds:
    """The cells that a house's structures reserve, with `AIBaseSpacing` around each."""

    def __init__(self, world: World, house: House) -> None:
        spacing = world.rules.bases.spacing
        self.plots: Final = [
            _Plot(each.type, each.cell, spacing, spacing) for each in structures_of(house)
        ]
        self.reserved: Final = {cell: None for plot in self.plots for cell in plot.cells()}
        self.edge: Final = [cell for cell in self.reserved if not self._is_enclosed(cell)]
        """Oldest first, which is how the game breaks ties."""

    def overlap(self, plot: _Plot) -> bool:
        return any(own.overlaps(plot) for own in self.plots)

    def outward(self, cell: int) -> int:
        """The direction away from its reserved neighbours, or -1 if they balance."""
        dx, dy = 0, 0
        for direction in range(8):
            if cell + STEPS[direction] in self.reserved:
                dx -= STEP_X[direction]
                dy -= STEP_Y[direction]
        return direction_of(facing_toward(dx, dy)) if dx or dy else -1

    def _is_enclosed(self, cell: int) -> bool:
        return all(cell + step in self.reserved for step in STEPS)


def central_site(world: World, house: House, of_type: ObjectType) -> int:
    """A cloak generator goes by the middle of the base, and the rest by the yard."""
    grounds, middle, center = Grounds(world, house), base_center(house), house.base.center
    if of_type.section.flag("CloakGenerator") and middle is not None:
        ranks = [length(center_x(at) - middle.x, center_y(at) - middle.y) for at in grounds.edge]
    else:
        ranks = [steps_between(cell, center) * CELL for cell in grounds.edge]
    return find_site(world, house, of_type, grounds, ranks)


def find_site(
    world: World, house: House, of_type: ObjectType, grounds: Grounds, ranks: list[int]
) -> int:
    """`ranks` has a figure for each cell of the edge, and the lowest is tried first."""
    if house.base.center == NO_CELL:
        # The game's quirk: a base that no MCV or trigger has centered searches nowhere.
        middle = base_center(house)
        return NO_CELL if middle is None else cell_under(middle.x, middle.y)
    terrain, spacing = world.terrain, world.rules.bases.spacing
    level = terrain.height[house.base.center]
    order = sorted(range(len(ranks)), key=lambda index: ranks[index])
    for cramped in (False, True):
        for index in order:
            for corner, margin in _sites_beyond(grounds, grounds.edge[index], of_type, spacing):
                if (
                    (cramped or _is_vacant(world, grounds, _Plot(of_type, corner, margin, margin)))
                    and fits(world, of_type, corner)
                    and abs(terrain.height[corner] - level) <= LEVELS_OF_A_BASE
                    and adjoins(world, house, grounds, of_type, corner)
                ):
                    return corner
    return NO_CELL


def fits(world: World, of_type: ObjectType, corner: int) -> bool:
    overlays = world.ground.overlays
    return not site_obstruction(world, of_type, corner, None) and not any(
        corner + offset in overlays for offset in of_type.footprint
    )


def adjoins(world: World, house: House, grounds: Grounds, of_type: ObjectType, corner: int) -> bool:
    """A house that plans for itself keeps its base in one piece."""
    spacing = world.rules.bases.spacing
    return house.base.follows_map or grounds.overlap(
        _Plot(of_type, corner, spacing + 1, 2 * spacing + 1)
    )


def _sites_beyond(
    grounds: Grounds, cell: int, of_type: ObjectType, spacing: int
) -> list[tuple[int, int]]:
    """Corners to try, each with the margin it must keep: three abreast, then three a step in."""
    direction = grounds.outward(cell)
    if direction < 0:
        return []
    across = _clearance(STEP_X[direction], of_type.width, spacing)
    down = _clearance(STEP_Y[direction], of_type.depth, spacing)
    middle, sideways = cell + across + down * STRIDE, STEPS[(direction + 2) & 7]
    abreast = [middle - sideways, middle, middle + sideways]
    return [(at, spacing) for at in abreast] + [(at - STEPS[direction], 0) for at in abreast]


def _clearance(step: int, size: int, spacing: int) -> int:
    return spacing if step > 0 else 1 - size - spacing if step < 0 else 0


def _is_vacant(world: World, grounds: Grounds, plot: _Plot) -> bool:
    """The playable area is convex, so the corners tell."""
    return not grounds.overlap(plot) and all(
        world.terrain.area_of(cell) == PLAYABLE for cell in plot.corners()
    )
