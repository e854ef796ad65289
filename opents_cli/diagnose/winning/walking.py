"""Taking one unit along a route, which a scenario writes as `place` events.

The unit arrives no sooner than it could have at full speed, and stops on each tag on its way.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, TypeAlias

from opents_cli.core.clock import MINUTE
from opents_cli.core.geometry import cell_text, cell_x, cell_y
from opents_cli.core.words import counted
from opents_cli.defs.catalogue import events
from opents_cli.defs.kinds import AIRCRAFT
from opents_cli.defs.triggers import ANY_HOUSE
from opents_cli.diagnose.winning import forces
from opents_cli.diagnose.winning.game import PlayedGame, Unable, point
from opents_cli.diagnose.winning.routes import Route, barrier
from opents_cli.sim.movement.obstacles import PROHIBITED, obstruction
from opents_cli.sim.movement.room import has_room
from opents_cli.sim.state.actor import Actor
from opents_cli.sim.state.triggers import Tag
from opents_cli.sim.state.world import World

Ends: TypeAlias = Callable[[Actor], Iterable[int]]
"""For a unit, the nodes at which it may stop."""
_ENDS_TRIED: Final = 40
_PATIENCE: Final = MINUTE


def reachable(game: PlayedGame, unit: Actor, ends: Ends) -> Iterator[int]:
    world, region = game.world, game.router.region(game.world, unit)
    return (node for node in ends(unit) if node in region and has_room_for(world, unit, node))


def has_room_for(world: World, unit: Actor, node: int) -> bool:
    cell = node >> 1
    if node != forces.surface(world, cell):
        return False
    return cell == unit.cell or has_room(world, unit.type, cell, node & 1 == 1)


def walk(game: PlayedGame, unit: Actor, ends: Ends, arrives: bool = True) -> None:
    """Without `arrives` it takes the time and springs the tags, but is left at the last of them."""
    game.wait_for_input()
    world = game.world
    nodes = [node for node, _ in zip(reachable(game, unit, ends), range(_ENDS_TRIED), strict=False)]
    route = game.router.route(world, unit, nodes, game.stakes.shunned) if nodes else None
    if route is None:
        raise Unable(f"{unit.id} has no route there")
    game.busy = unit.serial
    passed: list[Tag] = []
    last = -1
    for index, node in enumerate(route.nodes[:-1]):
        gate = world.space.structures.get(node >> 1) if barrier(world, unit, node) else None
        tags = [tag for tag in _tags_at(world, unit, node) if tag not in passed]
        if gate is not None:
            _travel(game, unit, route, index - last, None)
            game.kill({gate: unit}, "shot down, as it bars the way")
            last = index
        elif tags and has_room_for(world, unit, node):
            _travel(game, unit, route, index - last, node)
            passed += tags
            last = index
    _travel(game, unit, route, len(route.nodes) - 1 - last, route.nodes[-1] if arrives else None)


def _travel(game: PlayedGame, unit: Actor, route: Route, steps: int, node: int | None) -> None:
    world = game.world
    turns = route.turns * steps // len(route.nodes)
    game.wait(game.free_since(unit) + turns - world.turn)
    if node is not None and not game.wait(_PATIENCE, lambda: _can_enter(world, unit, node)):
        raise Unable(f"somebody stays on {cell_text(node >> 1)}, where {unit.id} is bound")
    while world.triggers.input_locked:
        game.wait_for_input()
    if not forces.takes_orders(world, unit):
        raise Unable(f"the player loses {unit.id} on the way")
    if node is not None:
        if node not in game.router.region(world, unit):
            raise Unable(f"the way to {cell_text(node >> 1)} closed before {unit.id} got there")
        how = "a flight" if unit.kind == AIRCRAFT else "a journey"
        remark = f"{how} of {counted(steps, 'cell')}" if len(route.nodes) > 1 else how
        game.act(remark, place=unit.id, cell=point(node >> 1))
    game.occupy(unit)


def _can_enter(world: World, unit: Actor, node: int) -> bool:
    """The node had room when the unit set off, but somebody may have come since."""
    return obstruction(world, unit, node) != PROHIBITED or bool(barrier(world, unit, node))


def _tags_at(world: World, unit: Actor, node: int) -> list[Tag]:
    """Those that the unit would spring by stepping there."""
    triggers, cell = world.triggers, node >> 1
    offers = [(events.ENTERED_BY, cell)] if cell in triggers.cell_tags else []
    offers += [(events.CROSSES_ROW, each) for each in triggers.rows.get(cell_y(cell), [])]
    offers += [(events.CROSSES_COLUMN, each) for each in triggers.columns.get(cell_x(cell), [])]
    return [
        tag
        for number, tagged in offers
        if (tag := triggers.cell_tags.get(tagged)) and not tag.gone
        if any(
            event.number == number
            and (event.value == ANY_HOUSE or world.house_numbered(event.value) is unit.house)
            for trigger in tag.triggers
            if trigger.is_live()
            for event in trigger.type.events
        )
    ]
