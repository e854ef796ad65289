"""Which steps the bare terrain allows: land types, heights, decks, tunnels and the map's edge."""

from typing import Final

from opents_cli.core.geometry import STEPS
from opents_cli.defs.catalogue.object_missions import RETREAT
from opents_cli.defs.kinds import INFANTRY
from opents_cli.defs.mobility import TUNNEL
from opents_cli.defs.object_type import ObjectType
from opents_cli.defs.terrain import BORDER, OUTSIDE, PLAYABLE
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.ground import Gait
from opents_cli.sim.state.motion import NO_NODE
from opents_cli.sim.state.places import Place
from opents_cli.sim.state.world import World

THROUGH_TUNNEL: Final = 8
"""A link's direction when it leads to the far end of a tunnel."""
_ONE_CORNER_UP: Final = (5, 6, 7, 8)
_CENTER_UP: Final = (9, 10, 11, 12, 13, 14, 15, 16)
"""Kinds of ramp, as tiles number them."""


def node_of(place: Place) -> int:
    return place.cell * 2 + (1 if place.on_bridge else 0)


def next_stand(actor: Actor) -> int:
    """The node that it stands on, or will once its step is over."""
    motion = actor.motion
    on_the_way = motion.claimed != NO_NODE or motion.tunnel is not None
    return motion.step_to if on_the_way else node_of(actor)


def surface_of(world: World, cell: int) -> int:
    """The height of the ground at a cell's center, in half levels."""
    ramp = world.terrain.ramp[cell]
    rise = 0 if ramp == 0 or ramp in _ONE_CORNER_UP else 2 if ramp in _CENTER_UP else 1
    return 2 * world.terrain.height[cell] + rise


def level_of(world: World, node: int) -> int:
    return world.ground.deck[node >> 1] if node & 1 else world.terrain.height[node >> 1]


def may_leave_map(actor: Actor) -> bool:
    team = actor.team
    return (
        not actor.entered_map
        or actor.loaner
        or actor.mission == RETREAT
        or actor.type.mobility.is_train
        or (team is not None and team.leaving)
    )


def gait_for(world: World, actor: Actor) -> Gait:
    return gait_of(world, actor.type, may_leave_map(actor))


def gait_of(world: World, of_type: ObjectType, leaves_map: bool) -> Gait:
    mobility = of_type.mobility
    only = -1 if of_type.kind == INFANTRY else mobility.restricted_to
    key = (mobility.speed_type * 16 + only + 1) * 2 + (1 if leaves_map else 0)
    gait = world.ground.gaits.get(key)
    if gait is None:
        shares = world.rules.movement.footing[mobility.speed_type]
        footing = [
            share != 0 and (only < 0 or land in (only, TUNNEL)) for land, share in enumerate(shares)
        ]
        gait = world.ground.gaits[key] = Gait(footing, leaves_map)
    return gait


def bears(world: World, gait: Gait, node: int) -> bool:
    """Whether the terrain lets the mover stand there. A deck bears everything."""
    cell = node >> 1
    area = world.terrain.area[cell]
    if area != PLAYABLE and not (area == BORDER and gait.leaves_map):
        return False
    if node & 1:
        return world.ground.deck[cell] > 0
    overlay = world.ground.overlays.get(cell)
    # A wall is an obstacle, which some can crush or shoot, whatever its land type says.
    return gait.footing[world.ground.land[cell]] or (overlay is not None and overlay.is_wall)


def step_onto(world: World, node: int, direction: int) -> int:
    """The node that the heights lead to in a direction, or NO_NODE for a cliff."""
    terrain = world.terrain
    cell = node >> 1
    beyond = cell + STEPS[direction]
    level = level_of(world, node)
    deck = world.ground.deck[beyond]
    if deck and (deck == level or node & 1):
        return beyond * 2 + 1
    rise = terrain.height[beyond] - level
    if rise == 0 or (
        not node & 1 and abs(rise) == 1 and terrain.ramp[cell if rise > 0 else beyond]
    ):
        return beyond * 2
    return NO_NODE


def step_from(world: World, gait: Gait, node: int, direction: int) -> int:
    """The node in a direction, or NO_NODE if the terrain refuses the mover that step."""
    for link in links_of(world, gait, node):
        if link & 15 == direction:
            return link >> 4
    return NO_NODE


def follow(world: World, node: int, directions: list[int]) -> list[int]:
    """The nodes that the directions lead through, as far as the heights allow."""
    nodes: list[int] = []
    for direction in directions:
        if direction == THROUGH_TUNNEL:
            tunnel = world.ground.tunnels.get(node >> 1)
            node = NO_NODE if tunnel is None else tunnel.exit * 2
        else:
            node = step_onto(world, node, direction)
        if node < 0 or world.terrain.area[node >> 1] == OUTSIDE:
            break
        nodes.append(node)
    return nodes


def nodes_along(world: World, actor: Actor) -> list[int]:
    """Its route, after the step under way."""
    return follow(world, next_stand(actor), actor.motion.route[::-1])


def links_of(world: World, gait: Gait, node: int) -> list[int]:
    """Each step that can be taken from a node, as `next node * 16 + direction`."""
    links = gait.links.get(node)
    if links is None:
        links = gait.links[node] = _find_links(world, gait, node)
    return links


def _find_links(world: World, gait: Gait, node: int) -> list[int]:
    tunnels = world.ground.tunnels
    mouth = None if node & 1 else tunnels.get(node >> 1)
    links: list[int] = []
    for direction in range(8):
        onto = step_onto(world, node, direction)
        if onto < 0 or not bears(world, gait, onto):
            continue
        if mouth is not None and not _within_quarter_turn(direction, mouth.direction + 4):
            continue
        ahead = None if onto & 1 else tunnels.get(onto >> 1)
        if ahead is None or _within_quarter_turn(direction, ahead.direction):
            links.append(onto * 16 + direction)
    if mouth is not None and bears(world, gait, mouth.exit * 2):
        links.append(mouth.exit * 32 + THROUGH_TUNNEL)
    return links


def _within_quarter_turn(direction: int, other: int) -> bool:
    return (direction - other + 2) & 7 <= 4
