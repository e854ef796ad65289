"""Events that test clocks, variables and the light."""

from typing import Final

from opents_cli.core.clock import SECOND
from opents_cli.defs.catalogue import events
from opents_cli.defs.catalogue.arguments import Argument
from opents_cli.defs.catalogue.comparisons import VARIABLE_TESTS
from opents_cli.defs.triggers import Event
from opents_cli.sim.state.triggers import Offer, Trigger
from opents_cli.sim.state.world import World
from opents_cli.sim.triggers.variables import is_set


def _never(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return False


def _countdown_over(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return world.turn >= trigger.countdown


def _scenario_time(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return world.turn >= event.value * SECOND


def _timer_expired(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return world.turn >= world.triggers.timer_end


def _global_is(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return is_set(world, True, event.value) == (event.number == events.GLOBAL_SET)


def _local_is(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return is_set(world, False, event.value) == (event.number == events.LOCAL_SET)


def _compare(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    """A variable is 0 or 1 here; the actions that give it other values are unmodelled."""
    test, right = VARIABLE_TESTS[event.number], event.second_value
    left = int(is_set(world, test.left is Argument.GLOBAL, event.value))
    if test.right is not Argument.NUMBER:
        right = int(is_set(world, test.right is Argument.GLOBAL, right))
    return (left > right) - (left < right) == test.sign


def _light_at_most(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return world.weather.light <= event.value


def _light_at_least(world: World, trigger: Trigger, event: Event, offer: Offer) -> bool:
    return world.weather.light >= event.value


TESTS: Final = {
    events.NO_EVENT: _never,
    events.ELAPSED_TIME: _countdown_over,
    events.RANDOM_DELAY: _countdown_over,
    events.SCENARIO_TIME: _scenario_time,
    events.TIMER_EXPIRED: _timer_expired,
    events.GLOBAL_SET: _global_is,
    events.GLOBAL_CLEAR: _global_is,
    events.LOCAL_SET: _local_is,
    events.LOCAL_CLEAR: _local_is,
    events.LIGHT_AT_MOST: _light_at_most,
    events.LIGHT_AT_LEAST: _light_at_least,
    **dict.fromkeys(VARIABLE_TESTS, _compare),
}
