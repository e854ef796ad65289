"""The test of each event. One that is not here needs only an offer that names it."""

from collections.abc import Callable

from opents_cli.defs.triggers import Event
from opents_cli.sim.state.triggers import Offer, Trigger
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.events import houses, moments, scenario


def event_table() -> dict[int, Callable[[World, Trigger, Event, Offer], bool]]:
    return {**scenario.TESTS, **houses.TESTS, **moments.TESTS}
