"""Cell tags: stepping on them, crossing their lines, entering their zones, and bridges."""

from opents_cli.core.geometry import STEPS, cell_x, cell_y
from opents_cli.defs.catalogue import events
from opents_cli.defs.mobility import WATER
from opents_cli.defs.terrain import BORDER, OUTSIDE, Bridge
from opents_cli.sim.combat.damage import destroy
from opents_cli.sim.combat.obstacles import call_off_attack
from opents_cli.sim.movement.landscape import set_bridge
from opents_cli.sim.movement.zones import zone_of
from opents_cli.sim.state.actor import ACTIVE, Actor
from opents_cli.sim.state.triggers import Miss, Offer, Tag
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.springing import spring
from opents_cli.sim.triggers.tags import shared_tag, tag_cell


def lay_cell_tags(world: World) -> None:
    triggers, book = world.triggers, world.data.triggers
    last_cells: dict[str, tuple[Tag, int]] = {}
    for row in book.cell_tags:
        of_type, cell = book.find_tag(row.tag), row.cell
        if of_type is None or world.terrain.area_of(cell) == OUTSIDE or cell in triggers.cell_tags:
            continue
        tag = shared_tag(world, of_type)
        tag_cell(world, cell, tag)
        last_cells[tag.id] = (tag, cell)
        # A tag that watches for both crossings draws only its row.
        if of_type.has_event(events.CROSSES_ROW):
            triggers.rows.setdefault(cell_y(cell), []).append(cell)
        elif of_type.has_event(events.CROSSES_COLUMN):
            triggers.columns.setdefault(cell_x(cell), []).append(cell)
    for line in [*triggers.rows.values(), *triggers.columns.values()]:
        line.sort()
    for of_type in book.tags:
        if of_type.id in last_cells and of_type.has_event(events.ZONE_ENTRY):
            triggers.zone_tags.append(last_cells[of_type.id])


def offer_step(world: World, actor: Actor) -> None:
    """An object on the ground has reached the middle of a cell."""
    triggers, cell = world.triggers, actor.cell
    tag = triggers.cell_tags.get(cell)
    if tag is not None:
        offer = Offer(events.ENTERED_BY, actor, cell)
        if world.ground.deck[cell] and not actor.on_bridge:
            _pass_over(world, tag, offer, "it was under the bridge, and only the deck counts")
        else:
            _offer(world, tag, offer)
    # Where two lines cross, the game looks for the column at the far end of the row.
    if cell_y(cell) in triggers.rows:
        _offer_line(world, triggers.rows[cell_y(cell)], Offer(events.CROSSES_ROW, actor, cell))
    elif cell_x(cell) in triggers.columns:
        _offer_line(
            world, triggers.columns[cell_x(cell)], Offer(events.CROSSES_COLUMN, actor, cell)
        )
    for tag, tagged in triggers.zone_tags:
        if not tag.gone and _shares_zone(world, actor, tagged):
            _offer(world, tag, Offer(events.ZONE_ENTRY, actor, cell))


def _offer_line(world: World, cells: list[int], offer: Offer) -> None:
    for cell in cells:
        tag = world.triggers.cell_tags.get(cell)
        if tag is not None:
            _offer(world, tag, offer)


def _shares_zone(world: World, actor: Actor, tagged: int) -> bool:
    if world.terrain.area_of(tagged) == BORDER:
        return True
    movement_zone = actor.type.mobility.zone
    here = zone_of(world, movement_zone, actor.cell, actor.on_bridge)
    return here == zone_of(world, movement_zone, tagged, world.ground.deck[tagged] > 0)


def _offer(world: World, tag: Tag, offer: Offer) -> None:
    if offer.actor is not None and offer.actor.combat.cloaked:
        _pass_over(world, tag, offer, "it was cloaked, and a cloaked object springs no cell tag")
    else:
        spring(world, tag, offer)


def _pass_over(world: World, tag: Tag, offer: Offer, reason: str) -> None:
    for trigger in tag.triggers:
        if offer.event in trigger.numbers:
            trigger.miss = Miss(world.turn, offer, reason)


def destroy_span(world: World, cell: int) -> bool:
    """Fells the span on a cell with all that is on it. Returns whether one stood there."""
    bridge = world.ground.bridges.get(cell)
    if bridge is None:
        return False
    riders = [actor for each in bridge.cells for actor in world.space.mobiles_at(each)]
    call_off_attack(world, world.spot(cell))
    set_bridge(world, bridge, False)
    for rider in riders:
        if rider.state == ACTIVE and rider.altitude == 0 and _falls(world, bridge, rider):
            destroy(world, rider, None, "fell with the bridge")
    for beside in dict.fromkeys([each + step for each in bridge.cells for step in [0, *STEPS]]):
        tag = world.triggers.cell_tags.get(beside)
        if tag is not None:
            spring(world, tag, Offer(events.BRIDGE_DESTROYED))
    return True


def _falls(world: World, bridge: Bridge, rider: Actor) -> bool:
    if bridge.is_high:
        return rider.on_bridge
    return world.rules.movement.footing[rider.type.mobility.speed_type][WATER] == 0
