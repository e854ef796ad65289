"""The map cut into blocks, at three sizes, for planning a route's corridor.

A block is a connected run of cells of one rating, inside one square of a grid of that size. It is
known by its first cell. Blocks are cut once for the ground as the map begins, and again only when
a bridge or the playable area changes.
"""

from functools import lru_cache
from typing import Final

from opents_cli.core.geometry import STEP_X, STEP_Y, STEPS, STRIDE, cell_at
from opents_cli.defs.mobility import LAND_NAMES, ROCK, WHEEL
from opents_cli.defs.terrain import PLAYABLE, Blocks, Playfield, Survey, Terrain, table_size
from opents_cli.sim.movement.zones import RATINGS, rating_of
from opents_cli.sim.state.world import World

NO_BLOCK: Final = -1
_SIZES: Final = (8, 4, 2)
_GRID_MARGIN: Final = 14
_TIE_ORDER: Final = 15
"""The game files a link under this much of each block's number, and tries links in that order."""


def survey_of(world: World) -> Survey:
    """Runs on the same ground share it."""
    terrain, ground = world.terrain, world.ground
    key = (ground.surveyed_land, ground.deck)
    survey = terrain.surveys.get(key)
    if survey is None:
        survey = terrain.surveys[key] = _survey(world)
    return survey


def block_of(survey: Survey, blocks: Blocks, cell: int) -> int:
    """The cell is in the survey's own coordinates."""
    if not 0 <= cell < len(survey.kinds) or survey.kinds[cell] < 16:
        return NO_BLOCK
    first = blocks.firsts[cell]
    return _corner_of(cell, blocks.size) + (first >> 3 << 9) + (first & 7)


def rating_at(survey: Survey, cell: int) -> int:
    return RATINGS[(survey.kinds[cell] >> 4) - 1]


def cells_of(survey: Survey, blocks: Blocks, block: int) -> list[int]:
    corner, size, first = _corner_of(block, blocks.size), blocks.size, blocks.firsts[block]
    return [
        cell
        for row in range(corner, corner + size * STRIDE, STRIDE)
        for cell in range(row, row + size)
        if blocks.firsts[cell] == first and survey.kinds[cell] >= 16
    ]


def links_from(survey: Survey, blocks: Blocks, block: int) -> list[int]:
    """Each as `block * 2`, plus 1 if the two meet at a corner, in the order that settles ties."""
    links = blocks.links.get(block)
    if links is None:
        links = blocks.links[block] = _find_links(survey, blocks, block)
    return links


def _find_links(survey: Survey, blocks: Blocks, block: int) -> list[int]:
    kinds, numbers = survey.kinds, blocks.numbers
    meetings: dict[int, int] = {}
    for cell in cells_of(survey, blocks, block):
        for direction in range(8):
            beyond = cell + STEPS[direction]
            other = block_of(survey, blocks, beyond)
            if (
                other not in (block, NO_BLOCK)
                and -2 < (kinds[cell] & 15) - (kinds[beyond] & 15) < 2
            ):
                meeting = _meeting(cell, beyond, other > block, blocks.size)
                meetings[other] = min(meetings.get(other, meeting), meeting)
        for far_end in survey.crossings.get(cell, []):
            other = block_of(survey, blocks, far_end)
            if other not in (block, NO_BLOCK):
                meetings.setdefault(other, 0)
    ranked: list[tuple[int, int, int]] = []
    for other, meeting in meetings.items():
        earlier, later = numbers[min(block, other)], numbers[max(block, other)]
        ranked.append((earlier & _TIE_ORDER, later & _TIE_ORDER, other * 2 + (meeting & 1)))
    return [link for _, _, link in sorted(ranked)]


def _meeting(cell: int, beyond: int, beyond_is_later: bool, size: int) -> int:
    """Ranks the places where two blocks touch as the later one comes upon them, row by row.

    The first decides whether they meet at a corner, which the lowest bit says.
    """
    own, other = (beyond, cell) if beyond_is_later else (cell, beyond)
    row, other_row = own >> 9, other >> 9
    side = 0 if row == other_row else 1 if other_row < row else 2
    at_a_corner = side != 0 and (own & 511) // size != (other & 511) // size
    return ((row * 4 + side) * STRIDE + (other & 511)) * 2 + (1 if at_a_corner else 0)


def _survey(world: World) -> Survey:
    terrain, wheel = world.terrain, world.rules.movement.footing[WHEEL]
    land = world.ground.surveyed_land
    by_land = [_kind(rating_of(wheel, each, None, None)) for each in range(len(LAND_NAMES))]
    ratings = bytearray(land.translate(bytes(by_land).ljust(256, b"\0")))
    for cell in [*terrain.overlays, *terrain.scenery]:
        overlay, tree = terrain.overlays.get(cell), terrain.scenery.get(cell)
        ratings[cell] = _kind(rating_of(wheel, land[cell], overlay, tree))
    levels = terrain.height.translate(bytes([min(level, 15) for level in range(256)]))
    whole = int.from_bytes(ratings) | int.from_bytes(levels)
    kinds = (whole & int.from_bytes(_where_playable(terrain.area, 255))).to_bytes(len(land))
    shift = 0
    if not terrain.isometric:
        kinds, shift = _laid_in_a_map(terrain, kinds, by_land[ROCK])
    kinds += bytes(8 * STRIDE)
    return Survey(kinds, shift, _crossings(world, shift), [_cut(kinds, size) for size in _SIZES])


def _kind(rating: int) -> int:
    return (RATINGS.index(rating) + 1) << 4


def _where_playable(area: bytes, value: int) -> bytes:
    return area.translate(bytes([value if each == PLAYABLE else 0 for each in range(256)]))


def _laid_in_a_map(terrain: Terrain, kinds: bytes, rock: int) -> tuple[bytes, int]:
    """Routes depend on where squares fall, so a grid is put in the middle of a map of rock."""
    size = (terrain.columns + terrain.rows) // 2 + _GRID_MARGIN
    if 2 * size >= STRIDE:
        return kinds, 0
    playfield, flat = Playfield(size, size), bytes(table_size(2 * size))
    area = playfield.area(playfield.clipped([2, 4, size - 4, size - 8]), flat, flat)
    laid = bytearray(_where_playable(area, rock))
    shift = cell_at(size - terrain.columns // 2, size - terrain.rows // 2)
    for row in range(0, terrain.rows * STRIDE, STRIDE):
        laid[shift + row : shift + row + terrain.columns] = kinds[row : row + terrain.columns]
    return bytes(laid), shift


def _crossings(world: World, shift: int) -> dict[int, list[int]]:
    """From each end of a tunnel, or of a lane over a high bridge, to the other."""
    decks, heights = world.ground.deck, world.terrain.height
    ends = [(tunnel.entry, tunnel.exit) for tunnel in world.terrain.tunnels]
    for bridge in world.terrain.bridges:
        for cell in bridge.cells:
            for step in (1, STRIDE):
                if decks[cell] and heights[cell - step] == decks[cell]:
                    far_end = cell
                    while decks[far_end]:
                        far_end += step
                    if heights[far_end] == decks[cell]:
                        ends += [(cell - step, far_end), (far_end, cell - step)]
    crossings: dict[int, list[int]] = {}
    for near_end, far_end in ends:
        crossings.setdefault(near_end + shift, []).append(far_end + shift)
    return crossings


def _cut(kinds: bytes, size: int) -> Blocks:
    firsts = bytearray(len(kinds))
    found: list[int] = []
    for top in range(0, len(kinds) - size * STRIDE + 1, size * STRIDE):
        starts = range(top, top + size * STRIDE, STRIDE)
        rows = [kinds[start : start + STRIDE] for start in starts]
        left = min([STRIDE - len(row.lstrip(b"\0")) for row in rows]) // size * size
        for x in range(left, max([len(row.rstrip(b"\0")) for row in rows]), size):
            parts, offsets = _parts(b"".join([row[x : x + size] for row in rows]), size)
            if offsets != [0]:
                for y in range(size):
                    start = top + y * STRIDE + x
                    firsts[start : start + size] = parts[y * size : y * size + size]
            for offset in offsets:
                found.append(top + x + offset)
    found.sort()
    return Blocks(size, bytes(firsts), {block: number for number, block in enumerate(found, 1)})


@lru_cache(maxsize=4096)  # Most squares look like many others.
def _parts(square: bytes, size: int) -> tuple[bytes, list[int]]:
    """For each cell the first of its block, as `8 * y + x`; and the offset of each such first."""
    firsts = [-1] * len(square)
    offsets: list[int] = []
    for seed in range(len(square)):
        if firsts[seed] >= 0 or square[seed] < 16:
            continue
        offsets.append(cell_at(seed % size, seed // size))
        firsts[seed] = seed // size * 8 + seed % size
        members = [seed]
        for member in members:  # It grows as the block spreads.
            for direction in range(8):
                x, y = member % size + STEP_X[direction], member // size + STEP_Y[direction]
                other = y * size + x
                if not (0 <= x < size and 0 <= y < size) or firsts[other] >= 0:
                    continue
                here, there = square[member], square[other]
                if here >> 4 == there >> 4 and -2 < here - there < 2:
                    firsts[other] = firsts[seed]
                    members.append(other)
    return bytes([max(first, 0) for first in firsts]), offsets


def _corner_of(cell: int, size: int) -> int:
    return cell & ~((size - 1) * (STRIDE + 1))
