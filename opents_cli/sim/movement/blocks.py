"""The map cut into blocks, at three sizes, for planning a route's corridor.

A block is a connected run of cells of one rating, inside one square of a grid of that size. Blocks
are cut once for the ground as the map begins, and again only when a bridge or the playable area
changes.
"""

from functools import cache, lru_cache
from typing import Final

from opents_cli.core.geometry import STEP_X, STEP_Y, STEPS, STRIDE, cell_at
from opents_cli.defs.mobility import ROCK, WHEEL
from opents_cli.defs.terrain import Blocks, Playfield, Shape, Survey, Terrain, table_size
from opents_cli.sim.movement.zones import RATINGS, rating_of, rating_table, where_playable
from opents_cli.sim.state.world import World

NO_BLOCK: Final = 0
_SIZES: Final = (8, 4, 2)
_GRID_MARGIN: Final = 14
_TIE_ORDER: Final = 15
"""The game files a link under this much of each block's number, and tries links in that order."""
_LINK_BITS: Final = 20
_LINK_MASK: Final = (1 << _LINK_BITS) - 1
_FIRST_OFFSETS: Final = [cell_at(first & 7, first >> 3) for first in range(64)]
"""By an entry of `Blocks.firsts`, what to add to the first cell of the square."""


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
    return blocks.numbers[(cell & blocks.corner_mask) + _FIRST_OFFSETS[blocks.firsts[cell]]]


def links_from(survey: Survey, blocks: Blocks, block: int) -> list[int]:
    """Each as `block * 2`, plus 1 if the two meet at a corner, in the order that settles ties."""
    links = blocks.links[block]
    if links is None:
        links = blocks.links[block] = _find_links(survey, blocks, block)
    return links


def _find_links(survey: Survey, blocks: Blocks, block: int) -> list[int]:
    kinds, crossings, numbers = survey.kinds, survey.crossings, blocks.numbers
    firsts, corner_mask, shape = blocks.firsts, blocks.corner_mask, blocks.shapes[block]
    first = blocks.cells[block]
    if not shape.outline:
        shape.outline = _outline(shape, first & ~corner_mask, blocks.size)
    meetings: dict[int, int] = {}
    for inside, outside, if_earlier, if_later in shape.outline:
        cell, beyond = first + inside, first + outside
        if inside == outside:
            if cell in crossings:
                for far_end in crossings[cell]:
                    other = block_of(survey, blocks, far_end)
                    if other not in (block, NO_BLOCK):
                        meetings.setdefault(other, 0)
            continue
        kind = kinds[beyond]
        if kind >= 16 and -2 < (kinds[cell] & 15) - (kind & 15) < 2:
            other = numbers[(beyond & corner_mask) + _FIRST_OFFSETS[firsts[beyond]]]
            meeting = if_later if other > block else if_earlier
            if other not in meetings or meeting < meetings[other]:
                meetings[other] = meeting
    own = block & _TIE_ORDER
    ranked: list[int] = []
    for other, meeting in meetings.items():
        theirs = other & _TIE_ORDER
        rank = own << 4 | theirs if other > block else theirs << 4 | own
        ranked.append(rank << _LINK_BITS | other << 1 | meeting & 1)
    ranked.sort()
    return [link & _LINK_MASK for link in ranked]


def _outline(shape: Shape, place: int, size: int) -> list[tuple[int, int, int, int]]:
    """`place` is where the block begins in its square. A step to nowhere follows those of each
    cell, and stands for any bridge or tunnel that starts there.
    """
    first = cell_at(size, size) + place
    members = dict.fromkeys(shape.offsets)
    outline: list[tuple[int, int, int, int]] = []
    for inside in shape.offsets:
        for step in STEPS:
            if inside + step not in members:
                cell, beyond = first + inside, first + inside + step
                if_earlier, if_later = _meeting(cell, beyond, size), _meeting(beyond, cell, size)
                outline.append((inside, inside + step, if_earlier, if_later))
        outline.append((inside, inside, 0, 0))
    return outline


def _meeting(own: int, other: int, size: int) -> int:
    """Ranks the places where two blocks touch as the later one comes upon them, row by row.

    `own` is a cell of the later block. The first place decides whether they meet at a corner,
    which the lowest bit says.
    """
    row, other_row = own >> 9, other >> 9
    side = 0 if row == other_row else 1 if other_row < row else 2
    at_a_corner = side != 0 and (own & 511) // size != (other & 511) // size
    return ((row * 4 + side) * STRIDE + (other & 511)) * 2 + (1 if at_a_corner else 0)


def _survey(world: World) -> Survey:
    terrain, wheel = world.terrain, world.rules.movement.footing[WHEEL]
    land = world.ground.surveyed_land
    by_rating = bytes([_kind(each) if each in RATINGS else 0 for each in range(256)])
    ratings = rating_table(world, land, terrain.overlays, terrain.scenery).translate(by_rating)
    levels = terrain.height.translate(bytes([min(level, 15) for level in range(256)]))
    whole = int.from_bytes(ratings) | int.from_bytes(levels)
    kinds = (whole & int.from_bytes(where_playable(terrain.area, 255))).to_bytes(len(land))
    shift = 0
    if not terrain.isometric:
        kinds, shift = _laid_in_a_map(terrain, kinds, _kind(rating_of(wheel, ROCK, None, None)))
    kinds += bytes(8 * STRIDE)
    survey = Survey(kinds, shift, _crossings(world, shift), [_cut(kinds, size) for size in _SIZES])
    larger: Blocks | None = None
    for blocks in survey.sizes:
        blocks.ratings = [RATINGS[(kinds[cell] >> 4) - 1] for cell in blocks.cells]
        blocks.parents = [
            NO_BLOCK if larger is None else block_of(survey, larger, cell) for cell in blocks.cells
        ]
        larger = blocks
    return survey


def _kind(rating: int) -> int:
    return (RATINGS.index(rating) + 1) << 4


def _laid_in_a_map(terrain: Terrain, kinds: bytes, rock: int) -> tuple[bytes, int]:
    """Routes depend on where squares fall, so a grid is put in the middle of a map of rock."""
    size = (terrain.columns + terrain.rows) // 2 + _GRID_MARGIN
    if 2 * size >= STRIDE:
        return kinds, 0
    playfield, flat = Playfield(size, size), bytes(table_size(2 * size))
    area = playfield.area(playfield.clipped([2, 4, size - 4, size - 8]), flat, flat)
    laid = bytearray(where_playable(area, rock))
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
    """Each band of rows is laid out column by column, so that a square is one slice of it."""
    firsts, band = bytearray(len(kinds)), bytearray(size * STRIDE)
    shapes: dict[int, Shape] = {}
    area = size * size
    for top in range(0, len(kinds) - size * STRIDE + 1, size * STRIDE):
        for y in range(size):
            band[y::size] = kinds[top + y * STRIDE : top + (y + 1) * STRIDE]
        squares = bytes(band)
        begin = (len(squares) - len(squares.lstrip(b"\0"))) // area * area
        parted: list[bytes] = []
        for start in range(begin, len(squares.rstrip(b"\0")), area):
            parts, found = _parts(squares[start : start + area], size)
            parted.append(parts)
            for offset, shape in found:
                shapes[top + start // size + offset] = shape
        columns = b"".join(parted)
        for y in range(size):
            left = top + y * STRIDE + begin // size
            firsts[left : left + len(parted) * size] = columns[y::size]
    return Blocks(size, bytes(firsts), shapes)


@lru_cache(maxsize=4096)  # Most squares look like many others.
def _parts(square: bytes, size: int) -> tuple[bytes, list[tuple[int, Shape]]]:
    """For each cell the first of its block, as `8 * y + x`; and each block's offset and shape."""
    firsts, unclaimed = bytearray(len(square)), list(square)
    found: list[tuple[int, Shape]] = []
    neighbours = _neighbours(size)
    for y in range(size):
        for x in range(size):
            seed = x * size + y
            if unclaimed[seed] < 16:
                continue
            unclaimed[seed] = 0
            members, rating = [seed], square[seed] >> 4
            for member in members:  # It grows as the block spreads.
                firsts[member], here = 8 * y + x, square[member]
                for other in neighbours[member]:
                    there = unclaimed[other]
                    if there and there >> 4 == rating and -2 < here - there < 2:
                        unclaimed[other] = 0
                        members.append(other)
            members.sort()
            found.append((cell_at(x, y), _shape(bytes(members), size)))
    return bytes(firsts), found


@lru_cache(maxsize=4096)
def _shape(members: bytes, size: int) -> Shape:
    """Blocks that fill the same part of their squares share it."""
    cells = sorted([member % size * STRIDE + member // size for member in members])
    return Shape([cell - cells[0] for cell in cells])


@cache
def _neighbours(size: int) -> list[list[int]]:
    """Within a square that is laid out column by column."""
    return [
        [
            (x + dx) * size + y + dy
            for dx, dy in zip(STEP_X, STEP_Y, strict=True)
            if 0 <= x + dx < size and 0 <= y + dy < size
        ]
        for x in range(size)
        for y in range(size)
    ]
