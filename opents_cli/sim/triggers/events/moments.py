"""Moments that test more than whether the offer names them."""

from typing import Final

from opents_cli.core.geometry import CELL
from opents_cli.defs.catalogue import events
from opents_cli.defs.triggers import ANY_HOUSE, Event
from opents_cli.sim.state.triggers import Offer, Trigger
from opents_cli.sim.state.world import World

_NEAR: Final = 5 * CELL


def _by_the_house(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return offer.house is not None and offer.house is world.house_numbered(event.value)


def _by_the_house_or_any(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return event.value == ANY_HOUSE or _by_the_house(world, trigger, event, offer)


def _near_waypoint(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    spot = world.waypoint(event.value)
    return spot is not None and offer.actor is not None and offer.actor.distance(spot) <= _NEAR


def _the_team(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return event.team(world.data.teams) is offer.team


TESTS: Final = {
    events.ENTERED_BY: _by_the_house_or_any,
    events.ZONE_ENTRY: _by_the_house_or_any,
    events.CROSSES_ROW: _by_the_house_or_any,
    events.CROSSES_COLUMN: _by_the_house_or_any,
    events.ATTACKED_BY: _by_the_house,
    events.NEAR_WAYPOINT: _near_waypoint,
    events.LEAVES_MAP: _the_team,
}
