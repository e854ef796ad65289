"""The triggers' part of the frame, with the tables of events and actions handed down."""

from opents_cli.core.clock import NEVER
from opents_cli.sim.state.plot import NO_OUTCOME
from opents_cli.sim.state.world import World
from opents_cli.sim.trigger_actions.table import action_table
from opents_cli.sim.trigger_events.table import event_table
from opents_cli.sim.triggers.census import defeat_the_beaten
from opents_cli.sim.triggers.opening import open_plot
from opents_cli.sim.triggers.outcome import settle_outcome
from opents_cli.sim.triggers.sight import regrow_shroud
from opents_cli.sim.triggers.springing import offer_list
from opents_cli.sim.triggers.tags import dispose, read_gauges, wake_all_tags
from opents_cli.sim.triggers.timer import set_timer
from opents_cli.sim.triggers.weather import run_weather


def start_plot(world: World) -> None:
    """Before the map's objects are placed."""
    world.plot.tests.update(event_table())
    world.plot.effects.update(action_table())
    open_plot(world)


def offer_general_tags(world: World) -> None:
    """At the start of a turn."""
    plot, turn = world.plot, world.turn
    plot.started = True
    if plot.gauges:
        read_gauges(plot)
    if turn >= plot.timer_end:
        wake_all_tags(plot)
    if turn >= plot.general.due:
        offer_list(world, plot.general, False)
    if turn >= plot.timer_end:
        set_timer(world, 0, False)
    if turn >= plot.shroud.regrowth_turn:
        regrow_shroud(world)
    if turn >= plot.weather.due:
        run_weather(world)


def offer_house_tags(world: World) -> None:
    """At the end of a turn, after the houses; the outcome is settled here too."""
    plot = world.plot
    if world.turn >= plot.fate_turn and plot.fate != NO_OUTCOME:
        settle_outcome(world)
    if plot.weakened:
        defeat_the_beaten(world)
    if plot.gauges:
        read_gauges(plot)
    if world.turn >= plot.houses_due:
        plot.houses_due = NEVER
        for listed in plot.house_lists:
            if listed.tags:
                offer_list(world, listed, True)
                plot.houses_due = min(plot.houses_due, listed.due)
    if plot.disposals:
        dispose(world)
